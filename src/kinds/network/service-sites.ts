import { annotationOf } from '../../model/object.js'
import type { Site } from '../../model/site.js'
import type { Service } from '../builtin.js'
import type { SiteContext } from '../definition.js'
import { addressesOf, annotatedHostsOf, commaList, publicationOf, restricts } from './sites.js'

type Port = NonNullable<NonNullable<Service['spec']>['ports']>[number]

const SOURCE_LISTS = [
  'load-balancer-source-ranges',
  'aws-load-balancer-security-group-prefix-lists',
  'azure-allowed-ip-ranges',
  'azure-allowed-service-tags',
]

const setting = (service: Service, key: string): string[] =>
  commaList(annotationOf(service, `service.beta.kubernetes.io/${key}`))

/** What a port speaks, by its `appProtocol` or its name, as in Istio's `http2` and `grpc-api`. */
const protocolOf = ({ appProtocol, name = '' }: Port): string => (appProtocol ?? name).toLowerCase().replace(/-.*/, '')

/** Tells the scheme of each of the Service's ports. */
function schemesOn(service: Service): (port: Port) => Site['scheme'] {
  const secured = new Set(setting(service, 'aws-load-balancer-ssl-ports'))
  const hasCertificate = setting(service, 'aws-load-balancer-ssl-cert').length > 0
  return (port) => {
    const protocol = protocolOf(port)
    if (port.port === 443 || ['https', 'websecure'].includes(protocol)) return 'https'
    if (port.port !== 80 && !['http', 'http2', 'web'].includes(protocol)) return 'tcp'
    const isSecured = secured.size === 0 || secured.has(String(port.port)) || secured.has(port.name ?? '')
    return isSecured && hasCertificate ? 'https' : 'http'
  }
}

export function serviceSitesOf(service: Service, { probe }: SiteContext): Site[] {
  const { type, loadBalancerSourceRanges = [], ports: all = [] } = service.spec ?? {}
  const ports = all.filter(({ protocol = 'TCP' }) => protocol === 'TCP')
  if (type !== 'LoadBalancer' || ports.length === 0) return []
  const isGiven = Boolean(probe?.hosts.length)
  const hosts = probe && isGiven ? probe.hosts : annotatedHostsOf(service)
  const common = {
    ...publicationOf(service),
    addresses: addressesOf(service.status?.loadBalancer?.ingress),
    isRestricted: [loadBalancerSourceRanges, ...SOURCE_LISTS.map((key) => setting(service, key))].some(restricts),
    // An app behind a plain load balancer does not look at the host. One that is given hosts is a gateway, which does.
    servesAnyHost: !isGiven,
  }

  // Without a host no certificate can be checked, so HTTP comes first.
  const preferred = hosts.length > 0 ? ['https', 'http'] : probe?.wantsHttp ? ['http', 'https'] : []
  const schemeOf = schemesOn(service)
  const isUsual = ({ port }: Port): number => Number(port === 443 || port === 80)
  const [web = probe?.wantsHttp ? ports[0] : undefined] = preferred.flatMap((scheme) =>
    ports.filter((port) => schemeOf(port) === scheme).sort((one, other) => isUsual(other) - isUsual(one)),
  )
  const way: Pick<Site, 'scheme' | 'ports' | 'paths'> = web
    ? {
        scheme: schemeOf(web) === 'https' ? 'https' : 'http',
        ports: [web.port ?? 0],
        paths: /^grpc|^kubernetes\.io\/h2c$/.test(protocolOf(web)) && !probe?.wantsHttp ? [] : ['/'],
      }
    : { scheme: 'tcp', ports: ports.map(({ port = 0 }) => port), paths: [] }
  return (hosts.length > 0 ? hosts : ['']).map((host) => ({ ...common, ...way, host }))
}
