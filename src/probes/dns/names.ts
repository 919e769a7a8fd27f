import { lookup } from 'node:dns/promises'
import { readFile } from 'node:fs/promises'
import { isIP } from 'node:net'
import { join } from 'node:path'
import { textAt } from '../../model/json.js'
import { canonicalHost, isDnsName } from '../../model/site.js'
import { counted, shorten } from '../../model/text.js'
import { canonicalIp, isLoopbackIp, isPrivate } from '../addresses.js'
import { listed, Problem } from '../problem.js'
import { NameServer, type Records } from './server.js'
import { mayBeReferral, parentOf, statementsOn, Zones, type Statement, type Zone } from './zones.js'

const MOST_ALIASES = 8
const HOSTS_FILE =
  process.platform === 'win32' ? join(process.env.SystemRoot ?? '', 'System32/drivers/etc/hosts') : '/etc/hosts'

/** Where a host has to lead. */
export interface Destination {
  /** IPs and hostnames, as the object gives them. */
  readonly targets: readonly string[]
  /** What those are now. Private ones beside a public one are for the cloud's own network, and are left out. */
  readonly addresses: readonly string[]
  readonly isPrivate: boolean
  /** Whether an address is, or has been, one of its own. A load balancer's name gives only some of them at a time. */
  has(address: string): boolean
}

export interface Question {
  /** Without it, any address will do. */
  readonly destination?: Destination
  /** The name belongs to a private address; `undefined` where nothing tells. */
  readonly isPrivate?: boolean
}

/** One way that a name leads. */
interface Way {
  readonly aliases: readonly string[]
  readonly addresses: readonly string[]
}

/** What a zone's own servers say of a name. */
interface Publication {
  readonly zone: Zone
  readonly ways: readonly Way[]
}

