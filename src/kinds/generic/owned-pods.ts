// The pods of a custom resource, found by following owner references up from those that are not ready.
import {
  controllerOf,
  isTerminating,
  kindOf,
  nameOf,
  namespaceOf,
  ownerUidsOf,
  uidOf,
  type KubeObject,
} from '../../model/object.js'
import { ONE_PAGE } from '../../view/view.js'
import { diagnoseAll, stuckInGroup } from '../awaited.js'
import { CRON_JOB, POD } from '../builtin.js'
import type { Inspector, KindBehavior, Stuck } from '../definition.js'
import { diagnoseWarnings } from '../events.js'
import { isPodUp } from '../workloads/pod-status.js'
import { isAboutPresentSpec } from './edits.js'
import { runsOnce } from './vocabulary.js'

/** Knative's is the longest usual way: ReplicaSet, Deployment, Revision, Configuration, Service. */
const MOST_OWNERS = 5
const MOST_TRACED = 10

interface Siblings {
  readonly first: KubeObject
  readonly name: string
  readonly pods: KubeObject[]
}

const groups = new WeakMap<readonly KubeObject[], Siblings[]>()

/** The unready pods of each controller. A list is sorted out once, however many resources search it. */
function unreadyAmong(all: readonly KubeObject[] = []): Siblings[] {
  const known = groups.get(all)
  if (known) return known
  const byController = new Map<string, Siblings>()
  const unready = all.filter((pod) => !isPodUp(pod) && !isTerminating(pod) && ownerUidsOf(pod).length > 0)
  for (const pod of unready.sort((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1))) {
    const key = ownerUidsOf(pod).join()
    const siblings = byController.get(key) ?? { first: pod, name: nameOf(pod), pods: [] }
    byController.set(key, siblings)
    siblings.pods.push(pod)
  }
  groups.set(all, [...byController.values()])
  return [...byController.values()]
}

/** The pod and its controllers below `owner`, if it leads there. */
function wayUp(pod: KubeObject, owner: KubeObject, view: Inspector): KubeObject[] {
  const way: KubeObject[] = []
  let next: KubeObject | undefined = pod
  while (next && way.push(next) <= MOST_OWNERS) {
    if (ownerUidsOf(next).includes(uidOf(owner))) return way
    const ref = controllerOf(next)
    // A scheduled run is no part of a deploy, and a Node or a Secret runs nothing for anyone.
    if (!ref || (['', CRON_JOB.group].includes(ref.group) && !view.definitionOf(ref).stuck)) break
    next = view.peek(ref, ref.namespace, { name: ref.name })?.find((one) => uidOf(one) === ref.uid)
  }
  return []
}

/** For each of its pods that is not ready, the highest object below it that knows which pods are current. */
function runnersOf(owner: KubeObject, view: Inspector): KubeObject[] {
  const unready = unreadyAmong(view.peek(POD, namespaceOf(owner), ONE_PAGE))
  // Operators name what they make after the resource, so those pods are the likeliest.
  const name = nameOf(owner)
  const likeliestFirst = new Set([
    ...unready.filter((one) => one.name.includes(name)),
    ...unready.slice(0, MOST_TRACED),
  ])
  const runners = [...likeliestFirst].slice(0, MOST_TRACED).flatMap(({ first, pods }) => {
    const runner = wayUp(first, owner, view).findLast((one) => {
      const definition = view.definitionOf(kindOf(one))
      return definition.stuck !== undefined && definition.stuck !== OWNS_PODS.stuck
    })
    if (!runner) return []
    return runner === first ? pods : [runner]
  })
  return [...new Map(runners.map((one) => [uidOf(one), one])).values()]
}

/** For a kind whose controller may run pods, by whatever way. */
export const OWNS_PODS: Pick<KindBehavior, 'diagnose' | 'stuck'> = {
  diagnose: (object, view) => [...diagnoseAll(runnersOf(object, view), view), ...diagnoseWarnings(object, view)],
  stuck(object, view) {
    // Until the controller has acted on the spec, its pods are the last deploy's.
    if (!isAboutPresentSpec(object, view)) return undefined
    const runners = runnersOf(object, view)
    // As with a Job, the controller of a run says when its retries are over.
    const counts = ({ restarts }: Stuck): boolean => restarts === undefined || !runsOnce(kindOf(object).kind)
    return stuckInGroup(runners, () => runners, view, counts)
  },
}
