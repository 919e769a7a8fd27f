import { listAt, textAt } from '../model/json.js'
import { INGRESS } from '../model/kinds.js'
import { isKind, nameOf, namespaceOf, type KubeObject } from '../model/object.js'
import type { Finding } from '../model/result.js'
import { chained, oneLine } from '../model/text.js'
import type { View } from '../model/view.js'
import { addressOf } from '../readiness/address.js'
import { certificatesFor } from '../readiness/ecosystem/certificates.js'
import { managedDomains } from '../readiness/ecosystem/managed-certificate.js'
import { conditionOf, describeCondition } from '../readiness/status.js'
import { kubectlOn } from './command.js'
import { diagnoseWarnings } from './warnings.js'

const GKE_ANNOTATION = 'networking.gke.io/managed-certificates'
const CHALLENGE = { group: 'acme.cert-manager.io', kind: 'Challenge' }
const MOST_DOMAINS = 5

const textsAt = (object: unknown, ...path: string[]): string[] =>
  listAt(object, ...path).filter((entry) => typeof entry === 'string')

function listed(domains: readonly string[]): string {
  const rest = domains.length - MOST_DOMAINS
  return domains.slice(0, MOST_DOMAINS).join(', ') + (rest > 0 ? ` and ${rest} more` : '')
}

/** Which DNS record would lead the domains to the Ingress. */
function dnsStep(domains: readonly string[], ingress: KubeObject | undefined): string {
  const address = ingress && addressOf(ingress)
  if (!address) return `Point DNS for ${listed(domains)} at the load balancer that serves it.`
  const type = !address.ip ? 'CNAME' : address.ip.includes(':') ? 'AAAA' : 'A'
  const target = address.ip || address.hostname
  return `Point the DNS ${type} record of ${listed(domains)} at ${target}, the address of Ingress ${nameOf(ingress)}.`
}

function diagnoseGkeDomains(certificate: KubeObject, ingress: KubeObject | undefined): Finding[] {
  const all = managedDomains(certificate)
  const finding = (matches: RegExp, state: string, nextStep: (domains: string[]) => string): Finding[] => {
    const domains = all.filter(({ status }) => matches.test(status)).map(({ domain }) => domain)
    return domains.length > 0 ? [{ cause: `${listed(domains)}: ${state}`, nextStep: nextStep(domains) }] : []
  }
  const pointDns = (domains: string[]) => dnsStep(domains, ingress)
  return [
    ...finding(/^FailedNotVisible$/, 'Google cannot see the load balancer there (FailedNotVisible)', pointDns),
    ...finding(/^FailedCaa/, 'the CAA check failed', () => 'Allow pki.goog and letsencrypt.org in its CAA records.'),
    ...finding(/^FailedRateLimited$/, 'rate-limited by the authority', () => 'Wait, or ask Google Cloud support.'),
    ...finding(/^Provisioning$/, 'not validated yet, which takes up to 60 minutes once DNS is right', pointDns),
  ]
}

export function diagnoseManagedCertificate(certificate: KubeObject, view: View): Finding[] {
  const name = nameOf(certificate)
  const ingresses = view.peek(INGRESS, namespaceOf(certificate))
  const users = ingresses?.filter((ingress) =>
    certificatesFor(ingress).some((named) => named.name === name && isKind(certificate, named.kind)),
  )
  const ingress = users?.find(addressOf) ?? users?.[0]
  const findings = [...diagnoseGkeDomains(certificate, ingress), ...diagnoseWarnings(certificate, view)]

  const status = textAt(certificate, 'status', 'certificateStatus')
  if (status === 'ProvisioningFailedPermanently' || status === 'RenewalFailed') {
    const nextStep = 'Correct DNS, then delete the ManagedCertificate and create it again.'
    findings.unshift({ cause: `Google has given up on this certificate (${status})`, nextStep })
  }
  if (users?.length === 0) {
    const nextStep = `Add the annotation "${GKE_ANNOTATION}: ${name}" to the Ingress.`
    findings.unshift({ cause: `no Ingress in namespace ${namespaceOf(certificate)} refers to it`, nextStep })
  } else if (ingress && !addressOf(ingress)) {
    const nextStep = `See why: ${kubectlOn(ingress, 'describe')}`
    findings.unshift({ cause: `Ingress ${nameOf(ingress)}, which uses it, has no address yet`, nextStep })
  }
  return findings
}

function diagnoseIssuer(certificate: KubeObject, view: View): Finding[] {
  const field = (name: string) => textAt(certificate, 'spec', 'issuerRef', name)
  const kind = { group: field('group') || 'cert-manager.io', kind: field('kind') || 'Issuer' }
  const issuers = view.peek(kind, namespaceOf(certificate), { name: field('name') })
  if (!issuers) return []
  const [issuer] = issuers
  const subject = `${kind.kind} ${field('name')}`
  if (!issuer) {
    const nextStep = 'Create it, or correct issuerRef. Without a kind, it means an Issuer in the same namespace.'
    return [{ cause: `${subject} does not exist`, nextStep }]
  }
  const readiness = conditionOf(issuer, 'Ready')
  if (!readiness || readiness.status === 'True') return []
  return [
    { cause: `${subject}: ${describeCondition(readiness)}`, nextStep: `See why: ${kubectlOn(issuer, 'describe')}` },
  ]
}

function diagnoseChallenges(certificate: KubeObject, view: View): Finding[] {
  const namespace = namespaceOf(certificate)
  const domains = textsAt(certificate, 'spec', 'dnsNames').map((name) => name.replace(/^\*\./, ''))
  return (view.peek(CHALLENGE, namespace) ?? []).flatMap((challenge) => {
    const domain = textAt(challenge, 'spec', 'dnsName')
    if (!domains.includes(domain) || textAt(challenge, 'status', 'state') === 'valid') return []
    const type = textAt(challenge, 'spec', 'type')
    const cause = oneLine(
      chained(`${domain}: the ${type} challenge has not passed`, textAt(challenge, 'status', 'reason')),
    )
    if (type.toUpperCase() === 'DNS-01') {
      return { cause, nextStep: `Check that the issuer can publish the TXT record _acme-challenge.${domain}.` }
    }
    const serving = view
      .peek(INGRESS, namespace)
      ?.filter((ingress) => listAt(ingress, 'spec', 'rules').some((rule) => textAt(rule, 'host') === domain))
    // The solver's own short-lived Ingress has the host too.
    const ingress = serving?.find((candidate) => addressOf(candidate) && !nameOf(candidate).startsWith('cm-acme-'))
    return { cause, nextStep: dnsStep([domain], ingress) }
  })
}

/** For cert-manager's Certificate. */
export function diagnoseCertificate(certificate: KubeObject, view: View): Finding[] {
  return [
    ...diagnoseIssuer(certificate, view),
    ...diagnoseChallenges(certificate, view),
    ...diagnoseWarnings(certificate, view),
  ]
}
