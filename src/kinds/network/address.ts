import { lastEditOf } from '../../model/managed-fields.js'
import { kindOf, nameOf, type KubeObject } from '../../model/object.js'
import { addressText, type Address, type Finding } from '../../model/result.js'
import { oneLine } from '../../model/text.js'
import { pending, ready, warned, type Verdict } from '../../model/verdict.js'
import type { PeekView } from '../../view/view.js'
import type { Ingress, Service } from '../builtin.js'
import type { RuleContext } from '../definition.js'
import { diagnoseWarnings } from '../events.js'
import { describing, despite, finding } from '../findings.js'
import { syncFailureOf } from './sync.js'

const MOST_DOMAINS = 5
/** How long a controller gets to move to the IP that the spec asks for. Some, such as k3s's, never do. */
const MOVE_MS = 120_000

/** The first IP and the first hostname among a status's entries; blank where it has none yet. */
export function firstAddress(entries: readonly Partial<Address>[] | undefined): Address {
  return {
    ip: entries?.find(({ ip }) => ip)?.ip ?? '',
    hostname: entries?.find(({ hostname }) => hostname)?.hostname ?? '',
  }
}

export const loadBalancerOf = ({ status }: Service | Ingress): Address => firstAddress(status?.loadBalancer?.ingress)

/** The load balancer's IP, else its hostname, else ''. */
export const shownAddress = (object: Service | Ingress): string => oneLine(addressText(loadBalancerOf(object)))

/** In one spelling, as an IPv6 address has many. */
const canonicalIp = (ip: string): string => URL.parse(`http://[${ip}]`)?.hostname ?? ip

/** An IP of the spec that the status has others in place of. */
function unmetIp(asked: readonly string[], entries: readonly Partial<Address>[]): string | undefined {
  const given = entries.flatMap(({ ip }) => (ip ? canonicalIp(ip) : []))
  // The unspecified address asks for any.
  const isUnmet = (ip: string): boolean =>
    /^[\da-f.:]+$/i.test(ip) && ![...given, '0.0.0.0', '[::]'].includes(canonicalIp(ip))
  return given.length > 0 ? asked.find(isUnmet) : undefined
}

/** Ready when the status's `entries` hold an address that neither the IPs `asked` for nor a failed sync contradict. */
export function judgeAddress(
  object: KubeObject,
  entries: readonly Partial<Address>[] = [],
  asked: readonly string[],
  { view, shallow }: RuleContext,
): Verdict {
  const address = oneLine(addressText(firstAddress(entries)))
  if (!address) return pending('no address yet')
  const own = ready(`address ${address}`)
  const sync = shallow ? undefined : syncFailureOf(object, view)
  if (sync?.isCurrent) return { ...despite(own, sync.finding), inError: true }
  const unmet = unmetIp(asked, entries)
  if (unmet && !view.hasPassed(lastEditOf(object) + MOVE_MS)) {
    return pending(`${own.reason}, but the spec asks for ${unmet}`)
  }
  return warned(own, sync?.finding.text, unmet && `its address is ${address}, although the spec asks for ${unmet}`)
}

export function diagnoseSync(object: KubeObject, view: PeekView): Finding[] {
  const failure = syncFailureOf(object, view)
  return failure ? [failure.finding] : []
}

/** How to do without an object's address, whether a line names the object or only reaches it. */
export function withoutAddress(object: KubeObject): string {
  const target = `${kindOf(object).kind.toLowerCase()}/${nameOf(object)}`
  return `wait for ${target} --for create, or leave it out of a deploy with --skip ${target}`
}

/** Its events, and `advice` unless they show a controller at work. */
export function diagnoseNoAddress(object: KubeObject, advice: string, view: PeekView): Finding[] {
  const unserved = finding(
    object,
    'no controller has given it an address',
    describing(object, `${advice}. See its state`),
  )
  return [...diagnoseWarnings(object, view), ...(syncFailureOf(object, view) ? [] : [unserved])]
}

export function listedDomains(domains: readonly string[]): string {
  const rest = domains.length - MOST_DOMAINS
  return domains.slice(0, MOST_DOMAINS).join(', ') + (rest > 0 ? ` and ${rest} more` : '')
}

/** Which DNS record would lead the domains to the Ingress. */
export function dnsAdvice(domains: readonly string[], ingress: Ingress | undefined): string {
  const names = listedDomains(domains)
  if (!ingress || !shownAddress(ingress)) return `Point DNS for ${names} at the load balancer that serves it.`
  const { ip } = loadBalancerOf(ingress)
  const type = !ip ? 'CNAME' : ip.includes(':') ? 'AAAA' : 'A'
  return `Point the DNS ${type} record of ${names} at ${shownAddress(ingress)}, the address of Ingress ${nameOf(ingress)}.`
}
