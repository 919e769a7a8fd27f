import { expect, test } from '@jest/globals'
import { diagnose, judgeReadiness } from '../../src/kinds/index.js'
import { diagnoseMissing } from '../../src/kinds/missing.js'
import { fakeContext, fakeView } from './fake-view.js'
import * as objects from './objects.js'

const { balanced, claim, cond, crashing, event, ingress, make, MOUNTS_DATA, pod, replicaSet, rollout } = objects
const { service, slice, waiting, webhooks, workload } = objects

const web = rollout(2)
const current = replicaSet(2)
const job = workload('Job')
const stateful = workload('StatefulSet', { replicas: 2, updateRevision: 'new' })
const ours = (container, options) => pod('p', container, { owner: current, ...options })
const unschedulable = { conditions: [cond('PodScheduled', 'False', 'Unschedulable', '3 Insufficient cpu')] }
const limited = { containers: [{ name: 'app', image: 'app:2', resources: { limits: { memory: '64Mi' } } }] }
const IP = balanced({ ip: '192.0.2.1' })
const USES = { metadata: { annotations: { 'networking.gke.io/managed-certificates': 'other, tls' } } }
const DELETED = { deletionTimestamp: 'now', finalizers: ['example.test/keep'] }
const managed = (status, certificateStatus = 'Provisioning') =>
  make('networking.gke.io/v1', 'ManagedCertificate', 'tls', {
    spec: { domains: ['a.example'] },
    status: { certificateStatus, domainStatus: [{ domain: 'a.example', status }] },
  })
const certificate = make('cert-manager.io/v1', 'Certificate', 'tls', {
  spec: { dnsNames: ['a.example'], issuerRef: { name: 'acme' } },
})
const issuer = make('cert-manager.io/v1', 'Issuer', 'acme')
const challenge = (type) => make('acme.cert-manager.io/v1', 'Challenge', 'c', { spec: { dnsName: 'a.example', type } })
const textOf = ({ cause, nextStep }) => `${cause} => ${nextStep}`

