import { isTerminating, nameOf, namespaceOf, refTo } from '../../model/object.js'
import type { Finding } from '../../model/result.js'
import { chained, counted } from '../../model/text.js'
import type { PeekView } from '../../view/view.js'
import { PERSISTENT_VOLUME_CLAIM, SECRET, type Pod } from '../builtin.js'
import type { Inspector } from '../definition.js'
import { diagnoseWarnings, warningsOf } from '../events.js'
import { describing, finding, kubectl, through, type NextStep } from '../findings.js'
import { adviceOnMade, blameMaker } from '../makers.js'
import { conditionOf } from '../status.js'
import { claimsOf, diagnoseClaim } from '../storage/volumes.js'
import {
  describeContainer,
  signatureOf,
  unreadyContainersOf,
  type ContainerProblem,
  type UnreadyContainer,
} from './containers.js'
import { diagnoseNode, intendedNodeOf, looksAbandoned } from './nodes.js'
import {
  closedGateOf,
  evictionOf,
  hasEnded,
  isPodUp,
  missingMountOf,
  podCauseKey,
  sourcesBehind,
  unscheduledOf,
} from './pod-status.js'

type Topic = ContainerProblem | 'claim' | 'scheduling' | 'node' | 'warning' | 'eviction' | 'gate'

/** A finding about one pod. Pods whose signatures agree have the same cause. */
interface Symptom {
  readonly topic: Topic
  readonly signature: string
  readonly finding: Finding
}

const MOST_NODES = 3

const MOST_TELLING_FIRST: readonly Topic[] = [
  'invalid-image',
  'image-pull',
  'configuration',
  'crash-loop',
  'exited',
  'claim',
  'scheduling',
  'node',
  'warning',
  'unready',
  'gate',
  'eviction',
]

function symptom(pod: Pod, topic: Topic, found: Finding, signature: string = topic): Symptom {
  return { topic, signature, finding: { ...found, key: podCauseKey(pod, signature), isFleeting: true } }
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
  return { ...withLog(pod, container, text, lastExit?.reason === 'OOMKilled' ? memory : ''), isCrash: true }
}

function diagnosePull(container: UnreadyContainer, pod: Pod, view: Inspector): Finding {
  const text = describeContainer({ ...container, message: container.message || pullErrorOf(container, pod, view) })
  const secrets = pod.spec?.imagePullSecrets?.map(({ name = '' }) => refTo(SECRET, namespaceOf(pod), name)) ?? []
  const advice = 'Check that this image and tag were pushed, and that the pod may pull them (imagePullSecrets).'
  return blameMaker(text, secrets, view) ?? finding(pod, text, advice)
}

/** `otherwise` is the way out if nothing should be there. */
function diagnoseSource(pod: Pod, text: string, otherwise: string, view: Inspector): Finding {
  const sources = sourcesBehind(text, pod)
  if (sources.length === 0) return finding(pod, text, "Correct the container's spec, or its image.")
  const advice = `Create what is missing in namespace ${namespaceOf(pod)}, or ${otherwise}.`
  return blameMaker(text, sources, view) ?? finding(pod, text, adviceOnMade(sources, view) ?? advice)
}

/** What is wrong with a container; nothing for one that is only waiting its turn. */
function diagnoseContainer(container: UnreadyContainer, pod: Pod, view: Inspector): Finding | undefined {
  const text = describeContainer(container)
  switch (container.problem) {
    case 'invalid-image':
      return finding(pod, text, 'Correct the image name. An empty tag or an unexpanded variable is a common cause.')
    case 'image-pull':
      return diagnosePull(container, pod, view)
    case 'configuration':
      return diagnoseSource(pod, text, "correct the container's spec", view)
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

function roomFor(pod: Pod): string | NextStep {
  const node = intendedNodeOf(pod)
  return node
    ? {
        advice: `It can run only on node ${node}. See what is in its way`,
        command: kubectl('', 'describe', `node/${node}`),
      }
    : 'Add nodes or let the autoscaler do so, or relax its requests, node selector, affinity or tolerations.'
}

function schedulingSymptoms(pod: Pod, text: string, view: PeekView): Symptom[] {
  const claims = claimSymptoms(pod, view)
  // The scheduler looks at no node until the claims are there.
  const isAboutClaims = /persistentvolumeclaim/i.test(text)
  const isExplained = claims.some(({ topic }) => isAboutClaims || topic === 'claim')
  if (isExplained || !conditionOf(pod, 'PodScheduled')) return claims
  const step = isAboutClaims
    ? {
        advice: 'See why its claims are not bound',
        command: kubectl(namespaceOf(pod), 'describe', 'pvc', ...claimsOf(pod)),
      }
    : roomFor(pod)
  return [...claims, symptom(pod, 'scheduling', finding(pod, text, step))]
}

function startupSymptoms(pod: Pod, view: Inspector): Symptom[] {
  const mount = missingMountOf(pod, view)
  if (mount)
    return [symptom(pod, 'configuration', diagnoseSource(pod, `FailedMount: ${mount}`, 'correct the volume', view))]
  return diagnoseWarnings(pod, view, /^FailedScheduling$/).map((found) =>
    symptom(pod, 'warning', found, found.text.replace(/:.*/, '')),
  )
}

function symptomsOf(pod: Pod, view: Inspector): Symptom[] {
  if (isPodUp(pod) || isTerminating(pod)) return []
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

function nodeSymptoms(pod: Pod, view: PeekView): Symptom[] {
  const found = diagnoseNode(pod, view)
  return found ? [symptom(pod, 'node', found, `node ${found.subject.name}`)] : []
}

const byTopic = (a: Symptom, b: Symptom): number =>
  MOST_TELLING_FIRST.indexOf(a.topic) - MOST_TELLING_FIRST.indexOf(b.topic)

export function diagnosePod(pod: Pod, view: Inspector): Finding[] {
  return [...symptomsOf(pod, view), ...(looksAbandoned(pod, view) ? nodeSymptoms(pod, view) : [])]
    .sort(byTopic)
    .map((one) => one.finding)
}

/** One finding for each cause among the pods, told by the first pod by name that has it. */
export function diagnosePods(pods: readonly Pod[], view: Inspector): Finding[] {
  const causes = new Map<string, Symptom & { first: Pod; all: Set<Pod> }>()
  const nodes = new Set<string | undefined>()
  for (const pod of pods.toSorted((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1))) {
    const readsNode = looksAbandoned(pod, view) && (nodes.size < MOST_NODES || nodes.has(pod.spec?.nodeName))
    if (readsNode) nodes.add(pod.spec?.nodeName)
    for (const one of [...symptomsOf(pod, view), ...(readsNode ? nodeSymptoms(pod, view) : [])]) {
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
