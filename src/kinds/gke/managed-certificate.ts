import { listAt, textAt, textsAt } from '../../model/json.js'
import type { ObjectMember } from '../../model/member.js'
import { annotationOf, generationOf, nameOf, namespaceOf, type KubeObject } from '../../model/object.js'
import type { Domain, Finding } from '../../model/result.js'
import { chained, oneLine } from '../../model/text.js'
import { failed, pending, ready, type Verdict } from '../../model/verdict.js'
import type { PeekView } from '../../view/view.js'
import { INGRESS, type Ingress } from '../builtin.js'
import { CERTIFICATE_TIMEOUT_MS, defineKind, NO_READY_CONDITION, TRAFFIC, type RuleContext } from '../definition.js'
import { diagnoseWarnings } from '../events.js'
import { describing, finding } from '../findings.js'
import { lacking } from '../generic/rules.js'
import { dnsAdvice, listedDomains, shownAddress } from '../network/address.js'
import { sitesServing } from '../network/sites.js'
import { expiryOf } from '../status.js'

const MANAGED_CERTIFICATE = { group: 'networking.gke.io', kind: 'ManagedCertificate' }
const ANNOTATION = 'networking.gke.io/managed-certificates'

const HINTS = new Map([
  [
    'FailedNotVisible',
    "point the domain's DNS records at the load balancer's address, and name the certificate in the Ingress; Google keeps trying",
  ],
  ['FailedCaaChecking', "Google could not read the domain's CAA record; check its name servers"],
  ['FailedCaaForbidden', "let the domain's CAA records allow pki.goog and letsencrypt.org"],
  ['FailedRateLimited', "the certificate authority's rate limit was reached; wait, or ask Google Cloud support"],
])
const FINAL = ['ProvisioningFailedPermanently', 'RenewalFailed']

/** One that could not be renewed still serves until it expires, so deleting it would take the site down. */
const remedyFor = (status: string): string =>
  status === 'RenewalFailed'
    ? 'fix the cause, then add a new certificate to the Ingress, and keep this one until that is Active'
    : 'fix the cause, then delete the certificate and create it again'

// Google writes a domain in lower case and without a final dot, however the spec has it.
const canonical = (domain: string): string => domain.toLowerCase().replace(/\.$/, '')

function reportedStatuses(object: KubeObject): Map<string, string> {
  const entries = listAt(object, 'status', 'domainStatus')
  return new Map(entries.map((entry) => [canonical(textAt(entry, 'domain')), textAt(entry, 'status')]))
}

/** A row for each domain of the spec. */
function managedDomains(object: KubeObject, view: PeekView): Domain[] {
  const reported = reportedStatuses(object)
  const wanted = textsAt(object, 'spec', 'domains')
  const isFinal = FINAL.includes(textAt(object, 'status', 'certificateStatus'))
  const expiry = expiryOf(object, 'expireTime', view)
  return (wanted.length > 0 ? wanted : [...reported.keys()]).map((domain) => {
    const status = reported.get(canonical(domain))
    if (!status)
      return { domain, status: 'Provisioning', state: 'pending', detail: 'the status does not list this domain yet' }
    return {
      domain,
      status,
      state: status === 'Active' && !expiry ? 'ready' : isFinal ? 'failed' : 'pending',
      detail: HINTS.get(status) ?? expiry,
    }
  })
}

function judgeManagedCertificate(object: KubeObject, { view }: RuleContext): Verdict {
  const status = oneLine(textAt(object, 'status', 'certificateStatus'))
  if (!status) return lacking(object, 'certificateStatus')
  const domains = managedDomains(object, view)
  const waiting = domains.filter((domain) => domain.status !== 'Active')
  const worst = waiting.find((domain) => domain.status.startsWith('Failed')) ?? waiting[0]
  const others = waiting.length > 1 ? ` (${waiting.length} of ${domains.length} domains are not Active)` : ''
  const about = worst ? oneLine(`${worst.domain} is ${worst.status}${others}`) : ''

  if (FINAL.includes(status)) {
    if (hasOtherDomains(object, domains)) return pending(`${status}, but for other domains than the spec now has`)
    return failed(`${chained(status, about)}; ${remedyFor(status)}`)
  }
  if (status === 'Active' && !worst) {
    const expiry = expiryOf(object, 'expireTime', view)
    return expiry ? pending(`Active, but ${expiry}`) : ready('Active')
  }
  return pending(chained(status === 'Active' ? `Active, but ${about}` : chained(status, about), worst?.detail ?? ''))
}

