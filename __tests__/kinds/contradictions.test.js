// A status that the spec, the clock or a newer event contradicts is not evidence.
import { describe, expect, test } from '@jest/globals'
import { certificateOf, diagnose, judgeReadiness } from '../../src/kinds/index.js'
import { certificateFor } from '../e2e/kubelet.js'
import { fakeContext, fakeView } from './fake-view.js'
import { rollout } from './gitops-objects.js'
import { balanced, CALLS_WEB, cond, ingress, make, MOUNTS_DATA, pod, service, slice } from './objects.js'
import { webhooks, workload } from './objects.js'

const NOW = Date.now()
const ago = (minutes) => new Date(NOW - minutes * 60_000).toISOString()
const IP = balanced({ ip: '192.0.2.1' })
const SERVING = [service(), slice(true)]
const withMetadata = (object, more) => ({ ...object, metadata: { ...object.metadata, ...more } })

/** A row is a name, an object, its neighbours, the outcome, and options for the view and the context. */
function table(rows) {
  const named = rows.map(([name, object, others, outcome, options = {}]) => ({
    name,
    object,
    others,
    outcome,
    options,
  }))
  test.each(named)('$name', ({ object, others, outcome, options }) => {
    const view = fakeView(others, { now: NOW, ...options })
    const { state, reason, warnings = [] } = judgeReadiness(object, fakeContext([], { view, ...options }))
    expect([`${state}: ${reason}`, ...warnings.map((warning) => `warning: ${warning}`)].join('\n')).toMatch(outcome)
  })
}
const QUIET = /^ready: .*$/

const gateway = (spec = {}) =>
  make('gateway.networking.k8s.io/v1', 'Gateway', 'edge', {
    spec,
    status: { conditions: [cond('Accepted'), cond('Programmed')], addresses: [{ value: '192.0.2.1' }] },
  })

