import { runGate } from './gate/run.js'
import { messageOf } from './model/errors.js'
import { at, isFields, textAt } from './model/json.js'
import type { Options } from './model/options.js'
import type { LogTail, Progress, Report, Result } from './model/result.js'
import { nearest } from './model/text.js'
import { OPTIONS } from './options/table.js'
import { emptyReport, resultOf } from './report/result.js'
import { Secrets } from './report/secrets.js'

export { assess } from './kinds/assess.js'
export type { Duration, Options } from './model/options.js'
export type {
  Address,
  Certificate,
  CertificateStatus,
  ContainerRef,
  Domain,
  Finding,
  LogTail,
  Outcome,
  Progress,
  Resource,
  Result,
} from './model/result.js'
export type { State, Verdict } from './model/verdict.js'

export interface WaitOptions extends Options {
  /** Ends the wait with the outcome `cancelled`. */
  readonly signal?: AbortSignal
  /** Called when something changes, and every 30 seconds. If it throws, the wait ends with the outcome `error`. */
  readonly onProgress?: (progress: Progress) => unknown
  /** Called with each note, such as the server that a stack's provider chose. A throw ends the wait here too. */
  readonly onNote?: (note: string) => unknown
}

/** Why `waitFor` rejected. `result.outcome` tells failure, timeout, error and cancellation apart. */
export class WaitError extends Error {
  override readonly name = 'WaitError'
  declare readonly result: Result
  /** The containers' logs that `logLines` asked for. They can hold secrets. */
  declare readonly logs: readonly LogTail[]

  constructor(result: Result, logs: readonly LogTail[], options?: ErrorOptions) {
    super(result.error ?? result.message, options)
    // Not enumerable, or printing the error would print exported secrets and logs with it.
    Object.defineProperties(this, { result: { value: result }, logs: { value: logs } })
  }
}

const LISTENERS = ['onProgress', 'onNote'] as const satisfies (keyof WaitOptions)[]
const OPTION_NAMES: readonly string[] = [...OPTIONS.map(({ name }) => name), 'signal', ...LISTENERS]

/** What a caller without a type checker can get wrong, and the gate cannot see. */
function misuseOf(options: unknown): string | undefined {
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

/** Waits until everything is ready at the same time. Any other ending rejects with a `WaitError`. */
export async function waitFor(options: WaitOptions): Promise<Result> {
  const misuse = misuseOf(options)
  if (misuse) throw new WaitError(resultOf(emptyReport('error', 0, misuse)), [])

  const { signal, onProgress, onNote, ...settings } = options
  const secrets = new Secrets()
  const listener = new AbortController()
  const tell = (name: (typeof LISTENERS)[number], call: () => unknown): void => {
    const failed = (thrown: unknown): void => {
      listener.abort({ name, thrown })
    }
    try {
      Promise.resolve(call()).catch(failed)
    } catch (thrown) {
      failed(thrown)
    }
  }
  const found = await runGate(settings, {
    signal: signal ? AbortSignal.any([signal, listener.signal]) : listener.signal,
    onSecret: (secret) => {
      secrets.add(secret)
    },
    onNote: (note) => {
      tell('onNote', () => onNote?.(secrets.redact(note)))
    },
    onProgress:
      onProgress &&
      ((progress) => {
        tell('onProgress', () => onProgress(secrets.redactProgress(progress)))
      }),
  })

  const cause = at(listener.signal.reason, 'thrown')
  const ending: Report = listener.signal.aborted
    ? { ...found, outcome: 'error', error: `${textAt(listener.signal.reason, 'name')} threw: ${messageOf(cause)}` }
    : found
  const report = secrets.redactReport(ending)
  const result = resultOf(report)
  if (!result.ready) throw new WaitError(result, report.logs, listener.signal.aborted ? { cause } : undefined)
  return result
}
