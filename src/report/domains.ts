import type { Domain, Probe, Resource } from '../model/result.js'
import { canonicalHost, covers } from '../model/site.js'
import type { State } from '../model/verdict.js'
import { byState, distinct } from './rows.js'

/** A name, with what its certificate object says of it and what its probe found. */
export interface DomainRow {
  readonly domain: string
  readonly state: State
  readonly issued?: Domain & { readonly row: Resource }
  readonly probe?: Probe
}

/** What several probes of one host have found, each layer from the worst that got to it. */
function probesByHost(rows: readonly Resource[]): Map<string, { state: State; probe: Probe }> {
  const byHost = new Map<string, { state: State; probe: Probe }>()
  for (const { state, probe } of rows.toSorted(byState)) {
    if (!probe) continue
    const worse = byHost.get(probe.host)
    if (!worse || worse.probe.skipped) {
      byHost.set(probe.host, { state, probe })
      continue
    }
    const { dns = probe.dns, tls = probe.tls, http = probe.http, expires = probe.expires } = worse.probe
    worse.probe = { ...worse.probe, dns, tls, http, expires }
  }
  return byHost
}

/** Each domain of each certificate, and then the probed hosts that are none of these. */
export function domainRowsOf(rows: readonly Resource[]): DomainRow[] {
  const probes = probesByHost(rows)
  const issued = distinct(rows.filter((row) => row.certificate)).flatMap(
    (row) => row.certificate?.domains.map((domain) => ({ ...domain, row })) ?? [],
  )
  const names = new Set(issued.map(({ domain }) => canonicalHost(domain)))
  const wildcards = issued.filter(({ domain }) => domain.startsWith('*'))
  const ofCertificates = issued.map((one) => {
    const probed = probes.get(canonicalHost(one.domain))
    const state = one.state === 'ready' ? (probed?.state ?? one.state) : one.state
    return { domain: one.domain, state, issued: one, probe: probed?.probe }
  })
  const others = [...probes].flatMap(([domain, probed]) =>
    names.has(domain) ? [] : { domain, ...probed, issued: wildcards.find((one) => covers(one.domain, domain)) },
  )
  return [...ofCertificates, ...others]
}
