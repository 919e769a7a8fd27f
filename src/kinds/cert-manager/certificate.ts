import { at, textAt, textsAt } from '../../model/json.js'
import type { ObjectMember } from '../../model/member.js'
import {
  annotationOf,
  generationOf,
  nameOf,
  namespaceOf,
  refKey,
  refTo,
  type KubeObject,
  type ObjectRef,
} from '../../model/object.js'
import type { Domain, Finding } from '../../model/result.js'
import { chained, oneLine } from '../../model/text.js'
import { pending, type Verdict } from '../../model/verdict.js'
import { lookupBy, type PeekView } from '../../view/view.js'
import { INGRESS, SECRET, type Ingress } from '../builtin.js'
import { CERTIFICATE_TIMEOUT_MS, defineKind, project, TRAFFIC, type RuleContext } from '../definition.js'
import { diagnoseWarnings } from '../events.js'
import { describing, finding, findingOn, through } from '../findings.js'
import { byConditions, byPhase, judgeConditions } from '../generic/rules.js'
import { dnsAdvice, shownAddress } from '../network/address.js'
import { sitesServing } from '../network/sites.js'
import {
  conditionOf,
  describeCondition,
  expiryOf,
  explanationOf,
  finalFailure,
  staleCondition,
  trueCondition,
} from '../status.js'

export const CERTIFICATE = { group: 'cert-manager.io', kind: 'Certificate' }
const CHALLENGE = { group: 'acme.cert-manager.io', kind: 'Challenge' }

/** `Ready` stays true past the expiry while cert-manager is down. */
function judgeValidity(object: KubeObject, view: PeekView): Verdict {
  const verdict = judgeConditions(object, object, { all: ['Ready'] })
  const expiry = verdict.state === 'ready' && expiryOf(object, 'notAfter', view)
  return expiry ? pending(`${verdict.reason}, but ${expiry}`) : verdict
}

/** Validity alone decides a pass: during a renewal, even one that fails, the old certificate still serves. */
function judgeCertificate(object: KubeObject, view: PeekView): Verdict {
  const verdict = judgeValidity(object, view)
  const issuing = conditionOf(object, 'Issuing')
  if (verdict.state === 'ready' || issuing?.status !== 'False' || !at(object, 'status', 'lastFailureTime'))
    return verdict
  const stale = staleCondition(issuing, generationOf(object))
  if (stale) return pending(stale)
  const remedy = 'cert-manager lets an hour or more pass before it tries again, so fix the cause and run cmctl renew'
  return finalFailure(object, `${chained('issuing failed', explanationOf(issuing))}; ${remedy}`, issuing)
}

/** As `judgeCertificate`, with the domain that holds it up. */
function judgeWithChallenges(object: KubeObject, { view, shallow }: RuleContext): Verdict {
  const verdict = judgeCertificate(object, view)
  if (verdict.state !== 'pending' || shallow) return verdict
  const stuck = domainsOf(object, view).find(({ status, detail }) => detail && status !== 'valid')
  if (!stuck) return verdict
  return {
    ...verdict,
    reason: chained(oneLine(`the challenge for ${stuck.domain} is ${stuck.status}`), stuck.detail ?? ''),
  }
}

function namesOf(object: KubeObject): string[] {
  const names = [...textsAt(object, 'spec', 'dnsNames'), ...textsAt(object, 'spec', 'ipAddresses')]
  const commonName = textAt(object, 'spec', 'commonName')
  // A common name can also be any title, as on a CA.
  if (/^[\w*.-]+$/.test(commonName) && commonName.includes('.')) names.push(commonName)
  return [...new Set(names)]
}

/** The newest Challenge for each domain, among those made for the certificate's issuer. */
function challengesFor(object: KubeObject, view: PeekView): Map<string, KubeObject> {
  const issuer = textAt(object, 'spec', 'issuerRef', 'name')
  const createdAt = (challenge: KubeObject): string => textAt(challenge, 'metadata', 'creationTimestamp')
  const challenges = (view.peek(CHALLENGE, namespaceOf(object)) ?? [])
    .filter((challenge) => [issuer, ''].includes(textAt(challenge, 'spec', 'issuerRef', 'name')))
    .toSorted((a, b) => Date.parse(createdAt(a)) - Date.parse(createdAt(b)))
  return new Map(
    challenges.map((challenge) => {
      const prefix = at(challenge, 'spec', 'wildcard') === true ? '*.' : ''
      return [prefix + textAt(challenge, 'spec', 'dnsName').toLowerCase(), challenge]
    }),
  )
}

/** A row for each name of the spec. Challenges are read only while the certificate is not ready. */
function domainsOf(object: KubeObject, view: PeekView): Domain[] {
  const { state } = judgeCertificate(object, view)
  if (state === 'ready') return namesOf(object).map((domain) => ({ domain, status: 'Ready', state }))
  const challenges = challengesFor(object, view)
  return namesOf(object).map((domain) => {
    const challenge = challenges.get(domain.toLowerCase())
    if (!challenge) return { domain, status: state === 'failed' ? 'Failed' : 'Pending', state }
    const status = textAt(challenge, 'status', 'state') || 'pending'
    const detail = oneLine(textAt(challenge, 'status', 'reason')) || undefined
    return { domain, status, state: status === 'valid' ? 'ready' : state, detail }
  })
}

