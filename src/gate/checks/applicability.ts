import { distance } from 'fastest-levenshtein'
import type { Catalog } from '../../cluster/catalog.js'
import { InputError } from '../../model/errors.js'
import {
  ARGO_APPLICATION,
  FLUX_HELM_RELEASE,
  FLUX_KUSTOMIZATION,
  GATEWAY,
  INGRESS,
  SERVICE,
} from '../../model/kinds.js'
import type { UserRule } from '../../model/judging.js'
import { kindKey, type GroupKind } from '../../model/object.js'
import type { Terms } from './check.js'

const HAVE_REVISIONS = [ARGO_APPLICATION, FLUX_KUSTOMIZATION, FLUX_HELM_RELEASE].map(kindKey)
const HAVE_ADDRESSES = [SERVICE, INGRESS, GATEWAY].map(kindKey)

/** Refuses terms that a kind can never meet, or that would be ignored. Only discovery can tell the kind. */
export function checkTerms(kind: GroupKind, { revision, expectation }: Terms): void {
  const key = kindKey(kind)
  if (revision !== undefined && !HAVE_REVISIONS.includes(key)) {
    throw new InputError(`--revision is for Helm releases and Argo CD and Flux objects, not for ${key}. Try --image.`)
  }
  if (expectation.conditions.some(({ form }) => form === 'address') && !HAVE_ADDRESSES.includes(key)) {
    throw new InputError(`The condition "address" is for a Service, an Ingress or a Gateway, not for ${key}.`)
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
