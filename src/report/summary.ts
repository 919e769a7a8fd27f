import {
  addressText,
  type Finding,
  type LogTail,
  type Outcome,
  type ProbeLayer,
  type Report,
  type Resource,
} from '../model/result.js'
import { counted } from '../model/text.js'
import { changeBlocks } from './changes.js'
import { domainRowsOf, type DomainRow } from './domains.js'
import { code, codeBlock, folded, inert, table, withCommand } from './markdown.js'
import { resourceTables, stateIcon } from './resource-table.js'
import { byState, distinct, titleOf, troublesOf, type Trouble } from './rows.js'
import { clip, plainLines } from './text.js'
import { andAlike, headlineOf, logTitleOf, reasonWith, shortVerdictOf } from './verdict.js'

/** GitHub drops a summary of more than 1 MiB, and masking can lengthen it. */
const MAX_BYTES = 900_000
const MOST_ROWS = 512
const MOST_EXPLAINED = 10
const MOST_FINDINGS = 5
const OPEN_ROWS = 20

const ICONS: Readonly<Record<Outcome, string>> = {
  ready: '✅',
  failed: '❌',
  timeout: '❌',
  error: '❌',
  cancelled: '🚫',
}

/** A run in GitHub's Markdown, in at most `maxBytes`. Lists get shorter until it fits, and say what they leave out. */
export function summaryOf(report: Report, maxBytes = MAX_BYTES): string {
  for (let most = MOST_ROWS; most >= 1; most = Math.floor(most / 2)) {
    const page = pageOf(report, most)
    if (Buffer.byteLength(page) <= maxBytes) return page
  }
  return `${headingOf(report, headlineOf(report))}\n\nThe details are too long to show here. See the log.\n`
}

const headingOf = ({ outcome }: Report, verdict: string): string => `### ${ICONS[outcome]} ${inert(verdict)}`

function pageOf(report: Report, most: number): string {
  const hasProbes = report.resources.some(({ probe }) => probe)
  const blocks = [
    headingOf(report, shortVerdictOf(report)),
    ...(report.error ? [codeBlock(plainLines(clip(report.error, 8000)))] : []),
    ...diagnosis(report.resources, Math.min(most, MOST_EXPLAINED)),
    ...logs(report.logs, most),
    ...section('What changed', changeBlocks(report.resources, most)),
    ...warnings(report.warnings, Math.min(most, MOST_EXPLAINED)),
    ...(hasProbes ? section('Domains', probedDomains(report.resources, most)) : []),
    ...section('Resources', resourceTables(report.resources, most)),
    ...section('Addresses', addresses(report.resources, most)),
    ...(hasProbes ? [] : section('Domains', domains(report.resources, most))),
  ]
  return `${blocks.join('\n\n')}\n`
}

const section = (title: string, blocks: readonly string[]): string[] =>
  blocks.length > 0 ? [`#### ${title}`, ...blocks] : []

const leftOut = (count: number, noun: string): string[] => (count > 0 ? [`_${counted(count, noun)} not shown._`] : [])

function diagnosis(rows: readonly Resource[], most: number): string[] {
  const troubles = troublesOf(rows)
  const shown = troubles.filter(({ isEcho }) => !isEcho).slice(0, most)
  const blocks = shown.map(({ row, alike }) => {
    const findings = row.findings.slice(0, MOST_FINDINGS)
    const merged = findings[0] && reasonWith(row, findings[0])
    const next = (finding: Finding): string =>
      finding.nextStep ? `<br>**Next:** ${withCommand(finding.nextStep, finding.command)}` : ''
    const details = findings.map((finding, index) =>
      merged && index === 0 ? next(finding) : `\n- ${inert(finding.cause)}${next(finding)}`,
    )
    return `${stateIcon(row)} **${inert(titleOf(row))}**${andAlike(alike)} — ${withCommand(merged ?? row.reason, row.command)}${details.join('')}`
  })
  const countOf = (some: readonly Trouble[]): number => some.reduce((sum, { alike }) => sum + 1 + alike, 0)
  const others = countOf(troubles) - countOf(shown)
  return others > 0 ? [...blocks, `_And ${others} more that ${others === 1 ? 'is' : 'are'} not ready._`] : blocks
}

