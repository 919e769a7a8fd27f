import type { Cluster } from '../cluster/cluster.js'
import type { Connection } from '../cluster/connection.js'
import { contextFlag, finding, kubectlOn, MOST_FINDINGS, withNextStep } from '../kinds/findings.js'
import type { Finding, Resource } from '../model/result.js'
import { canonicalHost } from '../model/site.js'
import { counted, sentence } from '../model/text.js'
import { EXISTS, pending, type State, type Verdict } from '../model/verdict.js'
import { ownVerdict, type Item, type ItemStatus } from './item.js'

export interface RowContext {
  readonly start: number
  readonly clusterNames: ReadonlyMap<Cluster, string>
  readonly statusOf: (item: Item) => ItemStatus
}

function shownVerdict({ verdict, timedOut }: ItemStatus): Verdict {
  return timedOut && verdict.state === 'ready'
    ? pending(`${verdict.reason}, but not in time, or not for all of stable-for`)
    : verdict
}

/** Where a run spans clusters, a command has to say which. */
function onContext(found: Finding, { label }: Connection): Finding {
  const { advice, command } = found
  return command ? withNextStep(found, { advice, command: `${command} ${contextFlag(command, label)}` }) : found
}

/** An item by its own verdict, whatever its members do. */
export function rowOf(item: Item, { start, clusterNames, statusOf }: RowContext): Resource {
  const { check, judgement, readyAt } = item
  const status = statusOf(item)
  const { state, reason, causeKey, command, lack, unhealed } = shownVerdict(status)
  const { cluster } = check
  const { group, kind, namespace, name } = check.ref
  const clusterName = cluster && clusterNames.get(cluster)
  return {
    id: item.id,
    parent: item.parent?.id,
    type: check.type,
    group,
    kind,
    namespace,
    name,
    cluster: clusterName,
    state,
    reason,
    causeKey,
    command,
    hasRemedy: lack === undefined ? undefined : true,
    lack,
    merelyExists: (state === 'ready' && reason === EXISTS.reason) || undefined,
    unhealed,
    relay: judgement?.leads?.backends && true,
    overdue: status.timedOut || undefined,
    readyAfterMs: state === 'ready' && readyAt !== undefined ? Math.round(readyAt - start) : undefined,
    provides: check.provides,
    address: judgement?.address,
    certificate: judgement?.certificate,
    urls: judgement?.urls,
    probe: judgement?.probe,
    findings:
      cluster && clusterName ? status.findings.map((one) => onContext(one, cluster.connection)) : status.findings,
  }
}

const warningOn = ({ check: { ref } }: Item, warning: string): string =>
  sentence(`${ref.kind} ${[ref.namespace, ref.name].filter(Boolean).join('/')}: ${warning}`)

const UNTIED =
  'nothing ties the verdict to this push, as it follows another repository, branch or tag, so it may be about the ' +
  'last deploy. Give --revision with the commit that it should have, or --image'

/** For each line that passes on objects which follow a repository, where none of them was held to the push. */
function untiedWarnings(items: readonly Item[]): string[] {
  if (items.some(({ lines }) => lines.some(({ expectation }) => expectation.images.length > 0))) return []
  const covered = new Set(items.filter((item) => ownVerdict(item).isTied).flatMap(({ lines }) => lines))
  return items.flatMap((item) => {
    const { state, isTied } = ownVerdict(item)
    if (state !== 'ready' || isTied !== false || item.lines.some((line) => covered.has(line))) return []
    for (const line of item.lines) covered.add(line)
    return warningOn(item, UNTIED)
  })
}

/** What the last verdicts say that the user should know. */
export function closingWarningsOf(items: readonly Item[]): string[] {
  const own = items.flatMap((item) => ownVerdict(item).warnings?.map((warning) => warningOn(item, warning)) ?? [])
  return [...own, ...untiedWarnings(items)]
}

/** Each item's state with its members', through cycles too. */
function rolledUpStates(items: readonly Item[], { statusOf }: RowContext): Map<Item, State> {
  const holders = new Map<Item, Item[]>(items.map((item) => [item, []]))
  for (const item of items) for (const member of item.members) holders.get(member)?.push(item)
  const states = new Map<Item, State>()
  for (const state of ['pending', 'failed'] as const) {
    const affected = new Set(items.filter((item) => shownVerdict(statusOf(item)).state === state))
    for (const item of affected) {
      states.set(item, state)
      for (const holder of holders.get(item) ?? []) affected.add(holder)
    }
  }
  return states
}

/** Where no cause was found, there is still a place to look. */
function withPlaceToLook(status: ItemStatus, { judgement }: Item): ItemStatus {
  const object = judgement?.object
  const { state, reason } = shownVerdict(status)
  if (!object || status.findings.length > 0 || !(status.timedOut || state === 'failed')) return status
  return { ...status, findings: [finding(object, reason, { command: kubectlOn(object, 'describe') })] }
}

/** An authority that cannot see a domain does not say why, but the domain's probe does. */
function withDnsFindings(status: ItemStatus, { judgement }: Item, byHost: ReadonlyMap<string, Finding>): ItemStatus {
  const waiting = judgement?.certificate?.domains.filter(({ state }) => state !== 'ready') ?? []
  const findings = waiting.flatMap(({ domain }) => byHost.get(canonicalHost(domain)) ?? []).slice(0, MOST_FINDINGS)
  return findings.length > 0 ? { ...status, findings: [...findings, ...status.findings] } : status
}

/** The rows of a result, in which an item is ready only with all its members. */
export function rowsOf(items: readonly Item[], context: RowContext): Resource[] {
  const states = rolledUpStates(items, context)
  const dnsFindings = new Map(
    items.flatMap(({ judgement }) =>
      judgement?.probe && judgement.dnsFinding ? [[judgement.probe.host, judgement.dnsFinding]] : [],
    ),
  )
  const statusOf = (item: Item) => withPlaceToLook(withDnsFindings(context.statusOf(item), item, dnsFindings), item)
  return items.map((item) => {
    const row = rowOf(item, { ...context, statusOf })
    const state = states.get(item)
    if (row.state !== 'ready' || item.members.length === 0) return row
    if (!state) {
      const readyAt = item.members.reduce((last, member) => Math.max(last, member.readyAt ?? 0), item.readyAt ?? 0)
      return { ...row, readyAfterMs: Math.round(readyAt - context.start) }
    }
    const behind = item.members.filter((member) => states.has(member)).length
    const reason = `${row.reason}; ${behind} of ${counted(item.members.length, 'member')} not ready`
    return { ...row, state, reason, heldByMembers: true, readyAfterMs: undefined }
  })
}
