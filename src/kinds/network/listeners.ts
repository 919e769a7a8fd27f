// A Gateway's listeners, and the hosts that they give it and its routes.
import { listAt, numberAt, textAt, textsAt } from '../../model/json.js'
import { namespaceOf, refTo, type KubeObject } from '../../model/object.js'
import { canonicalHost, covers, type Site } from '../../model/site.js'
import { SECRET } from '../builtin.js'
import { certificateFor } from '../cert-manager/certificate.js'
import type { SiteContext } from '../definition.js'
import { addressesOf, publicationOf, servedNames } from './sites.js'

export interface Listener {
  readonly spec: unknown
  /** The Gateway or the ListenerSet that has it. */
  readonly holder: KubeObject
  readonly gateway: KubeObject
  /** '' for any. */
  readonly hostname: string
  readonly scheme: Site['scheme']
  readonly port: number
}

const SCHEMES: Readonly<Record<string, Site['scheme']>> = { HTTPS: 'https', HTTP: 'http', TLS: 'tcp', TCP: 'tcp' }

export function listenersOf(holder: KubeObject, gateway = holder): Listener[] {
  return listAt(holder, 'spec', 'listeners').flatMap((spec) => {
    const scheme = SCHEMES[textAt(spec, 'protocol')]
    const [hostname, port = 0] = [canonicalHost(textAt(spec, 'hostname')), numberAt(spec, 'port')]
    return typeof scheme === 'string' ? { spec, holder, gateway, hostname, scheme, port } : []
  })
}

/** Unlike an Ingress's, this wildcard stands for any number of labels. */
export const takes = (pattern: string, host: string): boolean =>
  !pattern || pattern === host || (pattern.startsWith('*.') && host.endsWith(pattern.slice(1)))

const gatewayAddressesOf = (gateway: KubeObject): string[] =>
  addressesOf(
    listAt(gateway, 'status', 'addresses')
      .filter((entry) => ['', 'IPAddress', 'Hostname'].includes(textAt(entry, 'type')))
      .map((entry) => ({ hostname: textAt(entry, 'value') })),
  )

/** `undefined` for a Secret that is not cert-manager's. */
function certificatesOf({ spec, holder }: Listener, { view }: SiteContext): (KubeObject | undefined)[] {
  return listAt(spec, 'tls', 'certificateRefs').map((reference) => {
    const namespace = textAt(reference, 'namespace') || namespaceOf(holder)
    return certificateFor(refTo(SECRET, namespace, textAt(reference, 'name')), view)
  })
}

/** A host on the listener that a browser would reach: HTTPS before HTTP, and then the one with the nearest name. */
export function siteOn(all: readonly Listener[], host: string, owner: KubeObject, context: SiteContext): Site[] {
  const rank = ({ scheme, hostname }: Listener): number =>
    (scheme === 'https' ? 1000 : 0) + (hostname === host ? 999 : hostname.length)
  const fitting = all.filter(({ scheme, hostname }) => scheme !== 'tcp' && takes(hostname, host))
  const [best] = fitting.toSorted((one, other) => rank(other) - rank(one))
  if (!best) return []
  const { scheme, port, gateway } = best
  // A host on two Gateways may point at either.
  const gateways = new Set(
    fitting.filter((one) => one.scheme === scheme && one.port === port).map((one) => one.gateway),
  )
  const issued = context.probe && gateways.size === 1 ? certificatesOf(best, context) : [undefined]
  const isFor = (certificate: KubeObject): boolean =>
    textsAt(certificate, 'spec', 'dnsNames').some((name) => covers(canonicalHost(name), host))
  return [
    {
      ...publicationOf(owner, gateway),
      host,
      addresses: [...new Set([...gateways].flatMap(gatewayAddressesOf))],
      scheme,
      ports: [port],
      paths: [],
      certificates: issued.every((one) => one !== undefined) ? issued.filter(isFor) : undefined,
    },
  ]
}

/** Only its routes know the paths. So as a member it stops at TLS, and when it is named, a 404 will do. */
export function gatewaySitesOf(gateway: KubeObject, context: SiteContext): Site[] {
  const { probe, member } = context
  const listeners = listenersOf(gateway)
  if (probe?.hosts.length) {
    return probe.hosts
      .flatMap((host) => siteOn(listeners, host, gateway, context))
      .map((one) => ({ ...one, paths: ['/'] }))
  }
  const hostsOf = (listener: Listener): string[] => {
    const { hostname, scheme } = listener
    if (scheme === 'tcp') return []
    if (hostname && !hostname.startsWith('*')) return [hostname]
    const names = certificatesOf(listener, context).flatMap((one) => servedNames(textsAt(one, 'spec', 'dnsNames')))
    return [...names.filter((name) => takes(hostname, name)), hostname].filter(Boolean)
  }
  const idle = listAt(gateway, 'status', 'listeners').filter((one) => numberAt(one, 'attachedRoutes') === 0)
  const isIdle = ({ spec }: Listener): boolean => idle.some((one) => textAt(one, 'name') === textAt(spec, 'name'))
  const busy = new Set(listeners.filter((one) => !isIdle(one)).flatMap(hostsOf))
  const sites = [...new Set(listeners.flatMap(hostsOf))]
    .flatMap((host) => siteOn(listeners, host, gateway, context))
    .map((site) => ({ ...site, paths: member ? [] : ['/'], servesAnyHost: true, isIdle: !busy.has(site.host) }))
  if (sites.length > 0 || listeners.length === 0) return sites

  const web = probe?.wantsHttp ? listeners.find(({ scheme }) => scheme === 'http') : undefined
  const ports = web ? [web.port] : [...new Set(listeners.map(({ port }) => port))]
  const way = web ? ({ scheme: 'http', paths: ['/'] } as const) : ({ scheme: 'tcp', paths: [] } as const)
  return [{ ...way, host: '', addresses: gatewayAddressesOf(gateway), ports, servesAnyHost: true }]
}
