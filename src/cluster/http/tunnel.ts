import { once } from 'node:events'
import { type IncomingMessage, request } from 'node:http'
import { connect, type Socket } from 'node:net'
import { unescape } from 'node:querystring'
import { connect as connectSecurely } from 'node:tls'
import { addressOf, proxyTlsOptions, type Route } from './route.js'

/**
 * A socket to the server through an HTTP or SOCKS proxy. The ready-made proxy agents cannot give up a tunnel that is
 * still opening, which would keep the process alive; `signal` does.
 */
export async function openTunnel(proxy: URL, route: Route, signal: AbortSignal): Promise<Socket> {
  signal.throwIfAborted()
  const address = addressOf(proxy)
  const socket =
    proxy.protocol === 'https:' ? connectSecurely({ ...address, ...proxyTlsOptions(proxy, route) }) : connect(address)
  const giveUp = () => socket.destroy(new Error('cancelled'))
  signal.addEventListener('abort', giveUp)
  // Between two steps nobody else listens; the next step finds the socket closed.
  socket.on('error', () => undefined)
  try {
    await once(socket, 'connect')
    await (proxy.protocol.startsWith('socks') ? askSocks : askHttp)(socket, proxy, route.server)
    return socket.setNoDelay()
  } catch (error) {
    socket.destroy()
    throw error
  } finally {
    signal.removeEventListener('abort', giveUp)
  }
}

async function askHttp(socket: Socket, proxy: URL, server: URL): Promise<void> {
  const target = `${server.hostname}:${addressOf(server).port}`
  const login = Buffer.from(unescape(`${proxy.username}:${proxy.password}`)).toString('base64')
  const headers = { Host: target, ...(proxy.username && { 'Proxy-Authorization': `Basic ${login}` }) }
  const asking = request({ method: 'CONNECT', path: target, headers, createConnection: () => socket }).end()
  const [{ statusCode = 0 }] = (await once(asking, 'connect')) as [IncomingMessage]
  if (statusCode === 407) throw new Error('the proxy wants a valid user name and password (407)')
  if (statusCode !== 200) throw new Error(`the proxy would not open a tunnel (${statusCode})`)
}

async function askSocks(socket: Socket, proxy: URL, server: URL): Promise<void> {
  const { SocksClient } = await import('socks')
  if (socket.destroyed) throw new Error('the proxy closed the connection')
  await SocksClient.createConnection({
    command: 'connect',
    existing_socket: socket,
    proxy: { ...addressOf(proxy), type: 5, userId: unescape(proxy.username), password: unescape(proxy.password) },
    destination: addressOf(server),
  })
}
