import type { WaitOptions } from './library/options.js'
import { runWait } from './library/run.js'
import type { LogTail, Result } from './model/result.js'
import { resultOf } from './report/result.js'

export { assess } from './kinds/assess.js'
export type { WaitOptions } from './library/options.js'
export type { Duration, Options } from './model/options.js'
export type {
  Address,
  Certificate,
  CertificateStatus,
  Change,
  ContainerRef,
  Difference,
  Domain,
  Finding,
  LogTail,
  Outcome,
  Probe,
  ProbeLayer,
  Progress,
  Resource,
  Result,
} from './model/result.js'
export type { State, Verdict } from './model/verdict.js'

/** Why `waitFor` rejected. `result.outcome` tells failure, timeout, error and cancellation apart. */
export class WaitError extends Error {
  override readonly name = 'WaitError'
  declare readonly result: Result
  /** The containers' logs that `logLines` asked for. They can hold secrets. */
  declare readonly logs: readonly LogTail[]

  constructor(result: Result, logs: readonly LogTail[], options?: { cause?: unknown }) {
    super(result.error ?? result.message, options)
    // Not enumerable, or printing the error would print exported secrets and logs with it.
    Object.defineProperties(this, { result: { value: result }, logs: { value: logs } })
  }
}

/** Waits until everything is ready at the same time. Any other ending rejects with a `WaitError`. */
export async function waitFor(options: WaitOptions): Promise<Result> {
  const { report, thrown } = await runWait(options)
  const result = resultOf(report)
  if (!result.ready) throw new WaitError(result, report.logs, thrown)
  return result
}
