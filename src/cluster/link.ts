import type { Fields } from '../model/json.js'
import type { Connection, RequestOptions } from './connection.js'
import { jsonOf } from './replies.js'

/** More at once would cost more in handshakes than it saves in waiting. */
const READS_AT_ONCE = 16

/** What all the readings of one cluster share. */
export class Link {
  readonly connection: Connection
  readonly pollIntervalMs: number
  /** Called when a reading has something new to say. */
  wake = (): void => undefined
  /** Until the gate knows that it has to wait, nothing is watched or polled. */
  following = false
  /** Whether the API server has ever answered. */
  reached = false
  #reads = 0
  readonly #queue: (() => void)[] = []

  constructor(connection: Connection, pollIntervalMs: number) {
    this.connection = connection
    this.pollIntervalMs = pollIntervalMs
  }

  async json(path: string, options: RequestOptions): Promise<Fields> {
    if (this.#reads < READS_AT_ONCE) this.#reads++
    else await new Promise<void>((resolve) => this.#queue.push(resolve))
    try {
      options.signal.throwIfAborted()
      return await jsonOf(await this.connection.get(path, options))
    } finally {
      const next = this.#queue.shift()
      if (next) next()
      else this.#reads--
    }
  }
}
