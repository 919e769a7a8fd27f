import http from 'node:http'
import https from 'node:https'
import type { Duplex } from 'node:stream'
import { connect } from 'node:tls'
import type { Credential } from '../auth/credential.js'
import { addressOf, tlsOptions, type Route } from './route.js'

/** The sockets to one server. Their number has no limit, since a watch holds its own for long. */
export class Pool {
  readonly #route: Route
  #current: { agent: http.Agent; cert: string | undefined } | undefined

  constructor(route: Route) {
    this.#route = route
  }

  /** `opening` gives up a tunnel that is being opened for this request. */
  request(options: http.RequestOptions, credential: Credential, opening: AbortSignal): http.ClientRequest {
    if (!this.#current || this.#current.cert !== credential.cert) {
      // Sockets that showed the old certificate finish their requests and are not kept.
      this.dropIdleSockets()
      if (this.#current) this.#current.agent.maxFreeSockets = 0
      this.#current = { agent: newAgent(this.#route, credential), cert: credential.cert }
    }
    const { server } = this.#route
    const all = { ...options, ...addressOf(server), protocol: server.protocol, agent: this.#current.agent, opening }
    return http.request(all)
  }

  dropIdleSockets(): void {
    for (const socket of Object.values(this.#current?.agent.freeSockets ?? {}).flat()) socket?.destroy()
  }
}

function newAgent(route: Route, credential: Credential): http.Agent {
  const { server, proxy } = route
  const tls = server.protocol === 'https:' ? tlsOptions(route, credential) : undefined
  const agent = new (tls ? https : http).Agent({ ...tls, keepAlive: true, keepAliveMsecs: 15_000 })
  if (!proxy) return agent
  agent.createConnection = (options, done) => {
    const finish = done as (error: unknown, socket?: Duplex) => void
    import('./tunnel.js')
      .then(({ openTunnel }) => openTunnel(proxy, route, (options as { opening: AbortSignal }).opening))
      .then((socket) => {
        finish(null, tls ? connect({ ...tls, socket }) : socket)
      }, finish)
    return undefined
  }
  return agent
}
