// Text as it is typed for a shell. It arrives with its quotes or without, as it was pasted.
import { InputError } from '../model/errors.js'
import { quote } from '../model/text.js'

const MAX_LINES = 10_000
const MAX_LINE_LENGTH = 65_536

export function checkLength(length: number, place: string): void {
  if (length > MAX_LINE_LENGTH)
    throw new InputError(`${place}: The line is longer than the limit of ${MAX_LINE_LENGTH} characters.`)
}

/** The lines of an input as it was saved, within the limits. `label` names the input in errors. */
export function physicalLines(text: string, label: string): string[] {
  const lines = text
    .trimEnd()
    .split(/\r\n?|\n/, MAX_LINES + 1)
    .map((line) => line.trimEnd())
  if (lines.length > MAX_LINES) throw new InputError(`${label} has more than the limit of ${MAX_LINES} lines.`)
  let continued = 0
  for (const [index, line] of lines.entries()) {
    checkLength(continued + line.length, `${label}, line ${index + 1}`)
    continued = line.endsWith('\\') ? continued + line.length : 0
  }
  return lines
}

/** Without the quotes that a shell would have taken off. */
export function unquote(given: string): string {
  const text = given.trim()
  const [mark, inner] = [text.charAt(0), text.slice(1, -1)]
  if (text.length < 2 || !`"'`.includes(mark) || !text.endsWith(mark)) return text
  // 'a' == 'b' starts and ends with a quote without being in quotes.
  if (mark === "'") return inner.includes(mark) ? text : inner.trim()
  return inner.replace(/\\./g, '').includes(mark) ? text : inner.replace(/\\(["\\$])/g, '$1').trim()
}

/** The index after the `}` that closes the `{` at `start`, or -1 if the line has none. */
export function endOfBraces(text: string, start: number): number {
  let depth = 0
  let openQuote = ''
  for (let index = start; index < text.length && text[index] !== '\n'; index++) {
    const char = text.charAt(index)
    if (char === '\\' && text[index + 1] !== '\n') index++
    else if (openQuote) openQuote = char === openQuote ? '' : openQuote
    else if (char === '"' || char === "'") openQuote = char
    else if (char === '{') depth++
    else if (char === '}' && --depth === 0) return index + 1
  }
  return -1
}

/** `$NAME`, `${NAME}`, `${{ name }}` or `$(command)`. */
export const VARIABLE = /\$(?:[A-Za-z_]\w*|\{[^}\n]{0,80}\}{0,2}|\([^)\n]{0,80}\)?)/

export function refuseVariable(text: string): void {
  const variable = VARIABLE.exec(text)?.[0]
  if (!variable) return
  throw new InputError(
    `${quote(variable)} was not expanded, since no shell reads this text. ` +
      'Write the value itself, or in a workflow ${{ env.NAME }}.',
  )
}

/** A typographic quote where a quotation starts, or at the end of one that a straight quote started. */
const CURLY_QUOTE = /(?:^|[=<>([{,.]\s*)(['"]?[‘-‟«»])|["'][^"']*([‘-‟])$/

/** An editor's quotes would become part of a value, which then never matches. Inside straight ones they are meant. */
export function refuseCurlyQuotes(text: string): void {
  const [, opening, closing] = CURLY_QUOTE.exec(text.replace(/"[^"]*"|'[^']*'/g, '_')) ?? []
  const mark = (opening ?? closing)?.at(-1)
  if (mark) throw new InputError(`${mark} is a typographic quote. Type it again as " or '.`)
}

/** A line with its continuations. After a fault, `words` holds what came before it. */
export interface SplitLine {
  readonly number: number
  readonly words: readonly string[]
  readonly fault?: InputError
}

/** Splits as a shell does, but expands nothing and keeps an unquoted `{…}` as it is. Stops at the first fault. */
export function splitLines(lines: readonly string[]): SplitLine[] {
  const text = `${lines.join('\n')}\n`
  const found: SplitLine[] = []
  for (let start = 0, number = 1; start < text.length;) {
    const words: string[] = []
    try {
      const end = readWords(text, start, words)
      if (words.length > 0) found.push({ number, words })
      number += text.slice(start, end).split('\n').length
      start = end + 1
    } catch (fault) {
      if (fault instanceof InputError) return [...found, { number, words, fault }]
      throw fault
    }
  }
  return found
}

/** Blanks, an escape, a quotation, plain text, an operator, a variable, or else one character. */
const PIECE = new RegExp(
  [
    /[^\S\n]+|\\[^]/,
    /'[^'\n]*(?:(?<=\\)\n[^'\n]*)*'/,
    /"[^\\"\n]*(?:\\[^][^\\"\n]*)*"/,
    /[^\s\\'"{$`&|;<>]+|[`&|;<>]{1,2}/,
    VARIABLE,
    /./,
  ]
    .map(({ source }) => source)
    .join('|'),
  'y',
)

/** Adds the words of the line at `start` to `words`, and gives the index at which the line ends. */
function readWords(text: string, start: number, words: string[]): number {
  let index = start
  for (let inWord = false; index < text.length && text[index] !== '\n';) {
    if (!inWord && text[index] === '#') return text.indexOf('\n', index)
    PIECE.lastIndex = index
    const piece = text[index] === '{' ? bracesAt(text, index) : (PIECE.exec(text)?.[0] ?? '')
    index += piece.length
    if (piece === '\\\n') continue
    const isBlank = !piece.trim()
    if (!isBlank) {
      const meaning = meaningOf(piece)
      words.push(inWord ? `${words.pop() ?? ''}${meaning}` : meaning)
    }
    inWord = !isBlank
  }
  return index
}

function bracesAt(text: string, start: number): string {
  const end = endOfBraces(text, start)
  if (end < 0) throw new InputError('A "{", or a quote inside it, is not closed on its line.')
  return text.slice(start, end)
}

function insteadOf(operator: string): string {
  if (/[<>]/.test(operator)) return 'Remove the redirection'
  if (operator === '||') return 'Remove it and what follows; to go on after a failure, give the step continue-on-error'
  return operator.startsWith('|') ? 'Remove the pipe and what follows' : 'Give each target a line of its own'
}

function meaningOf(piece: string): string {
  if (/^['"]$/.test(piece))
    throw new InputError(`A quote (${piece}) is not closed. To go on in the next line, end this one with \\.`)
  if (/^[`&|;<>]/.test(piece)) {
    throw new InputError(
      `${quote(piece)} needs a shell, and none reads this text. ${insteadOf(piece)}. If it is part of an expression, ` +
        'put quotes around that.',
    )
  }
  if (piece.startsWith('\\')) return piece.slice(1)
  if (piece.startsWith("'")) return piece.slice(1, -1).replaceAll('\\\n', '')
  const isQuoted = piece.startsWith('"')
  refuseVariable(isQuoted ? piece.replace(/\\[^]/g, '\\') : piece)
  return isQuoted ? piece.slice(1, -1).replace(/\\(?:\n|(["\\$`]))/g, '$1') : piece
}
