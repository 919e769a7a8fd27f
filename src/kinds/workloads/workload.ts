import { at, fieldsAt, numberAt } from '../../model/json.js'
import {
  controllerOf,
  isTerminating,
  labelOf,
  nameOf,
  namespaceOf,
  uidOf,
  type Kind,
  type KubeObject,
} from '../../model/object.js'
import type { Finding } from '../../model/result.js'
import { counted, oneLine } from '../../model/text.js'
import { ready, warned, type Verdict } from '../../model/verdict.js'
import type { Filter, PeekView, View } from '../../view/view.js'
import { POD, type Pod, type ReplicaSet, type StatefulSet } from '../builtin.js'
import { NO_READY_CONDITION, type Inspector, type KindBehavior, type Stuck } from '../definition.js'
import { diagnoseWarnings, prefetchEvents, warningsOf } from '../events.js'
import { finding, kubectl, withNextStep } from '../findings.js'
import { diagnosePods } from './pod-diagnosis.js'
import { hasEnded, stuckAmong } from './pod-status.js'

// What the kinds that run pods have in common.

export const replicasOf = (workload: KubeObject): number => numberAt(workload, 'spec', 'replicas') ?? 1

export const share = (count: number, wanted: number, state: string): string =>
  `${count} of ${counted(wanted, 'replica')} ${state}`

/** What a counter lacks of the wanted number, if anything. Controllers leave out counters that are zero. */
export function shortfall(count: number | undefined, wanted: number, state: string): string | undefined {
  return (count ?? 0) < wanted ? share(count ?? 0, wanted, state) : undefined
}

export function surplus(count: number | undefined, wanted: number): string | undefined {
  const extra = (count ?? 0) - wanted
  return extra > 0 ? `${counted(extra, 'surplus replica')} still to be removed` : undefined
}

export const allUp = (wanted: number, state: string): string =>
  wanted === 0 ? 'scaled to zero' : share(wanted, wanted, state)

export function notRunning(workload: ReplicaSet | StatefulSet): string | undefined {
  const { spec, status } = workload
  const wanted = replicasOf(workload)
  return (
    shortfall(status?.readyReplicas, wanted, 'ready') ??
    (spec?.minReadySeconds ? shortfall(status?.availableReplicas, wanted, 'available') : undefined) ??
    surplus(status?.replicas, wanted)
  )
}

/** A `partition` holds pods back on purpose. Without one the strategy is `OnDelete`, which is easily forgotten. */
export function readyWithOldPods(reason: string, old: number, partition?: number): Verdict {
  if (old <= 0) return ready(reason)
  const why = partition === undefined ? 'the update strategy is OnDelete' : `the partition is ${partition}`
  const pods = `${counted(old, 'pod')} of an old revision (${why})`
  const warning = `it still runs ${pods}. Delete old pods to update them, and add --image to wait for that`
  return warned(ready(`${reason}; ${pods}`), partition === undefined ? warning : undefined)
}

/** How a kind replaces its pods when its template changes. */
export interface Update<T extends KubeObject> {
  readonly kind: Kind
  /** Whether it will replace this pod, or the pods of this ReplicaSet, without being asked. */
  replaces(child: KubeObject, workload: T): boolean
  wanted(workload: T): number
  /** Whether its status says that it cannot create a pod. */
  isRefused?(workload: T): boolean
}

/** For the kinds that keep replicas running. Only a Deployment has an `Available` condition. */
export const REPLICATED = { readyAliases: ['Ready', 'Available'], set: { mayReturn: true } } as const

function selectorOf(owner: KubeObject): Filter {
  // A ReplicationController's selector is its labels.
  const selector = Object.entries(
    fieldsAt(at(owner, 'spec', 'selector', 'matchLabels') ?? at(owner, 'spec', 'selector')),
  )
  return {
    labels: Object.fromEntries(selector.filter((pair): pair is [string, string] => typeof pair[1] === 'string')),
  }
}

/** The objects of a kind that the owner's selector matches; `undefined` where they cannot be read. */
export function selectedBy<T extends KubeObject>(owner: KubeObject, kind: Kind<T>, view: PeekView) {
  return view.peek(kind, namespaceOf(owner), selectorOf(owner))
}

/** As `selectedBy`, where the verdict rests on them. They share a round trip with its pods. */
export function listSelectedBy<T extends KubeObject>(owner: KubeObject, kind: Kind<T>, view: View): readonly T[] {
  view.prefetch(POD, namespaceOf(owner), selectorOf(owner))
  return view.list(kind, namespaceOf(owner), selectorOf(owner))
}

