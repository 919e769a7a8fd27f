// States that the controllers of data, observability, secret and configuration kinds really write.
import { describe, expect, test } from '@jest/globals'
import { judgeReadiness } from '../../../src/kinds/index.js'
import { condition, conditions, objectOf } from '../custom-objects.js'
import { fakeContext, fakeView, membersOf } from '../fake-view.js'

const edited = { generation: 2 }
const justEdited = {
  metadata: { generation: 2, managedFields: [{ time: '2999-01-01T00:00:00Z', fieldsV1: { 'f:spec': {} } }] },
}
const spec = (fields) => ({ spec: fields })
const child = (key, status, options) =>
  objectOf(key, status, { ...options, metadata: { ownerReferences: [{ uid: 'u1' }] } })
const owning = (children, fields) => ({ children, spec: fields, metadata: { uid: 'u1' } })

const datacenter = { cassandra: { cassandraOperatorProgress: 'Ready', ...conditions('Ready=True') } }
const k8ssandra = (dc1, more) => ({
  ...conditions('CassandraInitialized=True'),
  error: 'None',
  datacenters: { dc1 },
  ...more,
})
const datacenters = (...names) => ({ cassandra: { datacenters: names.map((name) => ({ metadata: { name } })) } })
const flink = (state, jobManagerDeploymentStatus, more) => ({
  lifecycleState: 'STABLE',
  jobStatus: { state },
  jobManagerDeploymentStatus,
  ...more,
})
const yellow = { phase: 'Ready', health: 'yellow', availableNodes: 4 }
const besideOneNode = (config) => spec({ nodeSets: [{ count: 3, config }, { count: 1 }] })
const pool = { observedGeneration: 1, replicas: 3 }
const podSet = (counts, options) =>
  owning([
    child(
      'StrimziPodSet.core.strimzi.io',
      { observedGeneration: 1, pods: 3, readyPods: 3, currentPods: 3, ...counts },
      options,
    ),
  ])
const mirror = (state) => ({
  ...conditions('Ready=True'),
  connectors: [{ connector: { state: 'RUNNING' }, tasks: [{ state }] }],
})
const agent = conditions('Available=False/StatefulSetNotFound', 'Reconciled=True')
const registered = { metadata: { annotations: { 'runner-scale-set-id': '7' } } }
const tag = (fields) => spec({ tags: [{ name: 'v1', generation: 2, from: { kind: 'DockerImage' }, ...fields }] })
const imported = (generation) => ({ tags: [{ tag: 'v1', items: [{ generation }] }] })

