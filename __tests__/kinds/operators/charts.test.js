// Kinds that widely used charts ship, in the states that the conventions would misread.
import { describe, expect, test } from '@jest/globals'
import { judgeReadiness } from '../../../src/kinds/index.js'
import { conditions, objectOf } from '../custom-objects.js'
import { fakeContext } from '../fake-view.js'

const edited = { generation: 2 }
const justEdited = {
  metadata: { generation: 2, managedFields: [{ time: '2999-01-01T00:00:00Z', fieldsV1: { 'f:spec': {} } }] },
}
const four = { spec: { replicas: 4 } }
const withSets = (...counts) => ({
  ...four,
  metadata: { uid: 'u1' },
  children: counts.map((readyReplicas, index) =>
    objectOf(
      'GameServerSet.agones.dev',
      { readyReplicas },
      { metadata: { name: `set-${index}`, ownerReferences: [{ uid: 'u1' }] } },
    ),
  ),
})
const chaos = (desiredPhase, injectedCount, ...texts) => ({
  ...conditions('Selected=True', ...texts),
  experiment: { desiredPhase, containerRecords: [{ injectedCount }] },
})
const postgres = (...instances) => ({ ...conditions('PGBackRestRepoHostReady=True'), instances })
const twoUp = { name: '00', replicas: 2, readyReplicas: 2 }
const sets = (...more) => ({
  spec: { instances: [{ replicas: 2 }, ...more], backups: { pgbackrest: { repos: [{ name: 'repo1' }] } } },
})
const withoutBackups = { ...edited, spec: { instances: [{ replicas: 2 }] } }
const onDemand = (id) => ({ spec: { schedule: { onDemand: id } } })
const backedUp = { ...conditions('Complete=True/JobComplete'), lastScheduleOnDemand: 'a' }
const nightly = (more) => ({ spec: { schedule: { cron: '0 0 * * *', ...more } } })
const percona = (state, ...texts) => ({
  state,
  observedGeneration: 1,
  ...conditions('initializing=True', 'ready=True', ...texts),
})
const rebalance = (name) => ({ metadata: { annotations: { [`strimzi.io/rebalance-${name}`]: 'true' } } })
const device = { tailnetIPs: ['100.64.0.1'] }
const connector = (more) => ({ ...conditions('ConnectorReady=True/ConnectorCreated@1'), ...more })
const provider = (observedGeneration, ...texts) => ({
  observedGeneration,
  ...conditions('Ready=True@1', 'ProviderInstalled=True@2', ...texts),
})
const sidecars = (matchedPods, updatedPods) => ({
  observedGeneration: 1,
  matchedPods,
  readyPods: matchedPods,
  updatedPods,
})
const machine = (printableStatus, ...texts) => ({
  printableStatus,
  ...conditions('Ready=False/VMINotExists', ...texts),
})
const shipped = (runStrategy) => ({ spec: { runStrategy }, member: true })
const owned = (key, status, spec) => objectOf(key, status, { spec, metadata: { ownerReferences: [{ uid: 'u1' }] } })
const withOldPods = (updatedReplicas, generation = 1) => ({
  metadata: { uid: 'u1' },
  children: [
    owned(
      'StatefulSet.apps',
      { observedGeneration: generation, updatedReplicas },
      { replicas: 1, updateStrategy: { type: 'OnDelete' } },
    ),
  ],
})
const withFailingSet = {
  ...withSets(4),
  children: [...withSets(4).children, owned('GameServerSet.agones.dev', {}, { replicas: 1 })],
}
const partition = (value) => ({ spec: { updateStrategy: { partition: value } } })
const allUpdated = postgres({ ...twoUp, updatedReplicas: 2 })
const afterEdit = (...texts) => ({ ...allUpdated, observedGeneration: 2, ...conditions(...texts) })
const onceRefused = (message) => ({
  configMapRef: 'trait-schema-web',
  latestRevision: { name: 'web-v3' },
  conditions: [{ type: 'Synced', status: 'False', reason: 'ReconcileError', message }],
})
const withSchema = (name) => ({
  children: [{ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name, namespace: 'shop' } }],
})
const aiven = (tasks, state = 'RUNNING', running = 'True/CheckRunning') => ({
  state,
  tasksStatus: tasks,
  ...conditions('Initialized=True/Preconditions', `Running=${running}`),
})
const applied = (processed, generation = 1) => ({
  generation,
  metadata: { annotations: { 'controllers.aiven.io/generation-was-processed': processed } },
})

