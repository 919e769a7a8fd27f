// A run without probes never loads this, nor anything of probes/.
import { createHash } from 'node:crypto'
import { findingOn } from '../../kinds/findings.js'
import { certificateOf, definitionOf } from '../../kinds/index.js'
import { TRAFFIC } from '../../kinds/definition.js'
import { InputError } from '../../model/errors.js'
import { kindOf, type ObjectRef } from '../../model/object.js'
import type { Finding } from '../../model/result.js'
import { canonicalHost, DEFAULT_PORTS, isDnsName, type Site } from '../../model/site.js'
import type { ProbeOptions } from '../../model/target.js'
import { shorten } from '../../model/text.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import { isForbidden, isIp } from '../../probes/addresses.js'
import type { Problem } from '../../probes/problem.js'
import { Prober, UNANSWERED } from '../../probes/prober.js'
import type { RoundResult } from '../../probes/round.js'
import type { Visit } from '../../probes/visit.js'
import type { Check, Demand, Judgement, Probing, Server } from './check.js'

type HostContext = Pick<Judgement, 'timeoutMs'> & Pick<Server, 'backends'>

const refOfProbe = (kind: string, name: string): ObjectRef => ({ group: '', kind, namespace: '', name })

const digestOf = (value: unknown): string => createHash('sha256').update(JSON.stringify(value)).digest('base64')

function verdictOf(outcome: RoundResult): Verdict {
  const { skipped, problems, dns, tls, http, statuses } = outcome
  if (outcome === UNANSWERED) return pending('has not answered yet')
  if (skipped) return ready(`not probed: ${skipped}`)
  if (problems[0]) return pending(problems[0].message)
  const status = http && (statuses ? `HTTP ${http.text}` : http.text)
  return ready([dns && `DNS ${dns.text}`, tls && 'a good certificate', status].filter(Boolean).join('; '))
}

function judgementOf(
  outcome: RoundResult,
  ref: ObjectRef,
  host: string,
  { timeoutMs, backends }: HostContext,
): Judgement {
  const { problems, ...layers } = outcome
  const findingOf = ({ message, advice }: Problem): Finding => findingOn(ref, message, advice)
  const dnsProblem = problems.find(({ layer }) => layer === 'DNS')
  // Once requests get through, the probe only waits for pods, and can heal none.
  const supplies = problems[0]?.layer === 'HTTP' ? [] : [TRAFFIC]
  return {
    verdict: verdictOf(outcome),
    probe: { host, ...layers },
    dnsFinding: dnsProblem && findingOf(dnsProblem),
    leads: { diagnose: () => problems.map(findingOf), supplies, backends },
    timeoutMs,
  }
}

/** Why a site is not probed, where that is known without trying. */
function excuseOf({ host, isRestricted, isIdle }: Site, mode: Visit['mode'], member: boolean): string | undefined {
  if (host.startsWith('*')) return 'it is a wildcard; name a host with --probe-host'
  if (host && !isDnsName(host)) return 'it is not a DNS name'
  if (!host && (member || mode === 'dns')) return 'it has no host; name one with --probe-host'
  if (member && isIdle) return 'no route is attached to its listener'
  const isReachedItself = mode === 'true' || mode === 'direct'
  return member && isRestricted && isReachedItself ? 'its load balancer restricts its sources' : undefined
}

function modeOf({ host, isProxied }: Site, { mode }: ProbeOptions): Visit['mode'] {
  if (mode === 'dns' || mode === 'direct') return mode
  if (!host) return 'direct'
  return isProxied || mode === 'proxied' ? 'proxied' : 'true'
}

/** What a line names is probed even where it has no name to ask for. */
function withPlainConnection(sites: readonly Site[], { origin }: ProbeOptions): readonly Site[] {
  const [first] = sites
  const isAllWild = first && origin === 'input' && sites.every(({ host }) => host.startsWith('*'))
  return isAllWild ? [...sites, { ...first, host: '', scheme: 'tcp', paths: [] }] : sites
}

/** Makes the checks of a run's hosts and URLs. */
export class ProbeChecks implements Probing {
  readonly prober = new Prober()
  /** A host gets as long as what it has had to wait for, even once that is ready. */
  readonly #timeouts = new Map<string, number>()

  extend(judgement: Judgement, server: Server, demands: readonly Demand[]): Judgement {
    const { verdict, members = [] } = judgement
    const checks = demands.flatMap(({ options, sites: all }) => {
      const sites = server.member ? all : withPlainConnection(all, options)
      const checkOf = this.#checksAmong(sites, options, server, judgement.timeoutMs)
      // While the object says that it has no address, its hosts have nothing to add.
      return sites.filter(({ addresses }) => addresses.length > 0 || verdict.state === 'ready').map(checkOf)
    })
    const extended = { ...judgement, members: [...members, ...checks] }
    if (!verdict.probeOverrules) return extended
    const judged = checks.map((check) => check.judge(server.tracker))
    const hasAnswered = judged.some((one) => one?.probe?.statuses)
    if (!hasAnswered || !judged.every((one) => one?.verdict.state === 'ready')) return extended
    const { warnings } = verdict
    return { ...extended, verdict: { ...ready(`${verdict.reason}; its hosts answer all the same`), warnings } }
  }

