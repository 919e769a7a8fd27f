import { isDeepStrictEqual } from 'node:util'
import { InputError } from '../../model/errors.js'
import { at, childrenOf, descendantsOf, isFields } from '../../model/json.js'
import { quote } from '../../model/text.js'
import { evaluate, keep, spend, stepsFor, timed } from '../budget.js'

const MAX_LENGTH = 2048

type Values = readonly unknown[]
type Step = (values: Values, root: unknown) => Values
type Query = (current: unknown, root: unknown) => Values
type Test = (current: unknown, root: unknown) => boolean

/** The values at a path. What is missing or of another type gives no match, never an error. */
export type Select = (root: unknown) => Values
export type Dialect = 'kubectl' | 'RFC 9535'

/** `{.a.b}`, `{a.b}`, `.a.b` or `a.b`. */
export function compilePath(path: string, dialect: Dialect = 'kubectl'): Select {
  const label = `The path ${quote(path)}`
  if (path.length > MAX_LENGTH) throw new InputError(`${label} is longer than the limit of ${MAX_LENGTH} characters.`)
  const parser = new Parser(path.trim(), dialect === 'RFC 9535')
  const query = parser.path()
  // Matches repeat and overlap, and whoever asked will read all of each.
  return (root) =>
    evaluate(label, root, () => keep(parser.hasPattern ? timed(() => query(root, root)) : query(root, root)))
}

