import { at, fieldsAt, listAt, numberAt, textAt, textsAt } from '../../model/json.js'
import { annotationOf, generationOf, type KubeObject } from '../../model/object.js'
import { counted, oneLine } from '../../model/text.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import { NO_READY_CONDITION, type Rule } from '../definition.js'
import { judgeByConventions } from '../generic/conventions.js'
import { operator } from '../generic/evidence.js'
import { errorIn } from '../generic/field-signals.js'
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
  needing,
  type WantedPhase,
} from '../generic/rules.js'
import { conditionOf, describeCondition, outdated, trueCondition } from '../status.js'
import { strimziKinds } from './strimzi.js'

/** Its controller skips a suspended schedule, so the phase is then missing or left over. */
function bySchedulePhase(wanted: WantedPhase): Rule {
  return (object, context) => (outdated(object) ? judgeSchedule(object, context) : judgePhase(object, wanted))
}

function judgeWithoutError(object: KubeObject): Verdict {
  const error = errorIn(fieldsAt(object, 'status'))
  return error ? pending(error) : ready('it reports no error')
}

/** `STABLE` stays while a job restarts. The JobManager of a finished job is removed after a while. */
function judgeFlinkWork(object: KubeObject): Verdict {
  return at(object, 'spec', 'job') || !at(object, 'status', 'jobManagerDeploymentStatus')
    ? judgePhase(object, { field: 'jobStatus.state', ready: ['RUNNING', 'FINISHED'] })
    : judgePhase(object, { field: 'jobManagerDeploymentStatus', ready: ['READY'] })
}

const judgeFlink = allOf(byPhase({ field: 'lifecycleState', ready: ['STABLE'] }), judgeWithoutError, judgeFlinkWork)

/** The status has a copy of each part's own. Its `RequiresUpdate` is about a newer operator, not about the spec. */
function judgeK8ssandraParts(object: KubeObject): Verdict {
  const reports = fieldsAt(object, 'status', 'datacenters')
  const names = listAt(object, 'spec', 'cassandra', 'datacenters').map((one) => textAt(one, 'metadata', 'name'))
  for (const name of new Set([...names, ...Object.keys(reports)])) {
    const report = fieldsAt(reports, name)
    const parts = ['cassandra', ...['reaper', 'stargate'].filter((part) => report[part])]
    const unready = parts.find((part) => !trueCondition(listAt(report, part, 'conditions'), 'Ready'))
    const isSettled = at(report, 'cassandra', 'cassandraOperatorProgress') === 'Ready' && !report.decommissionProgress
    if (unready ?? !isSettled) return pending(oneLine(`datacenters.${name}.${unready ?? 'cassandra'} is not ready`))
  }
  // The generation is written after the last step. Until then, and in older versions, a part may be still to come.
  // A Reaper that it only refers to is never reported.
  const isToCome = (part: string): boolean =>
    at(object, 'spec', part) !== undefined &&
    !textAt(object, 'spec', part, 'reaperRef', 'name') &&
    !Object.values(reports).some((report) => at(report, part))
  const toCome = at(object, 'status', 'observedGeneration') ? undefined : ['reaper', 'stargate'].find(isToCome)
  return toCome ? lacking(object, toCome) : ready('every datacenter is ready')
}

/** A node has every role unless its configuration lists some. */
function holdsData(nodeSet: unknown): boolean {
  const roles = at(nodeSet, 'config', 'node.roles') ?? at(nodeSet, 'config', 'node', 'roles')
  return !Array.isArray(roles) || textsAt(roles).some((role) => role.startsWith('data'))
}

