import { randomBytes } from 'node:crypto'
import { addressOf } from '../cluster/http/route.js'
import { canonicalHost, DEFAULT_PORTS } from '../model/site.js'
import { quote, shorten } from '../model/text.js'
import { bracketed } from './addresses.js'
import type { Endpoint, Patience } from './connect.js'
import type { Names } from './dns/names.js'
import { Problem, settled } from './problem.js'
import { get, type PageAnswer } from './request.js'
import { isOutOfReach, type Visit } from './visit.js'

const MOST_REDIRECTS = 10
const REDIRECTS = [301, 302, 303, 307, 308]
const MISDIRECTED = 421
const MADE_UP_HOST = `kube-await-${randomBytes(6).toString('hex')}.invalid`

interface Hop {
  readonly url: URL
  readonly endpoint: Endpoint
  readonly answer: PageAnswer
}

const isAmong = (status: number, wanted: readonly string[]): boolean =>
  wanted.includes(String(status)) || wanted.includes(`${Math.floor(status / 100)}xx`)

/** One path of a host at one address, for the length of a round. */
export class Page {
  /** When the host's certificate expires, once that has proved good. */
  expires: string | undefined
  readonly #visit: Visit
  readonly #address: string | undefined
  readonly #url: URL
  readonly #subject: string
  readonly #names: Names
  readonly #patience: Patience
  #madeUpDigest: Promise<string | undefined> | undefined

  constructor(visit: Visit, address: string | undefined, path: string, names: Names, patience: Patience) {
    this.#visit = visit
    this.#address = address
    this.#url = new URL(`${visit.scheme}://${bracketed(visit.host)}:${visit.ports[0] ?? ''}${path}`)
    // A query can hold a credential.
    this.#subject = `GET ${shorten(this.#url.pathname)}${address ? ` at ${address}` : ''}`
    this.#names = names
    this.#patience = patience
  }

  /** The status of a good answer. For any other it throws a `Problem`. */
  async load(): Promise<number> {
    let hop = await this.#get(this.#url, this.#address)
    this.expires = hop.answer.expires
    for (let redirects = 0; ; redirects++) {
      const next = this.#redirectOf(hop)
      if (!next) return this.#judge(hop, redirects > 0)
      if (redirects === MOST_REDIRECTS) {
        const advice =
          'Look for a loop, as between HTTP and HTTPS. If it ends only with cookies, use --expect-status 3xx.'
        throw this.#problem(`redirects more than ${MOST_REDIRECTS} times`, advice)
      }
      hop = await this.#follow(next, hop)
    }
  }

  #problem(text: string, advice: string): Problem {
    return new Problem('HTTP', this.#subject, text, { advice })
  }

  async #get(url: URL, address: string | undefined): Promise<Hop> {
    const { host, port } = addressOf(url)
    const issuedUntil = url.origin === this.#url.origin ? this.#visit.issuedUntil : undefined
    const scheme = url.protocol === 'https:' ? 'https' : 'http'
    const endpoint: Endpoint = { scheme, host: canonicalHost(host), port, address, issuedUntil }
    return { url, endpoint, answer: await get(url, endpoint, this.#visit.texts, this.#patience) }
  }

  /** Where an answer leads, if that is to be followed. */
  #redirectOf({ url, answer: { status, location } }: Hop): URL | undefined {
    const { statuses, ownHosts, ports } = this.#visit
    if (!REDIRECTS.includes(status) || location === undefined || isAmong(status, statuses)) return undefined
    const next = URL.parse(location, url.href)
    if (!next || !/^https?:$/.test(next.protocol)) return undefined
    const { host, port } = addressOf(next)
    const isOwn = ownHosts?.has(canonicalHost(host)) && [...ports, ...Object.values(DEFAULT_PORTS)].includes(port)
    return !ownHosts || isOwn ? next : undefined
  }

  async #follow(url: URL, from: Hop): Promise<Hop> {
    const host = canonicalHost(addressOf(url).host)
    const isSamePlace = this.#visit.mode !== 'proxied' || host === from.endpoint.host
    const hop = await settled(isSamePlace ? this.#get(url, from.endpoint.address) : this.#getByName(url, host))
    if (!(hop instanceof Problem)) return hop
    // Of a Location header, only what was known already is shown.
    const place = host === this.#visit.host || this.#visit.ownHosts ? `${url.protocol}//${host}` : 'another host'
    const cause = hop.cause === 'silence' ? hop.cause : undefined
    throw new Problem('HTTP', this.#subject, `redirects to ${place}, which ${hop.text}`, { advice: hop.advice, cause })
  }

  async #getByName(url: URL, host: string): Promise<Hop> {
    const addresses = [...(await this.#names.resolve(host))].sort()
    for (const address of addresses.slice(0, -1)) {
      const hop = await settled(this.#get(url, address))
      if (!(hop instanceof Problem)) return hop
      if (!isOutOfReach(hop, address, addresses)) throw hop
    }
    return this.#get(url, addresses.at(-1) ?? '')
  }

  async #judge(hop: Hop, isRedirected: boolean): Promise<number> {
    const { status, lacking, digest } = hop.answer
    const { statuses, texts, takesAny404, onlyRedirects, ownHosts } = this.#visit
    const answers = `answers ${status}${isRedirected ? ' after a redirect' : ''}`
    if (statuses.length > 0 ? !isAmong(status, statuses) : status >= 500) {
      const advice =
        status >= 500
          ? "Check the backends' logs, their Service's targetPort, and the load balancer's health check."
          : `Check the path, or allow the status with --expect-status.`
      throw this.#problem(statuses.length > 0 ? `${answers}, expected ${statuses.join(' or ')}` : answers, advice)
    }
    if (lacking !== undefined) {
      const advice = `An old version or a cache may still answer. Or the text is on another path${ownHosts ? ': see --probe-path' : ''}.`
      throw this.#problem(`${answers}, without ${quote(lacking)}`, advice)
    }
    const hasToBeRouted = !takesAny404 && !(onlyRedirects && isRedirected)
    const mayBeDefault = status === 404 && statuses.length + texts.length === 0 && hasToBeRouted
    if (mayBeDefault && digest === (await (this.#madeUpDigest ??= this.#askMadeUpHost(hop)))) {
      throw this.#problem(
        `${answers}, as for a made-up host. If that is the app's own 404, use --probe-path or --expect-status 404`,
        'Otherwise the load balancer does not know this host or path yet. Check the class, and the log of its controller.',
      )
    }
    return status
  }

  /** What the same address says to a host that it cannot know, if that is a 404. */
  async #askMadeUpHost({ url, endpoint }: Hop): Promise<string | undefined> {
    const madeUp = Object.assign(new URL(url), { hostname: MADE_UP_HOST })
    // Some servers take no handshake for an unknown name, and others no request for another name than the handshake's.
    for (const place of [endpoint, { ...endpoint, host: MADE_UP_HOST, isUnchecked: true }]) {
      const answer = await settled(get(madeUp, place, [], this.#patience))
      if (answer instanceof Problem) {
        if (answer.cause === 'silence') throw answer
        break
      }
      if (answer.status !== MISDIRECTED) return answer.digest
    }
    return undefined
  }
}
