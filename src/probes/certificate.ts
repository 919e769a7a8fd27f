import { isIP } from 'node:net'
import { checkServerIdentity, type PeerCertificate } from 'node:tls'
import { shorten } from '../model/text.js'
import { listed, Problem } from './problem.js'

export interface Handshake {
  readonly address: string
  readonly host: string
  readonly certificate: PeerCertificate
  /** OpenSSL's code, where it does not trust the chain. */
  readonly distrust?: string
  /** The expiry, in epoch milliseconds, of the certificate that the cluster has issued for the host. */
  readonly issuedUntil?: number
}

const stamp = (ms: number): string => new Date(ms).toISOString().replace('.000', '')

const nameIn = (party: PeerCertificate['subject'] | undefined): string => shorten([party?.CN ?? party?.O].flat().join())

function namesOn({ subjectaltname = '', subject }: PeerCertificate): string {
  const names = subjectaltname.split(', ').flatMap((entry) => /^(?:DNS|IP Address):(.+)/.exec(entry)?.[1] ?? [])
  return shorten(listed(names)) || nameIn(subject) || 'no name'
}

/** When a good certificate expires, in RFC 3339. For any other it throws a `Problem`. */
export function checkCertificate({ address, host, certificate, distrust, issuedUntil }: Handshake): string {
  const problem = (text: string, advice: string): Problem => new Problem('TLS', address, `serves ${text}`, { advice })
  const expiry = Date.parse(certificate.valid_to)

  if (checkServerIdentity(host, certificate)) {
    const advice = isIP(host)
      ? 'Use a name that the certificate has.'
      : "Check that the host's certificate or TLS Secret exists, and that it has the host's name."
    // Controllers make one of their own for the hosts that have none.
    throw distrust === 'DEPTH_ZERO_SELF_SIGNED_CERT'
      ? problem(`the controller's default certificate (${nameIn(certificate.subject) || 'self-signed'})`, advice)
      : problem(`a certificate for another name: ${namesOn(certificate)}`, advice)
  }
  if (expiry <= Date.now()) throw problem(`a certificate that expired at ${stamp(expiry)}`, 'Renew it.')
  if (distrust) {
    throw problem(
      `a certificate that is not trusted, from ${nameIn(certificate.issuer) || 'an unknown issuer'} (${distrust})`,
      'Serve the whole chain, from an issuer that browsers trust. For a private authority, set NODE_EXTRA_CA_CERTS.',
    )
  }
  // A certificate's times are whole seconds.
  if (issuedUntil !== undefined && expiry + 1000 <= issuedUntil) {
    throw problem(
      `an older certificate: it expires at ${stamp(expiry)}, and the new one at ${stamp(issuedUntil)}`,
      "The load balancer has yet to load the new one. If that lasts, see its controller's log.",
    )
  }
  return stamp(expiry)
}
