import { messageOf } from '../../model/errors.js'
import { textAt } from '../../model/json.js'
import { Fault } from '../fault.js'

const CAUSES = new Map([
  ['ECONNREFUSED', 'connection refused'],
  ['ECONNRESET', 'the connection was cut'],
  ['EPIPE', 'the connection was cut'],
  ['ETIMEDOUT', 'the connection timed out'],
  ['ENOTFOUND', 'the host name is not known'],
  ['EAI_AGAIN', 'the host name could not be looked up'],
  ['EHOSTUNREACH', 'no route to the host'],
  ['ENETUNREACH', 'no route to the network'],
  ['EPROTO', 'the TLS handshake failed'],
])

/** What a socket's or stream's error means for the wait. `where` names the server and any proxy. */
export function faultOf(error: unknown, where: string): Fault {
  if (error instanceof Fault) return error
  const code = textAt(error, 'code')
  const message = messageOf(error).trim()
  if (/ALERT_(\w*CERTIFICATE|UNKNOWN_CA)/.test(code)) {
    return new Fault('credential', `${where} rejected the client certificate, or wants one.`)
  }
  if (code === 'ERR_TLS_CERT_ALTNAME_INVALID') {
    const remedy = 'Use one of its names as the server, or as tls-server-name in the kubeconfig.'
    return new Fault('untrusted', `The certificate of ${where} is not trusted: ${message}. ${remedy}`)
  }
  if (/CERT|^UNABLE_TO_|^INVALID_(CA|PURPOSE)$/.test(code)) {
    const remedy = "Check the kubeconfig's certificate authority, or `ca-cert`."
    // Node goes on to suggest one of its own flags.
    return new Fault(
      'untrusted',
      `The certificate of ${where} is not trusted: ${message.replace(/;.*/s, '')}. ${remedy}`,
    )
  }
  if (/^(HPE|Z)_/.test(code)) return new Fault('server', `${where} sent an answer that cannot be read: ${message}.`)
  if (/^ERR_(INVALID_CHAR|INVALID_HTTP_TOKEN|UNESCAPED_CHARACTERS)$/.test(code)) {
    return new Fault('fatal', `Cannot send a request to ${where}: ${message}.`)
  }
  return new Fault('unreachable', `Cannot reach ${where}: ${CAUSES.get(code) ?? (message || code)}.`)
}

export function isCut(error: unknown): boolean {
  return ['ECONNRESET', 'EPIPE'].includes(textAt(error, 'code'))
}
