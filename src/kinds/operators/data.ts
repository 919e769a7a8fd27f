import { at, listAt, numberAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import { NO_READY_CONDITION, project } from '../definition.js'
import { judgeByConventions } from '../generic/conventions.js'
import {
  allOf,
  byConditions,
  byPhase,
  judgeCount,
  judgePhase,
  judgeSchedule,
  observedWithoutComplaint,
} from '../generic/rules.js'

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

export const dataKinds = [
  ...project('CloudNativePG', ['postgresql.cnpg.io'], {
    Cluster: {
      meaning: 'The phase is `Cluster in healthy state` and every instance is ready. A failed backup does not block.',
      judge: allOf(
        byPhase({ ready: ['Cluster in healthy state'] }),
        byConditions({ all: [], ifPresent: ['Ready'], none: ['cnpg.io/hibernation'] }),
        (object) => judgeCount(object, 'readyInstances', numberAt(object, 'spec', 'instances') ?? 1),
      ),
    },
    Backup: {
      meaning: 'The phase is `completed`. `failed` fails.',
      judge: byPhase({ ready: ['completed'], failed: ['failed'], runsOnce: true }),
    },
    Pooler: {
      meaning:
        'It has the instances that the spec asks for. Its status does not tell whether they are ready, so name its Deployment too.',
      judge: (object) => judgeCount(object, 'instances', numberAt(object, 'spec', 'instances') ?? 1),
    },
    ScheduledBackup: { meaning: 'It exists. If you name it, it must not be suspended.', judge: judgeSchedule },
  }),
  ...project('Elastic', ['elasticsearch.k8s.elastic.co'], {
    Elasticsearch: {
      meaning:
        'The phase is `Ready`, every node is available, and the health is `green`. A single node may be `yellow`.',
      judge: allOf(byPhase({ ready: ['Ready'] }), judgeElasticsearchNodes),
    },
  }),
  ...project('Elastic', ['*.k8s.elastic.co'], {
    'Agent ApmServer Beat ElasticMapsServer EnterpriseSearch Kibana Logstash': {
      meaning: 'The health is `green` and the conventions agree.',
      judge: allOf(byPhase({ field: 'health', ready: ['green'] }), judgeByConventions),
    },
  }),
  ...project('Strimzi', ['kafka.strimzi.io'], {
    'Kafka KafkaBridge KafkaConnect KafkaMirrorMaker2 KafkaTopic KafkaUser': {
      meaning: '`Ready` is true and reconciliation is not paused. Warnings do not block.',
      judge: judgeStrimziObject,
    },
    KafkaConnector: {
      meaning: 'As a Kafka, and neither the connector nor one of its tasks has failed.',
      judge: allOf(judgeStrimziObject, judgeConnectorTasks),
    },
    KafkaNodePool: {
      meaning: 'Its controller has seen the present generation. Its Kafka tells whether the nodes are ready.',
      judge: observedWithoutComplaint,
    },
  }),
  {
    ...NO_READY_CONDITION,
    groups: ['snapshot.storage.k8s.io'],
    kinds: ['VolumeSnapshot', 'VolumeSnapshotContent'],
    judge: judgeByConventions,
  },
  ...project('Velero', ['velero.io'], {
    'Backup Restore': {
      meaning: 'The phase is `Completed`. `Failed`, `PartiallyFailed` and `FailedValidation` fail.',
      judge: byPhase({
        ready: ['Completed'],
        failed: ['Failed', 'PartiallyFailed', 'FailedValidation'],
        runsOnce: true,
      }),
    },
    Schedule: { meaning: 'The phase is `Enabled`.', judge: (object) => judgePhase(object, { ready: ['Enabled'] }) },
  }),
]
