import { InputError } from '../../../model/errors.js'
import { quote } from '../../../model/text.js'

const MAX_PATH_LENGTH = 2048

export type Operator = '==' | '!=' | '<' | '<=' | '>' | '>='
export type Operand = { readonly steps: readonly Step[] } | { readonly literal: string | number | boolean }

export type Step =
  | { readonly type: 'field'; readonly name: string }
  /** `['a.b']`: the key `a.b` if there is one, or else, as in kubectl, `.a.b`. */
  | { readonly type: 'key'; readonly name: string; readonly parts: readonly string[] }
  | { readonly type: 'children' | 'descendants' }
  | { readonly type: 'index'; readonly index: number }
  | { readonly type: 'slice'; readonly start?: number; readonly end?: number; readonly stride: number }
  | { readonly type: 'union'; readonly options: readonly Step[] }
  | { readonly type: 'exists'; readonly steps: readonly Step[] }
  | { readonly type: 'comparison'; readonly left: Operand; readonly operator: Operator; readonly right: Operand }

const NAME = /(?:\\.|[^\s\\.,[\]$@{}()'"=!<>&|*])+/y
const QUOTED = /'(?:\\.|[^\\'])*'|"(?:\\.|[^\\"])*"/y
const SLICE = /(-?\d{1,9})?:(-?\d{1,9})?(?::(-?\d{1,9})?)?/y
const OPERATORS: readonly Operator[] = ['==', '!=', '<=', '>=', '<', '>']

export function checkPathLength(path: string): void {
  if (path.length > MAX_PATH_LENGTH) {
    throw new InputError(`The path ${quote(path)} is longer than the limit of ${MAX_PATH_LENGTH} characters.`)
  }
}

/** A path in kubectl's dialect: `{.a.b}`, `{a.b}`, `.a.b` or `a.b`. */
export function parsePath(path: string): Step[] {
  checkPathLength(path)
  return new Parser(path.trim()).path()
}

const unescape = (text: string): string => text.replace(/\\(.)/g, '$1')

class Parser {
  readonly #text: string
  #index = 0

  constructor(text: string) {
    this.#text = text
  }

  path(): Step[] {
    const braced = this.#take(/\{\s*/y)
    if (this.#take(/range\s/y)) throw this.#fault('range is for printing; use [*]')
    const first = this.#take(/[$@]/y) ? '' : this.#take(NAME)
    const steps = this.#steps(true)
    if (first) steps.unshift({ type: 'field', name: unescape(first) })
    if (braced) this.#expect(/\s*\}/y, '"}"')
    if (this.#index < this.#text.length) throw this.#unexpected('the end of the path')
    if (steps.length === 0) throw this.#fault('it selects no field')
    return steps
  }

  #steps(mayFilter: boolean): Step[] {
    const steps: Step[] = []
    for (;;) {
      if (this.#take(/\.?\[\s*/y)) {
        steps.push(mayFilter && this.#take(/\?\(\s*/y) ? this.#filter() : this.#subscripts())
        this.#expect(/\s*\]/y, '"]"')
      } else if (this.#take(/\.(?=\.)/y)) {
        steps.push({ type: 'descendants' })
        if (this.#text.startsWith('..', this.#index)) throw this.#unexpected('a field name')
      } else if (this.#take(/\.\*/y)) {
        steps.push({ type: 'children' })
      } else if (this.#take(/\./y)) {
        steps.push({ type: 'field', name: unescape(this.#expect(NAME, 'a field name')) })
      } else {
        return steps
      }
    }
  }

  #subscripts(): Step {
    if (this.#text[this.#index] === ']') return { type: 'index', index: 0 }
    const first = this.#subscript()
    const options = [first]
    while (this.#take(/\s*,\s*/y)) options.push(this.#subscript())
    return options.length === 1 ? first : { type: 'union', options }
  }

  #subscript(): Step {
    if (this.#take(/\*/y)) return { type: 'children' }
    const key = this.#take(QUOTED).slice(1, -1)
    if (key) return { type: 'key', name: unescape(key), parts: (key.match(/(?:\\.|[^\\.])+/g) ?? []).map(unescape) }
    const slice = this.#take(SLICE)
    if (!slice)
      return { type: 'index', index: Number(this.#expect(/-?\d{1,9}/y, "an index, *, a 'key' or a ?(filter)")) }
    const [start, end, stride = 1] = slice.split(':').map((part) => (part ? Number(part) : undefined))
    if (stride <= 0) throw this.#fault("a slice's step must be above 0")
    return { type: 'slice', start, end, stride }
  }

  #filter(): Step {
    const left = this.#operand()
    this.#take(/\s*/y)
    const operator = OPERATORS.find((candidate) => this.#text.startsWith(candidate, this.#index))
    if (!operator) {
      if (!('steps' in left)) throw this.#unexpected('a comparison')
      this.#endFilter('==, !=, <, <=, >, >= or ")"')
      return { type: 'exists', steps: left.steps }
    }
    this.#index += operator.length
    this.#take(/\s*/y)
    const right = this.#operand()
    this.#endFilter('")"')
    return { type: 'comparison', left, operator, right }
  }

  #endFilter(wanted: string): void {
    if (this.#take(/\s*(?:&&|\|\|)/y)) throw this.#fault('a filter holds one test; for "and" and "or", use cel=')
    this.#expect(/\s*\)/y, wanted)
  }

  #operand(): Operand {
    if (this.#take(/@/y) || this.#text[this.#index] === '.') return { steps: this.#steps(false) }
    const quoted = this.#take(QUOTED)
    if (quoted) return { literal: unescape(quoted.slice(1, -1)) }
    const word = this.#expect(/[\w.+-]+/y, '@.FIELD, a quoted text, a number, true or false')
    if (/^[+-]?\d+(?:\.\d+)?$/.test(word)) return { literal: Number(word) }
    if (word === 'true' || word === 'false') return { literal: word === 'true' }
    throw this.#fault(`${word} needs quotes, as in "${word}". If it had them, put single quotes around the whole path`)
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
