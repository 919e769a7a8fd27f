import { isDeepStrictEqual } from 'node:util'
import { at, fieldsAt, listAt, numberAt, textAt } from '../model/json.js'
import { DAEMON_SET, DEPLOYMENT, JOB, POD, REPLICA_SET, STATEFUL_SET } from '../model/kinds.js'
import {
  annotationOf,
  groupOf,
  isKind,
  isTerminating,
  kindKey,
  labelOf,
  nameOf,
  namespaceOf,
  uidOf,
  type GroupKind,
  type KubeObject,
} from '../model/object.js'
import type { View } from '../model/view.js'
import { unobserved } from './status.js'

const REPLICATION_CONTROLLER: GroupKind = { group: '', kind: 'ReplicationController' }
const WORKLOADS = [DEPLOYMENT, STATEFUL_SET, DAEMON_SET, REPLICA_SET, REPLICATION_CONTROLLER, JOB]

export const isWorkload = (object: KubeObject): boolean => WORKLOADS.some((kind) => isKind(object, kind))
export const runsPods = (kind: GroupKind): boolean => [POD, ...WORKLOADS].map(kindKey).includes(kindKey(kind))
export const isPaused = (deployment: KubeObject): boolean => at(deployment, 'spec', 'paused') === true
export const replicasOf = (workload: KubeObject): number => numberAt(workload, 'spec', 'replicas') ?? 1

/** The revision number of a Deployment or one of its ReplicaSets; NaN, which compares false, where there is none. */
export function revisionOf(object: KubeObject): number {
  return numberAt(object, 'metadata', 'annotations', 'deployment.kubernetes.io/revision') ?? NaN
}

export function labelsAt(object: KubeObject, ...path: string[]): Record<string, string> {
  const entries = Object.entries(fieldsAt(object, ...path))
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => typeof entry[1] === 'string'))
}

export function controllerOf(object: KubeObject): { kind: GroupKind; name: string; uid: string } | undefined {
  const owner = listAt(object, 'metadata', 'ownerReferences').find((entry) => at(entry, 'controller') === true)
  if (!owner) return undefined
  const kind = { group: groupOf(textAt(owner, 'apiVersion')), kind: textAt(owner, 'kind') }
  return { kind, name: textAt(owner, 'name'), uid: textAt(owner, 'uid') }
}

function childrenOf(owner: KubeObject, kind: GroupKind, view: View): KubeObject[] | undefined {
  const labels = isKind(owner, REPLICATION_CONTROLLER)
    ? labelsAt(owner, 'spec', 'selector')
    : labelsAt(owner, 'spec', 'selector', 'matchLabels')
  return view.peek(kind, namespaceOf(owner), { labels })?.filter((child) => controllerOf(child)?.uid === uidOf(owner))
}

export function replicaSetsOf(deployment: KubeObject, view: View): KubeObject[] | undefined {
  return childrenOf(deployment, REPLICA_SET, view)
}

/** Whether two objects have one pod template, as the Deployment controller compares them. */
export function haveSameTemplate(one: KubeObject, other: KubeObject): boolean {
  const partsOf = (object: KubeObject) => [
    { ...fieldsAt(object, 'spec', 'template', 'metadata', 'labels'), 'pod-template-hash': '' },
    fieldsAt(object, 'spec', 'template', 'metadata', 'annotations'),
    fieldsAt(object, 'spec', 'template', 'spec'),
  ]
  return isDeepStrictEqual(partsOf(one), partsOf(other))
}

/** The ReplicaSet that runs the Deployment's template, if there is one yet. */
export function currentReplicaSet(deployment: KubeObject, replicaSets: readonly KubeObject[]): KubeObject | undefined {
  // Revision numbers follow the template only once the controller has acted on it.
  const isNumbered = revisionOf(deployment) > 0 && !unobserved(deployment) && !isPaused(deployment)
  return isNumbered
    ? replicaSets.find((replicaSet) => revisionOf(replicaSet) === revisionOf(deployment))
    : replicaSets.find((replicaSet) => haveSameTemplate(replicaSet, deployment))
}

/** Whether a pod that the workload controls directly was made from its present template. */
export function isOfCurrentRevision(pod: KubeObject, workload: KubeObject): boolean {
  if (isKind(workload, STATEFUL_SET)) {
    const revision = textAt(workload, 'status', 'updateRevision')
    return !unobserved(workload) && labelOf(pod, 'controller-revision-hash') === revision
  }
  if (isKind(workload, DAEMON_SET)) {
    const generation = annotationOf(workload, 'deprecated.daemonset.template.generation')
    return labelOf(pod, 'pod-template-generation') === generation
  }
  return true
}

/**
 * A workload's pods by name, without those that are leaving; of a Deployment, those of its current ReplicaSet.
 * `undefined` where they cannot be read.
 */
export function podsOf(workload: KubeObject, view: View): KubeObject[] | undefined {
  if (isKind(workload, DEPLOYMENT)) {
    const replicaSets = replicaSetsOf(workload, view)
    if (!replicaSets) return undefined
    const current = currentReplicaSet(workload, replicaSets)
    return current ? podsOf(current, view) : []
  }
  return childrenOf(workload, POD, view)
    ?.filter((pod) => !isTerminating(pod))
    .sort((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1))
}

function peekWorkloadOf(object: KubeObject, view: View): KubeObject | undefined {
  const owner = controllerOf(object)
  if (owner?.kind.group !== 'apps') return undefined
  return view.peek(owner.kind, namespaceOf(object), { name: owner.name })?.[0]
}

/** Whether the pod is known to belong to a revision that its workload has moved on from. */
export function isSuperseded(pod: KubeObject, view: View): boolean {
  const owner = peekWorkloadOf(pod, view)
  if (!owner) return false
  if (!isKind(owner, REPLICA_SET)) return !isOfCurrentRevision(pod, owner)
  const deployment = peekWorkloadOf(owner, view)
  return deployment !== undefined && !currentReplicaSet(deployment, [owner])
}
