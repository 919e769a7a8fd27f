// Causes that lie behind a pod or above it: its owners, the maker of its Secret, its node, and Helm.
import { describe, expect, test } from '@jest/globals'
import { diagnoseRelease, RELEASE, stuckInRelease } from '../../src/kinds/helm/release.js'
import { definitionOf, diagnose, inspectorOn, stuckOf } from '../../src/kinds/index.js'
import { diagnoseMissing } from '../../src/kinds/missing.js'
import { refTo } from '../../src/model/object.js'
import { application, helmRelease } from './gitops-objects.js'
import { helmRecord } from '../sources/fixtures.js'
import { fakeContext, fakeView } from './fake-view.js'
import * as objects from './objects.js'

const { claim, cond, crashing, event, make, MOUNTS_DATA, pod, replicaSet, rollout, waiting, workload } = objects

const ago = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString()
const textOf = ({ cause, nextStep }) => `${cause} => ${nextStep}`
const told = (object, others, options) => diagnose(object, fakeView(others, options)).map(textOf)
const matching = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern))
const reporting = (...conditions) => ({ status: { conditions } })

function under({ apiVersion, kind, metadata: { name, uid } }, child) {
  const ownerReferences = [{ apiVersion, kind, name, uid, controller: true }]
  return { ...child, metadata: { ...child.metadata, ownerReferences } }
}

const NO_IMAGE = waiting('ErrImagePull', 'manifest unknown')
const RUNNING = { state: { running: {} } }
const [web, current] = [rollout(2), replicaSet(2)]
const ours = (container, options) => pod('p', container, { owner: current, ...options })

describe('the pods of a custom resource', () => {
  const shop = make('example.test/v1', 'Shop', 'main', reporting(cond('Ready', 'False')))
  const part = under(shop, make('example.test/v1', 'Part', 'part', reporting(cond('Ready', 'False'))))
  const job = workload('Job')
  const cronJob = under(shop, make('batch/v1', 'CronJob', 'nightly'))
  const backup = { ...shop, kind: 'Backup' }
  const outdated = { ...shop, status: { ...shop.status, observedGeneration: 0 } }
  const strangers = Array.from({ length: 30 }, (_, index) =>
    under(make('apps/v1', 'ReplicaSet', `r${index}`), pod(`a${index}`, NO_IMAGE)),
  )

  // prettier-ignore
  test.each([
    ['its own pod', shop, [under(shop, pod('p', NO_IMAGE))], /^Pod p: container app cannot pull/, true],
    ["its Deployment's pod", shop, [under(shop, web), current, ours(NO_IMAGE)], /^Deployment web: pod p: container app cannot pull/, true],
    ['a pod below another custom kind', shop, [part, under(part, web), current, ours(crashing(2))], /^Deployment web: pod p: .*logs p/, true],
    ["its pod among many strangers'", shop, [...strangers, under(shop, pod('main-0', NO_IMAGE))], /^Pod main-0/, true],
    ['a crash beside a pod that is starting', shop, [under(shop, pod('p', crashing(2))), under(shop, pod('q', RUNNING))], /^Pod p: .*keeps exiting/, false],
    ["a run's retries", backup, [under(backup, pod('p', crashing(2)))], /keeps exiting/, false],
    ['a pod from before its spec', outdated, [under(shop, pod('p', NO_IMAGE))], /cannot pull/, false],
    ["an old revision's pod", shop, [under(shop, web), current, replicaSet(1), pod('p', NO_IMAGE, { owner: replicaSet(1) })], /^$/, false],
    ['a scheduled run', shop, [cronJob, under(cronJob, job), pod('p', NO_IMAGE, { owner: job })], /^$/, false],
    ["a stranger's pod", shop, [web, current, ours(NO_IMAGE)], /^$/, false],
  ])('%s', (_, owner, others, first, isStuck) => {
    expect(told(owner, others)[0] ?? '').toMatch(first)
    expect(stuckOf(owner, fakeView(others)) !== undefined).toBe(isStuck)
  })

  test('an invalid image name gets the grace, since the operator may be about to replace it', () => {
    expect(stuckOf(shop, fakeView([under(shop, pod('p', waiting('InvalidImageName')))]))).toMatchObject({
      final: false,
    })
  })

  test('owners that form a cycle, and a crowd of strangers, cost few reads', () => {
    const [a, b] = ['a', 'b'].map((name) => make('example.test/v1', 'Part', name))
    const view = fakeView([under(a, b), under(b, a), under(a, pod('a', NO_IMAGE)), ...strangers])
    expect(diagnose(shop, view)).toEqual([])
    expect(view.reads.length).toBeLessThan(20)
  })

  test.each([
    ['v2', 1, true],
    ['v1', 1, false],
    ['v2', 0, false],
  ])("a Rollout at hash %s and generation %s is stuck on its present ReplicaSet's pods only", (hash, seen, isStuck) => {
    const status = { phase: 'Progressing', currentPodHash: hash, observedGeneration: String(seen) }
    const canary = make('argoproj.io/v1alpha1', 'Rollout', 'canary', { status })
    const set = under(canary, {
      ...current,
      metadata: { ...current.metadata, labels: { 'rollouts-pod-template-hash': 'v2' } },
    })
    expect(stuckOf(canary, fakeView([set, ours(NO_IMAGE)])) !== undefined).toBe(isStuck)
  })
})

