import { isForbidden } from '../addresses.js'
import { NameServer, type Records } from './server.js'

const MOST_SERVERS = 12
/** A top-level domain's many servers are asked only whether a domain is registered. */
const MOST_TOP_LEVEL_SERVERS = 2
/** How long a zone's servers, or that one of them is silent, are taken as known. */
const MEMORY_MS = 60_000
/** A server that has answered so lately has lost a packet rather than gone. */
const EXPECTED_MS = 10_000

/** What one of a zone's servers says. Without `records`, it has answered before and is waited for. */
export interface Statement {
  readonly records?: Records
}

class Authority {
  readonly server: NameServer
  #answeredAt = -Infinity
  #silentUntil = -Infinity

  constructor(server: NameServer) {
    this.server = server
  }

  /** Nothing from a server that the runner cannot reach. */
  async statementOn(name: string): Promise<Statement[]> {
    if (performance.now() < this.#silentUntil) return []
    const records = await this.server.records(name)
    const now = performance.now()
    if (records) this.#answeredAt = now
    else if (now - this.#answeredAt > EXPECTED_MS) {
      this.#silentUntil = now + MEMORY_MS
      return []
    }
    return [{ records }]
  }
}

export interface Zone {
  readonly name: string
  readonly authorities: readonly Authority[]
}

export const parentOf = (name: string): string => name.replace(/^[^.]*\.?/, '')

/** Empty where the runner can reach none of the zone's servers. */
export async function statementsOn(name: string, zone: Zone | undefined): Promise<Statement[]> {
  return (await Promise.all(zone?.authorities.map((one) => one.statementOn(name)) ?? [])).flat()
}

/** A referral reads as a name that exists and has nothing. */
export const mayBeReferral = ({ records }: Statement): boolean =>
  records?.exists === true && !records.alias && records.addresses.length === 0

/**
 * Finds zones from the top down. The runner's resolver is asked about a name only once the servers above have shown that
 * it exists, since it would keep "no such name", and a name above one host is often another.
 */
export class Zones {
  readonly #resolver: NameServer
  readonly #signal: AbortSignal
  readonly #zones = new Map<string, { zone: Promise<Zone | undefined>; until: number }>()
  readonly #authorities = new Map<string, Authority>()

  constructor(resolver: NameServer, signal: AbortSignal) {
    this.#resolver = resolver
    this.#signal = signal
  }

  /** The zone that the name lies in, or is the apex of. */
  of(name: string): Promise<Zone | undefined> {
    if (!name) return Promise.resolve(undefined)
    const known = this.#zones.get(name)
    if (known && performance.now() < known.until) return known.zone
    const entry = { zone: this.#find(name), until: Infinity }
    this.#zones.set(name, entry)
    // A name that is no zone yet may be delegated at any moment.
    void entry.zone.then((zone) => (entry.until = zone && zone.name !== name ? 0 : performance.now() + MEMORY_MS))
    return entry.zone
  }

  async #find(name: string): Promise<Zone | undefined> {
    const above = await this.of(parentOf(name))
    if (!(await statementsOn(name, above)).every(mayBeReferral)) return above
    const servers = await this.#resolver.ask((resolver) => resolver.resolveNs(name))
    if (!servers) return undefined
    if (servers === 'missing' || servers.length === 0) return above
    const most = parentOf(name) ? MOST_SERVERS : MOST_TOP_LEVEL_SERVERS
    const addresses = await Promise.all(servers.slice(0, most).map((server) => this.#addressesOf(server)))
    const usable = [...new Set(addresses.flat())].filter((address) => !isForbidden(address))
    return { name, authorities: usable.slice(0, most).map((address) => this.#authorityAt(name, address)) }
  }

  async #addressesOf(server: string): Promise<readonly string[]> {
    for (const query of ['resolve4', 'resolve6'] as const) {
      const reply = await this.#resolver.ask((resolver) => resolver[query](server))
      if (typeof reply === 'object' && reply.length > 0) return reply
    }
    return []
  }

  /** A server may refuse one zone and serve another. */
  #authorityAt(zone: string, address: string): Authority {
    const key = `${zone} ${address}`
    const authority = this.#authorities.get(key) ?? new Authority(new NameServer(address, this.#signal))
    this.#authorities.set(key, authority)
    return authority
  }
}
