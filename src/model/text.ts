import { distance } from 'fastest-levenshtein'

const LONGEST_MESSAGE = 500

/** A controller's message, fit for a one-line reason. */
export function oneLine(message: string): string {
  const line = message.replace(/\s+/g, ' ').trim()
  return line.length > LONGEST_MESSAGE ? `${line.slice(0, LONGEST_MESSAGE)}…` : line
}

/** `1 pod`, `2 pods`. */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

/** `ca-cert` for `caCert`. */
export const kebabCase = (name: string): string => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)

/** The parts that are not empty, each explaining the one before. */
export function chained(...parts: string[]): string {
  return parts.filter(Boolean).join(': ')
}

/** One word of a shell command. */
export const quoted = (word: string): string =>
  /^[\w./:=,@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`

const SHOWN_LENGTH = 120

/** Text on one line and of a length that fits in a message. */
export function shorten(text: string, length = SHOWN_LENGTH): string {
  return (text.length > length ? `${text.slice(0, length)}…` : text).replace(/\s+/g, ' ')
}

/** Of a URL, the login and the query are left out, since they can hold a credential. */
export const quote = (text: string): string =>
  `"${shorten(text.replace(/^(https?:\/\/)[^/?]*@/i, '$1…@').replace(/^(https?:\/\/[^?]*\?).+/is, '$1…'))}"`

/** A sentence to append to a message, or '' where no candidate is close. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const meant = nearest(word, candidates)
  return meant ? ` Did you mean ${meant}?` : ''
}

const lettersOf = (word: string): string => word.split('').sort().join('')

/** Two letters in each other's place are one slip, not two. */
function editsBetween(one: string, other: string): number {
  const edits = distance(one, other)
  return edits === 2 && lettersOf(one) === lettersOf(other) ? 1 : edits
}

/** The candidate that `word` most likely misspells, if any is close. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const wanted = word.toLowerCase()
  let best: string | undefined
  let fewestEdits = Math.max(2, Math.floor(wanted.length / 3)) + 1
  for (const candidate of candidates) {
    const edits = editsBetween(wanted, candidate.toLowerCase())
    if (edits < fewestEdits && edits < wanted.length) [best, fewestEdits] = [candidate, edits]
  }
  return best
}

export function sentence(text: string): string {
  return /[.!?…]$/.test(text) ? text : `${text}.`
}
