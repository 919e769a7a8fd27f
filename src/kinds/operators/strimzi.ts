import { at, listAt, numberAt } from '../../model/json.js'
import { annotationOf, type KubeObject } from '../../model/object.js'
import { EXISTS, pending, ready, type Verdict } from '../../model/verdict.js'
import type { RuleContext } from '../definition.js'
import { judgeByConventions } from '../generic/conventions.js'
import { operator } from '../generic/evidence.js'
import { ownedBy, prefetchOwned } from '../generic/owned.js'
import { allOf, byConditions, judgeCount, needing, observedWithoutComplaint } from '../generic/rules.js'
import { unobserved } from '../status.js'

const POD_SET = { group: 'core.strimzi.io', kind: 'StrimziPodSet' }
const ASSEMBLY =
  'strimzi/strimzi-kafka-operator/cluster-operator/src/main/java/io/strimzi/operator/cluster/operator/assembly'

const judgeReady = byConditions({ all: ['Ready'], none: ['NotReady', 'ReconciliationPaused', 'Unmanaged'] })

/** A MirrorMaker stays `Ready` while a task has failed, and so does a connector in older versions. */
function judgeTasks(object: KubeObject): Verdict {
  const reports = [at(object, 'status', 'connectorStatus'), ...listAt(object, 'status', 'connectors')]
  const parts = reports.flatMap((report) => [at(report, 'connector'), ...listAt(report, 'tasks')])
  const hasFailed = parts.some((part) => at(part, 'state') === 'FAILED')
  return hasFailed ? pending('a connector or one of its tasks is FAILED') : ready('no task has failed')
}

/** A pool's status is written before its pods are touched, and its Kafka stays `Ready` all through that. */
function judgeNodePool(object: KubeObject, context: RuleContext): Verdict {
  const own = observedWithoutComplaint(object)
  const wanted = numberAt(object, 'status', 'replicas')
  const podSets = own.state === 'ready' && wanted ? ownedBy(object, POD_SET, context) : undefined
  if (!podSets) return own
  const [podSet] = podSets
  if (!podSet) return pending('its controller has not made its StrimziPodSet yet')
  const counts = (field: string) => () => judgeCount(podSet, field, wanted)
  const verdict = unobserved(podSet) ?? allOf(counts('readyPods'), counts('currentPods'), counts('pods'))(podSet)
  return { ...verdict, reason: `its StrimziPodSet: ${verdict.reason}` }
}

function judgeRebalance(object: KubeObject): Verdict {
  const isSet = (name: string): boolean => annotationOf(object, `strimzi.io/rebalance-${name}`).toLowerCase() === 'true'
  if (isSet('template')) return EXISTS
  return isSet('auto-approval') ? needing('Ready')(object) : judgeByConventions(object)
}

export const strimziKinds = operator('Strimzi', ['kafka.strimzi.io'], {
  'Kafka KafkaBridge KafkaConnect KafkaTopic KafkaUser': {
    source:
      'strimzi/strimzi-kafka-operator/operator-common/src/main/java/io/strimzi/operator/common/model/StatusUtils.java',
    meaning: '`Ready` is true, and it is neither paused nor unmanaged. Warnings do not block.',
    judge: judgeReady,
  },
  'KafkaConnector KafkaMirrorMaker2': {
    source: `${ASSEMBLY}/AbstractConnectOperator.java`,
    meaning: 'As a Kafka, and no connector or task has failed.',
    judge: allOf(judgeReady, judgeTasks),
  },
  KafkaRebalance: {
    source: `${ASSEMBLY}/KafkaRebalanceAssemblyOperator.java`,
    meaning: 'It is `Ready`, or has a proposal that awaits your approval. A template only has to exist.',
    judge: judgeRebalance,
  },
  KafkaNodePool: {
    source: `${ASSEMBLY}/KafkaReconciler.java`,
    meaning: 'Its controller has seen the present generation, and every pod of its StrimziPodSet is current and ready.',
    prefetch: prefetchOwned(POD_SET),
    judge: judgeNodePool,
  },
})
