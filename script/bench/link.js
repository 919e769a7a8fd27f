import net from 'node:net'
import { configMap } from '../../__tests__/e2e/deploy-objects.js'
import { listen } from '../../__tests__/e2e/network/listener.js'

const WRITES_PER_SECOND = 20

/** What a work needs to run across a network, to a cluster that, like any real one, never stands still. */
export async function across(plane, roundTripMs, ns) {
  const elsewhere = await plane.api.namespace()
  const lease = await elsewhere.create(configMap('lease'))
  const renew = () => elsewhere.patch(lease, { data: { at: String(Date.now()) } }).catch(() => {})
  const timer = setInterval(renew, 1000 / WRITES_PER_SECOND).unref()
  return { roundTripMs, options: { plane, namespace: ns?.name }, finish: () => clearInterval(timer) }
}

/**
 * A TCP relay on loopback that adds a round-trip time, also to connecting, and counts what the server sends.
 * It has no limit on bandwidth, and no slow start.
 */
export async function startLink(server, roundTripMs) {
  const target = new URL(server)
  const seen = { firstAt: undefined, bytes: 0 }
  const later = (action) => (roundTripMs > 0 ? setTimeout(action, roundTripMs / 2) : action())

  function carry(from, to, onChunk) {
    from.on('data', (chunk) => {
      onChunk?.(chunk)
      later(() => to.write(chunk))
    })
    from.on('error', () => {}).on('close', () => later(() => to.destroySoon()))
  }

  const listener = await listen(
    net.createServer({ noDelay: true }, (client) => {
      seen.firstAt ??= Date.now()
      const upstream = net.connect({ host: target.hostname, port: target.port, noDelay: true })
      carry(upstream, client, ({ length }) => (seen.bytes += length))
      client.on('close', () => later(() => upstream.destroy()))
      later(() => later(() => carry(client, upstream)))
    }),
  )
  return { server: `https://127.0.0.1:${listener.port}`, seen, close: listener.close }
}

/** The audited requests, by the round trip in which each reached the server. TCP and TLS take the first two. */
export function traceOf(requests, firstAt, roundTripMs) {
  const trips = Map.groupBy(requests, ({ at }) => Math.floor((at - firstAt) / roundTripMs) + 1)
  const labelOf = ({ verb, resource, uri, code }) =>
    `${verb} ${resource ?? uri.replace(/\?.*/, '')}${code >= 400 ? ` (${code})` : ''}`
  return [...trips].map(([trip, sent]) => {
    const counted = [...Map.groupBy(sent, labelOf)].map(([label, { length }]) =>
      length > 1 ? `${length} × ${label}` : label,
    )
    return `${String(trip).padStart(3)}: ${counted.join(', ')}`
  })
}
