import type { Socket } from 'node:net'
import type { Duplex } from 'node:stream'
import { textAt } from '../../model/json.js'
import { CUT, Unserved, type Request, type Response } from './protocol.js'
import { addressOf } from './route.js'

/** Loaded on demand, since most servers speak HTTP/2. */
const loadHttp = () => process.getBuiltinModule('node:http')

/** HTTP/1.1 with one server. The number of sockets has no limit, since a watch holds its own for long. */
export class Http1 {
  readonly #server: URL
  readonly #agent = new (loadHttp().Agent)({ keepAlive: true, keepAliveMsecs: 15_000 })
  /** The socket on which the protocol was agreed. */
  #first: Socket | undefined

  constructor(server: URL, dial: (signal: AbortSignal) => Promise<Socket>, first?: Socket) {
    this.#server = server
    this.#first = first
    this.#agent.createConnection = (options, done) => {
      const finish = done as (error: unknown, socket?: Duplex) => void
      const spare = this.#first
      this.#first = undefined
      if (spare && !spare.destroyed) return spare
      dial((options as { opening: AbortSignal }).opening).then((socket) => {
        finish(null, socket)
      }, finish)
      return undefined
    }
  }

  request({ method, path, headers, body, signal }: Request): Promise<Response> {
    const server = this.#server
    const options = { ...addressOf(server), method, path, agent: this.#agent, opening: signal }
    return new Promise((resolve, reject) => {
      const request = loadHttp().request({ ...options, headers: { ...headers, Host: server.host } })
      const fail = (error = new Error('the connection was closed without an answer')): void => {
        const wasIdle = request.reusedSocket && ['ECONNRESET', 'EPIPE'].includes(textAt(error, 'code'))
        // Its other idle sockets are as old.
        if (wasIdle && !signal.aborted) this.dropIdleSockets()
        reject(wasIdle ? new Unserved(CUT) : error)
      }
      signal.addEventListener('abort', () => {
        request.destroy()
        fail()
      })
      request.on('error', fail).on('close', fail)
      request.on('response', (response) => {
        resolve({ status: response.statusCode ?? 0, headers: response.headers, body: response })
      })
      request.end(body)
    })
  }

  dropIdleSockets(): void {
    for (const socket of [this.#first, ...Object.values(this.#agent.freeSockets).flat()]) socket?.destroy()
    this.#first = undefined
  }

  /** Its sockets finish their requests and are not kept. */
  retire(): void {
    this.dropIdleSockets()
    this.#agent.maxFreeSockets = 0
  }
}
