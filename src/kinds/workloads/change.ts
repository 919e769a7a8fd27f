import { fieldsAt } from '../../model/json.js'
import { labelOf, nameOf, refOf, type KubeObject } from '../../model/object.js'
import type { Change } from '../../model/result.js'
import type { PeekView } from '../../view/view.js'
import { POD, REPLICA_SET, type ReplicaSet } from '../builtin.js'
import { kubectlOn } from '../findings.js'
import { isPodUp } from './pod-status.js'
import { CONTROLLER_REVISION, creationOf, haveSameTemplate, numberOf } from './rollback.js'
import { differencesOf } from './template-diff.js'
import { managedWayBack, type WayBack } from './way-back.js'
import { ownedBy } from './workload.js'

// What has changed in a workload since the last revision that was ready.

const MOST_DIFFERENCES = 30
/** A revision that has run for longer than this is not the deploy that has just been made. */
const FRESH_MS = 2 * 3_600_000
const HASH_LABEL = 'controller-revision-hash'

interface Revision {
  readonly number: number
  readonly createdAt: number
  /** Has the template at `spec.template`. */
  readonly holder: unknown
  readonly isPresent: boolean
  readonly hasReadyPod: boolean
  /** The workload's status names it as the last one that was rolled out. */
  readonly isStable: boolean
}

/** Given the flag that names a revision. */
type Undo = (flag: string) => WayBack

const rolloutUndo =
  (workload: KubeObject, advice = 'Run'): Undo =>
  (flag) => ({
    advice,
    command: `${kubectlOn(workload, 'rollout', 'undo')} ${flag}`,
  })

function changeAmong(workload: KubeObject, all: readonly Revision[], undo: Undo, view: PeekView): Change | undefined {
  const present = all.find(({ isPresent }) => isPresent)
  if (!present) return undefined
  const earlier = all.filter(({ number }) => number < present.number).sort((one, other) => one.number - other.number)
  // A rollout that completes removes all earlier pods, so those of a later revision are from one that did not.
  const proven = earlier.find(({ isStable }) => isStable) ?? earlier.find(({ hasReadyPod }) => hasReadyPod)
  const former = proven ?? (view.hasPassed(present.createdAt + FRESH_MS) ? undefined : earlier.at(-1))
  // Someone has gone back to an older template, and should not be told to undo that.
  if (!former || former.createdAt > present.createdAt) return undefined
  const differences = differencesOf(former.holder, present.holder)
  if (differences.length === 0) return undefined
  return {
    workload: refOf(workload),
    revision: former.number,
    wasReady: former === proven,
    differences: differences.slice(0, MOST_DIFFERENCES),
    omitted: Math.max(0, differences.length - MOST_DIFFERENCES),
    ...(managedWayBack(workload) ?? undo(`--to-revision=${former.number}`)),
  }
}

/** How a kind keeps its revisions in ReplicaSets. */
interface ReplicaSetHistory {
  readonly numberOf: (replicaSet: ReplicaSet) => number
  readonly isPresent: (replicaSet: ReplicaSet) => boolean
  readonly isStable?: (replicaSet: ReplicaSet) => boolean
  readonly undo?: Undo
}

export function changeByReplicaSets(workload: KubeObject, history: ReplicaSetHistory, view: PeekView) {
  const revisions = (ownedBy(workload, REPLICA_SET, view) ?? []).map((replicaSet) => ({
    number: history.numberOf(replicaSet),
    createdAt: creationOf(replicaSet),
    holder: replicaSet,
    isPresent: history.isPresent(replicaSet),
    hasReadyPod: (replicaSet.status?.availableReplicas ?? 0) > 0,
    isStable: history.isStable?.(replicaSet) ?? false,
  }))
  return changeAmong(workload, revisions, history.undo ?? rolloutUndo(workload), view)
}

/** How a kind keeps its revisions in ControllerRevisions. */
interface RevisionHistory {
  /** The name of the one that its status says was rolled out last. */
  readonly stable?: string
  /** Whether it waits for a broken pod of an old template, rather than replacing it. */
  readonly keepsOldPods: boolean
}

export function changeByRevisions(workload: KubeObject, { stable, keepsOldPods }: RevisionHistory, view: PeekView) {
  const running = new Set(
    ownedBy(workload, POD, view)
      ?.filter(isPodUp)
      .map((pod) => labelOf(pod, HASH_LABEL)),
  )
  const revisions = (ownedBy(workload, CONTROLLER_REVISION, view) ?? []).map((revision) => ({
    number: numberOf(revision),
    createdAt: creationOf(revision),
    holder: fieldsAt(revision, 'data'),
    isPresent: haveSameTemplate(revision.data, workload),
    // A StatefulSet's pods have their revision's name, and a DaemonSet's its hash.
    hasReadyPod: [nameOf(revision), labelOf(revision, HASH_LABEL)].some((hash) => hash && running.has(hash)),
    // The status names the very first revision whether it became ready or not.
    isStable: nameOf(revision) === stable && numberOf(revision) > 1,
  }))
  const advice = keepsOldPods ? 'Run this, and then delete the pods that are not ready' : undefined
  return changeAmong(workload, revisions, rolloutUndo(workload, advice), view)
}
