import { existsSync } from 'node:fs'
import { isIPv6 } from 'node:net'
import { delimiter, dirname, join } from 'node:path'
import { InputError } from '../../model/errors.js'
import { existingPath, fromBase64, isPlainlyPath, notFound, readAccessFile, type AccessSettings } from './files.js'
import { parseKubeconfig, type Kubeconfig } from './parse.js'

const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount'
const KUBECONFIG_KEY = /\b(apiVersion|clusters|contexts|users)"?\s?:/

export const isAuto = (kubeconfig: string): boolean => kubeconfig.trim().toLowerCase() === 'auto'

/** The first file to set a value or to use a name wins, since entries are looked up with `find`. */
export async function loadKubeconfig(settings: AccessSettings): Promise<Kubeconfig> {
  const parts = await (isAuto(settings.kubeconfig) ? discover(settings) : readGiven(settings))
  return {
    currentContext: parts.find((part) => part.currentContext)?.currentContext ?? '',
    contexts: parts.flatMap((part) => part.contexts),
    clusters: parts.flatMap((part) => part.clusters),
    users: parts.flatMap((part) => part.users),
  }
}

/** The kubeconfig that a text is, or is base64 of. */
export const kubeconfigIn = (text: string): string | undefined =>
  [text, fromBase64(text)].find((candidate) => KUBECONFIG_KEY.test(candidate))

async function readGiven(settings: AccessSettings): Promise<Kubeconfig[]> {
  const value = settings.kubeconfig.trim()
  const text = kubeconfigIn(settings.kubeconfig)
  if (text) return [parseKubeconfig(text, 'the kubeconfig', settings.workingDirectory)]

  const whole = existingPath(value, settings)
  const paths = whole ? [whole] : existingPaths(value, settings)
  if (paths.length > 0) return readFiles(paths)

  if (value === '[secret]') {
    throw new InputError('`kubeconfig` is the text "[secret]". Add --show-secrets to `pulumi stack output`.')
  }
  throw notFound('kubeconfig', 'a kubeconfig in YAML, JSON or base64', value, settings)
}

async function discover(settings: AccessSettings): Promise<Kubeconfig[]> {
  const listed = settings.env.KUBECONFIG?.trim()
  if (listed) {
    const paths = existingPaths(listed, settings)
    if (paths.length > 0) return readFiles(paths)
    // Going on to the pod's own account could gate the cluster that the runner is in.
    const shown = isPlainlyPath(listed) ? ` (${listed})` : ''
    throw new InputError(
      `The KUBECONFIG variable names no file that exists${shown}. ` +
        'It takes paths; give the text of a kubeconfig as `kubeconfig`.',
    )
  }
  const home = existingPath('~/.kube/config', settings)
  if (home) return readFiles([home])
  const own = await inClusterKubeconfig(settings.env)
  if (own) return [own]
  throw new InputError(
    'No kubeconfig was found: KUBECONFIG is not set, ~/.kube/config does not exist, and this is not a pod with a ' +
      'service account. Give `kubeconfig`, or `server` and `token`, or log in to the cluster in an earlier step.',
  )
}

function existingPaths(list: string, settings: AccessSettings): string[] {
  return list.split(delimiter).flatMap((path) => (path ? (existingPath(path, settings) ?? []) : []))
}

async function readFiles(paths: readonly string[]): Promise<Kubeconfig[]> {
  const parts: Kubeconfig[] = []
  for (const path of paths) {
    const label = `the kubeconfig ${path}`
    const text = await readAccessFile(path, label)
    parts.push(parseKubeconfig(kubeconfigIn(text) ?? text, label, dirname(path)))
  }
  return parts
}

/** The service account of the pod that this runs in, if it does. */
export async function inClusterKubeconfig(
  env: NodeJS.ProcessEnv,
  directory = SERVICE_ACCOUNT,
): Promise<Kubeconfig | undefined> {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port } = env
  if (!host || !port || !existsSync(join(directory, 'token'))) return undefined
  const namespaceFile = join(directory, 'namespace')
  const namespace =
    env.POD_NAMESPACE ?? (existsSync(namespaceFile) ? await readAccessFile(namespaceFile, namespaceFile) : '')
  const name = 'in-cluster'
  const server = `https://${isIPv6(host) ? `[${host}]` : host}:${port}`
  const kubeconfig = {
    'current-context': name,
    contexts: [{ name, context: { cluster: name, user: name, namespace: namespace.trim() } }],
    clusters: [{ name, cluster: { server, 'certificate-authority': 'ca.crt' } }],
    users: [{ name, user: { tokenFile: 'token' } }],
  }
  return parseKubeconfig(JSON.stringify(kubeconfig), 'the service account', directory)
}
