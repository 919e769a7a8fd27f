import { InputError } from '../model/errors.js'
import { nearest } from '../model/spelling.js'

const SHOWN_LENGTH = 120

/** Text on one line and of a length that fits in a message. */
export function shorten(text: string): string {
  return (text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text).replace(/\s+/g, ' ')
}

export const quote = (text: string): string => `"${shorten(text)}"`

/** A sentence to append to a message, or '' where no candidate is close. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const meant = nearest(word, candidates)
  return meant ? ` Did you mean ${meant}?` : ''
}

/** Runs `parse`, and puts `place` before the message of any InputError. */
export function locating<T>(place: string, parse: () => T): T {
  try {
    return parse()
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${place}: ${error.message}`) : error
  }
}

/** `$NAME`, `${NAME}`, `${{ name }}` or `$(command)`. */
export const VARIABLE = /\$(?:[A-Za-z_]\w*|\{[^}\n]{0,80}\}{0,2}|\([^)\n]{0,80}\)?)/

export function unexpanded(variable: string): InputError {
  return new InputError(
    `${quote(variable)} was not expanded, since no shell reads this text. ` +
      'Write the value itself, or in a workflow ${{ env.NAME }}.',
  )
}
