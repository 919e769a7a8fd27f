import { once } from 'node:events'
import http2 from 'node:http2'
import https from 'node:https'

export const PROTOCOLS = ['h2', 'http/1.1']

/** A TLS server whose best offer is `protocol`. */
export const secureServer = (protocol, options, handle) =>
  protocol === 'h2'
    ? http2.createSecureServer({ ...options, allowHTTP1: true }, handle)
    : https.createServer(options, handle)

/** Starts a server on loopback. `close` also ends its connections. */
export async function listen(server, port = 0) {
  const sockets = new Set()
  server.on('connection', (socket) => {
    sockets.add(socket)
    socket.on('error', () => {}).on('close', () => sockets.delete(socket))
  })
  await once(server.listen(port, '127.0.0.1'), 'listening')
  return {
    port: server.address().port,
    sockets,
    close() {
      server.close()
      for (const socket of sockets) socket.destroy()
    },
  }
}

/** Joins two sockets, so that the end of one ends the other. */
export function splice(one, other) {
  for (const [from, to] of [
    [one, other],
    [other, one],
  ]) {
    from.setNoDelay().pipe(to)
    from.on('error', () => to.destroy())
  }
  one.on('close', () => other.destroy())
}
