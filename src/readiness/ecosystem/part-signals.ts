import { isFields, listAt, textAt, type Fields } from '../../model/json.js'
import { oneLine } from '../wording.js'
import { conditionSignals } from './condition-signals.js'
import { fieldSignals, isBesideThePoint } from './field-signals.js'
import { doubt, type Signal } from './signal.js'

/** Parts named like this hold the object's own state. Others may only mirror something else, such as a cloud's fields. */
const HOLDS_STATE = /(?:stat(?:e|us)(?:e?s)?|health|phase|sync|result)$/i

type Part = readonly [path: string, fields: unknown]

function partsOf(key: string, value: unknown): Part[] {
  if (Array.isArray(value)) return value.map((entry, index) => [`${key}[${textAt(entry, 'name') || index}]`, entry])
  if (!isFields(value)) return []
  const inner = Object.entries(value).filter(([name]) => !isBesideThePoint(name))
  return [[key, value], ...inner.map(([name, entry]): Part => [`${key}.${name}`, entry])]
}

/** What the parts of a status say: `lastOperation.state`, `ingress[0].conditions`, `statuses.NAME.state` and the like. */
export function partSignals(status: Fields, generation: number | undefined, runsOnce: boolean): Signal[] {
  return Object.entries(status)
    .filter(([key]) => !/conditions$/i.test(key) && !isBesideThePoint(key))
    .flatMap(([key, value]) =>
      partsOf(key, value).flatMap(([path, part]) => {
        if (!isFields(part)) return []
        const signals = [...fromConditions(part, generation), ...fromFields(key, part, runsOnce)]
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

function fromFields(key: string, part: Fields, runsOnce: boolean): Signal[] {
  const signals = fieldSignals(part, runsOnce)
  const objections = signals.filter(({ weight }) => weight === 'objection')
  if (HOLDS_STATE.test(key)) return [...objections, ...signals.filter(({ weight }) => weight === 'proof')]
  // A phase and a health are a controller's own words. A `state` or `status` is as often a copy of someone else's.
  return 'phase' in part || 'health' in part ? objections : objections.map(({ reason }) => doubt(reason))
}
