// Objects that stand in front of each other, or that share a name, a kind's name or a domain.
import { expect, test } from '@jest/globals'
import {
  certificateStatus,
  condition,
  crd,
  deployment,
  endpointSlice,
  job,
  managedCertificate,
  managedCertificateCrd,
  runAction,
  service,
  sharedPlane,
  startPlane,
} from '../support/index.js'
import { manifestOf, object } from './deploy-objects.js'
import { crashing, play, podsOf, waiting } from './kubelet.js'

const plane = sharedPlane()

const checkOnce = (ns, resources, options) =>
  runAction({ resources, namespace: ns.name, timeout: 0 }, { plane, ...options }).done
const errorsIn = ({ log }) => log.match(/^::error.*/gm)

test.concurrent('a failed pull behind a Service and an APIService fails after the grace', async () => {
  // An API that is not available would spoil discovery for the tests that share a plane.
  const own = await startPlane({ controllers: true })
  try {
    const ns = await own.api.namespace()
    const spec = {
      group: 'metrics.example.test',
      version: 'v1',
      service: { namespace: ns.name, name: 'metrics', port: 80 },
      insecureSkipTLSVerify: true,
      groupPriorityMinimum: 1,
      versionPriority: 1,
    }
    await ns.createAll([deployment('metrics'), service('metrics')])
    const [pod] = await podsOf(ns, 'metrics')
    await play(ns, pod, waiting('ImagePullBackOff', 'manifest unknown'), 'Pending')
    await ns.create(object('apiregistration.k8s.io/v1', 'APIService', 'v1.metrics.example.test', { spec }))

    const resources = 'deploy/metrics svc/metrics apiservice/v1.metrics.example.test'
    const inputs = { resources, namespace: ns.name, 'failure-grace': '0.2s', timeout: '8s' }
    const result = await runAction(inputs, { plane: own }).done
    expect(result.outputs.outcome).toBe('failed')
    expect(errorsIn(result)).toEqual([expect.stringMatching(/Deployment .*metrics.*cannot pull image/)])
  } finally {
    await own.stop()
  }
})

test.concurrent('pods of one name that crash in two namespaces are two causes', async () => {
  const controlled = sharedPlane({ controllers: true })
  async function crashingDatabase() {
    const ns = await controlled.api.namespace()
    await ns.create({ ...deployment('db'), kind: 'StatefulSet' })
    await play(ns, (await podsOf(ns, 'db'))[0], crashing(2))
    return ns
  }
  const namespaces = await Promise.all([crashingDatabase(), crashingDatabase()])

  const lines = namespaces.map(({ name }) => `sts/db -n ${name}`)
  const result = await checkOnce(namespaces[0], lines, { plane: controlled })
  const commands = namespaces.map(({ name }) => `kubectl logs db-0 -c app --previous -n ${name}`)
  expect(errorsIn(result)).toHaveLength(2)
  for (const command of commands) {
    expect(errorsIn(result)).toContainEqual(expect.stringContaining(command))
    expect(result.summary).toContain(command)
  }
})

test.concurrent("a pending Knative Service does not hide a load balancer's address", async () => {
  await plane.api.installCrd(crd('serving.knative.dev/v1', 'Service'))
  const ns = await plane.api.namespace()
  const status = { observedGeneration: 1, conditions: [condition('Ready', 'Unknown', 'RevisionMissing')] }
  await ns.createAll([
    object('serving.knative.dev/v1', 'Service', 'hello', { status }),
    service('edge', { address: { ip: '192.0.2.7' }, metadata: { labels: { role: 'edge' } } }),
    endpointSlice('edge'),
  ])

  const { outputs } = await checkOnce(ns, ['services.serving.knative.dev/hello', 'svc -l role=edge'])
  expect(outputs).toMatchObject({ outcome: 'timeout', 'ingress-ip': '192.0.2.7' })
})

test.concurrent('a CAA record that cannot be read gets one advice: check the name servers', async () => {
  await plane.api.installCrd(managedCertificateCrd)
  const ns = await plane.api.namespace()
  const status = certificateStatus('Provisioning', { 'a.example.com': 'FailedCaaChecking' })
  await ns.create({ ...managedCertificate('web', ['a.example.com']), status })

  const { log, summary } = await checkOnce(ns, 'managedcertificate/web')
  for (const text of [log, summary]) {
    expect(text).toMatch(/(name|DNS) servers/)
    // That is the advice for a record which forbids Google's authorities.
    expect(text).not.toMatch(/letsencrypt/)
  }
})

test.concurrent("another issuer's Challenge for the same domain is not blamed", async () => {
  const definitions = [crd('cert-manager.io/v1', 'Certificate'), crd('acme.cert-manager.io/v1', 'Challenge')]
  await Promise.all(definitions.map((definition) => plane.api.installCrd(definition)))
  const ns = await plane.api.namespace()
  const challenge = (issuer, reason) =>
    object('acme.cert-manager.io/v1', 'Challenge', issuer, {
      spec: { dnsName: 'a.example.com', type: 'HTTP-01', issuerRef: { name: issuer } },
      status: { state: 'pending', reason },
    })
  await ns.createAll([
    object('cert-manager.io/v1', 'Certificate', 'web', {
      spec: { dnsNames: ['a.example.com'], secretName: 'web', issuerRef: { name: 'live' } },
      status: { conditions: [condition('Ready', 'False', 'DoesNotExist'), condition('Issuing')] },
    }),
    challenge('live', 'no such host'),
    challenge('staging', 'wrong status code'),
  ])

  const { log, summary } = await checkOnce(ns, 'certificates.cert-manager.io/web')
  for (const text of [log, summary]) {
    expect(text).toContain('no such host')
    expect(text).not.toContain('wrong status code')
  }
})

test.concurrent('an absent Job that has a TTL in only one of two files is pending in either order', async () => {
  const ns = await plane.api.namespace()
  const files = {
    'kept.yaml': manifestOf(job('migrate')),
    'expiring.yaml': manifestOf(job('migrate', { spec: { ttlSecondsAfterFinished: 60 } })),
  }
  const orders = [
    ['-f kept.yaml', '-f expiring.yaml'],
    ['-f expiring.yaml', '-f kept.yaml'],
  ]
  const spellings = orders.flatMap((lines) => [lines, lines.join(' ')])

  const results = await Promise.all(spellings.map((resources) => checkOnce(ns, resources, { files })))
  expect(results.map(({ outputs }) => outputs.outcome)).toEqual(spellings.map(() => 'timeout'))
})
