import { query, type JsonValue } from 'jsonpath-rfc9535'
import { InputError, locating } from '../../model/errors.js'
import type { Condition } from '../../model/target.js'
import { quote } from '../../model/text.js'
import { checkConsistency } from './consistency.js'
import { compilePath, type Select } from './jsonpath/select.js'
import { checkPathLength } from './jsonpath/syntax.js'
import { parseLoneCondition } from './parse.js'
import { unquote } from './quoting.js'
import { evaluate, timed } from '../budget.js'

/** The conditions of a `pulumi.com/waitFor` annotation: one expression, or a JSON array of them. */
export function pulumiConditions(annotation: string): Condition[] {
  return locating('pulumi.com/waitFor', () => {
    const conditions = expressionsIn(annotation.trim()).map((expression) => {
      if (/^(?:condition|jsonpath)=/i.test(expression)) return parseLoneCondition(expression, compilePulumiPath)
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
    // Refused below, without the parser's message, which quotes the text.
  }
  if (list.length > 0 && list.every((item) => typeof item === 'string')) return list.map(unquote)
  throw new InputError('A list must be a JSON array of one or more strings, such as ["condition=Ready"].')
}

/** Pulumi reads RFC 9535 today, and before 4.24 it read kubectl's dialect. */
function compilePulumiPath(path: string): Select {
  checkPathLength(path)
  const inner = path.replace(/^\{(.*)\}$/s, '$1').trim()
  const rooted = pairConjunctions(inner.startsWith('$') ? inner : `$${inner}`)
  const select: Select = (root) =>
    evaluate(`The path ${quote(path)}`, root, () => timed(() => query(root as JsonValue, rooted)))
  try {
    if (rooted !== '$') {
      select({})
      return select
    }
  } catch (error) {
    if (error instanceof InputError) throw error
  }
  return compilePath(path)
}

/** The library reads `a && b && c` as `a && (b || c)`, so it is given `a && (b && (c))`. */
function pairConjunctions(path: string): string {
  const unclosed: number[] = []
  let open = 0
  return path.replace(/"(?:\\.|[^\\"])*"|'(?:\\.|[^\\'])*'|&&|\|\||[()[\],]/g, (token) => {
    if (/^['"]/.test(token)) return token
    if (token === '&&') {
      open++
      return '&&('
    }
    if (token === '(' || token === '[') {
      unclosed.push(open)
      open = 0
      return token
    }
    const closing = ')'.repeat(open)
    open = token === ')' || token === ']' ? (unclosed.pop() ?? 0) : 0
    return closing + token
  })
}
