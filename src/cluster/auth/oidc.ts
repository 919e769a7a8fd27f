import { MEGABYTE } from '../../files/text.js'
import { InputError, messageOf } from '../../model/errors.js'
import { numberAt, parseJson, textAt, type Fields } from '../../model/json.js'
import { Fault } from '../../view/fault.js'
import { proxyFor } from '../http/route.js'
import { Transport } from '../http/transport.js'
import { fromBase64, readAuthority } from '../kubeconfig/files.js'
import { bearer, type CredentialSource, type Surroundings } from './credential.js'

const IDLE_MS = 10_000
const MIN_LIFE_MS = 10_000

/** The `oidc` auth-provider. client-node's own cannot refresh a token, and never sends the client secret. */
export async function oidcSource(config: Fields, { env, mask }: Surroundings): Promise<CredentialSource> {
  const setting = (key: string) => textAt(config, key)
  const [caData, caFile] = [setting('idp-certificate-authority-data'), setting('idp-certificate-authority')]
  const ca = await readAuthority("the OIDC provider's certificate authority", caData, caFile)
  let [idToken, refreshToken] = [setting('id-token'), setting('refresh-token')]
  if (!idToken && !refreshToken) throw new InputError('The oidc auth-provider has no id-token and no refresh-token.')

  async function ask(address: string, signal: AbortSignal, form?: object, authorization?: string): Promise<unknown> {
    const server = URL.parse(address)
    if (server?.protocol !== 'https:') throw new Error('the provider has no https:// address')
    const transport = new Transport({ server, ca, proxy: proxyFor(server, undefined, env) })
    try {
      const reply = await transport.send({
        path: server.pathname + server.search,
        headers: form ? { 'Content-Type': 'application/x-www-form-urlencoded' } : {},
        credential: { authorization },
        form: form && new URLSearchParams({ ...form }).toString(),
        signal,
        idleMs: IDLE_MS,
      })
      if (reply.status !== 200) throw new Error(`${server.host} answered ${reply.status}`)
      let text = ''
      for await (const chunk of reply.body) if ((text += chunk).length > MEGABYTE) break
      return parseJson(text)
    } finally {
      transport.close()
    }
  }

  async function refresh(signal: AbortSignal): Promise<void> {
    const issuer = setting('idp-issuer-url').replace(/\/$/, '')
    const endpoint = textAt(await ask(`${issuer}/.well-known/openid-configuration`, signal), 'token_endpoint')
    const form = { grant_type: 'refresh_token', refresh_token: refreshToken, client_id: setting('client-id') }
    const secret = setting('client-secret')
    const login = `Basic ${btoa([form.client_id, secret].map(encodeURIComponent).join(':'))}`
    // As kubectl: a provider that refuses the client secret in the header may want it in the form.
    const answer = await (secret
      ? ask(endpoint, signal, form, login).catch(() => ask(endpoint, signal, { ...form, client_secret: secret }))
      : ask(endpoint, signal, form))
    idToken = textAt(answer, 'id_token')
    refreshToken = textAt(answer, 'refresh_token') || refreshToken
    mask(idToken)
    mask(refreshToken)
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

function expiryOf(token: string): number | undefined {
  const seconds = numberAt(parseJson(fromBase64(token.split('.')[1] ?? '')), 'exp')
  return seconds && seconds * 1000
}
