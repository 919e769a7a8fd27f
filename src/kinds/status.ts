import { at, fieldsAt, listAt, numberAt, textAt, textsAt } from '../model/json.js'
import { annotationOf, generationOf, isTerminating, type KubeObject } from '../model/object.js'
import { chained, oneLine } from '../model/text.js'
import { failed, pending, ready, type Verdict } from '../model/verdict.js'
import type { PeekView } from '../view/view.js'

export interface StatusCondition {
  readonly type: string
  /** `True`, `False` or `Unknown` however it was spelt; any other word as written; '' where there is none. */
  readonly status: string
  readonly reason: string
  readonly message: string
  readonly observedGeneration?: number
}

const STATUSES = ['True', 'False', 'Unknown']
const TIMES = ['lastTransitionTime', 'lastUpdateTime', 'lastHeartbeatTime']

function statusOf(entry: unknown): string {
  const value = at(entry, 'status')
  const text = typeof value === 'boolean' ? String(value) : textAt(entry, 'status')
  return STATUSES.find((status) => status.toLowerCase() === text.toLowerCase()) ?? text
}

/** When a condition was last written; NaN where it does not say. */
export function timeOf(entry: unknown): number {
  const times = TIMES.map((field) => Date.parse(textAt(entry, field))).filter(Number.isFinite)
  return times.length > 0 ? Math.max(...times) : NaN
}

const entriesOf = (source: unknown): readonly unknown[] =>
  Array.isArray(source) ? source : listAt(source, 'status', 'conditions')
const typeOf = (entry: unknown): string => textAt(entry, 'type').toLowerCase()

/** One condition for each type, the latest of any duplicates. `source` is an object, or a list of conditions. */
export function conditionsOf(source: unknown): StatusCondition[] {
  const latest = new Map<string, unknown>()
  for (const entry of entriesOf(source)) {
    const type = typeOf(entry)
    // Where times are equal or missing, the later entry is the later one.
    const isOlder = latest.has(type) && timeOf(entry) < timeOf(latest.get(type))
    if (type && !isOlder) latest.set(type, entry)
  }
  return [...latest.values()].map((entry) => {
    const observedGeneration = numberAt(entry, 'observedGeneration')
    return {
      type: textAt(entry, 'type'),
      status: statusOf(entry),
      reason: textAt(entry, 'reason'),
      message: textAt(entry, 'message'),
      ...(observedGeneration === undefined ? {} : { observedGeneration }),
    }
  })
}

export function conditionOf(source: unknown, type: string): StatusCondition | undefined {
  const wanted = type.toLowerCase()
  return conditionsOf(entriesOf(source).filter((entry) => typeOf(entry) === wanted))[0]
}

/** The object as it would be without the conditions that are known to mislead. */
export function withoutConditions(object: KubeObject, misleads: (condition: StatusCondition) => boolean): KubeObject {
  const conditions = conditionsOf(object).filter((condition) => !misleads(condition))
  return { ...object, status: { ...fieldsAt(object, 'status'), conditions } }
}

/** The condition, if its status is `True`. */
export function trueCondition(source: unknown, type: string): StatusCondition | undefined {
  const condition = conditionOf(source, type)
  return condition?.status === 'True' ? condition : undefined
}

/** `Reason: message`, on one line. */
export function explanationOf({ reason, message }: StatusCondition): string {
  return oneLine(chained(reason, message))
}

/** `Ready is False: Reason: message`, on one line. */
export function describeCondition(condition: StatusCondition): string {
  return chained(oneLine(`${condition.type} is ${condition.status || 'not set'}`), explanationOf(condition))
}

/** Why the condition cannot speak for the spec at `generation`, if it cannot. */
export function staleCondition({ type, observedGeneration }: StatusCondition, generation = 0): string | undefined {
  if (observedGeneration === undefined || observedGeneration >= generation) return undefined
  return `the spec is at generation ${generation}, but ${oneLine(type)} is still about generation ${observedGeneration}`
}

/** Ready while the condition is true. */
export function judgeCondition(object: KubeObject, type: string): Verdict {
  const condition = conditionOf(object, type)
  if (!condition) return pending(`no ${type} condition yet`)
  return condition.status === 'True' ? ready(`${type} is True`) : pending(describeCondition(condition))
}