async function namesInHostsFile(): Promise<Set<string>> {
  const text = await readFile(HOSTS_FILE, 'utf8').catch(() => '')
  const namesIn = (line: string): string[] => line.replace(/#.*/s, '').trim().split(/\s+/).slice(1)
  return new Set(text.split('\n').flatMap(namesIn).map(canonicalHost))
}

/** Looks up names without making the runner's resolver keep an answer that is about to change. */
export class Names {
  /** The run's hosts. None of them is put to the resolver for another's sake. */
  readonly hosts = new Set<string>()
  readonly #resolver: NameServer
  readonly #zones: Zones
  readonly #local = namesInHostsFile()
  readonly #balancers = new Map<string, { seen: Set<string>; lookup?: Promise<readonly string[]> }>()

  constructor(signal: AbortSignal) {
    this.#resolver = new NameServer(undefined, signal)
    this.#zones = new Zones(this.#resolver, signal)
  }

  async destinationOf(targets: readonly string[]): Promise<Destination> {
    const all = (await Promise.all(targets.map((target) => this.#balancer(target)))).flat()
    const open = all.filter((address) => !isPrivate(address))
    // A name for the runner itself often has both families.
    const has = (address: string): boolean =>
      (address === '::1' && all.some(isLoopbackIp)) ||
      targets.some((target) => this.#balancers.get(target)?.seen.has(canonicalIp(address)))
    return { targets, addresses: open.length > 0 ? open : all, isPrivate: all.length > 0 && open.length === 0, has }
  }

  /** The addresses that the runner gets for the name, once these are right. Until then it throws a `Problem`. */
  async resolve(name: string, question: Question = {}): Promise<readonly string[]> {
    return (await this.#resolve(name, question)).addresses
  }

  /** Hosts that ask at the same time share one look-up. */
  #balancer(target: string): Promise<readonly string[]> {
    const entry = this.#balancers.get(target) ?? { seen: new Set<string>() }
    this.#balancers.set(target, entry)
    entry.lookup ??= this.#resolve(target, {})
      .then(
        ({ addresses, published }) => {
          for (const address of [...addresses, ...published]) entry.seen.add(canonicalIp(address))
          return addresses
        },
        (error: unknown) => {
          if (!(error instanceof Problem)) throw error
          const advice = 'A new load balancer takes a few minutes to get its name.'
          throw new Problem('DNS', `the load balancer's name ${shorten(target)}`, error.text, { advice })
        },
      )
      .finally(() => (entry.lookup = undefined))
    return entry.lookup
  }

  async #resolve(name: string, question: Question) {
    if (isIP(name)) return { addresses: [name], published: [] }
    if (!isDnsName(name)) throw new Problem('DNS', shorten(name), 'is not a DNS name', { advice: 'Correct it.' })
    const { destination } = question
    const isLocal = question.isPrivate === true || (await this.#local).has(name)
    const publication = isLocal ? undefined : await this.#publication([name], question)
    const ways = publication?.ways ?? [{ aliases: [], addresses: await this.#askSystem(name, destination) }]
    const published = ways.flatMap(({ addresses }) => addresses)
    if (destination) refuseStrays(name, ways, destination)
    return { addresses: publication ? await this.#askResolver(name, publication, destination) : published, published }
  }

  /** `chain` is a host and the aliases that have led on from it. `undefined` where only the system's resolver can tell. */
  async #publication(chain: readonly string[], question: Question): Promise<Publication | undefined> {
    const name = chain.at(-1) ?? ''
    let zone = await this.#zones.of(parentOf(name))
    let statements = await statementsOn(name, zone)
    if (statements.length > 0 && statements.every(mayBeReferral)) {
      zone = await this.#zones.of(name)
      if (zone?.name === name) statements = await statementsOn(name, zone)
    }
    if (!zone || statements.length === 0) return undefined

    const found = statements.flatMap(({ records }) => (records && hasRecord(records) ? records : []))
    if (found.length === 0 && question.isPrivate === undefined && (await this.#isInPrivateZone(name, zone))) {
      return undefined
    }
    if (found.length < statements.length) throw unpublished(chain, statements, found.length, question.destination)
    const aliases = new Set(found.flatMap(({ alias }) => alias ?? []))
    const ways = await Promise.all([...aliases].map((alias) => this.#follow([...chain, alias], question)))
    const own = found.flatMap(({ alias, addresses }) => (alias ? [] : { aliases: chain.slice(1), addresses }))
    return { zone, ways: [...own, ...ways.flat()] }
  }

  async #follow(chain: readonly string[], question: Question): Promise<readonly Way[]> {
    const [host = '', ...aliases] = chain
    const alias = aliases.at(-1) ?? ''
    if (question.destination?.targets.includes(alias)) return [{ aliases, addresses: [] }]
    if (aliases.length > MOST_ALIASES) {
      throw new Problem('DNS', host, 'has CNAME records that do not end', { advice: 'Look for a loop among them.' })
    }
    const publication = await this.#publication(chain, question)
    return publication?.ways ?? [{ aliases, addresses: await this.#askSystem(alias, question.destination, host) }]
  }

  /** Whether the runner's resolver knows a zone, between the public one and the name, that the public one does not. */
  async #isInPrivateZone(name: string, zone: Zone): Promise<boolean> {
    // What lies above www is a site too.
    for (let above = parentOf(name.replace(/^www\./, '')); above.length > zone.name.length; above = parentOf(above)) {
      if (this.hosts.has(above)) continue
      const reply = await this.#resolver.ask(async (resolver) => [await resolver.resolveSoa(above)])
      if (typeof reply === 'object' && reply.length > 0) return true
    }
    return false
  }

  async #askSystem(name: string, destination: Destination | undefined, host = name): Promise<string[]> {
    try {
      return (await lookup(name, { all: true })).map(({ address }) => address)
    } catch (error) {
      const what = /^(?:ENOTFOUND|ENODATA)$/.test(textAt(error, 'code')) ? 'is not known to' : 'gets no answer from'
      const text = `${host === name ? '' : `is a CNAME for ${name}, which `}${what} the runner's resolver`
      throw new Problem('DNS', host, text, { advice: recordAdvice(host, destination), cause: 'route' })
    }
  }

  async #askResolver(name: string, { zone }: Publication, destination?: Destination): Promise<readonly string[]> {
    const records = await this.#resolver.records(name)
    const stale = (text: string, advice: string): Problem =>
      new Problem('DNS', name, `is right at its name servers, but the runner's resolver ${text}`, { advice })
    if (!records) throw stale('gives no answer', "Check the zone's delegation and DNSSEC.")

    const advice = 'Wait, or give the line a longer timeout. --probe=direct does without DNS.'
    if (records.addresses.length === 0) {
      const reply = await zone.authorities[0]?.server.ask(async (resolver) => [await resolver.resolveSoa(zone.name)])
      const seconds = typeof reply === 'object' ? reply[0]?.minttl : undefined
      const time = seconds ? `, for up to ${counted(minutesIn(seconds), 'minute')}` : ''
      throw stale(`still has "no such name"${time}`, `Something asked for the name before it existed. ${advice}`)
    }
    const strays = destination ? straysAmong(records, destination) : []
    if (strays.length === 0) return records.addresses
    const view = strays.every(isPrivate) ? ' With split-horizon DNS, waiting does not help.' : ''
    const time = counted(minutesIn(records.ttl), 'more minute')
    throw stale(`has the old answer for ${time}: ${listed(strays)}`, advice + view)
  }
}

const hasRecord = ({ alias, addresses }: Records): boolean => alias !== undefined || addresses.length > 0

const minutesIn = (seconds: number): number => Math.max(1, Math.ceil(seconds / 60))

function straysOn({ aliases, addresses }: Way, destination: Destination): readonly string[] {
  const isNamed = aliases.some((alias) => destination.targets.includes(alias))
  return isNamed ? [] : addresses.filter((address) => !destination.has(address))
}

/**
 * A resolver can have the new CNAME and still give the old addresses, so only those count. Behind a CNAME, a family's
 * addresses all come from one name: one that is known vouches for the rest, which may have rotated in since.
 */
function straysAmong({ alias, addresses }: Records, destination: Destination): readonly string[] {
  const isNamed = alias !== undefined && destination.targets.some((target) => !isIP(target))
  const known = addresses.filter((address) => destination.has(address))
  return addresses.filter((address) => !known.some((one) => (isNamed ? isIP(one) === isIP(address) : one === address)))
}

function recordAdvice(host: string, destination: Destination | undefined): string {
  const target = destination?.targets[0]
  if (!target) return 'Create its DNS record, or check its spelling.'
  const type = { 4: 'A', 6: 'AAAA' }[isIP(target)] ?? 'CNAME or alias'
  return `Point the ${type} record of ${host} at ${target}.`
}

function unpublished(
  chain: readonly string[],
  statements: readonly Statement[],
  having: number,
  destination: Destination | undefined,
): Problem {
  const [host = '', ...aliases] = chain
  const through = aliases.length > 0 ? `is a CNAME for ${shorten(aliases.at(-1) ?? '')}, which ` : ''
  if (having === 0 && statements.some(({ records }) => records)) {
    return new Problem('DNS', host, `${through}has no DNS record`, { advice: recordAdvice(host, destination) })
  }
  const text = `${through}has a record at only ${having} of ${counted(statements.length, 'name server')}`
  return new Problem('DNS', host, text, { advice: 'A new record takes a minute or two to reach all of them.' })
}

function refuseStrays(host: string, ways: readonly Way[], destination: Destination): void {
  const astray = ways.find((way) => straysOn(way, destination).length > 0)
  if (!astray) return
  const strays = ways.flatMap((way) => straysOn(way, destination))
  const [wanted, alias] = [listed(destination.targets), astray.aliases.at(-1)]
  const found = listed(strays) + (alias ? ` (through ${shorten(alias)})` : '')
  const isAllAstray = ways.every(
    (way) => way.addresses.length > 0 && !way.addresses.some((one) => destination.has(one)),
  )
  if (isAllAstray) {
    const advice = `${recordAdvice(host, destination)} Behind a CDN or NAT, use --probe=proxied.`
    throw new Problem('DNS', host, `points at ${found}, not at ${wanted}`, { advice })
  }
  const types = listed(strays.map((address) => (isIP(address) === 6 ? 'AAAA' : 'A'))).replace(', ', ' and ')
  throw new Problem('DNS', host, `has an ${types} record for ${found}, besides ${wanted}`, {
    advice: 'Remove that record: it sends some users elsewhere.',
  })
}
