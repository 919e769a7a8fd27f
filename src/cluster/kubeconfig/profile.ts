import { InputError } from '../../model/errors.js'
import { nearest } from '../../model/text.js'
import { existingPath, fromBase64, notFound, type AccessSettings } from './files.js'
import { isAuto } from './load.js'
import type { ClusterEntry, Kubeconfig, User } from './parse.js'

const MAX_NAMES_SHOWN = 20
const MAX_NAME_LENGTH = 253

/** Which server to talk to, and as whom. */
export interface Profile {
  readonly label: string
  readonly namespace: string
  readonly server: URL
  readonly cluster: ClusterEntry
  readonly user: User
}

/** What kubectl's `--context` and `--cluster` choose. */
export interface Choice {
  readonly context?: string
  readonly cluster?: string
}

export function chooseProfile(kubeconfig: Kubeconfig, choice: Choice): Profile {
  const name = [choice.context, kubeconfig.currentContext].find(Boolean)
  if (!name) {
    throw new InputError(
      `The kubeconfig has no current context. Set \`context\`. ${known('context', kubeconfig.contexts)}`,
    )
  }
  const context = named('context', name, kubeconfig.contexts)
  const cluster = named('cluster', [choice.cluster].find(Boolean) ?? context.cluster, kubeconfig.clusters)
  const user = context.user ? named('user', context.user, kubeconfig.users) : { name: '' }
  const server = parseServer(cluster.server, `The server of the kubeconfig's cluster "${cluster.name}"`)
  refuseConflicts(cluster, user)
  return { label: name, namespace: context.namespace ?? 'default', server, cluster, user }
}

/** The profile that `server`, `token` and `ca-cert` describe, if given. They never mix with a kubeconfig. */
export function directProfile(settings: AccessSettings): Profile | undefined {
  const [address, token, caCert] = [settings.server, settings.token, settings.caCert].map((value) => value?.trim())
  if (!address) {
    if (!token && !caCert) return undefined
    throw new InputError(
      `\`${token ? 'token' : 'ca-cert'}\` needs \`server\`: it is never used with the server of a kubeconfig. ` +
        'If `server` comes from a secret, check that the secret is set.',
    )
  }
  if (!isAuto(settings.kubeconfig)) {
    throw new InputError('Give either `kubeconfig` or `server`, not both: it is unclear which cluster is meant.')
  }
  const server = parseServer(address, '`server`')
  if (server.protocol === 'http:' && (token || caCert)) {
    throw new InputError('`server` must start with https:// when `token` or `ca-cert` is given.')
  }
  const name = server.host
  return {
    label: name,
    namespace: 'default',
    server,
    cluster: { name, server: server.href, skipTLSVerify: false, ...(caCert ? authority(caCert, settings) : {}) },
    user: { name, token: token?.replace(/^Bearer\s+/i, '') },
  }
}

function authority(value: string, settings: AccessSettings): Pick<ClusterEntry, 'caData' | 'caFile'> {
  const pem = [value, fromBase64(value)].find((text) => text.includes('-----BEGIN '))
  if (pem) return { caData: Buffer.from(pem).toString('base64') }
  const caFile = existingPath(value, settings)
  if (caFile) return { caFile }
  throw notFound('ca-cert', 'a certificate in PEM or base64 of PEM', value, settings)
}

function parseServer(text: string, label: string): URL {
  const url = URL.parse(text.includes('://') ? text : `https://${text}`)
  if (!url || !['https:', 'http:'].includes(url.protocol) || url.username || url.password || url.search || url.hash) {
    throw new InputError(`${label} must be a URL such as https://host:6443, without a password or a query.`)
  }
  return url
}

function named<Entry extends { name: string }>(kind: string, name: string, entries: readonly Entry[]): Entry {
  const found = entries.find((entry) => entry.name === name)
  if (found) return found
  if (name.length > MAX_NAME_LENGTH || name.includes('\n')) {
    throw new InputError(`The ${kind} is not a name. It is not shown, as it may be a kubeconfig in the wrong place.`)
  }
  const names = entries.map((entry) => entry.name)
  const likely = nearest(name, names)
  const lack = { context: ', or it names no cluster', cluster: ', or it has no server' }[kind] ?? ''
  const hint = likely ? ` Did you mean "${likely}"?` : ''
  throw new InputError(`The kubeconfig has no ${kind} "${name}"${lack}.${hint} ${known(kind, entries)}`)
}

function known(kind: string, entries: readonly { name: string }[]): string {
  const names = [...new Set(entries.map((entry) => entry.name))]
  if (names.length === 0) return `It has no ${kind}s.`
  const more = names.length > MAX_NAMES_SHOWN ? ` and ${names.length - MAX_NAMES_SHOWN} more` : ''
  return `Its ${kind}s: ${names.slice(0, MAX_NAMES_SHOWN).join(', ')}${more}.`
}

/** The mixtures that kubectl refuses too. */
function refuseConflicts(cluster: ClusterEntry, user: User): void {
  const ofCluster = `cluster "${cluster.name}"`
  const ofUser = `user "${user.name}"`
  const extra = Object.keys(user.impersonateExtra ?? {})
  const conflicts: [unknown, string][] = [
    [cluster.caData && cluster.caFile, `${ofCluster} has both certificate-authority and certificate-authority-data`],
    [
      cluster.skipTLSVerify && (cluster.caData ?? cluster.caFile),
      `${ofCluster} has both a certificate authority and insecure-skip-tls-verify`,
    ],
    [user.certData && user.certFile, `${ofUser} has both client-certificate and client-certificate-data`],
    [user.keyData && user.keyFile, `${ofUser} has both client-key and client-key-data`],
    [(user.certData ?? user.certFile) && !(user.keyData ?? user.keyFile), `${ofUser} has a certificate but no key`],
    [user.token && (user.username ?? user.password), `${ofUser} has both a token and a username or password`],
    [user.exec && user.authProvider, `${ofUser} has both exec and auth-provider`],
    [
      !user.impersonateUser && [user.impersonateUid, user.impersonateGroups?.length, extra.length].some(Boolean),
      `${ofUser} has as-groups, as-uid or as-user-extra without as`,
    ],
  ]
  const conflict = conflicts.find(([applies]) => applies)
  if (conflict) throw new InputError(`The kubeconfig's ${conflict[1]}.`)
}
