import { setMaxListeners } from 'node:events'
import type { ClientRequest, IncomingMessage, OutgoingHttpHeaders } from 'node:http'
import { pipeline, type Readable } from 'node:stream'
import { messageOf } from '../../model/errors.js'
import { textAt } from '../../model/json.js'
import { VERSION } from '../../model/version.js'
import { Fault } from '../../view/fault.js'
import { LONGEST_TIMER_MS } from '../../view/pause.js'
import type { Credential } from '../auth/credential.js'
import type { Reply, RequestOptions } from '../connection.js'
import { Pool } from './pool.js'
import type { Route } from './route.js'

const CAUSES = new Map([
  ['ECONNREFUSED', 'connection refused'],
  ['ECONNRESET', 'the connection was cut'],
  ['EPIPE', 'the connection was cut'],
  ['ETIMEDOUT', 'the connection timed out'],
  ['ENOTFOUND', 'the host name is not known'],
  ['EAI_AGAIN', 'the host name could not be looked up'],
  ['EHOSTUNREACH', 'no route to the host'],
  ['ENETUNREACH', 'no route to the network'],
  ['EPROTO', 'the TLS handshake failed'],
])

interface Message extends Omit<RequestOptions, 'accept'> {
  readonly path: string
  readonly headers: OutgoingHttpHeaders
  readonly credential: Credential
  /** Makes it a POST. Only an OIDC provider gets one. */
  readonly form?: string
}

interface Answer extends Reply {
  /** Lets go of a body that will not be read. */
  discard(): void
}

/** HTTP with one server. Every failure is a `Fault`. */
export class Transport {
  /** The server and any proxy, for messages. */
  readonly where: string
  readonly pool: Pool
  readonly #closing = new AbortController()

  constructor(route: Route) {
    this.pool = new Pool(route)
    this.where = route.server.origin + (route.proxy ? ` through the proxy ${route.proxy.host}` : '')
  }

  async send(message: Message): Promise<Answer> {
    for (let retried = false; ; retried = true) {
      const exchange = new Exchange(message.idleMs, [message.signal, this.#closing.signal])
      try {
        const response = await exchange.start(this.pool, message)
        const stream = response.headers['content-encoding'] === 'gzip' ? await gunzipped(response) : response
        return {
          status: response.statusCode ?? 0,
          retryAfterMs: retryAfterMs(response.headers['retry-after']),
          body: this.#read(stream, exchange),
          discard: () => response.destroy(),
        }
      } catch (error) {
        exchange.end()
        const isCut = ['ECONNRESET', 'EPIPE'].includes(textAt(error, 'code'))
        if (retried || !exchange.request?.reusedSocket || !isCut) throw faultOf(error, this.where)
        // The server closed an idle socket just as it was taken, and its other idle ones are as old.
        this.pool.dropIdleSockets()
      }
    }
  }

  close(): void {
    this.#closing.abort()
    this.pool.dropIdleSockets()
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
      exchange.stopped.throwIfAborted()
    } catch (error) {
      throw faultOf(exchange.stopped.reason ?? error, this.where)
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
  readonly stopped = this.#stopping.signal
  request: ClientRequest | undefined
  #timer: NodeJS.Timeout | undefined

  constructor(idleMs: number, signals: readonly AbortSignal[]) {
    this.#idleMs = Math.min(idleMs, LONGEST_TIMER_MS)
    this.#signals = signals
  }

  start(pool: Pool, { path, headers, credential, form }: Message): Promise<IncomingMessage> {
    return new Promise((resolve, reject) => {
      if (this.#signals.some((signal) => signal.aborted)) this.#cancel()
      this.stopped.throwIfAborted()
      const all = { ...headers, 'User-Agent': `kube-await/${VERSION}` }
      if (credential.authorization) all.authorization = credential.authorization
      this.request = pool.request({ method: form ? 'POST' : 'GET', path, headers: all }, credential, this.stopped)
      const fail = (error = new Error('the connection was closed without an answer')) => {
        reject(this.stopped.aborted ? (this.stopped.reason as Error) : error)
      }
      this.request.on('error', fail).on('close', () => {
        this.#release()
        fail()
      })
      this.request.on('response', (response) => {
        this.gotData()
        resolve(response)
      })
      setMaxListeners(0, ...this.#signals)
      for (const signal of this.#signals) signal.addEventListener('abort', this.#cancel)
      this.expectData()
      this.request.end(form)
    })
  }

  expectData(): void {
    this.#timer = setTimeout(this.#stop, this.#idleMs, `no answer for ${Math.round(this.#idleMs / 100) / 10}s`)
  }

  gotData(): void {
    clearTimeout(this.#timer)
  }

  /** A socket whose answer was read to its end has gone back to the pool, and is not touched. */
  end(): void {
    this.gotData()
    this.#release()
    this.request?.destroy()
  }

  readonly #cancel = (): void => {
    this.#stop('the request was cancelled')
  }

  readonly #stop = (why: string): void => {
    this.#stopping.abort(new Error(why))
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

/** What a socket's or stream's error means for the wait. `where` names the server and any proxy. */
function faultOf(error: unknown, where: string): Fault {
  if (error instanceof Fault) return error
  const code = textAt(error, 'code')
  const message = messageOf(error).trim()
  if (/ALERT_(\w*CERTIFICATE|UNKNOWN_CA)/.test(code)) {
    return new Fault('credential', `${where} rejected the client certificate, or wants one.`)
  }
  if (/CERT|^UNABLE_TO_|^INVALID_(CA|PURPOSE)$/.test(code)) {
    const remedy = code.includes('ALTNAME')
      ? 'Use one of its names as the server, or as tls-server-name in the kubeconfig.'
      : "Check the kubeconfig's certificate authority, or `ca-cert`."
    // Node goes on to suggest one of its own flags.
    const cause = message.replace(/;.*/s, '')
    return new Fault('untrusted', `The certificate of ${where} is not trusted: ${cause}. ${remedy}`)
  }
  if (/^(HPE|Z)_/.test(code)) return new Fault('server', `${where} sent an answer that cannot be read: ${message}.`)
  if (/^ERR_(INVALID_CHAR|INVALID_HTTP_TOKEN|UNESCAPED_CHARACTERS)$/.test(code)) {
    return new Fault('fatal', `Cannot send a request to ${where}: ${message}.`)
  }
  return new Fault('unreachable', `Cannot reach ${where}: ${CAUSES.get(code) ?? (message || code)}.`)
}
