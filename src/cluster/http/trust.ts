import { isIP } from 'node:net'
import tls from 'node:tls'
import type { Credential } from '../auth/credential.js'

export interface Trust {
  /** PEM. Without it, the machine's authorities count. */
  readonly ca?: string
  readonly skipVerify?: boolean
  /** The name to expect in the certificate, where it is not the URL's. */
  readonly serverName?: string
}

/** kubectl trusts what the operating system trusts. Node can say what that is from 22.15 on. */
function systemAuthorities(): string[] | undefined {
  const { getCACertificates } = tls as Partial<typeof tls>
  return getCACertificates && [...new Set([...getCACertificates('default'), ...getCACertificates('system')])]
}

/** Options for every socket of an agent. They share one secure context, which is slow to build. */
export function tlsOptions(host: string, trust: Trust, { cert, key }: Credential): tls.ConnectionOptions {
  const name = trust.serverName ?? host
  const ca = trust.skipVerify ? [] : (trust.ca ?? systemAuthorities())
  return {
    // Go takes any given certificate as an anchor, not only a root.
    secureContext: tls.createSecureContext({ ca, cert, key, allowPartialTrustChain: true }),
    rejectUnauthorized: !trust.skipVerify,
    servername: isIP(name) ? '' : name,
    checkServerIdentity: (_, certificate) => tls.checkServerIdentity(name, certificate),
  }
}

/** kubectl checks a proxy against the cluster's authority. The machine's count here too. */
export function proxyTlsOptions(host: string, { ca = '', skipVerify }: Trust): tls.ConnectionOptions {
  const all = [ca, ...(systemAuthorities() ?? tls.rootCertificates)].join('\n')
  return tlsOptions(host, { ca: all, skipVerify }, {})
}