const NAME = /(?:\\.|[^\s\\.,[\]$@{}()'"=!<>&|*])+/y
const RFC_NAME = /[A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*/y
const QUOTED = /'(?:\\.|[^\\'])*'|"(?:\\.|[^\\"])*"/sy
const SLICE = /(-?\d{1,16})?\s*:\s*(-?\d{1,16})?(?:\s*:\s*(-?\d{1,16})?)?/y

/** RFC 9535's functions, by name and number of arguments. One that is true gives a value, and one that is false none. */
const FUNCTIONS: Readonly<Partial<Record<string, (...args: Values[]) => Values>>> = {
  'count/1': (values) => [values.length],
  'value/1': (values) => (values.length === 1 ? values : []),
  'length/1': ([value]) => {
    const parts = typeof value === 'string' ? Array.from(value) : childrenOf(value)
    spend(parts.length)
    return typeof value === 'string' || (typeof value === 'object' && value) ? [parts.length] : []
  },
  'match/2': ([text], [pattern]) => search(text, typeof pattern === 'string' && `^(?:${pattern})$`),
  'search/2': ([text], [pattern]) => search(text, pattern),
}

class Parser {
  hasPattern = false
  readonly #text: string
  readonly #isRfc: boolean
  #index = 0

  constructor(text: string, isRfc: boolean) {
    this.#text = text
    this.#isRfc = isRfc
  }

  path(): Query {
    const braced = this.#take(/\{\s*/y)
    if (this.#take(/range\s/y)) throw this.#fault('range is for printing; use [*]')
    const first = this.#take(/[$@]/y) ? '' : this.#take(NAME)
    const steps = [...(first ? [field(unescape(first))] : []), ...this.#steps()]
    if (braced) this.#expect(/\s*\}/y, '"}"')
    if (this.#index < this.#text.length) throw this.#unexpected('the end of the path')
    if (steps.length === 0) throw this.#fault('it selects no field')
    return follow(steps)
  }

  #steps(): Step[] {
    const steps: Step[] = []
    for (;;) {
      if (this.#isRfc) this.#take(/\s+(?=[.[])/y)
      if (this.#take(/\.?\[\s*/y)) {
        const options = this.#list(/\s*,\s*/y, () => this.#subscript())
        steps.push(options.length === 1 ? options[0] : (...args) => options.flatMap((option) => option(...args)))
        this.#expect(/\s*\]/y, '"]"')
      } else if (this.#take(/\.(?=\.[^.])/y)) steps.push(each(descendantsOf))
      else if (this.#take(/\.\*/y)) steps.push(each(childrenOf))
      else if (this.#take(/\./y))
        steps.push(field(unescape(this.#expect(this.#isRfc ? RFC_NAME : NAME, 'a field name'))))
      else return steps
    }
  }

  #subscript(): Step {
    if (this.#take(/\*/y)) return each(childrenOf)
    if (this.#take(this.#isRfc ? /\?\s*/y : /\?\(\s*/y)) {
      const test = this.#isRfc ? this.#either() : this.#closed(this.#test())
      const candidatesOf = this.#isRfc ? childrenOf : itemsOf
      return each((value, root) => candidatesOf(value).filter((item) => test(item, root)))
    }
    const key = this.#take(QUOTED)
    if (key) {
      const name = this.#unquote(key)
      // `['a.b']` is the key `a.b` if there is one, or else, as in kubectl, `.a.b`.
      const parts = this.#isRfc ? [] : (key.slice(1, -1).match(/(?:\\.|[^\\.])+/g) ?? []).map(unescape)
      if (parts.length < 2) return field(name)
      return each((value) => [isFields(value) && Object.hasOwn(value, name) ? value[name] : at(value, ...parts)])
    }
    const range = this.#take(SLICE)
    if (range) return this.#slice(range)
    const isBlank = !this.#isRfc && this.#text.startsWith('[]', this.#index - 1)
    const index = isBlank ? 0 : Number(this.#expect(/-?\d{1,16}/y, "an index, *, a 'key' or a ?(filter)"))
    return each((value) => [itemsOf(value).at(index)])
  }

  #slice(range: string): Step {
    const [start, end, stride = 1] = range.split(':').map((part) => (part.trim() ? Number(part) : undefined))
    if (stride <= 0 && !this.#isRfc) throw this.#fault("a slice's step must be above 0")
    return each((value) => {
      const items = itemsOf(value)
      spend(items.length)
      // Cutting a slice down to a short list would judge fewer items than were asked for.
      if (!this.#isRfc && [start, end].some((bound = 0) => Math.abs(bound) > items.length)) return []
      // In a reversed list, the item n stands at -n - 1.
      const bounds = [start, end].map((bound) => (stride < 0 && bound !== undefined ? -bound - 1 : bound))
      return (stride < 0 ? items.toReversed() : items).slice(...bounds).filter((_, index) => index % stride === 0)
    })
  }

  #either(): Test {
    const choices = this.#list(/\s*\|\|\s*/y, () => this.#list(/\s*&&\s*/y, () => this.#test()))
    return (...args) => choices.some((tests) => tests.every((test) => test(...args)))
  }

  #test(): Test {
    if (this.#isRfc && this.#take(/\(\s*/y)) return this.#closed(this.#either())
    if (this.#isRfc && this.#take(/!\s*/y)) {
      const test = this.#test()
      return (...args) => !test(...args)
    }
    const literal = this.#literal()
    const left = literal ?? this.#query()
    const operator = this.#take(/\s*(?:[=!]=|[<>]=?)\s*/y).trim()
    if (!operator && literal) throw this.#unexpected('a comparison')
    if (!operator) return (...args) => left(...args).length > 0
    const right = this.#literal() ?? this.#query()
    // RFC 9535 also compares what is missing.
    const present = (values: Values): Values => (this.#isRfc && values.length === 0 ? [undefined] : values)
    return (...args) => {
      const rights = present(right(...args))
      return present(left(...args)).some((value) => rights.some((other) => compare(value, operator, other)))
    }
  }

  #closed(test: Test): Test {
    if (this.#take(/\s*(?:&&|\|\|)/y)) throw this.#fault('a filter holds one test; for "and" and "or", use cel=')
    this.#expect(/\s*\)/y, '==, !=, <, <=, >, >= or ")"')
    return test
  }

  #literal(): Query | undefined {
    const quoted = this.#take(QUOTED)
    const word = quoted || this.#take(/(?:[+-]?\d+(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null)(?![\w.+-])/y)
    if (!word) return undefined
    const values: Values = [quoted ? this.#unquote(quoted) : /\d/.test(word) ? Number(word) : JSON.parse(word)]
    return () => values
  }

  #query(): Query {
    if (this.#take(/@/y) || this.#text[this.#index] === '.') return follow(this.#steps())
    if (this.#isRfc && this.#take(/\$/y)) {
      const query = follow(this.#steps())
      return (_, root) => query(root, root)
    }
    const word = this.#expect(/[\w.+-]+/y, '@.FIELD, a quoted text, a number, true or false')
    const args =
      this.#isRfc && this.#take(/\(\s*/y) ? this.#list(/\s*,\s*/y, () => this.#literal() ?? this.#query()) : []
    const call = FUNCTIONS[`${word}/${args.length}`]
    if (!call)
      throw this.#fault(
        `${word} needs quotes, as in "${word}". If it had them, put single quotes around the whole path`,
      )
    this.#expect(/\s*\)/y, '")"')
    this.hasPattern ||= word === 'match' || word === 'search'
    return (current, root) => call(...args.map((argument) => argument(current, root)))
  }

  #unquote(quoted: string): string {
    if (!this.#isRfc) return unescape(quoted.slice(1, -1))
    const json = quoted
      .slice(1, -1)
      .replace(/\\.|"/g, (piece) => (piece === "\\'" ? "'" : piece === '"' ? '\\"' : piece))
    return JSON.parse(`"${json}"`) as string
  }

  #list<T>(separator: RegExp, read: () => T): [T, ...T[]] {
    const items: [T, ...T[]] = [read()]
    while (this.#take(separator)) items.push(read())
    return items
  }

  #take(pattern: RegExp): string {
    pattern.lastIndex = this.#index
    const taken = pattern.exec(this.#text)?.[0] ?? ''
    this.#index += taken.length
    return taken
  }

  #expect(pattern: RegExp, wanted: string): string {
    const taken = this.#take(pattern)
    if (!taken) throw this.#unexpected(wanted)
    return taken
  }

  #unexpected(wanted: string): InputError {
    return this.#fault(`expected ${wanted} at character ${this.#index + 1}`)
  }

  #fault(problem: string): InputError {
    return new InputError(`${quote(this.#text)} is not a JSONPath: ${problem}.`)
  }
}

const unescape = (text: string): string => text.replace(/\\(.)/g, '$1')
const itemsOf = (value: unknown): Values => (Array.isArray(value) ? value : [])
const field = (name: string): Step => each((value) => [at(value, name)])

function follow(steps: readonly Step[]): Query {
  return (current, root) => {
    spend(1 + steps.length)
    return steps.reduce<Values>((values, step) => step(values, root), [current])
  }
}

/** Unions and `..` multiply, so a short path can have no end but the budget's. */
function each(matchesOf: Query): Step {
  return (values, root) => {
    const found: unknown[] = []
    spend(1)
    for (const value of values) {
      const matches = matchesOf(value, root)
      spend(1 + matches.length)
      for (const match of matches) if (match !== undefined) found.push(match)
    }
    return found
  }
}

function compare(left: unknown, operator: string, right: unknown): boolean {
  spend(stepsFor(left))
  const isEqual = left === right || (typeof left === 'object' && isDeepStrictEqual(keep(left), keep(right)))
  if (operator === '==' || operator === '!=') return isEqual === (operator === '==')
  if (isEqual) return operator.endsWith('=')
  const haveOrder = typeof left === typeof right && (typeof left === 'number' || typeof left === 'string')
  return haveOrder && left < (right as typeof left) === operator.startsWith('<')
}

function search(text: unknown, pattern: unknown): Values {
  // A pattern can come from the object, and nothing interrupts its compilation.
  if (typeof text !== 'string' || typeof pattern !== 'string' || pattern.length > MAX_LENGTH) return []
  try {
    // In RFC 9535's patterns, only a line feed and a carriage return stop a dot.
    const source = pattern.replace(/\\.|\[(?:\\.|[^\\\]])*\]|\./g, (part) => (part === '.' ? '[^\\n\\r]' : part))
    return new RegExp(source, 'u').test(text) ? [true] : []
  } catch {
    return []
  }
}
