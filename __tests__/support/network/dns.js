import { Resolver } from 'node:dns/promises'
import { readFileSync, renameSync, writeFileSync } from 'node:fs'
import { isIP } from 'node:net'
import { join } from 'node:path'

/** As in etc/resolv.conf. */
export const RESOLVER = '198.51.100.53'
/** `ALL` has every zone, so it follows a CNAME from one to another, as a resolver would. */
const [REGISTRY, FIRST, SECOND, THIRD, ALL] = [60, 61, 62, 63, 64].map((last) => `198.51.100.${last}`)
export const FIRST_SERVER = FIRST

/** Longer than any test, so that a resolver that was asked too early never recovers. */
const TTL = 600

/** Children before their parents. `listed` are the servers that a zone's NS records give, if not its real ones. */
const ZONES = [
  { name: 'team.example.com', servers: [THIRD] },
  { name: 'corp.example.com', servers: [THIRD], isPrivate: true },
  { name: 'lame.example.net', servers: [THIRD], listed: [THIRD, FIRST] },
  { name: 'example.com', servers: [FIRST, SECOND] },
  { name: 'example.net', servers: [SECOND] },
  { name: 'example.org', servers: [THIRD], listed: ['10.53.0.1'] },
  { name: 'com', servers: [REGISTRY] },
]

const zoneOf = (name) => ZONES.find((zone) => `.${name}`.endsWith(`.${zone.name}`))
const nameOf = (server) => `ns-${server.replaceAll('.', '-')}.example.net`
const delegationOf = ({ name, servers, listed = servers }) => listed.map((one) => `${name}. NS ${nameOf(one)}.`)
const lineOf = (name, value, ttl) =>
  `${name}. ${ttl} ${{ 0: `CNAME ${value}.`, 4: `A ${value}`, 6: `AAAA ${value}` }[isIP(value)]}`

/** CoreDNS as the zones' own servers, and as a resolver that caches what they say. */
export class Dns {
  #folder
  #programs
  #serial = 0
  /** By file: the newest that it holds. */
  #serials = new Map()
  /** By name: its lines, and the servers that have them. */
  #records = new Map()

  constructor(folder, programs) {
    this.#folder = folder
    this.#programs = programs
  }

  async start() {
    for (const server of ZONES.flatMap(({ servers, listed = servers }) => listed)) {
      this.#records.set(nameOf(server), { lines: [lineOf(nameOf(server), server, TTL)] })
    }
    const block = (name, address, ...lines) =>
      [`${name}:53 {`, `bind ${address}`, 'log . "{local} {type} {name}"', ...lines, '}\n'].join('\n')
    const blocks = ZONES.flatMap((zone) => [
      ...[...zone.servers, ALL].map((at) =>
        block(zone.name, at, `file ${this.#fileOf(zone, at)} {`, 'reload 100ms', '}'),
      ),
      block(zone.name, RESOLVER, 'cache', `forward . ${ALL}`),
    ])
    writeFileSync(join(this.#folder, 'Corefile'), blocks.join(''))
    const written = ZONES.map((zone) => this.#write(zone))
    this.#programs.start('coredns', { conf: join(this.#folder, 'Corefile') })
    await Promise.all(written)
  }

  /** Gives each name these IPs, or a CNAME for this name. It resolves once the zone's servers say so. */
  async point(names, values, { ttl = TTL, onlyAt } = {}) {
    const all = [names].flat()
    for (const name of all) {
      this.#records.set(name, { lines: [values].flat().map((value) => lineOf(name, value, ttl)), onlyAt })
    }
    await Promise.all([...new Set(all.map(zoneOf))].map((zone) => this.#write(zone)))
  }

  /** The addresses of the servers that have been asked about a name. */
  serversAskedFor(name) {
    const lines = readFileSync(join(this.#folder, 'coredns.log'), 'utf8').split('\n')
    return [...new Set(lines.filter((line) => line.endsWith(` ${name}.`)).map((line) => line.split(' ')[1]))].sort()
  }

  #fileOf(zone, server) {
    return join(this.#folder, `${zone.name}@${server}`)
  }

  async #write(zone) {
    const [serial, records] = [++this.#serial, [...this.#records]]
    const children = ZONES.filter(({ name, isPrivate }) => !isPrivate && zoneOf(name.replace(/^\w+\.?/, '')) === zone)
    const serve = (server) => {
      const lines = [
        `$TTL ${TTL}`,
        `${zone.name}. SOA ${nameOf(server)}. hostmaster.example.net. ${serial} ${TTL} ${TTL} ${TTL} ${TTL}`,
        ...[zone, ...children].flatMap(delegationOf),
        ...records.flatMap(([name, { lines, onlyAt = server }]) =>
          zoneOf(name) === zone && onlyAt === server ? lines : [],
        ),
      ]
      const file = this.#fileOf(zone, server)
      if (serial > (this.#serials.get(file) ?? 0)) {
        this.#serials.set(file, serial)
        writeFileSync(`${file}.new`, `${lines.join('\n')}\n`)
        renameSync(`${file}.new`, file)
      }
      const isLoaded = async () => {
        const resolver = new Resolver({ timeout: 500, tries: 1 })
        resolver.setServers([server])
        return (await resolver.resolveSoa(zone.name).catch(() => ({}))).serial >= serial
      }
      return this.#programs.until(isLoaded, `${server} to load ${zone.name}`)
    }
    // A real resolver asks the zone's own servers, so what ours asks must never be behind them.
    await serve(ALL)
    await Promise.all(zone.servers.map(serve))
  }
}
