import { pending, ready, type Verdict } from '../../model/verdict.js'
import { REPLICA_SET, typedKind, type ReplicaSet } from '../builtin.js'
import { defineKind } from '../definition.js'
import { explanationOf, trueCondition, unobserved } from '../status.js'
import { allUp, notRunning, replicasOf, REPLICATED, runningPods } from './workload.js'

/** Ready when every replica is, and no other is left. */
function judgeReplicaSet(set: ReplicaSet): Verdict {
  const refusal = trueCondition(set, 'ReplicaFailure')
  const lack = refusal ? `ReplicaFailure: ${explanationOf(refusal)}` : notRunning(set)
  return unobserved(set) ?? (lack ? pending(lack) : ready(allUp(replicasOf(set), 'ready')))
}

export const replicaSets = [REPLICA_SET, typedKind<ReplicaSet>('ReplicationController')].map((kind) =>
  defineKind(kind, {
    ...runningPods({ refusal: (set) => trueCondition(set, 'ReplicaFailure')?.message }),
    readyAliases: REPLICATED.readyAliases,
    judge: judgeReplicaSet,
  }),
)