const CASES = {
  'K8ssandraCluster.k8ssandra.io': [
    ['healthy', 'ready', k8ssandra(datacenter, { observedGeneration: 1 }), spec(datacenters('dc1'))],
    ['healthy, before it named a generation', 'ready', k8ssandra(datacenter), spec(datacenters('dc1'))],
    [
      'under a newer operator',
      'ready',
      k8ssandra(datacenter, conditions('CassandraInitialized=True', 'RequiresUpdate=True')),
    ],
    ['only the default of its CRD', 'pending', { error: 'None' }],
    ['edited', 'pending', k8ssandra(datacenter, { observedGeneration: 1 }), edited],
    ['an error', 'pending', k8ssandra(datacenter, { error: 'invalid Cassandra config' })],
    ['a datacenter to come', 'pending', k8ssandra(datacenter), spec(datacenters('dc1', 'dc2'))],
    [
      'a datacenter that updates',
      'pending',
      k8ssandra({ cassandra: { ...datacenter.cassandra, cassandraOperatorProgress: 'Updating' } }),
    ],
    ['a datacenter that leaves', 'pending', k8ssandra({ ...datacenter, decommissionProgress: 'Decommissioning' })],
    ['a Reaper to come', 'pending', k8ssandra(datacenter), spec({ reaper: {} })],
    ['a Reaper elsewhere', 'ready', k8ssandra(datacenter), spec({ reaper: { reaperRef: { name: 'shared' } } })],
    ['a Reaper that starts', 'pending', k8ssandra({ ...datacenter, reaper: conditions('Ready=False') })],
    [
      'a Reaper that runs',
      'ready',
      k8ssandra({ ...datacenter, reaper: conditions('Ready=True') }),
      spec({ reaper: {} }),
    ],
  ],
  'FlinkDeployment.flink.apache.org': [
    ['finished, with its JobManager gone', 'ready', flink('FINISHED', 'MISSING'), spec({ job: {} })],
    ['stable, but restarting', 'pending', flink('RESTARTING', 'READY'), spec({ job: {} })],
    ['an edit that was refused', 'pending', flink('RUNNING', 'READY', { error: 'invalid spec' }), spec({ job: {} })],
    ['a session cluster', 'ready', flink(undefined, 'READY')],
    ['a session cluster that starts again', 'pending', flink(undefined, 'DEPLOYING')],
  ],
  'Elasticsearch.elasticsearch.k8s.elastic.co': [
    ['yellow, with one data node', 'ready', yellow, besideOneNode({ 'node.roles': ['master'] })],
    ['the same, with nested keys', 'ready', yellow, besideOneNode({ node: { roles: ['master'] } })],
    ['yellow, with four data nodes', 'pending', yellow, besideOneNode({ 'node.roles': ['master', 'data_hot'] })],
  ],
  'Logstash.logstash.k8s.elastic.co': [
    ['only counts', 'ready', { expectedNodes: 2, availableNodes: 2 }],
    ['only counts, with none available', 'pending', { expectedNodes: 2 }],
    ['only its association', 'pending', { associationStatus: 'Established' }],
  ],
  'PackageRegistry.packageregistry.k8s.elastic.co': [
    ['green, with a new pod stuck', 'pending', { health: 'green', count: 2, availableNodes: 1 }],
  ],
  'OpensearchRole.opensearch.org': [
    ['created without a cluster', 'pending', { state: 'CREATED', reason: 'waiting for opensearch cluster to exist' }],
  ],
  'KafkaMirrorMaker2.kafka.strimzi.io': [
    ['running', 'ready', mirror('RUNNING')],
    ['a failed task', 'pending', mirror('FAILED')],
  ],
  'KafkaNodePool.kafka.strimzi.io': [
    ['rolled out', 'ready', pool, podSet()],
    ['without its pods', 'pending', pool, owning([])],
    ['rolling', 'pending', pool, podSet({ currentPods: 1 })],
    ['a pod that is not ready', 'pending', pool, podSet({ readyPods: 2 })],
    ['before it grows', 'pending', { ...pool, replicas: 5 }, podSet()],
    ['counts from before the edit', 'pending', pool, podSet({}, edited)],
    ['empty', 'ready', { ...pool, replicas: 0 }, owning([])],
    ['with pods that may not be read', 'ready', pool, { ...owning([]), forbidden: ['StrimziPodSet'] }],
  ],
  'OpenTelemetryCollector.opentelemetry.io': [
    ['a DaemonSet that is not counted', 'ready', { version: '0.100.0', scale: {} }, spec({ mode: 'daemonset' })],
    ['a DaemonSet that is not made', 'pending', undefined, spec({ mode: 'daemonset' })],
  ],
  'TargetAllocator.opentelemetry.io': [
    ['its own image', 'ready', undefined, owning([child('Deployment.apps')], { image: 'own' })],
    ['its own image, without a Deployment', 'pending', undefined, owning([], { image: 'own' })],
    ['its own image, scaled to zero', 'ready', undefined, owning([], { image: 'own', replicas: 0 })],
  ],
  'Prometheus.monitoring.coreos.com': [
    ['zero shards, and no pod', 'pending', conditions('Available=True'), spec({ shards: 0 })],
  ],
  'PrometheusAgent.monitoring.coreos.com': [
    ['as a DaemonSet', 'ready', agent, owning([child('DaemonSet.apps')], { mode: 'DaemonSet' })],
    ['without its DaemonSet', 'pending', agent, owning([], { mode: 'DaemonSet' })],
    ['without its StatefulSet', 'pending', agent],
  ],
  'ExternalSecret.external-secrets.io': [
    [
      'no data',
      'pending',
      {
        conditions: [
          { ...condition('Ready=True/SecretSynced'), message: 'secret retained due to DeletionPolicy=Retain' },
        ],
      },
    ],
  ],
  'PushSecret.external-secrets.io': [
    ['just edited, with no version', 'pending', conditions('Ready=True'), justEdited],
    ['just edited and pushed', 'ready', { ...conditions('Ready=True'), syncedResourceVersion: '2-abc' }, justEdited],
  ],
  'VaultStaticSecret.secrets.hashicorp.com': [
    ['after an outage', 'ready', conditions('SecretSynced=False/Synced', 'Healthy=True', 'Ready=True')],
    ['in an outage', 'pending', conditions('SecretSynced=False/Synced', 'Healthy=False')],
    [
      'a failed restart',
      'pending',
      conditions('RolloutRestart=False/RolloutRestartTriggeredFailed@1', 'Healthy=True@1'),
    ],
    [
      'a failed restart, since corrected',
      'ready',
      conditions('RolloutRestart=False/RolloutRestartTriggeredFailed@1', 'Healthy=True@2'),
      edited,
    ],
  ],
  'AutoscalingRunnerSet.actions.github.com': [
    ['not registered', 'pending', undefined],
    ['registered, with no runners', 'ready', undefined, registered],
    ['running', 'ready', { phase: 'Running' }, registered],
    ['outdated', 'pending', { phase: 'Outdated' }, registered],
  ],
  'IPPool.projectcalico.org': [
    ['no status', 'ready', undefined],
    ['an overlap', 'pending', conditions('Allocatable=False/CIDROverlap')],
    ['disabled', 'ready', conditions('Allocatable=False/PoolDisabled'), spec({ disabled: true })],
  ],
  'VSphereClusterIdentity.infrastructure.cluster.x-k8s.io': [
    ['no status', 'pending', undefined],
    ['ready', 'ready', { ready: true, ...conditions('Available=True', 'Paused=False/NotPaused') }],
    ['its Secret has gone', 'pending', { ready: true, ...conditions('Available=False') }],
  ],
  'AzureClusterIdentity.infrastructure.cluster.x-k8s.io': [['no status', 'ready', undefined]],
  'AdminNetworkPolicy.policy.networking.k8s.io': [
    ['on a node with a busy name', 'ready', conditions('Ready-In-Zone-staging-1=True/SetupSucceeded')],
    ['failed in a zone', 'pending', conditions('Ready-In-Zone-a=True', 'Ready-In-Zone-red=False/SetupFailed')],
  ],
  'ImageStream.image.openshift.io': [
    ['imported', 'ready', imported(2), tag()],
    ['not imported', 'pending', {}, tag()],
    ['imported before the edit', 'pending', imported(1), tag()],
    ['only a reference', 'ready', {}, tag({ reference: true })],
    ['a tag that a build fills', 'ready', {}, tag({ from: undefined })],
  ],
  'VMRule.operator.victoriametrics.com': [
    ['edited while nothing selects it', 'ready', { observedGeneration: 1, updateStatus: 'ignored' }, edited],
  ],
  'CiliumL2AnnouncementPolicy.cilium.io': [
    ['a bad selector', 'pending', conditions('io.cilium/bad-node-selector=True/error')],
    ['a corrected selector', 'ready', conditions('io.cilium/bad-node-selector=False/error')],
  ],
  'FieldExport.services.k8s.aws': [
    ['advice', 'ready', conditions('ACK.Advisory=True/CrossNamespaceOptInRequired')],
    ['a missing field', 'pending', conditions('ACK.Recoverable=True')],
  ],
}

