import type { Fields } from '../model/json.js'
import { pause } from '../view/pause.js'
import { Reading, Remote, type Attempt } from '../view/reading.js'
import type { Connection, Reply, RequestOptions } from './connection.js'
import { jsonOf } from './replies.js'
import type { Grant } from './role.js'

/** Over HTTP/1.1, more at once would cost more in handshakes than it saves in waiting. */
const READS_AT_ONCE = 16
/** An API server allows 100 streams on a connection. */
const STREAMS_AT_ONCE = 100

interface ReadOptions extends RequestOptions, Attempt {
  readonly maxLength?: number
}

/** An API server, as a remote. */
export abstract class Client extends Remote {
  readonly connection: Connection
  #places = READS_AT_ONCE
  readonly #queue: (() => void)[] = []

  constructor(connection: Connection, pollIntervalMs: number) {
    super(pollIntervalMs)
    this.connection = connection
    void connection.multiplexed.then(() => {
      for (let more = READS_AT_ONCE; more < STREAMS_AT_ONCE; more++) this.#makePlace()
    })
  }

  get name(): string {
    return this.connection.server
  }

  dropIdleSockets(): void {
    this.connection.dropIdleSockets()
  }

  async json(path: string, options: ReadOptions): Promise<Fields> {
    if (this.#places > 0) this.#places--
    else await new Promise<void>((resolve) => this.#queue.push(resolve))
    try {
      options.signal.throwIfAborted()
      return await jsonOf(await this.#get(path, options), options.maxLength)
    } finally {
      this.#makePlace()
    }
  }

  #makePlace(): void {
    const next = this.#queue.shift()
    if (next) next()
    else this.#places++
  }

  /** A request in doubt is sent again on the side. If that gets an answer first, this one was lost, not slow. */
  async #get(path: string, options: ReadOptions): Promise<Reply> {
    const { doubtMs, signal } = options
    if (doubtMs === undefined) return this.connection.get(path, options)
    const [over, lost] = [new AbortController(), new AbortController()]
    const askAgain = async (): Promise<void> => {
      for (await pause(doubtMs, over.signal); !over.signal.aborted; await pause(doubtMs, over.signal)) {
        this.dropIdleSockets()
        this.connection.get(path, { ...options, signal: over.signal, idleMs: doubtMs }).then(
          () => {
            lost.abort()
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
