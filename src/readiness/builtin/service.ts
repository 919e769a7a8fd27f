import { at, listAt, textAt } from '../../model/json.js'
import type { Judging } from '../../model/judging.js'
import { DAEMON_SET, DEPLOYMENT, ENDPOINT_SLICE, POD, STATEFUL_SET } from '../../model/kinds.js'
import { isKind, isTerminating, nameOf, namespaceOf, type KubeObject } from '../../model/object.js'
import { counted, oneLine } from '../../model/text.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import type { View } from '../../model/view.js'
import { addressText } from '../address.js'
import { lookupBy } from '../lookup.js'
import { labelsAt, replicasOf } from '../revision.js'
import { unobserved } from '../status.js'
import { countOf } from './replicas.js'

export const isExternalName = (service: KubeObject): boolean => textAt(service, 'spec', 'type') === 'ExternalName'
export const isLoadBalancer = (service: KubeObject): boolean => textAt(service, 'spec', 'type') === 'LoadBalancer'

export const pairsOf = (labels: Record<string, string>): string[] =>
  Object.entries(labels).map(([key, value]) => `${key}=${value}`)
export const selectorOf = (service: KubeObject): Record<string, string> => labelsAt(service, 'spec', 'selector')
const podLabelsOf = (workload: KubeObject): string[] =>
  pairsOf(labelsAt(workload, 'spec', 'template', 'metadata', 'labels'))

const withPodLabel = lookupBy(podLabelsOf)

export function slicesOf(service: KubeObject): { labels: Record<string, string> } {
  return { labels: { 'kubernetes.io/service-name': nameOf(service) } }
}

interface Endpoints {
  readonly ready: number
  readonly unready: number
  /** Why there are none although the Service has pods. */
  readonly lack?: string
}

export function countEndpoints(slices: readonly KubeObject[]): Endpoints {
  const live = slices
    .flatMap((slice) => listAt(slice, 'endpoints'))
    .filter((endpoint) => at(endpoint, 'conditions', 'terminating') !== true)
  // A dual-stack Service lists each pod twice.
  const distinct = (endpoints: unknown[]) =>
    new Set(endpoints.map((endpoint) => textAt(endpoint, 'targetRef', 'uid') || endpoint)).size
  // publishNotReadyAddresses forces `ready`, but `serving` still follows the pod.
  const isUp = (endpoint: unknown) => ['ready', 'serving'].every((name) => at(endpoint, 'conditions', name) !== false)
  const readyCount = distinct(live.filter(isUp))
  return { ready: readyCount, unready: distinct(live) - readyCount }
}

export const portsOf = (service: KubeObject): readonly unknown[] => listAt(service, 'spec', 'ports')

/** The endpoints behind any of `ports`, which are entries of the Service's spec. */
export function endpointsOf(service: KubeObject, ports: readonly unknown[], view: View): Endpoints {
  const slices = view.list(ENDPOINT_SLICE, namespaceOf(service), slicesOf(service))
  const names = ports.map((port) => textAt(port, 'name'))
  // A pod that lacks a named targetPort is listed all the same, in a slice without that port.
  const reached = slices.filter((slice) => listAt(slice, 'ports').some((port) => names.includes(textAt(port, 'name'))))
  const [own, all] = [countEndpoints(reached), countEndpoints(slices)]
  const target = ports.map((port) => textAt(port, 'targetPort')).find(Boolean)
  if (target === undefined) return all
  const isMisnamed = own.ready + own.unready === 0 && all.ready + all.unready > 0
  return isMisnamed ? { ...own, lack: `no endpoint, as its pods have no port named ${target} (targetPort)` } : own
}

/** The pods that the Service selects, without those that have ended or are leaving. */
export function podsBehind(service: KubeObject, view: View): KubeObject[] | undefined {
  return view
    .peek(POD, namespaceOf(service), { labels: selectorOf(service) })
    ?.filter((pod) => !isTerminating(pod) && !['Succeeded', 'Failed'].includes(textAt(pod, 'status', 'phase')))
}

/** The workloads whose pods have all of the labels, which are given as `key=value`. */
export function workloadsLabelled(pairs: readonly string[], namespace: string, view: View): KubeObject[] {
  return [DEPLOYMENT, STATEFUL_SET, DAEMON_SET].flatMap((kind) => {
    const workloads = view.peek(kind, namespace)
    const [fewest = []] = pairs.map((pair) => withPodLabel(workloads, pair)).sort((a, b) => a.length - b.length)
    return fewest.filter((workload) => pairs.every((pair) => podLabelsOf(workload).includes(pair)))
  })
}

export function isScaledToZero(workload: KubeObject): boolean {
  if (!isKind(workload, DAEMON_SET)) return replicasOf(workload) === 0
  return !unobserved(workload) && countOf(workload, 'desiredNumberScheduled') === 0
}

/** Why a Service without endpoints is not going to get any, if that is so. */
function idlenessOf(service: KubeObject, view: View): 'scaled-to-zero' | 'podless' | undefined {
  const selector = pairsOf(selectorOf(service))
  if (selector.length === 0) return undefined
  const workloads = workloadsLabelled(selector, namespaceOf(service), view)
  if (!workloads.every(isScaledToZero)) return undefined
  // Pods of other controllers, which are endpoints only once they have an IP.
  if (podsBehind(service, view)?.length) return undefined
  return workloads.length > 0 ? 'scaled-to-zero' : 'podless'
}

/** Whether traffic to the Service reaches something, or is not meant to. */
export function judgeEndpoints(
  service: KubeObject,
  ports: readonly unknown[],
  view: View,
  mayBePodless: boolean,
): Verdict {
  const endpoints = endpointsOf(service, ports, view)
  if (endpoints.lack) return mayBePodless ? ready(`exists, with ${endpoints.lack}`) : pending(endpoints.lack)
  if (endpoints.ready > 0) return ready(counted(endpoints.ready, 'ready endpoint'))
  if (endpoints.unready > 0) return pending(`no ready endpoint (${endpoints.unready} not ready)`)
  const idleness = idlenessOf(service, view)
  if (idleness === 'scaled-to-zero') return ready('no endpoints, as its workload is scaled to zero')
  if (idleness === 'podless' && mayBePodless) return ready('exists, with no pods behind it')
  return pending('no ready endpoint')
}

/** Ready when a load balancer has its address, and a selector has led to a ready endpoint. */
export function judgeService(service: KubeObject, { view, shallow, member }: Judging): Verdict {
  const isBalanced = isLoadBalancer(service)
  const address = oneLine(addressText(service))
  if (isBalanced && !address) return pending('the load balancer has no address yet')

  const selects = pairsOf(selectorOf(service)).length > 0 && !isExternalName(service)
  const isHeadless = textAt(service, 'spec', 'clusterIP') === 'None'
  if (shallow || !selects || isHeadless) return ready(isBalanced ? `address ${address}` : 'exists')

  const verdict = judgeEndpoints(service, portsOf(service), view, member && !isBalanced)
  return isBalanced ? { ...verdict, reason: `address ${address}, ${verdict.reason}` } : verdict
}
