import { fstatSync, writeFileSync } from 'node:fs'
import { InputError, messageOf } from '../model/errors.js'
import { textAt } from '../model/json.js'
import type { Report } from '../model/result.js'
import { emptyReport } from '../report/result.js'
import { capYoungGeneration } from './heap.js'

/** GitHub's runner allows 7.5 s after its signal, and there is still a report to write. */
const CANCEL_WITHIN_MS = 2000

const uptimeMs = (): number => Math.round(process.uptime() * 1000)

/**
 * Runs a process's one wait, which ends in a report whatever happens: a signal, an exception anywhere, or an event loop
 * that runs dry. From here on the process is a failure, unless `exit` is told otherwise.
 */
export function supervise(wait: (signal: AbortSignal) => Promise<Report>): Promise<Report> {
  process.exitCode = 1
  capYoungGeneration()
  ignoreStreamErrors()

  return new Promise((resolve) => {
    const controller = new AbortController()
    const cancelled = (): void => {
      resolve(emptyReport('cancelled', uptimeMs()))
    }
    const cancel = (): void => {
      controller.abort()
      setTimeout(cancelled, CANCEL_WITHIN_MS)
    }
    const fail = (thrown: unknown): void => {
      if (controller.signal.aborted) cancelled()
      const error = thrown instanceof InputError ? thrown.message : `kube-await has a bug: ${messageOf(thrown)}`
      resolve(emptyReport('error', uptimeMs(), error))
      controller.abort()
    }
    process.on('SIGINT', cancel).on('SIGTERM', cancel).on('uncaughtException', fail).on('unhandledRejection', fail)
    process.once('beforeExit', () => {
      fail(new Error('the wait stopped without a verdict.'))
    })
    wait(controller.signal).then(resolve, fail)
  })
}

/** Progress that cannot be shown is no reason to stop waiting. */
function ignoreStreamErrors(): void {
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined)
}

/** Writes all of a result to standard output, or rejects. A reader that leaves, as `head` does, has had what it wants. */
export async function print(text: string): Promise<void> {
  ignoreStreamErrors()
  // Node's stream for a file does not notice a write that a full disk has cut short.
  if (fstatSync(1).isFile()) {
    writeFileSync(1, text)
    return
  }
  const error = await new Promise<Error | null | undefined>((resolve) => process.stdout.write(text, resolve))
  if (error && textAt(error, 'code') !== 'EPIPE') throw error
}

/** Ends the process as soon as all that it has printed is out. */
export function exit(status: number): void {
  process.exitCode = status
  process.stdout.write('', () => process.stderr.write('', () => process.exit()))
}
