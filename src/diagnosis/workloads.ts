import { textAt } from '../model/json.js'
import { DAEMON_SET, DEPLOYMENT, JOB, STATEFUL_SET } from '../model/kinds.js'
import { isKind, namespaceOf, type KubeObject } from '../model/object.js'
import type { Finding } from '../model/result.js'
import { oneLine } from '../model/text.js'
import type { View } from '../model/view.js'
import { isSuspended } from '../readiness/builtin/batch.js'
import { countOf } from '../readiness/builtin/replicas.js'
import { warningsOf } from '../readiness/events.js'
import { isOfCurrentRevision, isPaused, podsOf, replicasOf } from '../readiness/revision.js'
import { conditionOf, trueCondition } from '../readiness/status.js'
import { kubectl, kubectlOn } from './command.js'
import { diagnosePods } from './pods.js'
import { about, diagnoseWarnings } from './warnings.js'

function lacksPods(workload: KubeObject): boolean {
  if (isKind(workload, STATEFUL_SET)) return countOf(workload, 'replicas') < replicasOf(workload)
  if (isKind(workload, JOB)) return countOf(workload, 'active') === 0 && !trueCondition(workload, 'Complete')
  const isDaemonSet = isKind(workload, DAEMON_SET)
  return isDaemonSet && countOf(workload, 'currentNumberScheduled') < countOf(workload, 'desiredNumberScheduled')
}

/** Deployments and ReplicaSets keep a refusal in a condition; the others only have events, which outlive it. */
function refusalOf(workload: KubeObject, view: View): string | undefined {
  const progressing = conditionOf(workload, 'Progressing')
  if (progressing?.reason === 'ReplicaSetCreateError') return progressing.message
  if (!lacksPods(workload)) return trueCondition(workload, 'ReplicaFailure')?.message
  return warningsOf(workload, view).find(({ reason }) => reason === 'FailedCreate')?.message
}

/** What a quota or an admission check said when the controller tried to create a pod. */
export function diagnoseRefusal(workload: KubeObject, view: View): Finding[] {
  const refusal = refusalOf(workload, view)
  if (refusal === undefined) return []
  // Each attempt is for a pod with another name.
  const message = oneLine(refusal.replace(/^Error creating: /, '').replace(/^pods? "[^"]*" is /i, ''))
  const nextStep = /(exceeded|failed) quota/.test(message)
    ? `Raise the quota, or fit the pods' requests and limits to it: ${kubectl(namespaceOf(workload), 'describe', 'quota')}`
    : 'Change the pod template so that it is admitted, or supply what the message asks for.'
  return [{ cause: `its pods cannot be created: ${message}`, nextStep }]
}

function diagnoseHold(workload: KubeObject): Finding[] {
  if (isKind(workload, DEPLOYMENT) && isPaused(workload)) {
    return [{ cause: 'the rollout is paused', nextStep: `Resume it: ${kubectlOn(workload, 'rollout', 'resume')}` }]
  }
  if (isKind(workload, JOB) && isSuspended(workload)) {
    return [{ cause: 'the Job is suspended', nextStep: 'Set spec.suspend to false, or let its queue admit it.' }]
  }
  return []
}

/** A StatefulSet waits for a broken pod even after its template has been corrected. */
function diagnoseOldPods(workload: KubeObject, pods: readonly KubeObject[], view: View): Finding[] {
  const mustBeDeleted =
    isKind(workload, STATEFUL_SET) || textAt(workload, 'spec', 'updateStrategy', 'type') === 'OnDelete'
  const findings = about('old revision', diagnosePods(pods, view))
  const nextStep = 'If the template has been corrected since, delete this pod so that it is made anew.'
  return mustBeDeleted ? findings.map((finding) => ({ ...finding, nextStep })) : findings
}

export function diagnoseWorkload(workload: KubeObject, view: View): Finding[] {
  const pods = podsOf(workload, view)
  const current = pods?.filter((pod) => isOfCurrentRevision(pod, workload)) ?? []
  const findings = [...diagnoseHold(workload), ...diagnoseRefusal(workload, view), ...diagnosePods(current, view)]
  if (findings.length > 0) return findings

  const old = pods?.filter((pod) => !isOfCurrentRevision(pod, workload)) ?? []
  const others = [
    ...diagnoseOldPods(workload, old, view),
    ...diagnoseWarnings(workload, view, ({ reason }) => reason !== 'FailedCreate'),
  ]
  if (pods) return others
  const nextStep = `To see causes here, allow list and watch on pods, replicasets and events in namespace ${namespaceOf(workload)}.`
  return [...others, { cause: 'its pods could not be read', nextStep }]
}