function logs(tails: readonly LogTail[], most: number): string[] {
  const shown = tails.slice(0, Math.min(most, MOST_EXPLAINED))
  const blocks = shown.flatMap((tail) => [
    `${inert(logTitleOf(tail))}:`,
    ...leftOut(tail.lines.length - most, 'earlier line'),
    codeBlock(tail.lines.slice(-most).map((line) => clip(line, 1000))),
  ])
  return [...blocks, ...leftOut(tails.length - shown.length, 'more log')]
}

function warnings(texts: readonly string[], most: number): string[] {
  return [...texts.slice(0, most).map((text) => `⚠️ ${inert(text)}`), ...leftOut(texts.length - most, 'more warning')]
}

/** A table whose first rows show at once, with the next ones a click away. */
function longTable(header: readonly string[], rows: readonly string[][], total: number, noun: string): string[] {
  if (total === 0) return []
  const rest = rows.slice(OPEN_ROWS)
  return [
    table(header, rows.slice(0, OPEN_ROWS)),
    ...(rest.length > 0 ? [folded(`${rest.length} more`, table(header, rest))] : []),
    ...leftOut(total - rows.length, noun),
  ]
}

function addresses(rows: readonly Resource[], most: number): string[] {
  const owners = distinct(rows.filter((row) => addressText(row.address)))
  const cells = owners
    .slice(0, most)
    .map((row) => [inert(titleOf(row)), code(row.address?.ip ?? ''), code(row.address?.hostname ?? '')])
  return longTable(['Resource', 'IP', 'Hostname'], cells, owners.length, 'more row')
}

function domains(rows: readonly Resource[], most: number): string[] {
  const all = domainRowsOf(rows).sort(byState)
  const cells = all
    .slice(0, most)
    .map(({ domain, issued, state }) => [
      stateIcon({ state }),
      code(domain),
      statusOf(issued),
      issued ? inert(titleOf(issued.row)) : '',
      inert(dayOf(issued?.row.certificate?.expires ?? '')),
    ])
  return longTable(['', 'Domain', 'Status', 'Certificate', 'Expires'], cells, all.length, 'more domain')
}

/** Findings say the detail above, and better. */
const statusOf = (issued: DomainRow['issued']): string =>
  inert(issued?.status ?? '') +
  (issued?.detail && issued.row.findings.length === 0 ? `<br>${inert(issued.detail, 300)}` : '')

const layerCell = (layer: ProbeLayer | undefined, text = layer?.text ?? ''): string =>
  layer ? `${layer.ok ? '✅' : '❌'} ${inert(text, 300)}` : ''

/** What the host serves, and what the cluster says where that adds something. */
function certificateCell({ probe, issued }: DomainRow): string {
  const until = (expires: string | undefined): string => (expires ? `until ${dayOf(expires)}` : '')
  const served = layerCell(probe?.tls, probe?.tls?.ok ? until(probe.expires) : undefined)
  if (!issued || (served && issued.state === 'ready')) return served
  const expiry = issued.state === 'ready' ? inert(until(issued.row.certificate?.expires)) : ''
  return [`${stateIcon(issued)} ${statusOf(issued)} ${expiry}`.trim(), served].filter(Boolean).join('<br>')
}

function probedDomains(rows: readonly Resource[], most: number): string[] {
  const isProbed = ({ probe }: DomainRow): number => Number(probe !== undefined && !probe.skipped)
  const all = domainRowsOf(rows).sort((one, other) => byState(one, other) || isProbed(other) - isProbed(one))
  const cells = all.slice(0, most).map((row) => {
    const { domain, probe, state } = row
    const icon = state === 'ready' && !isProbed(row) ? '➖' : stateIcon(row)
    const http = probe?.skipped ? inert(`not probed: ${probe.skipped}`) : layerCell(probe?.http)
    return [icon, code(domain), layerCell(probe?.dns), certificateCell(row), http]
  })
  return longTable(['', 'Domain', 'DNS', 'Certificate', 'HTTP'], cells, all.length, 'more domain')
}

function dayOf(time: string): string {
  return /^\d{4}-\d\d-\d\d/.exec(time)?.[0] ?? time
}
