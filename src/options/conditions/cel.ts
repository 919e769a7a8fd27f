import type { ASTNode, Environment, ParseResult } from '@marcbachmann/cel-js'
import { InputError, locating, messageOf } from '../../model/errors.js'
import { at, isFields } from '../../model/json.js'
import { isSecret, type KubeObject } from '../../model/object.js'
import type { Observation } from '../../model/target.js'
import { didYouMean, quote, shorten } from '../../model/text.js'
import { evaluate, keep, spend, timed } from '../budget.js'
import { refuseCurlyQuotes } from '../words.js'
import { describeValue } from './matches.js'

const MAX_EXPRESSION_LENGTH = 4096
const BINDING_MACROS = ['all', 'exists', 'exists_one', 'map', 'filter', 'bind']
const SHOWN_FIELDS = 4
/** CEL has its own `type`, so the field goes by another name of the same length. */
const TYPE_ALIAS = '_typ'

/** A `problem`, such as a missing field, means "not yet". */
type CelAnswer = { value: boolean } | { problem: string }
export type CelProgram = (object: KubeObject) => CelAnswer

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

/** Checks an expression now, for use on many objects. An evaluation that goes past the budget throws an InputError. */
export const compileCel = (expression: string, label: string): CelProgram => compile(expression, label).answerFor

/** The test of a `cel=` condition, whose reason shows the fields that the expression reads. */
export function celTest(expression: string): (object: KubeObject) => Observation {
  const { answerFor, fields } = compile(expression, 'cel')
  return (object) => {
    const answer = answerFor(object)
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

function compile(expression: string, label: string): { answerFor: CelProgram; fields: string[][] } {
  const { program, fields } = locating(label, () => check(expression))
  const variables = [...new Set(fields.map(([name = '']) => name))]
  // Without a loop or a function, the work is in proportion to the object, and needs no watchdog.
  const isPlain = !nodesOf(program.ast).some(({ op, args }) => op === 'rcall' || (op === 'call' && args[0] !== 'has'))
  const run = (object: KubeObject, context: Map<string, unknown>): CelAnswer => {
    try {
      const value: unknown = program(context)
      return typeof value === 'boolean' ? { value } : { problem: 'the result is not true or false' }
    } catch (error) {
      // The library's messages quote keys and values.
      return { problem: isSecret(object) ? 'a field is missing or of another type' : problemOf(error, object) }
    }
  }
  const answerFor: CelProgram = (object) => {
    const present = variables.filter((name) => Object.hasOwn(object, name))
    const context = new Map(present.map((name) => [name === 'type' ? TYPE_ALIAS : name, toCel(object[name])]))
    const name = `${label}: ${isSecret(object) ? 'The expression' : quote(expression)}`
    return evaluate(name, object, () => (isPlain ? run(object, context) : timed(() => run(object, context))))
  }
  return { answerFor, fields }
}

function check(expression: string): { program: ParseResult; fields: string[][] } {
  if (!environment) throw new Error('prepareCel() must finish before an expression is compiled.')
  const refusal = (problem: string): InputError => new InputError(`${quote(expression)} ${problem}.`)
  if (expression.length > MAX_EXPRESSION_LENGTH)
    throw refusal(`is longer than the limit of ${MAX_EXPRESSION_LENGTH} characters`)
  let references: Reference[]
  try {
    references = referencesOf(environment.parse(expression).ast)
  } catch (error) {
    refuseCurlyQuotes(expression)
    if (/[^\S -~\t\r\n]/.test(expression)) throw refusal('has a non-breaking space or the like. Type its spaces again')
    throw refusal(`is not valid CEL: ${summaryOf(error)}`)
  }
  const program = environment.parse(
    expression.replace(/type/g, (word, index: number) =>
      references.some(({ names, start }) => start === index && names[0] === word) ? TYPE_ALIAS : word,
    ),
  )
  const { valid, type = '', error } = program.check()
  if (!valid) throw refusal(`is not valid CEL: ${summaryOf(error)}`)
  if (type !== 'bool' && type !== 'dyn') throw refusal(`gives ${type}, not true or false`)
  const fields = references.map(({ names }) => names)
  // Top-level fields start with a small letter, so this is a text whose quotes a shell has taken.
  const [bare] = fields.find(([name = '']) => /^[A-Z]/.test(name)) ?? []
  if (bare) throw refusal(`has ${bare} without quotes. Write it like 'cel=status.phase == "${bare}"'`)
  for (const node of nodesOf(program.ast)) {
    meter(node)
    const [pattern] = node.op === 'rcall' && node.args[0] === 'matches' ? node.args[2] : []
    if (pattern?.op !== 'value' || typeof pattern.args !== 'string') continue
    try {
      new RegExp(pattern.args)
    } catch {
      throw refusal(
        `has ${quote(pattern.args)}, which is not a JavaScript regular expression; for (?i), use lowerAscii()`,
      )
    }
  }
  return { program, fields }
}

/** A chain such as `status.phase` that starts at one of the object's fields. */
interface Reference {
  readonly names: string[]
  readonly start: number
}

function referencesOf(node: ASTNode, bound: readonly string[] = []): Reference[] {
  const names: string[] = []
  let head = node
  for (; head.op === '.' || head.op === '.?'; head = head.args[0]) names.unshift(head.args[1])
  if (head.op === 'id') return bound.includes(head.args) ? [] : [{ names: [head.args, ...names], start: head.start }]
  const [variable] = head.op === 'rcall' && BINDING_MACROS.includes(head.args[0]) ? head.args[2] : []
  const inside = variable?.op === 'id' ? [...bound, variable.args] : bound
  return operandsOf(head).flatMap((operand, index) => referencesOf(operand, index === 0 ? bound : inside))
}

const operandsOf = (node: ASTNode): ASTNode[] =>
  node.op === 'value' ? [] : [node.args].flat(3).filter((part) => typeof part !== 'string')

const nodesOf = (node: ASTNode): ASTNode[] => [node, ...operandsOf(node).flatMap(nodesOf)]

/** The library has no hook for costs, so `meter` wraps these two members of its checked nodes. */
interface Evaluable {
  evaluate: (...args: unknown[]) => unknown
  handle: (operands: { length: number }[], ...rest: unknown[]) => unknown
}

/** Counts each value that a node makes. Only `join` can make far more than it was given, so it is counted ahead. */
function meter(node: ASTNode): void {
  if (!['+', 'call', 'rcall', 'list', 'map'].includes(node.op)) return
  const evaluable = node as unknown as Evaluable
  let run = evaluable.evaluate
  const metered = (...args: unknown[]): unknown => keep(run.apply(node, args))
  // On its first call, a node replaces its own `evaluate`.
  Object.defineProperty(node, 'evaluate', { get: () => metered, set: (next: typeof run) => (run = next) })
  if (node.op !== 'rcall' || node.args[0] !== 'join') return
  const join = evaluable.handle
  evaluable.handle = (operands, ...rest) => {
    spend(0, (operands[0]?.length ?? 0) * (operands[1]?.length ?? 0))
    return join(operands, ...rest)
  }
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
