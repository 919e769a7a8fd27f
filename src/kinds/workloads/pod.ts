import { controllerOf, isTerminating, kindKey, nameOf, namespaceOf, type KubeObject } from '../../model/object.js'
import { chained, oneLine } from '../../model/text.js'
import { failed, pending, ready, type Verdict } from '../../model/verdict.js'
import type { View } from '../../view/view.js'
import { DAEMON_SET, JOB, POD, STATEFUL_SET, type Pod } from '../builtin.js'
import { defineKind, type Inspector } from '../definition.js'
import { staleGeneration } from '../status.js'
import { describeContainer, signatureOf, unreadyContainersOf } from './containers.js'
import { judgeJob } from './job.js'
import { diagnosePod } from './pod-diagnosis.js'
import { closedGateOf, evictionOf, isPodUp, podCauseKey, stuckAmong, unscheduledOf } from './pod-status.js'

/** Ready when its `Ready` condition is true, or it has run to a successful end. */
function judgePod(pod: Pod): Verdict {
  const phase = pod.status?.phase ?? 'Pending'
  if (phase === 'Succeeded') return ready('completed')
  if (isPodUp(pod)) return staleGeneration(pod) ?? ready('running and ready')

  const containers = unreadyContainersOf(pod)
  const container = containers.find(({ problem }) => problem !== 'starting') ?? containers[0]
  if (phase === 'Failed') {
    const reason = chained('the pod has failed', evictionOf(pod) || (container ? describeContainer(container) : ''))
    // These two delete a failed pod and make another in its place.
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

/** A pod that is on its way out, or that its controller replaces, says nothing of the deploy. */
function classify(pod: Pod): 'member' | 'replaced' | 'attempt' {
  if (isTerminating(pod)) return 'replaced'
  const owner = pod.status?.phase === 'Failed' ? controllerOf(pod) : undefined
  if (!owner) return 'member'
  if (kindKey(owner) === kindKey(JOB)) return 'attempt'
  return owner.group === 'apps' || pod.status?.reason === 'Evicted' ? 'replaced' : 'member'
}

function select(pods: readonly Pod[], view: View): { members: Pod[]; obstacle?: Verdict } {
  let obstacle: Verdict | undefined
  const members = pods.filter((pod) => {
    if (classify(pod) !== 'attempt') return classify(pod) === 'member'
    // A Job's failed pod counts only once the Job has failed.
    const job = view.get(JOB, namespaceOf(pod), controllerOf(pod)?.name ?? '')
    const state = job ? judgeJob(job).state : 'failed'
    if (state === 'pending') obstacle ??= pending(`pod ${nameOf(pod)} failed; its Job tries again`)
    return state === 'failed'
  })
  return { members, obstacle }
}

export const pod = defineKind(POD, {
  judge: judgePod,
  diagnose: diagnosePod,
  stuck(object, view) {
    const stuck = stuckAmong([object], view, false)
    return stuck && !isSuperseded(object, view) ? stuck : undefined
  },
  set: { classify, select },
})
