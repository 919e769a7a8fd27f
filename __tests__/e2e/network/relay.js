import https from 'node:https'
import net from 'node:net'
import { until } from '../../support/lifetime.js'
import { base64, selfSigned } from './certificates.js'
import { listen, secureServer, splice } from './listener.js'

let identity

/**
 * A relay in front of a real API server, on loopback, that goes wrong on request. It ends TLS itself, so that it can
 * see requests, and sits behind a plain TCP hop, which can go silent as a load balancer does. It offers HTTP/2 unless
 * `protocol` is `http/1.1`.
 */
export async function startRelay(plane, { prefix = '', protocol = 'h2' } = {}) {
  identity ??= selfSigned('relay')
  const agent = new https.Agent({ ca: plane.ca, keepAlive: true })
  const calls = []
  let rules = []
  let mode = 'open'

  const inner = await listen(
    secureServer(protocol, identity, (request, response) => {
      if (!request.url.startsWith(`${prefix}/`)) return response.writeHead(404).end()
      const call = new Call(request, response, new URL(plane.server + request.url.slice(prefix.length)), agent)
      calls.push(call)
      const rule = rules.find(({ when, times }) => times > 0 && when(call))
      if (!rule) return call.forward()
      rule.times--
      rule.hits++
      rule.act(call)
    }),
  )
  const front = await listen(
    net.createServer((socket) => {
      if (mode === 'resetting') socket.resetAndDestroy()
      else if (mode === 'open') splice(socket, (socket.peer = net.connect(inner.port, '127.0.0.1')))
    }),
  )
  const server = `https://127.0.0.1:${front.port}${prefix}`
  const cluster = { server, 'certificate-authority-data': base64(identity.cert) }
  const watches = (pattern) => calls.filter((call) => call.isWatch && call.streaming && pattern.test(call.path))

  return {
    server,
    cluster,
    calls,
    watches,
    kubeconfig: (options) => plane.kubeconfig({ ...options, cluster }),
    /** Resolves to the first open watch whose path matches. */
    watching: (pattern) => until(() => watches(pattern)[0], `a watch of ${pattern}`, 30_000),
    /** `act(call)` handles the next `times` requests for which `when(call)` holds. The rule counts its `hits`. */
    on(when, act, times = Infinity) {
      const rule = { when, act, times, hits: 0 }
      rules.push(rule)
      return rule
    },
    /** Open connections carry nothing more, and neither side is told. */
    silence({ newConnections = false } = {}) {
      if (newConnections) mode = 'silent'
      for (const socket of front.sockets) {
        socket.unpipe()
        socket.peer?.unpipe()
      }
    },
    reset({ newConnections = false } = {}) {
      if (newConnections) mode = 'resetting'
      for (const socket of front.sockets) socket.resetAndDestroy()
    },
    heal() {
      mode = 'open'
      rules = []
    },
    close() {
      front.close()
      inner.close()
      agent.destroy()
    },
  }
}

export function status(code, reason, message = reason) {
  return { kind: 'Status', apiVersion: 'v1', status: 'Failure', code, reason, message }
}

const endToEnd = (headers) =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => !/^(:|connection$|transfer-encoding$)/.test(name)))

/** One request that reached the relay. */
class Call {
  #agent
  #url
  streaming = false
  /** Replace it to change, hold back or cut what the server sends. */
  pass = (chunk) => this.response.write(chunk)

  constructor(request, response, url, agent) {
    this.#agent = agent
    this.#url = url
    this.at = performance.now()
    this.method = request.method
    this.headers = endToEnd(request.headers)
    this.path = url.pathname
    this.query = url.searchParams
    this.isWatch = ['1', 'true'].includes(url.searchParams.get('watch'))
    this.response = response
  }

  forward() {
    const headers = { ...this.headers, host: this.#url.host }
    const upstream = https.request(this.#url, { method: this.method, headers, agent: this.#agent }, (answer) => {
      this.response.writeHead(answer.statusCode, endToEnd(answer.headers)).flushHeaders()
      this.streaming = answer.statusCode === 200
      answer.on('data', (chunk) => this.pass(chunk))
      answer.on('end', () => this.response.end()).on('error', () => this.cut())
    })
    upstream.on('error', () => this.cut()).end()
    this.response.on('close', () => {
      this.streaming = false
      upstream.destroy()
    })
  }

  answer(code, body, headers) {
    const json = typeof body === 'object'
    this.response.writeHead(code, { 'content-type': json ? 'application/json' : 'text/plain', ...headers })
    this.response.end(json ? JSON.stringify(body) : body)
  }

  /** Drops the connection, or over HTTP/2 the stream, after sending `bytes` if given. */
  cut(bytes) {
    this.pass = () => {}
    const destroy = () => this.response.destroy(new Error('cut'))
    if (bytes) this.response.write(bytes, destroy)
    else destroy()
  }

  /** Ends the answer in good order. */
  end(bytes) {
    this.pass = () => {}
    this.response.end(bytes)
  }
}
