import { isConcrete, type Finding, type Resource } from '../model/result.js'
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

/** A row of progress without the causes and the advice that a healthy deploy is about to outgrow. */
export function withoutRecent(row: Resource): Resource {
  const findings = row.findings.filter(({ recent }) => !recent)
  return row.recent && row.lack ? { ...row, findings, reason: row.lack, hasRemedy: false } : { ...row, findings }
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
function culpritsOf(rows: readonly Resource[]): Resource[] {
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

/** What tells one cause from another in a whole run. */
export const causeIdOf = ({ cluster = '' }: Resource, { key }: Finding): string => `${cluster} ${key}`

/** A culprit that speaks for others too. */
export interface Trouble {
  /** Without the findings that an earlier trouble has told. */
  readonly row: Resource
  /** How many more are in the same state for the same reason. */
  readonly alike: number
  /** It had findings, but none of its own. */
  readonly isEcho: boolean
}

function likenessOf(row: Resource): string {
  if (row.causeKey) return [row.cluster, row.kind, row.causeKey].join(' ')
  const isUnexplained = row.parent !== undefined && row.findings.length === 0
  return isUnexplained ? `members of ${row.parent} ${row.reason}` : String(row.id)
}

/** The culprits, the most telling first, with fifty pods of one cause as one. */
export function troublesOf(rows: readonly Resource[]): Trouble[] {
  const groups = new Map<string, { row: Resource; alike: number }>()
  for (const row of culpritsOf(rows)) {
    const likeness = likenessOf(row)
    const group = groups.get(likeness)
    if (group) group.alike++
    else groups.set(likeness, { row, alike: 0 })
  }
  const told = new Set<string>()
  return [...groups.values()].map(({ row, alike }) => {
    const findings = row.findings.filter((found) => !told.has(causeIdOf(row, found)))
    for (const found of findings) told.add(causeIdOf(row, found))
    return { row: { ...row, findings }, alike, isEcho: findings.length === 0 && row.findings.length > 0 }
  })
}
