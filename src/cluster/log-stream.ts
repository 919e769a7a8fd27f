import type { ContainerRef } from '../model/result.js'
import { Fault } from '../view/fault.js'
import { pause } from '../view/pause.js'
import type { Connection } from './connection.js'
import { logPathOf, readLogTail } from './paths.js'
import { isRefusal, refusalOf } from './replies.js'

const MAX_LENGTH = 256 * 1024
const TAIL_LINES = 50
/** A migration can be silent for long. A stream that is given up on is taken up again. */
const SILENCE_MS = 60_000
const RETRY_MS = 5000

/** A progress bar ends its lines with carriage returns alone, and can write any number in a row. */
export function linesIn(text: string): string[] {
  const lines = text.split(/\r+\n?|\n/)
  return lines.at(-1) ? lines : lines.slice(0, -1)
}

/** The log of one run of a container, passed on in whole lines as it is written. */
export class LogStream {
  /** Resolves once all has been passed on that will be. It never rejects. */
  readonly done: Promise<void>
  readonly #connection: Connection
  readonly #container: ContainerRef
  readonly #onLines: (lines: readonly string[]) => void
  readonly #ended = new AbortController()
  readonly #unfollowed = new AbortController()
  readonly #stopped = new AbortController()
  #isGone = false
  #length = 0
  #unfinished = ''

  constructor(connection: Connection, container: ContainerRef, onLines: (lines: readonly string[]) => void) {
    this.#connection = connection
    this.#container = container
    this.#onLines = onLines
    // Its maker may know that the run has ended, and gets to say so before the first read.
    this.done = Promise.resolve().then(() => this.#run())
  }

  /** The container has stopped, so one more read has all of its log. */
  end(): void {
    this.#ended.abort()
  }

  /** The run has made way for another, or its pod has gone: what is on its way is all that there will be. */
  lose(): void {
    this.#isGone = true
    this.end()
  }

  /** Reads what has been written so far, and no more. */
  finish(): void {
    this.end()
    this.#unfollowed.abort()
  }

  stop(): void {
    this.lose()
    this.#unfollowed.abort()
    this.#stopped.abort()
  }

  get #isFull(): boolean {
    return this.#length >= MAX_LENGTH
  }

  async #run(): Promise<void> {
    let problem: unknown
    for (let isLast = false; !isLast && !this.#isGone && !this.#isFull && !isRefusal(problem, 403);) {
      isLast = this.#ended.signal.aborted
      problem = await this.#read(!isLast).catch((error: unknown) => error)
      if (!isLast && !isRefusal(problem, 403)) await pause(RETRY_MS, this.#ended.signal)
    }
    if (this.#isFull) return this.#passOnTail()
    if (this.#unfinished) this.#onLines(linesIn(this.#unfinished))
    // A pod that is removed as it ends has no log left for the last read.
    if (!problem || (this.#length > 0 && (this.#isGone || isRefusal(problem, 404)) && !this.#stopped.signal.aborted))
      return
    this.#onLines([`(${this.#length > 0 ? 'the rest of ' : ''}the log could not be read: ${causeOf(problem)})`])
  }

  /** Each read starts at the beginning, and passes over what an earlier one has had. */
  async #read(follow: boolean): Promise<void> {
    const { signal } = follow ? this.#unfollowed : this.#stopped
    const path = logPathOf(this.#container, { follow: String(follow) })
    const reply = await this.#connection.get(path, { accept: '*/*', signal, idleMs: SILENCE_MS })
    if (reply.status !== 200) throw await refusalOf(reply)
    let offset = 0
    for await (const chunk of reply.body) {
      const fresh = chunk.slice(Math.max(0, this.#length - offset), MAX_LENGTH - offset)
      offset += chunk.length
      this.#take(fresh)
      if (this.#isFull) {
        this.#onLines([
          `(the limit of ${MAX_LENGTH / 1024} kB is reached; its last ${TAIL_LINES} lines come at its end)`,
        ])
        return
      }
    }
  }

  #take(text: string): void {
    this.#length += text.length
    const end = text.lastIndexOf('\n')
    if (end >= 0) this.#onLines(linesIn(this.#unfinished + text.slice(0, end + 1)))
    this.#unfinished = end >= 0 ? text.slice(end + 1) : this.#unfinished + text
  }

  async #passOnTail(): Promise<void> {
    await pause(Infinity, this.#ended.signal)
    if (!this.#isGone) this.#onLines((await readLogTail(this.#connection, this.#container, TAIL_LINES)).lines)
  }
}

function causeOf(problem: unknown): string {
  if (isRefusal(problem, 403)) return 'it takes "get" on pods/log'
  return problem instanceof Fault ? problem.message : 'no answer in time'
}
