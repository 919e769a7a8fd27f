import { at, fieldsAt, listAt, numberAt, textAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import { NO_READY_CONDITION } from '../definition.js'
import { judgeByConventions } from '../generic/conventions.js'
import { operator } from '../generic/evidence.js'
import { OWNS_WORKLOADS } from '../generic/owned.js'
import {
  allOf,
  byConditions,
  byPhase,
  existsWithoutComplaint,
  judgeCount,
  judgePhase,
  judgeSchedule,
  lacking,
  observedWithoutComplaint,
} from '../generic/rules.js'
import { conditionOf, describeCondition } from '../status.js'

const judgeFlinkLifecycle = allOf(judgeByConventions, byPhase({ field: 'lifecycleState', ready: ['STABLE'] }))
const judgeStrimziObject = byConditions({ all: ['Ready'], none: ['NotReady', 'ReconciliationPaused'] })

/** Older versions stay `Ready` while a task has failed. */
function judgeConnectorTasks(object: KubeObject): Verdict {
  const report = at(object, 'status', 'connectorStatus')
  const hasFailed = [at(report, 'connector'), ...listAt(report, 'tasks')].some((one) => at(one, 'state') === 'FAILED')
  return hasFailed ? pending('the connector or one of its tasks is FAILED') : ready('no task has failed')
}

function judgeElasticsearchNodes(object: KubeObject): Verdict {
  const counts = listAt(object, 'spec', 'nodeSets').map((set) => numberAt(set, 'count') ?? 0)
  const wanted = counts.reduce((sum, count) => sum + count, 0)
  // A single node has nowhere to put replica shards, so it stays yellow.
  const health = judgePhase(object, { field: 'health', ready: wanted === 1 ? ['green', 'yellow'] : ['green'] })
  return health.state === 'ready' && wanted > 0 ? judgeCount(object, 'availableNodes', wanted) : health
}

/** `green` only copies its Deployment's `Available`, which stays true while a new pod is stuck. */
function judgeElasticPods(object: KubeObject): Verdict {
  const pods = numberAt(object, 'status', 'count')
  return pods === undefined ? ready('it counts no pods') : judgeCount(object, 'availableNodes', pods)
}

/** `Synchronizing` is false both between syncs and on an error. A mover that has failed is tried again. */
function judgeReplication(object: KubeObject): Verdict {
  const condition = conditionOf(object, 'Synchronizing')
  if (!condition) return lacking(object, 'Synchronizing condition')
  if (condition.reason === 'Error') return pending(describeCondition(condition))
  const status = fieldsAt(object, 'status')
  if (textAt(status, 'latestMoverStatus', 'result') === 'Failed') return pending('its latest mover has failed')
  const trigger = textAt(object, 'spec', 'trigger', 'manual')
  if (trigger && trigger !== status.lastManualSync) return pending('the sync of spec.trigger.manual has not finished')
  if (status.lastSyncTime) return ready('it has synced')
  const isListening = ['rsync', 'rsyncTLS', 'syncthing'].some((mover) => textAt(status, mover, 'address'))
  return isListening ? ready('it has an address for its peer') : pending('its first sync has not finished')
}

export const dataKinds = [
  ...operator('Altinity ClickHouse', ['clickhouse.altinity.com'], {
    ClickHouseInstallation: {
      source: 'Altinity/clickhouse-operator/pkg/apis/clickhouse.altinity.com/v1/type_status.go',
      meaning:
        'The status is `Completed`, and its StatefulSets are ready. Its `errors` are a history, and do not block.',
      ...NO_READY_CONDITION,
      ...OWNS_WORKLOADS,
      judge: byPhase({ field: 'status', ready: ['Completed'] }),
    },
  }),
  ...operator('Cass Operator', ['cassandra.datastax.com'], {
    CassandraDatacenter: {
      source: 'k8ssandra/cass-operator/pkg/reconciliation/constructor.go',
      meaning: '`cassandraOperatorProgress` is `Ready`, the conventions agree, and its StatefulSets are ready.',
      ...OWNS_WORKLOADS,
      judge: allOf(judgeByConventions, byPhase({ field: 'cassandraOperatorProgress', ready: ['Ready'] })),
    },
  }),
  ...operator('CloudNativePG', ['postgresql.cnpg.io'], {
    Cluster: {
      source: 'cloudnative-pg/cloudnative-pg/api/v1/cluster_types.go',
      meaning: 'The phase is `Cluster in healthy state` and every instance is ready. A failed backup does not block.',
      judge: allOf(
        byPhase({ ready: ['Cluster in healthy state'] }),
        byConditions({ all: [], ifPresent: ['Ready'], none: ['cnpg.io/hibernation'] }),
        (object) => judgeCount(object, 'readyInstances', numberAt(object, 'spec', 'instances') ?? 1),
      ),
    },
    Backup: {
      source: 'cloudnative-pg/cloudnative-pg/api/v1/backup_types.go',
      meaning: 'The phase is `completed`. `failed` fails.',
      judge: byPhase({ ready: ['completed'], failed: ['failed'], runsOnce: true }),
    },
    Pooler: {
      source: 'cloudnative-pg/cloudnative-pg/internal/controller/pooler_status.go',
      meaning:
        'It has the instances that the spec asks for, it is neither paused nor inactive, and its Deployment is ready.',
      ...OWNS_WORKLOADS,
      judge: allOf(
        (object) => judgeCount(object, 'instances', numberAt(object, 'spec', 'instances') ?? 1),
        existsWithoutComplaint,
      ),
    },
    ScheduledBackup: {
      source: 'cloudnative-pg/cloudnative-pg/internal/controller/scheduledbackup_controller.go',
      meaning: 'It exists. If you name it, it must not be suspended.',
      skipsEditHold: true,
      judge: judgeSchedule,
    },
  }),
  ...operator('Elastic', ['elasticsearch.k8s.elastic.co'], {
    Elasticsearch: {
      source: 'elastic/cloud-on-k8s/pkg/apis/elasticsearch/v1/status.go',
      meaning:
        'The phase is `Ready`, every node is available, and the health is `green`. A single node may be `yellow`.',
      judge: allOf(byPhase({ ready: ['Ready'] }), judgeElasticsearchNodes),
    },
  }),
  ...operator('Elastic', ['*.k8s.elastic.co'], {
    'Agent ApmServer Beat ElasticMapsServer EnterpriseSearch Kibana Logstash': {
      source: 'elastic/cloud-on-k8s/pkg/controller/common/status.go',
      meaning: 'The health is `green`, every pod is available, the conventions agree, and its workloads are ready.',
      ...OWNS_WORKLOADS,
      judge: allOf(byPhase({ field: 'health', ready: ['green'] }), judgeByConventions, judgeElasticPods),
    },
  }),
  ...operator('EMQX', ['apps.emqx.io'], {
    EMQX: {
      source: 'emqx/emqx-operator/controllers/apps/v2beta1/status_machine.go',
      meaning: '`Ready` is true, and its StatefulSets are ready. The conditions of earlier steps do not block.',
      ...OWNS_WORKLOADS,
      judge: byConditions({ all: ['Ready'] }),
    },
  }),
  ...operator('Flink', ['flink.apache.org'], {
    'FlinkDeployment FlinkSessionJob': {
      source:
        'apache/flink-kubernetes-operator/flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/lifecycle',
      meaning:
        'The conventions agree, and `lifecycleState`, where there is one, is `STABLE`. `DEPLOYED` only means submitted.',
      judge: (object) =>
        at(object, 'status', 'lifecycleState') ? judgeFlinkLifecycle(object) : judgeByConventions(object),
    },
  }),
  ...operator('OpenSearch', ['opensearch.opster.io', 'opensearch.org'], {
    '*ActionGroup *Policy *Role *RoleBinding *Template *Tenant *User': {
      source: 'opensearch-project/opensearch-k8s-operator/opensearch-operator/pkg/reconcilers',
      meaning:
        'The state is `CREATED`. `IGNORED` means that one of its name was there already, so the spec is not in force.',
      ...NO_READY_CONDITION,
      judge: byPhase({ field: 'state', ready: ['CREATED'] }),
    },
  }),
  ...operator('Spark', ['sparkoperator.k8s.io'], {
    ScheduledSparkApplication: {
      source: 'kubeflow/spark-operator/internal/controller/scheduledsparkapplication/controller.go',
      meaning: '`scheduleState` is `Scheduled`. Its runs do not count.',
      ...NO_READY_CONDITION,
      judge: (object) => judgePhase(object, { field: 'scheduleState', ready: ['Scheduled'] }),
    },
  }),
  ...operator('Strimzi', ['kafka.strimzi.io'], {
    'Kafka KafkaBridge KafkaConnect KafkaMirrorMaker2 KafkaTopic KafkaUser': {
      source:
        'strimzi/strimzi-kafka-operator/operator-common/src/main/java/io/strimzi/operator/common/model/StatusUtils.java',
      meaning: '`Ready` is true and reconciliation is not paused. Warnings do not block.',
      judge: judgeStrimziObject,
    },
    KafkaConnector: {
      source:
        'strimzi/strimzi-kafka-operator/api/src/main/java/io/strimzi/api/kafka/model/connector/KafkaConnectorStatus.java',
      meaning: 'As a Kafka, and neither the connector nor one of its tasks has failed.',
      judge: allOf(judgeStrimziObject, judgeConnectorTasks),
    },
    KafkaNodePool: {
      source:
        'strimzi/strimzi-kafka-operator/cluster-operator/src/main/java/io/strimzi/operator/cluster/model/KafkaPool.java',
      meaning: 'Its controller has seen the present generation. Its Kafka tells whether the nodes are ready.',
      judge: observedWithoutComplaint,
    },
  }),
  ...operator('VolSync', ['volsync.backube'], {
    'ReplicationDestination ReplicationSource': {
      source: 'backube/volsync/internal/controller/statemachine/machine.go',
      meaning:
        'It has synced once, or has an address for its peer. A manual trigger has been served, and neither it nor its latest mover reports an error.',
      ...NO_READY_CONDITION,
      judge: judgeReplication,
    },
  }),
  ...operator('Volume snapshots', ['snapshot.storage.k8s.io'], {
    'VolumeSnapshot VolumeSnapshotContent': {
      source: 'kubernetes-csi/external-snapshotter/client/config/crd',
      meaning: '`readyToUse` is true, and there is no error.',
      ...NO_READY_CONDITION,
      judge: judgeByConventions,
    },
  }),
  ...operator('Velero', ['velero.io'], {
    'Backup Restore': {
      source: 'vmware-tanzu/velero/pkg/apis/velero/v1',
      meaning: 'The phase is `Completed`. `Failed`, `PartiallyFailed` and `FailedValidation` fail.',
      judge: byPhase({
        ready: ['Completed'],
        failed: ['Failed', 'PartiallyFailed', 'FailedValidation'],
        runsOnce: true,
      }),
    },
    Schedule: {
      source: 'vmware-tanzu/velero/pkg/apis/velero/v1/schedule_types.go',
      meaning: 'The phase is `Enabled`.',
      judge: (object) => judgePhase(object, { ready: ['Enabled'] }),
    },
  }),
]
