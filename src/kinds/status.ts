import { at, listAt, numberAt, textAt, textsAt } from '../model/json.js'
import { generationOf, isTerminating, type KubeObject } from '../model/object.js'
import { chained, oneLine } from '../model/text.js'
import { pending, ready, type Verdict } from '../model/verdict.js'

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

function timeOf(entry: unknown): number {
  const times = TIMES.map((field) => Date.parse(textAt(entry, field))).filter(Number.isFinite)
  return times.length > 0 ? Math.max(...times) : NaN
}

/** One condition for each type, the latest of any duplicates. `source` is an object, or a list of conditions. */
export function conditionsOf(source: unknown): StatusCondition[] {
  const entries: readonly unknown[] = Array.isArray(source) ? source : listAt(source, 'status', 'conditions')
  const latest = new Map<string, unknown>()
  for (const entry of entries) {
    const type = textAt(entry, 'type').toLowerCase()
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
  return conditionsOf(source).find((condition) => condition.type.toLowerCase() === wanted)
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
  // A Namespace keeps its own in the spec.
  return [...textsAt(object, 'metadata', 'finalizers'), ...textsAt(object, 'spec', 'finalizers')]
}

export function terminating(object: KubeObject): Verdict | undefined {
  if (!isTerminating(object)) return undefined
  const finalizers = oneLine(finalizersOf(object).join(', '))
  return pending(finalizers ? `being deleted, held by finalizers: ${finalizers}` : 'being deleted')
}