  urlCheck(text: string, options: ProbeOptions | undefined): Check {
    const url = new URL(text)
    const host = canonicalHost(url.hostname.replace(/^\[|\]$/g, ''))
    if (isIp(host) && isForbidden(host)) {
      throw new InputError(`--url: ${host} is a link-local or cloud metadata address, which is never probed.`)
    }
    const scheme = url.protocol === 'https:' ? 'https' : 'http'
    const visit: Visit = {
      host,
      scheme,
      ports: [Number(url.port) || DEFAULT_PORTS[scheme]],
      paths: [url.pathname + url.search],
      mode: 'proxied',
      targets: [],
      statuses: options?.statuses.length ? options.statuses : ['2xx'],
      texts: options?.texts ?? [],
    }
    // The query is never shown, since it can hold a credential.
    return this.#check(refOfProbe('URL', url.origin + url.pathname), digestOf(visit), visit, { backends: undefined })
  }

  #check(ref: ObjectRef, key: string, visit: Visit, surroundings: HostContext) {
    return {
      type: 'probe',
      key: `${key} ${surroundings.timeoutMs ?? ''}`,
      ref,
      judge: (tracker: Server['tracker']): Judgement | undefined => {
        const outcome = this.prober.outcomeOf(key, visit, tracker)
        return outcome && judgementOf(outcome, ref, visit.host, surroundings)
      },
    } as const
  }

  /** Makes the check of one of an object's sites. */
  #checksAmong(sites: readonly Site[], options: ProbeOptions, server: Server, ownTimeoutMs = 0) {
    const { member, view, backends } = server
    const neighbours = new Map<string, { hosts: Set<string>; digest?: string }>()
    for (const { host, addresses } of sites) {
      neighbours.set(addresses.join(), {
        hosts: (neighbours.get(addresses.join())?.hosts ?? new Set<string>()).add(host),
      })
    }

    return (site: Site) => {
      const { addresses, scheme, ports, servesAnyHost, isPathGuessed, onlyRedirects } = site
      const mode = modeOf(site, options)
      const host = site.host || (addresses[0] ?? '')
      const ref = refOfProbe('Host', shorten(host) || 'without a name')
      const excuse = excuseOf(site, mode, member)
      if (excuse || (addresses.length === 0 && mode !== 'proxied')) {
        const verdict = excuse ? ready(`not probed: ${excuse}`) : pending('its load balancer has no address yet')
        const judgement: Judgement = {
          verdict,
          probe: { host: ref.name, skipped: excuse },
          leads: { supplies: [TRAFFIC] },
        }
        return { type: 'probe', key: `${host} ${verdict.reason}`, ref, judge: () => judgement } as const
      }

      const issued = (site.certificates ?? []).map((object) => ({ object, ...certificateOf(object, view) }))
      const awaitedMs = issued.map(({ object, status }) =>
        status === 'Ready' ? 0 : definitionOf(kindOf(object)).timeoutMs,
      )
      const timeoutMs = Math.max(this.#timeouts.get(host) ?? 0, ownTimeoutMs, ...awaitedMs.map((ms = 0) => ms))
      this.#timeouts.set(host, timeoutMs)

      const targets = mode === 'direct' ? addresses : site.isProxied ? [] : (site.targets ?? addresses)
      // A CDN, and so maybe a record's other target, has a certificate of its own.
      const servesIssued = mode !== 'proxied' && (targets === addresses || targets.every(isIp))
      const expiries = servesIssued ? issued.map(({ expires = '' }) => Date.parse(expires)).filter(Number.isFinite) : []
      const near = neighbours.get(addresses.join()) ?? { hosts: new Set<string>() }
      near.digest ??= digestOf([...near.hosts])
      const visit = {
        host,
        scheme,
        ports,
        paths: site.paths.length === 0 || options.path === undefined ? site.paths : [options.path],
        takesAny404: servesAnyHost === true || (isPathGuessed && options.path === undefined),
        onlyRedirects,
        mode,
        targets,
        statuses: options.statuses,
        texts: options.texts,
        issuedUntil: expiries.length > 0 ? Math.min(...expiries) : undefined,
        isOptional: member,
      } as const
      const surroundings = { timeoutMs: timeoutMs || undefined, backends }
      return this.#check(ref, digestOf([visit, near.digest]), { ...visit, ownHosts: near.hosts }, surroundings)
    }
  }
}
