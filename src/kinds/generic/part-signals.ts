import { isFields, listAt, numberAt, textAt, type Fields } from '../../model/json.js'
import { oneLine } from '../../model/text.js'
import { conditionsOf, describeCondition } from '../status.js'
import { conditionSignals } from './condition-signals.js'
import { countSignals } from './count-signals.js'
import { errorIn, fieldSignals, isBesideThePoint, isMainState } from './field-signals.js'
import { doubt, proof, runsOnce, wordsOf, type Signal } from './vocabulary.js'

/** Parts named like this, or after the kind, hold the object's own state. Others may only mirror a cloud's fields. */
const HOLDS_STATE = /(?:stat(?:e|us)(?:e?s)?|health|phase|sync|result)(?:map)?$/i
/** Conditions by which each of an object's users says whether it takes it. */
const ACCEPTANCE = /^(?:Accepted|Admitted|ImportSuccess)$/

interface Part {
  /** The field of the status that holds it. */
  readonly key: string
  readonly path: string
  readonly fields: Fields
}

const isPart = (key: string): boolean => !/conditions$/i.test(key) && !isBesideThePoint(key)

function entriesOf(key: string, path: string, value: unknown): Part[] {
  if (!Array.isArray(value)) return isFields(value) ? [{ key, path, fields: value }] : []
  return value.flatMap((fields, index) =>
    isFields(fields) ? { key, path: `${path}[${textAt(fields, 'name') || index}]`, fields } : [],
  )
}

/** `lastOperation`, `ingress[0]`, `statuses.NAME` and the like. */
function partsOf(status: Fields): Part[] {
  const partsIn = (holder: unknown) => Object.entries(isFields(holder) ? holder : {}).filter(([key]) => isPart(key))
  return partsIn(status).flatMap(([key, value]) => [
    ...entriesOf(key, key, value),
    ...partsIn(value).flatMap(([name, inner]) => entriesOf(key, `${key}.${name}`, inner)),
  ])
}

/** Why a part says that the object was turned down, if one does. */
export function rejectionIn(status: Fields): string | undefined {
  for (const { path, fields } of partsOf(status)) {
    const conditions = conditionsOf(listAt(fields, 'conditions'))
    const refusal = conditions.find(({ type, status }) => status === 'False' && ACCEPTANCE.test(type))
    const reason = refusal ? describeCondition(refusal) : errorIn({ errors: fields.errors })
    if (reason) return `${oneLine(path)}: ${reason}`
  }
  return undefined
}

/** What the parts of a status say. `mayInfer` lets their conditions and phases prove, besides their flags and counts. */
export function partSignals(status: Fields, generation: number | undefined, kind: string, mayInfer: boolean): Signal[] {
  const noun = wordsOf(kind).at(-1)
  const judged = partsOf(status).map(({ key, path, fields }) => {
    const inferred = [
      ...fromConditions(fields, generation),
      ...fromFields(fields, HOLDS_STATE.test(key) || path === noun, runsOnce(kind)),
    ]
    const stated = [...(fields.ready === true ? [proof('ready is true')] : []), ...fromCounts(fields)]
    const isSilent = ({ weight }: Signal): boolean =>
      (weight === 'proof' && !mayInfer) || (weight === 'gap' && stated.length > 0)
    return { key, path, fields, signals: [...stated, ...inferred.filter((signal) => !isSilent(signal))] }
  })
  // Go leaves `ready: false` out.
  const flagged = new Set(judged.filter(({ fields }) => fields.ready === true).map(({ path }) => listOf(path)))
  return judged.flatMap(({ path, signals }) => {
    const isUnflagged = signals.length === 0 && path.endsWith(']') && flagged.has(listOf(path))
    const all = isUnflagged ? [gap('ready is not set')] : signals
    return all.map(({ weight, reason }) => ({ weight, reason: `${oneLine(path)}: ${reason}` }))
  })
}

const gap = (reason: string): Signal => ({ weight: 'gap', reason })
const listOf = (path: string): string => path.replace(/\[.*/s, '')
const softened = (signal: Signal): Signal => (signal.weight === 'objection' ? doubt(signal.reason) : signal)

/** A summary of the whole takes its parts' conditions into account. Without one, each part must be ready. */
function fromConditions(part: Fields, generation: number | undefined): Signal[] {
  if (listAt(part, 'conditions').length === 0) return []
  const signals = conditionSignals(part, generation)
  return signals.length > 0 ? signals.map(softened) : [gap('no condition says that it is ready')]
}

function fromCounts(part: Fields): Signal[] {
  const signals = countSignals(part).map(softened)
  const replicas = numberAt(part, 'replicas')
  return signals.length === 0 && replicas ? [gap(`0 of ${replicas} ready`)] : signals
}

function fromFields(part: Fields, holdsState: boolean, isJob: boolean): Signal[] {
  const signals = fieldSignals(part, isJob)
  const objections = signals.filter(({ weight }) => weight === 'objection')
  if (holdsState) {
    // A state that cannot be read is still a verdict, so nothing else may prove the object in its place.
    const state = Object.fromEntries(Object.entries(part).filter(([key]) => isMainState(key)))
    const unread = fieldSignals(state, isJob).filter(({ weight }) => weight === 'doubt')
    const flags = Object.fromEntries(Object.entries(part).filter(([, value]) => value === false))
    return [
      ...objections,
      ...fieldSignals(flags, isJob).filter(({ weight }) => weight === 'doubt'),
      ...unread.map(({ reason }) => gap(reason)),
      ...signals.filter(({ weight }) => weight === 'proof'),
    ]
  }
  // A phase and a health are a controller's own words. A `state` or `status` is as often a copy of someone else's.
  return 'phase' in part || 'health' in part ? objections : objections.map(softened)
}
