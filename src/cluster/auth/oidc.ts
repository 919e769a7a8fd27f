import { MEGABYTE } from '../../files/text.js'
import { InputError, messageOf } from '../../model/errors.js'
import { type Fields, numberAt, textAt } from '../../model/json.js'
import { Fault } from '../fault.js'
import { bearer, type CredentialSource } from './credential.js'
import { fromBase64 } from '../kubeconfig/paths.js'
import { readAuthority } from './pem.js'
import { proxyFor } from '../http/proxy.js'
import type { Secrets } from './secrets.js'
import { openTransport } from '../http/transport.js'

const IDLE_MS = 10_000
const MIN_LIFE_MS = 10_000

/** The `oidc` auth-provider. client-node's own cannot refresh a token, and never sends the client secret. */
export async function oidcSource(config: Fields, env: NodeJS.ProcessEnv, secrets: Secrets): Promise<CredentialSource> {
  const setting = (key: string) => textAt(config, key)
  const [caData, caFile] = [setting('idp-certificate-authority-data'), setting('idp-certificate-authority')]
  const ca = await readAuthority(caData, caFile, "the OIDC provider's certificate authority")
  let [idToken, refreshToken] = [setting('id-token'), setting('refresh-token')]
  if (!idToken && !refreshToken) throw new InputError('The oidc auth-provider has no id-token and no refresh-token.')

  async function ask(address: string, signal: AbortSignal, form?: URLSearchParams): Promise<unknown> {
    const server = URL.parse(address)
    if (server?.protocol !== 'https:') throw new Error('the provider has no https:// address')
    const transport = await openTransport({ server, ca, proxy: proxyFor(server, undefined, env) })
    try {
      const reply = await transport.send({
        path: server.pathname + server.search,
        headers: form ? { 'Content-Type': 'application/x-www-form-urlencoded' } : {},
        credential: form ? { authorization: clientAuthorization(config) } : {},
        form: form?.toString(),
        signal,
        idleMs: IDLE_MS,
      })
      if (reply.status !== 200) throw new Error(`${server.host} answered ${reply.status}`)
      let text = ''
      for await (const chunk of reply.body) if ((text += chunk).length > MEGABYTE) break
      return parseQuietly(text)
    } finally {
      transport.close()
    }
  }

  async function refresh(signal: AbortSignal): Promise<void> {
    const issuer = setting('idp-issuer-url').replace(/\/$/, '')
    const endpoint = textAt(await ask(`${issuer}/.well-known/openid-configuration`, signal), 'token_endpoint')
    const form = { grant_type: 'refresh_token', refresh_token: refreshToken, client_id: setting('client-id') }
    const answer = await ask(endpoint, signal, new URLSearchParams(form))
    idToken = textAt(answer, 'id_token')
    refreshToken = textAt(answer, 'refresh_token') || refreshToken
    secrets.add(idToken)
    secrets.add(refreshToken)
    if (!idToken) throw new Error('the provider gave no id_token')
  }

  return async (signal) => {
    if (refreshToken && (expiryOf(idToken) ?? 0) < Date.now() + MIN_LIFE_MS) {
      await refresh(signal).catch((error: unknown) => {
        throw new Fault('credential', `Cannot refresh the OIDC token: ${messageOf(error)}`)
      })
    }
    return { authorization: bearer(idToken), expiresAt: expiryOf(idToken) }
  }
}

function clientAuthorization(config: Fields): string | undefined {
  const [id, secret] = ['client-id', 'client-secret'].map((key) => encodeURIComponent(textAt(config, key)))
  return secret ? `Basic ${btoa(`${id ?? ''}:${secret}`)}` : undefined
}

function expiryOf(token: string): number | undefined {
  const seconds = numberAt(parseQuietly(fromBase64(token.split('.')[1] ?? '')), 'exp')
  return seconds && seconds * 1000
}

/** A syntax error would quote the text. */
function parseQuietly(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch {
    return undefined
  }
}