describe('what should make a Secret or a ConfigMap', () => {
  const lacking = (message) => ours(waiting('CreateContainerConfigError', message))
  const noSecret = lacking('secret "db" not found')
  const broken = (type) => reporting(cond(type, 'False', 'Failed', 'no access'))
  const external = (name, rest) => make('external-secrets.io/v1', 'ExternalSecret', name, rest)
  const pulling = ours(NO_IMAGE, { spec: { imagePullSecrets: [{ name: 'db' }] } })
  const unmounted = [ours(waiting('ContainerCreating')), event('p', 'FailedMount', 'secret "db" not found')]

  // prettier-ignore
  test.each([
    ['an ExternalSecret', [noSecret, external('db', broken('Ready')), event('db', 'UpdateFailed', 'AccessDenied')], /ExternalSecret db should make Secret db, but: .*no access; Warning UpdateFailed: AccessDenied => .*describe externalsecret/],
    ['one with a target', [noSecret, external('x', { spec: { target: { name: 'db' } }, ...broken('Ready') })], /ExternalSecret x should make Secret db/],
    ['one with another target', [noSecret, external('db', { spec: { target: { name: 'x' } }, ...broken('Ready') })], /not found => Create what is missing/],
    ['one that lacks the key', [lacking("couldn't find key a in Secret shop/db"), external('db', reporting(cond('Ready')))], /=> ExternalSecret db makes Secret db/],
    ['one for a pull', [pulling, external('db', broken('Ready'))], /cannot pull.*ExternalSecret db should make/],
    ['a SealedSecret', [noSecret, make('bitnami.com/v1alpha1', 'SealedSecret', 'db', broken('Synced'))], /SealedSecret db should make.*no access/],
    ['a VaultStaticSecret', [noSecret, make('secrets.hashicorp.com/v1beta1', 'VaultStaticSecret', 'v', { spec: { destination: { name: 'db' } } })], /VaultStaticSecret v should make/],
    ['a Certificate, for a volume', [...unmounted, make('cert-manager.io/v1', 'Certificate', 'c', { spec: { secretName: 'db', issuerRef: { name: 'acme' } } })], /Certificate c should make.*Issuer acme does not exist => Create it/],
    ['a Bundle', [lacking('configmap "ca" not found'), make('trust.cert-manager.io/v1alpha1', 'Bundle', 'ca', broken('Synced'))], /Bundle ca should make ConfigMap ca/],
    ['nothing, for a complaint about no Secret', [ours(waiting('CreateContainerConfigError', 'image will run as root'), { spec: { volumes: [{ secret: { secretName: 'db' } }] } }), external('db', broken('Ready'))], /=> Correct the container's spec/],
    ['nothing, for a ConfigMap named like an ExternalSecret', [lacking('configmap "db" not found'), external('db', broken('Ready'))], /=> Create what is missing/],
  ])('%s', (_, others, words) => {
    expect(told(web, [current, ...others])).toEqual(matching(words))
  })

  test('no Secret is read for a hint on a missing one', () => {
    const view = fakeView([make('v1', 'Namespace', 'shop'), make('v1', 'Secret', 'dbb')])
    expect(diagnoseMissing(refTo({ group: '', kind: 'Secret' }, 'shop', 'db'), view)).toEqual([])
    expect(view.reads).toEqual(['peek Namespace'])
  })
})

describe("a pod's node", () => {
  const daemon = workload('DaemonSet', { updatedNumberScheduled: 2, desiredNumberScheduled: 2 })
  const node = (status) => make('v1', 'Node', 'n1', reporting(cond('Ready', status, 'NodeStatusUnknown')))
  const onNode = (container, metadata, status) =>
    pod('p', container, {
      owner: daemon,
      spec: { nodeName: 'n1' },
      metadata: { creationTimestamp: ago(5), ...metadata },
      status,
    })
  const silent = onNode({ ...RUNNING, ready: true }, {}, { phase: 'Running', conditions: [cond('Ready', 'False')] })
  const LOST = /pod p: its node n1 is not ready: Ready is Unknown.* => .*kubectl describe node\/n1$/

  test.each([
    ['lost under a running pod', [silent, node('Unknown')], [], [LOST]],
    ['lost before the pod started', [onNode(), node('Unknown')], [], [LOST]],
    ['lost while the pod leaves', [onNode(RUNNING, { deletionTimestamp: ago(1) }), node('Unknown')], [], [LOST]],
    ['deleted', [silent], [], [/node n1 no longer exists/]],
    ['unreadable', [silent], ['Node'], [/node n1 may have stopped reporting/]],
    ['ready', [silent, node('True')], [], []],
  ])('%s', (_, others, forbidden, patterns) => {
    expect(told(daemon, others, { forbidden })).toEqual(matching(...patterns))
  })

  test.each([
    ['a pod that has just been made', [onNode(undefined, { creationTimestamp: ago(0) })], 0],
    ['fifty lost pods', Array.from({ length: 50 }, (_, index) => ({ ...silent, spec: { nodeName: `n${index}` } })), 3],
  ])('%s costs few reads of Nodes', (_, pods, count) => {
    const view = fakeView(pods)
    diagnose(daemon, view)
    expect(view.reads.filter((read) => read === 'peek Node')).toHaveLength(count)
  })
})

describe('a pod that is not scheduled', () => {
  const refused = (message, spec) =>
    ours(null, { spec, status: { conditions: [cond('PodScheduled', 'False', 'Unschedulable', message)] } })
  const unbound = refused('0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.', MOUNTS_DATA)
  const fast = make('storage.k8s.io/v1', 'StorageClass', 'fast')
  const nodeSelectorTerms = [{ matchFields: [{ key: 'metadata.name', operator: 'In', values: ['n1'] }] }]
  const affinity = { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } } }

  // prettier-ignore
  test.each([
    ['a claim without its class', [unbound, claim('Pending')], [], [/StorageClass fast does not exist/]],
    ['a claim that is being provisioned', [unbound, claim('Pending'), fast], [], [/data is not bound => .*describe persistentvolumeclaim\/data/]],
    ['a claim that may not be read', [unbound], ['PersistentVolumeClaim'], [/=> .*kubectl describe pvc data -n shop$/]],
    ['no room, while its claim waits for it', [refused('3 Insufficient cpu', MOUNTS_DATA), claim('Pending'), fast], [], [/Add nodes/, /not bound/]],
    ['no room on the one node that it is for', [refused('1 Insufficient cpu', { affinity })], [], [/=> It can run only on node n1/]],
  ])('%s', (_, others, forbidden, patterns) => {
    expect(told(web, [current, ...others], { forbidden })).toEqual(matching(...patterns))
  })
})

