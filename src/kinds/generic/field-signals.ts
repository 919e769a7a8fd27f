import { at, isFields, textAt, type Fields } from '../../model/json.js'
import { chained, oneLine } from '../../model/text.js'
import {
  doesNotApply,
  doubt,
  isLastStep,
  isNamedAfter,
  isNegative,
  isPositive,
  isUnderWay,
  meaningOf,
  objection,
  proof,
  reportsFailure,
  wordsOf,
  type Signal,
  type Weight,
} from './vocabulary.js'

const STATE_KEY = /(?:^| )(?:phase|state|status|health|result)$|^(?:stage|compliant)$/
const MAIN_STATE_KEY =
  /^(?:(?:current|overall|printable|display) )?(?:phase|stage|state|status|health)(?: status| state)?$/
const NOT_THE_PRESENT = /\b(?:previous|prior|history|desired|target|requested|next|initial|spec|events|backup)\b/
/** These object when they are false. Any other good word, such as `active`, only casts doubt. */
const HEALTH_FLAG =
  /^(?:ready|ready to use|healthy|available|synced|applied|accepted|succeeded|completed?|success(?:ful)?|pass|valid|compliant)$/
const WORK_FLAG = /\b(?:inprogress|progressing|reconciling|rolling|updating|upgrading|restarting)\b/
const ERROR_KEY = /^(?:errors?|problems|(?:err|error|failure) (?:msg|messages?|reason)|validation errors?)$/
/** Such as `lastError`, which not every controller clears. */
const OTHER_ERROR_KEY = / error(?: message)?$/
/** Some controllers clear an error by writing a word. */
const NO_ERROR = /^(?:|none|<?nil>?|null|n\/a|no errors?)$/i

const SCHEDULE_KEY = /^last scheduled? time$/

/** Whether a status field is about the past or about a wish, and so says nothing of the present. */
export const isBesideThePoint = (key: string): boolean => NOT_THE_PRESENT.test(wordsOf(key).join(' '))
export const isStateKey = (key: string): boolean => STATE_KEY.test(wordsOf(key).join(' '))

/** Such as `quorumStatus`: a word about one aspect, or about something else that the object only watches. */
export const isSideState = (key: string, kind: string): boolean =>
  isStateKey(key) && !isMainState(key) && !(key.endsWith('Phase') && isNamedAfter(kind, key))
export const isMainState = (key: string): boolean => MAIN_STATE_KEY.test(wordsOf(key).join(' '))

/** The first field that holds the text of an error, as a reason. */
export function errorIn(holder: Fields): string | undefined {
  const errors = Object.keys(holder).filter((key) => ERROR_KEY.test(wordsOf(key).join(' ')))
  return errors.map((key) => errorSignal(key, holder[key], objection)?.reason).find(Boolean)
}

/** What the phase words, flags and error fields of a status, or of a part of one, say. */
export function fieldSignals(holder: Fields, runsOnce: boolean): Signal[] {
  const signals = Object.entries(holder)
    .filter(([key]) => !isBesideThePoint(key))
    .map(([key, value]) => {
      const name = wordsOf(key).join(' ')
      const reason = (shown: string): string => chained(oneLine(`${key} is ${shown}`), statusMessage(holder))
      if (typeof value === 'boolean' || (typeof value === 'string' && /^(?:true|false)$/i.test(value))) {
        const isSet = String(value).toLowerCase() === 'true'
        return weighFlag(name.replace(/^(?:is|has) /, ''), isSet, runsOnce)?.(reason(String(isSet)))
      }
      if (ERROR_KEY.test(name)) return errorSignal(key, value, objection)
      if (OTHER_ERROR_KEY.test(name)) return errorSignal(key, value, doubt)
      if (typeof value !== 'string' || value === '') return undefined
      if (name === 'reason') return reportsFailure(value) ? doubt(reason(value)) : undefined
      if (SCHEDULE_KEY.test(name) && !runsOnce) return mayBeOnSchedule(holder) ? proof(reason(value)) : undefined
      return STATE_KEY.test(name) ? weighState(name, value, runsOnce)?.(reason(value)) : undefined
    })
  return signals.filter((signal) => signal !== undefined)
}

export const statusMessage = (status: unknown): string => oneLine(textAt(status, 'message') || textAt(status, 'reason'))

/** The time of a run stays when a schedule breaks, and a message may be all that tells, in whatever words. */
export function mayBeOnSchedule(status: Fields): boolean {
  return [textAt(status, 'message'), textAt(status, 'reason')].every((text) => {
    const meaning = meaningOf(text)
    return (
      text === '' || isPositive(meaning) || (meaning !== 'bad' && meaning !== 'idle' && wordsOf(text).includes('next'))
    )
  })
}

function weighFlag(name: string, isSet: boolean, runsOnce: boolean): Weight {
  if (HEALTH_FLAG.test(name) || MAIN_STATE_KEY.test(name)) return isSet ? proof : objection
  if (WORK_FLAG.test(name)) return isSet && meaningOf(name) === 'busy' ? objection : undefined
  if (name.includes(' ')) return / (?:ready|result)$/.test(name) && !isSet ? doubt : undefined
  const meaning = meaningOf(name)
  if (meaning === 'good' && !(runsOnce && isUnderWay(name))) return isSet ? proof : doubt
  return isSet && (meaning === 'bad' || meaning === 'idle') ? objection : undefined
}

function weighState(name: string, value: string, runsOnce: boolean): Weight {
  const meaning = meaningOf(value)
  const isSettled = /^up$/i.test(value) || (wordsOf(value).length === 1 && isLastStep(value))
  if (runsOnce && isUnderWay(value)) return objection
  if (meaning === 'good' || (!runsOnce && MAIN_STATE_KEY.test(name) && isSettled)) return proof
  if (MAIN_STATE_KEY.test(name)) return isNegative(meaning) ? objection : meaning === 'unknown' ? doubt : undefined
  // A feature that is switched off, or that nobody has looked at, is no fault.
  if (doesNotApply(value)) return undefined
  return meaning === 'bad' ? objection : meaning === 'busy' ? doubt : undefined
}

function errorSignal(key: string, value: unknown, weight: Weight): Signal | undefined {
  const first: unknown = Array.isArray(value) ? value[0] : value
  const text = isFields(first) ? at(first, 'message') : first
  return typeof text === 'string' && !NO_ERROR.test(text) ? weight?.(oneLine(`${key}: ${text}`)) : undefined
}
