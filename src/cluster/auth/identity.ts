import { InputError } from '../../model/errors.js'
import { fieldsAt, textAt } from '../../model/json.js'
import { flawOfKeyPair, readAccessFile, readPem, shownPath } from '../kubeconfig/files.js'
import { pluginName, type User } from '../kubeconfig/parse.js'
import type { Profile } from '../kubeconfig/profile.js'
import { bearer, type Credential, type CredentialSource, type Surroundings } from './credential.js'

const FILE_REREAD_MS = 20_000

const REMOVED_PROVIDERS = new Map(Object.entries({ gcp: 'gke-gcloud-auth-plugin', azure: 'kubelogin' }))

/** Checks the user's credentials, and says how to get them now and later. Nothing runs and nothing is sent yet. */
export async function credentialSource(profile: Profile, surroundings: Surroundings): Promise<CredentialSource> {
  const { server, cluster, user } = profile
  // As kubectl: no credential travels in the clear.
  if (server.protocol === 'http:') return () => Promise.resolve({})

  const stored = await readStored(user, surroundings)
  if (user.exec && !stored.authorization && !stored.cert) {
    const { pluginSource } = await import('./plugin.js')
    return pluginSource(user.exec, { ...surroundings, cluster })
  }
  if (user.authProvider && !stored.authorization) {
    refuseOtherProviders(textAt(user.authProvider, 'name'))
    const { oidcSource } = await import('./oidc.js')
    const source = await oidcSource(fieldsAt(user.authProvider, 'config'), surroundings)
    return async (signal) => ({ ...stored, ...(await source(signal)) })
  }
  if (!(user.tokenFile ?? user.certFile)) return () => Promise.resolve(stored)

  let latest = stored
  return async () => {
    // A file can be missing or half written for a moment while it rotates.
    latest = await readStored(user, surroundings).catch(() => latest)
    return { ...latest, expiresAt: Date.now() + FILE_REREAD_MS }
  }
}

/** Every program, file and other server that the credential may come from. */
export function originOf({ user }: Profile): string {
  const files = [user.tokenFile, user.keyFile].flatMap((path) => (path ? `the file ${shownPath(path)}` : []))
  const issuer = URL.parse(textAt(user.authProvider, 'config', 'idp-issuer-url'))
  const plugin = user.exec && `the credential plugin ${pluginName(user.exec)}`
  const origins = [...files, plugin, issuer && `the OIDC provider ${issuer.origin}`]
  return origins.filter(Boolean).join(' and ') || 'what its kubeconfig holds, and no plugin'
}

export function impersonationHeaders(user: User): Record<string, string[]> {
  const extra = Object.entries(user.impersonateExtra ?? {})
  const headers: (readonly [string, readonly (string | undefined)[]])[] = [
    ['Impersonate-User', [user.impersonateUser]],
    ['Impersonate-Uid', [user.impersonateUid]],
    ['Impersonate-Group', user.impersonateGroups ?? []],
    ...extra.map(([key, values]) => [`Impersonate-Extra-${encodeURIComponent(key)}`, values] as const),
  ]
  // Node writes headers as Latin-1, and the server reads UTF-8.
  const encode = (value: string | undefined) => (value ? Buffer.from(value).toString('latin1') : [])
  const encoded = headers.map(([name, values]) => [name, values.flatMap(encode)] as const)
  return Object.fromEntries(encoded.filter(([, values]) => values.length > 0))
}

async function readStored(user: User, { mask }: Surroundings): Promise<Credential> {
  const owner = `of user "${user.name}"`
  const cert = await readPem(`the client certificate ${owner}`, user.certData, user.certFile)
  const key = cert && (await readPem(`the client key ${owner}`, user.keyData, user.keyFile))
  mask(key)
  const flaw = cert && key && flawOfKeyPair(cert, key)
  if (flaw) throw new InputError(`Cannot use the client certificate ${owner}: ${flaw}.`)
  return { authorization: await readAuthorization(user, mask), cert, key }
}

async function readAuthorization(user: User, mask: Surroundings['mask']): Promise<string | undefined> {
  let token = user.token
  if (user.tokenFile) {
    try {
      token = await readAccessFile(user.tokenFile, `the token file ${shownPath(user.tokenFile)}`)
      if (!token.trim()) throw new InputError(`The token file ${user.tokenFile} is empty.`)
    } catch (error) {
      if (!user.token) throw error
      token = user.token
    }
  }
  if (!token) {
    return user.username && `Basic ${Buffer.from(`${user.username}:${user.password ?? ''}`).toString('base64')}`
  }
  mask(token)
  const authorization = bearer(token)
  if (authorization) return authorization
  throw new InputError('The token has a line break or another character that no token has. Store it as one line.')
}

function refuseOtherProviders(name: string): void {
  if (name === 'oidc') return
  const plugin = REMOVED_PROVIDERS.get(name) ?? 'an exec plugin'
  throw new InputError(
    `The kubeconfig uses the auth-provider "${name}", which kubectl does not support either. Use ${plugin} instead.`,
  )
}