describe('a release that Helm is at work on', () => {
  const ref = refTo(RELEASE, 'shop', 'web')
  const record = (version, status, minutes, members = []) =>
    helmRecord(version, status, {
      info: { status, last_deployed: ago(minutes) },
      manifest: members.map((one) => JSON.stringify({ ...one, status: undefined })).join('\n---\n'),
    })
  const made = (container, minutes) => ours(container, { metadata: { creationTimestamp: ago(minutes) } })
  const certificate = make('cert-manager.io/v1', 'Certificate', 'tls', reporting(cond('Ready', 'False')))
  const database = (reason) => make('example.test/v1', 'Database', 'db', reporting(cond('Ready', 'False', reason)))

  test.each([
    ['a new pod', 'pending-upgrade', made(NO_IMAGE, 1), [], true],
    ['a pod from before the upgrade', 'pending-upgrade', made(NO_IMAGE, 3), [], false],
    ['a pull beside a certificate', 'pending-upgrade', made(NO_IMAGE, 1), [certificate], true],
    ['a crash beside a certificate', 'pending-upgrade', made(crashing(2), 1), [certificate], false],
    ['a crash beside a database on its way', 'pending-upgrade', made(crashing(2), 1), [database('Creating')], false],
    ['a crash beside a database in error', 'pending-upgrade', made(crashing(2), 1), [database('CreateFailed')], true],
    ['a release that is done, whose members have rows', 'deployed', made(NO_IMAGE, 1), [], false],
  ])('%s', (_, status, stuckPod, others, isStuck) => {
    const view = fakeView([record(2, status, 2, [web, ...others]), web, current, stuckPod, ...others])
    expect(stuckInRelease(ref, inspectorOn(view)) !== undefined).toBe(isStuck)
  })

  test("Flux's release is stuck on a new pod too", () => {
    const own = helmRelease('web')
    const release = { ...own, metadata: { ...own.metadata, namespace: 'shop' }, status: {} }
    const view = fakeView([record(2, 'pending-upgrade', 2, [web]), web, current, made(NO_IMAGE, 1)])
    expect(stuckOf(release, view).reason).toMatch(/^Deployment web: pod p: container app cannot pull/)
  })

  // prettier-ignore
  test.each([
    ['for 30 days', [record(1, 'deployed', 1e5), record(2, 'failed', 1e5), record(3, 'pending-upgrade', 30 * 1440)], [/pending-upgrade for 30 days.* => If no Helm.*helm rollback web 1 -n shop$/]],
    ['in its first revision', [record(1, 'pending-install', 130)], [/pending-install for 2 hours.*helm rollback web 1 -n shop$/]],
    ['for two minutes', [record(1, 'deployed', 1e5), record(2, 'pending-upgrade', 2)], []],
  ])('pending %s', (_, records, patterns) => {
    expect(diagnoseRelease(ref, inspectorOn(fakeView(records))).map(textOf)).toEqual(matching(...patterns))
  })
})

