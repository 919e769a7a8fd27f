import type { Cluster } from '../../cluster/cluster.js'
import { kindKey, type GroupKind } from '../../model/object.js'
import type { Skip } from '../../model/target.js'

export function isSkipped(skips: readonly Skip[], cluster: Cluster, kind: GroupKind, name: string): boolean {
  return skips.some((skip) => {
    if (skip.name !== undefined && skip.name !== name) return false
    // A kind is often skipped because it is not installed, so discovery alone cannot tell.
    const [own, word] = [kind.kind.toLowerCase(), skip.kind.toLowerCase()]
    const guesses = [own, `${own}s`, `${own}es`, own.replace(/y$/, 'ies')]
    if (guesses.some((guess) => word === guess || word === `${guess}.${kind.group}`)) return true
    return cluster.discovery.catalog.candidates(skip.kind).some((one) => kindKey(one) === kindKey(kind))
  })
}
