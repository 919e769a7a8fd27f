import { PERSISTENT_VOLUME_CLAIM } from '../model/kinds.js'
import { nameOf, namespaceOf, type KubeObject } from '../model/object.js'
import type { Finding } from '../model/result.js'
import { chained, counted } from '../model/text.js'
import type { View } from '../model/view.js'
import { closedGateOf, evictionOf, isPodUp, unscheduledOf } from '../readiness/builtin/pod.js'
import { claimsOf } from '../readiness/builtin/storage.js'
import { unreadyContainersOf, type Ailment } from '../readiness/containers.js'
import { missingMountOf } from '../readiness/mounts.js'
import { conditionOf } from '../readiness/status.js'
import { diagnoseClaim, isBound } from './claims.js'
import { kubectlOn } from './command.js'
import { diagnoseContainer } from './containers.js'
import { diagnoseWarnings } from './warnings.js'

type Topic = Ailment | 'claim' | 'scheduling' | 'warning' | 'eviction' | 'gate'

/** A finding about one pod. Pods whose `topic` and `detail` agree have the same cause. */
interface Symptom {
  readonly topic: Topic
  readonly detail?: string
  readonly finding: Finding
}

const MOST_TELLING_FIRST: readonly Topic[] = [
  'invalid-image',
  'image-pull',
  'configuration',
  'crash-loop',
  'exited',
  'claim',
  'scheduling',
  'warning',
  'unready',
  'gate',
  'eviction',
]

function claimSymptoms(pod: KubeObject, view: View): Symptom[] {
  return claimsOf(pod).flatMap((name) => {
    const claims = view.peek(PERSISTENT_VOLUME_CLAIM, namespaceOf(pod), { name })
    if (!claims) return []
    const [claim] = claims
    if (!claim) {
      const nextStep = `Create it in namespace ${namespaceOf(pod)}, or correct claimName.`
      return { topic: 'claim', finding: { cause: `PersistentVolumeClaim ${name} does not exist`, nextStep } }
    }
    if (isBound(claim)) return []
    const [why] = diagnoseClaim(claim, view)
    const cause = chained(`PersistentVolumeClaim ${name} is not bound`, why?.cause ?? '')
    const finding = { cause, nextStep: why?.nextStep ?? `See why: ${kubectlOn(claim, 'describe')}` }
    // A claim with nothing wrong may be waiting for the scheduler, rather than the other way round.
    return { topic: why ? 'claim' : 'warning', finding }
  })
}

function schedulingSymptoms(pod: KubeObject, cause: string, view: View): Symptom[] {
  const claims = claimSymptoms(pod, view)
  if (!conditionOf(pod, 'PodScheduled')) return claims
  const nextStep =
    'Add nodes or let the autoscaler do so, or relax its requests, node selector, affinity or tolerations.'
  return [...claims, { topic: 'scheduling', finding: { cause, nextStep } }]
}

function startupSymptoms(pod: KubeObject, view: View): Symptom[] {
  const mount = missingMountOf(pod, view)
  if (mount) {
    const nextStep = `Create what is missing in namespace ${namespaceOf(pod)}, or mark the volume optional.`
    return [{ topic: 'configuration', detail: 'volume', finding: { cause: `FailedMount: ${mount}`, nextStep } }]
  }
  const warnings = diagnoseWarnings(pod, view, ({ reason }) => reason !== 'FailedScheduling')
  return warnings.map((finding) => ({ topic: 'warning', detail: finding.cause.split(':', 1)[0], finding }))
}

function symptomsOf(pod: KubeObject, view: View): Symptom[] {
  if (isPodUp(pod)) return []
  const described = (cause: string) => ({ cause, nextStep: `See more: ${kubectlOn(pod, 'describe')}` })
  const eviction = evictionOf(pod)
  if (eviction) return [{ topic: 'eviction', finding: described(eviction) }]

  const containers = unreadyContainersOf(pod)
  const symptoms = containers.flatMap((container) => {
    const finding = diagnoseContainer(container, pod, view)
    const detail = `${container.name} ${container.image} ${container.lastExit?.code ?? ''}`
    return finding ? { topic: container.ailment, detail, finding } : []
  })
  if (symptoms.length > 0) return symptoms
  if (containers.length > 0) return startupSymptoms(pod, view)

  const unscheduled = unscheduledOf(pod)
  if (unscheduled) return schedulingSymptoms(pod, unscheduled, view)
  const gate = closedGateOf(pod)
  return gate ? [{ topic: 'gate', finding: described(gate) }] : startupSymptoms(pod, view)
}

const byTopic = (a: Symptom, b: Symptom): number =>
  MOST_TELLING_FIRST.indexOf(a.topic) - MOST_TELLING_FIRST.indexOf(b.topic)

export function diagnosePod(pod: KubeObject, view: View): Finding[] {
  return symptomsOf(pod, view)
    .sort(byTopic)
    .map(({ finding }) => finding)
}

/** One finding for each cause among the pods, told by the first pod by name that has it. */
export function diagnosePods(pods: readonly KubeObject[], view: View): Finding[] {
  const causes = new Map<string, Symptom & { pods: Set<string> }>()
  for (const pod of pods.toSorted((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1))) {
    for (const symptom of symptomsOf(pod, view)) {
      const key = `${symptom.topic} ${symptom.detail ?? ''}`
      const cause = causes.get(key) ?? { ...symptom, pods: new Set() }
      cause.pods.add(nameOf(pod))
      causes.set(key, cause)
    }
  }
  return [...causes.values()].sort(byTopic).map(({ finding, pods: names }) => {
    const [first = ''] = names
    const subject = names.size > 1 ? `${counted(names.size, 'pod')}, such as ${first}` : `pod ${first}`
    return { ...finding, cause: `${subject}: ${finding.cause}` }
  })
}
