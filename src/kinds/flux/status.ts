import { at, numberAt } from '../../model/json.js'
import { generationOf, type KubeObject } from '../../model/object.js'
import { chained } from '../../model/text.js'
import { failed, pending, ready, type Verdict } from '../../model/verdict.js'
import { offRevision } from '../gitops.js'
import { conditionOf, staleGeneration, type StatusCondition } from '../status.js'

/** What the two Flux appliers differ in. */
interface Standing {
  /** The revision that the status is about, ready to show; '' where there is none. */
  readonly revision: string
  /** Why that is not yet the wanted revision, if it is not. */
  readonly outdated: string | undefined
  readonly explain: (condition: StatusCondition) => string
}

export const appliesLocally = (object: KubeObject): boolean => !at(object, 'spec', 'kubeConfig')

/** A failure does not advance `status.observedGeneration`, so a condition's own generation comes first. */
export function currentCondition(object: KubeObject, type: string): StatusCondition | undefined {
  const condition = conditionOf(object, type)
  const observed = condition?.observedGeneration ?? numberAt(object, 'status', 'observedGeneration') ?? 0
  return observed >= (generationOf(object) ?? 0) ? condition : undefined
}

export const holds = (object: KubeObject, type: string): boolean => currentCondition(object, type)?.status === 'True'

export function fluxVerdict(object: KubeObject, { revision, outdated, explain }: Standing): Verdict {
  const suspension = at(object, 'spec', 'suspend') ? '; it is suspended' : ''
  const where = revision && ` at ${revision}`
  const waiting = (reason: string): Verdict => pending(reason + suspension)

  const readiness = currentCondition(object, 'Ready')
  const trouble = readiness?.status === 'False' ? explain(readiness) : ''
  if (outdated) return offRevision(waiting(chained(outdated, trouble)))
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
