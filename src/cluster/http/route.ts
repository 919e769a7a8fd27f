import { BlockList, isIP } from 'node:net'
import type * as Tls from 'node:tls'
import { InputError } from '../../model/errors.js'
import type { Credential } from '../auth/credential.js'

/** How to reach a server, and how to know that it is the one. */
export interface Route {
  readonly server: URL
  readonly proxy?: URL
  /** PEM. Without it, the machine's authorities count. */
  readonly ca?: string
  readonly skipVerify?: boolean
  /** The name to expect in the certificate, where it is not the URL's. */
  readonly serverName?: string
}

/** Loaded on demand, so that this can happen while the first packet is on its way. */
export const loadTls = () => process.getBuiltinModule('node:tls')

const DEFAULT_PORTS = new Map([
  ['http:', 80],
  ['https:', 443],
  ['socks5:', 1080],
  ['socks5h:', 1080],
])

export function addressOf(url: URL): { host: string; port: number } {
  return { host: url.hostname.replace(/^\[|\]$/g, ''), port: Number(url.port || DEFAULT_PORTS.get(url.protocol)) }
}

function isLoopback(url: URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(url.hostname)
}

/** The proxy that kubectl would use: the cluster's `proxy-url`, or else the environment's, but not for loopback. */
export function proxyFor(server: URL, proxyUrl: string | undefined, env: NodeJS.ProcessEnv): URL | undefined {
  if (proxyUrl) return parseProxy(proxyUrl, "The kubeconfig's proxy-url")
  const variable = (name: string) => [env[name], env[name.toLowerCase()]].find(Boolean)?.trim() ?? ''
  const name = server.protocol === 'https:' ? 'HTTPS_PROXY' : 'HTTP_PROXY'
  const value = variable(name)
  if (!value || isLoopback(server)) return undefined
  const exceptions = variable('NO_PROXY').toLowerCase().split(',')
  return exceptions.some((entry) => exempts(entry.trim(), server)) ? undefined : parseProxy(value, name)
}

function parseProxy(text: string, label: string): URL {
  const url = URL.parse(text.includes('://') ? text : `http://${text}`)
  if (url?.hostname && DEFAULT_PORTS.has(url.protocol)) return url
  throw new InputError(`${label} must be an http://, https:// or socks5:// URL.`)
}

/** One entry of NO_PROXY, by Go's rules. No name is resolved. */
function exempts(entry: string, server: URL): boolean {
  if (entry === '*') return true
  const { host, port } = addressOf(server)
  const [, network, bits] = /^(.+)\/(\d+)$/.exec(entry) ?? []
  if (network) return isInNetwork(host, network, Number(bits))

  const [, bracketed, plain, wantedPort] = /^(?:\[(.+)\]|([^:]+)):(\d+)$/.exec(entry) ?? []
  const name = bracketed ?? plain ?? entry
  if (!name || (wantedPort && Number(wantedPort) !== port)) return false
  if (isIP(name) || isIP(host)) return isInNetwork(host, name)
  const domain = name.replace(/^\*\./, '.')
  return domain.startsWith('.') ? host.endsWith(domain) : host === domain || host.endsWith(`.${domain}`)
}

function isInNetwork(host: string, network: string, bits?: number): boolean {
  const version = isIP(network)
  const [family, allBits] = version === 4 ? (['ipv4', 32] as const) : (['ipv6', 128] as const)
  if (!version || version !== isIP(host) || (bits ?? 0) > allBits) return false
  const range = new BlockList()
  range.addSubnet(network, bits ?? allBits, family)
  return range.check(host, family)
}

/** kubectl trusts what the operating system trusts. Node can say what that is from 22.15 on. */
function systemAuthorities(): string[] | undefined {
  const { getCACertificates } = loadTls() as Partial<typeof Tls>
  return getCACertificates && [...new Set([...getCACertificates('default'), ...getCACertificates('system')])]
}

/** Options for every socket of an agent. They share one secure context, which is slow to build. */
export function tlsOptions(route: Route, { cert, key }: Credential): Tls.ConnectionOptions {
  const name = route.serverName ?? addressOf(route.server).host
  const ca = route.skipVerify ? [] : (route.ca ?? systemAuthorities())
  return {
    // Go takes any given certificate as an anchor, not only a root.
    secureContext: loadTls().createSecureContext({ ca, cert, key, allowPartialTrustChain: true }),
    rejectUnauthorized: !route.skipVerify,
    servername: isIP(name) ? '' : name,
    checkServerIdentity: (_, certificate) => loadTls().checkServerIdentity(name, certificate),
  }
}

/** kubectl checks a proxy against the cluster's authority. The machine's count here too. */
export function proxyTlsOptions(proxy: URL, { ca = '', skipVerify }: Route): Tls.ConnectionOptions {
  const all = [ca, ...(systemAuthorities() ?? loadTls().rootCertificates)].join('\n')
  return tlsOptions({ server: proxy, ca: all, skipVerify }, {})
}
