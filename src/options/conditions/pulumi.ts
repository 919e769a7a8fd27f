import { InputError, locating } from '../../model/errors.js'
import type { Condition } from '../../model/target.js'
import { quote } from '../../model/text.js'
import { refuseCurlyQuotes, unquote } from '../words.js'
import { compilePath, type Select } from './jsonpath.js'
import { checkConsistency, parseLoneCondition } from './parse.js'

const MAX_LENGTH = 8192
const MAX_CONDITIONS = 32

/** The conditions of a `pulumi.com/waitFor` annotation: one expression, or a JSON array of them. */
export function pulumiConditions(annotation: string): Condition[] {
  return locating('pulumi.com/waitFor', () => {
    if (annotation.length > MAX_LENGTH) throw new InputError(`It is longer than the limit of ${MAX_LENGTH} characters.`)
    const conditions = expressionsIn(annotation.trim()).map((expression) => {
      if (/^(?:condition|jsonpath)=/i.test(expression)) return parseLoneCondition(expression, compilePulumiPath)
      refuseCurlyQuotes(expression)
      throw new InputError(`${quote(expression.replace(/=.*/s, '=…'))} does not start with condition= or jsonpath=.`)
    })
    checkConsistency(conditions, [])
    return conditions
  })
}

function expressionsIn(annotation: string): string[] {
  if (!annotation.startsWith('[')) return [unquote(annotation)]
  let list: unknown[] = []
  try {
    list = JSON.parse(annotation) as unknown[]
  } catch {
    // Refused here or below, without the parser's message, which quotes the text.
    refuseCurlyQuotes(annotation)
  }
  if (list.length > MAX_CONDITIONS) throw new InputError(`It has more than the limit of ${MAX_CONDITIONS} conditions.`)
  if (list.length > 0 && list.every((item) => typeof item === 'string')) return list.map(unquote)
  throw new InputError('A list must be a JSON array of one or more strings, such as ["condition=Ready"].')
}

/** Pulumi reads RFC 9535 today, and before 4.24 it read kubectl's dialect. */
function compilePulumiPath(path: string): Select {
  try {
    return compilePath(path, 'RFC 9535')
  } catch {
    return compilePath(path)
  }
}
