import { InputError } from '../model/errors.js'
import type { Target } from '../model/target.js'
import { isSkipped } from './checks/skips.js'
import type { Item } from './item.js'
import type { Line } from './reach.js'

/** Files and stacks are nothing but their members, so without any they would pass on no evidence. */
export function refuseEmptiedLines(items: readonly Item[]): void {
  const isEmptied = ({ check, judgement }: Item, { skips }: Target): boolean =>
    (check.type === 'files' || check.type === 'stack') &&
    judgement?.members?.every(({ cluster, kind, name }) => isSkipped(skips, cluster, kind, name)) === true
  const lines = new Set<Target>()
  const alive = new Set<Target>()
  for (const item of items) for (const line of item.lines) (isEmptied(item, line) ? lines : alive).add(line)
  const emptied = [...lines].find((line) => !alive.has(line))
  if (emptied) {
    throw new InputError(`resources, line ${emptied.line}: --skip leaves out every object, so nothing is waited for.`)
  }
}

/** For each `--skip` that is probably misspelt: no member has its kind, and neither has the cluster. */
export function skipWarnings(lines: readonly Line[], items: readonly Item[]): string[] {
  return lines.flatMap(({ target, checks }) =>
    target.skips.flatMap(({ kind: spelling }) => {
      const catalogs = checks.map(({ cluster }) => cluster.discovery.catalog)
      if (catalogs.some((catalog) => catalog.candidates(spelling).length > 0)) return []
      const members = items.flatMap(({ judgement }) => judgement?.members ?? [])
      if (members.some(({ cluster, kind, name }) => isSkipped([{ kind: spelling }], cluster, kind, name))) return []
      const meant = catalogs[0]?.nearestSpelling(spelling)
      const hint = meant ? `Did you mean "${meant}"?` : 'Check the spelling.'
      return `--skip ${spelling} leaves nothing out so far, and the cluster has no such kind. ${hint}`
    }),
  )
}
