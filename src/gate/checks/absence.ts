import type { Cluster } from '../../cluster/cluster.js'
import type { RuleContext } from '../../kinds/definition.js'
import { definitionOf, diagnose } from '../../kinds/index.js'
import { diagnoseMisplaced, diagnoseMissing, isMissingNamespace, misspeltAs } from '../../kinds/missing.js'
import type { ObjectMember } from '../../model/member.js'
import { isTerminating, type KubeObject, type ObjectRef } from '../../model/object.js'
import type { Expectation } from '../../model/target.js'
import { pending, ready, worstOf, type Verdict } from '../../model/verdict.js'
import type { PeekView, View } from '../../view/view.js'
import type { Judgement, Standing } from './check.js'
import { judgeExpectation, needsBody } from './expectation.js'
import type { History } from './history.js'
import { later } from './leads.js'

// The judgement on an object that is not there, or is meant not to be.

/** An object's place, what is asked of it, and what has been seen of it. */
export interface Followed {
  readonly cluster: Cluster
  readonly ref: ObjectRef
  readonly expectation: Expectation
  readonly history: History
}

export const isOptional = ({ member, declarations }: Standing): boolean =>
  member && declarations.length > 0 && declarations.every((one) => one.isOptional)

/** A namespace that is missing from the start makes a deletion look done, so it is worth a word. */
export function missingNamespaceWarning(view: PeekView, namespace: string): string | undefined {
  const warning = `The namespace ${namespace} does not exist, so all in it counts as deleted. Check its name.`
  return isMissingNamespace(namespace, view) ? warning : undefined
}

export function judgeDeletion(
  { cluster, ref, expectation, history }: Followed,
  object: KubeObject | undefined,
  view: View,
  { member }: Standing,
): Judgement {
  if (!object) {
    if (history.existed) return { verdict: ready('deleted') }
    const warning = missingNamespaceWarning(view, ref.namespace)
    const near = member ? undefined : misspeltAs(ref, view)
    return { verdict: ready(near ? `does not exist, but ${near} does` : 'does not exist'), warning }
  }
  if (history.isReplacedBy(object)) return { verdict: ready('deleted, and another of its name was created') }
  history.note(object, false)
  const verdict = judgeExpectation(object, expectation, () => pending('still exists'))
  // Only what holds a deletion back is worth a diagnosis, not what keeps the object from being ready.
  return isTerminating(object)
    ? { verdict, object, leads: { diagnose: later(cluster, (own) => diagnose(object, own)) } }
    : { verdict }
}

/** Ready, where all that list it say that it need not exist. */
export function excuseOf({ history }: Followed, standing: Standing): Verdict | undefined {
  const { member, declarations } = standing
  const reason = declarations.every(({ mayBeAbsent }) => mayBeAbsent) ? declarations[0]?.mayBeAbsent : undefined
  return member && reason && (!history.existed || isOptional(standing)) ? ready(reason) : undefined
}

export function judgeAbsence(followed: Followed, context: RuleContext, standing: Standing): Judgement {
  const { member, declarations } = standing
  const { cluster, ref, expectation, history } = followed
  const { existed } = history
  const missing = pending(existed ? 'was deleted during the wait' : 'does not exist yet')
  const named: ObjectMember = { ...ref, type: 'object', kind: ref }
  // What is left of a run tells how it ended, and no more.
  const asksMore = needsBody(expectation) || expectation.conditions.some(({ form }) => form === 'create')
  const verdicts = (declarations.length > 0 ? declarations : [named]).map((declared) => {
    if (existed || (asksMore && !member)) return missing
    const { verdict = missing, remains } = history.absence({ ...declared, namespace: ref.namespace }, context) ?? {}
    return remains && !asksMore ? judgeExpectation(remains, expectation, () => verdict) : verdict
  })
  const worst = worstOf(verdicts) ?? missing
  // Only what the user typed can be a slip.
  const isTyped = declarations.some(({ mayBeMisplaced }) => mayBeMisplaced)
  const look = member ? isTyped && diagnoseMisplaced : diagnoseMissing
  const leads = {
    diagnose: look ? later(cluster, (view) => look(ref, view)) : undefined,
    supplies: definitionOf(ref).supplies?.(undefined, ref),
  }
  return {
    verdict:
      worst.state === 'failed' || worst.failsAfterMs !== undefined ? worst : (excuseOf(followed, standing) ?? worst),
    leads,
  }
}
