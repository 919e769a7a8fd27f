import { isFields } from '../model/json.js'
import type { Options } from '../model/options.js'
import type { LogTail, Progress } from '../model/result.js'
import { nearest } from '../model/text.js'
import { OPTIONS } from '../options/table.js'

export interface WaitOptions extends Options {
  /** Ends the wait with the outcome `cancelled`. */
  readonly signal?: AbortSignal
  /** Called when something changes, and every 30 seconds. If it throws, the wait ends with the outcome `error`. */
  readonly onProgress?: (progress: Progress) => unknown
  /** Called with each note, such as the server that a stack's provider chose. A throw ends the wait here too. */
  readonly onNote?: (note: string) => unknown
  /** Called with the next lines of each log that `--logs` asks for. They can hold secrets. Without it, none is read. */
  readonly onLog?: (part: LogTail) => unknown
}

export const LISTENERS = ['onProgress', 'onNote', 'onLog'] as const satisfies (keyof WaitOptions)[]
const OPTION_NAMES: readonly string[] = [...OPTIONS.map(({ name }) => name), 'signal', ...LISTENERS]

/** What a caller without a type checker can get wrong, and the gate cannot see. */
export function misuseOf(options: unknown): string | undefined {
  if (!isFields(options)) return "waitFor takes an object of options, such as { resources: 'deployment/web' }."
  const unknown = Object.keys(options).find((name) => !OPTION_NAMES.includes(name))
  if (unknown !== undefined) {
    const meant = nearest(unknown, OPTION_NAMES)
    const remedy = meant ? `Did you mean "${meant}"?` : `The options are ${OPTION_NAMES.join(', ')}.`
    return `Unknown option "${unknown}". ${remedy}`
  }
  const { signal } = options
  if (signal !== undefined && !(signal instanceof AbortSignal)) return 'The option "signal" must be an AbortSignal.'
  const wrong = LISTENERS.find((name) => options[name] !== undefined && typeof options[name] !== 'function')
  return wrong && `The option "${wrong}" must be a function.`
}
