import { Resolver } from 'node:dns/promises'
import { textAt } from '../../model/json.js'
import { canonicalHost } from '../../model/site.js'

/** Some versions of Node keep a resolver's answers, so none lives from one round to the next. */
const RESOLVER_LIFE_MS = 500

/** What one server has for a name. */
export interface Records {
  /** False for "no such name". A name can exist and have no address. */
  readonly exists: boolean
  readonly alias?: string
  readonly addresses: readonly string[]
  /** The addresses' longest, in seconds. */
  readonly ttl: number
}

/** `missing` is "no such name", and `undefined` no answer at all. */
type DnsReply<T> = readonly T[] | 'missing' | undefined

/** A zone's name server, or without an address, the runner's resolver. */
export class NameServer {
  readonly #address: string | undefined
  readonly #signal: AbortSignal
  #current: { resolver: Resolver; since: number } | undefined

  constructor(address: string | undefined, signal: AbortSignal) {
    this.#address = address
    this.#signal = signal
  }

  /** `undefined` where it does not answer, or will not. */
  async records(name: string): Promise<Records | undefined> {
    const [aliases, ...families] = await Promise.all([
      this.ask((resolver) => resolver.resolveCname(name)),
      this.ask((resolver) => resolver.resolve4(name, { ttl: true })),
      this.ask((resolver) => resolver.resolve6(name, { ttl: true })),
    ])
    const found = families.flatMap((reply) => (typeof reply === 'object' ? reply : []))
    const alias = typeof aliases === 'object' ? aliases[0] : undefined
    if (!alias && !families[0]) return undefined
    return {
      exists: alias !== undefined || found.length > 0 || families[0] !== 'missing',
      alias: alias && canonicalHost(alias),
      addresses: found.map(({ address }) => address),
      ttl: Math.max(0, ...found.map(({ ttl }) => ttl)),
    }
  }

  async ask<T>(query: (resolver: Resolver) => Promise<readonly T[]>): Promise<DnsReply<T>> {
    if (this.#signal.aborted) return undefined
    const resolver = this.#resolver()
    const cancel = (): void => {
      resolver.cancel()
    }
    this.#signal.addEventListener('abort', cancel)
    try {
      return await query(resolver)
    } catch (error) {
      const code = textAt(error, 'code')
      return code === 'ENODATA' ? [] : code === 'ENOTFOUND' ? 'missing' : undefined
    } finally {
      this.#signal.removeEventListener('abort', cancel)
    }
  }

  #resolver(): Resolver {
    const now = performance.now()
    if (!this.#current || now - this.#current.since > RESOLVER_LIFE_MS) {
      // The runner's resolver may have to ask several others first.
      const resolver = new Resolver({ timeout: this.#address ? 600 : 2000, tries: 2 })
      if (this.#address) resolver.setServers([this.#address])
      this.#current = { resolver, since: now }
    }
    return this.#current.resolver
  }
}
