import { controllerOf, nameOf, namespaceOf, refKey, refOf, refTo, type ObjectRef } from '../../model/object.js'
import { chained, oneLine } from '../../model/text.js'
import type { PeekView } from '../../view/view.js'
import { CONFIG_MAP, JOB, SECRET, type Pod } from '../builtin.js'
import { TRAFFIC, type Need, type Stuck } from '../definition.js'
import { warningsOf } from '../events.js'
import { conditionOf, explanationOf, trueCondition } from '../status.js'
import {
  describeContainer,
  proofTimeOf,
  signatureOf,
  totalRestartsOf,
  unreadyContainersOf,
  type ContainerProblem,
} from './containers.js'

// What a pod's status says, for its own rule and for the workloads and Services that look at it.

/** The kubelet does not say which volume's source lacks the key. */
const MISSING_KEY = 'references non-existent'

export const hasEnded = (pod: Pod): boolean => pod.status?.phase === 'Succeeded' || pod.status?.phase === 'Failed'

export const isPodUp = (pod: Pod): boolean =>
  hasEnded(pod) ? pod.status?.phase === 'Succeeded' : trueCondition(pod, 'Ready') !== undefined

/** Why the pod as a whole was given up, as in an eviction; '' where only a container ended. */
export const evictionOf = ({ status }: Pod): string => oneLine(chained(status?.reason ?? '', status?.message ?? ''))

export function unscheduledOf(pod: Pod): string | undefined {
  const scheduled = conditionOf(pod, 'PodScheduled')
  if (scheduled?.status === 'False') return chained('cannot be scheduled', explanationOf(scheduled))
  return scheduled || pod.spec?.nodeName ? undefined : 'not scheduled to a node yet'
}

export function closedGateOf(pod: Pod): string | undefined {
  const closed = pod.spec?.readinessGates?.find(({ conditionType = '' }) => !trueCondition(pod, conditionType))
  return closed && oneLine(`readiness gate ${closed.conditionType ?? ''} is not True`)
}

/** The key of a problem that all pods of one controller can share. */
export function podCauseKey(pod: Pod, signature: string): string {
  return `${refKey(controllerOf(pod) ?? refOf(pod))} pods ${signature}`
}

/** Whether the kubelet has the pod and may still be mounting its volumes. */
function isMounting(pod: Pod): boolean {
  const containers = unreadyContainersOf(pod)
  return (
    pod.status?.phase === 'Pending' &&
    !trueCondition(pod, 'PodReadyToStartContainers') &&
    containers.length > 0 &&
    containers.every(({ problem }) => problem === 'starting')
  )
}

/** The Secret or ConfigMap that the kubelet's message says is missing, or lacks a key. */
function sourceNamedIn(message: string, pod: Pod): ObjectRef | undefined {
  const [, kind, name] = /\b(secret|configmap)s? (?:"|[^\s/]+\/)([^\s"]+)/i.exec(message) ?? []
  return name ? refTo(kind?.toLowerCase() === 'secret' ? SECRET : CONFIG_MAP, namespaceOf(pod), name) : undefined
}

/** The kubelet's complaint about a volume whose Secret, ConfigMap or key is missing. Only events tell of it. */
export function missingMountOf(pod: Pod, view: PeekView): string | undefined {
  if (!isMounting(pod)) return undefined
  return warningsOf(pod, view).find(({ reason, message }) => {
    if (reason !== 'FailedMount') return false
    const source = message.includes('" not found') && sourceNamedIn(message, pod)
    if (!source) return message.includes(MISSING_KEY)
    // The event outlives its cause, and the kubelet takes up to two minutes to try again.
    // With a selector of its own, each is read by itself, and never through a list of all Secrets.
    const { namespace, name } = source
    const fields = source.kind === SECRET.kind ? `metadata.name=${name}` : undefined
    return !view.peek(source, namespace, { name, fields, metadataOnly: true })?.length
  })?.message
}

interface PodTrouble {
  readonly pod: Pod
  readonly problem: ContainerProblem
  readonly text: string
  readonly signature: string
  readonly isRunning?: boolean
  readonly provenAfterMs?: number
}

const WORST_FIRST: readonly ContainerProblem[] = ['invalid-image', 'image-pull', 'configuration', 'crash-loop']

function troublesIn(pod: Pod, view: PeekView): PodTrouble[] {
  if (hasEnded(pod)) return []
  const mount = missingMountOf(pod, view)
  if (mount) return [{ pod, problem: 'configuration', text: mount, signature: 'configuration' }]
  // A Job's own backoffLimit says when its retries are over.
  const mayRetry = controllerOf(pod)?.kind === JOB.kind
  return unreadyContainersOf(pod)
    .filter(({ problem }) => !(mayRetry && problem === 'crash-loop'))
    .map((container) => ({
      ...container,
      pod,
      text: describeContainer(container),
      signature: signatureOf(container),
      provenAfterMs: proofTimeOf(container),
    }))
}

/** The Secrets and ConfigMaps that the pod mounts, for a complaint that names none. */
function mountedBy(pod: Pod): ObjectRef[] {
  return (pod.spec?.volumes ?? []).flatMap(({ secret, configMap }) => [
    ...(secret?.secretName ? [refTo(SECRET, namespaceOf(pod), secret.secretName)] : []),
    ...(configMap?.name ? [refTo(CONFIG_MAP, namespaceOf(pod), configMap.name)] : []),
  ])
}

/** The Secrets and ConfigMaps that a complaint of the kubelet's can be about. */
export function sourcesBehind(complaint: string, pod: Pod): ObjectRef[] {
  const named = sourceNamedIn(complaint, pod)
  if (named) return [named]
  return complaint.includes(MISSING_KEY) ? mountedBy(pod) : []
}

function needsOf({ problem, text, pod }: PodTrouble): Need[] {
  // An app may need another, or its own public URL, to start.
  if (problem === 'crash-loop') return [TRAFFIC]
  return problem === 'configuration' ? sourcesBehind(text, pod).map(refKey) : []
}

/** The worst of what holds the pods back, if waiting alone will not end it. */
export function stuckAmong(pods: readonly Pod[], view: PeekView, namesPod: boolean): Stuck | undefined {
  const troubles = pods.flatMap((pod) => troublesIn(pod, view))
  const [worst] = WORST_FIRST.flatMap((problem) => troubles.find((trouble) => trouble.problem === problem) ?? [])
  if (!worst) return undefined
  const stuck = {
    final: worst.problem === 'invalid-image',
    reason: namesPod ? `pod ${nameOf(worst.pod)}: ${worst.text}` : worst.text,
    causeKey: podCauseKey(worst.pod, worst.signature),
    pod: worst.pod,
    pods,
    waitsFor: needsOf(worst),
  }
  if (worst.problem !== 'crash-loop') return stuck
  const restarts = pods.reduce((sum, pod) => sum + totalRestartsOf(pod), 0)
  const isRetrying = troubles.every(({ problem, isRunning }) => problem !== 'crash-loop' || isRunning)
  return { ...stuck, restarts, isRetrying, provenAfterMs: worst.provenAfterMs }
}
