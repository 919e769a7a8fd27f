import { phrase, plainLine } from './text.js'

// GitHub finds mentions, issues, commits, emoji, formulas and addresses after it has undone escapes. Only code stops it.
const LINKABLE = /[@$]|:\/\/|www\.|#\d|gh-\d|:[\w+-]+:|(?<![\w-])[\da-f]{7,40}\b/i

// These three end or extend a code span or a table cell, so they never stand inside one.
const STRUCTURAL = /[`|\\]/
const MARKUP = /[*_~[\]<>&#!]/g
const WORDS = /[^ `|\\]+|[`|\\]/g

function inertWord(word: string): string {
  if (STRUCTURAL.test(word)) return `&#${word.charCodeAt(0)};`
  if (LINKABLE.test(word)) return word.replace(/^(\(?)(.+?)([.,:;)]{0,2})$/, '$1`$2`$3')
  return word.replace(MARKUP, '\\$&')
}

/** Markdown that shows `text` and does nothing else, in a paragraph, a list item, a heading or a table cell. */
export function inert(text: string, maxLength?: number): string {
  const line = phrase(text, maxLength)
  const needsWords = STRUCTURAL.test(line) || LINKABLE.test(line)
  return (needsWords ? line.replace(WORDS, inertWord) : line.replace(MARKUP, '\\$&'))
    .replace(/^[-+=:]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2')
}

/** As `inert`, for what a reader may want to copy. */
export function code(text: string): string {
  const shown = phrase(text)
  return shown && !STRUCTURAL.test(shown) ? `\`${shown}\`` : inert(text)
}

/** Text that ends in a command, with the command as code. */
export function withCommand(text: string, command = ''): string {
  if (!command || !text.endsWith(command)) return inert(text)
  return `${inert(text.slice(0, -command.length))} ${code(command)}`.trim()
}

export function codeBlock(lines: readonly string[]): string {
  const body = lines.map(plainLine).join('\n')
  const longestRun = (body.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2)
  const fence = '`'.repeat(longestRun + 1)
  return `${fence}text\n${body}\n${fence}`
}

/** Cells are Markdown. A column that is empty in every row is left out. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const isUsed = header.map((_, column) => rows.some((cells) => cells[column]))
  const line = (cells: readonly string[]): string => `| ${cells.filter((_, column) => isUsed[column]).join(' | ')} |`
  return [header, header.map(() => ':--'), ...rows].map(line).join('\n')
}

/** A section that opens on a click. The title is HTML, where Markdown's escapes do not work: give it no outside text. */
export function folded(title: string, body: string): string {
  return `<details><summary>${title}</summary>\n\n${body}\n\n</details>`
}
