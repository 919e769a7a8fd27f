// Control characters start terminal escapes; the others reorder or hide what a reader sees.
// Line feeds are not among them, since indented JSON keeps its own.
// eslint-disable-next-line no-control-regex
const UNSAFE = /[\0-\t\v-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]/gu

/** Runners act on this anywhere in a line: `##[` is GitHub's, `##vso[` Azure's and `##teamcity[` TeamCity's. */
const COMMAND = /##(\w*)\[/g

const unicodeEscape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`

export function clip(text: string, maxLength: number): string {
  return text.length <= maxLength ? text : `${text.slice(0, maxLength - 1).replace(/[\ud800-\udfff]$/u, '')}…`
}

/** Such as `(ErrImagePull, ImagePullBackOff)`: the API's names for what the words before them have said. */
const API_NAMES = / \((?:[A-Z][a-z]+){2,}(?:, (?:[A-Z][a-z]+){2,})*\)/g
const DIGEST_END = /(?<=sha256:[\da-f]{7})[\da-f]{57}/g

/** As `clip`, but between two words where that costs little. */
export function clipWords(text: string, maxLength: number): string {
  const end = text.length <= maxLength ? -1 : text.lastIndexOf(' ', maxLength - 2)
  return end > maxLength / 2 ? `${text.slice(0, end)} …` : clip(text, maxLength)
}

/** Without its asides, and then its middle, since a chain of causes begins with the object and ends with the root. */
export function abridge(whole: string, maxLength: number): string {
  const text = whole.length <= maxLength ? whole : whole.replace(API_NAMES, '').replace(DIGEST_END, '…')
  if (text.length <= maxLength) return text
  // Half an image or half a name would look like a wrong one.
  const tail = text.slice(-Math.floor(maxLength * 0.4)).replace(/^\S*(?= )|^[\ud800-\udfff]/u, '')
  return clipWords(text, maxLength - tail.length) + tail
}

/** One line that neither a terminal nor a CI runner acts on. It keeps its indentation. */
export function plainLine(text: string): string {
  return text
    .replace(/[\t\r\n]/g, ' ')
    .replace(UNSAFE, unicodeEscape)
    .replace(COMMAND, '## $1[')
    .replace(/^(\s*):(?=:)/, '$1: ')
}

export function plainLines(text: string): string[] {
  return text.split(/\r\n|[\r\n]/).map(plainLine)
}

/** Any text as part of a line, of bounded length. */
export function phrase(text: string, maxLength = 1000): string {
  return clip(plainLine(text.replace(/\s+/g, ' ').trim()), maxLength)
}

/** JSON that parses to `value`, and is as safe to print as a plain line. */
export function plainJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, undefined, indent).replace(UNSAFE, unicodeEscape).replace(COMMAND, '##$1\\u005b')
}

/** `0.4s`, `42s`, `3m05s` or `1h02m`. */
export function timeSpan(ms: number, decimals = 1): string {
  if (ms < 9950) return `${(Math.max(0, ms) / 1000).toFixed(decimals)}s`
  const seconds = Math.round(ms / 1000)
  if (seconds < 60) return `${seconds}s`
  const minutes = Math.floor(seconds / 60)
  const rest = (count: number, unit: string): string => (count ? String(count).padStart(2, '0') + unit : '')
  return minutes < 60
    ? `${minutes}m${rest(seconds % 60, 's')}`
    : `${Math.floor(minutes / 60)}h${rest(minutes % 60, 'm')}`
}
