import type { Catalog } from '../../cluster/catalog.js'
import type { TrackedView } from '../../cluster/view.js'
import { pending, ready } from '../../model/verdict.js'
import type { Judgement } from './check.js'

export interface Unserved {
  readonly spelling: string
  /** Known where the kind comes from a manifest or was served earlier, and so is no typo. */
  readonly group?: string
  readonly wantedGone: boolean
}

/** The served kind that a spelling misses by a slip, or only by its version. */
function meantBy(spelling: string, catalog: Catalog): string | undefined {
  const unversioned = spelling.replace(/\.v\d\w*(?=\.|$)/i, '')
  return catalog.candidates(unversioned).length > 0 ? unversioned : catalog.nearestSpelling(spelling)
}

/** The judgement on objects of a kind that the cluster does not serve. */
export function judgeUnserved(
  view: TrackedView,
  catalog: Catalog,
  { spelling, group, wantedGone }: Unserved,
): Judgement {
  view.missKind()
  const unavailable = [...new Set(catalog.unavailableGroups)].filter((one) => group === undefined || one === group)
  const meant = group === undefined ? meantBy(spelling, catalog) : undefined
  if (wantedGone && unavailable.length === 0 && !meant) {
    const warning = `The cluster has no kind "${spelling}", so its objects count as deleted. Check the spelling.`
    return { verdict: ready('gone, as is its kind'), warning: group === undefined ? warning : undefined }
  }
  const hints = [
    meant ? `did you mean "${meant}"?` : 'is its CRD installed?',
    ...(unavailable.length > 0 ? [`The API of ${unavailable.join(', ')} does not answer`] : []),
  ]
  return { verdict: pending(`the cluster does not serve the kind "${spelling}" yet; ${hints.join(' ')}`) }
}
