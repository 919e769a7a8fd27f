import { namespaceOf, refTo, type ObjectRef } from '../../model/object.js'
import type { Finding } from '../../model/result.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import type { PeekView } from '../../view/view.js'
import { INGRESS, SERVICE, typedKind, type Ingress } from '../builtin.js'
import { certificatesIssuedFor } from '../cert-manager/certificate.js'
import { defineKind, NO_READY_CONDITION, TRAFFIC, type RuleContext } from '../definition.js'
import { diagnoseWarnings } from '../events.js'
import { finding, kubectl } from '../findings.js'
import { managedCertificatesOf } from '../gke/managed-certificate.js'
import { diagnoseNoAddress, loadBalancerOf, shownAddress } from './address.js'
import { diagnoseBackend, isExternalName, judgeEndpoints, podSelectorsOf } from './endpoints.js'

const INGRESS_CLASS = typedKind('IngressClass', 'networking.k8s.io')

/** The Services that an Ingress routes to, once for each port, which is a name or a number. */
function backendsOf(ingress: Ingress): (ObjectRef & { port: string })[] {
  const paths = ingress.spec?.rules?.flatMap(({ http }) => http?.paths ?? []) ?? []
  const backends = [ingress.spec?.defaultBackend, ...paths.map(({ backend }) => backend)]
    .map((backend) => backend?.service ?? {})
    .map(({ name = '', port }) => ({
      ...refTo(SERVICE, namespaceOf(ingress), name),
      port: String(port?.name ?? port?.number),
    }))
    // With this port name, AWS's load balancer controller reads the name as an action, such as a redirect.
    .filter(({ name, port }) => name && port !== 'use-annotation')
  return [...new Map(backends.map((backend) => [`${backend.name}:${backend.port}`, backend])).values()]
}

/** Ready when it has an address, and each backend Service has a ready endpoint. */
function judgeIngress(ingress: Ingress, { view, shallow }: RuleContext): Verdict {
  const address = shownAddress(ingress)
  if (!address) return pending('no address yet')
  if (shallow) return ready(`address ${address}`)

  // All backends are looked at before any is reported, so that they are fetched together.
  const [problem] = backendsOf(ingress).flatMap(({ namespace, name, port }) => {
    const service = view.get(SERVICE, namespace, name)
    if (!service) return `backend Service ${name} does not exist`
    if (isExternalName(service)) return []
    // ingress-nginx also finds a Service's port by its targetPort.
    const ports = service.spec?.ports?.filter((one) => [one.name, one.port, one.targetPort].map(String).includes(port))
    if (!ports?.length) return `backend Service ${name} has no port ${port}`
    const { state, reason } = judgeEndpoints(service, ports, view, false)
    return state === 'ready' ? [] : `backend Service ${name} has ${reason}`
  })
  return problem ? pending(`address ${address}, but ${problem}`) : ready(`address ${address}`)
}

function diagnoseAddress(ingress: Ingress, view: PeekView): Finding[] {
  const name = ingress.spec?.ingressClassName
  if (!name || view.peek(INGRESS_CLASS, '', { name, metadataOnly: true })?.length !== 0) {
    return diagnoseNoAddress(ingress, 'an ingress controller for its class', view)
  }
  const step = {
    advice: 'Install its controller, or use a class that exists',
    command: kubectl('', 'get', 'ingressclass'),
  }
  return [...diagnoseWarnings(ingress, view), finding(ingress, `IngressClass ${name} does not exist`, step)]
}

export const ingress = defineKind(INGRESS, {
  ...NO_READY_CONDITION,
  judge: judgeIngress,
  diagnose(object, view) {
    const backends = backendsOf(object).flatMap((backend) => diagnoseBackend(backend, view))
    return shownAddress(object)
      ? [...backends, ...diagnoseWarnings(object, view)]
      : [...diagnoseAddress(object, view), ...backends]
  },
  members: (object) => [...managedCertificatesOf(object), ...certificatesIssuedFor(object)],
  backends: (object, view) => podSelectorsOf(backendsOf(object), view),
  supplies: () => [TRAFFIC],
  address: loadBalancerOf,
})
