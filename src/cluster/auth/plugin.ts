import { spawn } from 'node:child_process'
import { basename } from 'node:path'
import { MEGABYTE } from '../../files/text.js'
import { InputError, messageOf } from '../../model/errors.js'
import { textAt } from '../../model/json.js'
import { Fault } from '../fault.js'
import { bearer, type Credential, type CredentialSource } from './credential.js'
import { pluginName, type Cluster, type Plugin } from '../kubeconfig/parse.js'
import { checkKeyPair } from './pem.js'
import type { Secrets } from './secrets.js'

const TIME_LIMIT_MS = 25_000
const MAX_OUTPUT_BYTES = MEGABYTE
const MAX_QUOTED_CHARACTERS = 600
const API_VERSIONS = ['client.authentication.k8s.io/v1', 'client.authentication.k8s.io/v1beta1']

const GKE_STEP =
  'google-github-actions/setup-gcloud with `install_components: gke-gcloud-auth-plugin` ' +
  '(or run `gcloud components install gke-gcloud-auth-plugin`)'
const EKS_LOGIN = 'aws-actions/configure-aws-credentials'
const SET_UP_STEPS = new Map([
  ['gke-gcloud-auth-plugin', `For GKE, add the step ${GKE_STEP}.`],
  ['gcloud', `For GKE, add the step ${GKE_STEP}.`],
  ['aws', `For EKS, install the AWS CLI and add the step ${EKS_LOGIN}.`],
  ['aws-iam-authenticator', `For EKS, add the step ${EKS_LOGIN} and run \`aws eks update-kubeconfig\`.`],
  ['kubelogin', 'For AKS, add the steps azure/login and azure/use-kubelogin (or run `az aks install-cli`).'],
])

interface Surroundings {
  readonly cluster: Cluster
  readonly ca: string | undefined
  readonly env: NodeJS.ProcessEnv
  readonly secrets: Secrets
  readonly timeLimitMs?: number
}

/** Runs a kubeconfig's `exec` plugin each time that it is called. */
export function pluginSource(plugin: Plugin, surroundings: Surroundings): CredentialSource {
  if (!plugin.command) throw new InputError("The kubeconfig's credential plugin has no command.")
  if (!API_VERSIONS.includes(plugin.apiVersion)) {
    throw new InputError(
      `The credential plugin ${pluginName(plugin)} needs the apiVersion ${API_VERSIONS.join(' or ')}. ` +
        "Write the kubeconfig again with a current version of the cloud's tool.",
    )
  }
  if (plugin.interactiveMode === 'Always') {
    throw new InputError(
      `The credential plugin ${pluginName(plugin)} has interactiveMode: Always, and gets no terminal.`,
    )
  }
  return async (signal) => readAnswer(await run(plugin, surroundings, signal), plugin, surroundings.secrets)
}

function execInfo({ apiVersion, provideClusterInfo }: Plugin, { cluster, ca }: Surroundings): string {
  const info = {
    server: cluster.server,
    'tls-server-name': cluster.tlsServerName,
    'insecure-skip-tls-verify': cluster.skipTLSVerify || undefined,
    'certificate-authority-data': ca && Buffer.from(ca).toString('base64'),
    'proxy-url': cluster.proxyUrl,
    config: cluster.pluginConfig ?? null,
  }
  const spec = { cluster: provideClusterInfo ? info : undefined, interactive: false }
  let size = 0
  // YAML aliases can make a small `config` expand without end.
  return JSON.stringify({ kind: 'ExecCredential', apiVersion, spec }, (key, value: unknown) => {
    size += 1 + key.length + (typeof value === 'string' ? value.length : 0)
    if (size > MAX_OUTPUT_BYTES) throw new Error("the cluster's extension is too large")
    return value
  })
}

