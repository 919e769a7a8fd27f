import {
  isKind,
  isTerminating,
  kindOf,
  nameOf,
  namespaceOf,
  refKey,
  refTo,
  type Kind,
  type KubeObject,
  type ObjectRef,
} from '../../model/object.js'
import type { Finding } from '../../model/result.js'
import { counted, oneLine } from '../../model/text.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import { lookupBy, ONE_PAGE, type Filter, type PeekView, type View } from '../../view/view.js'
import { labelsGivenBy, ROLLOUT } from '../argo/rollout.js'
import {
  DAEMON_SET,
  DEPLOYMENT,
  ENDPOINT_SLICE,
  POD,
  SERVICE,
  STATEFUL_SET,
  type Deployment,
  type EndpointSlice,
  type Pod,
  type Service,
} from '../builtin.js'
import type { Inspector, PodSelector, RuleContext } from '../definition.js'
import { describing, finding, findingOn, kubectl, through } from '../findings.js'
import { diagnoseMissing } from '../missing.js'
import { runsNowhere } from '../workloads/daemon-set.js'
import { diagnosePods } from '../workloads/pod-diagnosis.js'
import { hasEnded } from '../workloads/pod-status.js'
import { replicasOf } from '../workloads/workload.js'

// Whether traffic to a Service reaches a pod, for the Service and for all that send traffic to it.

export type ServicePort = NonNullable<NonNullable<Service['spec']>['ports']>[number]

/** A Service that something sends traffic to. The port is a name or a number. */
export interface Backend extends ObjectRef {
  readonly port: string
}

interface Endpoints {
  readonly ready: number
  readonly unready: number
  /** Why there are none although the Service has pods. */
  readonly lack?: string
}

export const isExternalName = ({ spec }: Service): boolean => spec?.type === 'ExternalName'

const pairsOf = (labels: object = {}): string[] => Object.entries(labels).map((pair) => pair.join('='))

/** The selector as `key=value` pairs; none where it has no effect. */
export const selectorOf = (service: Service): string[] =>
  isExternalName(service) ? [] : pairsOf(service.spec?.selector)

export function podSelectorOf(service: Service | undefined): PodSelector[] {
  const labels = service?.spec?.selector
  return labels && selectorOf(service).length > 0 ? [{ namespace: namespaceOf(service), labels }] : []
}

/** The pods behind Services that are known by name. */
export function podSelectorsOf(services: readonly ObjectRef[], view: PeekView): PodSelector[] {
  return services.flatMap(({ namespace, name }) => podSelectorOf(view.peek(SERVICE, namespace, { name })?.[0]))
}

const workloadKinds = (): Kind[] => [DEPLOYMENT, STATEFUL_SET, DAEMON_SET, ROLLOUT]

const podLabelsOf = (workload: Deployment): string[] => [
  ...new Set([
    ...pairsOf(workload.spec?.template?.metadata?.labels),
    ...(isKind(workload, ROLLOUT) ? labelsGivenBy(workload) : []),
  ]),
]
const withPodLabel = lookupBy(podLabelsOf)
const slicesNamed = (name: string): Filter => ({ labels: { 'kubernetes.io/service-name': name } })
const slicesOf = (service: Service): Filter => slicesNamed(nameOf(service))

export function prefetchEndpoints({ namespace, name }: ObjectRef, view: Pick<PeekView, 'prefetch'>): void {
  view.prefetch(ENDPOINT_SLICE, namespace, name ? slicesNamed(name) : ONE_PAGE)
}

/** For an object that has yet to be read, and will name Services. */
export function guessBackends({ namespace }: ObjectRef, view: Pick<PeekView, 'prefetch'>): void {
  for (const kind of [SERVICE, ENDPOINT_SLICE]) view.prefetch(kind, namespace, { isGuess: true })
}

export function prefetchBackends(services: readonly ObjectRef[], view: PeekView): void {
  for (const ref of services) {
    view.prefetch(SERVICE, ref.namespace, { name: ref.name })
    prefetchEndpoints(ref, view)
  }
}

function countEndpoints(slices: readonly EndpointSlice[]): Endpoints {
  const live = slices.flatMap(({ endpoints }) => endpoints ?? []).filter(({ conditions }) => !conditions?.terminating)
  // A dual-stack Service lists each pod twice.
  const distinct = (some: typeof live) => new Set(some.map((endpoint) => endpoint.targetRef?.uid ?? endpoint)).size
  // publishNotReadyAddresses forces `ready`, but `serving` still follows the pod.
  const up = distinct(live.filter(({ conditions }) => conditions?.ready !== false && conditions?.serving !== false))
  return { ready: up, unready: distinct(live) - up }
}

