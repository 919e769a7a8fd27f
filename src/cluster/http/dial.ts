import { once } from 'node:events'
import { connect, type Socket } from 'node:net'
import { setImmediate } from 'node:timers/promises'
import type { ConnectionOptions } from 'node:tls'
import { addressOf, loadTls, type Route } from './route.js'

async function connectDirectly({ server }: Route, signal: AbortSignal): Promise<Socket> {
  const socket = connect({ ...addressOf(server), noDelay: true, keepAlive: true, keepAliveInitialDelay: 15_000 })
  return awaiting(socket, 'connect', signal)
}

async function awaiting(socket: Socket, event: string, signal: AbortSignal): Promise<Socket> {
  // Between two steps nobody else listens; the next step finds the socket closed.
  socket.on('error', () => undefined)
  try {
    await once(socket, event, { signal })
    return socket
  } catch (error) {
    socket.destroy()
    throw error
  }
}

/** A socket to the server, through any proxy. `signal` gives it up while it is opening. */
export async function dial(
  route: Route,
  tls: (() => ConnectionOptions) | undefined,
  signal: AbortSignal,
): Promise<Socket> {
  const { proxy } = route
  const opening = proxy
    ? import('./tunnel.js').then(({ openTunnel }) => openTunnel(proxy, route, signal))
    : connectDirectly(route, signal)
  if (!tls) return opening
  // A secure context is slow to build, so that is done while the first packet is on its way.
  const [socket, options] = await Promise.all([opening, setImmediate().then(tls)]).catch(async (error: unknown) => {
    const unused = await opening
    unused.destroy()
    throw error
  })
  return awaiting(loadTls().connect({ ...options, socket }), 'secureConnect', signal)
}
