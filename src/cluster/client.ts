import type { Fields } from '../model/json.js'
import { Fault } from '../view/fault.js'
import { pause } from '../view/pause.js'
import { Reading, Remote, type Attempt } from '../view/reading.js'
import type { Connection, Reply, RequestOptions } from './connection.js'
import { jsonOf, type BodyOptions } from './replies.js'
import type { Grant } from './role.js'

/** Over HTTP/1.1, more at once would cost more in handshakes than it saves in waiting. */
const READS_AT_ONCE = 16
/** An API server allows 100 streams on a connection. */
const STREAMS_AT_ONCE = 100

type ReadOptions = RequestOptions & Attempt & BodyOptions

/** An API server, as a remote. */
export abstract class Client extends Remote {
  readonly connection: Connection
  #reads = 0
  #mostReads = READS_AT_ONCE
  readonly #queue: (() => void)[] = []

  constructor(connection: Connection, pollIntervalMs: number) {
    super(pollIntervalMs)
    this.connection = connection
    void connection.multiplexed.then(() => {
      this.#mostReads = STREAMS_AT_ONCE
      this.#admit()
    })
  }

  get name(): string {
    return this.connection.server
  }

  dropIdleSockets(): void {
    this.connection.dropIdleSockets()
  }

  async json(path: string, options: ReadOptions): Promise<Fields> {
    if (this.#reads < this.#mostReads) this.#reads++
    else await new Promise<void>((resolve) => this.#queue.push(resolve))
    try {
      options.signal.throwIfAborted()
      return await jsonOf(await this.#get(path, options), options)
    } catch (error) {
      // A server that throttles, or is too busy to answer, is only made slower by many reads at once.
      const isOverloaded = error instanceof Fault && ['server', 'unreachable'].includes(error.type)
      if (isOverloaded && !options.signal.aborted) this.#mostReads = READS_AT_ONCE
      throw error
    } finally {
      this.#reads--
      this.#admit()
    }
  }

  #admit(): void {
    for (const start of this.#queue.splice(0, Math.max(0, this.#mostReads - this.#reads))) {
      this.#reads++
      start()
    }
  }

  /** A request in doubt is sent again on the side. If that gets an answer first, this one was lost, not slow. */
  async #get(path: string, options: ReadOptions): Promise<Reply> {
    const { doubtMs, signal } = options
    if (doubtMs === undefined) return this.connection.get(path, options)
    const [over, lost] = [new AbortController(), new AbortController()]
    const askAgain = async (): Promise<void> => {
      for (;;) {
        await pause(doubtMs, over.signal)
        if (over.signal.aborted) return
        this.dropIdleSockets()
        this.connection.get(path, { ...options, signal: over.signal, idleMs: doubtMs }).then(
          ({ status }) => {
            // It may be turned away just because the first is still being served.
            if (status !== 429) lost.abort()
          },
          () => undefined,
        )
      }
    }
    void askAgain()
    try {
      return await this.connection.get(path, { ...options, signal: AbortSignal.any([signal, lost.signal]) })
    } finally {
      over.abort()
    }
  }
}

export abstract class ApiReading extends Reading {
  declare readonly remote: Client
  abstract readonly grant: Grant
}
