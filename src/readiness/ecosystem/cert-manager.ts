import { at, listAt, textAt } from '../../model/json.js'
import type { Judging } from '../../model/judging.js'
import { namespaceOf, type KubeObject } from '../../model/object.js'
import type { Domain } from '../../model/result.js'
import { chained, oneLine } from '../../model/text.js'
import { pending, type Verdict } from '../../model/verdict.js'
import type { View } from '../../model/view.js'
import { conditionOf, explanationOf } from '../status.js'
import { staleCondition } from './condition-signals.js'
import { finalFailure, generationOf } from './freshness.js'
import { judgeConditions } from './kind-rule.js'

const CHALLENGE = { group: 'acme.cert-manager.io', kind: 'Challenge' }

/** `Ready` alone decides a pass: during a renewal, even one that fails, the old certificate is still valid. */
export function judgeCertManagerCertificate(object: KubeObject): Verdict {
  const verdict = judgeConditions(object, object, { all: ['Ready'] })
  const issuing = conditionOf(object, 'Issuing')
  if (verdict.state === 'ready' || issuing?.status !== 'False' || !at(object, 'status', 'lastFailureTime'))
    return verdict
  const stale = staleCondition(issuing, generationOf(object))
  if (stale) return pending(stale)
  const remedy = 'cert-manager lets an hour or more pass before it tries again, so fix the cause and run cmctl renew'
  return finalFailure(object, `${chained('issuing failed', explanationOf(issuing))}; ${remedy}`, issuing)
}

/** As `judgeCertManagerCertificate`, with the domain that holds it up. */
export function judgeWithChallenges(object: KubeObject, { view, shallow }: Judging): Verdict {
  const verdict = judgeCertManagerCertificate(object)
  if (verdict.state !== 'pending' || shallow) return verdict
  const stuck = certManagerDomains(object, view).find(({ status, detail }) => detail && status !== 'valid')
  if (!stuck) return verdict
  return {
    ...verdict,
    reason: chained(oneLine(`the challenge for ${stuck.domain} is ${stuck.status}`), stuck.detail ?? ''),
  }
}

function namesOf(object: KubeObject): string[] {
  const names = [...listAt(object, 'spec', 'dnsNames'), ...listAt(object, 'spec', 'ipAddresses')]
  const commonName = textAt(object, 'spec', 'commonName')
  // A common name can also be any title, as on a CA.
  if (/^[\w*.-]+$/.test(commonName) && commonName.includes('.')) names.push(commonName)
  return [...new Set(names.filter((name) => typeof name === 'string'))]
}

/** The newest Challenge for each domain, among those made for the certificate's issuer. */
function challengesFor(object: KubeObject, view: View): Map<string, KubeObject> {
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
export function certManagerDomains(object: KubeObject, view: View): Domain[] {
  const { state } = judgeCertManagerCertificate(object)
  if (state === 'ready') return namesOf(object).map((domain) => ({ domain, status: 'Ready' }))
  const challenges = challengesFor(object, view)
  return namesOf(object).map((domain) => {
    const challenge = challenges.get(domain.toLowerCase())
    if (!challenge) return { domain, status: state === 'failed' ? 'Failed' : 'Pending' }
    const detail = oneLine(textAt(challenge, 'status', 'reason'))
    return { domain, status: textAt(challenge, 'status', 'state') || 'pending', ...(detail ? { detail } : {}) }
  })
}
