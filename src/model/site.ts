import type { KubeObject } from './object.js'

/** A host as an object serves it. */
export interface Site {
  /** A name or a wildcard, in lower case; '' for a load balancer without a host. */
  readonly host: string
  /** The load balancer's IPs or hostnames. Empty while it has none. */
  readonly addresses: readonly string[]
  readonly scheme: 'https' | 'http' | 'tcp'
  /** One, unless the scheme is `tcp`. */
  readonly ports: readonly number[]
  /** What to ask for. None where a probe stops at the connection, as for gRPC. */
  readonly paths: readonly string[]
  /** It gives any host to its backends, so a 404 that a made-up host gets too may still be theirs. */
  readonly servesAnyHost?: boolean
  /** No rule is known to match `paths`, so the load balancer's own 404 is no fault. */
  readonly isPathGuessed?: boolean
  /** It has no backend, so what its redirects lead to is for other objects to route. */
  readonly onlyRedirects?: boolean
  /** Where the host's record points, if not at `addresses`. */
  readonly targets?: readonly string[]
  /** A CDN answers for it. */
  readonly isProxied?: boolean
  /** Only some clients may connect. */
  readonly isRestricted?: boolean
  /** No route leads anywhere from it, so it may have neither a record nor a listener yet. */
  readonly isIdle?: boolean
  /** The objects whose certificates it serves, where these are all that it can serve. */
  readonly certificates?: readonly KubeObject[]
}

export const DEFAULT_PORTS = { http: 80, https: 443 } as const

export const canonicalHost = (name: string): string => name.trim().toLowerCase().replace(/\.$/, '')

/** A last label that is a number would make a URL's parser read the name as an address. */
export function isDnsName(name: string): boolean {
  const isLabel = (label: string): boolean => /^(?!-)[a-z\d_-]{1,63}(?<!-)$/.test(label)
  return name.length <= 253 && name.split('.').every(isLabel) && !/(?:^|\.)(?:\d+|0x[\da-f]*)$/.test(name)
}

/** The wildcard that stands for the host. It is one label. */
export const wildcardOf = (host: string): string => host.replace(/^[^.]+/, '*')

/** Whether a certificate's or an Ingress's name stands for the host. */
export const covers = (name: string, host: string): boolean => name === host || name === wildcardOf(host)

export function urlOf({ host, scheme, ports: [port] }: Site): string | undefined {
  if (scheme === 'tcp' || port === undefined || !isDnsName(host)) return undefined
  return `${scheme}://${host}${port === DEFAULT_PORTS[scheme] ? '' : `:${port}`}`
}
