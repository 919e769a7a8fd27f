import { setMaxListeners } from 'node:events'
import type { ClientRequest, IncomingMessage, OutgoingHttpHeaders } from 'node:http'
import { pipeline, type Readable } from 'node:stream'
import { VERSION } from '../../model/version.js'
import type { Reply } from '../connection.js'
import { LONGEST_TIMER_MS } from '../pause.js'
import type { Credential } from '../auth/credential.js'
import { faultOf, isCut } from './failures.js'
import { openPool, type Pool, type Route } from './pool.js'

export interface Message {
  readonly path: string
  readonly headers: OutgoingHttpHeaders
  readonly credential: Credential
  readonly signal: AbortSignal
  readonly idleMs: number
  /** Makes it a POST. Only an OIDC provider gets one. */
  readonly form?: string
}

export interface Answer extends Reply {
  /** Lets go of a body that will not be read. */
  discard(): void
}

export async function openTransport(route: Route): Promise<Transport> {
  const proxy = route.proxy ? ` through the proxy ${route.proxy.host}` : ''
  return new Transport(await openPool(route), route.server.origin + proxy)
}

/** HTTP with one server. Every failure is a `Fault`. */
export class Transport {
  readonly #pool: Pool
  readonly #where: string
  readonly #closing = new AbortController()

  constructor(pool: Pool, where: string) {
    this.#pool = pool
    this.#where = where
  }

  async send(message: Message): Promise<Answer> {
    for (let retried = false; ; retried = true) {
      const exchange = new Exchange(message.idleMs, [message.signal, this.#closing.signal])
      try {
        const response = await exchange.start(this.#pool, message)
        const stream = response.headers['content-encoding'] === 'gzip' ? await gunzipped(response) : response
        return {
          status: response.statusCode ?? 0,
          retryAfterMs: retryAfterMs(response.headers['retry-after']),
          body: this.#read(stream, exchange),
          discard: () => response.destroy(),
        }
      } catch (error) {
        exchange.end()
        if (retried || !exchange.reusedSocket || !isCut(error)) throw faultOf(error, this.#where)
        // The server closed an idle socket just as it was taken, and its other idle ones are as old.
        this.#pool.dropIdleSockets()
      }
    }
  }

  dropIdleSockets(): void {
    this.#pool.dropIdleSockets()
  }

  close(): void {
    this.#closing.abort()
    this.#pool.dropIdleSockets()
  }

  async *#read(stream: Readable, exchange: Exchange): AsyncGenerator<string> {
    try {
      exchange.expectData()
      for await (const text of stream.setEncoding('utf8') as AsyncIterable<string>) {
        // The time that the reader takes is not the server's silence.
        exchange.gotData()
        yield text
        exchange.expectData()
      }
      exchange.throwIfStopped()
    } catch (error) {
      throw faultOf(exchange.stoppedBy ?? error, this.#where)
    } finally {
      exchange.end()
    }
  }
}

/** One request, and what may stop it: silence, its caller, or the end of the connection. */
class Exchange {
  readonly #idleMs: number
  readonly #signals: readonly AbortSignal[]
  readonly #stopping = new AbortController()
  #request: ClientRequest | undefined
  #timer: NodeJS.Timeout | undefined
  stoppedBy: Error | undefined

  constructor(idleMs: number, signals: readonly AbortSignal[]) {
    this.#idleMs = Math.min(idleMs, LONGEST_TIMER_MS)
    this.#signals = signals
  }

  get reusedSocket(): boolean {
    return this.#request?.reusedSocket ?? false
  }

  start(pool: Pool, { path, headers, credential, form }: Message): Promise<IncomingMessage> {
    return new Promise((resolve, reject) => {
      if (this.#signals.some((signal) => signal.aborted)) this.#cancel()
      this.throwIfStopped()
      const all = { ...headers, 'User-Agent': `kube-await/${VERSION}` }
      if (credential.authorization) all.authorization = credential.authorization
      const { signal: stopping } = this.#stopping
      const request = pool.request({ method: form ? 'POST' : 'GET', path, headers: all }, credential, stopping)
      this.#request = request
      const fail = (error?: Error) => {
        reject(this.stoppedBy ?? error ?? new Error('the connection was closed without an answer'))
      }
      request.on('error', fail).on('close', () => {
        this.#release()
        fail()
      })
      request.on('response', (response) => {
        this.gotData()
        resolve(response)
      })
      setMaxListeners(0, ...this.#signals)
      for (const signal of this.#signals) signal.addEventListener('abort', this.#cancel)
      this.expectData()
      request.end(form)
    })
  }

  expectData(): void {
    this.#timer = setTimeout(() => {
      this.#stop(`no answer for ${Math.round(this.#idleMs / 100) / 10}s`)
    }, this.#idleMs)
  }

  gotData(): void {
    clearTimeout(this.#timer)
  }

  throwIfStopped(): void {
    if (this.stoppedBy) throw this.stoppedBy
  }

  /** A socket whose answer was read to its end has gone back to the pool, and is not touched. */
  end(): void {
    this.gotData()
    this.#release()
    this.#request?.destroy()
  }

  readonly #cancel = (): void => {
    this.#stop('the request was cancelled')
  }

  #stop(why: string): void {
    this.stoppedBy ??= new Error(why)
    this.#stopping.abort()
    this.end()
  }

  #release(): void {
    for (const signal of this.#signals) signal.removeEventListener('abort', this.#cancel)
  }
}

async function gunzipped(response: IncomingMessage): Promise<Readable> {
  const { createGunzip } = await import('node:zlib')
  // The reader gets any error from the last stream.
  return pipeline(response, createGunzip(), () => undefined)
}

function retryAfterMs(header: string | undefined): number | undefined {
  if (!header) return undefined
  const delay = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()
  return Number.isFinite(delay) ? Math.max(delay, 0) : undefined
}