/** The endpoints behind any of `ports`. */
export function endpointsOf(service: Service, ports: readonly ServicePort[], view: View): Endpoints {
  const slices = view.list(ENDPOINT_SLICE, namespaceOf(service), slicesOf(service))
  const all = countEndpoints(slices)
  const target = ports.map(({ targetPort }) => targetPort).find((port) => typeof port === 'string')
  if (!target) return all
  // A pod that lacks a named targetPort is listed all the same, in a slice without that port.
  const names = ports.map(({ name = '' }) => name)
  const own = countEndpoints(slices.filter((slice) => slice.ports?.some(({ name = '' }) => names.includes(name))))
  const isMisnamed = own.ready + own.unready === 0 && all.ready + all.unready > 0
  return isMisnamed ? { ...own, lack: `no endpoint, as its pods have no port named ${target} (targetPort)` } : own
}

/** The pods that the Service selects, without those that have ended or are leaving. */
function podsBehind(service: Service, view: PeekView): Pod[] | undefined {
  const pods = view.peek(POD, namespaceOf(service), { labels: service.spec?.selector })
  return pods?.filter((pod) => !isTerminating(pod) && !hasEnded(pod))
}

function isBehind(workload: KubeObject, service: Service): boolean {
  const labels = new Set(podLabelsOf(workload))
  return selectorOf(service).every((pair) => labels.has(pair))
}

/** The workloads whose pods the Service would select. */
function workloadsBehind(service: Service, view: PeekView): KubeObject[] {
  const pairs = selectorOf(service)
  return workloadKinds().flatMap((kind) => {
    const workloads = view.peek(kind, namespaceOf(service))
    const [fewest = []] = pairs.map((pair) => withPodLabel(workloads, pair)).sort((a, b) => a.length - b.length)
    return fewest.filter((workload) => isBehind(workload, service))
  })
}

const isScaledToZero = (workload: KubeObject): boolean =>
  isKind(workload, DAEMON_SET) ? runsNowhere(workload) : replicasOf(workload) === 0

/** Why a Service without endpoints is not going to get any, if that is so. */
function idlenessOf(service: Service, view: PeekView): 'scaled-to-zero' | 'podless' | undefined {
  if (selectorOf(service).length === 0) return undefined
  const workloads = workloadsBehind(service, view)
  // Pods of other controllers are endpoints only once they have an IP.
  if (!workloads.every(isScaledToZero) || podsBehind(service, view)?.length) return undefined
  return workloads.length > 0 ? 'scaled-to-zero' : 'podless'
}

/** The node ports of the Services whose workloads are scaled to zero. */
export function idleNodePortsOf(services: readonly ObjectRef[], view: PeekView): number[] {
  return services
    .flatMap(({ namespace, name }) => view.peek(SERVICE, namespace, { name }) ?? [])
    .filter((service) => idlenessOf(service, view) === 'scaled-to-zero')
    .flatMap(({ spec }) => spec?.ports?.flatMap(({ nodePort }) => nodePort ?? []) ?? [])
}

/** Whether traffic to the Service reaches something, or is not meant to. `judgeDeadEnd` is told why it never will. */
export function judgeEndpoints(
  service: Service,
  ports: readonly ServicePort[],
  view: View,
  judgeDeadEnd?: (lack: string | undefined) => Verdict | undefined,
): Verdict {
  const endpoints = endpointsOf(service, ports, view)
  if (endpoints.lack) return judgeDeadEnd?.(endpoints.lack) ?? pending(endpoints.lack)
  if (endpoints.ready > 0) return ready(counted(endpoints.ready, 'ready endpoint'))
  if (endpoints.unready > 0) return pending(`no ready endpoint (${endpoints.unready} not ready)`)
  const idleness = idlenessOf(service, view)
  if (idleness === 'scaled-to-zero') return ready('no endpoints, as its workload is scaled to zero')
  return (idleness && judgeDeadEnd?.(undefined)) ?? pending('no ready endpoint')
}

/** The awaited workload that has the Service's name and wants pods, which the Service is evidently meant for. */
export function namesakeOf(service: Service, { view, isAwaited }: RuleContext): KubeObject | undefined {
  const [namespace, name] = [namespaceOf(service), nameOf(service)]
  return workloadKinds()
    .filter((kind) => isAwaited(refTo(kind, namespace, name)))
    .flatMap((kind) => view.peek(kind, namespace, { name }) ?? [])
    .find((workload) => !isScaledToZero(workload))
}

