import type { Judging } from '../../model/judging.js'
import { nameOf, type KubeObject } from '../../model/object.js'
import { counted } from '../../model/text.js'
import { failed, pending, ready, type Verdict } from '../../model/verdict.js'
import type { View } from '../../model/view.js'
import { currentReplicaSet, isPaused, replicaSetsOf, replicasOf } from '../revision.js'
import { conditionOf, describeCondition, unobserved, type StatusCondition } from '../status.js'
import { allUp, countOf, share, shortfall, surplus } from './replicas.js'

// Long enough for the controller to replace a deadline that is left over from another rollout.
const LEFTOVER_DEADLINE_MS = 10_000
const UNDER_WAY = ['NewReplicaSetCreated', 'FoundNewReplicaSet', 'ReplicaSetUpdated']

function unfinished(deployment: KubeObject): string | undefined {
  const wanted = replicasOf(deployment)
  const updated = countOf(deployment, 'updatedReplicas')
  const old = countOf(deployment, 'replicas') - updated
  // While old replicas remain, the other counters include them and say nothing about the new ones.
  if (old > 0) return `${share(updated, wanted, 'updated')}, ${counted(old, 'old replica')} not yet replaced`
  return (
    shortfall(deployment, 'updatedReplicas', wanted, 'updated') ??
    shortfall(deployment, 'availableReplicas', wanted, 'available') ??
    surplus(deployment, wanted)
  )
}

/** The condition outlives a rollback, so it is final only if it names the ReplicaSet that is being rolled out. */
function judgeDeadline(deployment: KubeObject, deadline: StatusCondition, progress: string, view: View): Verdict {
  const reason = `the rollout exceeded its progress deadline (ProgressDeadlineExceeded): ${progress}`
  const named = /^ReplicaSet "([^"]+)"/.exec(deadline.message)?.[1]
  const current = named && currentReplicaSet(deployment, replicaSetsOf(deployment, view) ?? [])
  if (!current) return { ...pending(reason), failsAfterMs: LEFTOVER_DEADLINE_MS }
  return nameOf(current) === named ? failed(reason) : pending(progress)
}

/** Ready when every wanted replica is of the current template and available, and no other is left. */
export function judgeDeployment(deployment: KubeObject, { view }: Judging): Verdict {
  const unseen = unobserved(deployment)
  if (unseen) return unseen

  const progressing = conditionOf(deployment, 'Progressing')
  const progress = unfinished(deployment)
  if (progress) {
    if (isPaused(deployment)) return pending(`the rollout is paused: ${progress}`)
    const isOverdue = progressing?.reason === 'ProgressDeadlineExceeded'
    return isOverdue ? judgeDeadline(deployment, progressing, progress, view) : pending(progress)
  }

  const available = conditionOf(deployment, 'Available')
  if (available && available.status !== 'True') return pending(describeCondition(available))
  if (progressing && UNDER_WAY.includes(progressing.reason) && !isPaused(deployment)) {
    return pending('its controller has not yet reported the rollout as complete')
  }
  return ready(allUp(replicasOf(deployment), 'available'))
}
