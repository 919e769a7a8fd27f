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

/** The parts that are not empty, each explaining the one before. */
export function chained(...parts: string[]): string {
  return parts.filter(Boolean).join(': ')
}

/** One word of a shell command. */
export const quoted = (word: string): string =>
  /^[\w./:=,@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`
