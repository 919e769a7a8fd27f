// The way to the simulated API server: Node's own TLS, HTTP and HTTP/2 servers and a proxy, on sockets in memory.
import { execFileSync } from 'node:child_process'
import { createServer } from 'node:http'
import { createSecureServer } from 'node:http2'
import { createServer as createHttpsServer } from 'node:https'
import { Socket } from './socket.js'

const [CLUSTER, PROXY] = ['cluster.test', 'proxy.test']

export const WAYS = {
  'HTTP/2': { isMultiplexed: true },
  'HTTP/1.1': {},
  'HTTP/2 through a proxy': { isMultiplexed: true, hasProxy: true },
  'HTTP/1.1 through a proxy': { hasProxy: true },
}

/**
 * These hit every connection to the cluster. Beside each stands the nearest fault of single requests.
 * - `refused`: the server is killed. Connections are reset, and new ones refused.
 * - `restart`: it refuses new connections, sends GOAWAY over HTTP/2, and closes what is left half way through.
 * - `lost`: packets vanish, and a connection that was open meanwhile never carries one again.
 */
export const NETWORK_FAULTS = { refused: 'reset', restart: 'reset', lost: 'silent' }
export const isNetworkFault = ({ type }) => type in NETWORK_FAULTS

const NEW_KEY = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', '-']
const both = execFileSync('openssl', ['req', '-x509', ...NEW_KEY, '-subj', `/CN=${CLUSTER}`], {
  encoding: 'utf8',
  stdio: 'pipe',
})
const pem = { key: both, cert: both.slice(both.indexOf('-----BEGIN CERTIFICATE')) }

const servers = {
  http2: createSecureServer({ ...pem, streamResetBurst: 2 ** 31 }),
  http1: createHttpsServer({ ...pem, keepAliveTimeout: 0 }),
}

export function simulatedNetwork({ faults, latencyMs, way }, handler, random) {
  const { isMultiplexed, hasProxy } = WAYS[way]
  /** Each connection's `near` and `far` end, and its `host`. */
  const links = []
  const [dialled, sessions] = [[], []]
  const server = isMultiplexed ? servers.http2 : servers.http1
  const onSession = (session) => sessions.push(session)
  server.on('request', handler).on('session', onSession)
  const isOn = (...types) =>
    faults.some(
      ({ type, from, until }) => types.includes(type) && from <= performance.now() && performance.now() < until,
    )
  const lose = ({ near, far }) => (near.isLost = far.isLost = true)

  function connect({ host }) {
    const [near, far] = Socket.pair(() => (random() * latencyMs) / 8)
    links.push({ near, far, host })
    far.on('error', () => undefined)
    if (host === CLUSTER && isOn('lost')) lose({ near, far })
    near.send(() => {
      if (host === CLUSTER && isOn('refused', 'restart')) return far.resetAndDestroy('ECONNREFUSED')
      far.send(() => near.emit('connect'))
      ;({ [CLUSTER]: server, [PROXY]: proxy })[host].emit('connection', far)
    })
    return near
  }

  const proxy = createServer().on('connect', (request, client) => {
    const onward = connect({ host: request.url.split(':')[0] })
    const refuse = () => client.end('HTTP/1.1 502 Bad Gateway\r\n\r\n')
    client.on('close', () => onward.destroy())
    onward.on('error', refuse).on('connect', () => {
      onward.off('error', refuse).on('error', () => client.resetAndDestroy())
      client.write('HTTP/1.1 200 OK\r\n\r\n')
      client.pipe(onward).pipe(client)
    })
  })

  const eachLink = (act) => links.filter(({ host }) => host === CLUSTER).forEach(act)
  const strikes = {
    lost: () => eachLink(lose),
    refused: () => eachLink(({ far }) => far.resetAndDestroy()),
    restart({ from, until }) {
      for (const session of sessions) session.close()
      eachLink(({ far }) => setTimeout(() => far.destroy(), (until - from) / 2))
    },
  }
  for (const fault of faults.filter(isNetworkFault)) setTimeout(strikes[fault.type], fault.from, fault)

  const cluster = {
    server: `https://${CLUSTER}`,
    'certificate-authority-data': btoa(pem.cert),
    'proxy-url': hasProxy ? `http://${PROXY}` : undefined,
  }
  return {
    cluster,
    connect(address) {
      dialled.push(connect(address))
      return dialled.at(-1)
    },
    /** Gives the number of connections that the client had left open. */
    async close() {
      await new Promise((resolve) => setImmediate(resolve))
      const left = dialled.filter(({ destroyed }) => !destroyed).length
      server.off('request', handler).off('session', onSession)
      for (const { near, far } of links) for (const end of [near, far]) end.destroy()
      return left
    },
  }
}
