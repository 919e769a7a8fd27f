import { at, fieldsAt, numberAt, textAt } from '../../model/json.js'
import { generationOf, type KubeObject } from '../../model/object.js'
import { chained, oneLine } from '../../model/text.js'
import { EXISTS, failed, pending, ready, worstOf, type Verdict } from '../../model/verdict.js'
import type { Rule } from '../definition.js'
import {
  aboutEarlierSpec,
  conditionOf,
  describeCondition,
  finalFailure,
  outdated,
  staleCondition,
  unobserved,
} from '../status.js'
import { conditionSignals } from './condition-signals.js'
import { hasFacts, judgeByConventions, NO_STATUS } from './conventions.js'
import { fieldSignals, statusMessage } from './field-signals.js'
import { rejectionIn } from './part-signals.js'

/** A rule that needs nothing but its object. */
export type ObjectRule = (object: KubeObject) => Verdict

export function lacking(object: KubeObject, what: string): Verdict {
  if (hasFacts(object)) return pending(`its status has no ${what} yet`)
  const reason = `${NO_STATUS}; check that its controller is running, and watches it`
  return { ...pending(reason), lack: NO_STATUS, expectsStatus: true }
}

/** For configuration whose controller answers only with a complaint, or only in some versions and setups. */
export const existsWithoutComplaint: ObjectRule = (object) => {
  const status = fieldsAt(object, 'status')
  const complaint = [...conditionSignals(status), ...fieldSignals(status, false)].find(
    ({ weight }) => weight === 'objection',
  )
  const reason = complaint?.reason ?? rejectionIn(status)
  return aboutEarlierSpec(object) ?? (reason ? pending(reason) : EXISTS)
}

/** For kinds whose controller reports little more than the generation that it has acted on. */
export const observedWithoutComplaint: ObjectRule = (object) => unobserved(object) ?? existsWithoutComplaint(object)

/** As with a CronJob, a suspended schedule holds up only those who name it. */
export const judgeSchedule: Rule = (object, { member }) =>
  (member ? undefined : outdated(object)) ?? existsWithoutComplaint(object)

/** For kinds whose controller reports success only by what it has made. */
export function byField(field: string): ObjectRule {
  return (object) =>
    aboutEarlierSpec(object) ?? (at(object, 'status', field) ? ready(`${field} is set`) : lacking(object, field))
}

/** Compares two counts. A count that is left out of a status is zero. */
export function judgeCount(object: KubeObject, field: string, wanted: number | undefined): Verdict {
  if (wanted === undefined || !at(object, 'status')) return lacking(object, field)
  const count = numberAt(object, 'status', field) ?? 0
  return (count === wanted ? ready : pending)(`${field} is ${count} of ${wanted}`)
}

/** The first verdict that is not ready, else the first. A failure goes before a wait. */
export function allOf(first: ObjectRule, ...rest: ObjectRule[]): ObjectRule {
  return (object) => {
    const own = first(object)
    return worstOf([own, ...rest.map((rule) => rule(object))]) ?? own
  }
}

export interface WantedConditions {
  /** Each must be there, true and about the present spec. */
  readonly all: readonly string[]
  /** Each must be true if it is there. */
  readonly ifPresent?: readonly string[]
  /** None may be true. */
  readonly none?: readonly string[]
  /** As `none`, and final. */
  readonly fatal?: readonly string[]
  /** Reasons with which an unmet condition is final. */
  readonly finalReasons?: RegExp
}

/** Judges a list of conditions that belongs to `object` by the named ones alone. */
export function judgeConditions(object: KubeObject, conditions: unknown, wanted: WantedConditions): Verdict {
  const named = (types: readonly string[] = []) => types.flatMap((type) => conditionOf(conditions, type) ?? [])
  const required = named(wanted.all)
  const stale = required.map((condition) => staleCondition(condition, generationOf(object))).find(Boolean)
  if (stale) return pending(stale)
  const unmet = [
    ...[...named(wanted.fatal), ...named(wanted.none)].filter(({ status }) => status === 'True'),
    ...[...required, ...named(wanted.ifPresent)].filter(({ status }) => status !== 'True'),
  ]
  const final = unmet.find(
    ({ type, reason }) => wanted.fatal?.includes(type) === true || wanted.finalReasons?.test(reason),
  )
  if (final) return finalFailure(object, describeCondition(final), final)
  if (unmet[0]) return pending(describeCondition(unmet[0]))
  const missing = wanted.all.find((type) => !conditionOf(conditions, type))
  if (missing) return lacking(object, `${missing} condition`)
  return ready(required.map(({ type }) => `${type} is True`).join(', ') || 'it reports no problem')
}

export function byConditions(wanted: WantedConditions): ObjectRule {
  return (object) => outdated(object) ?? judgeConditions(object, object, wanted)
}

/** The conventions, for a kind that is known to get these conditions in the end. */
export function needing(...all: string[]): ObjectRule {
  const named = byConditions({ all })
  return (object) => (hasFacts(object) ? allOf(judgeByConventions, named) : named)(object)
}

export interface WantedPhase {
  /** Under `status`, with dots. */
  readonly field?: string
  readonly ready: readonly string[]
  readonly failed?: readonly string[]
  /** The object runs once and its controller changes its generation as it goes, so no failure is a leftover. */
  readonly runsOnce?: boolean
}

export function judgePhase(object: KubeObject, wanted: WantedPhase): Verdict {
  const { field = 'phase' } = wanted
  const phase = textAt(object, 'status', ...field.split('.'))
  if (!phase) return lacking(object, field)
  const reason = oneLine(`${field} is ${phase}`)
  if (wanted.ready.includes(phase)) return ready(reason)
  const explained = chained(reason, statusMessage(object.status))
  if (!wanted.failed?.includes(phase)) return pending(explained)
  return wanted.runsOnce ? failed(explained) : finalFailure(object, explained)
}

export function byPhase(wanted: WantedPhase): ObjectRule {
  return (object) => outdated(object) ?? judgePhase(object, wanted)
}