describe('a failed sync', () => {
  const [lb, edge] = [service({ type: 'LoadBalancer' }, IP), ingress(IP)]
  const told =
    (type) =>
    ({ kind, metadata: { uid } }, reason, minutes, more) =>
      make('v1', 'Event', `${uid}.${reason}`, {
        involvedObject: { kind, uid },
        type,
        reason,
        message: 'no quota',
        lastTimestamp: ago(minutes),
        ...more,
      })
  const [bad, good] = [told('Warning'), told('Normal')]
  const version = (resourceVersion) => ({ metadata: { resourceVersion } })
  const BLOCKS = /^pending: address 192.0.2.1, but .*no quota$/
  const WARNS = /^ready: .*\nwarning: .*no quota$/

  // prettier-ignore
  table([
    ['of a cloud provider', lb, [good(lb, 'EnsuredLoadBalancer', 9), bad(lb, 'SyncLoadBalancerFailed', 1)], BLOCKS],
    ['before a good one', lb, [bad(lb, 'SyncLoadBalancerFailed', 9), good(lb, 'EnsuredLoadBalancer', 1)], QUIET],
    ['that is being tried again', lb, [bad(lb, 'SyncLoadBalancerFailed', 2), good(lb, 'EnsuringLoadBalancer', 1)], BLOCKS],
    ['before a change of nodes', lb, [bad(lb, 'SyncLoadBalancerFailed', 2), good(lb, 'UpdatedLoadBalancer', 1)], BLOCKS],
    ['of GKE', lb, [bad(lb, 'SyncExternalLoadBalancerFailed', 1)], BLOCKS],
    ['of GKE, healed', lb, [bad(lb, 'SyncExternalLoadBalancerFailed', 2), good(lb, 'SyncLoadBalancerSuccessful', 1)], QUIET],
    ['of k3s, healed', lb, [bad(lb, 'SyncLoadBalancerFailed', 2), good(lb, 'AppliedDaemonSet', 1)], QUIET],
    ['of an ALB', edge, [bad(edge, 'FailedBuildModel', 1)], BLOCKS],
    ['healed in the same second', edge, [bad(edge, 'FailedDeployModel', 1, version('99')), good(edge, 'SuccessfullyReconciled', 1, version('100'))], QUIET],
    ['in the second of the last good one', edge, [bad(edge, 'FailedDeployModel', 1, version('100')), good(edge, 'SuccessfullyReconciled', 1, version('99'))], BLOCKS],
    ['that recurs in a series', edge, [bad(edge, 'FailedDeployModel', 50, { series: { lastObservedTime: ago(1) } }), good(edge, 'SuccessfullyReconciled', 30)], BLOCKS],
    ['that last recurred 19 minutes ago', edge, [bad(edge, 'FailedBuildModel', 19)], BLOCKS],
    ['that has not recurred for 20 minutes', edge, [bad(edge, 'FailedBuildModel', 20)], WARNS],
    ['behind a newer, lesser failure', edge, [bad(edge, 'FailedBuildModel', 2), bad(edge, 'FailedUpdateStatus', 1, { message: 'x' })], BLOCKS],
    ["of AWS's Gateway", gateway(), [bad(gateway(), 'FailedDeployModel', 1)], BLOCKS],
    ["of GKE's Gateway, queued again", gateway(), [bad(gateway(), 'SYNC', 2), good(gateway(), 'SYNC', 1, { message: 'shop/edge' })], BLOCKS],
    ["of GKE's Gateway, healed", gateway(), [bad(gateway(), 'SYNC', 2), good(gateway(), 'SYNC', 1, { message: 'SYNC on shop/edge was a success' })], QUIET],
    ["of GKE's Ingress, which reports no success", edge, [bad(edge, 'Sync', 2), good(edge, 'Sync', 1)], WARNS],
    ["of GKE's Ingress, before its address", edge, [bad(edge, 'Translate', 2), good(edge, 'IPChanged', 1)], QUIET],
    ['of another controller', edge, [bad(edge, 'AnnotationParsingFailed', 1)], WARNS],
    ['of another controller, long ago', edge, [bad(edge, 'AnnotationParsingFailed', 21)], QUIET],
    ['of MetalLB, healed', lb, [bad(lb, 'AllocationFailed', 2), good(lb, 'IPAllocated', 1)], QUIET],
    ['of its endpoints, which is routine', lb, [bad(lb, 'FailedToUpdateEndpointSlices', 1)], QUIET],
    ['is not what a policy engine reports', edge, [bad(edge, 'PolicyError', 1)], QUIET],
    ['of an earlier object of its name', edge, [bad(withMetadata(edge, { uid: 'old' }), 'FailedBuildModel', 1)], QUIET],
    ['of a Service that is no load balancer now', service(), [bad(lb, 'SyncLoadBalancerFailed', 1)], QUIET],
    ['that may not be read', edge, [bad(edge, 'FailedBuildModel', 1)], QUIET, { forbidden: ['Event'] }],
    ['under --shallow', edge, [bad(edge, 'FailedBuildModel', 1)], QUIET, { shallow: true }],
  ].map(([name, object, events, ...rest]) => [name, object, [...SERVING, ...events], ...rest]))

  test('is told once, and a healthy object reads its events once', () => {
    const view = fakeView([...SERVING, bad(edge, 'FailedBuildModel', 1)])
    const { causeKey } = judgeReadiness(edge, fakeContext([], { view }))
    expect(diagnose(edge, view).map(({ key }) => key)).toEqual([causeKey])

    const context = fakeContext(SERVING)
    judgeReadiness(edge, context)
    expect(context.view.reads.filter((read) => read === 'peek Event')).toHaveLength(1)
  })
})

