import { annotationOf, labelOf } from '../../model/object.js'
import { counted } from '../../model/text.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import { DAEMON_SET, type DaemonSet } from '../builtin.js'
import { defineKind } from '../definition.js'
import { unobserved } from '../status.js'
import { readyWithOldPods, refusedCreation, runningPods } from './workload.js'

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
  return readyWithOldPods(reason, wanted - updated, 'the update strategy is OnDelete')
}

export const daemonSet = defineKind(DAEMON_SET, {
  ...runningPods<DaemonSet>({
    isCurrentPod: (pod, set) =>
      labelOf(pod, 'pod-template-generation') === annotationOf(set, 'deprecated.daemonset.template.generation'),
    refusal: (set, view) =>
      (set.status?.currentNumberScheduled ?? 0) < wantedBy(set) ? refusedCreation(set, view) : undefined,
    keepsOldPods: isOnDelete,
  }),
  judge: judgeDaemonSet,
  rollout: (set) => ({ updated: set.status?.updatedNumberScheduled ?? 0, total: wantedBy(set) }),
})
