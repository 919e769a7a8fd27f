// What a custom resource owns, above all its workloads. An operator often says "deployed" once it has created them.
import { at, textAt } from '../../model/json.js'
import type { Member } from '../../model/member.js'
import {
  isTerminating,
  kindOf,
  nameOf,
  namespaceOf,
  ownerUidsOf,
  uidOf,
  type GroupKind,
  type KubeObject,
} from '../../model/object.js'
import type { PeekView } from '../../view/view.js'
import { DAEMON_SET, DEPLOYMENT, JOB, STATEFUL_SET } from '../builtin.js'
import type { KindBehavior, RuleContext } from '../definition.js'
import { isAboutPresentSpec } from './edits.js'

const WORKLOADS = [DEPLOYMENT, STATEFUL_SET, DAEMON_SET]

type Reader = Pick<RuleContext, 'view' | 'shallow'>

/** The UID to look for, or '' where what the object owns is not to be read. */
const ownerToRead = (object: KubeObject, { shallow }: Reader): string => (shallow ? '' : uidOf(object))

/** `undefined` where they are not to be read, or may not be. Those of a cluster-scoped owner can be in any namespace. */
export function ownedBy(object: KubeObject, kind: GroupKind, context: Reader) {
  const owner = ownerToRead(object, context)
  return owner ? context.view.peek<KubeObject>(kind, namespaceOf(object), { owner, isSet: true }) : undefined
}

export function prefetchOwned(...kinds: GroupKind[]) {
  return ({ namespace }: { readonly namespace: string }, view: Pick<PeekView, 'prefetch'>): void => {
    for (const kind of kinds) view.prefetch(kind, namespace, { owner: '' })
  }
}

const prefetchWorkloads = prefetchOwned(...WORKLOADS)

/** Its other Jobs are past runs, or chores. */
function namedJob(object: KubeObject, view: PeekView): readonly KubeObject[] {
  const name = textAt(object, 'status', 'jobName')
  const jobs = name && namespaceOf(object) ? view.peek(JOB, namespaceOf(object), { name }) : undefined
  return jobs?.filter((job) => ownerUidsOf(job).includes(uidOf(object))) ?? []
}

/** `isComplete` is false where some may have gone unseen. */
export function workloadsOf(object: KubeObject, context: Reader) {
  if (!ownerToRead(object, context)) return { workloads: [], isComplete: false }
  prefetchWorkloads({ namespace: namespaceOf(object) }, context.view)
  const lists = WORKLOADS.map((kind) => ownedBy(object, kind, context))
  const all = [...lists.flatMap((list) => list ?? []), ...namedJob(object, context.view)]
  // An old revision is scaled to zero or on its way out.
  const workloads = all.filter((one) => at(one, 'spec', 'replicas') !== 0 && !isTerminating(one))
  return { workloads, isComplete: !lists.includes(undefined) }
}

/** Makes members of what an object owns, except for what is on its way out. */
export function ownedMembers(find: (object: KubeObject, context: RuleContext) => readonly KubeObject[] | undefined) {
  return (object: KubeObject, context: RuleContext): Member[] => {
    // Until the controller has acted on the spec, what it owns and any failure of that are the last deploy's.
    if (context.hasUserRule || !isAboutPresentSpec(object, context.view)) return []
    return (find(object, context) ?? [])
      .filter((one) => !isTerminating(one))
      .map((one) => ({ type: 'object', kind: kindOf(one), namespace: namespaceOf(one), name: nameOf(one) }))
  }
}

/** For a kind whose rule does not account for its pods. */
export const OWNS_WORKLOADS: Pick<KindBehavior, 'members' | 'prefetch'> = {
  prefetch: prefetchWorkloads,
  members: ownedMembers((object, context) => workloadsOf(object, context).workloads),
}