// prettier-ignore
test.each([
  ['a pull error that only an event keeps', web, [ours(waiting('ImagePullBackOff')), event('p', 'Failed', 'Failed to pull image "app:2": denied')], /pod p: container app cannot pull image app:2.*denied => .*imagePullSecrets/],
  ['a crash loop', web, [ours(crashing(4))], /exit code 1 \(Error\), 4 restarts, image app:2 => .*kubectl logs p -c app --previous -n shop$/],
  ['an OOM kill', web, [ours(crashing(1, { exitCode: 137, reason: 'OOMKilled' }), { spec: limited })], /137 \(OOMKilled.*limit of 64Mi/],
  ['a liveness probe that kills', web, [ours(crashing(1)), event('p', 'Unhealthy', 'Liveness probe failed: 500')], /Liveness probe failed: 500/],
  ['a readiness probe', web, [ours({ state: { running: {} } }), event('p', 'Unhealthy', 'Readiness probe failed: 503')], /running but not ready: Readiness probe failed: 503 => .*logs p -c app -n shop/],
  ['a sandbox error', web, [ours(waiting('ContainerCreating')), event('p', 'FailedCreatePodSandBox', 'no IPs')], /FailedCreatePodSandBox: no IPs/],
  ['no room', web, [ours(null, { status: unschedulable })], /cannot be scheduled.*3 Insufficient cpu/],
  ['a claim without its class', web, [ours(null, { status: unschedulable, spec: MOUNTS_DATA }), claim('Pending')], /data is not bound: StorageClass fast does not exist/],
  ['a missing claim', web, [ours(null, { spec: MOUNTS_DATA })], /PersistentVolumeClaim data does not exist/],
  ['a quota', rollout(2, 2, { conditions: [cond('ReplicaFailure', 'True', '', 'pods "web-x" is forbidden: exceeded quota: small')] }), [], /created: forbidden: exceeded quota: small => .*describe quota -n shop/],
  ["a Job's admission", job, [event('web', 'FailedCreate', 'Error creating: pods "web-x" is forbidden: violates PodSecurity')], /created: forbidden: violates PodSecurity/],
  ["a Job's failed pod", job, [pod('p', { state: { terminated: { exitCode: 3 } } }, { owner: job })], /ended with exit code 3.*logs p -c app -n shop/],
  ['a pause', rollout(2, 2, {}, { paused: true }), [], /paused => .*kubectl rollout resume deployment\/web -n shop/],
  ['an old pod in the way', stateful, [pod('p', crashing(1), { owner: stateful })], /old revision: pod p.*delete this pod/],
  ['a selector', service(), [], /selector app=web matches no pod/],
  ['a workload without pods', service(), [web], /Deployment web has none yet/],
  ["a Service's pods", service(), [slice(false), ours(crashing(1))], /pod p: container app keeps exiting/],
  ['a load balancer', service({ type: 'LoadBalancer' }), [event('web', 'SyncLoadBalancerFailed', 'no subnet')], /no subnet/],
  ['an ingress class', ingress({}, { spec: { ingressClassName: 'nginx' } }), [], /IngressClass nginx does not exist/],
  ['a backend', ingress(IP), [make('v1', 'Namespace', 'shop'), make('v1', 'Service', 'shop-web')], /Service web does not exist.*shop-web/],
  ["a webhook's pods", webhooks(), [service(), ours(crashing(1))], /Service web: pod p/],
  ['a certificate that nothing uses', managed('Provisioning'), [ingress(IP)], /no Ingress.*managed-certificates: tls/],
  ['a certificate whose Ingress has no address', managed('Provisioning'), [ingress({}, USES)], /Ingress edge.*no address/],
  ['DNS', managed('FailedNotVisible'), [ingress(IP, USES)], /A record of a.example at 192.0.2.1/],
  ['CAA', managed('FailedCaaForbidden'), [ingress(IP, USES)], /a.example.*CAA records/],
  ['a certificate given up', managed('FailedNotVisible', 'ProvisioningFailedPermanently'), [ingress(IP, USES)], /create it again/],
  ['a missing issuer', certificate, [], /Issuer acme does not exist/],
  ['an HTTP challenge', certificate, [issuer, challenge('HTTP-01'), ingress(balanced({ hostname: 'lb.example' }))], /CNAME record of a.example at lb.example/],
  ['a DNS challenge', certificate, [issuer, challenge('DNS-01')], /TXT record _acme-challenge.a.example/],
  ['a finalizer, with a name that needs quotes', make('rbac.authorization.k8s.io/v1', 'Role', "a'; b", { metadata: DELETED }), [], /example.test\/keep.*describe 'role.rbac.authorization.k8s.io\/a'\\''; b' -n shop/],
  ["another kind's events", make('example.test/v1', 'Widget', 'w'), [event('w', 'Broken', 'no licence')], /Warning Broken: no licence/],
])('the first finding tells of %s', (_name, object, others, words) => {
  const view = fakeView([current, ...others])
  expect(textOf(diagnose(object, view)[0])).toMatch(words)
  expect(view.reads.filter((read) => !read.startsWith('peek'))).toEqual([])
})

test('fifty pods with one cause are one finding, and old pods none', () => {
  const pods = Array.from({ length: 50 }, (_, index) => pod(`p${index}`, crashing(index + 1), { owner: current }))
  const old = pod('a', waiting('ErrImagePull'), { owner: replicaSet(1) })
  expect(diagnose(web, fakeView([replicaSet(1), current, old, ...pods.reverse()]))).toMatchObject([
    {
      cause: expect.stringContaining('50 pods, such as p0:'),
      container: { namespace: 'shop', pod: 'p0', container: 'app', previous: true },
    },
  ])
})

test.each([
  [
    'a pull',
    waiting('ErrImagePull', 'gone'),
    waiting('ImagePullBackOff', 'Back-off pulling image "a": ErrImagePull: gone'),
  ],
  ['a crash loop', crashing(2), { ...crashing(2), state: { running: {} } }],
])('the phases of %s read the same', (_name, one, other) => {
  expect(diagnose(ours(one), fakeView())).toEqual(diagnose(ours(other), fakeView()))
})

test('a termination message is left out', () => {
  const findings = diagnose(ours(crashing(1, { exitCode: 1, message: 'password=hunter2' })), fakeView())
  expect(findings.map(textOf)).toEqual([expect.not.stringContaining('hunter2')])
})

test('pods that may not be read are said to be so', () => {
  expect(diagnose(web, fakeView([current], { forbidden: ['Pod'] })).map(textOf)).toEqual([
    expect.stringMatching(/could not be read => .*list and watch on pods/),
  ])
})

const named = (name, namespace = 'shop') => make('v1', 'Service', name, { metadata: { namespace } })
const space = (name) => make('v1', 'Namespace', name, { metadata: { namespace: '' } })

test.each([
  ['a typo', [space('shop'), named('chekcout')], [], [/Did you mean chekcout/]],
  ['a generated suffix', [space('shop'), named('checkout-1a2b3c4d')], [], [/checkout-1a2b3c4d/]],
  ['another namespace', [space('shop'), named('checkout', 'prod')], [], [/use -n prod/]],
  ['a missing namespace', [space('shops')], [], [/namespace shop does not exist => Did you mean -n shops/]],
  ['nothing alike', [space('shop'), named('db')], [], []],
  ['nothing readable', [], ['Namespace', 'Service'], []],
])('a missing object: %s', (_name, others, forbidden, patterns) => {
  const findings = diagnoseMissing(
    { group: '', kind: 'Service', namespace: 'shop', name: 'checkout' },
    fakeView(others, { forbidden }),
  )
  expect(findings.map(textOf)).toEqual(patterns.map((pattern) => expect.stringMatching(pattern)))
})

test("a webhook's missing CA bundle has one wording, so that it is told once", () => {
  const object = webhooks({ url: 'https://a.example', caBundle: 'Cg==' })
  const [{ cause }] = diagnose(object, fakeView([]))
  expect(judgeReadiness(object, fakeContext()).reason).toBe(cause)
})
