import { textAt } from '../model/json.js'
import { POD } from '../model/kinds.js'
import { isKind, isTerminating, nameOf, type KubeObject } from '../model/object.js'
import type { View } from '../model/view.js'
import { describeContainer, totalRestartsOf, unreadyContainersOf, type Ailment } from './containers.js'
import { missingMountOf } from './mounts.js'
import { controllerOf, isOfCurrentRevision, isSuperseded, isWorkload, podsOf } from './revision.js'

/** A state that waiting alone will not end. */
export interface Stuck {
  /** Nothing but a new spec can heal it. */
  readonly final: boolean
  readonly reason: string
  /** Given for a crash loop: the restarts of all current pods together. */
  readonly restarts?: number
  /** Given for a crash loop: every container in it is running again, and this may be the run that lasts. */
  readonly isRetrying?: boolean
}

const WORST_FIRST: readonly Ailment[] = ['invalid-image', 'image-pull', 'configuration', 'crash-loop']

function troublesOf(pod: KubeObject, view: View): { ailment: Ailment; isRunning?: boolean; text: string }[] {
  if (['Succeeded', 'Failed'].includes(textAt(pod, 'status', 'phase'))) return []
  // A Job's own backoffLimit says when its retries are over.
  const mayRetry = controllerOf(pod)?.kind.kind === 'Job'
  const mount = missingMountOf(pod, view)
  if (mount) return [{ ailment: 'configuration', text: mount }]
  return unreadyContainersOf(pod)
    .filter(({ ailment }) => !(mayRetry && ailment === 'crash-loop'))
    .map((container) => ({ ...container, text: describeContainer(container) }))
}

function stuckAmong(pods: readonly KubeObject[], view: View, namesPod: boolean): Stuck | undefined {
  const troubles = pods.flatMap((pod) => troublesOf(pod, view).map((trouble) => ({ pod, ...trouble })))
  const [worst] = WORST_FIRST.flatMap((ailment) => troubles.find((trouble) => trouble.ailment === ailment) ?? [])
  if (!worst) return undefined
  const reason = namesPod ? `pod ${nameOf(worst.pod)}: ${worst.text}` : worst.text
  if (worst.ailment !== 'crash-loop') return { final: worst.ailment === 'invalid-image', reason }
  const restarts = pods.reduce((sum, pod) => sum + totalRestartsOf(pod), 0)
  const isRetrying = troubles.every(({ ailment, isRunning }) => ailment !== 'crash-loop' || isRunning)
  return { final: false, reason, restarts, ...(isRetrying && { isRetrying }) }
}

/** What holds back a Pod, or the current revision of a workload or Job, that is not ready. */
export function stuckOf(object: KubeObject, view: View): Stuck | undefined {
  if (isTerminating(object)) return undefined
  if (isKind(object, POD)) {
    const stuck = stuckAmong([object], view, false)
    return stuck && !isSuperseded(object, view) ? stuck : undefined
  }
  if (!isWorkload(object)) return undefined
  const pods = podsOf(object, view)?.filter((pod) => isOfCurrentRevision(pod, object))
  return stuckAmong(pods ?? [], view, true)
}
