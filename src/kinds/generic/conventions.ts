import { at, fieldsAt, isFields, textAt, type Fields } from '../../model/json.js'
import { lastEditOf } from '../../model/managed-fields.js'
import { generationOf, kindOf, type KubeObject } from '../../model/object.js'
import { oneLine } from '../../model/text.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import type { View } from '../../view/view.js'
import type { KindDefinition } from '../definition.js'
import { conditionsOf, describeCondition, finalFailure, outdated, staleCondition, trueCondition } from '../status.js'
import { conditionSignals, isSummary } from './condition-signals.js'
import { countSignals } from './count-signals.js'
import { fieldSignals, isSideState, isStateKey } from './field-signals.js'
import { loneSignal } from './lone-signals.js'
import { partSignals, rejectionIn } from './part-signals.js'
import { isNamedAfter, runsOnce, type Signal } from './vocabulary.js'

/** By the Kubernetes API conventions and ACK's, these mean that the controller has stopped trying. */
const GIVEN_UP = /^(?:.*\.)?(?:Stalled|Terminal)$/i
/** A stall for want of something else ends when that arrives. Rancher's controllers stall on any error, and retry. */
const PASSING_STALL = /NotFound|NotReady|Missing|Unavailable|Dependenc|Wait|Retrying|^(?:Stalled|Error)$/i
const PLAIN_WORD = /^[A-Za-z][\w-]{0,62}$/
const KEYS_SHOWN = 8
const FIRST_STATUS_MS = 60_000

/** Judges a kind that has no rule. Something must say that it is ready, and nothing may say otherwise. */
export function judgeByConventions(object: KubeObject): Verdict {
  const held = outdated(object)
  if (held) return held
  const conditions = conditionsOf(object)
  const givenUp = conditions.find(({ type, status }) => status === 'True' && GIVEN_UP.test(type))
  if (givenUp) {
    const canHeal = PASSING_STALL.test(givenUp.reason) || trueCondition(object, 'Reconciling') !== undefined
    return canHeal ? pending(describeCondition(givenUp)) : finalFailure(object, describeCondition(givenUp), givenUp)
  }

  const status = fieldsAt(object, 'status')
  const generation = generationOf(object)
  const { kind } = kindOf(object)
  const isJob = runsOnce(kind)
  const byConditions = conditionSignals(status, generation, kind)
  const areAllTrue = byConditions.length > 0 && byConditions.every(({ weight }) => weight === 'proof')
  const fields = Object.entries(status).filter(([key]) => !(areAllTrue && isSideState(key, kind)))
  const own = [
    ...byConditions,
    ...fieldSignals(Object.fromEntries(fields), isJob),
    ...countSignals(status, object.spec),
  ]
  // Parts' conditions and phases speak for the whole only where it has no conditions of its own.
  const parts = partSignals(status, generation, kind, conditions.length === 0)
  const first = (signals: Signal[], weight: Signal['weight']) => signals.find((signal) => signal.weight === weight)

  const all = [...own, ...parts]
  const against = first(all, 'objection') ?? (isSummedUp(object) ? undefined : first(all, 'doubt'))
  const complaint = against?.reason ?? rejectionIn(status)
  if (complaint) return pending(complaint)
  const evidence = first(own, 'proof') ?? first(parts, 'gap') ?? first(parts, 'proof') ?? loneSignal(object)
  if (!evidence) return lackOfEvidence(object, status)
  return evidence.weight === 'proof' ? ready(evidence.reason) : pending(evidence.reason)
}

/** Whether something that speaks for the whole object says that it is ready. */
function isSummedUp(object: KubeObject): boolean {
  const conditions = conditionsOf(object)
  if (at(object, 'status', 'ready') === true) return true
  if (conditions.some((each) => isSummary(each) && each.status === 'True')) return true
  // On a ModelService, `ServiceReady` may be only one part, beside `DeploymentReady`.
  const alike = conditions.filter(({ type }) => type.endsWith('Ready'))
  return (
    alike.every((each) => each.status === 'True' && !staleCondition(each, generationOf(object))) &&
    alike.some(({ type }) => isNamedAfter(kindOf(object).kind, type))
  )
}

export const NO_STATUS = 'no controller has written a status yet'

function lackOfEvidence(object: KubeObject, status: Fields): Verdict {
  const keys = Object.keys(status).filter((key) => isFilled(status[key]))
  if (keys.length === 0) return { ...pending(`${NO_STATUS}; if none ever does, use --for create`), lack: NO_STATUS }
  const shown = oneLine(keys.slice(0, KEYS_SHOWN).join(', ')) + (keys.length > KEYS_SHOWN ? ', …' : '')
  const lack = `nothing in its status (${shown}) says that it is ready`
  return { ...pending(`${lack}; if this is all it gets, use --for ${suggestion(object, keys)}`), lack }
}

function isFilled(value: unknown): boolean {
  if (Array.isArray(value)) return value.length > 0
  return isFields(value) ? Object.keys(value).length > 0 : value !== null && value !== ''
}

/** A condition that holds now, made only of words that need no escaping. */
function suggestion(object: KubeObject, keys: readonly string[]): string {
  const condition = conditionsOf(object).findLast(({ type, status }) => status === 'True' && PLAIN_WORD.test(type))
  if (condition) return `condition=${condition.type}`
  const plain = keys.filter((key) => PLAIN_WORD.test(key) && key !== 'conditions')
  for (const key of plain.filter(isStateKey)) {
    const value = at(object, 'status', key)
    if (typeof value === 'string' && PLAIN_WORD.test(value)) return `'jsonpath={.status.${key}}=${value}'`
  }
  const key = plain.find((name) => name !== 'observedGeneration') ?? plain[0]
  return key ? `'jsonpath={.status.${key}}'` : 'create'
}

/** Whether a controller has written anything. */
export const hasFacts = (object: KubeObject): boolean => Object.values(fieldsAt(object, 'status')).some(isFilled)

/** An open schema does not tell whether a controller will answer, so one gets this long to do so. */
function judgeUnanswered(object: KubeObject, view: View): Verdict {
  const created = Date.parse(textAt(object, 'metadata', 'creationTimestamp')) || 0
  // The server's clock may be ahead of ours. The time of the last edit is never later than when we read it.
  if (!view.hasPassed(Math.min(created, lastEditOf(object)) + FIRST_STATUS_MS)) {
    return pending(`${NO_STATUS}, and its CRD allows one; it counts as ready without one once it is a minute old`)
  }
  const warning = 'it counts as ready because it exists. Its CRD allows a status, but no controller has written one'
  return { ...ready('exists; it has got no status'), warnings: [warning] }
}

/** A kind that has no rule: its schema says whether to expect a status, and the conventions judge that. */
export const anyKind: KindDefinition = {
  groups: ['*'],
  judge(object, { view }) {
    const schema = hasFacts(object) ? 'declared' : view.statusSchema(kindOf(object))
    if (schema === 'none') return ready('exists; its kind has no status')
    return schema === 'open' ? judgeUnanswered(object, view) : judgeByConventions(object)
  },
}
