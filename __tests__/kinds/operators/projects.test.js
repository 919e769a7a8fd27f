import { describe, expect, test } from '@jest/globals'
import { judgeReadiness } from '../../../src/kinds/index.js'
import { condition, conditions, objectOf } from '../custom-objects.js'
import { fakeContext } from '../fake-view.js'

const edited = { generation: 2 }
const spec = (fields, more) => ({ spec: fields, ...more })
const parent = (parentRef, ...texts) => ({ parentRef, ...conditions(...texts) })
const bound = (parentRef) => parent(parentRef, 'Accepted=True', 'ResolvedRefs=True')
const twoParents = spec({ parentRefs: [{ name: 'a' }, { name: 'b', namespace: 'edge' }] })
const oneParent = spec({ parentRefs: [{ name: 'a' }] })
const programmed = conditions('Accepted=True', 'Programmed=True')
const managed = spec({ forProvider: {} })
const keda = (settings) => ({
  metadata: {
    annotations: Object.fromEntries(
      Object.entries(settings).map(([key, value]) => [`autoscaling.keda.sh/${key}`, value]),
    ),
  },
})
const nodes = (count) => spec({ nodeSets: [{ count }] })
const synced = { lastSyncTime: '2026-01-01T00:00:00Z', ...conditions('Synchronizing=False/WaitingForSchedule') }
const syncing = conditions('Synchronizing=True/SyncInProgress')
const manual = spec({ trigger: { manual: 'b' } })
const promotion = (active) => ({ active: { dry: { sha: active } }, proposed: { dry: { sha: 'new' } } })

