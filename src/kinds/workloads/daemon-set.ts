import { annotationOf, controllerOf, isTerminating, labelOf, uidOf, type KubeObject } from '../../model/object.js'
import { counted } from '../../model/text.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import type { PeekView, View } from '../../view/view.js'
import { DAEMON_SET, type DaemonSet, type Pod } from '../builtin.js'
import { defineKind } from '../definition.js'
import { unobserved } from '../status.js'
import { changeByRevisions } from './change.js'
import { haveSameTemplate, REVISED_TEMPLATES, rolledBackByPods, rolledBackByRevisions, UNDONE } from './rollback.js'
import {
  livePodsOf,
  podsOf,
  readyWithOldPods,
  refusedCreation,
  REPLICATED,
  runningPods,
  type Update,
} from './workload.js'

const isOnDelete = ({ spec }: DaemonSet): boolean => spec?.updateStrategy?.type === 'OnDelete'
const wantedBy = ({ status }: DaemonSet): number => status?.desiredNumberScheduled ?? 0

export const runsNowhere = (set: DaemonSet): boolean => !unobserved(set) && wantedBy(set) === 0

/** Ready when every node that should run the pod has an available one, of the current template unless `OnDelete`. */
function judgeDaemonSet(set: DaemonSet): Verdict {
  const unseen = unobserved(set)
  if (unseen) return unseen

  const wanted = wantedBy(set)
  const { updatedNumberScheduled: updated = 0, numberAvailable: available = 0 } = set.status ?? {}
  const nodes = counted(wanted, 'node')
  if (wanted === 0) return ready('no node is meant to run it')
  if (updated < wanted && !isOnDelete(set)) return pending(`updated on ${updated} of ${nodes}`)
  const reason = `available on ${available} of ${nodes}`
  if (available < wanted) return pending(reason)
  return readyWithOldPods(reason, wanted - updated)
}

const templateGenerationOf = (set: DaemonSet): number =>
  Number(annotationOf(set, 'deprecated.daemonset.template.generation'))
const generationOfPod = (pod: KubeObject): number => Number(labelOf(pod, 'pod-template-generation'))
const isUpdated = (set: DaemonSet): boolean =>
  !unobserved(set) && (set.status?.updatedNumberScheduled ?? 0) >= Math.max(wantedBy(set), 1)

/** After a rollback, pods of an earlier generation can be of the present template again. */
const isCurrentPod = (pod: KubeObject, set: DaemonSet): boolean =>
  generationOfPod(pod) === templateGenerationOf(set) || isUpdated(set)

function rolledBack(first: DaemonSet, now: DaemonSet, view: PeekView): Verdict | undefined {
  if (haveSameTemplate(first, now)) {
    return templateGenerationOf(now) >= templateGenerationOf(first) + 2 ? UNDONE : undefined
  }
  const byRevisions = rolledBackByRevisions(first, now, view)
  if (byRevisions || !isUpdated(now)) return byRevisions
  const isFromBefore = (pod: Pod): boolean => generationOfPod(pod) < templateGenerationOf(first)
  return rolledBackByPods(podsOf(now, view), 'controller-revision-hash', isFromBefore)
}

/** With `maxSurge`, a node counts as updated while its old pod is still there. */
function oldPods(set: DaemonSet, view: View): Pod[] {
  if (isOnDelete(set)) return []
  const pods = livePodsOf(set, view).filter((pod) => controllerOf(pod)?.uid === uidOf(set))
  const hashOf = (pod: Pod): string => labelOf(pod, 'controller-revision-hash')
  const newest = pods.filter((pod) => generationOfPod(pod) === templateGenerationOf(set))
  const current = newest.length > 0 ? newest : pods.filter((pod) => isCurrentPod(pod, set) && !isTerminating(pod))
  const hashes = new Set(current.map(hashOf))
  return pods.filter((pod) => !hashes.has(hashOf(pod)))
}

export const daemonSetUpdate: Update<DaemonSet> = {
  kind: DAEMON_SET,
  replaces: (pod, set) => !isOnDelete(set) && !isCurrentPod(pod, set),
  wanted: wantedBy,
}

export const daemonSet = defineKind(DAEMON_SET, {
  ...runningPods<DaemonSet>({
    isCurrentPod,
    refusal: (set, view) =>
      (set.status?.currentNumberScheduled ?? 0) < wantedBy(set) ? refusedCreation(set, view) : undefined,
    keepsOldPods: isOnDelete,
  }),
  ...REPLICATED,
  judge: judgeDaemonSet,
  compare: rolledBack,
  change: (set, view) => changeByRevisions(set, { keepsOldPods: isOnDelete(set) }, view),
  oldPods,
  templates: REVISED_TEMPLATES,
  rollout: (set) => ({ updated: set.status?.updatedNumberScheduled ?? 0, total: wantedBy(set) }),
})
