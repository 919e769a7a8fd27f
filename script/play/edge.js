// What stands between the users and the pods: DNS records, a load balancer and its certificate.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { startNetwork } from '../../__tests__/support/network/index.js'
import { podAddress } from './kubelet.js'

const NINETY_DAYS_MS = 90 * 24 * 3600 * 1000

/** For a run without probes, which sees only what the cluster reports. */
export const UNREACHABLE_EDGE = {
  point() {},
  serveCertificate: () => new Date(Date.now() + NINETY_DAYS_MS).toISOString(),
  stop() {},
}

/** Traefik and CoreDNS, and a web server at the address of each pod. */
export async function realEdge(plane, podCount) {
  const { dns, env, serveCertificate, stop } = await startNetwork(plane)
  for (let index = 0; index < podCount; index++) {
    const server = createServer((_, response) => response.end('The shop\n'))
    await once(server.listen(80, podAddress(index)).unref(), 'listening')
  }
  return { env, serveCertificate, stop, point: (host, ip) => dns.point(host, ip) }
}
