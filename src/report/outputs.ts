import {
  addressText,
  type Address,
  type CertificateStatus,
  type DomainOutput,
  type Outputs,
  type ProbeLayer,
  type Report,
  type Resource,
} from '../model/result.js'
import { isDnsName } from '../model/site.js'
import { kebabCase } from '../model/text.js'
import { domainRowsOf, type DomainRow } from './domains.js'
import { byUrgency, listedOf, titleOf } from './rows.js'
import { clip, plainJson } from './text.js'

// A job's outputs may take 1 MB together, and Linux allows one environment variable 128 kB.
const MAX_LIST_BYTES = 100_000
const MAX_REASON_LENGTH = 1000
const MAX_ADDRESSES_LISTED = 10

const WORST_FIRST: readonly CertificateStatus[] = ['Failed', 'Provisioning', 'Ready']

/** As many of the first items as fit in an output, as JSON. */
function fitted<Item, Entry>(items: readonly Item[], entryOf: (item: Item) => Entry): Entry[] {
  const entries: Entry[] = []
  let bytes = 1
  for (const item of items) {
    const entry = entryOf(item)
    bytes += Buffer.byteLength(plainJson(entry)) + 1
    if (bytes > MAX_LIST_BYTES) break
    entries.push(entry)
  }
  return entries
}

/** Named objects that have an address, or may yet get one. */
function isNamedEntrance(row: Resource): boolean {
  return row.parent === undefined && row.provides === 'address' && (row.address !== undefined || row.state !== 'ready')
}

function chooseAddress(rows: readonly Resource[]): { address?: Address; warning?: string } {
  const named = rows.filter(isNamedEntrance)
  if (named.length > 0) return { address: named.find((row) => addressText(row.address))?.address }

  const owners = new Map<string, Resource>()
  for (const row of rows) {
    const text = addressText(row.address)
    if (text && !owners.has(text)) owners.set(text, row)
  }
  const found = [...owners.values()]
  if (found.length <= 1) return { address: found[0]?.address }

  const listed = found.slice(0, MAX_ADDRESSES_LISTED).map((row) => `${addressText(row.address)} (${titleOf(row)})`)
  if (found.length > listed.length) listed.push(`and ${found.length - listed.length} more`)
  return {
    warning:
      `The ingress-* outputs are empty, since there are several addresses: ${listed.join(', ')}. ` +
      'To choose one, name the object that has it on a line of its own.',
  }
}

function worstCertificate(rows: readonly Resource[]): Outputs['certStatus'] {
  const statuses = new Set(rows.map((row) => row.certificate?.status))
  const worst = WORST_FIRST.find((status) => statuses.has(status)) ?? ''
  const isAbsent = (row: Resource): boolean =>
    !row.certificate && row.state !== 'ready' && row.provides === 'certificate'
  // One that has yet to be created must not hide behind the ones that are ready.
  return worst === 'Ready' && rows.some(isAbsent) ? 'Provisioning' : worst
}

const secured = (url: string): string => url.replace('http:', 'https:')

/** A host that one object serves with TLS and another without, as to redirect, has one URL. */
function urlsOf(rows: readonly Resource[]): string[] {
  const all = new Set(rows.flatMap(({ urls = [] }) => urls))
  return [...all].filter((url) => !(url.startsWith('http:') && all.has(secured(url)))).sort()
}

function domainOutputOf({ domain, issued, probe }: DomainRow, hasProbes: boolean): DomainOutput {
  const { name: certificate = '', namespace = '' } = issued?.row ?? {}
  const entry = { domain, status: issued?.status ?? '', certificate, namespace }
  if (!hasProbes) return entry
  const word = (layer: ProbeLayer | undefined): string => (layer?.ok ? 'ok' : (layer?.text ?? ''))
  const http = probe?.statuses?.join(',') ?? word(probe?.http)
  return { ...entry, dns: word(probe?.dns), tls: word(probe?.tls), http, skipped: probe?.skipped }
}

/** The built-in outputs, and what the user should know about them. */
export function typedOutputsOf(report: Report): { outputs: Outputs; warnings: string[] } {
  const { address, warning } = chooseAddress(report.resources)
  const urls = urlsOf(report.resources)
  const named = report.resources.find((row) => row.parent === undefined && row.urls)?.urls?.[0]
  const hasProbes = report.resources.some(({ probe }) => probe)
  // A load balancer without a host is probed by its address.
  const domains = domainRowsOf(report.resources).filter(
    ({ domain, issued }) => issued ?? isDnsName(domain.replace(/^\*\./, '')),
  )
  const outputs = {
    ready: report.outcome === 'ready',
    outcome: report.outcome,
    ingressIp: address?.ip ?? '',
    ingressHostname: address?.hostname ?? '',
    ingressAddress: addressText(address),
    certStatus: worstCertificate(report.resources),
    url: (named && !urls.includes(named) ? secured(named) : named) ?? urls[0] ?? '',
    urls: fitted(urls, (url) => url),
    domains: fitted(domains, (domain) => domainOutputOf(domain, hasProbes)),
    results: fitted(byUrgency(listedOf(report.resources)), (row) => ({
      kind: row.kind,
      namespace: row.namespace,
      name: row.name,
      cluster: row.cluster,
      state: row.state,
      reason: clip(row.reason, MAX_REASON_LENGTH),
      address: addressText(row.address) || undefined,
    })),
  }
  return { outputs, warnings: warning ? [warning] : [] }
}

/** Every output but `results-file`, as text. */
export function outputsOf(report: Report): { outputs: Record<string, string>; warnings: string[] } {
  const { outputs, warnings } = typedOutputsOf(report)
  const builtIn = Object.entries(outputs).map(
    ([name, value]) => [kebabCase(name), typeof value === 'string' ? value : plainJson(value)] as const,
  )
  const exported = report.exports.map(({ name, value }) => [name, value] as const)
  // An export may be called url or urls, and GitHub ignores letter case in these names.
  const isTaken = (name: string): boolean => exported.some(([other]) => other.toLowerCase() === name)
  return { outputs: Object.fromEntries([...builtIn.filter(([name]) => !isTaken(name)), ...exported]), warnings }
}

const JSON_OUTPUTS = ['domains', 'results']

function shellQuoted(value: string): string {
  return /^[\w.,:/@%+=-]*$/.test(value) ? value : `'${value.replaceAll("'", "'\\''")}'`
}

/** Outputs as `INGRESS_IP=…` lines. A shell can source them, whatever the values hold. */
export function dotenvOf(outputs: Readonly<Record<string, string>>): string {
  return Object.entries(outputs)
    .map(([name, value]) => {
      // Dotenv readers know no way to escape a quote, but JSON does.
      const text = JSON_OUTPUTS.includes(name) ? value.replaceAll("'", '\\u0027') : value
      return `${name.toUpperCase().replaceAll('-', '_')}=${shellQuoted(text)}\n`
    })
    .join('')
}
