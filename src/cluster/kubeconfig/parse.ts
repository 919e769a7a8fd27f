import { resolve } from 'node:path'
import * as model from '@kubernetes/client-node/dist/config_types.js'
import { parseYaml } from '../../files/yaml.js'
import { InputError } from '../../model/errors.js'
import { at, type Fields, fieldsAt, isFields, listAt, textAt } from '../../model/json.js'
import { secretsAmong } from '../../model/secrets.js'
import { fromBase64 } from './files.js'

// client-node's model, with the fields that kubectl reads and it drops. Paths are absolute.

export interface ClusterEntry extends model.Cluster {
  /** The authority as PEM, once it has been read. */
  readonly ca?: string
  readonly disableCompression?: boolean
  /** What `provideClusterInfo` hands to a plugin as `config`. */
  readonly pluginConfig?: unknown
}

export interface User extends Omit<model.User, 'exec' | 'authProvider'> {
  readonly exec?: Plugin
  readonly authProvider?: Fields
  readonly tokenFile?: string
  readonly impersonateUid?: string
  readonly impersonateGroups?: readonly string[]
  readonly impersonateExtra?: Readonly<Record<string, readonly string[]>>
}

export interface Plugin {
  readonly apiVersion: string
  readonly command: string
  readonly args: readonly string[]
  readonly env: Readonly<Record<string, string>>
  readonly installHint: string
  readonly provideClusterInfo: boolean
  readonly interactiveMode: string
}

/** A command with spaces is a whole command line by mistake, and its arguments may be secret. */
export function pluginName({ command }: Plugin): string {
  return `"${command.replace(/\s+-.*/s, ' …')}"`
}

export interface Kubeconfig {
  readonly currentContext: string
  readonly contexts: readonly model.Context[]
  readonly clusters: readonly ClusterEntry[]
  readonly users: readonly User[]
}

// As in kubectl, a broken entry matters only once it is chosen.
const LENIENT = { onInvalidEntry: model.ActionOnInvalid.FILTER }

/** Relative paths in `text` start at `directory`. */
export function parseKubeconfig(text: string, label: string, directory: string): Kubeconfig {
  const [document = {}] = parseYaml(text, label)
  if (!isFields(document) || !['', 'Config'].includes(textAt(document, 'kind'))) {
    throw new InputError(`Cannot read ${label}: expected a map with clusters, users and contexts.`)
  }
  const entries = (kind: string): [string, Fields][] => {
    const found = new Map<string, Fields>()
    for (const entry of listAt(document, `${kind}s`)) {
      const name = scalar(at(entry, 'name'))
      if (found.has(name)) throw new InputError(`Cannot read ${label}: it has two ${kind}s named "${name}".`)
      found.set(name, fieldsAt(entry, kind))
    }
    return [...found]
  }
  return {
    currentContext: scalar(document['current-context']),
    contexts: model.newContexts(
      entries('context').map(([name, context]) => ({ name, context: scalars(context) })),
      LENIENT,
    ),
    clusters: entries('cluster').flatMap(([name, fields]) => readCluster(name, fields, directory)),
    users: entries('user').flatMap(([name, fields]) => readUser(name, fields, directory)),
  }
}

/** Every credential that a kubeconfig holds, whether or not its user is chosen. */
export function secretsIn({ clusters, users }: Kubeconfig): (string | undefined)[] {
  return [
    ...clusters.map(({ proxyUrl }) => URL.parse(proxyUrl ?? '')?.password),
    ...users.flatMap(({ token, password, keyData, authProvider, exec }) => [
      ...[token, password, keyData, fromBase64(keyData ?? '')],
      ...secretsAmong(scalars(fieldsAt(authProvider, 'config'))),
      ...secretsAmong(exec?.env ?? {}, exec?.args),
    ]),
  ]
}

function readCluster(name: string, fields: Fields, directory: string): ClusterEntry[] {
  const extension = listAt(fields, 'extensions').find(
    (entry) => textAt(entry, 'name') === 'client.authentication.k8s.io/exec',
  )
  return model.newClusters([{ name, cluster: scalars(fields) }], LENIENT).map((cluster) => ({
    ...cluster,
    caFile: cluster.caFile && resolve(directory, cluster.caFile),
    skipTLSVerify: fields['insecure-skip-tls-verify'] === true,
    disableCompression: fields['disable-compression'] === true,
    pluginConfig: at(extension, 'extension'),
  }))
}

function readUser(name: string, fields: Fields, directory: string): User[] {
  // client-node would read `token-file`, its own spelling, for every user and only once.
  const { 'token-file': otherSpelling, tokenFile = otherSpelling, ...texts } = scalars(fields)
  const extra = Object.entries(fieldsAt(fields, 'as-user-extra'))
  return model.newUsers([{ name, user: texts }], LENIENT).map((user) => ({
    ...user,
    certFile: user.certFile && resolve(directory, user.certFile),
    keyFile: user.keyFile && resolve(directory, user.keyFile),
    tokenFile: tokenFile && resolve(directory, tokenFile),
    exec: isFields(fields.exec) ? readPlugin(fields.exec, directory) : undefined,
    authProvider: isFields(fields['auth-provider']) ? fields['auth-provider'] : undefined,
    impersonateUid: texts['as-uid'],
    impersonateGroups: listAt(fields, 'as-groups').map(scalar),
    impersonateExtra: Object.fromEntries(extra.map(([key, values]) => [key, listAt(values).map(scalar)])),
  }))
}

function readPlugin(fields: Fields, directory: string): Plugin {
  const command = textAt(fields, 'command')
  return {
    apiVersion: textAt(fields, 'apiVersion'),
    command: /[/\\]/.test(command) ? resolve(directory, command) : command,
    args: listAt(fields, 'args').map(scalar),
    env: Object.fromEntries(listAt(fields, 'env').map((entry) => [textAt(entry, 'name'), scalar(at(entry, 'value'))])),
    installHint: textAt(fields, 'installHint'),
    provideClusterInfo: fields.provideClusterInfo === true,
    interactiveMode: textAt(fields, 'interactiveMode'),
  }
}

function scalar(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? String(value) : ''
}

/** client-node takes any type on trust, so it is handed only the fields that are text. */
function scalars(fields: Fields): Record<string, string> {
  const texts = Object.entries(fields).map(([key, value]) => [key, scalar(value)] as const)
  return Object.fromEntries(texts.filter(([, text]) => text !== ''))
}