describe('an IP that the spec asks for', () => {
  const edited = (object, minutes) =>
    withMetadata(object, {
      creationTimestamp: ago(600),
      managedFields: [
        { time: ago(minutes), fieldsV1: { 'f:spec': {} } },
        { time: ago(0), fieldsV1: { 'f:status': {} } },
        { time: ago(0), fieldsV1: { 'f:metadata': {} } },
      ],
    })
  const asking = (loadBalancerIP, minutes, ...addresses) =>
    edited(service({ type: 'LoadBalancer', loadBalancerIP }, { loadBalancer: { ingress: addresses } }), minutes)
  const OLD = { ip: '192.0.2.1' }

  // prettier-ignore
  table([
    ['is not there yet', asking('192.0.2.2', 1, OLD), SERVING, /^pending: address 192.0.2.1, but the spec asks for 192.0.2.2$/],
    ['is not there after two minutes', asking('192.0.2.2', 2, OLD), SERVING, /^ready: .*\nwarning: .*192.0.2.1.*192.0.2.2$/],
    ['is there', asking('192.0.2.2', 1, OLD, { ip: '192.0.2.2' }), SERVING, QUIET],
    ['is there in another spelling', asking('2001:DB8:0::1', 1, { ip: '2001:db8::1' }), SERVING, QUIET],
    ['is any', asking('0.0.0.0', 1, OLD), SERVING, QUIET],
    ['cannot be told from a hostname', asking('192.0.2.2', 1, { hostname: 'lb.example' }), SERVING, QUIET],
    ["is not a Gateway's yet", edited(gateway({ addresses: [{ value: '192.0.2.2' }] }), 1), [], /^pending: .*192.0.2.2$/],
    ["is a Gateway's by name", edited(gateway({ addresses: [{ type: 'NamedAddress', value: 'cafe' }] }), 1), [], QUIET],
  ])
})

describe("GKE's backends", () => {
  const reporting = (backends, spec) => {
    const text = typeof backends === 'string' ? backends : JSON.stringify(backends)
    return ingress(IP, { spec, metadata: { annotations: { 'ingress.kubernetes.io/backends': text } } })
  }
  const ILL = { 'k8s1-1-shop-api-80-a': 'HEALTHY', 'k8s-be-30080--1': 'UNHEALTHY' }
  const stopped = [service({ ports: [{ port: 443, nodePort: 30080 }] }), workload('Deployment', {}, { replicas: 0 })]

  // prettier-ignore
  table([
    ['one is unhealthy', reporting(ILL), SERVING, /^pending: .*k8s-be-30080--1 as UNHEALTHY$/],
    ['all are healthy or not known yet', reporting({ a: 'HEALTHY', b: 'Unknown' }), SERVING, QUIET],
    ['the unhealthy one is scaled to zero', reporting(ILL), stopped, QUIET],
    ["the unhealthy one is the cluster's default", reporting({ 'k8s1-1-kube-system-default-http-backend-80-a': 'UNHEALTHY' }), SERVING, QUIET],
    ['the Ingress has moved to another controller', reporting(ILL, { ingressClassName: 'nginx' }), SERVING, QUIET],
    ['the annotation is no JSON', reporting('Unknown'), SERVING, QUIET],
    ['under --shallow', reporting(ILL), SERVING, QUIET, { shallow: true }],
  ])

  test('a probe overrules them only where nothing else objects', () => {
    const judge = (others) => judgeReadiness(reporting(ILL), fakeContext(others))
    expect(judge(SERVING)).toMatchObject({ probeOverrules: true, timeoutMs: 20 * 60_000 })
    expect(judge([service(), slice(false)])).toEqual({ state: 'pending', reason: expect.stringContaining('endpoint') })
  })
})

describe("an Ingress's TLS Secret", () => {
  const secured = (annotations, secretName = 'tls') =>
    ingress(IP, { metadata: { annotations }, spec: { tls: [{ hosts: ['a.example'], secretName }] } })
  const issuing = (secretName) => make('cert-manager.io/v1', 'Certificate', 'site', { spec: { secretName } })

  table([
    ['does not exist', secured(), [...SERVING, issuing('other')], /^ready: .*\nwarning: its TLS Secret tls does not/],
    ['exists', secured(), [...SERVING, make('v1', 'Secret', 'tls')], QUIET],
    ["is the controller's default", secured({}, ''), SERVING, QUIET],
    ['is to be made for the Ingress', secured({ 'cert-manager.io/issuer': 'ca' }), SERVING, QUIET],
    [
      'is left to a default issuer that has not acted',
      secured({ 'kubernetes.io/tls-acme': 'true' }),
      SERVING,
      /warning/,
    ],
    ['is to be made for a Certificate', secured(), [...SERVING, issuing('tls')], QUIET],
    ['may not be read', secured(), SERVING, QUIET, { forbidden: ['Secret'] }],
  ])
})

