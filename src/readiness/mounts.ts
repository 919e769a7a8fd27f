import { textAt } from '../model/json.js'
import { CONFIG_MAP, SECRET } from '../model/kinds.js'
import { namespaceOf, type KubeObject } from '../model/object.js'
import type { View } from '../model/view.js'
import { unreadyContainersOf } from './containers.js'
import { warningsOf } from './events.js'
import { trueCondition } from './status.js'

/** Whether the kubelet has the pod and may still be mounting its volumes. */
function isMounting(pod: KubeObject): boolean {
  const containers = unreadyContainersOf(pod)
  return (
    textAt(pod, 'status', 'phase') === 'Pending' &&
    !trueCondition(pod, 'PodReadyToStartContainers') &&
    containers.length > 0 &&
    containers.every(({ ailment }) => ailment === 'starting')
  )
}

/** The kubelet's complaint about a volume whose Secret, ConfigMap or key is missing. Only events tell of it. */
export function missingMountOf(pod: KubeObject, view: View): string | undefined {
  if (!isMounting(pod)) return undefined
  return warningsOf(pod, view).find(({ reason, message }) => {
    if (reason !== 'FailedMount') return false
    const [, kind, name] = /\b(secret|configmap)s? "([^"]+)" not found/.exec(message) ?? []
    if (name === undefined) return message.includes('references non-existent')
    // The event outlives its cause, and the kubelet takes up to two minutes to try again.
    const source = kind === 'secret' ? SECRET : CONFIG_MAP
    return !view.peek(source, namespaceOf(pod), { name, metadataOnly: true })?.length
  })?.message
}
