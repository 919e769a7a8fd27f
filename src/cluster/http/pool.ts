import type { Agent, ClientRequest, RequestOptions } from 'node:http'
import https from 'node:https'
import type { Duplex } from 'node:stream'
import { connect, type ConnectionOptions } from 'node:tls'
import type { Credential } from '../auth/credential.js'
import { addressOf } from './proxy.js'
import { tlsOptions, type Trust } from './trust.js'

export interface Route extends Trust {
  readonly server: URL
  readonly proxy?: URL
}

/** The sockets to one server. Their number has no limit, since a watch holds its own for long. */
export interface Pool {
  /** `opening` gives up a tunnel that is being opened for this request. */
  request(options: RequestOptions, credential: Credential, opening: AbortSignal): ClientRequest
  dropIdleSockets(): void
}

export async function openPool(route: Route): Promise<Pool> {
  const { server, proxy } = route
  const address = addressOf(server)
  const secure = server.protocol === 'https:'
  const protocol = secure ? https : await import('node:http')
  const tunnels = proxy && (await import('./tunnel.js'))
  let current: { agent: Agent; cert: string | undefined } | undefined

  function newAgent(credential: Credential): Agent {
    const tls: ConnectionOptions = secure ? tlsOptions(address.host, route, credential) : {}
    const agent = new protocol.Agent({ ...tls, keepAlive: true, keepAliveMsecs: 15_000 })
    if (proxy && tunnels) {
      agent.createConnection = (options, done) => {
        const finish = done as (error: unknown, socket?: Duplex) => void
        tunnels.openTunnel(proxy, route, (options as { opening: AbortSignal }).opening).then((socket) => {
          finish(null, secure ? connect({ ...tls, socket }) : socket)
        }, finish)
        return undefined
      }
    }
    return agent
  }

  function dropIdleSockets(): void {
    for (const socket of Object.values(current?.agent.freeSockets ?? {}).flat()) socket?.destroy()
  }

  return {
    dropIdleSockets,
    request(options, credential, opening) {
      if (!current || current.cert !== credential.cert) {
        // Sockets that showed the old certificate finish their requests and are not kept.
        dropIdleSockets()
        if (current) current.agent.maxFreeSockets = 0
        current = { agent: newAgent(credential), cert: credential.cert }
      }
      const all = { ...options, ...address, agent: current.agent, opening }
      return protocol.request(all)
    },
  }
}
