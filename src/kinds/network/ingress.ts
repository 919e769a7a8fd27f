import { namespaceOf, refTo } from '../../model/object.js'
import type { Finding } from '../../model/result.js'
import { pending, warned, type Verdict } from '../../model/verdict.js'
import type { Filter, PeekView } from '../../view/view.js'
import { INGRESS, SECRET, SERVICE, typedKind, type Ingress } from '../builtin.js'
import { certificateFor, certificatesIssuedFor } from '../cert-manager/certificate.js'
import { defineKind, NO_READY_CONDITION, TRAFFIC, type RuleContext } from '../definition.js'
import { diagnoseWarnings } from '../events.js'
import { despite, finding, kubectl } from '../findings.js'
import { BACKEND_HEALTH_TIMEOUT_MS, unhealthyBackendOf } from '../gke/backends.js'
import { managedCertificatesOf } from '../gke/managed-certificate.js'
import {
  diagnoseNoAddress,
  diagnoseSync,
  judgeAddress,
  loadBalancerOf,
  shownAddress,
  withoutAddress,
} from './address.js'
import {
  backendProblemOf,
  diagnoseBackend,
  guessBackends,
  idleNodePortsOf,
  podSelectorsOf,
  prefetchBackends,
  type Backend,
} from './endpoints.js'
import { ingressSitesOf } from './ingress-sites.js'
import { prefetchSync } from './sync.js'

const INGRESS_CLASS = typedKind('IngressClass', 'networking.k8s.io')

/** The Services that an Ingress routes to. */
function backendsOf(ingress: Ingress): Backend[] {
  const paths = ingress.spec?.rules?.flatMap(({ http }) => http?.paths ?? []) ?? []
  return (
    [ingress.spec?.defaultBackend, ...paths.map(({ backend }) => backend)]
      .map((backend) => backend?.service ?? {})
      .map(({ name = '', port }) => ({
        ...refTo(SERVICE, namespaceOf(ingress), name),
        port: String(port?.name ?? port?.number),
      }))
      // With this port name, AWS's load balancer controller reads the name as an action, such as a redirect.
      .filter(({ name, port }) => name && port !== 'use-annotation')
  )
}

const judgeIngressAddress = (ingress: Ingress, context: RuleContext): Verdict =>
  judgeAddress(ingress, ingress.status?.loadBalancer?.ingress, [], context)

const diagnoseHealth = (ingress: Ingress, view: PeekView): Finding | undefined =>
  unhealthyBackendOf(ingress, () => idleNodePortsOf(backendsOf(ingress), view))

/** Its TLS Secrets, but for those that cert-manager is sure to make for it. */
function secretNamesOf(ingress: Ingress): string[] {
  const issued = new Set(certificatesIssuedFor(ingress).flatMap(({ name, mayBeAbsent }) => (mayBeAbsent ? [] : name)))
  const names = new Set(ingress.spec?.tls?.map(({ secretName = '' }) => secretName))
  return [...names].filter((name) => name && !issued.has(name))
}

/** With a field selector of its own, a name never shares a list of the namespace's Secrets. */
const secretNamed = (name: string): Filter => ({ name, fields: `metadata.name=${name}`, metadataOnly: true })

/** Only warnings, since some controllers take their certificates from elsewhere. */
function missingSecretsOf(ingress: Ingress, view: PeekView): string[] {
  const namespace = namespaceOf(ingress)
  return secretNamesOf(ingress)
    .filter((name) => view.peek(SECRET, namespace, secretNamed(name))?.length === 0)
    .filter((name) => !certificateFor(refTo(SECRET, namespace, name), view))
    .map(
      (name) => `its TLS Secret ${name} does not exist, so its hosts may be served with another certificate, or none`,
    )
}

/** Ready when it has an address, and each backend Service has a ready endpoint. */
function judgeIngress(ingress: Ingress, context: RuleContext): Verdict {
  const { view, shallow } = context
  if (!shallow) {
    prefetchBackends(backendsOf(ingress), view)
    for (const name of secretNamesOf(ingress)) view.prefetch(SECRET, namespaceOf(ingress), secretNamed(name))
  }
  const own = judgeIngressAddress(ingress, context)
  if (own.state !== 'ready' || shallow) return own
  const problem = backendProblemOf(backendsOf(ingress), view)
  if (problem) return pending(`${own.reason}, but ${problem}`)
  const verdict = warned(own, ...missingSecretsOf(ingress, view))
  const unhealthy = diagnoseHealth(ingress, view)
  if (!unhealthy) return verdict
  return { ...verdict, ...despite(own, unhealthy), probeOverrules: true, timeoutMs: BACKEND_HEALTH_TIMEOUT_MS }
}

function diagnoseAddress(ingress: Ingress, view: PeekView): Finding[] {
  const name = ingress.spec?.ingressClassName
  if (!name || view.peek(INGRESS_CLASS, '', { name, metadataOnly: true })?.length !== 0) {
    const advice =
      'A cloud takes a few minutes. Beyond that, check that the cluster has an ingress controller for its class. ' +
      `If that publishes no address, ${withoutAddress(ingress)}`
    return diagnoseNoAddress(ingress, advice, view)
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
  prefetch(ref, view) {
    prefetchSync(ref, view)
    guessBackends(ref, view)
  },
  judgeAddress: (object, context) => ({ verdict: judgeIngressAddress(object, context) }),
  diagnose(object, view) {
    const backends = backendsOf(object).flatMap((backend) => diagnoseBackend(backend, view))
    if (!shownAddress(object)) return [...diagnoseAddress(object, view), ...backends]
    const sync = diagnoseSync(object, view)
    const unhealthy = backends.length === 0 && diagnoseHealth(object, view)
    return [
      ...backends,
      ...(unhealthy ? [unhealthy] : []),
      ...(sync.length > 0 ? sync : diagnoseWarnings(object, view)),
    ]
  },
  members: (object) => [...managedCertificatesOf(object), ...certificatesIssuedFor(object)],
  backends: (object, view) => podSelectorsOf(backendsOf(object), view),
  supplies: () => [TRAFFIC],
  address: loadBalancerOf,
  sites: ingressSitesOf,
})
