import { InputError } from '../../../model/errors.js'
import { at, childrenOf, descendantsOf, isFields } from '../../../model/json.js'
import { quote } from '../../../model/text.js'
import { parsePath, type Operand, type Operator, type Step } from './syntax.js'

/** Values that one path may visit in one object. Unions and `..` multiply, so a short path can have no end. */
const MAX_VISITS = 2_000_000

/** The values at a path. What is missing or of another type gives no match, never an error. */
export type Select = (root: unknown) => readonly unknown[]

export function compilePath(path: string): Select {
  const steps = parsePath(path)
  return (root) => {
    let visits = 0
    return follow(steps, root, (count) => {
      visits += count
      if (visits > MAX_VISITS) {
        throw new InputError(`The path ${quote(path)} visits more than the limit of ${MAX_VISITS} values. Narrow it.`)
      }
    })
  }
}

type Spend = (visits: number) => void

function follow(steps: readonly Step[], root: unknown, spend: Spend): readonly unknown[] {
  let values: readonly unknown[] = [root]
  for (const step of steps) {
    if (values.length === 0) break
    values = advance(step, values, spend)
  }
  return values
}

function advance(step: Step, values: readonly unknown[], spend: Spend): readonly unknown[] {
  if (step.type === 'union') return step.options.flatMap((option) => advance(option, values, spend))
  return values.flatMap((value) => {
    const found = matchesOf(step, value, spend).filter((match) => match !== undefined)
    spend(1 + found.length)
    return found
  })
}

function matchesOf(step: Exclude<Step, { type: 'union' }>, value: unknown, spend: Spend): readonly unknown[] {
  const items: readonly unknown[] = Array.isArray(value) ? value : []
  switch (step.type) {
    case 'field':
      return [at(value, step.name)]
    case 'key':
      return [isFields(value) && Object.hasOwn(value, step.name) ? value[step.name] : nested(value, step.parts)]
    case 'children':
      return childrenOf(value)
    case 'descendants':
      return descendantsOf(value)
    case 'index':
      return [items.at(step.index)]
    case 'slice': {
      // Cutting a slice down to a short list would judge fewer items than were asked for.
      const fits = [step.start, step.end].every((bound = 0) => Math.abs(bound) <= items.length)
      spend(items.length)
      return fits ? items.slice(step.start, step.end).filter((_, index) => index % step.stride === 0) : []
    }
    case 'exists':
      spend(items.length)
      return items.filter((item) => follow(step.steps, item, spend).length > 0)
    case 'comparison': {
      spend(items.length)
      const valuesOf = (operand: Operand, item: unknown): readonly unknown[] =>
        'literal' in operand ? [operand.literal] : follow(operand.steps, item, spend)
      return items.filter((item) => {
        const [lefts, rights] = [valuesOf(step.left, item), valuesOf(step.right, item)]
        spend(lefts.length * rights.length)
        return lefts.some((left) => rights.some((right) => compare(left, step.operator, right)))
      })
    }
  }
}

const nested = (value: unknown, parts: readonly string[]): unknown =>
  parts.length > 1 ? at(value, ...parts) : undefined

function compare(left: unknown, operator: Operator, right: unknown): boolean {
  if (operator === '==') return left === right
  if (operator === '!=') return left !== right
  if (typeof left === 'number' && typeof right === 'number') return isOrdered(left, operator, right)
  return typeof left === 'string' && typeof right === 'string' && isOrdered(left, operator, right)
}

function isOrdered<T extends number | string>(left: T, operator: Operator, right: T): boolean {
  if (left === right) return operator.endsWith('=')
  return left < right === operator.startsWith('<')
}
