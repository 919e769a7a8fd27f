import { nameOf, namespaceOf } from '../../model/object.js'
import type { Finding } from '../../model/result.js'
import { chained, counted } from '../../model/text.js'
import type { PeekView } from '../../view/view.js'
import { PERSISTENT_VOLUME_CLAIM, type Pod } from '../builtin.js'
import { diagnoseWarnings, warningsOf } from '../events.js'
import { describing, finding, kubectl, through } from '../findings.js'
import { conditionOf } from '../status.js'
import { claimsOf, diagnoseClaim } from '../storage/volumes.js'
import {
  describeContainer,
  signatureOf,
  unreadyContainersOf,
  type ContainerProblem,
  type UnreadyContainer,
} from './containers.js'
import {
  closedGateOf,
  evictionOf,
  hasEnded,
  isPodUp,
  missingMountOf,
  podCauseKey,
  unscheduledOf,
} from './pod-status.js'

type Topic = ContainerProblem | 'claim' | 'scheduling' | 'warning' | 'eviction' | 'gate'

/** A finding about one pod. Pods whose signatures agree have the same cause. */
interface Symptom {
  readonly topic: Topic
  readonly signature: string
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

function symptom(pod: Pod, topic: Topic, found: Finding, signature: string = topic): Symptom {
  return { topic, signature, finding: { ...found, key: podCauseKey(pod, signature) } }
}

function withLog(pod: Pod, { name, problem, restarts }: UnreadyContainer, text: string, advice = ''): Finding {
  const namespace = namespaceOf(pod)
  const previous = problem === 'crash-loop' && restarts > 0 && !hasEnded(pod)
  const command = kubectl(namespace, 'logs', nameOf(pod), '-c', name, ...(previous ? ['--previous'] : []))
  const container = { namespace, pod: nameOf(pod), container: name, previous }
  return { ...finding(pod, text, { advice: `${advice}Read its log`, command }), container }
}

function failingProbe(pod: Pod, view: PeekView, probes: RegExp): string {
  const warning = warningsOf(pod, view).find(({ reason, message }) => reason === 'Unhealthy' && probes.test(message))
  return warning?.message ?? ''
}

function describeProbe({ spec }: UnreadyContainer): string {
  const probe = spec?.readinessProbe ?? spec?.startupProbe
  const path = probe?.httpGet?.path
  const kind = spec?.readinessProbe ? 'readiness' : 'startup'
  return probe ? `its ${kind} probe${path ? ` (GET ${path})` : ''} has not passed` : ''
}

/** Kubelets before 1.32 drop the registry's answer from the status during a back-off. */
function pullErrorOf({ image }: UnreadyContainer, pod: Pod, view: PeekView): string {
  const prefix = `Failed to pull image "${image}": `
  const warning = warningsOf(pod, view).find(({ message }) => message.startsWith(prefix))
  return warning?.message.slice(prefix.length) ?? ''
}

function diagnoseExit(container: UnreadyContainer, pod: Pod, view: PeekView): Finding {
  const { restarts, lastExit, image, spec } = container
  const facts = [describeContainer(container), restarts > 0 && counted(restarts, 'restart'), `image ${image}`]
  const probe = failingProbe(pod, view, /^(Liveness|Startup)/)
  const limit = spec?.resources?.limits?.memory
  const memory = limit ? `Raise its memory limit of ${limit}, or use less. ` : 'Request more memory for it. '
  const text = facts.filter(Boolean).join(', ') + (probe ? `; ${probe}` : '')
  return withLog(pod, container, text, lastExit?.reason === 'OOMKilled' ? memory : '')
}

/** What is wrong with a container; nothing for one that is only waiting its turn. */
function diagnoseContainer(container: UnreadyContainer, pod: Pod, view: PeekView): Finding | undefined {
  const text = describeContainer(container)
  switch (container.problem) {
    case 'invalid-image':
      return finding(pod, text, 'Correct the image name. An empty tag or an unexpanded variable is a common cause.')
    case 'image-pull':
      return finding(
        pod,
        describeContainer({ ...container, message: container.message || pullErrorOf(container, pod, view) }),
        'Check that this image and tag were pushed, and that the pod may pull them (imagePullSecrets).',
      )
    case 'configuration':
      return finding(
        pod,
        text,
        `Create what is missing in namespace ${namespaceOf(pod)}, or correct the container's spec.`,
      )
    case 'crash-loop':
    case 'exited':
      return diagnoseExit(container, pod, view)
    case 'unready': {
      const probe = failingProbe(pod, view, /^(Readiness|Startup)/) || describeProbe(container)
      return withLog(pod, container, chained(text, probe), probe && 'Check the probe. ')
    }
    case 'starting':
      return undefined
  }
}

function claimSymptoms(pod: Pod, view: PeekView): Symptom[] {
  return claimsOf(pod).flatMap((name) => {
    const claims = view.peek(PERSISTENT_VOLUME_CLAIM, namespaceOf(pod), { name })
    const claim = claims?.[0]
    if (!claims || claim?.status?.phase === 'Bound') return []
    if (!claim) {
      const advice = `Create it in namespace ${namespaceOf(pod)}, or correct claimName.`
      return symptom(pod, 'claim', finding(pod, `PersistentVolumeClaim ${name} does not exist`, advice))
    }
    const [why] = diagnoseClaim(claim, view)
    const text = chained(`PersistentVolumeClaim ${name} is not bound`, why?.text ?? '')
    // A claim with nothing wrong may be waiting for the scheduler, rather than the other way round.
    return symptom(pod, why ? 'claim' : 'warning', finding(claim, text, why ?? describing(claim)))
  })
}

function schedulingSymptoms(pod: Pod, text: string, view: PeekView): Symptom[] {
  const claims = claimSymptoms(pod, view)
  if (!conditionOf(pod, 'PodScheduled')) return claims
  const advice = 'Add nodes or let the autoscaler do so, or relax its requests, node selector, affinity or tolerations.'
  return [...claims, symptom(pod, 'scheduling', finding(pod, text, advice))]
}

function startupSymptoms(pod: Pod, view: PeekView): Symptom[] {
  const mount = missingMountOf(pod, view)
  const advice = `Create what is missing in namespace ${namespaceOf(pod)}, or mark the volume optional.`
  if (mount) return [symptom(pod, 'configuration', finding(pod, `FailedMount: ${mount}`, advice))]
  return diagnoseWarnings(pod, view, /^FailedScheduling$/).map((found) =>
    symptom(pod, 'warning', found, found.text.replace(/:.*/, '')),
  )
}

function symptomsOf(pod: Pod, view: PeekView): Symptom[] {
  if (isPodUp(pod)) return []
  const described = (topic: Topic, text: string) => symptom(pod, topic, finding(pod, text, describing(pod, 'See more')))
  const eviction = evictionOf(pod)
  if (eviction) return [described('eviction', eviction)]

  const containers = unreadyContainersOf(pod)
  const symptoms = containers.flatMap((container) => {
    const found = diagnoseContainer(container, pod, view)
    return found ? symptom(pod, container.problem, found, signatureOf(container)) : []
  })
  if (symptoms.length > 0) return symptoms
  if (containers.length > 0) return startupSymptoms(pod, view)

  const unscheduled = unscheduledOf(pod)
  if (unscheduled) return schedulingSymptoms(pod, unscheduled, view)
  const gate = closedGateOf(pod)
  return gate ? [described('gate', gate)] : startupSymptoms(pod, view)
}

const byTopic = (a: Symptom, b: Symptom): number =>
  MOST_TELLING_FIRST.indexOf(a.topic) - MOST_TELLING_FIRST.indexOf(b.topic)

export function diagnosePod(pod: Pod, view: PeekView): Finding[] {
  return symptomsOf(pod, view)
    .sort(byTopic)
    .map((one) => one.finding)
}

/** One finding for each cause among the pods, told by the first pod by name that has it. */
export function diagnosePods(pods: readonly Pod[], view: PeekView): Finding[] {
  const causes = new Map<string, Symptom & { first: Pod; all: Set<Pod> }>()
  for (const pod of pods.toSorted((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1))) {
    for (const one of symptomsOf(pod, view)) {
      const cause = causes.get(one.signature) ?? { ...one, first: pod, all: new Set() }
      causes.set(one.signature, cause)
      cause.all.add(pod)
    }
  }
  return [...causes.values()].sort(byTopic).flatMap(({ finding: found, first, all }) => {
    const label = all.size > 1 ? `${counted(all.size, 'pod')}, such as` : 'pod'
    return through(first, [found], `${label} ${nameOf(first)}`)
  })
}
