// What Ingresses, routes, Gateways and Services have in common in telling their hosts.
import { annotationOf, namespaceOf, uidOf, type KubeObject } from '../../model/object.js'
import type { Address } from '../../model/result.js'
import { canonicalHost, type Site } from '../../model/site.js'
import { INGRESS, typedKind } from '../builtin.js'
import type { SiteContext } from '../definition.js'

export const GATEWAY_API = 'gateway.networking.k8s.io'
export const GATEWAY = typedKind('Gateway', GATEWAY_API)

export const commaList = (text: string): string[] => text.split(',').flatMap((word) => word.trim() || [])

/** Its prefix lost the "alpha" in v0.22. */
const externalDns = (object: KubeObject, key: string): string =>
  annotationOf(object, `external-dns.kubernetes.io/${key}`) ||
  annotationOf(object, `external-dns.alpha.kubernetes.io/${key}`)

export const annotatedHostsOf = (object: KubeObject): string[] =>
  commaList(externalDns(object, 'hostname')).map(canonicalHost)

/** How external-dns publishes the object's hosts. A route's record points where its Gateway's annotation says. */
export function publicationOf(object: KubeObject, balancer = object): Pick<Site, 'targets' | 'isProxied'> {
  const targets = commaList(externalDns(balancer, 'target')).map(canonicalHost)
  return {
    targets: targets.length > 0 ? targets : undefined,
    isProxied: /^(?:true|t|1)$/i.test(externalDns(object, 'cloudflare-proxied')),
  }
}

export const addressesOf = (entries: readonly Partial<Address>[] = []): string[] =>
  entries.flatMap(({ ip, hostname = '' }) => canonicalHost(ip || hostname) || [])

export const restricts = (sources: readonly string[]): boolean =>
  sources.length > 0 && !sources.some((source) => source.trim().endsWith('/0'))

/** A certificate with a wildcard is one for a whole domain, and says nothing of where its other names point. */
export const servedNames = (names: readonly string[]): string[] =>
  names.some((name) => name.startsWith('*')) ? [] : names.map(canonicalHost)

/** What ends a pattern that stands for a prefix: `/*`, `/(.*)` or `(/|$)(.*)`. */
const ANY_ENDING = /(?:\(\/\|\$\))?(?:\??\(\.\*\)|\.?\*)$/

/** The shortest plain path to each backend, or `/`. */
export function plainPathsOf(
  rules: readonly { path: string; backend: unknown }[],
): Pick<Site, 'paths' | 'isPathGuessed'> {
  const byBackend = new Map<string, string>()
  for (const rule of rules) {
    const [path, backend] = [rule.path.replace(ANY_ENDING, '') || '/', JSON.stringify(rule.backend)]
    const isShortest = path.length < (byBackend.get(backend)?.length ?? Infinity)
    if (isShortest && /^\/[\w./~%@,=-]*$/.test(path)) byBackend.set(backend, path)
  }
  return byBackend.size > 0 ? { paths: [...new Set(byBackend.values())] } : { paths: ['/'], isPathGuessed: true }
}

/** Without a host no certificate can be checked, so a connection has to do. */
export const withoutHost = (site: Site, { probe }: Pick<SiteContext, 'probe'>): Site =>
  !site.host && site.scheme === 'https' && !probe?.wantsHttp ? { ...site, scheme: 'tcp', paths: [] } : site

/** A certificate that a line names stands for its hosts on the Ingresses and Gateways that serve it. */
export function sitesServing(certificate: KubeObject, context: SiteContext): Site[] {
  const { view, probe, member } = context
  if (member || !probe) return []
  return [INGRESS, GATEWAY]
    .flatMap((kind) =>
      (view.peek(kind, namespaceOf(certificate)) ?? []).flatMap(
        (server) => view.definitionOf(kind).sites?.(server, context) ?? [],
      ),
    )
    .filter(({ certificates }) => certificates?.some((one) => uidOf(one) === uidOf(certificate)))
}
