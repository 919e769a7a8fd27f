import { listAt, textAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import type { Domain } from '../../model/result.js'
import { chained, oneLine } from '../../model/text.js'
import { failed, pending, ready, type Verdict } from '../../model/verdict.js'
import { NO_STATUS } from './conventions.js'
import { generationOf } from './freshness.js'

const HINTS = new Map([
  [
    'FailedNotVisible',
    "point the domain's DNS records at the load balancer's address, and name the certificate in the Ingress; Google keeps trying",
  ],
  ['FailedCaaChecking', "Google could not read the domain's CAA record; check its DNS servers"],
  ['FailedCaaForbidden', "let the domain's CAA record allow pki.goog and letsencrypt.org"],
  ['FailedRateLimited', "the certificate authority's rate limit was reached; wait, or ask Google Cloud support"],
])
const FINAL = ['ProvisioningFailedPermanently', 'RenewalFailed']

// Google writes a domain in lower case and without a final dot, however the spec has it.
const canonical = (domain: string): string => domain.toLowerCase().replace(/\.$/, '')

function reportedStatuses(object: KubeObject): Map<string, string> {
  const entries = listAt(object, 'status', 'domainStatus')
  return new Map(entries.map((entry) => [canonical(textAt(entry, 'domain')), textAt(entry, 'status')]))
}

/** A row for each domain of the spec. */
export function managedDomains(object: KubeObject): Domain[] {
  const reported = reportedStatuses(object)
  const wanted = listAt(object, 'spec', 'domains').filter((domain) => typeof domain === 'string')
  return (wanted.length > 0 ? wanted : [...reported.keys()]).map((domain) => {
    const status = reported.get(canonical(domain))
    if (!status) return { domain, status: 'Provisioning', detail: 'the status does not list this domain yet' }
    const detail = HINTS.get(status)
    return { domain, status, ...(detail ? { detail } : {}) }
  })
}

export function judgeManagedCertificate(object: KubeObject): Verdict {
  const status = oneLine(textAt(object, 'status', 'certificateStatus'))
  if (!status) return pending(NO_STATUS)
  const domains = managedDomains(object)
  const waiting = domains.filter((domain) => domain.status !== 'Active')
  const worst = waiting.find((domain) => domain.status.startsWith('Failed')) ?? waiting[0]
  const others = waiting.length > 1 ? ` (${waiting.length} of ${domains.length} domains are not Active)` : ''
  const about = worst ? oneLine(`${worst.domain} is ${worst.status}${others}`) : ''

  if (FINAL.includes(status)) {
    if (hasOtherDomains(object, domains)) return pending(`${status}, but for other domains than the spec now has`)
    return failed(`${chained(status, about)}; fix the cause, then delete the certificate and create it again`)
  }
  if (status === 'Active' && !worst) return ready('Active')
  return pending(chained(status === 'Active' ? `Active, but ${about}` : chained(status, about), worst?.detail ?? ''))
}

/** After a change of domains, the old certificate's status stays until the controller has made a new one. */
function hasOtherDomains(object: KubeObject, domains: readonly Domain[]): boolean {
  const reported = reportedStatuses(object)
  if (reported.size === 0 || (generationOf(object) ?? 1) <= 1) return false
  return reported.size !== domains.length || domains.some(({ domain }) => !reported.has(canonical(domain)))
}
