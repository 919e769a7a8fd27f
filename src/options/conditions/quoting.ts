import { InputError } from '../../model/errors.js'
import { quote } from '../../model/text.js'

// Conditions arrive with their shell quotes or without, as they were pasted.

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

/** The path and the value of what follows `jsonpath=`. */
export function splitPathTest(text: string): { path: string; rest: string } {
  const mark = /^['"]/.exec(text)?.[0] ?? ''
  let end = text[mark.length] === '{' ? endOfBraces(text, mark.length) : endOfBarePath(text)
  if (end < 0) end = endOfBarePath(text)
  else if (mark && text[end] === mark) end++
  const path = text.slice(0, end).trim()
  const inner = mark && path.endsWith(mark) ? path.slice(1, -1) : path
  return { path: mark === '"' ? inner.replaceAll('\\"', '"') : inner, rest: text.slice(end).trim() }
}

function endOfBarePath(text: string): number {
  let depth = 0
  for (let index = 0; index < text.length; index++) {
    const char = text.charAt(index)
    if (char === '[') depth++
    else if (char === ']') depth--
    else if (depth <= 0 && '=!<>'.includes(char)) return index
  }
  return text.length
}

export function withoutComment(line: string): string {
  for (const { 0: piece, index } of line.matchAll(/\\.|"(?:\\.|[^\\"])*"?|'[^']*'?|(?<!\S)#/g)) {
    if (piece === '#') return line.slice(0, index)
  }
  return line
}

/** `$NAME`, `${NAME}`, `${{ name }}` or `$(command)`. */
export const VARIABLE = /\$(?:[A-Za-z_]\w*|\{[^}\n]{0,80}\}{0,2}|\([^)\n]{0,80}\)?)/

export function unexpanded(variable: string): InputError {
  return new InputError(
    `${quote(variable)} was not expanded, since no shell reads this text. ` +
      'Write the value itself, or in a workflow ${{ env.NAME }}.',
  )
}
