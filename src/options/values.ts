import { InputError, locating } from '../model/errors.js'
import { quote } from '../model/text.js'
import { refuseCurlyQuotes } from './words.js'

/** An option as trimmed text; `undefined` where it is empty, which means the default. */
export function text(value: unknown, input: string): string | undefined {
  if (value === undefined || value === null) return undefined
  if (typeof value !== 'string' && typeof value !== 'number' && typeof value !== 'boolean') {
    throw new InputError(`${input} must be a string. If it is a promise or a Pulumi output, pass its value.`)
  }
  const word = String(value).trim()
  locating(input, () => {
    refuseCurlyQuotes(word.charAt(0))
  })
  return word || undefined
}

/** Untrimmed, so that errors give the line numbers that the user sees. */
export function lines(value: unknown, input: string): string {
  const parts: readonly unknown[] = Array.isArray(value) ? value : [value ?? '']
  if (parts.every((part) => typeof part === 'string')) return parts.join('\n')
  throw new InputError(`${input} must be a string or a list of strings.`)
}

export function onOrOff(word: string, input: string): boolean {
  if (/^(?:true|false)$/i.test(word)) return word.toLowerCase() === 'true'
  throw new InputError(`${input} must be true or false, not "${word.toLowerCase()}".`)
}

export function count(word: string, input: string, most: number): number {
  if (/^\d+$/.test(word) && Number(word) <= most) return Number(word)
  throw new InputError(`${input} must be a whole number from 0 to ${most}, not "${word}".`)
}

export function duration(word: string, input: string, leastMs = 0): number {
  const ms = parseDuration(word, input)
  if (ms >= leastMs) return ms
  throw new InputError(`${input} must be at least ${leastMs}ms, not "${word}".`)
}

/** A duration, where a negative one means no limit. */
export function timeLimit(value: unknown, input: string): number | undefined {
  const word = text(value, input)
  if (word === undefined) return undefined
  const ms = parseDuration(word, input)
  return ms < 0 ? Infinity : ms
}

const UNIT_MS: Record<string, number> = { ns: 1e-6, us: 1e-3, µs: 1e-3, μs: 1e-3, ms: 1, s: 1e3, m: 6e4, h: 36e5 }
const SECONDS = /^(?:\d+(?:\.\d*)?|\.\d+)$/
const PART = /(\d+(?:\.\d*)?|\.\d+)(ns|us|µs|μs|ms|s|m|h)/gy
/** Go's own limit: 2^63 nanoseconds. */
const LONGEST_MS = 2 ** 63 / 1e6

/** A Go duration or bare seconds, in whole milliseconds. `label` names the input in errors. */
export function parseDuration(text: string, label: string): number {
  const signed = text.trim().toLowerCase()
  const unsigned = signed.replace(/^[+-]/, '')
  const parts = SECONDS.test(unsigned) ? `${unsigned}s` : unsigned
  let ms = 0
  let read = 0
  for (const [part, amount, unit = ''] of parts.matchAll(PART)) {
    ms += Number(amount) * (UNIT_MS[unit] ?? 0)
    read += part.length
  }
  if (read === 0 || read < parts.length) {
    throw new InputError(`${label}: ${quote(text)} is not a duration. Write it like 90s, 10m or 1h30m, or as seconds.`)
  }
  if (ms > LONGEST_MS) throw new InputError(`${label}: ${quote(text)} is longer than the limit of 292 years.`)
  if (ms === 0) return 0
  // Zero has a meaning of its own, so nothing else is rounded to it.
  return Math.max(1, Math.round(ms)) * (signed.startsWith('-') ? -1 : 1)
}
