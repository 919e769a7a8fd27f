import { basename } from 'node:path'
import { runProgram, type Failure } from '../../files/program.js'
import { MEGABYTE } from '../../files/text.js'
import { parseDocuments } from '../../files/yaml.js'
import { InputError } from '../../model/errors.js'
import { isFields, textAt } from '../../model/json.js'
import { Fault } from '../../view/fault.js'
import { flawOfKeyPair } from '../kubeconfig/files.js'
import { pluginName, type ClusterEntry, type Plugin } from '../kubeconfig/parse.js'
import { bearer, type Credential, type CredentialSource, type Surroundings } from './credential.js'

const TIME_LIMIT_MS = 25_000
const MAX_OUTPUT_BYTES = MEGABYTE
const MAX_QUOTED_CHARACTERS = 600
const API_VERSIONS = ['client.authentication.k8s.io/v1', 'client.authentication.k8s.io/v1beta1']
// Its arguments cannot tell, since kubelogin asks only once it has no token left from an earlier login.
const DEVICE_CODE_PROMPT = /use a web browser to open/i

const GKE_STEP =
  'google-github-actions/setup-gcloud with `install_components: gke-gcloud-auth-plugin` ' +
  '(or run `gcloud components install gke-gcloud-auth-plugin`)'
const AKS_CONVERSION = 'run `kubelogin convert-kubeconfig -l azurecli` after azure/login'
const EKS_LOGIN = 'aws-actions/configure-aws-credentials'
const SET_UP_STEPS = new Map([
  ['gke-gcloud-auth-plugin', `For GKE, add the step ${GKE_STEP}.`],
  ['gcloud', `For GKE, add the step ${GKE_STEP}.`],
  ['aws', `For EKS, install the AWS CLI and add the step ${EKS_LOGIN}.`],
  ['aws-iam-authenticator', `For EKS, add the step ${EKS_LOGIN} and run \`aws eks update-kubeconfig\`.`],
  ['kubelogin', `For AKS, add the step azure/use-kubelogin (or \`az aks install-cli\`), and ${AKS_CONVERSION}.`],
])

interface PluginSurroundings extends Surroundings {
  readonly cluster: ClusterEntry
  readonly timeLimitMs?: number
}

const titleOf = (plugin: Plugin): string => `The credential plugin ${pluginName(plugin)}`

/** Runs a kubeconfig's `exec` plugin each time that it is called. */
export function pluginSource(plugin: Plugin, surroundings: PluginSurroundings): CredentialSource {
  if (!plugin.command) throw new InputError("The kubeconfig's credential plugin has no command.")
  if (!API_VERSIONS.includes(plugin.apiVersion)) {
    const remedy = "Write the kubeconfig again with a current version of the cloud's tool."
    throw new InputError(`${titleOf(plugin)} needs the apiVersion ${API_VERSIONS.join(' or ')}. ${remedy}`)
  }
  if (plugin.interactiveMode === 'Always') {
    throw new InputError(`${titleOf(plugin)} has interactiveMode: Always, and gets no terminal.`)
  }
  const { timeLimitMs = TIME_LIMIT_MS, mask } = surroundings
  const env = { ...surroundings.env, ...plugin.env, KUBERNETES_EXEC_INFO: execInfo(plugin, surroundings) }
  const program = { ...plugin, env, timeLimitMs, maxBytes: MAX_OUTPUT_BYTES, prompt: DEVICE_CODE_PROMPT }
  return async (signal) => {
    const output = await runProgram(program, signal)
    if (typeof output !== 'string') throw faultOf(plugin, output)
    return readAnswer(output, plugin, mask)
  }
}

function execInfo({ apiVersion, provideClusterInfo }: Plugin, { cluster }: PluginSurroundings): string {
  const info = {
    server: cluster.server,
    'tls-server-name': cluster.tlsServerName,
    'insecure-skip-tls-verify': cluster.skipTLSVerify || undefined,
    'certificate-authority-data': cluster.ca && Buffer.from(cluster.ca).toString('base64'),
    'proxy-url': cluster.proxyUrl,
    config: cluster.pluginConfig ?? null,
  }
  const spec = { cluster: provideClusterInfo ? info : undefined, interactive: false }
  let size = 0
  // YAML aliases can make a small `config` expand without end.
  return JSON.stringify({ kind: 'ExecCredential', apiVersion, spec }, (key, value: unknown) => {
    size += 1 + key.length + (typeof value === 'string' ? value.length : 0)
    if (size > MAX_OUTPUT_BYTES) throw new InputError("The kubeconfig's extension for its plugin is too large.")
    return value
  })
}

function faultOf(plugin: Plugin, { type, what, said }: Failure): Fault {
  const failure = `${titleOf(plugin)} ${what}`
  if (type === 'unstarted') return new Fault('fatal', `${failure}.`)
  if (type === 'prompt') return new Fault('fatal', `${failure} to enter a device code. For AKS, ${AKS_CONVERSION}.`)
  if (type === 'missing') {
    const hint = plugin.installHint.replace(/\s+/g, ' ').trim() || 'Install it in an earlier step.'
    return new Fault('fatal', `${failure}. ${SET_UP_STEPS.get(basename(plugin.command, '.exe')) ?? hint}`)
  }
  // Whole words only, since the end of a secret could no longer be recognised.
  const end = ` ${said.replace(/\s+/g, ' ').trim()}`.slice(-MAX_QUOTED_CHARACTERS).replace(/^\S*/, '').trim()
  return new Fault('credential', end ? `${failure}: ${end}` : `${failure}.`)
}

function readAnswer(output: string, plugin: Plugin, mask: Surroundings['mask']): Credential {
  const refuse = (what: string) => new Fault('credential', `${titleOf(plugin)} ${what}.`)
  let answer: unknown
  try {
    answer = parseDocuments(output, 'its answer')[0]
  } catch {
    // Refused below, as is any other text.
  }
  if (!isFields(answer)) throw refuse('printed something other than an ExecCredential in JSON or YAML')
  const token = textAt(answer, 'status', 'token')
  const cert = textAt(answer, 'status', 'clientCertificateData')
  const key = textAt(answer, 'status', 'clientKeyData')
  mask(token)
  mask(key)
  if (textAt(answer, 'apiVersion') !== plugin.apiVersion) {
    throw refuse(`did not answer in ${plugin.apiVersion}, which the kubeconfig asks for`)
  }
  const authorization = bearer(token)
  if (!authorization && !cert) throw refuse('gave neither a usable token nor a client certificate')
  if (Boolean(cert) !== Boolean(key)) throw refuse('gave only one of a client certificate and its key')
  const expiresAt = Date.parse(textAt(answer, 'status', 'expirationTimestamp')) || undefined
  const flaw = cert && flawOfKeyPair(cert, key)
  if (flaw) throw refuse(`gave a client certificate that cannot be used: ${flaw}`)
  return { authorization, expiresAt, ...(cert && { cert, key }) }
}