test.each([
  ['Running', true],
  ['Failed', false],
])("an Application whose sync is %s is stuck on its hook's pod: %s", (phase, isStuck) => {
  const hook = workload('Job')
  const resources = [{ group: 'batch', kind: 'Job', namespace: 'shop', name: 'web', hookPhase: 'Running' }]
  const app = application('shop', { operationState: { phase, syncResult: { resources } } })
  expect(stuckOf(app, fakeView([hook, pod('p', NO_IMAGE, { owner: hook })])) !== undefined).toBe(isStuck)
})

// Such states are usual while DNS spreads, and an app that needs its URL must go on waiting for them.
test.each([
  make('networking.gke.io/v1', 'ManagedCertificate', 'tls', {
    spec: { domains: ['a.example'] },
    status: { certificateStatus: 'Provisioning', domainStatus: [{ domain: 'a.example', status: 'FailedNotVisible' }] },
  }),
  make('cert-manager.io/v1', 'Certificate', 'tls', reporting(cond('Ready', 'False', 'DoesNotExist'), cond('Issuing'))),
])('a $kind that is being issued reports no error', (certificate) => {
  const { state, inError } = inspectorOn(fakeView()).assess(certificate)
  expect([state, inError]).toEqual(['pending', undefined])
})

test('a named Job that is gone without a trace says how else to wait for it', () => {
  const kind = { group: 'batch', kind: 'Job' }
  const { verdict } = definitionOf(kind).judgeAbsent({ kind, namespace: 'shop', name: 'migrate' }, fakeContext())
  expect(verdict).toMatchObject({
    state: 'pending',
    reason: expect.stringMatching(/--helm-release.*ttlSecondsAfterFinished/),
  })
})

test.each([
  ['True', true],
  ['False', undefined],
])('a Deployment whose ReplicaFailure is %s reports an error: %s', (status, inError) => {
  expect(inspectorOn(fakeView()).assess(rollout(2, 2, { conditions: [cond('ReplicaFailure', status)] })).inError).toBe(
    inError,
  )
})

test('an Application that syncs itself is looked into once', () => {
  const hook = workload('Job')
  const { namespace } = application('shop').metadata
  const resources = [
    { group: 'argoproj.io', kind: 'Application', namespace, name: 'shop', hookPhase: 'Running' },
    { group: 'batch', kind: 'Job', namespace: 'shop', name: 'web', hookPhase: 'Running' },
  ]
  const app = application('shop', { operationState: { phase: 'Running', syncResult: { resources } } })
  const others = [app, hook, pod('p', NO_IMAGE, { owner: hook })]
  expect(told(app, others)).toEqual(matching(/^Job web: pod p/))
  expect(() => stuckOf(app, fakeView(others))).not.toThrow()
})