/** The Certificates that cert-manager makes for an Ingress: one named after each Secret, but not for entries without hosts. */
export function certificatesIssuedFor(ingress: Ingress): ObjectMember[] {
  const names = new Set(
    ingress.spec?.tls?.flatMap(({ hosts, secretName }) => (hosts?.length && secretName ? secretName : [])),
  )
  const members = [...names].map(
    (name) => ({ type: 'object', kind: CERTIFICATE, namespace: namespaceOf(ingress), name }) as const,
  )
  if (annotationOf(ingress, 'cert-manager.io/issuer') || annotationOf(ingress, 'cert-manager.io/cluster-issuer'))
    return members
  const mayBeAbsent = 'not made: kubernetes.io/tls-acme works only where cert-manager has a default issuer'
  return annotationOf(ingress, 'kubernetes.io/tls-acme') === 'true'
    ? members.map((member) => ({ ...member, mayBeAbsent }))
    : []
}

const issuingInto = lookupBy((certificate) => [textAt(certificate, 'spec', 'secretName')])

/** The Certificate from which cert-manager makes the Secret. */
export const certificateFor = ({ namespace, name }: ObjectRef, view: PeekView): KubeObject | undefined =>
  name ? issuingInto(view.peek(CERTIFICATE, namespace), name)[0] : undefined

function diagnoseIssuer(certificate: KubeObject, view: PeekView): Finding[] {
  const field = (name: string) => textAt(certificate, 'spec', 'issuerRef', name)
  const kind = { group: field('group') || CERTIFICATE.group, kind: field('kind') || 'Issuer' }
  const ref = refTo(kind, namespaceOf(certificate), field('name'))
  const issuers = view.peek(kind, ref.namespace, { name: ref.name })
  if (!issuers) return []
  const [issuer] = issuers
  const advice = 'Create it, or correct issuerRef. Without a kind, it means an Issuer in the same namespace.'
  if (!issuer) return [findingOn(ref, `${ref.kind} ${ref.name} does not exist`, advice)]
  const readiness = conditionOf(issuer, 'Ready')
  if (!readiness || readiness.status === 'True') return []
  return through(issuer, [finding(issuer, describeCondition(readiness), describing(issuer))])
}

function diagnoseExpiry(certificate: KubeObject, view: PeekView): Finding[] {
  const expiry = trueCondition(certificate, 'Ready') && expiryOf(certificate, 'notAfter', view)
  const step = describing(certificate, 'cert-manager has neither renewed it nor noticed. Check that it runs')
  return expiry ? [finding(certificate, expiry, step)] : []
}

function diagnoseChallenges(certificate: KubeObject, view: PeekView): Finding[] {
  const challenges = challengesFor(certificate, view)
  return namesOf(certificate).flatMap((name) => {
    const challenge = challenges.get(name.toLowerCase())
    if (!challenge || textAt(challenge, 'status', 'state') === 'valid') return []
    const [domain, type] = [textAt(challenge, 'spec', 'dnsName'), textAt(challenge, 'spec', 'type')]
    const text = oneLine(
      chained(`${domain}: the ${type} challenge has not passed`, textAt(challenge, 'status', 'reason')),
    )
    if (type.toUpperCase() === 'DNS-01') {
      return finding(challenge, text, `Check that the issuer can publish the TXT record _acme-challenge.${domain}.`)
    }
    // The solver's own short-lived Ingress has the host too.
    const ingress = view
      .peek(INGRESS, namespaceOf(certificate))
      ?.filter(({ spec }) => spec?.rules?.some(({ host }) => host === domain))
      .find((one) => shownAddress(one) && !nameOf(one).startsWith('cm-acme-'))
    return finding(challenge, text, dnsAdvice([domain], ingress))
  })
}

export const certManagerKinds = [
  defineKind(CERTIFICATE, {
    project: 'cert-manager',
    source: 'cert-manager/cert-manager/pkg/controller/certificates/readiness',
    meaning:
      '`Ready` is true, also during a renewal, and it has not expired. A failed attempt to issue it fails, as the next is an hour or more later.',
    judge: judgeWithChallenges,
    diagnose: (object, view) => [
      ...diagnoseIssuer(object, view),
      ...diagnoseChallenges(object, view),
      ...diagnoseExpiry(object, view),
      ...diagnoseWarnings(object, view),
    ],
    supplies: (object, { namespace, name }) => [
      TRAFFIC,
      refKey(refTo(SECRET, namespace, textAt(object, 'spec', 'secretName') || name)),
    ],
    makes: { kinds: [SECRET], name: (object) => textAt(object, 'spec', 'secretName') },
    sites: sitesServing,
    certificate: (object, view) => ({
      domains: domainsOf(object, view),
      expires: textAt(object, 'status', 'notAfter') || undefined,
    }),
    timeoutMs: CERTIFICATE_TIMEOUT_MS,
  }),
  ...project('cert-manager', ['cert-manager.io'], {
    'ClusterIssuer Issuer': {
      source: 'cert-manager/cert-manager/pkg/apis/certmanager/v1/types_issuer.go',
      meaning: '`Ready` is true.',
      judge: byConditions({ all: ['Ready'] }),
    },
    CertificateRequest: {
      source: 'cert-manager/cert-manager/pkg/apis/certmanager/v1/types_certificaterequest.go',
      meaning: '`Ready` is true. A request that is denied, invalid or failed fails.',
      judge: byConditions({ all: ['Ready'], fatal: ['Denied', 'InvalidRequest'], finalReasons: /^(?:Failed|Denied)$/ }),
    },
  }),
  ...project('cert-manager', ['acme.cert-manager.io'], {
    'Challenge Order': {
      source: 'cert-manager/cert-manager/pkg/apis/acme/v1/types_order.go',
      meaning: 'The state is `valid`. `invalid`, `expired` and `errored` fail.',
      judge: byPhase({ field: 'state', ready: ['valid'], failed: ['invalid', 'expired', 'errored'], runsOnce: true }),
    },
  }),
]
