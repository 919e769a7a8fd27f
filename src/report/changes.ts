import type { Change, Difference, Resource } from '../model/result.js'
import { chained, counted } from '../model/text.js'
import { code, inert, table, withCommand } from './markdown.js'
import { byUrgency, titleOf } from './rows.js'

const NONE = '—'

function cellsOf({ field, type, before, after }: Difference): string[] {
  const shown = (value: string | undefined, word: string): string => (value === undefined ? `_${word}_` : code(value))
  return [
    code(field),
    type === 'added' ? NONE : shown(before, 'not shown'),
    type === 'removed' ? NONE : shown(after, type),
  ]
}

function blocksOf(row: Resource, change: Change, most: number): string[] {
  const { workload, revision, wasReady, differences, advice, command } = change
  const title = inert(titleOf({ ...row, type: 'object', ...workload }))
  const baseline = wasReady ? 'the last that was ready' : 'the one before; check that it was good'
  const omitted = change.omitted + Math.max(0, differences.length - most)
  return [
    `**${title}**, since revision ${revision} (${baseline}):`,
    table(['Field', `Revision ${revision}`, 'Now'], differences.slice(0, most).map(cellsOf)),
    ...(omitted > 0 ? [`_${counted(omitted, 'more difference')} not shown._`] : []),
    `**To roll back:** ${withCommand(chained(advice, command ?? ''), command)}`,
  ]
}

/** What has changed in the workloads that are to blame, with at most `most` rows for each. */
export function changeBlocks(rows: readonly Resource[], most: number): string[] {
  return byUrgency(rows.filter(({ changes }) => changes))
    .flatMap((row) => row.changes?.map((change) => blocksOf(row, change, most)) ?? [])
    .flat()
}
