import { InputError } from '../../model/errors.js'
import {
  ARGO_APPLICATION,
  FLUX_HELM_RELEASE,
  FLUX_KUSTOMIZATION,
  GATEWAY,
  INGRESS,
  SERVICE,
} from '../../model/kinds.js'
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
