import { isFields, listAt, textAt, type Fields } from '../../model/json.js'
import { oneLine } from '../../model/text.js'
import { conditionSignals } from './condition-signals.js'
import { countSignals } from './count-signals.js'
import { fieldSignals, isBesideThePoint } from './field-signals.js'
import { doubt, runsOnce, wordsOf, type Signal } from './vocabulary.js'

/** Parts named like this, or after the kind, hold the object's own state. Others may only mirror a cloud's fields. */
const HOLDS_STATE = /(?:stat(?:e|us)(?:e?s)?|health|phase|sync|result)$/i

type Part = readonly [path: string, fields: unknown]

const isPart = (key: string): boolean => !/conditions$/i.test(key) && !isBesideThePoint(key)

function entriesOf(path: string, value: unknown): Part[] {
  if (!Array.isArray(value)) return [[path, value]]
  return value.map((entry, index) => [`${path}[${textAt(entry, 'name') || index}]`, entry])
}

function partsOf(key: string, value: unknown): Part[] {
  const inner = isFields(value) ? Object.entries(value).filter(([name]) => isPart(name)) : []
  return [...entriesOf(key, value), ...inner.flatMap(([name, entry]) => entriesOf(`${key}.${name}`, entry))]
}

/** What the parts of a status say: `lastOperation.state`, `ingress[0].conditions`, `statuses.NAME.state` and the like. */
export function partSignals(status: Fields, generation: number | undefined, kind: string): Signal[] {
  const isJob = runsOnce(kind)
  const noun = wordsOf(kind).at(-1)
  return Object.entries(status)
    .filter(([key]) => isPart(key))
    .flatMap(([key, value]) =>
      partsOf(key, value).flatMap(([path, part]) => {
        if (!isFields(part)) return []
        const signals = [
          ...fromConditions(part, generation),
          ...fromFields(part, HOLDS_STATE.test(key) || path === noun, isJob),
          ...fromCounts(part),
        ]
        return signals.map(({ weight, reason }) => ({ weight, reason: `${oneLine(path)}: ${reason}` }))
      }),
    )
}

/** A summary of the whole takes its parts' conditions into account. Without one, each part must be ready. */
function fromConditions(part: Fields, generation: number | undefined): Signal[] {
  if (listAt(part, 'conditions').length === 0) return []
  const signals = conditionSignals(part, generation)
  if (signals.length === 0) return [{ weight: 'gap', reason: 'no condition says that it is ready' }]
  return signals.map((signal) => (signal.weight === 'objection' ? doubt(signal.reason) : signal))
}

function fromCounts(part: Fields): Signal[] {
  return countSignals(part).flatMap(({ weight, reason }) => (weight === 'objection' ? doubt(reason) : []))
}

function fromFields(part: Fields, holdsState: boolean, isJob: boolean): Signal[] {
  const signals = fieldSignals(part, isJob)
  const objections = signals.filter(({ weight }) => weight === 'objection')
  if (holdsState) return [...objections, ...signals.filter(({ weight }) => weight === 'proof')]
  // A phase and a health are a controller's own words. A `state` or `status` is as often a copy of someone else's.
  return 'phase' in part || 'health' in part ? objections : objections.map(({ reason }) => doubt(reason))
}
