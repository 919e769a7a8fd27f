import type { Environment, ParseResult } from '@marcbachmann/cel-js'
import { InputError, messageOf } from '../../model/errors.js'
import { at, isFields } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import type { Observation } from '../../model/target.js'
import { didYouMean, quote, shorten } from '../../model/text.js'
import { referencesOf, type References } from './cel-tree.js'
import { describeValue, isSecret } from './matches.js'
import { evaluate as metered, timed } from '../budget.js'

const MAX_EXPRESSION_LENGTH = 4096
const MAX_GROWTH = 10_000
const SHOWN_FIELDS = 4
/** CEL has its own `type`, so the field goes by another name of the same length. */
const TYPE_ALIAS = '_typ'

export type CelAnswer = { value: boolean } | { problem: string }

let environment: Environment | undefined

/** Loads the CEL library, which most runs do without. Call it before parsing anything that holds an expression. */
export async function prepareCel(): Promise<void> {
  const library = await import('@marcbachmann/cel-js')
  environment ??= new library.Environment({
    unlistedVariablesAreDyn: true,
    enableOptionalTypes: true,
    homogeneousAggregateLiterals: false,
  })
}

/**
 * Checks an expression now, for use on many objects. A `problem`, such as a missing field, means "not yet".
 * An evaluation that goes past the time limit throws an InputError.
 */
export function compileCel(expression: string, label: string): (object: KubeObject) => CelAnswer {
  return compile(expression, label).evaluate
}

/** The test of a `cel=` condition, whose reason shows the fields that the expression reads. */
export function celTest(expression: string): (object: KubeObject) => Observation {
  const { evaluate, fields } = compile(expression, 'cel')
  return (object) => {
    const answer = evaluate(object)
    const subject = isSecret(object) ? 'the CEL expression' : shorten(expression)
    if ('problem' in answer) return { holds: false, reason: `${subject} has no answer yet: ${answer.problem}` }
    const observed = (isSecret(object) ? [] : fields).flatMap((field) => {
      const value = at(object, ...field)
      return typeof value === 'object'
        ? []
        : `${field.join('.')} is ${value === undefined ? 'missing' : describeValue(value)}`
    })
    const shown = [...new Set(observed)].slice(0, SHOWN_FIELDS).join(', ')
    return { holds: answer.value, reason: `${subject} is ${String(answer.value)}${shown && ` (${shown})`}` }
  }
}

function compile(
  expression: string,
  label: string,
): { evaluate: (object: KubeObject) => CelAnswer; fields: string[][] } {
  const { program, fields } = check(expression, label)
  const variables = [...new Set(fields.map(([name = '']) => name))]
  const evaluate = (object: KubeObject): CelAnswer => {
    const context = new Map(
      variables
        .filter((name) => Object.hasOwn(object, name))
        .map((name) => [name === 'type' ? TYPE_ALIAS : name, toCel(object[name])]),
    )
    const name = isSecret(object) ? 'The expression' : quote(expression)
    return metered(`${label}: ${name}`, object, () =>
      timed(() => {
        try {
          const value: unknown = program(context)
          return typeof value === 'boolean' ? { value } : { problem: 'the result is not true or false' }
        } catch (error) {
          // The library's messages quote keys and values.
          return { problem: isSecret(object) ? 'a field is missing or of another type' : problemOf(error, object) }
        }
      }),
    )
  }
  return { evaluate, fields }
}

function check(expression: string, label: string): { program: ParseResult; fields: string[][] } {
  if (!environment) throw new Error('prepareCel() must finish before an expression is compiled.')
  const refusal = (problem: string): InputError => new InputError(`${label}: ${quote(expression)} ${problem}.`)
  if (expression.length > MAX_EXPRESSION_LENGTH)
    throw refusal(`is longer than the limit of ${MAX_EXPRESSION_LENGTH} characters`)
  let references: References
  try {
    references = referencesOf(environment.parse(expression).ast)
  } catch (error) {
    throw refusal(`is not valid CEL: ${summaryOf(error)}`)
  }
  const { fields, patterns, typePositions, growth } = references
  if (growth > MAX_GROWTH) throw refusal(`can copy a value more often than the limit of ${MAX_GROWTH} times`)
  const source = expression.replace(/type/g, (word, index: number) =>
    typePositions.includes(index) ? TYPE_ALIAS : word,
  )
  const { valid, type = '', error } = environment.check(source)
  if (!valid) throw refusal(`is not valid CEL: ${summaryOf(error)}`)
  if (type !== 'bool' && type !== 'dyn') throw refusal(`gives ${type}, not true or false`)
  const program = environment.parse(source)
  // Top-level fields start with a small letter, so this is a text whose quotes a shell has taken.
  const [bare] = fields.find(([name = '']) => /^[A-Z]/.test(name)) ?? []
  if (bare) throw refusal(`has ${bare} without quotes. Write it like 'cel=status.phase == "${bare}"'`)
  for (const pattern of patterns) {
    try {
      new RegExp(pattern)
    } catch {
      throw refusal(`has ${quote(pattern)}, which is not a JavaScript regular expression; for (?i), use lowerAscii()`)
    }
  }
  return { program, fields }
}

/** CEL keeps whole numbers apart from others, and Kubernetes' are whole. */
function toCel(value: unknown): unknown {
  if (typeof value === 'number') return Number.isSafeInteger(value) ? BigInt(value) : value
  if (Array.isArray(value)) return Array.from(value, toCel)
  return isFields(value) ? new Map(Object.entries(value).map(([key, field]) => [key, toCel(field)])) : value
}

const summaryOf = (error: unknown): string =>
  shorten(messageOf(error).split('\n', 1)[0] ?? '').replace(new RegExp(`\\b${TYPE_ALIAS}\\b`), 'type')

function problemOf(error: unknown, object: KubeObject): string {
  const summary = summaryOf(error)
  const missing = /^Unknown variable: (\w+)/.exec(summary)?.[1]
  if (!missing) return summary
  const hint = /^(?:self|object|obj)$/.test(missing)
    ? ' Start at a top-level field, such as status.'
    : didYouMean(missing, Object.keys(object))
  return `the object has no ${missing}${hint && `.${hint}`}`
}
