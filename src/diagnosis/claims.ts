import { STORAGE_CLASS } from '../model/kinds.js'
import { textAt } from '../model/json.js'
import type { KubeObject } from '../model/object.js'
import type { Finding } from '../model/result.js'
import type { View } from '../model/view.js'
import { storageClassOf } from '../readiness/builtin/storage.js'
import { kubectl } from './command.js'
import { diagnoseWarnings } from './warnings.js'

export const isBound = (claim: KubeObject): boolean => textAt(claim, 'status', 'phase') === 'Bound'

/** Why a PersistentVolumeClaim is not bound, where something is wrong with it. */
export function diagnoseClaim(claim: KubeObject, view: View): Finding[] {
  if (isBound(claim)) return []
  const name = storageClassOf(claim)
  const nextStep = `Set storageClassName to a class that exists: ${kubectl('', 'get', 'storageclass')}`
  if (name && view.peek(STORAGE_CLASS, '', { name })?.length === 0) {
    return [{ cause: `StorageClass ${name} does not exist`, nextStep }]
  }
  const warnings = diagnoseWarnings(claim, view)
  if (warnings.length > 0 || name || textAt(claim, 'spec', 'volumeName')) return warnings
  return [{ cause: 'it has no StorageClass, and no existing volume fits it', nextStep }]
}
