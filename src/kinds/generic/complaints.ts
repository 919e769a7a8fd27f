// What a status can say against an object, whatever its kind's rule has looked at.
import { fieldsAt, textAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import { chained, oneLine } from '../../model/text.js'
import { pending, type Verdict } from '../../model/verdict.js'
import type { PeekView } from '../../view/view.js'
import { conditionOf, conditionsOf, describeCondition } from '../status.js'
import { conditionSignals } from './condition-signals.js'
import { isAboutPresentSpec } from './edits.js'
import { errorIn, isMainState, statusMessage } from './field-signals.js'
import { rejectionIn } from './part-signals.js'
import { reportsFailure } from './vocabulary.js'

function failedPhase(object: KubeObject): string | undefined {
  const status = fieldsAt(object, 'status')
  const key = Object.keys(status).find((name) => isMainState(name) && reportsFailure(textAt(status, name)))
  return key && chained(oneLine(`${key} is ${textAt(status, key)}`), statusMessage(status))
}

function falseReady(object: KubeObject): string | undefined {
  const condition = conditionOf(object, 'Ready')
  return condition?.status === 'False' ? describeCondition(condition) : undefined
}

/** An error, as opposed to work under way. */
function reportsError(object: KubeObject): boolean {
  const status = fieldsAt(object, 'status')
  const hasFailed = conditionsOf(object).some(
    (condition) =>
      [condition.type, condition.reason].some(reportsFailure) &&
      conditionSignals({ conditions: [condition] }).some(({ weight }) => weight === 'objection'),
  )
  return hasFailed || Boolean(failedPhase(object) ?? errorIn(status) ?? rejectionIn(status))
}

/** Holds back a ready verdict on a false `Ready` or a failed phase, and marks a pending one that is about an error. */
export function heedComplaints(own: Verdict, object: KubeObject, view: PeekView): Verdict {
  const complaint = own.state === 'ready' ? (falseReady(object) ?? failedPhase(object)) : undefined
  const verdict = complaint ? pending(complaint) : own
  const isInError = verdict.state === 'pending' && reportsError(object) && isAboutPresentSpec(object, view)
  return isInError ? { ...verdict, inError: true } : verdict
}