describe("a deploy's Service", () => {
  const [stray, headless] = [{}, { clusterIP: 'None' }].map((spec) => service({ selector: { app: 'wbe' }, ...spec }))
  const misnamed = service({ ports: [{ name: 'http', port: 80, targetPort: 'http' }] })
  const [running, stopped] = [workload('Deployment'), workload('Deployment', {}, { replicas: 0 })]
  const labelled = pod('leader', null, { labels: { app: 'wbe' } })
  const BESIDE = { member: true, isAwaited: ({ name }) => name === 'web' }
  const ALONE = { member: true }
  const MISSES = /^pending: its selector matches no pod, although \w+ web/
  const WARNS = /^ready: .*\nwarning: its selector app=wbe matches no pod$/

  table([
    ['misses the Deployment of its name', stray, [running], MISSES, BESIDE],
    ['misses the StatefulSet of its name', stray, [workload('StatefulSet')], MISSES, BESIDE],
    ['misses the Rollout of its name', stray, [rollout('v1')], MISSES, BESIDE],
    ['misses one that is scaled to zero', stray, [stopped], WARNS, BESIDE],
    ['misses one that is no part of the deploy', stray, [running], WARNS, ALONE],
    ['has no workload', stray, [], WARNS, BESIDE],
    ['selects one that is scaled to zero', service(), [stopped], QUIET, BESIDE],
    ['lacks its port on the workload of its name', misnamed, [running, slice(true)], /warning: .*targetPort/, BESIDE],
    ["lacks its port on another's pods", misnamed, [slice(true)], QUIET, ALONE],
    ['is headless, and misses the workload of its name', headless, [running], MISSES, BESIDE],
    ['is headless, and selects a label that pods get as they run', headless, [running, labelled], QUIET, BESIDE],
    ["is headless, for a control plane's pods", headless, [], QUIET, ALONE],
    ['is headless, and pods may not be read', headless, [running], QUIET, { ...BESIDE, forbidden: ['Pod'] }],
  ])
})

describe("a route's backend", () => {
  const parents = [{ parentRef: { name: 'edge' }, conditions: [cond('Accepted'), cond('ResolvedRefs')] }]
  const route = (backend, kind = 'HTTPRoute') =>
    make('gateway.networking.k8s.io/v1', kind, 'web', {
      spec: { parentRefs: [{ name: 'edge' }], rules: [{}, { backendRefs: [{ name: 'web', port: 443, ...backend }] }] },
      status: { parents },
    })
  const DOWN = [service(), slice(false)]
  const hashed = service({ selector: { app: 'web', 'rollouts-pod-template-hash': 'v1' } })
  const idle = (kind) => workload(kind, {}, { replicas: 0 })
  const referring = rollout('v1', { spec: { template: undefined, selector: undefined }, selector: 'app=web' })
  const BLOCKS = /^pending: accepted by its parent, but backend Service web has no ready endpoint/

  table([
    ['has a ready endpoint', route(), SERVING, QUIET],
    ['has none', route(), DOWN, BLOCKS],
    ['has none, for gRPC', route({ group: '', kind: 'Service', weight: 1 }, 'GRPCRoute'), DOWN, BLOCKS],
    ['has none, for TCP', route({ group: 'core' }, 'TCPRoute'), DOWN, BLOCKS],
    ['has no pod', route(), [service()], BLOCKS],
    ['is in another namespace', route({ namespace: 'other' }), SERVING, /^pending: .*web does not exist$/],
    ['lacks the port', route({ port: 80 }), SERVING, /^pending: .*no port 80$/],
    ['has no weight', route({ weight: 0 }), DOWN, QUIET],
    ['is no Service', route({ group: 'multicluster.x-k8s.io', kind: 'ServiceImport' }), [], QUIET],
    ["is another project's Service", route({ group: 'serving.knative.dev' }), [], QUIET],
    ['is scaled to zero', route(), [service(), workload('Deployment', {}, { replicas: 0 })], QUIET],
    ['has a Rollout that is scaled to zero', route(), [hashed, rollout('v1', { spec: { replicas: 0 } })], QUIET],
    ['has a Rollout without pods', route(), [hashed, rollout('v1')], BLOCKS],
    [
      'has a Rollout without pods, in place of its Deployment',
      route(),
      [service(), idle('Deployment'), referring],
      BLOCKS,
    ],
    [
      'is scaled to zero, in a kind that may not be read',
      route(),
      [service(), idle('StatefulSet')],
      QUIET,
      { forbidden: ['StatefulSet'] },
    ],
    [
      'lacks the pods of a kind that may be read',
      route(),
      [service(), workload('Deployment')],
      BLOCKS,
      { forbidden: ['StatefulSet'] },
    ],
    ['may not be read', route(), DOWN, QUIET, { forbidden: ['Service'] }],
    ['has endpoints that may not be read', route(), DOWN, QUIET, { forbidden: ['EndpointSlice'] }],
    ['may be scaled to zero, for all that may be read', route(), [service()], QUIET, { forbidden: ['Deployment'] }],
    ['has unready pods, whatever runs them', route(), DOWN, BLOCKS, { forbidden: ['Deployment'] }],
    ['under --shallow', route(), DOWN, QUIET, { shallow: true }],
  ])

  test('its causes are the backend, and a Gateway that is missing', () => {
    expect(diagnose(route(), fakeView([service(), make('v1', 'Namespace', 'shop')])).map(({ cause }) => cause)).toEqual(
      [
        'Service web: its selector app=web matches no pod in namespace shop',
        'Gateway edge does not exist in namespace shop',
      ],
    )
  })

  const complaint = [{ ...parents[0], conditions: [...parents[0].conditions, cond('BackendsAvailable', 'False')] }]
  const refused = (backend) => ({ ...route(backend), status: { parents: complaint } })
  const IDLE = [service(), workload('Deployment', {}, { replicas: 0 })]
  const HEEDS = /^pending: .*BackendsAvailable is False/
  const mirrored = { filters: [{ requestMirror: { backendRef: { name: 'copy' } } }] }

  table([
    ["is no Service, and has its gateway's complaint", refused({ kind: 'ServiceImport' }), [], HEEDS],
    ["may not be read, and has its gateway's complaint", refused(), DOWN, HEEDS, { forbidden: ['Service'] }],
    ["is scaled to zero, and has its gateway's complaint", refused(), IDLE, QUIET],
    ['has a mirror, which the complaint may be about', refused(mirrored), SERVING, QUIET, { forbidden: ['Service'] }],
  ])
})

