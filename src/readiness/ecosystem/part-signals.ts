import { isFields, listAt, textAt, type Fields } from '../../model/json.js'
import { oneLine } from '../wording.js'
import { conditionSignals } from './condition-signals.js'
import { fieldSignals, isBesideThePoint } from './field-signals.js'
import type { Signal } from './signal.js'

/** Parts named like this hold the object's own state. Others may only mirror something else, such as a cloud's fields. */
const HOLDS_STATE = /(?:stat(?:e|us)(?:e?s)?|health|phase|sync)$/i

function entriesOf(key: string, value: unknown): (readonly [string, unknown])[] {
  if (Array.isArray(value)) return value.map((entry, index) => [`${key}[${textAt(entry, 'name') || index}]`, entry])
  if (!isFields(value)) return []
  return [[key, value], ...Object.entries(value).map(([name, entry]) => [`${key}.${name}`, entry] as const)]
}

/** What the parts of a status say: `lastOperation.state`, `ingress[0].conditions`, `statuses.NAME.state` and the like. */
export function partSignals(status: Fields, generation: number | undefined, runsOnce: boolean): Signal[] {
  return Object.entries(status)
    .filter(([key]) => !/conditions$/i.test(key) && !isBesideThePoint(key))
    .flatMap(([key, value]) =>
      entriesOf(key, value).flatMap(([path, part]) => {
        if (!isFields(part)) return []
        const holdsState = HOLDS_STATE.test(key) || listAt(part, 'conditions').length > 0
        if (!holdsState && part !== value) return []
        return [...conditionSignals(part, generation), ...fieldSignals(part, runsOnce)]
          .filter(({ weight }) => weight === 'objection' || (weight === 'proof' && holdsState))
          .map(({ weight, reason }): Signal => {
            const isFirm = weight === 'proof' || /health/i.test(key) || reason.startsWith('health is')
            return { weight: isFirm ? weight : 'doubt', reason: `${oneLine(path)}: ${reason}` }
          })
      }),
    )
}
