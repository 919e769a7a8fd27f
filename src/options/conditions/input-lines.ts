import { InputError } from '../../model/errors.js'

const MAX_LINES = 10_000
export const MAX_LINE_LENGTH = 65_536
export const TOO_LONG = `The line is longer than the limit of ${MAX_LINE_LENGTH} characters.`

/** The lines of an input as it was saved, within the limits. `label` names the input in errors. */
export function physicalLines(text: string, label: string): string[] {
  const lines = text.trimEnd().split(/\r\n?|\n/, MAX_LINES + 1)
  if (lines.length > MAX_LINES) throw new InputError(`${label} has more than the limit of ${MAX_LINES} lines.`)
  const long = lines.findIndex((line) => line.length > MAX_LINE_LENGTH)
  if (long >= 0) throw new InputError(`${label}, line ${long + 1}: ${TOO_LONG}`)
  return lines.map((line) => line.trimEnd())
}