const CASES = {
  'Gateway.gateway.networking.k8s.io': [
    ['programmed', 'ready', programmed],
    ['only accepted', 'pending', conditions('Accepted=True')],
    ['an old generation', 'pending', conditions('Accepted=True@2', 'Programmed=True@1'), edited],
    ['a listener without its certificate', 'pending', { ...programmed, listeners: [conditions('ResolvedRefs=False')] }],
  ],
  'HTTPRoute.gateway.networking.k8s.io': [
    [
      'both parents, with defaults written out',
      'ready',
      { parents: [bound({ name: 'a', kind: 'Gateway', namespace: 'shop' }), bound({ name: 'b', namespace: 'edge' })] },
      twoParents,
    ],
    [
      'an answer from another namespace',
      'pending',
      { parents: [bound({ name: 'a' }), bound({ name: 'b' })] },
      twoParents,
    ],
    ['an answer for another listener', 'pending', { parents: [bound({ name: 'a', sectionName: 'http' })] }, oneParent],
    [
      'a missing backend',
      'pending',
      { parents: [parent({ name: 'a' }, 'Accepted=True', 'ResolvedRefs=False')] },
      oneParent,
    ],
    [
      'a refusal by a former parent',
      'ready',
      { parents: [parent({ name: 'old' }, 'Accepted=False'), bound({ name: 'a' })] },
      oneParent,
    ],
    [
      "a policy controller's entry",
      'ready',
      { parents: [parent({ name: 'a' }, 'PolicyAffected=True'), bound({ name: 'a' })] },
      oneParent,
    ],
    ['only accepted, by a Gateway', 'pending', { parents: [parent({ name: 'a' }, 'Accepted=True')] }, oneParent],
    [
      "only accepted, by Linkerd's Server",
      'ready',
      { parents: [parent({ group: 'policy.linkerd.io', kind: 'Server', name: 'a' }, 'Accepted=True')] },
    ],
    ['no parents', 'pending', { parents: [] }],
  ],
  'Rollout.argoproj.io': [
    ['healthy, with a string generation', 'ready', { observedGeneration: '1', phase: 'Healthy' }],
    ['healthy for an old generation', 'pending', { observedGeneration: '1', phase: 'Healthy' }, edited],
    [
      'healthy for an old workload',
      'pending',
      { phase: 'Healthy', workloadObservedGeneration: '1' },
      spec({ workloadRef: {} }, { metadata: { annotations: { 'rollout.argoproj.io/workload-generation': '2' } } }),
    ],
    ['paused', 'pending', { phase: 'Paused' }],
    ['aborted', 'failed', { phase: 'Degraded', abort: true }],
    ['past its deadline', 'failed', { phase: 'Degraded', ...conditions('Progressing=False/ProgressDeadlineExceeded') }],
    ['waiting for its Service', 'pending', { phase: 'Degraded', ...conditions('InvalidSpec=True') }],
  ],
  'Workflow.argoproj.io': [
    ['running', 'pending', { phase: 'Running' }],
    ['failed', 'failed', { phase: 'Failed' }, { generation: 9 }],
  ],
  'PipelineRun.tekton.dev': [
    ['succeeded', 'ready', conditions('Succeeded=True')],
    ['failed', 'failed', conditions('Succeeded=False')],
  ],
  'GitRepository.source.toolkit.fluxcd.io': [
    ['a fetch that is retried', 'pending', conditions('Ready=False', 'Reconciling=True')],
    ['stalled', 'failed', conditions('Ready=False', 'Stalled=True')],
    ['suspended', 'pending', conditions('Ready=True'), spec({ suspend: true })],
  ],
  'HelmRepository.source.toolkit.fluxcd.io': [['of type oci', 'ready', {}, spec({ type: 'oci' })]],
  'PromotionStrategy.promoter.argoproj.io': [
    ['promoted', 'ready', { ...conditions('Ready=True'), environments: [promotion('new')] }],
    [
      'one environment behind',
      'pending',
      { ...conditions('Ready=True'), environments: [promotion('new'), promotion('old')] },
    ],
  ],
  'Stack.pulumi.com': [
    ['an invalid spec', 'failed', conditions('Ready=False', 'Stalled=True/SpecInvalid')],
    ['a source that may come', 'pending', conditions('Ready=False', 'Stalled=True/SourceUnavailable')],
  ],
  'ExternalSecret.external-secrets.io': [
    ['synced', 'ready', { ...conditions('Ready=True'), syncedResourceVersion: '2-abc' }, edited],
    ['synced before the edit', 'pending', { ...conditions('Ready=True'), syncedResourceVersion: '1-abc' }, edited],
    [
      'never refreshed',
      'ready',
      { ...conditions('Ready=True'), syncedResourceVersion: '1-abc' },
      spec({ refreshInterval: '0s' }, edited),
    ],
    ['Ready without its other target', 'pending', conditions('Ready=True/ResourceMissing')],
    ['Ready without a Secret', 'pending', conditions('Ready=True/SecretMissing')],
  ],
  'Bucket.s3.aws.upbound.io': [
    ['ready and synced', 'ready', conditions('Ready=True', 'Synced=True'), managed],
    ['synced before the edit', 'pending', conditions('Ready=True', 'Synced=True@1'), { ...managed, ...edited }],
    ['an operation under way', 'pending', conditions('Ready=True', 'Synced=True', 'AsyncOperation=False'), managed],
  ],
  'ProviderConfig.aws.upbound.io': [['no status', 'ready', undefined]],
  'Composition.apiextensions.crossplane.io': [['no status', 'ready', undefined]],
  'Bucket.s3.services.k8s.aws': [
    ['synced', 'ready', conditions('ACK.ResourceSynced=True')],
    ['terminal', 'failed', conditions('ACK.Terminal=True')],
  ],
  'SQLInstance.sql.cnrm.cloud.google.com': [
    ['an update that is retried', 'pending', conditions('Ready=False/UpdateFailed')],
  ],
  'Cluster.cluster.x-k8s.io': [
    [
      'provisioned and available',
      'ready',
      { phase: 'Provisioned', ...conditions('Available=True', 'RollingOut=False/NotRollingOut') },
    ],
    ['only provisioned', 'pending', { phase: 'Provisioned', ...conditions('InfrastructureReady=True') }],
  ],
  'Revision.serving.knative.dev': [['scaled to zero', 'ready', conditions('Ready=True', 'Active=False/NoTraffic')]],
  'ScaledObject.keda.sh': [
    ['idle', 'ready', conditions('Ready=True', 'Active=False', 'Fallback=Unknown')],
    ['paused', 'pending', conditions('Ready=True', 'Paused=True'), keda({ paused: 'true', 'paused-scale-in': 'true' })],
    [
      'only kept from scaling in',
      'ready',
      conditions('Ready=True', 'Paused=True'),
      keda({ 'paused-scale-in': 'true' }),
    ],
    ['on its fallback', 'pending', conditions('Ready=True', 'Fallback=True')],
  ],
  'Prometheus.monitoring.coreos.com': [
    ['two shards', 'ready', { ...conditions('Available=True'), replicas: 2, updatedReplicas: 2 }, spec({ shards: 2 })],
    [
      'half updated',
      'pending',
      { ...conditions('Available=True'), replicas: 2, updatedReplicas: 1 },
      spec({ replicas: 2 }),
    ],
  ],
  'OpenTelemetryCollector.opentelemetry.io': [
    ['ready', 'ready', { scale: { statusReplicas: '1/1' } }],
    ['old counts beside a false Ready', 'pending', { ...conditions('Ready=False'), scale: { statusReplicas: '1/1' } }],
    ['not yet scaled', 'pending', { scale: { statusReplicas: '1/1' } }, spec({ replicas: 2 })],
  ],
  'Cluster.postgresql.cnpg.io': [
    [
      'healthy, with a failed backup',
      'ready',
      { phase: 'Cluster in healthy state', readyInstances: 1, ...conditions('LastBackupSucceeded=False') },
    ],
    [
      'healthy, before it grows',
      'pending',
      { phase: 'Cluster in healthy state', readyInstances: 1 },
      spec({ instances: 3 }),
    ],
  ],
  'Elasticsearch.elasticsearch.k8s.elastic.co': [
    ['one yellow node', 'ready', { phase: 'Ready', health: 'yellow', availableNodes: 1 }, nodes(1)],
    ['three yellow nodes', 'pending', { phase: 'Ready', health: 'yellow', availableNodes: 3 }, nodes(3)],
    ['a node short', 'pending', { phase: 'Ready', health: 'green', availableNodes: 2 }, nodes(3)],
  ],
  'Kafka.kafka.strimzi.io': [['a warning', 'ready', conditions('Warning=True', 'Ready=True')]],
  'Upstream.gloo.solo.io': [
    ['accepted, as a number', 'ready', { state: 1 }],
    ['rejected by one installation', 'pending', { statuses: { a: { state: 'Accepted' }, b: { state: 2 } } }],
  ],
  'RequiredLabels.constraints.gatekeeper.sh': [
    ['enforced', 'ready', { byPod: [{ enforced: true, observedGeneration: 1 }] }],
    ['one pod behind', 'pending', { byPod: [{ observedGeneration: 2 }, { observedGeneration: 1 }] }, edited],
    ['an error', 'pending', { byPod: [{ errors: [{ message: 'no such label' }] }] }],
  ],
  'MachineHealthCheck.cluster.x-k8s.io': [['an empty status', 'pending', {}]],
  'VirtualService.networking.istio.io': [['no status', 'ready', undefined]],
  'CiliumNetworkPolicy.cilium.io': [['a complaint', 'pending', conditions('Valid=False')]],
  'CiliumLoadBalancerIPPool.cilium.io': [
    ['no conflict', 'ready', conditions('cilium.io/PoolConflict=False', 'cilium.io/IPsAvailable=Unknown')],
    ['a conflict', 'pending', conditions('cilium.io/PoolConflict=True')],
  ],
  'VMRule.operator.victoriametrics.com': [
    ['selected by nothing', 'ready', undefined],
    ['refused', 'pending', { updateStatus: 'failed' }],
    ['taken in before the edit', 'pending', { observedGeneration: 1, updateStatus: 'operational' }, edited],
  ],
  'AWSMachineTemplate.infrastructure.cluster.x-k8s.io': [['no status', 'ready', undefined]],
  'AWSMachine.infrastructure.cluster.x-k8s.io': [['no status', 'pending', undefined]],
  'KafkaConnector.kafka.strimzi.io': [
    ['running', 'ready', { ...conditions('Ready=True'), connectorStatus: { tasks: [{ state: 'RUNNING' }] } }],
    ['a failed task', 'pending', { ...conditions('Ready=True'), connectorStatus: { tasks: [{ state: 'FAILED' }] } }],
  ],
  'VaultStaticSecret.secrets.hashicorp.com': [
    ['synced', 'ready', { lastGeneration: 2 }, edited],
    ['synced before the edit', 'pending', { lastGeneration: 1 }, edited],
    ['not healthy', 'pending', { lastGeneration: 1, ...conditions('Healthy=False') }],
  ],
  'VaultDynamicSecret.secrets.hashicorp.com': [
    ['a new lease', 'ready', conditions('LeaseRenewal=False/SecretLeaseRenewalError', 'Ready=True')],
    ['no new lease', 'pending', conditions('LeaseRenewal=False/SecretLeaseRenewalError', 'Ready=False')],
  ],
  'PushSecret.external-secrets.io': [
    ['pushed', 'ready', { ...conditions('Ready=True'), syncedResourceVersion: '2-abc' }, edited],
    ['pushed before the edit', 'pending', { ...conditions('Ready=True'), syncedResourceVersion: '1-abc' }, edited],
  ],
  'ServiceMonitor.monitoring.coreos.com': [
    ['accepted', 'ready', { bindings: [conditions('Accepted=True')] }],
    [
      'rejected by one Prometheus',
      'pending',
      { bindings: [conditions('Accepted=True'), conditions('Accepted=False')] },
    ],
  ],
  'Config.config.gatekeeper.sh': [['an error in a pod', 'pending', { byPod: [{ errors: [{ message: 'no kind' }] }] }]],
  'Pooler.postgresql.cnpg.io': [
    ['active', 'ready', { instances: 1, phase: 'active' }],
    ['failed, with the old count', 'pending', { instances: 1, phase: 'failed' }],
    ['paused', 'pending', { instances: 1, phase: 'paused' }],
  ],
  'Kibana.kibana.k8s.elastic.co': [
    ['green', 'ready', { health: 'green', count: 1, availableNodes: 1 }],
    ['green, with a new pod stuck', 'pending', { health: 'green', count: 2, availableNodes: 1 }],
  ],
  'ClickHouseInstallation.clickhouse.altinity.com': [
    ['completed after an error', 'ready', { status: 'Completed', errors: ['timeout'] }],
    ['aborted', 'pending', { status: 'Aborted' }],
  ],
  'FlinkDeployment.flink.apache.org': [
    ['stable', 'ready', { lifecycleState: 'STABLE', jobStatus: { state: 'RUNNING' } }],
    ['only submitted', 'pending', { lifecycleState: 'DEPLOYED', jobStatus: { state: 'CREATED' } }],
  ],
  'OpensearchRole.opensearch.org': [
    ['created', 'ready', { state: 'CREATED' }],
    ['there already', 'pending', { state: 'IGNORED' }],
  ],
  'ScheduledSparkApplication.sparkoperator.k8s.io': [
    ['scheduled', 'ready', { scheduleState: 'Scheduled' }],
    ['invalid', 'pending', { scheduleState: 'FailedValidation' }],
  ],
  'PrometheusServiceLevel.sloth.slok.dev': [
    ['generated', 'ready', { promOpRulesGenerated: true }],
    ['not generated', 'pending', { promOpRulesGenerated: false }],
    ['generated before the edit', 'pending', { promOpRulesGenerated: true, observedGeneration: 1 }, edited],
  ],
  'ClusterOutput.logging.banzaicloud.io': [
    ['not in use', 'ready', { active: false }],
    ['a problem', 'pending', { active: true, problems: ['no output target configured'] }],
  ],
  'Integration.camel.apache.org': [
    ['not run as a CronJob', 'ready', conditions('Ready=True', 'CronJobAvailable=False')],
    ['not ready', 'pending', conditions('Ready=False', 'DeploymentAvailable=True')],
  ],
  'CassandraDatacenter.cassandra.datastax.com': [
    ['settled', 'ready', { cassandraOperatorProgress: 'Ready', ...conditions('Ready=True') }],
    ['leaving', 'pending', { cassandraOperatorProgress: 'Updating', ...conditions('Ready=True', 'Decommission=True') }],
  ],
  'EMQX.apps.emqx.io': [
    ['past its steps', 'ready', conditions('Ready=True', 'CoreNodesProgressing=True/CoreNodesProgressing')],
    ['only available', 'pending', conditions('Available=True', 'CoreNodesReady=True')],
  ],
  'Jenkins.jenkins.io': [['half configured', 'pending', { baseConfigurationCompletedTime: '2026-01-01T00:00:00Z' }]],
  'Queue.scheduling.volcano.sh': [
    ['open', 'ready', { state: 'Open' }],
    ['closed', 'pending', { state: 'Closed' }],
  ],
  'ReplicationSource.volsync.backube': [
    ['between syncs', 'ready', synced],
    ['in a later sync', 'ready', { ...synced, ...syncing }],
    ['in its first sync', 'pending', syncing],
    ['an error', 'pending', { ...synced, ...conditions('Synchronizing=False/Error') }],
    ['a failed mover', 'pending', { ...synced, ...syncing, latestMoverStatus: { result: 'Failed' } }],
    ['triggered', 'pending', { ...synced, lastManualSync: 'a' }, manual],
    ['triggered and done', 'ready', { ...synced, lastManualSync: 'b' }, manual],
  ],
  'ReplicationDestination.volsync.backube': [['listening', 'ready', { ...syncing, rsyncTLS: { address: '10.0.0.1' } }]],
  'Workspace.app.terraform.io': [
    ['reconciled', 'ready', { observedGeneration: 1, workspaceID: 'ws-1', runStatus: { status: 'errored' } }],
    ['only created', 'pending', { workspaceID: 'ws-1' }],
  ],
  'Module.app.terraform.io': [
    ['applied', 'ready', { observedGeneration: 1, run: { status: 'applied' } }],
    ['awaiting approval', 'pending', { observedGeneration: 1, run: { status: 'planned' } }],
    ['errored', 'failed', { observedGeneration: 1, run: { status: 'errored' } }],
    ['errored before the edit', 'pending', { observedGeneration: 1, run: { status: 'errored' } }, edited],
  ],
  'AuthorizationPolicy.security.istio.io': [
    ['edited since its last finding', 'ready', { observedGeneration: '1' }, edited],
    ['accepted before the edit', 'pending', conditions('ZtunnelAccepted=True@1'), edited],
    ['not accepted', 'pending', conditions('WaypointAccepted=False/AncestorNotBound')],
  ],
  'CiliumBGPClusterConfig.cilium.io': [
    ['sound', 'ready', conditions('cilium.io/MissingPeerConfigs=False', 'cilium.io/ConflictingClusterConfig=False')],
    ['without its peer', 'pending', conditions('cilium.io/MissingPeerConfigs=True')],
    ['in conflict', 'pending', conditions('cilium.io/ConflictingClusterConfig=True')],
  ],
  'Application.elsewhere.example.com': [['a known name in another group', 'pending', undefined]],
}

