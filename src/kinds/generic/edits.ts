import { at, descendantsOf, fieldsAt } from '../../model/json.js'
import { unansweredEditOf } from '../../model/managed-fields.js'
import type { KubeObject } from '../../model/object.js'
import { pending, type Verdict } from '../../model/verdict.js'
import type { PeekView } from '../../view/view.js'
import { aboutEarlierSpec, SEEN_GENERATION } from '../status.js'

/** A controller that has nothing new to say writes nothing, so silence can hold an object only for so long. */
const ANSWER_MS = 10_000

function namesGeneration(object: KubeObject): boolean {
  const status = fieldsAt(object, 'status')
  return (
    Object.keys(status).some((key) => SEEN_GENERATION.test(key)) ||
    descendantsOf(status).some((part) => at(part, 'observedGeneration') !== undefined)
  )
}

/** Pending just after an edit, where only the times of the writes can tell that the status is from before it. */
export function freshEdit(object: KubeObject, view: PeekView): Verdict | undefined {
  const editedAt = unansweredEditOf(object)
  if (editedAt === undefined || namesGeneration(object) || view.hasPassed(editedAt + ANSWER_MS)) return undefined
  return pending('the spec has just been edited, and its controller gets ten seconds to answer')
}

export const isAboutPresentSpec = (object: KubeObject, view: PeekView): boolean =>
  !aboutEarlierSpec(object) && !freshEdit(object, view)
