import { listAt, textAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import { chained, oneLine } from '../../model/text.js'
import { failed, pending, ready, type Verdict } from '../../model/verdict.js'
import { describeContainer, unreadyContainersOf } from '../containers.js'
import { controllerOf } from '../revision.js'
import { conditionOf, explanationOf, staleGeneration, trueCondition } from '../status.js'

export function isPodUp(pod: KubeObject): boolean {
  const phase = textAt(pod, 'status', 'phase')
  return phase === 'Succeeded' || (phase !== 'Failed' && trueCondition(pod, 'Ready') !== undefined)
}

/** Why the pod as a whole was given up, as in an eviction; '' where only a container ended. */
export function evictionOf(pod: KubeObject): string {
  return oneLine(chained(textAt(pod, 'status', 'reason'), textAt(pod, 'status', 'message')))
}

export function unscheduledOf(pod: KubeObject): string | undefined {
  const scheduled = conditionOf(pod, 'PodScheduled')
  if (scheduled?.status === 'False') return chained('cannot be scheduled', explanationOf(scheduled))
  return scheduled || textAt(pod, 'spec', 'nodeName') ? undefined : 'not scheduled to a node yet'
}

export function closedGateOf(pod: KubeObject): string | undefined {
  const gates = listAt(pod, 'spec', 'readinessGates').map((gate) => textAt(gate, 'conditionType'))
  const closed = gates.find((gate) => !trueCondition(pod, gate))
  return closed === undefined ? undefined : oneLine(`readiness gate ${closed} is not True`)
}

function obstacleOf(pod: KubeObject): string | undefined {
  const containers = unreadyContainersOf(pod)
  const container = containers.find(({ ailment }) => ailment !== 'starting') ?? containers[0]
  return container && describeContainer(container)
}

/** Ready when its `Ready` condition is true, or it has run to a successful end. */
export function judgePod(pod: KubeObject): Verdict {
  const phase = textAt(pod, 'status', 'phase')
  if (phase === 'Succeeded') return ready('completed')
  if (phase === 'Failed') {
    const reason = chained('the pod has failed', evictionOf(pod) || (obstacleOf(pod) ?? ''))
    // These two delete a failed pod and make another in its place.
    const isReplaced = ['StatefulSet', 'DaemonSet'].includes(controllerOf(pod)?.kind.kind ?? '')
    return isReplaced ? pending(reason) : failed(reason)
  }
  if (isPodUp(pod)) return staleGeneration(pod) ?? ready('running and ready')
  const obstacle = obstacleOf(pod) ?? unscheduledOf(pod) ?? closedGateOf(pod)
  return pending(obstacle ?? oneLine(`not ready, in phase ${phase || 'Pending'}`))
}
