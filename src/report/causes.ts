import type { Resource } from '../model/result.js'
import { culpritsOf } from './rows.js'

/** A cause that was found behind other objects starts with them, as in `Service web: Deployment web: …`. */
const RELAYED = /^(?:((?!Warning )[A-Z]\w+ \S+): )*(.*)/
const ABOUT_PODS = /^(?:pod|\d+ pods, such as) (\S+): (.*)/

/** The pods of one ReplicaSet, StatefulSet or Job differ only in the last part of their names. */
const broodOf = (pod: string): string => pod.replace(/-[^-]*$/, '')

/**
 * What tells one cause from another. That of some pods is the same through whichever Service, workload or release it
 * was found, whichever of the pods is named, and however often they have restarted.
 */
export function gistOf(row: Resource, cause: string): string {
  const [, subject = `${row.kind} ${row.name}`, own = cause] = RELAYED.exec(cause) ?? []
  const [, pod = row.kind === 'Pod' ? row.name : '', trouble = own] = ABOUT_PODS.exec(own) ?? []
  if (!pod) return `${row.cluster ?? ''} ${row.namespace} ${subject} ${own}`
  return `${row.cluster ?? ''} ${broodOf(pod)} ${trouble.replace(/, \d+ restarts?|\d+(\.\d+){3}/g, '')}`
}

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
  // Pods of one brood reach the end of their grace one after another, and only then does the reason say so.
  if (row.kind === 'Pod') return gistOf(row, row.reason.replace(/; [^;]*$/, ''))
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
    const findings = row.findings.filter(({ cause }) => !told.has(gistOf(row, cause)))
    for (const { cause } of findings) told.add(gistOf(row, cause))
    return { row: { ...row, findings }, alike, isEcho: findings.length === 0 && row.findings.length > 0 }
  })
}