function judgeElasticsearchNodes(object: KubeObject): Verdict {
  const nodeSets = listAt(object, 'spec', 'nodeSets')
  const countOf = (sets: readonly unknown[]) =>
    sets.reduce<number>((sum, set) => sum + (numberAt(set, 'count') ?? 0), 0)
  const wanted = countOf(nodeSets)
  // A single data node has nowhere to put replica shards, so it stays yellow.
  const isAlone = countOf(nodeSets.filter(holdsData)) === 1
  const health = judgePhase(object, { field: 'health', ready: isAlone ? ['green', 'yellow'] : ['green'] })
  return health.state === 'ready' && wanted > 0 ? judgeCount(object, 'availableNodes', wanted) : health
}

/** Logstash had only its counts at first. */
function judgeElasticHealth(object: KubeObject): Verdict {
  const expected = at(object, 'status', 'health') ? undefined : numberAt(object, 'status', 'expectedNodes')
  return expected
    ? judgeCount(object, 'availableNodes', expected)
    : judgePhase(object, { field: 'health', ready: ['green'] })
}

/** `green` only copies its Deployment's `Available`, which stays true while a new pod is stuck. */
function judgeElasticPods(object: KubeObject): Verdict {
  const pods = numberAt(object, 'status', 'count')
  return pods === undefined ? ready('it counts no pods') : judgeCount(object, 'availableNodes', pods)
}

