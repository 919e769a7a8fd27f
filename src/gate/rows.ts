import type { Cluster } from '../cluster/cluster.js'
import { kubectlOn } from '../diagnosis/command.js'
import type { Resource } from '../model/result.js'
import { counted } from '../model/text.js'
import { pending, type State, type Verdict } from '../model/verdict.js'
import type { Item } from './item.js'

export interface RowContext {
  readonly start: number
  readonly clusterNames: ReadonlyMap<Cluster, string>
}

function ownVerdict({ verdict, lapsed }: Item): Verdict {
  return lapsed && verdict.state === 'ready'
    ? pending(`${verdict.reason}, but not in time, or not for all of stable-for`)
    : verdict
}

/** An item by its own verdict, whatever its members do. */
export function rowOf(item: Item, { start, clusterNames }: RowContext): Resource {
  const { check, judgement, readyAt } = item
  const { state, reason } = ownVerdict(item)
  return {
    id: item.id,
    parent: item.parent?.id,
    type: check.type,
    kind: check.kind.kind,
    namespace: check.namespace,
    name: check.name,
    cluster: clusterNames.get(check.cluster),
    state,
    reason,
    overdue: item.lapsed || undefined,
    readyAfterMs: state === 'ready' && readyAt !== undefined ? Math.round(readyAt - start) : undefined,
    address: judgement?.address,
    certificate: judgement?.certificate,
    findings: item.findings,
  }
}

/** Each item's state with its members', through cycles too. */
function rolledUpStates(items: readonly Item[]): Map<Item, State> {
  const holders = new Map<Item, Item[]>(items.map((item) => [item, []]))
  for (const item of items) for (const member of item.members) holders.get(member)?.push(item)
  const states = new Map<Item, State>()
  for (const state of ['pending', 'failed'] as const) {
    const affected = new Set(items.filter((item) => ownVerdict(item).state === state))
    for (const item of affected) {
      states.set(item, state)
      for (const holder of holders.get(item) ?? []) affected.add(holder)
    }
  }
  return states
}

/** Where no cause was found, there is still a place to look. */
function withNextStep(row: Resource, { judgement, lapsed }: Item): Resource {
  const object = judgement?.object
  if (!object || row.findings.length > 0 || !(lapsed || row.state === 'failed')) return row
  return { ...row, findings: [{ cause: row.reason, nextStep: kubectlOn(object, 'describe') }] }
}

/** The rows of a result, in which an item is ready only with all its members. */
export function rowsOf(items: readonly Item[], context: RowContext): Resource[] {
  const states = rolledUpStates(items)
  return items.map((item) => {
    const row = rowOf(item, context)
    const state = states.get(item)
    if (row.state !== 'ready') return withNextStep(row, item)
    if (item.members.length === 0) return row
    if (!state) {
      const readyAt = item.members.reduce((last, member) => Math.max(last, member.readyAt ?? 0), item.readyAt ?? 0)
      return { ...row, readyAfterMs: Math.round(readyAt - context.start) }
    }
    const behind = item.members.filter((member) => states.has(member)).length
    const reason = `${row.reason}; ${behind} of ${counted(item.members.length, 'member')} not ready`
    return { ...row, state, reason, heldByMembers: true, readyAfterMs: undefined }
  })
}
