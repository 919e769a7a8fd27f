import { at, isFields, textAt, type Fields } from '../../model/json.js'
import { chained, oneLine } from '../../model/text.js'
import {
  doesNotApply,
  doubt,
  isNegative,
  isUnderWay,
  meaningOf,
  objection,
  proof,
  wordsOf,
  type Signal,
} from './vocabulary.js'

const STATE_KEY = /(?:^| )(?:phase|state|status|health|result)$|^(?:stage|compliant|compliance)$/
const MAIN_STATE_KEY =
  /^(?:(?:current|overall|printable|display) )?(?:phase|stage|state|status|health)(?: status| state)?$/
const NOT_THE_PRESENT =
  /\b(?:previous|prev|prior|old|history|desired|target|requested|next|initial|spec|events|backup)\b/
const HEALTH_FLAG =
  /^(?:is )?(?:ready|ready to use|healthy|available|synced|applied|succeeded|completed?|successful|success|pass|passed|valid|compliant)$/
const STATE_FLAG = /^(?:is )?(?:active|bound|connected|deployed|established|installed|provisioned|reconciled)$/
const TROUBLE_FLAG = /^(?:is |has )?(?:failed|error|errors|degraded|paused|suspended|abort|aborted)$/
const WORK_FLAG = /\b(?:inprogress|progressing|reconciling|rolling|updating|upgrading|restarting|migrating)\b/
const ERROR_KEY = /^(?:errors?|problems|(?:err|error|failure) (?:msg|message|reason)|validation errors?)$/
/** Such as `lastError`, which not every controller clears. */
const OTHER_ERROR_KEY = / error(?: message)?$/
const SCHEDULE_KEY = /^last scheduled? time$/

/** Whether a status field is about the past or about a wish, and so says nothing of the present. */
export const isBesideThePoint = (key: string): boolean => NOT_THE_PRESENT.test(wordsOf(key).join(' '))
export const isStateKey = (key: string): boolean => STATE_KEY.test(wordsOf(key).join(' '))

/** What the phase words, flags and error fields of a status, or of a part of one, say. */
export function fieldSignals(holder: Fields, runsOnce: boolean): Signal[] {
  const signals = Object.entries(holder)
    .filter(([key]) => !isBesideThePoint(key))
    .map(([key, value]) => {
      const name = wordsOf(key).join(' ')
      const reason = (shown: string): string => chained(oneLine(`${key} is ${shown}`), statusMessage(holder))
      if (typeof value === 'boolean' || (typeof value === 'string' && /^(?:true|false)$/i.test(value))) {
        const isSet = String(value).toLowerCase() === 'true'
        return weighFlag(name, isSet, runsOnce)?.(reason(String(isSet)))
      }
      if (ERROR_KEY.test(name)) return errorSignal(key, value, objection)
      if (OTHER_ERROR_KEY.test(name)) return errorSignal(key, value, doubt)
      if (typeof value !== 'string' || value === '') return undefined
      if (SCHEDULE_KEY.test(name) && !runsOnce) return proof(reason(value))
      return STATE_KEY.test(name) ? weighState(name, value, runsOnce)?.(reason(value)) : undefined
    })
  return signals.filter((signal) => signal !== undefined)
}

export const statusMessage = (status: unknown): string => oneLine(textAt(status, 'message') || textAt(status, 'reason'))

type Weight = ((reason: string) => Signal) | undefined

function weighFlag(name: string, isSet: boolean, runsOnce: boolean): Weight {
  if (HEALTH_FLAG.test(name) || MAIN_STATE_KEY.test(name)) return isSet ? proof : objection
  if (TROUBLE_FLAG.test(name)) return isSet ? objection : undefined
  if (WORK_FLAG.test(name)) return isSet && meaningOf(name) === 'busy' ? objection : undefined
  if (STATE_FLAG.test(name) && !runsOnce) return isSet ? proof : doubt
  return name.endsWith(' ready') && !isSet ? doubt : undefined
}

function weighState(name: string, value: string, runsOnce: boolean): Weight {
  const meaning = meaningOf(value)
  if (runsOnce && isUnderWay(value)) return objection
  if (meaning === 'good') return proof
  if (MAIN_STATE_KEY.test(name)) return isNegative(meaning) ? objection : meaning === 'unknown' ? doubt : undefined
  // A feature that is switched off, or that nobody has looked at, is no fault.
  if (doesNotApply(value)) return undefined
  return meaning === 'bad' ? objection : meaning === 'busy' ? doubt : undefined
}

function errorSignal(key: string, value: unknown, weight: Weight): Signal | undefined {
  const first: unknown = Array.isArray(value) ? value[0] : value
  const text = isFields(first) ? at(first, 'message') : first
  return typeof text === 'string' && text !== '' ? weight?.(oneLine(`${key}: ${text}`)) : undefined
}
