import { InputError } from '../model/errors.js'
import { at, fieldsAt, isFields, listAt, textAt, type Fields } from '../model/json.js'
import { text } from './values.js'

/** The `kubeconfig` option as text. An empty one stays empty, since that points at a secret that is not set. */
export function readKubeconfig(value: unknown = 'auto', input: string): string {
  if (isClientConfig(value)) return JSON.stringify(exported(value))
  // Pulumi's EKS package gives an object.
  if (isFields(value) && !('then' in value || 'apply' in value)) return JSON.stringify(value)
  const given = text(value, input) ?? ''
  if (given.toLowerCase() === 'auto') return 'auto'
  // Trimming would change the indentation of the first line alone.
  return typeof value === 'string' && given.includes('\n') ? value : given
}

/** client-node's `KubeConfig`, of whatever version the caller has. */
type ClientKubeConfig = Fields & { exportConfig(): string }

// A Pulumi output answers to any name, but not to `in`.
const isClientConfig = (value: unknown): value is ClientKubeConfig => isFields(value) && 'exportConfig' in value

function exported(config: ClientKubeConfig): Fields {
  const document = JSON.parse(config.exportConfig()) as Fields
  const users = listAt(document, 'users')
  // These two are code and stay behind, so we would connect as someone else, or run what the caller has forbidden.
  if (listAt(config, 'custom_authenticators').length > 0) {
    throw new InputError('kubeconfig is a KubeConfig with an authenticator of its own. Give its user a token instead.')
  }
  const policy = textAt(config, 'execAuth', 'policy', 'credentialPluginPolicy') || 'AllowAll'
  if (policy !== 'AllowAll' && users.some((entry) => at(entry, 'user', 'exec'))) {
    throw new InputError(
      'kubeconfig is a KubeConfig that restricts exec plugins. To allow them, pass its exportConfig().',
    )
  }
  // `loadFromCluster` names the pod's token in a way that only client-node reads.
  const withTokenFile = (entry: unknown): unknown => {
    const tokenFile = textAt(entry, 'user', 'auth-provider', 'config', 'tokenFile')
    const user = { ...fieldsAt(entry, 'user'), 'auth-provider': undefined, tokenFile }
    return tokenFile ? { name: at(entry, 'name'), user } : entry
  }
  return { ...document, users: users.map(withTokenFile) }
}
