import { setMaxListeners } from 'node:events'
import type { OutgoingHttpHeaders } from 'node:http'
import { pipeline, type Readable } from 'node:stream'
import { messageOf } from '../../model/errors.js'
import { textAt } from '../../model/json.js'
import { VERSION } from '../../model/version.js'
import { Fault } from '../../view/fault.js'
import { LONGEST_TIMER_MS } from '../../view/pause.js'
import type { Credential } from '../auth/credential.js'
import type { Reply, RequestOptions } from '../connection.js'
import { Pool, type PoolOptions } from './pool.js'
import { CUT, loadZlib, Unserved, type Response } from './protocol.js'
import type { Route } from './route.js'

const AHEAD_MS = 1000
/** For a request that the server did not take up. */
const MOST_TRIES = 3

/** Each piece of a body costs a turn of the event loop. */
const UNPACKED_BYTES = 2 ** 18

const CAUSES = new Map([
  ['ECONNREFUSED', 'connection refused'],
  ['ECONNRESET', CUT],
  ['EPIPE', CUT],
  ['ERR_HTTP2_SESSION_ERROR', CUT],
  ['ERR_STREAM_PREMATURE_CLOSE', CUT],
  ['ETIMEDOUT', 'the connection timed out'],
  ['ENOTFOUND', 'the host name is not known'],
  ['EAI_AGAIN', 'the host name could not be looked up'],
  ['EHOSTUNREACH', 'no route to the host'],
  ['ENETUNREACH', 'no route to the network'],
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
  /** Resolves if the server turns out to speak HTTP/2. */
  readonly multiplexed: Promise<void>
  readonly #route: Route
  readonly #closing = new AbortController()
  readonly #options: PoolOptions
  #pool: Pool | undefined

  constructor(route: Route, { mayMultiplex = true } = {}) {
    let onMultiplexed = (): void => undefined
    this.multiplexed = new Promise((resolve) => (onMultiplexed = resolve))
    this.#options = { mayMultiplex, onMultiplexed }
    this.#route = route
    this.where = route.server.origin + (route.proxy ? ` through the proxy ${route.proxy.host}` : '')
  }

  async send({ path, credential, form, ...message }: Message): Promise<Answer> {
    const headers: OutgoingHttpHeaders = { ...message.headers, 'User-Agent': `kube-await/${VERSION}` }
    if (credential.authorization) headers.authorization = credential.authorization
    if (form) headers['Content-Length'] = Buffer.byteLength(form)
    if (/[^!-\xff]/.test(path) || /[^\t -~\x80-\xff]/.test(Object.values(headers).join(''))) {
      throw new Fault('fatal', `Cannot send a request to ${this.where}: its path or a header has an invalid character.`)
    }
    for (let tries = 1; ; tries++) {
      const exchange = new Exchange(message.idleMs, [message.signal, this.#closing.signal])
      try {
        const request = { method: form ? 'POST' : 'GET', path, headers, body: form, signal: exchange.signal } as const
        const response = await this.#poolFor(credential).request(request)
        exchange.gotData()
        return {
          status: response.status,
          retryAfterMs: retryAfterMs(response.headers['retry-after']),
          body: this.#read(response, exchange),
          discard: exchange.end,
        }
      } catch (error) {
        const cause = exchange.stoppedBy ?? error
        exchange.end()
        if (!(cause instanceof Unserved) || tries === MOST_TRIES) throw faultOf(cause, this.where)
      }
    }
  }

  /** It is given up unless a request soon waits for it too, since only requests notice silence. */
  connectAhead(credential: Credential): Promise<void> {
    return this.#poolFor(credential).connectAhead(
      AbortSignal.any([this.#closing.signal, AbortSignal.timeout(AHEAD_MS)]),
    )
  }

  dropIdleSockets(): void {
    this.#pool?.dropIdleSockets()
  }

  close(): void {
    this.#closing.abort()
    this.#pool?.retire()
  }

  #poolFor(credential: Credential): Pool {
    if (this.#pool && this.#pool.credential.cert === credential.cert) return this.#pool
    // Connections that showed the old certificate finish their requests and are not kept.
    this.#pool?.retire()
    return (this.#pool = new Pool(this.#route, credential, this.#options))
  }

  async *#read({ headers, body, breakage }: Response, exchange: Exchange): AsyncGenerator<string> {
    try {
      exchange.expectData()
      const stream = headers['content-encoding'] === 'gzip' ? gunzipped(body) : body
      for await (const text of stream.setEncoding('utf8') as AsyncIterable<string>) {
        // The time that the reader takes is not the server's silence.
        exchange.gotData()
        yield text
        exchange.expectData()
      }
      const cause = exchange.stoppedBy ?? breakage?.()
      if (cause) throw cause
    } catch (error) {
      const isDamaged = textAt(error, 'code') === 'Z_DATA_ERROR'
      throw faultOf(exchange.stoppedBy ?? (isDamaged ? error : (breakage?.() ?? error)), this.where)
    } finally {
      exchange.end()
    }
  }
}

/** One request, and what may stop it: silence, its caller, or the end of the connection. */
class Exchange {
  stoppedBy: Error | undefined
  readonly #idleMs: number
  readonly #signals: readonly AbortSignal[]
  readonly #ending = new AbortController()
  readonly signal = this.#ending.signal
  #timer: NodeJS.Timeout | undefined

  constructor(idleMs: number, signals: readonly AbortSignal[]) {
    this.#idleMs = Math.min(idleMs, LONGEST_TIMER_MS)
    this.#signals = signals
    setMaxListeners(0, ...signals)
    for (const signal of signals) signal.addEventListener('abort', this.#cancel)
    this.expectData()
    if (signals.some(({ aborted }) => aborted)) this.#cancel()
  }

  expectData(): void {
    this.#timer = setTimeout(this.#stop, this.#idleMs, `no answer for ${Math.round(this.#idleMs / 100) / 10}s`)
  }

  gotData(): void {
    clearTimeout(this.#timer)
  }

  readonly end = (): void => {
    this.gotData()
    for (const signal of this.#signals) signal.removeEventListener('abort', this.#cancel)
    // Without a reason, an exception and its stack would be made for every request.
    this.#ending.abort(null)
  }

  readonly #cancel = (): void => {
    this.#stop('the request was cancelled')
  }

  readonly #stop = (why: string): void => {
    this.stoppedBy ??= new Error(why)
    this.end()
  }
}

function gunzipped(body: Readable): Readable {
  // The reader gets any error from the last stream.
  return pipeline(
    // Given the stream itself, it would wait for ever on one of HTTP/2 that breaks off with bytes unread.
    body[Symbol.asyncIterator](),
    loadZlib().createGunzip({ chunkSize: UNPACKED_BYTES }),
    () => undefined,
  )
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
  if (/^(HPE_|Z_|ERR_HTTP2_ERROR)/.test(code))
    return new Fault('server', `${where} sent an answer that cannot be read: ${message}.`)
  if (code === 'ERR_INVALID_HTTP_TOKEN') return new Fault('fatal', `Cannot send a request to ${where}: ${message}.`)
  const cause = /^(EPROTO|ERR_SSL_)/.test(code) ? 'the TLS handshake failed' : CAUSES.get(code)
  return new Fault('unreachable', `Cannot reach ${where}: ${cause ?? (message || code)}.`)
}
