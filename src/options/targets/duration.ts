import { InputError } from '../../model/errors.js'
import { quote } from '../../model/text.js'

const UNIT_MS: Readonly<Record<string, number>> = {
  ns: 1e-6,
  us: 1e-3,
  µs: 1e-3,
  μs: 1e-3,
  ms: 1,
  s: 1e3,
  m: 6e4,
  h: 36e5,
}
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

/** As `parseDuration`, but a negative value means no limit. */
export function parseTimeout(text: string, label: string): number {
  const ms = parseDuration(text, label)
  return ms < 0 ? Infinity : ms
}
