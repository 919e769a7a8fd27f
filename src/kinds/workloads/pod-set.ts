import {
  controllerOf,
  isTerminating,
  kindKey,
  kindOf,
  nameOf,
  namespaceOf,
  uidOf,
  type Kind,
  type KubeObject,
} from '../../model/object.js'
import { counted } from '../../model/text.js'
import { pending } from '../../model/verdict.js'
import type { PeekView, View } from '../../view/view.js'
import { rolloutUpdate } from '../argo/rollout.js'
import { JOB, REPLICA_SET, type Pod } from '../builtin.js'
import type { RuleContext, Selection, SetRules } from '../definition.js'
import { daemonSetUpdate } from './daemon-set.js'
import { deploymentUpdate } from './deployment.js'
import { isScheduledRun, judgeJob } from './job.js'
import { judgeAbsentJob } from './job-events.js'
import { hasEnded } from './pod-status.js'
import { creationOf } from './rollback.js'
import { statefulSetUpdate } from './stateful-set.js'
import type { Update } from './workload.js'

// Which of the pods that a selector matches say something of this deploy.

const updates = (): Update<KubeObject>[] => [deploymentUpdate, statefulSetUpdate, daemonSetUpdate, rolloutUpdate]

export function isControlledBy(object: KubeObject, kind: Kind): boolean {
  const owner = controllerOf(object)
  return owner !== undefined && kindKey(owner) === kindKey(kind)
}

/** Its controller keeps it running, so once it has ended, another takes its place. */
export function isMeantToRun(pod: Pod): boolean {
  const owner = controllerOf(pod)
  return owner?.group === 'apps' || owner?.kind === 'ReplicationController'
}

function classify(pod: Pod): 'running' | 'ended' | 'attempt' | 'leftover' {
  if (isTerminating(pod)) return 'leftover'
  if (!hasEnded(pod)) return 'running'
  if (isControlledBy(pod, JOB)) return pod.status?.phase === 'Failed' ? 'attempt' : 'ended'
  return isMeantToRun(pod) || (controllerOf(pod) && pod.status?.reason === 'Evicted') ? 'leftover' : 'ended'
}

/** Finds an object's controller of one kind: none if that is gone, and `undefined` where it is not known. */
type OwnerLookup = (object: KubeObject, kind: Kind) => readonly KubeObject[] | undefined

function ownersIn(view: PeekView): OwnerLookup {
  const known = new Map<string, readonly KubeObject[] | undefined>()
  return (object, kind) => {
    const ref = controllerOf(object)
    if (!ref || !isControlledBy(object, kind)) return undefined
    if (!known.has(ref.uid)) {
      const found = view.peek(kind, ref.namespace, { name: ref.name })?.filter((one) => uidOf(one) === ref.uid)
      known.set(ref.uid, found)
    }
    return known.get(ref.uid)
  }
}

/** Without the pods that their workloads will replace unasked. Until the new ones exist, the set is not whole. */
function selectCurrent(pods: readonly Pod[], ownerOf: OwnerLookup): Selection<Pod> {
  const tallies = new Map<KubeObject, { current: number; wanted: number; owesPods: boolean }>()
  const members = pods.filter((pod) => {
    const counts = classify(pod) !== 'leftover'
    if (hasEnded(pod)) return counts
    const child = ownerOf(pod, REPLICA_SET)?.[0] ?? pod
    const update = updates().find(({ kind }) => isControlledBy(child, kind))
    const workload = update && ownerOf(child, update.kind)?.[0]
    if (!workload) return counts
    const tally = tallies.get(workload) ?? {
      current: 0,
      wanted: update.wanted(workload),
      owesPods: update.isRefused?.(workload) === true,
    }
    tallies.set(workload, tally)
    const isOld = update.replaces(child, workload)
    if (isOld) tally.owesPods = true
    else if (counts) tally.current++
    return counts && !isOld
  })
  const [blamed, tally] = [...tallies].find(([, { current, wanted, owesPods }]) => owesPods && current < wanted) ?? []
  if (!blamed || !tally) return { members }
  const share = `${tally.current} of ${counted(tally.wanted, 'pod')}`
  const reason = `${kindOf(blamed).kind} ${nameOf(blamed)} has ${share} of its new revision; old pods do not count`
  return { members, obstacle: pending(reason), blamed }
}

/** A Job's failed pod counts only once the Job has failed. */
function withoutRetried({ members: pods, ...rest }: Selection<Pod>, view: View): Selection<Pod> {
  let { obstacle } = rest
  const members = pods.filter((pod) => {
    if (classify(pod) !== 'attempt') return true
    const job = view.get(JOB, namespaceOf(pod), controllerOf(pod)?.name ?? '')
    const state = job && judgeJob(job).state
    if (state === 'pending') obstacle ??= pending(`pod ${nameOf(pod)} failed; its Job tries again`)
    return state === 'failed'
  })
  return { ...rest, members, obstacle }
}

function select(pods: readonly Pod[], view: View): Selection<Pod> {
  const ownerOf = ownersIn(view)
  // The pods of a Job that has been deleted are about to be.
  const owned = pods.filter((pod) => ownerOf(pod, JOB)?.length !== 0)
  const isScheduled = (pod: Pod): boolean => ownerOf(pod, JOB)?.some(isScheduledRun) === true
  const among = (some: readonly Pod[]): Selection<Pod> => withoutRetried(selectCurrent(some, ownerOf), view)
  return { ...among(owned.filter((pod) => !isScheduled(pod))), routine: among(owned.filter(isScheduled)) }
}

/** A Job's TTL takes its pods with it, and can do so between two reads. Then only its event tells that it failed. */
function afterRun(pod: Pod, context: RuleContext): Pod | undefined {
  const ref = controllerOf(pod)
  if (!ref || !isControlledBy(pod, JOB) || pod.status?.phase === 'Succeeded') return undefined
  const absent = {
    type: 'object',
    kind: JOB,
    namespace: ref.namespace,
    name: ref.name,
    appliedAt: creationOf(pod),
  } as const
  const owners = ownersIn(context.view)(pod, JOB)
  const job = owners?.[0] ?? judgeAbsentJob(absent, context, judgeJob)?.remains
  // The event is written on the side, and can come after the Job has gone.
  if (!job && owners) return { ...pod, status: { phase: 'Unknown' } }
  return job && judgeJob(job).state === 'failed' ? { ...pod, status: { phase: 'Failed' } } : pod
}

export const podSet: SetRules<Pod> = {
  classify: (pod) => `${classify(pod)} ${hasEnded(pod)}`,
  select,
  afterRun,
  old: (others) => others.filter((pod) => !hasEnded(pod)),
}
