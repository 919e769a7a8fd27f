import type { Finding, Resource } from '../model/result.js'
import { culpritsOf } from './rows.js'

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
