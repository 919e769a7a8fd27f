import { once } from 'node:events'
import http from 'node:http'
import https from 'node:https'
import net from 'node:net'
import { base64 } from './certificates.js'
import { listen, splice } from './listener.js'

// Whatever host they are asked for, these proxies connect to that port on loopback. `tunnels` lists what was asked.

/** `login` is `user:password`; `tls` is `{ cert, key }`. */
export async function startProxy({ login, tls } = {}) {
  const tunnels = []
  const server = tls ? https.createServer(tls) : http.createServer()
  server.on('connect', (request, socket) => {
    if (login && request.headers['proxy-authorization'] !== `Basic ${base64(login)}`) {
      return socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n')
    }
    tunnels.push(request.url)
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    splice(socket, net.connect(Number(request.url.split(':').at(-1)), '127.0.0.1'))
  })
  const listener = await listen(server)
  return { ...listener, tunnels, url: `${tls ? 'https' : 'http'}://127.0.0.1:${listener.port}` }
}

export async function startSocksProxy() {
  const tunnels = []
  const server = net.createServer((socket) => {
    socket.once('data', async () => {
      socket.write(Buffer.from([5, 0]))
      const [request] = await once(socket, 'data').catch(() => [])
      if (!request) return
      const port = request.readUInt16BE(request.length - 2)
      tunnels.push(port)
      socket.write(Buffer.from([5, 0, 0, 1, 127, 0, 0, 1, 0, 0]))
      splice(socket, net.connect(port, '127.0.0.1'))
    })
  })
  const listener = await listen(server)
  return { ...listener, tunnels, url: `socks5://127.0.0.1:${listener.port}` }
}
