// What follows from the kind that a line's spelling stands for, which only discovery can tell.
import { distance } from 'fastest-levenshtein'
import type { ApiResource, Catalog } from '../../cluster/discovery/catalog.js'
import type { ClusterView } from '../../cluster/view.js'
import { definitionOf, KINDS_WITH_ADDRESSES } from '../../kinds/index.js'
import { InputError } from '../../model/errors.js'
import { kindKey, type GroupKind } from '../../model/object.js'
import type { UserRule } from '../../model/target.js'
import { pending, ready } from '../../model/verdict.js'
import type { CheckOptions, Judgement } from './check.js'
import { waitsForDeletion, wantsAddress } from './expectation.js'

/** A spelling such as `deployments.v1.apps`, or an API path, asks for one version of the kind. */
export function pinnedVersion(spelling: string, { version }: Partial<ApiResource>): string | undefined {
  return spelling.toLowerCase().split('.')[1] === version ? version : undefined
}

/** Refuses options that a kind can never meet, or that would be ignored. */
export function checkOptionsFit(kind: GroupKind, { revision, expectation }: CheckOptions): void {
  const [key, definition] = [kindKey(kind), definitionOf(kind)]
  if (revision !== undefined && !definition.hasRevisions) {
    throw new InputError(`--revision is for Helm releases and Argo CD and Flux objects, not for ${key}. Try --image.`)
  }
  if (wantsAddress(expectation) && !definition.judgeAddress) {
    throw new InputError(`The condition "address" is for ${KINDS_WITH_ADDRESSES}, not for ${key}.`)
  }
}

/** Refuses a rule that was meant for this kind but misspells it, since the kind would pass without the rule. */
export function checkRuleKinds(kind: GroupKind, rules: readonly UserRule[], catalog: Catalog): void {
  const key = kindKey(kind)
  if (rules.some((rule) => kindKey(rule.kind) === key)) return
  const isNear = ({ kind: ruled }: UserRule): boolean =>
    (ruled.group === '' && ruled.kind === kind.kind) || distance(kindKey(ruled).toLowerCase(), key.toLowerCase()) <= 2
  const misspelt = rules.find((rule) => !catalog.find(rule.kind) && isNear(rule))
  if (misspelt) throw new InputError(`rules: the cluster has no kind ${kindKey(misspelt.kind)}. Did you mean ${key}?`)
}

/** The served kind that a spelling misses by a slip, or only by its version. */
function meantBy(spelling: string, group: string | undefined, catalog: Catalog): string | undefined {
  // A manifest can have a kind in other letters, or in the plural.
  if (group !== undefined) return catalog.candidates(spelling).find((one) => one.group === group)?.kind
  const unversioned = spelling.replace(/\.v\d\w*(?=\.|$)/i, '')
  return catalog.candidates(unversioned).length > 0 ? unversioned : catalog.nearestSpelling(spelling)
}

/** The judgement on objects of a kind that the cluster does not serve. A known `group` shows that it is no slip of the keys. */
export function judgeUnserved(
  view: ClusterView,
  catalog: Catalog,
  { spelling, group }: { readonly spelling: string; readonly group?: string },
  { expectation }: CheckOptions,
): Judgement {
  view.missKind()
  const unavailable = [...new Set(catalog.unavailableGroups)].filter((one) => group === undefined || one === group)
  const meant = meantBy(spelling, group, catalog)
  if (waitsForDeletion(expectation) && unavailable.length === 0 && !meant) {
    const warning = `The cluster has no kind "${spelling}", so its objects count as deleted. Check the spelling.`
    return { verdict: ready('gone, as is its kind'), warning: group === undefined ? warning : undefined }
  }
  const hints = [
    meant ? `did you mean "${meant}"?` : 'is its CRD installed?',
    ...(unavailable.length > 0 ? [`The API of ${unavailable.join(', ')} does not answer`] : []),
  ]
  return { verdict: pending(`the cluster does not serve the kind "${spelling}" yet; ${hints.join(' ')}`) }
}
