import { once } from 'node:events'
import { isIP, type Socket } from 'node:net'
import { connect as connectSecurely, type PeerCertificate, type SecureContext, type TLSSocket } from 'node:tls'
import { dial } from '../cluster/http/dial.js'
import { proxyFor, tlsOptions } from '../cluster/http/route.js'
import { messageOf } from '../model/errors.js'
import { textAt } from '../model/json.js'
import type { Site } from '../model/site.js'
import { bracketed, isForbidden } from './addresses.js'
import { checkCertificate } from './certificate.js'
import { Problem, type Layer } from './problem.js'

export interface Endpoint {
  readonly scheme: Site['scheme']
  readonly host: string
  readonly port: number
  /** The IP to connect to. Without it, a proxy has to resolve the host. */
  readonly address?: string
  readonly issuedUntil?: number
  /** Any certificate will do, since the host is made up. */
  readonly isUnchecked?: boolean
}

export interface Patience {
  readonly signal: AbortSignal
  /** For one connection and all that is said on it. */
  readonly patienceMs: number
}

export interface SiteConnection {
  readonly socket: Socket
  /** When its certificate expires. */
  readonly expires?: string
}

const NO_ROUTE = /^(?:ENETUNREACH|EADDRNOTAVAIL|EAFNOSUPPORT)$/
const FIREWALL = 'A new load balancer takes a few minutes. Beyond that, check that firewalls let the runner in.'
const ADVICE: Readonly<Record<Layer, string>> = {
  DNS: '',
  TCP: FIREWALL,
  TLS: 'A load balancer does so until it has a certificate for the host. Check that this port serves TLS.',
  HTTP: "Check the backends' logs, and that this port serves HTTP.",
}

let authorities: SecureContext | undefined

/** The proxy that the environment gives, unless NO_PROXY has the host or its address. */
export function proxyOf({ scheme, host, port, address = host }: Endpoint): URL | undefined {
  const [byName, byAddress] = [host, address].map((name) =>
    proxyFor(new URL(`${scheme === 'http' ? scheme : 'https'}://${bracketed(name)}:${port}`), undefined, process.env),
  )
  return byName && byAddress
}

function problemOf(error: unknown, layer: Layer, subject: string): Problem {
  const code = textAt(error, 'code')
  const problem = (text: string, cause?: Problem['cause']): Problem =>
    new Problem(layer, subject, text, { advice: ADVICE[layer], cause })
  if (NO_ROUTE.test(code) || (code === 'EHOSTUNREACH' && subject.includes(':'))) {
    return problem('has no route from the runner', 'route')
  }
  if (code === 'ECONNREFUSED') return problem('refuses the connection', 'refusal')
  if (layer === 'TCP') return problem(`cannot be reached (${code})`)
  // The parser's and OpenSSL's messages can quote what was received.
  if (layer === 'TLS') return problem(`breaks off the handshake (${code})`)
  return problem(code.startsWith('HPE_') ? `gets an answer that is not HTTP (${code})` : 'is cut off without an answer')
}

function open(endpoint: Endpoint, proxy: URL | undefined, signal: AbortSignal): Promise<Socket> {
  const { host, port, address = host } = endpoint
  return dial({ server: new URL(`https://${bracketed(address)}:${port}`), proxy }, undefined, signal)
}

function secure(socket: Socket, host: string, onTrusted: (certificate: PeerCertificate) => void): TLSSocket {
  // Reading the machine's authorities takes longer than many handshakes.
  authorities ??= tlsOptions({ server: new URL(`https://${bracketed(host)}`) }, {}).secureContext
  return connectSecurely({
    socket,
    secureContext: authorities,
    servername: isIP(host) ? '' : host,
    // `checkCertificate` does both before a byte is sent, and can say more.
    rejectUnauthorized: false,
    checkServerIdentity: (_, certificate) => {
      onTrusted(certificate)
      return undefined
    },
  })
}

/** Runs `use` on a new connection, and closes it. What fails on the way, `use` included, throws a `Problem`. */
export async function withConnection<T>(
  endpoint: Endpoint,
  { signal, patienceMs }: Patience,
  use: (connection: SiteConnection) => Promise<T> | T,
): Promise<T> {
  signal.throwIfAborted()
  const { scheme, host, port, address = host, issuedUntil } = endpoint
  const proxy = proxyOf(endpoint)
  if ((endpoint.address !== undefined || !proxy) && isForbidden(address)) {
    const advice = 'A probe never goes there. Point the name at the site.'
    throw new Problem('TCP', address, 'is a link-local or cloud metadata address', { advice })
  }

  const ending = new AbortController()
  // A TLS socket closes the one beneath it. Closing that one first crashes Node, straight after a handshake.
  let outermost: Socket | undefined
  const end = (): void => {
    outermost?.destroy()
    ending.abort()
  }
  const timer = setTimeout(end, patienceMs)
  signal.addEventListener('abort', end)
  const owned = <S extends Socket>(socket: S): S => (outermost = socket.on('error', () => undefined))
  let layer: Layer = 'TCP'
  try {
    let socket = owned(await open(endpoint, proxy, ending.signal))
    let expires: string | undefined
    if (scheme === 'https') {
      layer = 'TLS'
      // Node reads a trusted certificate anyway, which is slow.
      let trusted: PeerCertificate | undefined
      const secured = (socket = owned(secure(socket, host, (one) => (trusted = one))))
      await once(secured, 'secureConnect', { signal: ending.signal })
      const distrust = secured.authorized ? undefined : String(secured.authorizationError)
      const certificate = trusted ?? secured.getPeerCertificate()
      if (!endpoint.isUnchecked) expires = checkCertificate({ address, host, certificate, distrust, issuedUntil })
    }
    layer = 'HTTP'
    return await use({ socket, expires })
  } catch (error) {
    signal.throwIfAborted()
    if (error instanceof Problem) throw error
    const subject = `${layer === 'HTTP' ? 'a request to ' : ''}${address}${layer === 'TCP' ? ` port ${port}` : ''}`
    if (ending.signal.aborted) {
      const text = layer === 'HTTP' ? 'gets no reply' : 'does not answer'
      throw new Problem(layer, subject, text, { advice: ADVICE[layer], cause: 'silence' })
    }
    if (!proxy || layer !== 'TCP') throw problemOf(error, layer, subject)
    throw new Problem(
      layer,
      subject,
      `cannot be reached through the proxy: ${textAt(error, 'code') || messageOf(error)}`,
      {
        advice: 'The proxy has to allow a tunnel to that address and port. Or add the host to NO_PROXY.',
        // Many proxies have no IPv6.
        cause: isIP(address) === 6 ? 'route' : undefined,
      },
    )
  } finally {
    clearTimeout(timer)
    signal.removeEventListener('abort', end)
    outermost?.destroy()
  }
}
