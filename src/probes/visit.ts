import type { Site } from '../model/site.js'
import type { ProbeMode } from '../model/target.js'
import { isLoopbackIp } from './addresses.js'
import { Problem, settled } from './problem.js'

/** All that a probe asks of one host. Equal visits are one probe. */
export interface Visit extends Pick<Site, 'host' | 'scheme' | 'ports' | 'paths' | 'onlyRedirects'> {
  readonly mode: Exclude<ProbeMode, 'false'>
  /** The IPs or hostnames that stand for the object. Without any, the host may point anywhere. */
  readonly targets: readonly string[]
  /** A 404 passes even if a made-up host gets the same. */
  readonly takesAny404?: boolean
  /** Statuses, or classes such as `2xx`. Without any, all under 500 will do. */
  readonly statuses: readonly string[]
  readonly texts: readonly string[]
  /** The hosts that a redirect may lead to. Absent for a URL that the user has typed, which may lead anywhere. */
  readonly ownHosts?: ReadonlySet<string>
  /** The expiry of the certificate that the cluster has issued, in epoch milliseconds. */
  readonly issuedUntil?: number
  /** It is left out if its address is private and does not answer. */
  readonly isOptional?: boolean
}

/** Whether a failure at one of a host's addresses says nothing about the host. */
export function isOutOfReach({ cause }: Problem, address: string, all: readonly string[]): boolean {
  // A server on localhost mostly listens for one family alone.
  return cause === 'route' || (cause === 'refusal' && all.includes('::1') && isLoopbackIp(address))
}

/** The results at all the addresses that the runner has a route to. It throws the first problem among them. */
export async function atEach<T>(addresses: readonly string[], work: (address: string) => Promise<T>): Promise<T[]> {
  const all = [...new Set(addresses)].sort()
  const results = await Promise.all(all.map((address) => settled(work(address))))
  const reached = results.filter(
    (result, index) => !(result instanceof Problem && isOutOfReach(result, all[index] ?? '', all)),
  )
  return valuesOf(reached.length > 0 ? reached : results)
}

/** Unlike `Promise.all`, which would throw the fastest problem, this keeps a reason the same from round to round. */
export function valuesOf<T>(results: readonly (T | Problem)[]): T[] {
  return results.map((result) => {
    if (result instanceof Problem) throw result
    return result
  })
}
