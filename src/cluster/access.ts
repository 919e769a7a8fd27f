import { addAbortListener, setMaxListeners } from 'node:events'
import { setImmediate } from 'node:timers/promises'
import { InputError } from '../model/errors.js'
import { masksOf } from '../model/secrets.js'
import { Fault } from '../view/fault.js'
import { CredentialCache, isSameCredential, type Credential, type Surroundings } from './auth/credential.js'
import { credentialSource, impersonationHeaders, originOf } from './auth/identity.js'
import type { Connection } from './connection.js'
import { proxyFor } from './http/route.js'
import { Transport } from './http/transport.js'
import { readAuthority, type AccessSettings } from './kubeconfig/files.js'
import { loadKubeconfig } from './kubeconfig/load.js'
import { secretsIn } from './kubeconfig/parse.js'
import { chooseProfile, directProfile, type Choice, type Profile } from './kubeconfig/profile.js'

export type { Choice }

export interface OpenConnection extends Connection {
  /** The server, any proxy, and where the credential comes from, for the log. */
  readonly description: string
  /** Starts to open the connection that the first request will take. That request reports any fault. */
  connectAhead(): Promise<void>
}

export interface Access {
  /** Checks the context and its cluster and user, and sends nothing. */
  connect(choice: Choice): Promise<OpenConnection>
}

/** Reads and checks the kubeconfig, or `server`, `token` and `ca-cert`. Bad input is an `InputError`. */
export async function loadAccess(settings: AccessSettings): Promise<Access> {
  if (settings.kubeconfig.trim() === '') {
    throw new InputError(
      '`kubeconfig` is empty. If it comes from a secret, the secret is not set, or not available to this run (as for ' +
        'forks and Dependabot). To use KUBECONFIG, ~/.kube/config or `server`, leave `kubeconfig` out.',
    )
  }
  const seen = new Set<string | undefined>()
  const mask = (secret = ''): void => {
    for (const part of masksOf(secret)) {
      if (!seen.has(part)) settings.onSecret(part)
      seen.add(part)
    }
  }
  const surroundings = { env: settings.env, mask }
  const direct = directProfile(settings)
  if (direct) {
    mask(direct.user.token)
    const refusal = new InputError('A context needs a kubeconfig, and none is read when `server` is given. Remove one.')
    return { connect: ({ context }) => (context ? Promise.reject(refusal) : openConnection(direct, surroundings)) }
  }
  const kubeconfig = await loadKubeconfig(settings)
  const { contexts, clusters, users } = kubeconfig
  // Outputs hold these names, so a credential that equals one gets no mask.
  for (const { name } of [...contexts, ...clusters, ...users]) seen.add(name)
  for (const { namespace } of contexts) seen.add(namespace)
  for (const secret of secretsIn(kubeconfig)) mask(secret)
  return { connect: async (choice) => openConnection(chooseProfile(kubeconfig, choice), surroundings) }
}

async function openConnection(profile: Profile, surroundings: Surroundings): Promise<OpenConnection> {
  const { server, cluster, user } = profile
  const ca = await readAuthority(`the certificate authority of "${cluster.name}"`, cluster.caData, cluster.caFile)
  const proxy = proxyFor(server, cluster.proxyUrl, surroundings.env)
  const source = await credentialSource({ ...profile, cluster: { ...cluster, ca } }, surroundings)
  const trust = { ca, skipVerify: cluster.skipTLSVerify, serverName: cluster.tlsServerName }
  // As for kubectl, where something on the way mishandles HTTP/2.
  const transport = new Transport({ server, proxy, ...trust }, { mayMultiplex: !surroundings.env.DISABLE_HTTP2 })

  const closing = new AbortController()
  const credentials = new CredentialCache(() => unlessAborted(() => source(closing.signal), closing.signal))
  const prefix = server.pathname.replace(/\/+$/, '')
  const headers = { ...impersonationHeaders(user), ...(!cluster.disableCompression && { 'Accept-Encoding': 'gzip' }) }

  return {
    server: server.origin + prefix,
    description: `${transport.where} with ${originOf(profile)}`,
    label: profile.label,
    namespace: profile.namespace,
    multiplexed: transport.multiplexed,
    connectAhead() {
      credentials
        .current()
        .then((credential) => transport.connectAhead(credential))
        .catch(() => undefined)
      // The first packet leaves in this turn of the event loop.
      return setImmediate()
    },
    async get(path, { accept, signal, idleMs }) {
      // Names come from files and objects too, and a server or a proxy would resolve these to another path.
      if (/^[^?]*\/\.\.?([/?]|$)/.test(path)) throw new Fault('fatal', 'No object can have the name "." or "..".')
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

const cancelled = () => new Fault('credential', 'The credential had not arrived when the request was cancelled.')

/** Stops waiting without stopping the plugin, which other requests may be waiting for. */
function unlessAborted(obtain: () => Promise<Credential>, signal: AbortSignal): Promise<Credential> {
  if (signal.aborted) return Promise.reject(cancelled())
  return new Promise((resolve, reject) => {
    setMaxListeners(0, signal)
    const listening = addAbortListener(signal, () => {
      reject(cancelled())
    })
    void obtain().then(resolve, reject).finally(listening[Symbol.dispose])
  })
}
