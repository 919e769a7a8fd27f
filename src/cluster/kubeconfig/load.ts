import { existsSync } from 'node:fs'
import { isIPv6 } from 'node:net'
import { delimiter, dirname, join } from 'node:path'
import { InputError } from '../../model/errors.js'
import { type Kubeconfig, mergeKubeconfigs, parseKubeconfig } from './parse.js'
import { existingPath, fromBase64, isPlainlyPath, readAccessFile } from './paths.js'
import type { Secrets } from '../auth/secrets.js'
import type { AccessSettings } from './settings.js'

const SERVICE_ACCOUNT = '/var/run/secrets/kubernetes.io/serviceaccount'
const KUBECONFIG_KEY = /\b(apiVersion|clusters|contexts|users)"?\s?:/

export function isAuto(kubeconfig: string): boolean {
  return kubeconfig.trim().toLowerCase() === 'auto'
}

export async function loadKubeconfig(settings: AccessSettings, secrets: Secrets): Promise<Kubeconfig> {
  const parts = await (isAuto(settings.kubeconfig) ? discover(settings) : readGiven(settings))
  for (const part of parts) secrets.addFromKubeconfig(part)
  return mergeKubeconfigs(parts)
}

async function readGiven(settings: AccessSettings): Promise<Kubeconfig[]> {
  const value = settings.kubeconfig.trim()
  const text = [settings.kubeconfig, fromBase64(value)].find((candidate) => KUBECONFIG_KEY.test(candidate))
  if (text) return [parseKubeconfig(text, 'the kubeconfig', settings.workingDirectory)]

  const whole = existingPath(value, settings)
  const paths = whole ? [whole] : existingPaths(value, settings)
  if (paths.length > 0) return readFiles(paths)

  if (value === '[secret]') {
    throw new InputError('`kubeconfig` is the text "[secret]". Add --show-secrets to `pulumi stack output`.')
  }
  throw new InputError(
    isPlainlyPath(value)
      ? `The kubeconfig file "${value}" does not exist. Relative paths start at ${settings.workingDirectory}.`
      : '`kubeconfig` is not a kubeconfig in YAML, JSON or base64, nor the path of a file that exists. ' +
          'It is not shown, as it may hold a credential. Store the whole file in the secret again.',
  )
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
    parts.push(parseKubeconfig(await readAccessFile(path, label), label, dirname(path)))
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
