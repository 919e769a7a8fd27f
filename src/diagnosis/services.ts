import { textAt } from '../model/json.js'
import { ENDPOINT_SLICE, SERVICE } from '../model/kinds.js'
import { kindOf, nameOf, namespaceOf, type KubeObject } from '../model/object.js'
import type { Finding } from '../model/result.js'
import type { View } from '../model/view.js'
import { addressOf } from '../readiness/address.js'
import { backendsOf } from '../readiness/builtin/ingress.js'
import {
  countEndpoints,
  isExternalName,
  isLoadBalancer,
  isScaledToZero,
  pairsOf,
  podsBehind,
  selectorOf,
  slicesOf,
  workloadsLabelled,
} from '../readiness/builtin/service.js'
import { calleesOf } from '../readiness/builtin/webhooks.js'
import { kubectl, kubectlOn } from './command.js'
import { diagnoseMissing } from './missing.js'
import { diagnosePods } from './pods.js'
import { about, diagnoseWarnings } from './warnings.js'
import { diagnoseRefusal } from './workloads.js'

const INGRESS_CLASS = { group: 'networking.k8s.io', kind: 'IngressClass' }

function diagnoseNoPods(service: KubeObject, view: View): Finding[] {
  const namespace = namespaceOf(service)
  const selector = pairsOf(selectorOf(service))
  const cause = `its selector ${selector.join(',')} matches no pod in namespace ${namespace}`
  const workloads = workloadsLabelled(selector, namespace, view)
  const workload = workloads.find((candidate) => !isScaledToZero(candidate)) ?? workloads[0]
  if (!workload) {
    return [
      { cause, nextStep: `Compare it with the pods' labels: ${kubectl(namespace, 'get', 'pods', '--show-labels')}` },
    ]
  }
  const subject = `${kindOf(workload).kind} ${nameOf(workload)}`
  const state = isScaledToZero(workload) ? 'is scaled to zero' : 'has none yet'
  return [
    ...about(subject, diagnoseRefusal(workload, view)),
    { cause: `${cause}: ${subject} ${state}`, nextStep: `See why: ${kubectlOn(workload, 'describe')}` },
  ]
}

/** Why a Service has no ready endpoint; nothing if it has one. */
function diagnoseEndpoints(service: KubeObject, view: View): Finding[] {
  if (isExternalName(service) || pairsOf(selectorOf(service)).length === 0) return []
  const slices = view.peek(ENDPOINT_SLICE, namespaceOf(service), slicesOf(service))
  if (!slices || countEndpoints(slices).ready > 0) return []
  const pods = podsBehind(service, view)
  if (!pods) return []
  return pods.length > 0 ? diagnosePods(pods, view) : diagnoseNoPods(service, view)
}

function diagnoseNoAddress(object: KubeObject, controller: string, view: View): Finding[] {
  const warnings = diagnoseWarnings(object, view)
  if (warnings.length > 0) return warnings
  const nextStep = `A cloud takes a few minutes. Beyond that, check that the cluster has ${controller}: ${kubectlOn(object, 'describe')}`
  return [{ cause: 'no controller has given it an address', nextStep }]
}

export function diagnoseService(service: KubeObject, view: View): Finding[] {
  const lacksAddress = isLoadBalancer(service) && !addressOf(service)
  const address = lacksAddress ? diagnoseNoAddress(service, 'a load balancer controller', view) : []
  return [...address, ...diagnoseEndpoints(service, view)]
}

function diagnoseBackend(namespace: string, name: string, view: View): Finding[] {
  const services = view.peek(SERVICE, namespace, { name })
  if (!services) return []
  const [service] = services
  if (service) return about(`Service ${name}`, diagnoseEndpoints(service, view))
  const cause = `Service ${name} does not exist in namespace ${namespace}`
  const [hint] = diagnoseMissing(SERVICE, namespace, name, view)
  const nextStep = hint?.nextStep ?? 'Deploy it, or correct the reference to it.'
  return [{ cause: hint ? `${cause}; ${hint.cause}` : cause, nextStep }]
}

function diagnoseIngressAddress(ingress: KubeObject, view: View): Finding[] {
  const name = textAt(ingress, 'spec', 'ingressClassName')
  if (!name || view.peek(INGRESS_CLASS, '', { name, metadataOnly: true })?.length !== 0) {
    return diagnoseNoAddress(ingress, 'an ingress controller for its class', view)
  }
  const nextStep = `Install its controller, or use a class that exists: ${kubectl('', 'get', 'ingressclass')}`
  return [...diagnoseWarnings(ingress, view), { cause: `IngressClass ${name} does not exist`, nextStep }]
}

export function diagnoseIngress(ingress: KubeObject, view: View): Finding[] {
  const backends = backendsOf(ingress).flatMap(({ name }) => diagnoseBackend(namespaceOf(ingress), name, view))
  return addressOf(ingress)
    ? [...backends, ...diagnoseWarnings(ingress, view)]
    : [...diagnoseIngressAddress(ingress, view), ...backends]
}

/** For webhook configurations, CRDs and APIServices. */
export function diagnoseCallees(object: KubeObject, view: View): Finding[] {
  // An optional webhook seldom is what holds the wait.
  const callees = calleesOf(object).sort((a, b) => Number(a.isOptional) - Number(b.isOptional))
  const services = callees.flatMap(({ service }) =>
    service ? diagnoseBackend(service.namespace, service.name, view) : [],
  )
  const untrusted = callees.find(({ lacksCaBundle }) => lacksCaBundle)
  if (!untrusted) return services
  const nextStep =
    "Check what should inject it, such as cert-manager's cainjector and its Certificate, or the chart's hook Job."
  return [...services, { cause: `${untrusted.label} has no certificate in its caBundle`, nextStep }]
}