async function run(plugin: Plugin, surroundings: Surroundings, signal: AbortSignal): Promise<string> {
  const { secrets, timeLimitMs = TIME_LIMIT_MS } = surroundings
  const child = start(plugin, surroundings)
  const [output, complaints]: [Buffer[], Buffer[]] = [[], []]
  let timer: NodeJS.Timeout | undefined
  let cancel = (): void => undefined
  try {
    return await new Promise<string>((resolve, reject) => {
      const fail = (what: string) => {
        const said = secrets.redact(Buffer.concat(complaints).toString()).replace(/\s+/g, ' ').trim()
        const quoted = said ? `: ${said.slice(-MAX_QUOTED_CHARACTERS)}` : '.'
        reject(new Fault('credential', `The credential plugin ${pluginName(plugin)} ${what}${quoted}`))
      }
      let size = 0
      const collect = (chunks: Buffer[]) => (chunk: Buffer) => {
        size += chunk.length
        if (size > MAX_OUTPUT_BYTES) fail(`printed more than ${MAX_OUTPUT_BYTES / MEGABYTE} MB`)
        else chunks.push(chunk)
      }
      child.on('error', (error) => {
        reject(startFault(plugin, error))
      })
      child.on('close', (status, killedBy) => {
        if (status === 0) resolve(new TextDecoder().decode(Buffer.concat(output)))
        else fail(status === null ? `was ended by ${killedBy ?? 'a signal'}` : `failed with status ${status}`)
      })
      child.stdout.on('data', collect(output))
      child.stderr.on('data', collect(complaints))
      timer = setTimeout(fail, timeLimitMs, `gave no answer in ${timeLimitMs / 1000}s`)
      cancel = () => {
        fail('was cancelled')
      }
      signal.addEventListener('abort', cancel)
    })
  } finally {
    clearTimeout(timer)
    signal.removeEventListener('abort', cancel)
    child.kill('SIGKILL')
    // The plugin's own children may still hold the pipes.
    child.stdout.destroy()
    child.stderr.destroy()
  }
}

function start(plugin: Plugin, surroundings: Surroundings) {
  try {
    const env = { ...surroundings.env, ...plugin.env, KUBERNETES_EXEC_INFO: execInfo(plugin, surroundings) }
    return spawn(plugin.command, plugin.args, { env, stdio: ['ignore', 'pipe', 'pipe'], windowsHide: true })
  } catch (error) {
    throw startFault(plugin, error)
  }
}

function startFault(plugin: Plugin, error: unknown): Fault {
  // Node's message can quote an argument; its code cannot.
  const code = textAt(error, 'code')
  if (code !== 'ENOENT') {
    const cause = code === 'EACCES' ? 'it is not executable' : code || messageOf(error).split('\n', 1).join('')
    return new Fault('fatal', `Cannot run the credential plugin ${pluginName(plugin)}: ${cause}.`)
  }
  const remedy =
    SET_UP_STEPS.get(basename(plugin.command, '.exe')) ??
    (plugin.installHint.replace(/\s+/g, ' ').trim() || 'Install it in an earlier step.')
  return new Fault('fatal', `The kubeconfig's credential plugin ${pluginName(plugin)} is not installed. ${remedy}`)
}

function readAnswer(output: string, plugin: Plugin, secrets: Secrets): Credential {
  const refuse = (what: string) => new Fault('credential', `The credential plugin ${pluginName(plugin)} ${what}.`)
  let answer: unknown
  try {
    answer = JSON.parse(output)
  } catch {
    throw refuse('printed something other than an ExecCredential in JSON')
  }
  const token = textAt(answer, 'status', 'token')
  const cert = textAt(answer, 'status', 'clientCertificateData')
  const key = textAt(answer, 'status', 'clientKeyData')
  secrets.add(token)
  secrets.add(key)
  if (textAt(answer, 'apiVersion') !== plugin.apiVersion) {
    throw refuse(`did not answer in ${plugin.apiVersion}, which the kubeconfig asks for`)
  }
  const authorization = bearer(token)
  if (!authorization && !cert) throw refuse('gave neither a usable token nor a client certificate')
  if (Boolean(cert) !== Boolean(key)) throw refuse('gave only one of a client certificate and its key')
  const expiresAt = Date.parse(textAt(answer, 'status', 'expirationTimestamp')) || undefined
  if (!cert) return { authorization, expiresAt }
  try {
    checkKeyPair(cert, key, `the client certificate from the credential plugin ${pluginName(plugin)}`)
  } catch (error) {
    throw new Fault('credential', messageOf(error))
  }
  return { authorization, cert, key, expiresAt }
}
