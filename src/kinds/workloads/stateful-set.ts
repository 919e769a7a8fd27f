import { controllerOf, labelOf, nameOf, uidOf, type KubeObject } from '../../model/object.js'
import { pending, type Verdict } from '../../model/verdict.js'
import type { PeekView } from '../../view/view.js'
import { STATEFUL_SET, type StatefulSet } from '../builtin.js'
import { defineKind } from '../definition.js'
import { unobserved } from '../status.js'
import { changeByRevisions } from './change.js'
import {
  haveSameTemplate,
  REVISED_TEMPLATES,
  rolledBackByRevisions,
  rolledBackTo,
  undoneByRevisions,
} from './rollback.js'
import {
  allUp,
  livePodsOf,
  notRunning,
  readyWithOldPods,
  refusedCreation,
  replicasOf,
  REPLICATED,
  runningPods,
  shortfall,
  type Update,
} from './workload.js'

const partitionOf = ({ spec }: StatefulSet): number => spec?.updateStrategy?.rollingUpdate?.partition ?? 0
const isOnDelete = ({ spec }: StatefulSet): boolean => spec?.updateStrategy?.type === 'OnDelete'

const isCurrentPod = (pod: KubeObject, set: StatefulSet): boolean =>
  !unobserved(set) && labelOf(pod, 'controller-revision-hash') === (set.status?.updateRevision ?? '')

/** Ready when every replica is, and all that the update strategy will replace are replaced. */
function judgeStatefulSet(set: StatefulSet): Verdict {
  const wanted = replicasOf(set)
  const updated = set.status?.updatedReplicas ?? 0
  const partition = isOnDelete(set) ? undefined : partitionOf(set)
  const lack = shortfall(updated, wanted - (partition ?? wanted), 'updated') ?? notRunning(set)
  return (
    unobserved(set) ?? (lack ? pending(lack) : readyWithOldPods(allUp(wanted, 'ready'), wanted - updated, partition))
  )
}

function rolledBack(first: StatefulSet, now: StatefulSet, view: PeekView): Verdict | undefined {
  if (haveSameTemplate(first, now)) return undoneByRevisions(first, now, view)
  // Its status names the revision that it was leaving, so the usual undo takes no further read.
  const running = unobserved(now) ? undefined : now.status?.updateRevision
  const isEarlier = running && [first.status?.currentRevision, first.status?.updateRevision].includes(running)
  return isEarlier ? rolledBackTo(`the revision ${running}`) : rolledBackByRevisions(first, now, view)
}

export const statefulSetUpdate: Update<StatefulSet> = {
  kind: STATEFUL_SET,
  replaces(pod, set) {
    const index = Number(nameOf(pod).split('-').at(-1)) - (set.spec?.ordinals?.start ?? 0)
    return !isOnDelete(set) && index >= partitionOf(set) && !isCurrentPod(pod, set)
  },
  wanted: replicasOf,
}

export const statefulSet = defineKind(STATEFUL_SET, {
  ...runningPods<StatefulSet>({
    isCurrentPod,
    refusal: (set, view) => ((set.status?.replicas ?? 0) < replicasOf(set) ? refusedCreation(set, view) : undefined),
    keepsOldPods: () => true,
  }),
  ...REPLICATED,
  judge: judgeStatefulSet,
  compare: rolledBack,
  change: (set, view) => changeByRevisions(set, { stable: set.status?.currentRevision, keepsOldPods: true }, view),
  oldPods: (set, view) =>
    livePodsOf(set, view).filter(
      (pod) => controllerOf(pod)?.uid === uidOf(set) && statefulSetUpdate.replaces(pod, set),
    ),
  templates: REVISED_TEMPLATES,
  rollout: (set) => ({
    updated: set.status?.updatedReplicas ?? 0,
    // A partition holds pods back on purpose, but at least one must be new.
    total: Math.max(replicasOf(set) - partitionOf(set), Math.min(replicasOf(set), 1)),
  }),
})