describe('a certificate', () => {
  const issued = (minutes) =>
    make('cert-manager.io/v1', 'Certificate', 'tls', {
      spec: { dnsNames: ['a.example'] },
      status: { conditions: [cond('Ready')], notAfter: ago(minutes) },
    })
  const managed = (minutes, certificateStatus = 'Active') =>
    make('networking.gke.io/v1', 'ManagedCertificate', 'tls', {
      spec: { domains: ['a.example'] },
      status: {
        certificateStatus,
        domainStatus: [{ domain: 'a.example', status: 'Active' }],
        expireTime: ago(minutes),
      },
    })
  const { cert } = certificateFor('web.shop.svc')
  const trusting = webhooks({ ...CALLS_WEB, caBundle: btoa(`# ours\n${cert}`) })

  table([
    ['of cert-manager has expired', issued(1), [], /^pending: Ready is True, but it expired at \d{4}-/],
    ['of cert-manager is about to', issued(-1), [], QUIET],
    ['of Google has expired', managed(1), [], /^pending: Active, but it expired at/],
    ['of Google is about to', managed(-1), [], QUIET],
    ['of Google still serves, but was not renewed', managed(-1, 'RenewalFailed'), [], /^failed: .*keep this one/],
    ["in a webhook's bundle has expired", trusting, SERVING, /^pending: .*expired$/, { now: NOW + 3 * 86_400_000 }],
    ["in a webhook's bundle has not", trusting, SERVING, QUIET],
  ])

  test.each([issued(1), managed(1)])('an expired $kind is not ready in the outputs', (object) => {
    expect(certificateOf(object, fakeView())).toMatchObject({ status: 'Provisioning', domains: [{ state: 'pending' }] })
  })
})

