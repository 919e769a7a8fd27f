import { nameOf, type KubeObject } from '../../model/object.js'
import { addressText, type Address, type Finding } from '../../model/result.js'
import { oneLine } from '../../model/text.js'
import type { PeekView } from '../../view/view.js'
import type { Ingress, Service } from '../builtin.js'
import { diagnoseWarnings } from '../events.js'
import { describing, finding } from '../findings.js'

const MOST_DOMAINS = 5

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

export function diagnoseNoAddress(object: KubeObject, controller: string, view: PeekView): Finding[] {
  const warnings = diagnoseWarnings(object, view)
  const advice = `A cloud takes a few minutes. Beyond that, check that the cluster has ${controller}`
  return warnings.length > 0
    ? warnings
    : [finding(object, 'no controller has given it an address', describing(object, advice))]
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