/** After a change of domains, the old certificate's status stays until the controller has made a new one. */
function hasOtherDomains(object: KubeObject, domains: readonly Domain[]): boolean {
  const reported = reportedStatuses(object)
  if (reported.size === 0 || (generationOf(object) ?? 1) <= 1) return false
  return reported.size !== domains.length || domains.some(({ domain }) => !reported.has(canonical(domain)))
}

/** The ManagedCertificates that an Ingress names. */
export function managedCertificatesOf(ingress: KubeObject): ObjectMember[] {
  const names = new Set(
    annotationOf(ingress, ANNOTATION)
      .split(',')
      .map((name) => name.trim()),
  )
  return [...names]
    .filter(Boolean)
    .map((name) => ({ type: 'object', kind: MANAGED_CERTIFICATE, namespace: namespaceOf(ingress), name }))
}

function diagnoseDomains(certificate: KubeObject, ingress: Ingress | undefined, view: PeekView): Finding[] {
  const all = managedDomains(certificate, view)
  const about = (status: string, text: string, advice?: string): Finding[] => {
    const domains = all.filter((one) => one.status === status).map(({ domain }) => domain)
    if (domains.length === 0) return []
    return [finding(certificate, `${listedDomains(domains)}: ${text}`, advice ?? dnsAdvice(domains, ingress))]
  }
  const hinted = (status: string, text: string): Finding[] => about(status, text, asSentence(HINTS.get(status) ?? ''))
  return [
    ...about('FailedNotVisible', 'Google cannot see the load balancer there (FailedNotVisible)'),
    ...hinted('FailedCaaChecking', 'the CAA check failed (FailedCaaChecking)'),
    ...hinted('FailedCaaForbidden', 'the CAA check failed (FailedCaaForbidden)'),
    ...hinted('FailedRateLimited', 'rate-limited by the authority'),
    ...about('Provisioning', 'not validated yet, which takes up to 60 minutes once DNS is right'),
  ]
}

const asSentence = (hint: string): string => `${hint.charAt(0).toUpperCase()}${hint.slice(1)}.`

function diagnoseManagedCertificate(certificate: KubeObject, view: PeekView): Finding[] {
  const [namespace, name] = [namespaceOf(certificate), nameOf(certificate)]
  const users = view
    .peek(INGRESS, namespace)
    ?.filter((one) => managedCertificatesOf(one).some((used) => used.name === name))
  const ingress = users?.find(shownAddress) ?? users?.[0]
  const findings = [...diagnoseDomains(certificate, ingress, view), ...diagnoseWarnings(certificate, view)]

  const status = textAt(certificate, 'status', 'certificateStatus')
  if (FINAL.includes(status)) {
    const advice = asSentence(remedyFor(status))
    findings.unshift(finding(certificate, `Google has given up on this certificate (${status})`, advice))
  }
  if (users?.length === 0) {
    const advice = `Add the annotation "${ANNOTATION}: ${name}" to the Ingress.`
    findings.unshift(finding(certificate, `no Ingress in namespace ${namespace} refers to it`, advice))
  } else if (ingress && !shownAddress(ingress)) {
    findings.unshift(
      finding(ingress, `Ingress ${nameOf(ingress)}, which uses it, has no address yet`, describing(ingress)),
    )
  }
  return findings
}

export const managedCertificate = defineKind(MANAGED_CERTIFICATE, {
  ...NO_READY_CONDITION,
  project: 'GKE',
  source: 'GoogleCloudPlatform/gke-managed-certs/pkg/controller/certificates',
  meaning:
    'The certificate and every domain in the spec are `Active`, and it has not expired. `ProvisioningFailedPermanently` and `RenewalFailed` fail.',
  judge: judgeManagedCertificate,
  diagnose: diagnoseManagedCertificate,
  supplies: () => [TRAFFIC],
  sites: sitesServing,
  certificate: (object, view) => ({
    domains: managedDomains(object, view),
    expires: textAt(object, 'status', 'expireTime') || undefined,
  }),
  timeoutMs: CERTIFICATE_TIMEOUT_MS,
})
