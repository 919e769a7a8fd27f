import { InputError } from '../../model/errors.js'
import { existingPath, fromBase64, isPlainlyPath } from './paths.js'
import type { Cluster } from './parse.js'
import { parseServer, type Profile } from './profile.js'
import type { AccessSettings } from './settings.js'
import { isAuto } from './load.js'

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

function authority(value: string, settings: AccessSettings): Pick<Cluster, 'caData' | 'caFile'> {
  const pem = [value, fromBase64(value)].find((text) => text.includes('-----BEGIN '))
  if (pem) return { caData: Buffer.from(pem).toString('base64') }
  const caFile = existingPath(value, settings)
  if (caFile) return { caFile }
  throw new InputError(
    isPlainlyPath(value)
      ? `The \`ca-cert\` file "${value}" does not exist. Relative paths start at ${settings.workingDirectory}.`
      : '`ca-cert` is not a certificate in PEM or base64 of PEM, nor the path of a file that exists.',
  )
}
