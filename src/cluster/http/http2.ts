import type { ClientHttp2Session, Settings } from 'node:http2'
import type { Socket } from 'node:net'
import { textAt } from '../../model/json.js'
import { SILENCE_MS } from '../../view/reading.js'
import { CUT, Unserved, type Request, type Response } from './protocol.js'

/** With the protocol's own 64 kB, every 64 kB would take a round trip. These are client-go's sizes. */
const STREAM_WINDOW = 4 * 2 ** 20
const CONNECTION_WINDOW = 2 ** 30
/** What a server is taken to allow until it says. */
const USUAL_STREAMS = 100
const TICK_MS = 1000
const PING_AFTER_MS = 3000

/** Loaded on demand, so that this can happen while a handshake is under way. */
export const loadHttp2 = () => process.getBuiltinModule('node:http2')

/** One HTTP/2 connection. */
export class Session {
  maxStreams: number
  readonly #host: string
  readonly #socket: Socket
  readonly #session: ClientHttp2Session
  #streams = 0
  #hasAnswered = false
  #isRetired = false
  #isSilent = false
  #error: Error | undefined

  constructor(server: URL, socket: Socket, maxStreams = USUAL_STREAMS) {
    this.maxStreams = maxStreams
    this.#host = server.host
    this.#socket = socket
    this.#session = loadHttp2().connect(server.origin, {
      createConnection: () => socket,
      settings: { enablePush: false, initialWindowSize: STREAM_WINDOW },
      maxSessionMemory: CONNECTION_WINDOW / 2 ** 20,
    })
    this.#session.setLocalWindowSize(CONNECTION_WINDOW)
    this.#session.on('error', (error: Error) => (this.#error ??= error))
    this.#session.on('remoteSettings', ({ maxConcurrentStreams = Infinity }: Settings) => {
      this.maxStreams = Math.max(1, maxConcurrentStreams)
    })
    // Node would wait for the server to close its end, which would keep the process alive.
    this.#session.on('goaway', () => {
      this.retire()
    })
    this.#listenForSilence()
  }

  /** False after the server's GOAWAY too, which lets the streams that it has accepted run to their end. */
  get isOpen(): boolean {
    return !this.#isRetired && !this.#session.closed && !this.#session.destroyed
  }

  get hasRoom(): boolean {
    return this.isOpen && this.#streams < this.maxStreams
  }

  request({ method, path, headers, body, signal }: Request): Promise<Response> {
    const { NGHTTP2_CANCEL, NGHTTP2_REFUSED_STREAM } = loadHttp2().constants
    const isReused = this.#hasAnswered
    return new Promise((resolve, reject) => {
      // Node's own authority lacks the brackets of an IPv6 address, and has a :443 that a gateway may not match.
      const stream = this.#session.request({ ...headers, ':authority': this.#host, ':method': method, ':path': path })
      const breakage = (): Error => this.#error ?? new Error(CUT)
      let hasHead = false
      this.#streams++
      signal.addEventListener('abort', () => {
        stream.close(NGHTTP2_CANCEL)
        stream.destroy()
      })
      stream.on('error', (error: Error) => {
        // Streams learn of their session's error before the session tells it.
        if (this.#session.destroyed && textAt(error, 'code') !== 'ERR_HTTP2_STREAM_ERROR') this.#error ??= error
      })
      stream.on('close', () => {
        const wasDropped = isReused && this.#session.destroyed && !this.#isSilent
        this.#streams--
        if (!this.isOpen) this.retire()
        if (!hasHead) reject(wasDropped || stream.rstCode === NGHTTP2_REFUSED_STREAM ? new Unserved(CUT) : breakage())
      })
      stream.on('response', (head) => {
        this.#hasAnswered = hasHead = true
        // A stream that is cancelled, by the server or with its connection, ends as if it were whole.
        resolve({
          status: head[':status'] ?? 0,
          headers: head,
          body: stream,
          breakage: () => (stream.rstCode ? breakage() : undefined),
        })
      })
      if (body !== undefined) stream.end(body)
    })
  }

  /** It takes no more requests, and ends with its last. */
  retire(): void {
    this.#isRetired = true
    if (this.#streams === 0) this.#destroy()
  }

  #destroy(error?: Error): void {
    this.#session.destroy(error)
    // A session would wait for its last words to be sent, which on a silent connection they never are.
    this.#socket.destroy()
  }

  /** Any byte is a sign of life, since the answer to a PING may be queued behind a large list. */
  #listenForSilence(): void {
    let [bytesRead, quietMs] = [-1, 0]
    // Ticks are counted, so that a time in which this process was held up is not taken for the server's silence.
    const timer = setInterval(() => {
      if (this.#session.destroyed) return
      quietMs = this.#socket.bytesRead === bytesRead ? quietMs + TICK_MS : TICK_MS
      bytesRead = this.#socket.bytesRead
      if (quietMs === PING_AFTER_MS) this.#session.ping(() => undefined)
      if (quietMs < SILENCE_MS) return
      this.#isSilent = true
      this.#destroy(new Error(`no answer for ${SILENCE_MS / 1000}s`))
    }, TICK_MS).unref()
    this.#session.on('close', () => {
      clearInterval(timer)
    })
  }
}
