import { isDeepStrictEqual } from 'node:util'
import type { V1ControllerRevision } from '@kubernetes/client-node/dist/gen/models/all.js'
import { fieldsAt, textAt } from '../../model/json.js'
import { generationOf, isTerminating, labelOf, nameOf, type KubeObject } from '../../model/object.js'
import { failed, type Verdict } from '../../model/verdict.js'
import type { PeekView } from '../../view/view.js'
import { typedKind, type Json, type Pod } from '../builtin.js'
import type { KindBehavior } from '../definition.js'
import { unobserved } from '../status.js'
import { hasEnded } from './pod-status.js'
import { ownedBy } from './workload.js'

// How to tell that a workload has gone back to an earlier pod template.

type ControllerRevision = Json<V1ControllerRevision>

export const CONTROLLER_REVISION = typedKind<ControllerRevision>('ControllerRevision', 'apps')

export const UNDONE = failed('rolled back during the wait: a newer revision was started and then undone')

export const rolledBackTo = (what: string): Verdict => failed(`rolled back during the wait, to ${what}`)

/** The parts of a pod template that the controllers compare. */
export function templateOf(holder: unknown): unknown {
  const template = fieldsAt(holder, 'spec', 'template')
  const labels = { ...fieldsAt(template, 'metadata', 'labels'), 'pod-template-hash': '' }
  return [labels, fieldsAt(template, 'metadata', 'annotations'), template.spec]
}

export const haveSameTemplate = (one: unknown, other: unknown): boolean =>
  isDeepStrictEqual(templateOf(one), templateOf(other))

export const creationOf = (object: KubeObject): number => Date.parse(textAt(object, 'metadata', 'creationTimestamp'))

export const numberOf = ({ revision = 0 }: ControllerRevision): number => revision

const versionOf = (object: KubeObject): number => Number(textAt(object, 'metadata', 'resourceVersion'))

const revisionWith = (
  revisions: readonly ControllerRevision[] | undefined,
  workload: KubeObject,
): ControllerRevision | undefined => revisions?.find(({ data }) => haveSameTemplate(data, workload))

/** For a StatefulSet or a DaemonSet, whose templates are kept in ControllerRevisions. */
export const REVISED_TEMPLATES: KindBehavior['templates'] = {
  present: templateOf,
  former(workload, view) {
    const revisions = ownedBy(workload, CONTROLLER_REVISION, view)
    const present = revisionWith(revisions, workload)
    return present && revisions?.filter((one) => numberOf(one) < numberOf(present)).map(({ data }) => templateOf(data))
  },
}

/** Failed, if the ControllerRevision that it runs `now` is older than the one that it `first` had. */
export function rolledBackByRevisions(first: KubeObject, now: KubeObject, view: PeekView): Verdict | undefined {
  const revisions = ownedBy(now, CONTROLLER_REVISION, view) ?? []
  const [awaited, running] = [revisionWith(revisions, first), revisionWith(revisions, now)]
  if (!awaited || !running) return undefined
  // The controller renumbers a revision that it takes up again, which leaves a gap. Times have only whole seconds.
  const hasGap = revisions.some((one) => numberOf(one) > revisions.length)
  const age = creationOf(awaited) - creationOf(running)
  const isOlder = numberOf(running) < numberOf(awaited) || age > 0 || (age === 0 && hasGap)
  return isOlder ? rolledBackTo(`the revision ${nameOf(running)}`) : undefined
}

/** Failed, if it has the template that it `first` had, but the controller has since taken that revision up again. */
export function undoneByRevisions(first: KubeObject, now: KubeObject, view: PeekView): Verdict | undefined {
  // To change the template and put it back takes two generations.
  if (unobserved(first) || (generationOf(now) ?? 0) < (generationOf(first) ?? 0) + 2) return undefined
  const running = revisionWith(ownedBy(now, CONTROLLER_REVISION, view), now)
  // The controller writes a revision before the status that observes it, and again to renumber it: to 3 at least.
  return running && numberOf(running) >= 3 && versionOf(running) > versionOf(first) ? UNDONE : undefined
}

/** For a workload whose rollout is complete: failed, if that took no new pod in place of one from before the change. */
export function rolledBackByPods(
  pods: readonly Pod[] = [],
  hashLabel: string,
  isFromBefore: (pod: Pod) => boolean,
): Verdict | undefined {
  const live = pods.filter((pod) => !isTerminating(pod) && !hasEnded(pod))
  const kept = new Set(live.map((pod) => labelOf(pod, hashLabel))).size === 1 ? live.find(isFromBefore) : undefined
  return kept && rolledBackTo(`the revision of its old pod ${nameOf(kept)}`)
}
