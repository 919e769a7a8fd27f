import { isConcrete, type Resource } from '../model/result.js'
import type { State } from '../model/verdict.js'
import { phrase } from './text.js'

/** `Deployment shop/web`, and the cluster where a run spans several. */
export function titleOf({ type, kind, namespace, name, cluster }: Resource): string {
  const place = type === 'set' && namespace ? `${name} in ${namespace}` : [namespace, name].filter(Boolean).join('/')
  return phrase(`${kind} ${place}${cluster ? ` (${cluster})` : ''}`, 400)
}

export function isCulprit(row: Resource): boolean {
  return row.state !== 'ready' && !row.heldByMembers
}

const WORST_FIRST: readonly State[] = ['failed', 'pending', 'ready']

export function byState(a: { state: State }, b: { state: State }): number {
  return WORST_FIRST.indexOf(a.state) - WORST_FIRST.indexOf(b.state)
}

function urgency(row: Resource): number {
  if (row.state === 'ready') return 0
  if (row.heldByMembers) return row.state === 'failed' ? 2 : 1
  const base = row.state === 'failed' ? 9 : row.overdue ? 6 : 3
  const hasCause = row.findings.some(({ cause, key }) => cause !== row.reason || key === row.causeKey)
  if (!hasCause) return base
  return base + (row.relay ? 1 : 2)
}

/** What a reader needs first comes first: failures, what is overdue, and among equals what has a known cause. */
export function byUrgency(rows: readonly Resource[]): Resource[] {
  return rows.toSorted((a, b) => urgency(b) - urgency(a))
}

/** The rows that are not ready on their own account, the most telling first. */
export function culpritsOf(rows: readonly Resource[]): Resource[] {
  return byUrgency(rows.filter(isCulprit))
}

/** The rows that count as resources: headings count only where the trouble is their own, as in an empty set. */
export function listedOf(rows: readonly Resource[]): Resource[] {
  return rows.filter((row) => isConcrete(row) || isCulprit(row))
}

/** One row for each object, which several lines may have reached with different conditions. */
export function distinct(rows: readonly Resource[]): Resource[] {
  return [
    ...new Map(
      rows.map((row) => [[row.cluster, row.group, row.kind, row.namespace, row.name].join('/'), row]),
    ).values(),
  ]
}
