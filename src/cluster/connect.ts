import { setMaxListeners } from 'node:events'
import type { Connection } from './connection.js'
import { Fault } from './fault.js'
import { type Credential, CredentialCache, isSameCredential } from './auth/credential.js'
import { credentialSource, impersonationHeaders, originOf } from './auth/identity.js'
import { readAuthority } from './auth/pem.js'
import type { Profile } from './kubeconfig/profile.js'
import { isLoopback, proxyFor } from './http/proxy.js'
import type { Secrets } from './auth/secrets.js'
import { openTransport } from './http/transport.js'

export interface OpenConnection extends Connection {
  /** The server, any proxy, and where the credential comes from, for the log. */
  readonly description: string
}

export async function openConnection(
  profile: Profile,
  env: NodeJS.ProcessEnv,
  secrets: Secrets,
): Promise<OpenConnection> {
  const { server, cluster, user } = profile
  const ca = await readAuthority(cluster.caData, cluster.caFile, `the certificate authority of "${cluster.name}"`)
  const proxy = proxyFor(server, cluster.proxyUrl, env)
  const source = await credentialSource(profile, ca, env, secrets)
  const trust = { ca, skipVerify: cluster.skipTLSVerify, serverName: cluster.tlsServerName }
  const transport = await openTransport({ server, proxy, ...trust })

  const closing = new AbortController()
  const credentials = new CredentialCache(() =>
    closing.signal.aborted ? Promise.reject(cancelled()) : source(closing.signal),
  )
  const prefix = server.pathname.replace(/\/+$/, '')
  // On loopback, packing takes longer than sending.
  const compress = !cluster.disableCompression && (proxy !== undefined || !isLoopback(server))
  const headers = { ...impersonationHeaders(user), ...(compress && { 'Accept-Encoding': 'gzip' }) }

  return {
    server: server.origin + prefix,
    description: `${server.origin}${prefix}${proxy ? ` through the proxy ${proxy.host}` : ''} with ${originOf(profile)}`,
    label: profile.label,
    namespace: profile.namespace,
    async get(path, { accept, signal, idleMs }) {
      const send = (credential: Credential) =>
        transport.send({ path: prefix + path, headers: { ...headers, Accept: accept }, credential, signal, idleMs })
      const credential = await unlessAborted(() => credentials.current(), signal)
      const answer = await send(credential)
      if (answer.status !== 401) return answer

      const renewed = await unlessAborted(() => credentials.replace(credential), signal).catch((error: unknown) => {
        answer.discard()
        throw error
      })
      if (isSameCredential(renewed, credential)) return answer
      answer.discard()
      return send(renewed)
    },
    dropIdleSockets() {
      transport.dropIdleSockets()
    },
    close() {
      closing.abort()
      transport.close()
    },
  }
}

function cancelled(): Fault {
  return new Fault('credential', 'The credential had not arrived when the request was cancelled.')
}

/** Stops waiting without stopping the plugin, which other requests may be waiting for. */
function unlessAborted(obtain: () => Promise<Credential>, signal: AbortSignal): Promise<Credential> {
  if (signal.aborted) return Promise.reject(cancelled())
  return new Promise((resolve, reject) => {
    const abort = () => {
      reject(cancelled())
    }
    setMaxListeners(0, signal)
    signal.addEventListener('abort', abort)
    void obtain()
      .then(resolve, reject)
      .finally(() => {
        signal.removeEventListener('abort', abort)
      })
  })
}