/** A role or an ISM policy is called `CREATED` while it waits for its cluster. */
function judgeOpenSearchWait(object: KubeObject): Verdict {
  const reason = oneLine(textAt(object, 'status', 'reason'))
  return reason.startsWith('waiting for') ? pending(reason) : ready('it waits for nothing')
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

/**
 * `Running` stays true while tasks fail, and after Aiven has refused an edit. A task that is only unassigned does not
 * block, as the controller looks at a running connector just once in ten minutes.
 */
function judgeAivenConnector(object: KubeObject): Verdict {
  const applied = annotationOf(object, 'controllers.aiven.io/generation-was-processed')
  if (applied !== String(generationOf(object))) return pending('its controller has not applied the present spec yet')
  const failures = numberAt(object, 'status', 'tasksStatus', 'failed')
  return failures ? pending(`${counted(failures, 'task')} failed`) : ready('no task has failed')
}

export const dataKinds = [
  ...operator('Aiven', ['aiven.io'], {
    KafkaConnector: {
      source: 'aiven/aiven-operator/controllers/kafkaconnector_controller.go',
      meaning: '`Running` is true, the conventions agree, the present generation is applied, and no task has failed.',
      ...NO_READY_CONDITION,
      skipsEditHold: true,
      judge: allOf(needing('Running'), judgeAivenConnector),
    },
  }),
  ...operator('Altinity ClickHouse', ['clickhouse.altinity.com'], {
    ClickHouseInstallation: {
      source: 'Altinity/clickhouse-operator/pkg/controller/chi/worker-reconciler-chi.go',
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
      source: 'cloudnative-pg/cloudnative-pg/pkg/resources/status/transactions.go',
      meaning: 'The phase is `Cluster in healthy state` and every instance is ready. A failed backup does not block.',
      judge: allOf(
        byPhase({ ready: ['Cluster in healthy state'] }),
        byConditions({ all: [], ifPresent: ['Ready'], none: ['cnpg.io/hibernation'] }),
        (object) => judgeCount(object, 'readyInstances', numberAt(object, 'spec', 'instances') ?? 1),
      ),
    },
    Backup: {
      source: 'cloudnative-pg/cloudnative-pg/internal/controller/backup_controller.go',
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
      source: 'elastic/cloud-on-k8s/pkg/controller/elasticsearch/elasticsearch_controller.go',
      meaning:
        'The phase is `Ready`, every node is available, and the health is `green`. With a single data node it may be `yellow`.',
      judge: allOf(byPhase({ ready: ['Ready'] }), judgeElasticsearchNodes),
    },
  }),
  ...operator('Elastic', ['*.k8s.elastic.co'], {
    'Agent ApmServer Beat ElasticMapsServer EnterpriseSearch Kibana Logstash PackageRegistry': {
      source: 'elastic/cloud-on-k8s/pkg/controller/common/status.go',
      meaning: 'The health is `green`, every pod is available, the conventions agree, and its workloads are ready.',
      ...OWNS_WORKLOADS,
      judge: allOf((object) => outdated(object) ?? judgeElasticHealth(object), judgeByConventions, judgeElasticPods),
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
        'apache/flink-kubernetes-operator/flink-kubernetes-operator-api/src/main/java/org/apache/flink/kubernetes/operator/api/status/CommonStatus.java',
      meaning:
        '`lifecycleState` is `STABLE`, with no error. The job is running or has finished, or the JobManager of a session cluster is ready.',
      judge: (object) => (at(object, 'status', 'lifecycleState') ? judgeFlink(object) : judgeByConventions(object)),
    },
  }),
  ...operator('K8ssandra', ['k8ssandra.io'], {
    K8ssandraCluster: {
      source: 'k8ssandra/k8ssandra-operator/controllers/k8ssandra/k8ssandracluster_controller.go',
      meaning:
        '`CassandraInitialized` is true, with no error. Every datacenter is ready, with its Reaper and Stargate.',
      ...NO_READY_CONDITION,
      judge: allOf(judgeWithoutError, byConditions({ all: ['CassandraInitialized'] }), judgeK8ssandraParts),
    },
  }),
  ...operator('Kanister', ['cr.kanister.io'], {
    ActionSet: {
      source: 'kanisterio/kanister/pkg/controller/controller.go',
      meaning: 'The state is `complete`. `failed` fails.',
      ...NO_READY_CONDITION,
      judge: (object) =>
        judgePhase(
          {
            status: object.status && {
              ...fieldsAt(object, 'status'),
              message: at(object, 'status', 'error', 'message'),
            },
          },
          { field: 'state', ready: ['complete'], failed: ['failed'], runsOnce: true },
        ),
    },
  }),
  ...operator('OpenSearch', ['opensearch.opster.io', 'opensearch.org'], {
    '*ActionGroup *Policy *Role *RoleBinding *Template *Tenant *User': {
      source: 'opensearch-project/opensearch-k8s-operator/opensearch-operator/pkg/reconcilers',
      meaning:
        'The state is `CREATED`, and it is not waiting for its cluster. `IGNORED` means that one of its name was there already, so the spec is not in force.',
      ...NO_READY_CONDITION,
      judge: allOf(byPhase({ field: 'state', ready: ['CREATED'] }), judgeOpenSearchWait),
    },
  }),
  ...operator('Spark', ['sparkoperator.k8s.io'], {
    ScheduledSparkApplication: {
      source: 'kubeflow/spark-operator/internal/controller/scheduledsparkapplication/controller.go',
      meaning: '`scheduleState` is `Scheduled`. Its runs do not count. A suspended one blocks only if you name it.',
      ...NO_READY_CONDITION,
      judge: bySchedulePhase({ field: 'scheduleState', ready: ['Scheduled'] }),
    },
  }),
  ...strimziKinds,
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
      source: 'kubernetes-csi/external-snapshotter/pkg/common-controller/snapshot_controller.go',
      meaning: '`readyToUse` is true, and there is no error.',
      ...NO_READY_CONDITION,
      judge: judgeByConventions,
    },
  }),
  ...operator('Velero', ['velero.io'], {
    'Backup Restore': {
      source: 'vmware-tanzu/velero/pkg/controller',
      meaning: 'The phase is `Completed`. `Failed`, `PartiallyFailed` and `FailedValidation` fail.',
      judge: byPhase({
        ready: ['Completed'],
        failed: ['Failed', 'PartiallyFailed', 'FailedValidation'],
        runsOnce: true,
      }),
    },
    Schedule: {
      source: 'vmware-tanzu/velero/pkg/controller/schedule_controller.go',
      meaning: 'The phase is `Enabled`. A paused one blocks only if you name it.',
      judge: bySchedulePhase({ ready: ['Enabled'] }),
    },
  }),
]