const CASES = {
  'KafkaConnector.aiven.io': [
    ['running', 'ready', aiven({ total: 2, running: 2 }), applied('1')],
    ['with nothing to do', 'ready', aiven({ total: 0 }), applied('1')],
    ['seen before its task was assigned', 'ready', aiven({ total: 1, unassigned: 1 }), applied('1')],
    ['a failed task', 'pending', aiven({ total: 2, running: 1, failed: 1 }), applied('1')],
    ['failed after it ran', 'pending', aiven({ total: 0 }, 'FAILED'), applied('1')],
    ['an edit that Aiven refuses', 'pending', aiven({ total: 1, running: 1 }), applied('1', 2)],
    ['an edit that is only sent', 'pending', aiven({ total: 1 }, 'RUNNING', 'Unknown/Updated'), applied('2', 2)],
    ['an edit that runs', 'ready', aiven({ total: 1, running: 1 }), applied('2', 2)],
    ['found at Aiven, and never applied', 'pending', aiven({ total: 1, running: 1 })],
    ['no status', 'pending', undefined],
  ],
  'VirtualMachine.kubevirt.io': [
    ['running', 'ready', { printableStatus: 'Running', ready: true, ...conditions('Ready=True') }, shipped('Always')],
    [
      'halted in a release',
      'ready',
      { ...machine('Stopped'), observedGeneration: 1 },
      { ...shipped('Halted'), ...edited },
    ],
    ['halted and named', 'pending', machine('Stopped'), { spec: { running: false } }],
    ['halted, with a disk to fill', 'pending', machine('Provisioning'), shipped('Halted')],
    ['halted, with a failure', 'pending', machine('Stopped', 'Failure=True/FailedCreate'), shipped('Halted')],
    ['not started yet', 'pending', machine('Stopped'), shipped('Always')],
    ['without a strategy, which is halted', 'ready', machine('Stopped'), shipped()],
    ['set to run', 'pending', machine('Stopped'), { spec: { running: true }, member: true }],
  ],
  'Cohort.kueue.x-k8s.io': [['without fair sharing', 'ready', undefined]],
  'Fleet.agones.dev': [
    ['new servers that keep failing', 'pending', { replicas: 4, readyReplicas: 4 }, withFailingSet],
    ['some in use', 'ready', { replicas: 4, readyReplicas: 1, allocatedReplicas: 2, reservedReplicas: 1 }, four],
    ['more in use than it wants', 'ready', { replicas: 5, allocatedReplicas: 5 }, four],
    ['no status', 'pending', undefined, four],
    ['starting', 'pending', { replicas: 4, readyReplicas: 1 }, four],
    ['a new server that starts', 'pending', { replicas: 5, readyReplicas: 4 }, four],
    ['between two steps of a rollout', 'pending', { replicas: 4, readyReplicas: 4 }, withSets(3, 1)],
    ['an old server in use', 'ready', { replicas: 4, readyReplicas: 3, allocatedReplicas: 1 }, withSets(0, 3)],
  ],
  'GameServer.agones.dev': [
    ['in use', 'ready', { state: 'Allocated' }],
    ['only scheduled', 'pending', { state: 'Scheduled' }],
  ],
  'FleetAutoscaler.autoscaling.agones.dev': [
    ['at its minimum', 'ready', { currentReplicas: 4, desiredReplicas: 4, ableToScale: true, scalingLimited: true }],
    ['without its fleet', 'pending', { ableToScale: false }],
  ],
  'NetworkChaos.chaos-mesh.org': [
    ['injected', 'ready', chaos('Run', 1, 'AllInjected=True', 'AllRecovered=False')],
    ['not injected yet', 'pending', chaos('Run', 0, 'AllInjected=False', 'AllRecovered=True')],
    ['over', 'ready', chaos('Stop', 1, 'AllInjected=False', 'AllRecovered=True')],
    ['over, and never injected', 'pending', chaos('Stop', 0, 'AllInjected=False', 'AllRecovered=True')],
    ['paused', 'pending', chaos('Stop', 1, 'AllRecovered=True', 'Paused=True')],
  ],
  'Schedule.chaos-mesh.org': [['before its first run', 'ready', undefined]],
  'SleepInfo.kube-green.com': [['before its first run', 'ready', undefined]],
  'AdmissionCheck.kueue.x-k8s.io': [
    ['still active after an edit', 'ready', conditions('Active=True/Active@1'), edited],
    ['just edited', 'pending', conditions('Active=True/Active@1'), justEdited],
    ['without its parameters', 'pending', conditions('Active=False/BadParametersRef@1')],
  ],
  'SidecarSet.apps.kruise.io': [
    ['updated, and not ready', 'pending', { ...sidecars(3, 3), readyPods: 2 }],
    ['at its partition', 'ready', sidecars(3, 1), partition(2)],
    ['short of its partition', 'pending', sidecars(3, 1), partition(1)],
    ['at a partition of half', 'ready', sidecars(3, 1), partition('50%')],
    ['a partition that lets one through', 'pending', sidecars(3, 0), partition('99%')],
    ['a share that holds back its only pod', 'ready', sidecars(1, 0), partition('99%')],
    ['a share that holds back all', 'ready', sidecars(3, 0), partition('100%')],
    ['a count that holds back all', 'ready', sidecars(3, 0), partition(3)],
    ['no pod yet', 'ready', sidecars(0, 0)],
    ['no pod, and edited', 'pending', sidecars(0, 0), edited],
    ['updating', 'pending', sidecars(3, 1)],
    ['only for new pods', 'ready', sidecars(3, 1), { spec: { updateStrategy: { type: 'NotUpdate' } } }],
  ],
  'PodUnavailableBudget.policy.kruise.io': [
    ['seen', 'ready', { observedGeneration: 1, currentAvailable: 3, desiredAvailable: 2 }],
    ['not seen', 'pending', undefined],
  ],
  'PostgresCluster.postgres-operator.crunchydata.com': [
    ['counted before its template changed', 'pending', allUpdated, { ...sets(), ...withOldPods(0) }],
    ['a StatefulSet that is not seen yet', 'pending', allUpdated, { ...sets(), ...withOldPods(1, 0) }],
    [
      'backups switched off',
      'ready',
      afterEdit('PGBackRestRepoHostReady=True@1', 'PGBackRestReplicaRepoReady=False@1'),
      withoutBackups,
    ],
    [
      'a repository that is not ready',
      'pending',
      afterEdit('PGBackRestReplicaRepoReady=False@2'),
      { ...sets(), ...edited },
    ],
    ['restoring, with no backups of its own', 'pending', afterEdit('PGBackRestoreProgressing=True@2'), withoutBackups],
    ['with its pods replaced', 'ready', allUpdated, { ...sets(), ...withOldPods(1) }],
    [
      'edited after a manual backup',
      'ready',
      {
        ...allUpdated,
        observedGeneration: 2,
        ...conditions('PGBackRestRepoHostReady=True@2', 'PGBackRestManualBackupSuccessful=True@1'),
      },
      { ...sets(), ...edited },
    ],
    [
      'a manual backup that once failed',
      'ready',
      { ...allUpdated, ...conditions('PGBackRestManualBackupSuccessful=False') },
      sets(),
    ],
    ['updated', 'ready', postgres({ ...twoUp, updatedReplicas: 2 }), sets()],
    ['on its old pods', 'pending', postgres(twoUp), sets()],
    ['a set to come', 'pending', postgres({ ...twoUp, updatedReplicas: 2 }, { name: 'b' }), sets({ name: 'b' })],
  ],
  'Backup.k8s.mariadb.com': [
    ['done', 'ready', conditions('Complete=True/JobComplete')],
    ['a failed job', 'pending', conditions('Complete=True/JobFailed')],
    ['scheduled', 'ready', conditions('Complete=False/CronJobScheduled'), nightly()],
    ['scheduled, without its database', 'pending', conditions('Complete=False/Failed'), nightly()],
    ['scheduled, and not seen', 'pending', undefined, nightly()],
    ['suspended and named', 'pending', conditions('Complete=False/CronJobScheduled'), nightly({ suspend: true })],
    [
      'suspended in a release',
      'ready',
      conditions('Complete=False/CronJobScheduled'),
      { ...nightly({ suspend: true }), member: true },
    ],
  ],
  'PerconaServerMongoDB.psmdb.percona.com': [
    ['recovered from an error', 'ready', percona('ready', 'sharding=False', 'error=True/ErrorReconcile')],
    ['rolling', 'pending', percona('initializing')],
    ['before a smart update', 'pending', percona('ready', 'pendingSmartUpdate=True')],
    ['edited', 'pending', percona('ready'), edited],
  ],
  'PerconaXtraDBCluster.pxc.percona.com': [
    ['ready on its old pods', 'pending', percona('ready'), withOldPods(0)],
    ['ready', 'ready', percona('ready', 'tls=enabled')],
    ['in error', 'pending', percona('error')],
  ],
  'PhysicalBackup.k8s.mariadb.com': [
    ['the backup that was asked for', 'ready', backedUp, onDemand('a')],
    ['asked again, and still complete from the last time', 'pending', backedUp, onDemand('b')],
    [
      'only on demand, and not asked',
      'ready',
      conditions('Complete=False/JobNotComplete'),
      { spec: { schedule: { immediate: false } } },
    ],
    [
      'asked for on demand',
      'pending',
      conditions('Complete=False/JobNotComplete'),
      { spec: { schedule: { immediate: false, onDemand: 'a' } } },
    ],
    [
      'suspended in a release, with no cron',
      'ready',
      conditions('Complete=False/JobSuspended'),
      { spec: { schedule: { suspend: true } }, member: true },
    ],
  ],
  'ActionSet.cr.kanister.io': [
    ['running', 'pending', { state: 'running' }],
    ['complete', 'ready', { state: 'complete', error: { message: '' } }, edited],
    ['failed', 'failed', { state: 'failed', error: { message: 'no such blueprint' } }, edited],
  ],
  'KafkaRebalance.kafka.strimzi.io': [
    ['a template', 'ready', undefined, rebalance('template')],
    ['a proposal for you', 'ready', conditions('ProposalReady=True')],
    ['a proposal that approves itself', 'pending', conditions('ProposalReady=True'), rebalance('auto-approval')],
    ['rebalanced', 'ready', conditions('Ready=True'), rebalance('auto-approval')],
  ],
  'Gslb.k8gb.io': [
    ['healthy', 'ready', { serviceHealth: { a: 'Healthy' } }],
    ['a host without its service', 'pending', { serviceHealth: { a: 'Healthy', b: 'NotFound' } }],
    ['no host', 'pending', { geoTag: 'eu', serviceHealth: {} }],
  ],
  'Connector.tailscale.com': [
    ['joined', 'ready', connector({ devices: [device] })],
    ['joined, before it listed devices', 'ready', connector(device)],
    ['only created', 'pending', connector()],
    ['one of four', 'pending', connector({ ...device, devices: [device, {}] }), four],
  ],
  'InfrastructureProvider.operator.cluster.x-k8s.io': [
    ['upgraded', 'ready', provider(2), edited],
    ['upgrading', 'pending', provider(1), edited],
    ['a failed check', 'pending', provider(2, 'PreflightCheckPassed=False@2'), edited],
  ],
  'TraitDefinition.core.oam.dev': [
    ['mended by an edit', 'ready', onceRefused('cannot store capability web'), withSchema('trait-schema-web-v3')],
    [
      'stored only at an earlier revision',
      'pending',
      onceRefused('cannot store capability web'),
      withSchema('trait-schema-web-v2'),
    ],
    [
      'no revision could be made',
      'pending',
      onceRefused('cannot generate DefinitionRevision'),
      withSchema('trait-schema-web-v3'),
    ],
    ['stored', 'ready', { configMapRef: 'schema', ...conditions('Synced=True/ReconcileSuccess') }],
    ['a bad template', 'pending', { configMapRef: 'schema', ...conditions('Synced=False/ReconcileError') }],
    ['only a revision', 'pending', { latestRevision: { revision: 1 } }],
  ],
  'Mattermost.installation.mattermost.com': [
    ['a refused patch', 'pending', { state: 'stable', resourcePatch: { deploymentPatch: { error: 'no such path' } } }],
    ['an applied patch', 'ready', { state: 'stable', resourcePatch: { deploymentPatch: { applied: true } } }],
    ['stable', 'ready', { state: 'stable', replicas: 4, updatedReplicas: 4 }, four],
    ['one new pod', 'pending', { state: 'ready', replicas: 4, updatedReplicas: 1 }, four],
  ],
  'ClusterSecret.clustersecret.io': [
    ['copied', 'ready', { create_fn: { syncedns: ['shop'] } }],
    ['retrying', 'pending', { kopf: { progress: { create_fn: { retries: 1 } } } }],
  ],
  'ClusterSPIFFEID.spire.spiffe.io': [
    ['set', 'ready', { stats: { entriesToSet: 4, entryFailures: 0 } }],
    ['refused', 'pending', { stats: { entriesToSet: 4, entryFailures: 1 } }],
    ['a bad template', 'pending', { stats: { podEntryRenderFailures: 4 } }],
    ['not seen', 'pending', undefined],
  ],
}

