import { textsAt } from '../../model/json.js'
import { annotationOf, namespaceOf, refTo, type KubeObject } from '../../model/object.js'
import { canonicalHost, DEFAULT_PORTS, wildcardOf, type Site } from '../../model/site.js'
import { indexBy } from '../../view/view.js'
import { SECRET, type Ingress } from '../builtin.js'
import { certificateFor } from '../cert-manager/certificate.js'
import type { SiteContext } from '../definition.js'
import { managedCertificatesOf } from '../gke/managed-certificate.js'
import {
  addressesOf,
  annotatedHostsOf,
  commaList,
  plainPathsOf,
  publicationOf,
  restricts,
  servedNames,
  withoutHost,
} from './sites.js'

const ALB = 'alb.ingress.kubernetes.io'
const NGINX = 'nginx.ingress.kubernetes.io'

/** Certificates that are kept outside the cluster. */
const CLOUD_CERTIFICATES = [
  'ingress.gcp.kubernetes.io/pre-shared-cert',
  `${ALB}/certificate-arn`,
  'appgw.ingress.kubernetes.io/appgw-ssl-certificate',
]
const SOURCE_LISTS = [
  `${ALB}/inbound-cidrs`,
  `${ALB}/security-group-prefix-lists`,
  `${NGINX}/allowlist-source-range`,
  `${NGINX}/whitelist-source-range`,
]
const BACKEND_PROTOCOLS = [`${NGINX}/backend-protocol`, `${ALB}/backend-protocol-version`]

/** GKE's controller lists its managed certificates among the pre-shared ones. */
const hasCloudCertificate = (ingress: Ingress): boolean =>
  CLOUD_CERTIFICATES.some((key) => commaList(annotationOf(ingress, key)).some((name) => !name.startsWith('mcrt-')))

/** The listener that an AWS load balancer is told to have, HTTPS before HTTP. */
function albListenerOf(ingress: Ingress): Pick<Site, 'scheme' | 'ports'> | undefined {
  const listeners = [...annotationOf(ingress, `${ALB}/listen-ports`).matchAll(/"(HTTPS?)"\s*:\s*(\d{1,5})/g)]
  const [, protocol, port] = listeners.find((one) => one[1] === 'HTTPS') ?? listeners[0] ?? []
  return protocol ? { scheme: protocol === 'HTTPS' ? 'https' : 'http', ports: [Number(port)] } : undefined
}

type IngressRule = NonNullable<NonNullable<Ingress['spec']>['rules']>[number]

const pathsOf = (rules: readonly IngressRule[]) =>
  plainPathsOf(rules.flatMap(({ http }) => http?.paths ?? []).map(({ path = '/', backend }) => ({ path, backend })))

export function ingressSitesOf(ingress: Ingress, { view, probe }: SiteContext): Site[] {
  const { rules = [], tls = [], defaultBackend } = ingress.spec ?? {}
  const namespace = namespaceOf(ingress)
  const managedRefs = managedCertificatesOf(ingress)
  const managed = managedRefs.flatMap(({ kind, name }) => view.peek(kind, namespace, { name }) ?? [])
  const domainsOf = (certificate: KubeObject): string[] => textsAt(certificate, 'spec', 'domains').map(canonicalHost)

  // One Ingress can have many thousands of hosts, so nothing is searched again for each.
  const managedByHost = indexBy(managed, domainsOf)
  const tlsByName = indexBy(tls, ({ hosts }) => (hosts?.length ? hosts : ['']))
  const issuedTo = (entries: typeof tls) => [
    ...new Set(
      entries.map(({ secretName = '' }) =>
        probe ? certificateFor(refTo(SECRET, namespace, secretName), view) : undefined,
      ),
    ),
  ]
  const issuedByName = new Map([...tlsByName].map(([name, entries]) => [name, issuedTo(entries)]))
  const byHost = new Map([...indexBy(rules, ({ host = '' }) => [host])].map(([host, own]) => [host, pathsOf(own)]))
  const pathsFor = (host: string) => byHost.get(host) ?? byHost.get(wildcardOf(host)) ?? byHost.get('')
  const servesAnyHost = defaultBackend !== undefined || byHost.has('')
  const isServed = (host: string): boolean => servesAnyHost || pathsFor(host) !== undefined

  const isGrpc = BACKEND_PROTOCOLS.some((key) => /^grpc/i.test(annotationOf(ingress, key)))
  const isOutside = hasCloudCertificate(ingress)
  const isAllSecure =
    isOutside || managedRefs.length > 0 || annotationOf(ingress, 'traefik.ingress.kubernetes.io/router.tls') === 'true'
  const albListener = albListenerOf(ingress)
  const common = {
    ...publicationOf(ingress),
    addresses: addressesOf(ingress.status?.loadBalancer?.ingress),
    isRestricted: SOURCE_LISTS.some((key) => restricts(commaList(annotationOf(ingress, key)))),
    servesAnyHost,
  }

  function siteOf(host: string): Site {
    const names = host ? [...new Set(['', host, wildcardOf(host)])] : [...issuedByName.keys()]
    const issued = names.flatMap((name) => issuedByName.get(name) ?? [])
    const scheme = isAllSecure || issued.length > 0 ? 'https' : 'http'
    const stopsAtTls = !probe?.wantsHttp && (isGrpc || !(isServed(host) || probe?.hosts.includes(host)))
    const certificates = [...(managedByHost.get(host) ?? []), ...(probe ? issued : [])]
    return {
      ...common,
      host,
      ...(albListener ?? { scheme, ports: [DEFAULT_PORTS[scheme]] }),
      ...(stopsAtTls ? { paths: [] } : (pathsFor(host) ?? { paths: ['/'] })),
      certificates: !isOutside && certificates.every((one) => one !== undefined) ? certificates : undefined,
    }
  }

  const implied = [...tls.flatMap(({ hosts = [] }) => servedNames(hosts)), ...annotatedHostsOf(ingress)]
  const own = [...byHost.keys(), ...managed.flatMap(domainsOf), ...implied.filter(isServed)].filter(Boolean)
  const hosts = probe?.hosts.length ? probe.hosts : own
  return hosts.length > 0 ? [...new Set(hosts)].map(siteOf) : [withoutHost(siteOf(''), { probe })]
}
