// Custom resources that an operator makes for another one, and that say what that one's status leaves out.
import { namespaceOf, uidOf, type GroupKind, type KubeObject } from '../../model/object.js'
import type { KindBehavior, RuleContext } from '../definition.js'

/** `undefined` where they are not to be read, or may not be. */
export function ownedBy(object: KubeObject, kind: GroupKind, { view, shallow }: RuleContext) {
  const owner = uidOf(object)
  return shallow || !owner ? undefined : view.peek<KubeObject>(kind, namespaceOf(object), { owner, isSet: true })
}

export function prefetchOwned(kind: GroupKind): KindBehavior['prefetch'] {
  return ({ namespace }, view) => {
    view.prefetch(kind, namespace, { owner: '' })
  }
}
