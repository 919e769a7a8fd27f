import { controllerOf, type KubeObject } from '../../model/object.js'
import { chained, oneLine } from '../../model/text.js'
import { failed, pending, ready, type Verdict } from '../../model/verdict.js'
import { DAEMON_SET, JOB, POD, STATEFUL_SET, type Pod } from '../builtin.js'
import { defineKind, type Inspector } from '../definition.js'
import { staleGeneration } from '../status.js'
import { describeContainer, signatureOf, unreadyContainersOf } from './containers.js'
import { diagnosePod } from './pod-diagnosis.js'
import { isControlledBy, isMeantToRun, podSet } from './pod-set.js'
import { closedGateOf, evictionOf, hasEnded, isPodUp, podCauseKey, stuckAmong, unscheduledOf } from './pod-status.js'
import { runsOf } from './runs.js'

/** Ready when its `Ready` condition is true, or it has run to a successful end. */
function judgePod(pod: Pod): Verdict {
  const phase = pod.status?.phase ?? 'Pending'
  if (phase === 'Succeeded' && !isMeantToRun(pod)) return ready('completed')
  if (!hasEnded(pod) && isPodUp(pod)) return staleGeneration(pod) ?? ready('running and ready')

  const containers = unreadyContainersOf(pod)
  const container = containers.find(({ problem }) => problem !== 'starting') ?? containers[0]
  if (hasEnded(pod)) {
    const ending = phase === 'Failed' ? 'the pod has failed' : 'the pod has stopped, though it is meant to keep running'
    const reason = chained(ending, evictionOf(pod) || (container ? describeContainer(container) : ''))
    // These two delete such a pod and make another in its place.
    const isReplaced = [STATEFUL_SET.kind, DAEMON_SET.kind].includes(controllerOf(pod)?.kind ?? '')
    return isReplaced ? pending(reason) : failed(reason)
  }
  if (container) return { ...pending(describeContainer(container)), causeKey: podCauseKey(pod, signatureOf(container)) }
  return pending(unscheduledOf(pod) ?? closedGateOf(pod) ?? oneLine(`not ready, in phase ${phase}`))
}

/** Whether the object is known to belong to a revision that its workload has moved on from. */
function isSuperseded(object: KubeObject, view: Inspector, depth = 2): boolean {
  const ref = controllerOf(object)
  const owner = depth > 0 && ref?.group === 'apps' && view.peek(ref, ref.namespace, { name: ref.name })?.[0]
  if (!owner) return false
  return view.definitionOf(ref).isCurrent?.(object, owner) === false || isSuperseded(owner, view, depth - 1)
}

/** One that ends while it has time left to shut down was stopped by its deletion. */
const hasRun = (pod: Pod): boolean =>
  hasEnded(pod) && !pod.metadata?.deletionGracePeriodSeconds && (!controllerOf(pod) || isControlledBy(pod, JOB))

export const pod = defineKind(POD, {
  judge: judgePod,
  diagnose: (object, view) => diagnosePod(object, view),
  stuck(object, view) {
    const stuck = stuckAmong([object], view, false)
    return stuck && !isSuperseded(object, view) ? stuck : undefined
  },
  runsOnce: hasRun,
  runs: runsOf,
  set: podSet,
})
