import type { Cluster } from '../../cluster/cluster.js'
import { ClusterView } from '../../cluster/view.js'
import { definitionOf, diagnose, stuckOf } from '../../kinds/index.js'
import type { KubeObject, ObjectRef } from '../../model/object.js'
import type { Expectation } from '../../model/target.js'
import type { Verdict } from '../../model/verdict.js'
import type { Tracker } from '../../view/computation.js'
import type { PeekView } from '../../view/view.js'
import type { Leads } from './check.js'
import { missingImage } from './images.js'

// Where to look once an object turns out not to be ready.

interface Located {
  readonly cluster: Cluster
  readonly ref: ObjectRef
}

/** Runs `look` later, on a view of its own. */
export function later<T>(cluster: Cluster, look: (view: PeekView) => T): (tracker: Tracker) => T {
  return (tracker) => look(new ClusterView(cluster, tracker))
}

export function backendsOf({ cluster, ref }: Located, object: KubeObject): Leads['backends'] {
  const definition = definitionOf(ref)
  return definition.backends && later(cluster, (view) => definition.backends?.(object, view) ?? [])
}

export function leadsOf(
  located: Located,
  object: KubeObject,
  { state, offRevision }: Verdict,
  expectation: Expectation,
): Leads {
  const { cluster, ref } = located
  const definition = definitionOf(ref)
  // Only pods of the spec that is awaited can end the wait.
  const mayBeStuck = definition.stuck && state === 'pending' && !offRevision && !missingImage(object, expectation)
  return {
    diagnose: later(cluster, (view) => diagnose(object, view)),
    stuck: mayBeStuck ? later(cluster, (view) => stuckOf(object, view)) : undefined,
    backends: backendsOf(located, object),
    supplies: definition.supplies?.(object, ref),
  }
}