describe.each(Object.entries(CASES))('%s', (key, cases) => {
  test.each(cases)('%s: %s', (...[, state, status, { children = [], member = false, ...options } = {}]) => {
    expect(judgeReadiness(objectOf(key, status, options), fakeContext(children, { member }))).toMatchObject({ state })
  })
})

test('a failed ActionSet says why', () => {
  const actionSet = objectOf('ActionSet.cr.kanister.io', { state: 'failed', error: { message: 'no such blueprint' } })
  expect(judgeReadiness(actionSet, fakeContext()).reason).toBe('state is failed: no such blueprint')
})

describe('a ClusterSecret that has been copied', () => {
  const fields = { data: { user: 'YQ==', token: 'Yg==' }, matchNamespace: ['shop'] }
  const handled = (more) => `${JSON.stringify({ metadata: { labels: { a: 'b' } }, ...fields, ...more })}\n`
  const waitsFor = (field) => ({
    state: 'pending',
    reason: `its controller has not handled the change of ${field} yet`,
  })

  test.each([
    ['as it was handled', handled({ data: { token: 'Yg==', user: 'YQ==' } }), { state: 'ready' }],
    ['with new data', handled({ data: { user: 'YQ==', token: 'Yw==' } }), waitsFor('data')],
    ['for more namespaces', handled({ matchNamespace: [] }), waitsFor('matchNamespace')],
    ['that no longer avoids any', handled({ avoidNamespaces: ['shop'] }), waitsFor('avoidNamespaces')],
    ['with a note that is not JSON', '{', { state: 'ready' }],
  ])('%s', (_, note, verdict) => {
    const metadata = { annotations: { 'kopf.zalando.org/last-handled-configuration': note } }
    const secret = objectOf('ClusterSecret.clustersecret.io', { create_fn: { syncedns: ['shop'] } }, { metadata })
    expect(judgeReadiness({ ...secret, ...fields }, fakeContext())).toMatchObject(verdict)
  })
})