/** Whether it selects neither the workload's template nor any pod, which can get more labels as it runs. */
export const missesPodsOf = (workload: KubeObject, service: Service, view: PeekView): boolean =>
  !isBehind(workload, service) && podsBehind(service, view)?.length === 0

// ingress-nginx also finds a Service's port by its targetPort.
const portsCalled = lookupBy((port) => [...new Set(['name', 'port', 'targetPort'].map((key) => String(port[key])))])

/** Whether traffic to a backend reaches something, or is not meant to. The reason follows the Service's name. */
function judgeBackend({ namespace, name, port }: Backend, view: View): Verdict {
  const service = view.get(SERVICE, namespace, name)
  if (!service) return pending('does not exist')
  if (isExternalName(service)) return ready('is external')
  const ports = portsCalled(service.spec?.ports, port)
  if (ports.length === 0) return pending(`has no port ${port}`)
  const verdict = judgeEndpoints(service, ports, view)
  return { ...verdict, reason: `has ${verdict.reason}` }
}

/** The same, where all that it takes may be read. Without the workloads, no pods may be just as it should be. */
export function peekBackend(backend: Backend, view: View): Verdict | undefined {
  const { namespace, name } = backend
  const services = view.peek(SERVICE, namespace, { name })
  const [service] = services ?? []
  if (!service) return services && pending('does not exist')
  const slices = view.peek(ENDPOINT_SLICE, namespace, slicesOf(service))
  if (!slices) return undefined
  const { ready, unready } = countEndpoints(slices)
  const isKnown =
    ready + unready > 0 ||
    workloadsBehind(service, view).length > 0 ||
    workloadKinds().every((kind) => view.peek(kind, namespace))
  return isKnown ? judgeBackend(backend, view) : undefined
}

/** What is wrong with the first backend that traffic cannot reach. `optional` passes over what may not be read. */
export function backendProblemOf(backends: readonly Backend[], view: View, optional = false): string | undefined {
  const distinct = new Map(backends.map((backend) => [`${refKey(backend)} ${backend.port}`, backend]))
  prefetchBackends(backends, view)
  // All are looked at before any is reported, so that they are fetched together.
  const [problem] = [...distinct.values()].flatMap((backend) => {
    const verdict = (optional ? peekBackend : judgeBackend)(backend, view)
    return verdict?.state === 'pending' ? oneLine(`backend Service ${backend.name} ${verdict.reason}`) : []
  })
  return problem
}

function diagnoseNoPods(service: Service, view: Inspector): Finding[] {
  const namespace = namespaceOf(service)
  const text = `its selector ${selectorOf(service).join(',')} matches no pod in namespace ${namespace}`
  const workloads = workloadsBehind(service, view)
  const workload = workloads.find((candidate) => !isScaledToZero(candidate)) ?? workloads[0]
  if (!workload) {
    const command = kubectl(namespace, 'get', 'pods', '--show-labels')
    return [finding(service, text, { advice: "Compare it with the pods' labels", command })]
  }
  const state = isScaledToZero(workload) ? 'is scaled to zero' : 'has none yet'
  return [
    ...through(workload, view.diagnose(workload)),
    finding(service, `${text}: ${kindOf(workload).kind} ${nameOf(workload)} ${state}`, describing(workload)),
  ]
}

/** Why a Service has no ready endpoint; nothing if it has one. */
export function diagnoseEndpoints(service: Service, view: Inspector): Finding[] {
  const slices = selectorOf(service).length > 0 && view.peek(ENDPOINT_SLICE, namespaceOf(service), slicesOf(service))
  const pods = slices && countEndpoints(slices).ready === 0 && podsBehind(service, view)
  if (!pods) return []
  return pods.length > 0 ? diagnosePods(pods, view) : diagnoseNoPods(service, view)
}

/** For something that is referred to, and does not exist. */
export function diagnoseAbsent(ref: ObjectRef, view: PeekView): Finding[] {
  const text = oneLine(`${ref.kind} ${ref.name} does not exist in namespace ${ref.namespace}`)
  const [hint] = diagnoseMissing(ref, view)
  return [findingOn(ref, hint ? `${text}; ${hint.text}` : text, hint ?? 'Deploy it, or correct the reference to it.')]
}

/** As `diagnoseEndpoints`, for a Service that something refers to, and that may not exist. */
export function diagnoseBackend(ref: ObjectRef, view: Inspector): Finding[] {
  const services = view.peek(SERVICE, ref.namespace, { name: ref.name })
  if (!services) return []
  return services[0] ? through(services[0], diagnoseEndpoints(services[0], view)) : diagnoseAbsent(ref, view)
}
