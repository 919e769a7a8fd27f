import { at, fieldsAt, numberAt, textAt } from '../../model/json.js'
import { annotationOf, generationOf, type KubeObject } from '../../model/object.js'
import { chained } from '../../model/text.js'
import { failed, pending, ready, type Verdict } from '../../model/verdict.js'
import type { RuleContext } from '../definition.js'
import { offRevision } from '../gitops.js'
import type { RevisionProgress } from '../revisions.js'
import { conditionOf, staleGeneration, type StatusCondition } from '../status.js'

export interface FluxProgress extends Omit<RevisionProgress, 'confirmed'> {
  /** The object to judge. */
  readonly object: KubeObject
  /** As on a verdict, where the lag is unlikely to end. */
  readonly failsAfterMs?: number
}

/** What the two Flux appliers differ in. */
interface Wording {
  /** The revision that the status is about, ready to show; '' where there is none. */
  readonly revision: string
  readonly explain: (condition: StatusCondition) => string
}

export const appliesLocally = (object: KubeObject): boolean => !at(object, 'spec', 'kubeConfig')

export const isSuspended = (object: unknown): boolean => at(object, 'spec', 'suspend') === true

/** A failure does not advance `status.observedGeneration`, so a condition's own generation comes first. */
export function currentCondition(object: KubeObject, type: string): StatusCondition | undefined {
  const condition = conditionOf(object, type)
  const observed = condition?.observedGeneration ?? numberAt(object, 'status', 'observedGeneration') ?? 0
  return observed >= (generationOf(object) ?? 0) ? condition : undefined
}

export const holds = (object: KubeObject, type: string): boolean => currentCondition(object, type)?.status === 'True'

/** Whether a `flux reconcile`, or a webhook's request, is unanswered. Controllers copy its token when they have finished. */
export function isRequested(object: KubeObject): boolean {
  const token = annotationOf(object, 'reconcile.fluxcd.io/requestedAt')
  return token !== '' && token !== textAt(object, 'status', 'lastHandledReconcileAt') && !isSuspended(object)
}

export const REQUESTED = 'the reconciliation that was requested has not finished'

/** Suspending an object raises its generation, which its conditions never get to. This is the object that they are about. */
function asLastReconciled(object: KubeObject): KubeObject {
  const generation = conditionOf(object, 'Ready')?.observedGeneration ?? generationOf(object)
  return { ...object, metadata: { ...fieldsAt(object, 'metadata'), generation } }
}

/** Someone has suspended a member on purpose, so it is judged as Flux left it, and waits for no commit. */
export function withSuspension(standing: FluxProgress, { member, revision }: RuleContext): FluxProgress {
  const { object, lag, pins } = standing
  if (!isSuspended(object)) {
    // While it is at work it is not ready anyway, and its members can tell of a failure sooner.
    const isIdle = currentCondition(object, 'Ready')?.status !== 'Unknown'
    return !lag && isIdle && isRequested(object) ? { ...standing, lag: REQUESTED } : standing
  }
  if (!member || revision) return standing
  const reconciled = asLastReconciled(object)
  const isEdited = (generationOf(object) ?? 0) > (generationOf(reconciled) ?? 0) + 1
  const missed = lag ?? (isEdited ? 'its spec has changed since' : undefined)
  const notes = missed ? { warnings: [`it is suspended, so it was judged as Flux left it: ${missed}`] } : {}
  return { object: reconciled, pins, notes }
}

function judgeStatus({ object, lag, failsAfterMs }: FluxProgress, { revision, explain }: Wording): Verdict {
  const suspension = isSuspended(object) ? '; it is suspended' : ''
  const where = revision && ` at ${revision}`
  const waiting = (reason: string): Verdict => pending(reason + suspension)

  const readiness = currentCondition(object, 'Ready')
  const trouble = readiness?.status === 'False' ? explain(readiness) : ''
  if (lag) return offRevision({ ...waiting(chained(lag, trouble)), failsAfterMs })
  const stalled = currentCondition(object, 'Stalled')
  if (stalled?.status === 'True') {
    return failed(chained(`stalled${where}`, explain(stalled), readiness?.reason === stalled.reason ? '' : trouble))
  }
  if (readiness && readiness.status !== 'True') return waiting(chained(`not ready${where}`, explain(readiness)))
  const stale = staleGeneration(object)
  if (!readiness || stale) {
    const hasBegun = conditionOf(object, 'Ready') !== undefined
    return waiting(hasBegun && stale ? stale.reason : 'Flux has not reconciled its current spec yet')
  }
  if (holds(object, 'Reconciling')) return waiting(`reconciling${where}`)
  const remote = appliesLocally(object) ? '' : '; it deploys to another cluster, so its members were not checked'
  return ready(`Ready${where}${suspension}${remote}`)
}

export const fluxVerdict = (standing: FluxProgress, wording: Wording): Verdict => ({
  ...judgeStatus(standing, wording),
  ...(!standing.lag && standing.notes),
})
