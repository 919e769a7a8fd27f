import { fstatSync, writeFileSync } from 'node:fs'
import { InputError, messageOf } from '../model/errors.js'
import { textAt } from '../model/json.js'
import type { Report } from '../model/result.js'
import { emptyReport } from '../report/result.js'

/** GitHub's runner allows 7.5 s after its signal, and there is still a report to write. */
const CANCEL_WITHIN_MS = 2000
const HEAP_CHECK_MS = 250
const ENOUGH_BYTES = 16 * 2 ** 20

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

/**
 * On a large machine V8 lets its young generation grow to 128 MB, twice what 10,000 objects take, and to no gain here.
 * An action cannot pass `--max-semi-space-size`, so growth is stopped once there is enough. Short runs never get here.
 */
function capYoungGeneration(): void {
  const timer = setInterval(() => {
    void import('node:v8').then(({ getHeapSpaceStatistics, setFlagsFromString }) => {
      const young = getHeapSpaceStatistics().find((space) => space.space_name === 'new_space')
      if (!young || young.space_size < ENOUGH_BYTES) return
      setFlagsFromString('--semi-space-growth-factor=1')
      clearInterval(timer)
    })
  }, HEAP_CHECK_MS).unref()
}