describe('a bound claim', () => {
  const sized = (has, wants, status, spec) =>
    make('v1', 'PersistentVolumeClaim', 'data', {
      spec: { resources: { requests: { storage: wants } }, ...spec },
      status: { phase: 'Bound', capacity: { storage: has }, ...status },
    })
  const growing = (...conditions) => sized('1Gi', '2Gi', { conditions })
  const refused = [
    make('v1', 'Event', 'e', { involvedObject: { uid: 'data' }, reason: 'VolumeResizeFailed', message: 'no quota' }),
  ]
  const modifying = (status, volumeAttributesClassName) =>
    sized(
      '1Gi',
      '1Gi',
      { modifyVolumeStatus: { status, targetVolumeAttributesClassName: 'gold' } },
      { volumeAttributesClassName },
    )
  const FAILED = /^pending: bound, but its resize from 1Gi to 2Gi failed: no quota$/

  // prettier-ignore
  table([
    ['is being resized', growing(cond('Resizing')), [], /^ready: bound; its resize from 1Gi to 2Gi is under way$/],
    ['waits for a pod to be resized', growing(cond('FileSystemResizePending')), refused, /^ready: .*pod that mounts it$/],
    ['could not be resized', growing(cond('ControllerResizeError', 'True', '', 'no quota')), [], FAILED],
    ['could not be resized on its node', growing(cond('FileSystemResizePending'), cond('NodeResizeError', 'True', '', 'no quota')), [], FAILED],
    ['could not be resized, by an event alone', growing(cond('Resizing')), refused, FAILED],
    ['can never be resized', sized('1Gi', '2Gi', { allocatedResourceStatuses: { storage: 'ControllerResizeInfeasible' } }), [], /^pending: .*Infeasible$/],
    ['was resized in the end', sized('2Gi', '2Gi'), refused, /^ready: bound$/],
    ['has more than it asks for', sized('1Gi', '1G'), [], /^ready: bound$/],
    ['has less, in other units', sized('1000M', '1Gi'), [], /under way$/],
    ['asks for a fraction of a byte', sized('2Gi', '1181116006400m'), [], /^ready: bound$/],
    ['asks with an exponent', sized('1Gi', '2e9'), [], /under way$/],
    ['cannot have its new attributes', modifying('Infeasible', 'gold'), [], /^pending: .*VolumeAttributesClass gold failed/],
    ['no longer asks for them', modifying('Infeasible', 'silver'), [], /^ready: bound$/],
    ['is getting them', modifying('InProgress', 'gold'), [], /^ready: bound$/],
  ])

  test('that is being deleted names its pod, and does not advise to delete it', () => {
    const leaving = withMetadata(growing(), { deletionTimestamp: ago(1), finalizers: ['kubernetes.io/pvc-protection'] })
    expect(diagnose(leaving, fakeView([pod('db-0', null, { spec: MOUNTS_DATA })]))).toMatchObject([
      { text: expect.stringContaining('pod db-0 mounts it'), advice: expect.not.stringMatching(/delete|remove/i) },
    ])
  })
})

describe('a namespace that is being deleted', () => {
  const leaving = (conditions, spec = { finalizers: ['kubernetes'] }, finalizers = undefined) =>
    make('v1', 'Namespace', 'shop', {
      metadata: { namespace: '', deletionTimestamp: ago(1), finalizers },
      spec,
      status: { conditions },
    })
  const left =
    'Some resources are remaining: pods. has 2 resource instances, things.example.test has 1 resource instances'

  // prettier-ignore
  test.each([
    ['at first', leaving([]), /deleting what is in it/],
    ['with content', leaving([cond('NamespaceContentRemaining', 'True', '', left)]), /pods \(2\), things.example.test \(1\) .*kubectl get pods,things.example.test -n shop$/],
    ['with an API that is down', leaving([cond('NamespaceDeletionDiscoveryFailure', 'True', '', 'metrics.k8s.io')]), /metrics.k8s.io.*get apiservices$/],
    ['empty, with a finalizer of its own', leaving([], {}, ['example.test/keep']), /example.test\/keep holds/],
  ])('%s', (_name, namespace, words) => {
    const told = diagnose(namespace, fakeView()).map(({ text, nextStep }) => `${text} ${nextStep}`)
    expect(told).toEqual([expect.stringMatching(words)])
    expect(told[0]).not.toMatch(/remove|edit|patch/i)
  })
})
