import { descendantsOf } from '../../model/json.js'
import { isSecret, type KubeObject } from '../../model/object.js'
import type { Observation } from '../../model/target.js'
import { shorten } from '../../model/text.js'

const SHOWN_MATCHES = 5

/** Nothing, or lists and objects with nothing in them. `false` and `0` are values. */
function isEmpty(value: unknown): boolean {
  return value === '' || descendantsOf(value).every((part) => typeof part === 'object')
}

const textOf = (value: unknown): string => (typeof value === 'string' ? value : JSON.stringify(value))

/** A value as a reason shows it. Lists and objects are only named: they can hold anything, such as a pod's env. */
export function describeValue(value: unknown): string {
  if (typeof value !== 'object' || value === null) return shorten(JSON.stringify(value))
  return Array.isArray(value) ? `a list of ${value.length}` : 'an object'
}

/** An output's value: a scalar as text, anything else and several matches as JSON. */
export function exportedValue(matches: readonly unknown[]): string | undefined {
  if (matches.length === 0 || matches.some(isEmpty)) return undefined
  return textOf(matches.length === 1 ? matches[0] : matches)
}

/** Whether all matches of `path` in `object` equal `expected`, or without it, are not empty. */
export function observeMatches(
  object: KubeObject,
  path: string,
  matches: readonly unknown[],
  expected: string | undefined,
): Observation {
  const equals = (value: unknown, fold = (text: string) => text): boolean =>
    typeof value !== 'object' && fold(textOf(value).trim()) === fold(expected ?? '')
  const holds =
    matches.length > 0 && matches.every((value) => (expected === undefined ? !isEmpty(value) : equals(value)))
  const subject = shorten(path)
  if (expected === undefined) {
    if (holds) return { holds, reason: `${subject} is set` }
    const empty = matches.filter(isEmpty).length
    const some = empty < matches.length ? ` in ${empty} of ${matches.length} matches` : ''
    return { holds, reason: `${subject} ${matches.length === 0 ? 'matches nothing yet' : `is empty${some}`}` }
  }
  if (isSecret(object)) {
    const state = holds ? 'has the given value' : 'does not have the given value'
    return { holds, reason: `${subject} ${matches.length === 0 ? 'matches nothing yet' : state}` }
  }
  const wanted = `expected ${describeValue(expected)}`
  if (matches.length === 0) return { holds, reason: `${subject} matches nothing yet, ${wanted}` }
  const found = `${subject} is ${describeAll(matches)}`
  if (holds) return { holds, reason: found }
  const onlyCase = matches.every((value) => equals(value, (text) => text.toLowerCase()))
  const hint = onlyCase ? ' (only the letter case differs)' : ''
  return { holds, reason: `${found}, ${wanted}${matches.length > 1 ? ` in all ${matches.length} matches` : ''}${hint}` }
}

function describeAll(matches: readonly unknown[]): string {
  const distinct = new Set<string>()
  const hasMore = matches.some((match) => distinct.add(describeValue(match)).size > SHOWN_MATCHES)
  return [...distinct].slice(0, SHOWN_MATCHES).join(', ') + (hasMore ? ', …' : '')
}
