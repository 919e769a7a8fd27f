import { numberAt, textAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import { counted } from '../../model/text.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import { replicasOf } from '../revision.js'
import { explanationOf, trueCondition, unobserved } from '../status.js'
import { allUp, countOf, shortfall, surplus } from './replicas.js'

const isOnDelete = (workload: KubeObject): boolean => textAt(workload, 'spec', 'updateStrategy', 'type') === 'OnDelete'

function notRunning(workload: KubeObject, wanted: number): string | undefined {
  const mustSettle = (numberAt(workload, 'spec', 'minReadySeconds') ?? 0) > 0
  return (
    shortfall(workload, 'readyReplicas', wanted, 'ready') ??
    (mustSettle ? shortfall(workload, 'availableReplicas', wanted, 'available') : undefined) ??
    surplus(workload, wanted)
  )
}

function readyWithOldPods(reason: string, old: number, why: string): Verdict {
  return ready(old > 0 ? `${reason}; ${counted(old, 'pod')} of an old revision (${why})` : reason)
}

/** Ready when every replica is, and all that the update strategy will replace are replaced. */
export function judgeStatefulSet(set: KubeObject): Verdict {
  const wanted = replicasOf(set)
  const partition = numberAt(set, 'spec', 'updateStrategy', 'rollingUpdate', 'partition') ?? 0
  const toUpdate = isOnDelete(set) ? 0 : wanted - partition
  const lack = shortfall(set, 'updatedReplicas', toUpdate, 'updated') ?? notRunning(set, wanted)
  const old = wanted - countOf(set, 'updatedReplicas')
  const why = isOnDelete(set) ? 'the update strategy is OnDelete' : `the partition is ${partition}`
  return unobserved(set) ?? (lack ? pending(lack) : readyWithOldPods(allUp(wanted, 'ready'), old, why))
}

/** Ready when every node that should run the pod has an available one, of the current template unless `OnDelete`. */
export function judgeDaemonSet(set: KubeObject): Verdict {
  const unseen = unobserved(set)
  if (unseen) return unseen

  const wanted = countOf(set, 'desiredNumberScheduled')
  const updated = countOf(set, 'updatedNumberScheduled')
  const available = countOf(set, 'numberAvailable')
  const nodes = counted(wanted, 'node')
  if (wanted === 0) return ready('no node is meant to run it')
  if (updated < wanted && !isOnDelete(set)) return pending(`updated on ${updated} of ${nodes}`)
  const reason = `available on ${available} of ${nodes}`
  if (available < wanted) return pending(reason)
  return readyWithOldPods(reason, wanted - updated, 'the update strategy is OnDelete')
}

/** Also the rule for a ReplicationController. */
export function judgeReplicaSet(set: KubeObject): Verdict {
  const wanted = replicasOf(set)
  const refusal = trueCondition(set, 'ReplicaFailure')
  const lack = refusal ? `ReplicaFailure: ${explanationOf(refusal)}` : notRunning(set, wanted)
  return unobserved(set) ?? (lack ? pending(lack) : ready(allUp(wanted, 'ready')))
}
