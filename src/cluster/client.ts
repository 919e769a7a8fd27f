import type { Fields } from '../model/json.js'
import { Reading, Remote } from '../view/reading.js'
import type { Connection, RequestOptions } from './connection.js'
import { jsonOf } from './replies.js'
import type { Grant } from './role.js'

/** More at once would cost more in handshakes than it saves in waiting. */
const READS_AT_ONCE = 16

/** An API server, as a remote. */
export abstract class Client extends Remote {
  readonly connection: Connection
  #reads = 0
  readonly #queue: (() => void)[] = []

  constructor(connection: Connection, pollIntervalMs: number) {
    super(pollIntervalMs)
    this.connection = connection
  }

  get name(): string {
    return this.connection.server
  }

  dropIdleSockets(): void {
    this.connection.dropIdleSockets()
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

export abstract class ApiReading extends Reading {
  declare readonly remote: Client
  abstract readonly grant: Grant
}
