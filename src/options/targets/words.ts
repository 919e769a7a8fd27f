import { InputError } from '../../model/errors.js'
import { quote } from '../../model/text.js'
import { MAX_LINE_LENGTH, TOO_LONG } from '../conditions/input-lines.js'
import { endOfBraces, unexpanded, VARIABLE } from '../conditions/quoting.js'

/** A line with its continuations. After a fault, `words` holds what came before it. */
export interface Line {
  readonly number: number
  readonly words: readonly string[]
  readonly fault?: InputError
}

/** Splits as a shell does, but expands nothing and keeps an unquoted `{…}` as it is. Stops at the first fault. */
export function splitLines(lines: readonly string[]): Line[] {
  const scanner = new Scanner(`${lines.join('\n')}\n`)
  const found: Line[] = []
  while (!scanner.done && !found.at(-1)?.fault) {
    const line = scanner.line()
    if (line.words.length > 0 || line.fault) found.push(line)
  }
  return found
}

const SPACE = /[^\S\n]+/y
const COMMENT = /#[^\n]*/y
const PLAIN = /[^\s\\'"{$`&|;<>]+/y
const OPERATOR = /[`&|;<>]{1,2}/y
const VARIABLE_HERE = new RegExp(VARIABLE, 'y')

class Scanner {
  readonly #text: string
  #index = 0
  #lineNumber = 1

  constructor(text: string) {
    this.#text = text
  }

  get done(): boolean {
    return this.#index >= this.#text.length
  }

  line(): Line {
    const [number, start] = [this.#lineNumber, this.#index]
    const words: string[] = []
    let inWord = false
    try {
      while (!this.done && this.#text[this.#index] !== '\n') {
        if (this.#index - start > MAX_LINE_LENGTH) throw new InputError(TOO_LONG)
        if (this.#continuation()) continue
        if (this.#take(SPACE) || (!inWord && this.#take(COMMENT))) {
          inWord = false
        } else {
          const piece = this.#piece()
          words.push(inWord ? `${words.pop() ?? ''}${piece}` : piece)
          inWord = true
        }
      }
    } catch (error) {
      if (error instanceof InputError) return { number, words, fault: error }
      throw error
    }
    this.#index++
    this.#lineNumber++
    return { number, words }
  }

  #piece(): string {
    const plain = this.#take(PLAIN)
    if (plain) return plain
    this.#refuseVariable()
    const operator = this.#take(OPERATOR)
    if (operator) {
      throw new InputError(
        `${quote(operator)} needs a shell, and none reads this text. ` +
          'Give each target a line of its own, and put quotes around an expression.',
      )
    }
    if (this.#text[this.#index] === '{') return this.#braces()
    const char = this.#next()
    if (char === '"' || char === "'") return this.#quoted(char)
    return char === '\\' ? this.#next() : char
  }

  #braces(): string {
    const end = endOfBraces(this.#text, this.#index)
    if (end < 0) throw new InputError('A "{", or a quote inside it, is not closed on its line.')
    const braces = this.#text.slice(this.#index, end)
    const variable = VARIABLE.exec(braces)
    if (variable) throw unexpanded(variable[0])
    this.#index = end
    return braces
  }

  #quoted(mark: string): string {
    let content = ''
    for (;;) {
      if (this.#continuation()) continue
      if (mark === '"') this.#refuseVariable()
      const char = this.#next()
      if (char === mark) return content
      if (char === '\n' || char === '') {
        throw new InputError(`A quote (${mark}) is not closed. To go on in the next line, end this one with \\.`)
      }
      const escapes = mark === '"' && char === '\\' && /["\\$`]/.test(this.#text.charAt(this.#index))
      content += escapes ? this.#next() : char
    }
  }

  #refuseVariable(): void {
    const variable = this.#take(VARIABLE_HERE)
    if (variable) throw unexpanded(variable)
  }

  #continuation(): boolean {
    if (!this.#text.startsWith('\\\n', this.#index)) return false
    this.#index += 2
    this.#lineNumber++
    return true
  }

  #next(): string {
    return this.#text.charAt(this.#index++)
  }

  #take(pattern: RegExp): string {
    pattern.lastIndex = this.#index
    const taken = pattern.exec(this.#text)?.[0] ?? ''
    this.#index += taken.length
    return taken
  }
}
