import { DEPLOYMENT } from '../model/kinds.js'
import { annotationOf, isKind, nameOf, uidOf, type KubeObject } from '../model/object.js'
import { failed, type Verdict } from '../model/verdict.js'
import type { View } from '../model/view.js'
import { haveSameTemplate, isPaused, replicaSetsOf, revisionOf } from './revision.js'
import { unobserved } from './status.js'

/** Whether the template was changed and then put back, which takes two revision numbers. */
function wentAndReturned(first: KubeObject, current: KubeObject): boolean {
  const owedRevisions = unobserved(first) || isPaused(first) ? 1 : 0
  return revisionOf(current) >= revisionOf(first) + owedRevisions + 2
}

/** Failed, if the Deployment has gone back to an earlier pod template since it was `first` seen. */
export function rolledBack(first: KubeObject, current: KubeObject, view: View): Verdict | undefined {
  if (first === current || !isKind(current, DEPLOYMENT) || uidOf(first) !== uidOf(current)) return undefined
  if (haveSameTemplate(first, current)) {
    return wentAndReturned(first, current)
      ? failed('rolled back during the wait: a newer revision was started and then undone')
      : undefined
  }

  const running = replicaSetsOf(current, view)?.find((replicaSet) => haveSameTemplate(replicaSet, current))
  if (!running) return undefined
  // The controller renumbers a ReplicaSet that it takes up again, and notes the numbers it had. Until that shows, the
  // ReplicaSet gives itself away by a number that is too low for a new one.
  const formerRevisions = annotationOf(running, 'deployment.kubernetes.io/revision-history')
  const revision = revisionOf(running)
  if (!formerRevisions && !(revision <= revisionOf(first) || revision < revisionOf(current))) return undefined
  const earlier = formerRevisions ? formerRevisions.slice(formerRevisions.lastIndexOf(',') + 1) : revision
  return failed(`rolled back during the wait, to revision ${earlier} (ReplicaSet ${nameOf(running)})`)
}