/** `it expired at …`, once the time in that field of the status has passed. */
export function expiryOf(object: KubeObject, field: string, view: PeekView): string | undefined {
  const moment = Date.parse(textAt(object, 'status', field))
  return Number.isFinite(moment) && view.hasPassed(moment)
    ? `it expired at ${new Date(moment).toISOString()}`
    : undefined
}

export function describePhase(object: KubeObject): string {
  const phase = textAt(object, 'status', 'phase')
  return phase ? oneLine(`phase is ${phase}`) : 'no phase yet'
}

/** Pending, where the status says that it is about an earlier spec. */
export function staleGeneration(object: KubeObject): Verdict | undefined {
  const generation = generationOf(object)
  const observed = numberAt(object, 'status', 'observedGeneration')
  if (generation === undefined || observed === undefined || observed >= generation) return undefined
  return pending(`the spec is at generation ${generation}, but the status is still about generation ${observed}`)
}

/** As `staleGeneration`, for kinds whose controller always reports the generation that it has seen. */
export function unobserved(object: KubeObject): Verdict | undefined {
  const isSilent = numberAt(object, 'status', 'observedGeneration') === undefined
  return isSilent ? pending('its controller has not written a status yet') : staleGeneration(object)
}

export function finalizersOf(object: KubeObject): string[] {
  // A Namespace has some in its spec, where `kubernetes` only means that it is not empty yet.
  const inSpec = textsAt(object, 'spec', 'finalizers').filter((finalizer) => finalizer !== 'kubernetes')
  return [...textsAt(object, 'metadata', 'finalizers'), ...inSpec]
}

export function terminating(object: KubeObject): Verdict | undefined {
  if (!isTerminating(object)) return undefined
  const finalizers = oneLine(finalizersOf(object).join(', '))
  return pending(finalizers ? `being deleted, held by finalizers: ${finalizers}` : 'being deleted')
}

export const SEEN_GENERATION =
  /^(?:last|(?:last|latest)?(?:observed|handled|reconciled|applied|synced|processed|successful))Generation$/i
const PAUSING_FIELDS = ['paused', 'pause', 'suspend', 'suspended']
const PAUSING_ANNOTATIONS = ['crossplane.io/paused', 'cluster.x-k8s.io/paused', 'strimzi.io/pause-reconciliation']
const LEFTOVER_MS = 30_000

/** Pending, where the status does not follow the spec: it is about an earlier one, or the controller is told to rest. */
export function outdated(object: KubeObject): Verdict | undefined {
  const field = PAUSING_FIELDS.find((key) => at(object, 'spec', key) === true)
  if (field) return pending(`spec.${field} is true, so its controller leaves it as it is`)
  const annotation = PAUSING_ANNOTATIONS.find((key) => annotationOf(object, key) === 'true')
  if (annotation) return pending(`the annotation ${annotation} tells its controller to leave it as it is`)
  return aboutEarlierSpec(object)
}

/** Pending, where the status or its newest condition names an earlier generation. */
export function aboutEarlierSpec(object: KubeObject): Verdict | undefined {
  const status = fieldsAt(object, 'status')
  const key = ['observedGeneration', ...Object.keys(status)].find(
    (name) => name in status && SEEN_GENERATION.test(name),
  )
  const seen = conditionsOf(object).flatMap(({ observedGeneration }) => observedGeneration ?? [])
  const observedGeneration = key ? status[key] : seen.toSorted((a, b) => b - a)[0]
  return staleGeneration({ ...object, status: { observedGeneration } })
}

/** A failure that the controller does not retry. Where nothing ties it to the present spec, it may be a leftover. */
export function finalFailure(object: KubeObject, reason: string, condition?: StatusCondition): Verdict {
  const generation = generationOf(object) ?? 1
  const observed = condition?.observedGeneration ?? numberAt(object, 'status', 'observedGeneration')
  if (observed === undefined && generation > 1) return { ...pending(reason), failsAfterMs: LEFTOVER_MS }
  return (observed ?? 1) >= generation ? failed(reason) : pending(reason)
}
