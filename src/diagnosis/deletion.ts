import { NAMESPACE } from '../model/kinds.js'
import { isKind, type KubeObject } from '../model/object.js'
import type { Finding } from '../model/result.js'
import { oneLine } from '../model/text.js'
import { conditionsOf, explanationOf, finalizersOf } from '../readiness/status.js'
import { kubectlOn } from './command.js'

const STEPS = new Map([
  ['kubernetes.io/pvc-protection', 'Delete the pods that still mount the claim.'],
  ['kubernetes.io/pv-protection', 'Delete the claim that is still bound to the volume.'],
  ['foregroundDeletion', 'See which of the objects that it owns are still there.'],
])

/** What holds an object that is being deleted. */
export function diagnoseDeletion(object: KubeObject): Finding[] {
  // A Namespace's conditions tell what is left in it.
  const leftovers = isKind(object, NAMESPACE) ? conditionsOf(object).filter(({ status }) => status === 'True') : []
  if (leftovers.length > 0) {
    const nextStep = `Release what is left in it: ${kubectlOn(object, 'describe')}`
    return leftovers.map((condition) => ({ cause: explanationOf(condition), nextStep }))
  }
  return finalizersOf(object).map((finalizer) => ({
    cause: oneLine(`finalizer ${finalizer} holds the deletion`),
    nextStep:
      STEPS.get(finalizer) ??
      `Check the controller that owns this finalizer. If it is gone for good, remove the finalizer: ${kubectlOn(object, 'edit')}`,
  }))
}