/** The pods that its selector matches and that may still answer a request. */
export const livePodsOf = (owner: KubeObject, view: View): Pod[] =>
  listSelectedBy(owner, POD, view).filter((pod) => !hasEnded(pod))

/** Whether it controls the pod through a ReplicaSet named after it, which may have been pruned since. */
export const isNamedAfter = (pod: Pod, owner: KubeObject, hashLabel: string): boolean =>
  controllerOf(pod)?.name === `${nameOf(owner)}-${labelOf(pod, hashLabel)}`

/** Those of them that it controls. */
export function ownedBy<T extends KubeObject>(owner: KubeObject, kind: Kind<T>, view: PeekView): T[] | undefined {
  return selectedBy(owner, kind, view)?.filter((child) => controllerOf(child)?.uid === uidOf(owner))
}

/** The pods that it controls itself, by name, without those that are leaving. */
export function podsOf(owner: KubeObject, view: PeekView): Pod[] | undefined {
  return ownedBy(owner, POD, view)
    ?.filter((pod) => !isTerminating(pod))
    .sort((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1))
}

/** The controller's last refused attempt to create a pod. Events outlive their cause, so ask only while pods lack. */
export function refusedCreation(workload: KubeObject, view: PeekView): string | undefined {
  return warningsOf(workload, view).find(({ reason }) => reason === 'FailedCreate')?.message
}

function diagnoseRefusal(workload: KubeObject, refusal: string | undefined): Finding[] {
  if (refusal === undefined) return []
  // Each attempt is for a pod with another name.
  const message = oneLine(refusal.replace(/^Error creating: /, '').replace(/^pods? "[^"]*" is /i, ''))
  const step = /(exceeded|failed) quota/.test(message)
    ? {
        advice: "Raise the quota, or fit the pods' requests and limits to it",
        command: kubectl(namespaceOf(workload), 'describe', 'quota'),
      }
    : 'Change the pod template so that it is admitted, or supply what the message asks for.'
  return [finding(workload, `its pods cannot be created: ${message}`, step)]
}

/** How a kind runs its pods. */
interface PodRunner<T> {
  /** By default, those that it controls itself. */
  readonly pods?: (workload: T, view: PeekView) => Pod[] | undefined
  /** By default, every pod is of the present template. */
  readonly isCurrentPod?: (pod: Pod, workload: T) => boolean
  /** What a quota or an admission check said when the controller tried to create a pod. */
  readonly refusal: (workload: T, view: PeekView) => string | undefined
  /** That it has been told not to go on. */
  readonly hold?: (workload: T) => Finding | undefined
  /** Whether it waits for a broken pod of an old template, rather than replacing it. */
  readonly keepsOldPods?: (workload: T) => boolean
}

export function runningPods<T extends KubeObject>(runner: PodRunner<T>): Omit<KindBehavior<T>, 'judge'> {
  const { pods: allPods = podsOf, isCurrentPod = () => true, refusal, hold, keepsOldPods } = runner

  function diagnose(workload: T, view: Inspector): Finding[] {
    prefetchEvents(namespaceOf(workload), view)
    const pods = allPods(workload, view)
    const current = pods?.filter((pod) => isCurrentPod(pod, workload)) ?? []
    const findings = [
      hold?.(workload) ?? [],
      diagnoseRefusal(workload, refusal(workload, view)),
      diagnosePods(current, view),
    ]
    if (findings.flat().length > 0) return findings.flat()

    const remedy = 'If the template has been corrected since, delete this pod so that it is made anew.'
    const old = diagnosePods(pods?.filter((pod) => !isCurrentPod(pod, workload)) ?? [], view)
      .map((one) => ({ ...one, cause: `old revision: ${one.cause}` }))
      .map((one) => (keepsOldPods?.(workload) ? withNextStep(one, remedy) : one))
    const advice = `To see causes here, allow list and watch on pods, replicasets and events in namespace ${namespaceOf(workload)}.`
    const unread = pods ? [] : [finding(workload, 'its pods could not be read', advice)]
    // One that cannot finish leaving keeps its place from a successor of the same name or node.
    const leaving = runner.pods ? [] : diagnosePods(ownedBy(workload, POD, view)?.filter(isTerminating) ?? [], view)
    return [...old, ...leaving, ...diagnoseWarnings(workload, view, /^FailedCreate$/), ...unread]
  }

  function stuck(workload: T, view: PeekView): Stuck | undefined {
    return stuckAmong(allPods(workload, view)?.filter((pod) => isCurrentPod(pod, workload)) ?? [], view, true)
  }

  return { ...NO_READY_CONDITION, diagnose, stuck, isCurrent: isCurrentPod }
}
