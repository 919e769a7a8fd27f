import { once } from 'node:events'
import type { Socket } from 'node:net'
import type { ConnectionOptions } from 'node:tls'
import type { Credential } from '../auth/credential.js'
import { dial } from './dial.js'
import { Http1 } from './http1.js'
import { loadHttp2, Session } from './http2.js'
import { loadZlib, type Request, type Response } from './protocol.js'
import { tlsOptions, type Route } from './route.js'

export interface PoolOptions {
  readonly mayMultiplex: boolean
  readonly onMultiplexed: () => void
}

/** A connection that is being opened, for as long as some request waits for it. */
interface Opening {
  readonly done: Promise<void>
  readonly giveUp: AbortController
  waiters: number
}

/** The connections to one server that show one client certificate: HTTP/2 where it is offered, or else HTTP/1.1. */
export class Pool {
  readonly credential: Credential
  readonly #route: Route
  readonly #onMultiplexed: () => void
  #tls: ConnectionOptions | undefined
  #http1: Http1 | undefined
  #sessions: Session[] = []
  #opening: Opening | undefined
  #isRetired = false

  constructor(route: Route, credential: Credential, { mayMultiplex, onMultiplexed }: PoolOptions) {
    this.credential = credential
    this.#route = route
    this.#onMultiplexed = onMultiplexed
    if (route.server.protocol !== 'https:' || !mayMultiplex) this.#speakHttp1()
  }

  async request(request: Request): Promise<Response> {
    for (;;) {
      request.signal.throwIfAborted()
      const way = this.#http1 ?? this.#sessions.find(({ hasRoom }) => hasRoom)
      if (way) {
        setImmediate(loadZlib)
        return way.request(request)
      }
      await this.#open(request.signal)
    }
  }

  async connectAhead(signal: AbortSignal): Promise<void> {
    if (!this.#http1 && !signal.aborted) await this.#open(signal)
  }

  /** Further requests get new connections. Those under way are left to finish. */
  dropIdleSockets(): void {
    this.#http1?.dropIdleSockets()
    for (const session of this.#sessions.splice(0)) session.retire()
    this.#opening = undefined
  }

  readonly retire = (): void => {
    this.#isRetired = true
    this.#http1?.retire()
    this.dropIdleSockets()
  }

  #dial(protocols: string[], signal: AbortSignal) {
    const tls = (): ConnectionOptions => {
      this.#tls ??= tlsOptions(this.#route, this.credential)
      if (protocols.includes('h2')) setImmediate(loadHttp2)
      return { ...this.#tls, ALPNProtocols: protocols }
    }
    return dial(this.#route, this.#route.server.protocol === 'https:' ? tls : undefined, signal)
  }

  #speakHttp1(first?: Socket): void {
    if (this.#http1) first?.destroy()
    this.#http1 ??= new Http1(this.#route.server, (signal) => this.#dial(['http/1.1'], signal), first)
  }

  async #negotiate(signal: AbortSignal): Promise<void> {
    const socket = await this.#dial(['h2', 'http/1.1'], signal)
    // It still serves the requests that have waited for it.
    if (this.#isRetired) setImmediate(this.retire)
    if (!('alpnProtocol' in socket) || socket.alpnProtocol !== 'h2') {
      this.#speakHttp1(socket)
      return
    }
    const session = new Session(this.#route.server, socket, this.#sessions.at(-1)?.maxStreams)
    this.#sessions = [...this.#sessions.filter(({ isOpen }) => isOpen), session]
    this.#onMultiplexed()
  }

  async #open(signal: AbortSignal): Promise<void> {
    const giveUp = new AbortController()
    const opening = (this.#opening ??= { done: this.#negotiate(giveUp.signal), giveUp, waiters: 0 })
    opening.waiters++
    try {
      await Promise.race([opening.done, once(signal, 'abort')])
    } finally {
      opening.waiters--
      if (opening.waiters === 0) opening.giveUp.abort()
      if (this.#opening === opening && (opening.waiters === 0 || !signal.aborted)) this.#opening = undefined
    }
  }
}
