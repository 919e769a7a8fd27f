import { InputError } from '../model/errors.js'
import { parseDuration } from './targets/duration.js'

/** An option as trimmed text; `undefined` where it is empty, which means the default. */
export function text(value: unknown, input: string): string | undefined {
  if (value === undefined || value === null) return undefined
  if (typeof value === 'string') return value.trim() || undefined
  if (typeof value === 'number' || typeof value === 'boolean') return String(value)
  throw new InputError(`${input} must be a string. If it is a promise or a Pulumi output, pass its value.`)
}

/** Untrimmed, so that errors give the line numbers that the user sees. */
export function lines(value: unknown, input: string): string {
  const parts: readonly unknown[] = Array.isArray(value) ? value : [value ?? '']
  if (parts.every((part) => typeof part === 'string')) return parts.join('\n')
  throw new InputError(`${input} must be a string or a list of strings.`)
}

export function flag(value: unknown, input: string): boolean | undefined {
  const word = text(value, input)?.toLowerCase()
  if (word === undefined) return undefined
  if (word === 'true' || word === 'false') return word === 'true'
  throw new InputError(`${input} must be true or false, not "${word}".`)
}

export function count(value: unknown, input: string, most: number): number | undefined {
  const word = text(value, input)
  if (word === undefined) return undefined
  if (/^\d+$/.test(word) && Number(word) <= most) return Number(word)
  throw new InputError(`${input} must be a whole number from 0 to ${most}, not "${word}".`)
}

export function duration(value: unknown, input: string, leastMs = 0): number | undefined {
  const word = text(value, input)
  if (word === undefined) return undefined
  const ms = parseDuration(word, input)
  if (ms >= leastMs) return ms
  throw new InputError(`${input} must be at least ${leastMs}ms, not "${word}".`)
}