describe.each(Object.entries(CASES))('%s', (key, cases) => {
  test.each(cases)('%s: %s', (_, state, status, options = {}) => {
    expect(judgeReadiness(objectOf(key, status, options), fakeContext())).toMatchObject({ state })
  })
})

test('a suspended schedule blocks only when it is named', () => {
  const schedule = objectOf('CronWorkflow.argoproj.io', undefined, spec({ suspend: true }))
  expect(judgeReadiness(schedule, fakeContext()).state).toBe('pending')
  expect(judgeReadiness(schedule, fakeContext([], { member: true })).state).toBe('ready')
})

describe("Flagger's Canary", () => {
  test.each([
    ['Succeeded', 'before', 'ready'],
    ['Succeeded', 'after', 'pending'],
    ['Failed', 'before', 'failed'],
    ['Failed', 'after', 'pending'],
  ])('%s, with the target changed %s that, is %s', (phase, when, state) => {
    const targetRef = { kind: 'Deployment', name: 'web' }
    const canary = objectOf(
      'Canary.flagger.app',
      { phase, lastTransitionTime: '2026-01-02T00:00:00Z' },
      spec({ targetRef }),
    )
    const lastUpdateTime = when === 'before' ? '2026-01-01T00:00:00Z' : '2026-01-03T00:00:00Z'
    const target = objectOf('Deployment.apps', { conditions: [{ ...condition('Progressing=True'), lastUpdateTime }] })
    expect(judgeReadiness(canary, fakeContext([target])).state).toBe(state)
  })
})
