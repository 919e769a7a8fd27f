import { InputError } from '../model/errors.js'
import { kindKey } from '../model/object.js'
import { isConcrete } from '../model/result.js'
import type { Skip, Target } from '../model/target.js'
import type { Check } from './checks/check.js'
import type { Item, PlannedLine } from './item.js'

export function isSkipped(skips: readonly Skip[], { cluster, ref }: Pick<Check, 'cluster' | 'ref'>): boolean {
  return skips.some((skip) => {
    if (skip.name !== undefined && skip.name !== ref.name) return false
    // A kind is often skipped because it is not installed, so discovery alone cannot tell.
    const [own, word] = [ref.kind.toLowerCase(), skip.kind.toLowerCase()]
    const guesses = [own, `${own}s`, `${own}es`, own.replace(/y$/, 'ies')]
    if (guesses.some((guess) => word === guess || word === `${guess}.${ref.group}`)) return true
    return cluster?.discovery.catalog.candidates(skip.kind).some((one) => kindKey(one) === kindKey(ref))
  })
}

/** A source is nothing but its members, so without any it would pass on no evidence. */
export function refuseEmptiedLines(items: readonly Item[]): void {
  const isEmptied = ({ check, judgement }: Item, { skips }: Target): boolean =>
    !isConcrete(check) &&
    check.type !== 'set' &&
    judgement?.members?.every((one) => isSkipped(skips, one) || one.declaration?.isOptional) === true
  const lines = new Set<Target>()
  const alive = new Set<Target>()
  for (const item of items) for (const line of item.lines) (isEmptied(item, line) ? lines : alive).add(line)
  const emptied = [...lines].find((line) => !alive.has(line))
  if (emptied) {
    throw new InputError(`resources, line ${emptied.line}: --skip leaves out every object, so nothing is waited for.`)
  }
}

/** For each `--skip` that is probably misspelt: no member has its kind, and neither has the cluster. */
export function skipWarnings(lines: readonly PlannedLine[], items: readonly Item[]): string[] {
  return lines.flatMap(({ target, checks }) =>
    target.skips.flatMap(({ kind: spelling }) => {
      const catalogs = checks.flatMap(({ cluster }) => cluster?.discovery.catalog ?? [])
      if (catalogs.some((catalog) => catalog.candidates(spelling).length > 0)) return []
      const members = items.flatMap(({ judgement }) => judgement?.members ?? [])
      if (members.some((member) => isSkipped([{ kind: spelling }], member))) return []
      const meant = catalogs[0]?.nearestSpelling(spelling)
      const hint = meant ? `Did you mean "${meant}"?` : 'Check the spelling.'
      return `--skip ${spelling} leaves nothing out so far, and the cluster has no such kind. ${hint}`
    }),
  )
}