describe.each(Object.entries(CASES))('%s', (key, cases) => {
  test.each(cases)('%s: %s', (...[, state, status, { children, forbidden, ...options } = {}]) => {
    const context = fakeContext([], { view: fakeView(children, { forbidden }) })
    expect(judgeReadiness(objectOf(key, status, options), context)).toMatchObject({ state })
  })
})

test('an unmanaged KafkaTopic says so', () => {
  const topic = objectOf('KafkaTopic.kafka.strimzi.io', conditions('Unmanaged=True'))
  expect(judgeReadiness(topic, fakeContext())).toEqual({ state: 'pending', reason: 'Unmanaged is True' })
})

test.each([
  ['Schedule.velero.io', { paused: true }, { phase: 'Enabled' }],
  ['ScheduledSparkApplication.sparkoperator.k8s.io', { suspend: true }, { scheduleState: 'Scheduled' }],
])('a resting %s blocks only when it is named', (key, fields, leftOver) => {
  expect(judgeReadiness(objectOf(key, leftOver, spec(fields)), fakeContext()).state).toBe('pending')
  expect(judgeReadiness(objectOf(key, undefined, spec(fields)), fakeContext([], { member: true })).state).toBe('ready')
})

const leaving = objectOf('ExternalSecret.external-secrets.io', undefined, {
  metadata: { ownerReferences: [{ uid: 'u1' }], deletionTimestamp: '2026-01-01T00:00:00Z' },
})

test.each([
  ['its ExternalSecrets', {}, ['shop']],
  ['none where they may not be read', { view: fakeView([], { forbidden: ['ExternalSecret'] }) }, []],
  ['none that is being deleted', { view: fakeView([leaving]) }, []],
  ['none with --shallow', { shallow: true }, []],
  ["none under the user's rule", { hasUserRule: true }, []],
])('the members of a ClusterExternalSecret: %s', (_, overrides, namespaces) => {
  const metadata = { uid: 'u1', namespace: undefined }
  const owner = objectOf('ClusterExternalSecret.external-secrets.io', conditions('Ready=True'), { metadata })
  const context = fakeContext([child('ExternalSecret.external-secrets.io')], overrides)
  expect(membersOf(owner, context).map(({ namespace }) => namespace)).toEqual(namespaces)
})
