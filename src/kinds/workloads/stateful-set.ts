import { labelOf } from '../../model/object.js'
import { pending, type Verdict } from '../../model/verdict.js'
import { STATEFUL_SET, type StatefulSet } from '../builtin.js'
import { defineKind } from '../definition.js'
import { unobserved } from '../status.js'
import { allUp, notRunning, readyWithOldPods, refusedCreation, replicasOf, runningPods, shortfall } from './workload.js'

const partitionOf = ({ spec }: StatefulSet): number => spec?.updateStrategy?.rollingUpdate?.partition ?? 0

/** Ready when every replica is, and all that the update strategy will replace are replaced. */
function judgeStatefulSet(set: StatefulSet): Verdict {
  const wanted = replicasOf(set)
  const updated = set.status?.updatedReplicas ?? 0
  const isOnDelete = set.spec?.updateStrategy?.type === 'OnDelete'
  const lack = shortfall(updated, isOnDelete ? 0 : wanted - partitionOf(set), 'updated') ?? notRunning(set)
  const why = isOnDelete ? 'the update strategy is OnDelete' : `the partition is ${partitionOf(set)}`
  return unobserved(set) ?? (lack ? pending(lack) : readyWithOldPods(allUp(wanted, 'ready'), wanted - updated, why))
}

export const statefulSet = defineKind(STATEFUL_SET, {
  ...runningPods<StatefulSet>({
    isCurrentPod: (pod, set) =>
      !unobserved(set) && labelOf(pod, 'controller-revision-hash') === (set.status?.updateRevision ?? ''),
    refusal: (set, view) => ((set.status?.replicas ?? 0) < replicasOf(set) ? refusedCreation(set, view) : undefined),
    keepsOldPods: () => true,
  }),
  judge: judgeStatefulSet,
  rollout: (set) => ({
    updated: set.status?.updatedReplicas ?? 0,
    // A partition holds pods back on purpose, but at least one must be new.
    total: Math.max(replicasOf(set) - partitionOf(set), Math.min(replicasOf(set), 1)),
  }),
})
