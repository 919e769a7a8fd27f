import { at, fieldsAt, listAt, numberAt, textAt } from '../../model/json.js'
import type { Judging } from '../../model/judging.js'
import { SERVICE } from '../../model/kinds.js'
import { kindKey, kindOf, type KubeObject } from '../../model/object.js'
import { counted } from '../../model/text.js'
import { failed, pending, ready, type Verdict } from '../../model/verdict.js'
import type { View } from '../../model/view.js'
import { conditionOf, describeCondition } from '../status.js'
import { judgeCondition } from './cluster.js'
import { endpointsOf, isExternalName, portsOf } from './service.js'

/** Something that the API server calls: a conversion or admission webhook, or an aggregated API. */
export interface Callee {
  readonly label: string
  /** Absent for a URL, about which the cluster knows nothing. */
  readonly service?: { readonly namespace: string; readonly name: string; readonly port: number }
  readonly lacksCaBundle: boolean
  /** `failurePolicy: Ignore`. */
  readonly isOptional: boolean
}

const INJECTION_ANNOTATION = /\/inject-(ca-from|ca-from-secret|apiserver-ca|cabundle)$/

function calleeOf(label: string, owner: KubeObject, config: unknown, isOptional = false): Callee {
  const name = textAt(config, 'service', 'name')
  const namespace = textAt(config, 'service', 'namespace')
  const service = name ? { namespace, name, port: numberAt(config, 'service', 'port') ?? 443 } : undefined
  const bundle = textAt(config, 'caBundle')
  const isInjected = Object.keys(fieldsAt(owner, 'metadata', 'annotations')).some((key) =>
    INJECTION_ANNOTATION.test(key),
  )
  // No public authority signs for a Service's name, and a bundle that holds no certificate is a placeholder.
  const expectsBundle = (service !== undefined || isInjected || bundle !== '') && !at(config, 'insecureSkipTLSVerify')
  const lacksCaBundle = expectsBundle && !Buffer.from(bundle, 'base64').includes('BEGIN CERTIFICATE')
  return { label, service, lacksCaBundle, isOptional }
}

export function calleesOf(object: KubeObject): Callee[] {
  const spec = at(object, 'spec')
  switch (kindKey(kindOf(object))) {
    case 'CustomResourceDefinition.apiextensions.k8s.io':
      return textAt(spec, 'conversion', 'strategy') === 'Webhook'
        ? [calleeOf('the conversion webhook', object, at(spec, 'conversion', 'webhook', 'clientConfig'))]
        : []
    case 'APIService.apiregistration.k8s.io':
      return at(spec, 'service') ? [calleeOf('the API', object, spec)] : []
    case 'MutatingWebhookConfiguration.admissionregistration.k8s.io':
    case 'ValidatingWebhookConfiguration.admissionregistration.k8s.io':
      return listAt(object, 'webhooks').map((webhook) => {
        const isOptional = textAt(webhook, 'failurePolicy') === 'Ignore'
        return calleeOf(`webhook ${textAt(webhook, 'name')}`, object, at(webhook, 'clientConfig'), isOptional)
      })
    default:
      return []
  }
}

function serviceProblem({ namespace, name, port }: NonNullable<Callee['service']>, view: View): string | undefined {
  const service = view.get(SERVICE, namespace, name)
  if (!service) return 'does not exist'
  if (isExternalName(service)) return undefined
  const ports = portsOf(service).filter((entry) => numberAt(entry, 'port') === port)
  if (ports.length === 0) return `has no port ${port}`
  const endpoints = endpointsOf(service, ports, view)
  return endpoints.ready > 0 ? undefined : `has ${endpoints.lack ?? 'no ready endpoint'}`
}

function calleeProblem({ label, service, lacksCaBundle }: Callee, view: View): string | undefined {
  const problem = service && serviceProblem(service, view)
  if (problem) return `${label} calls Service ${service.namespace}/${service.name}, which ${problem}`
  return lacksCaBundle ? `${label} has no CA bundle yet: caBundle is still to be injected` : undefined
}

/** Pending while a call from the API server is bound to fail. */
function unreachable(object: KubeObject, { view, shallow, isAwaited }: Judging): Verdict | undefined {
  if (shallow) return undefined
  const [problem] = calleesOf(object)
    .filter(
      ({ isOptional, service }) => !isOptional || (service && isAwaited(SERVICE, service.namespace, service.name)),
    )
    .flatMap((callee) => calleeProblem(callee, view) ?? [])
  return problem ? pending(problem) : undefined
}

export function judgeWebhookConfiguration(configuration: KubeObject, judging: Judging): Verdict {
  const webhooks = counted(listAt(configuration, 'webhooks').length, 'webhook')
  return unreachable(configuration, judging) ?? ready(`${webhooks} in place`)
}

/** Ready when established and its conversion webhook can be called. An invalid CA bundle heals by injection. */
export function judgeDefinition(definition: KubeObject, judging: Judging): Verdict {
  const names = conditionOf(definition, 'NamesAccepted')
  if (names?.status === 'False') return failed(describeCondition(names))
  return unreachable(definition, judging) ?? judgeCondition(definition, 'Established')
}

/** `Available` is checked without the CA bundle, and outlives the last endpoint for a moment. */
export function judgeApiService(api: KubeObject, judging: Judging): Verdict {
  const available = judgeCondition(api, 'Available')
  return available.state === 'ready' ? (unreachable(api, judging) ?? available) : available
}
