// What a pod's node has to do with its not being ready.
import { listAt, textAt } from '../../model/json.js'
import { isTerminating, refTo } from '../../model/object.js'
import type { Finding } from '../../model/result.js'
import type { PeekView } from '../../view/view.js'
import { typedKind, type Pod } from '../builtin.js'
import { findingOn, kubectl } from '../findings.js'
import { conditionOf, describeCondition } from '../status.js'
import { unreadyContainersOf } from './containers.js'
import { closedGateOf, hasEnded, isPodUp } from './pod-status.js'

const NODE = typedKind('Node')
/** A kubelet that is well has done its part long before, so a healthy deploy reads no Node. */
const KUBELET_MS = 30_000
const GONE = 'Kubernetes removes the pods of a deleted node within minutes. Wait again then.'

/** The one node that an unscheduled pod is meant for, as a DaemonSet's is. */
export function intendedNodeOf({ spec }: Pod): string {
  const [term] = spec?.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms ?? []
  const names = listAt(term?.matchFields?.[0], 'values')
  return term?.matchFields?.[0]?.operator === 'In' && names.length === 1 ? String(names[0]) : ''
}

/** Whether it looks as if its kubelet had stopped. A lost node's pods keep the container statuses that they had. */
export function looksAbandoned(pod: Pod, view: PeekView): boolean {
  const isLate = (field: string): boolean => view.hasPassed(Date.parse(textAt(pod, 'metadata', field)) + KUBELET_MS)
  if (!pod.spec?.nodeName || hasEnded(pod)) return false
  if (isTerminating(pod)) return isLate('deletionTimestamp')
  if (isPodUp(pod)) return false
  const containers = unreadyContainersOf(pod)
  if (containers.length === 0 && pod.status?.containerStatuses) return !closedGateOf(pod)
  return containers.every(({ problem }) => problem === 'starting') && isLate('creationTimestamp')
}

/** For a pod that looks abandoned. */
export function diagnoseNode(pod: Pod, view: PeekView): Finding | undefined {
  const name = pod.spec?.nodeName ?? ''
  const nodes = view.peek(NODE, '', { name })
  const readiness = conditionOf(nodes?.[0], 'Ready')
  // To force the pod's deletion could leave two of it running, on one volume.
  const found = (text: string, advice: string): Finding =>
    findingOn(refTo(NODE, '', name), text, { advice, command: kubectl('', 'describe', `node/${name}`) })
  if (nodes?.length === 0) return findingOn(refTo(NODE, '', name), `its node ${name} no longer exists`, GONE)
  if (readiness && readiness.status !== 'True') {
    return found(
      `its node ${name} is not ready: ${describeCondition(readiness)}`,
      'Repair or replace the node. See why',
    )
  }
  const isSilent = !nodes && unreadyContainersOf(pod).length === 0
  return isSilent ? found(`its node ${name} may have stopped reporting`, 'See its state') : undefined
}
