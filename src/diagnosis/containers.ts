import { at, textAt } from '../model/json.js'
import { nameOf, namespaceOf, type KubeObject } from '../model/object.js'
import type { Finding } from '../model/result.js'
import { counted } from '../model/text.js'
import type { View } from '../model/view.js'
import { describeContainer, type UnreadyContainer } from '../readiness/containers.js'
import { warningsOf } from '../readiness/events.js'
import { kubectl } from './command.js'

function withLog(cause: string, advice: string, container: UnreadyContainer, pod: KubeObject): Finding {
  const namespace = namespaceOf(pod)
  const previous = container.ailment === 'crash-loop' && container.restarts > 0 && !hasEnded(pod)
  const command = kubectl(namespace, 'logs', nameOf(pod), '-c', container.name, ...(previous ? ['--previous'] : []))
  return {
    cause,
    nextStep: `${advice}Read its log: ${command}`,
    container: { namespace, pod: nameOf(pod), container: container.name, previous },
  }
}

const hasEnded = (pod: KubeObject): boolean => textAt(pod, 'status', 'phase') === 'Failed'

function failingProbe(pod: KubeObject, view: View, probes: RegExp): string {
  const warning = warningsOf(pod, view).find(({ reason, message }) => reason === 'Unhealthy' && probes.test(message))
  return warning?.message ?? ''
}

function describeProbe({ spec }: UnreadyContainer): string {
  const kind = ['readiness', 'startup'].find((name) => at(spec, `${name}Probe`))
  if (!kind) return ''
  const path = textAt(spec, `${kind}Probe`, 'httpGet', 'path')
  return `its ${kind} probe${path ? ` (GET ${path})` : ''} has not passed`
}

/** Kubelets before 1.32 drop the registry's answer from the status during a back-off. */
function pullErrorOf({ image }: UnreadyContainer, pod: KubeObject, view: View): string {
  const prefix = `Failed to pull image "${image}": `
  const warning = warningsOf(pod, view).find(({ message }) => message.startsWith(prefix))
  return warning?.message.slice(prefix.length) ?? ''
}

function diagnoseExit(container: UnreadyContainer, pod: KubeObject, view: View): Finding {
  const { restarts, lastExit, image, spec } = container
  const facts = [
    describeContainer(container),
    ...(restarts > 0 ? [counted(restarts, 'restart')] : []),
    `image ${image}`,
  ]
  const probe = failingProbe(pod, view, /^(Liveness|Startup)/)
  const limit = textAt(spec, 'resources', 'limits', 'memory')
  const memory = limit ? `Raise its memory limit of ${limit}, or use less. ` : 'Request more memory for it. '
  const cause = facts.join(', ') + (probe ? `; ${probe}` : '')
  return withLog(cause, lastExit?.reason === 'OOMKilled' ? memory : '', container, pod)
}

/** What is wrong with a container; nothing for one that is only waiting its turn. */
export function diagnoseContainer(container: UnreadyContainer, pod: KubeObject, view: View): Finding | undefined {
  const cause = describeContainer(container)
  switch (container.ailment) {
    case 'invalid-image':
      return { cause, nextStep: 'Correct the image name. An empty tag or an unexpanded variable is a common cause.' }
    case 'image-pull':
      return {
        cause: describeContainer({ ...container, message: container.message || pullErrorOf(container, pod, view) }),
        nextStep: 'Check that this image and tag were pushed, and that the pod may pull them (imagePullSecrets).',
      }
    case 'configuration':
      return {
        cause,
        nextStep: `Create what is missing in namespace ${namespaceOf(pod)}, or correct the container's spec.`,
      }
    case 'crash-loop':
    case 'exited':
      return diagnoseExit(container, pod, view)
    case 'unready': {
      const probe = failingProbe(pod, view, /^(Readiness|Startup)/) || describeProbe(container)
      return withLog(probe ? `${cause}: ${probe}` : cause, probe ? 'Check the probe. ' : '', container, pod)
    }
    case 'starting':
      return undefined
  }
}
