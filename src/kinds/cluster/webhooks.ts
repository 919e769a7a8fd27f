// The kinds that make the API server call something: conversion and admission webhooks, and aggregated APIs.
import type * as models from '@kubernetes/client-node/dist/gen/models/all.js'
import { fieldsAt } from '../../model/json.js'
import { refTo, type Kind, type KubeObject, type ObjectRef } from '../../model/object.js'
import type { Finding } from '../../model/result.js'
import { counted } from '../../model/text.js'
import { failed, pending, ready, type Verdict } from '../../model/verdict.js'
import type { PeekView, View } from '../../view/view.js'
import { SERVICE, typedKind, type Json } from '../builtin.js'
import { defineKind, NO_READY_CONDITION, type Inspector, type KindDefinition, type RuleContext } from '../definition.js'
import { finding } from '../findings.js'
import { diagnoseBackend, endpointsOf, isExternalName, podSelectorsOf } from '../network/endpoints.js'
import { conditionOf, describeCondition, judgeCondition } from '../status.js'

type Definition = Json<models.V1CustomResourceDefinition>
type Configuration = Json<models.V1ValidatingWebhookConfiguration>
type ApiService = Json<models.V1APIService>
type ClientConfig = Pick<NonNullable<ApiService['spec']>, 'service' | 'caBundle' | 'insecureSkipTLSVerify'>

interface Callee {
  readonly label: string
  /** Absent for a URL, about which the cluster knows nothing. */
  readonly service?: ObjectRef & { readonly port: number }
  readonly lacksCaBundle: boolean
  /** Its PEM text; '' where it is not used. */
  readonly caBundle: string
  /** `failurePolicy: Ignore`. */
  readonly isOptional: boolean
}

const INJECTION_ANNOTATION = /\/inject-(ca-from|ca-from-secret|apiserver-ca|cabundle)$/

function calleeOf(label: string, owner: KubeObject, config: ClientConfig = {}, isOptional = false): Callee {
  const { name, namespace = '', port = 443 } = config.service ?? {}
  const service = name ? { ...refTo(SERVICE, namespace, name), port } : undefined
  const bundle = config.caBundle ?? ''
  const isInjected = Object.keys(fieldsAt(owner, 'metadata', 'annotations')).some((key) =>
    INJECTION_ANNOTATION.test(key),
  )
  // No public authority signs for a Service's name, and a bundle that holds no certificate is a placeholder.
  const expectsBundle = (service !== undefined || isInjected || bundle !== '') && !config.insecureSkipTLSVerify
  const caBundle = expectsBundle ? Buffer.from(bundle, 'base64').toString() : ''
  const lacksCaBundle = expectsBundle && !caBundle.includes('BEGIN CERTIFICATE')
  return { label, service, lacksCaBundle, caBundle, isOptional }
}

/** Whether every authority in its bundle has expired. What cannot be parsed is left to the API server to judge. */
function hasExpiredCa({ caBundle }: Callee, view: PeekView): boolean {
  const certificates = caBundle.split(/(?=-----BEGIN )/).filter((text) => text.startsWith('-----BEGIN CERTIFICATE'))
  try {
    return (
      certificates.length > 0 &&
      certificates.every((pem) =>
        view.hasPassed(Date.parse(new (process.getBuiltinModule('node:crypto').X509Certificate)(pem).validTo)),
      )
    )
  } catch {
    return false
  }
}

function serviceProblem({ namespace, name, port }: NonNullable<Callee['service']>, view: View): string | undefined {
  const service = view.get(SERVICE, namespace, name)
  if (!service) return 'does not exist'
  if (isExternalName(service)) return undefined
  const ports = service.spec?.ports?.filter((entry) => entry.port === port)
  if (!ports?.length) return `has no port ${port}`
  const endpoints = endpointsOf(service, ports, view)
  return endpoints.ready > 0 ? undefined : `has ${endpoints.lack ?? 'no ready endpoint'}`
}

function trustProblem(callee: Callee, view: PeekView): string | undefined {
  if (callee.lacksCaBundle) return `${callee.label} has no CA bundle yet: caBundle is still to be injected`
  return hasExpiredCa(callee, view) ? `${callee.label} has a CA bundle that has expired` : undefined
}

function calleeProblem(callee: Callee, view: View): string | undefined {
  const { label, service } = callee
  const problem = service && serviceProblem(service, view)
  if (problem) return `${label} calls Service ${service.namespace}/${service.name}, which ${problem}`
  return trustProblem(callee, view)
}

/** Pending while a call from the API server is bound to fail. */
function unreachable(callees: readonly Callee[], { view, shallow, isAwaited }: RuleContext): Verdict | undefined {
  if (shallow) return undefined
  const [problem] = callees
    .filter(({ isOptional, service }) => !isOptional || (service && isAwaited(service)))
    .flatMap((callee) => calleeProblem(callee, view) ?? [])
  return problem ? pending(problem) : undefined
}

function diagnoseCallees(object: KubeObject, callees: readonly Callee[], view: Inspector): Finding[] {
  // An optional webhook seldom is what holds the wait.
  const sorted = callees.toSorted((a, b) => Number(a.isOptional) - Number(b.isOptional))
  const services = sorted.flatMap(({ service }) => (service ? diagnoseBackend(service, view) : []))
  const [untrusted] = sorted.flatMap((callee) => trustProblem(callee, view) ?? [])
  if (!untrusted) return services
  const advice =
    "Check what should inject it, such as cert-manager's cainjector and its Certificate, or the chart's hook Job."
  return [...services, finding(object, untrusted, advice)]
}

function defineCaller<T extends KubeObject>(
  kind: Kind<T>,
  calleesOf: (object: T) => Callee[],
  judge: (object: T, unreachable: () => Verdict | undefined) => Verdict,
): KindDefinition {
  return defineKind(kind, {
    ...NO_READY_CONDITION,
    judge: (object, context) => judge(object, () => unreachable(calleesOf(object), context)),
    diagnose: (object, view) => diagnoseCallees(object, calleesOf(object), view),
    backends: (object, view) =>
      podSelectorsOf(
        calleesOf(object).flatMap(({ service }) => service ?? []),
        view,
      ),
  })
}

export const webhookKinds = [
  ...['MutatingWebhookConfiguration', 'ValidatingWebhookConfiguration'].map((kind) =>
    defineCaller(
      typedKind<Configuration>(kind, 'admissionregistration.k8s.io'),
      (object) =>
        (object.webhooks ?? []).map(({ name = '', clientConfig, failurePolicy }) =>
          calleeOf(`webhook ${name}`, object, clientConfig, failurePolicy === 'Ignore'),
        ),
      ({ webhooks }, problem) => problem() ?? ready(`${counted(webhooks?.length ?? 0, 'webhook')} in place`),
    ),
  ),
  defineCaller(
    typedKind<Definition>('CustomResourceDefinition', 'apiextensions.k8s.io'),
    (object) => {
      const { strategy, webhook } = object.spec?.conversion ?? {}
      return strategy === 'Webhook' ? [calleeOf('the conversion webhook', object, webhook?.clientConfig)] : []
    },
    // An invalid CA bundle keeps it from being established too, but that heals by injection.
    (object, problem) => {
      const names = conditionOf(object, 'NamesAccepted')
      if (names?.status === 'False') return failed(describeCondition(names))
      return problem() ?? judgeCondition(object, 'Established')
    },
  ),
  defineCaller(
    typedKind<ApiService>('APIService', 'apiregistration.k8s.io'),
    (object) => (object.spec?.service ? [calleeOf('the API', object, object.spec)] : []),
    // `Available` is checked without the CA bundle, and outlives the last endpoint for a moment.
    (object, problem) => {
      const available = judgeCondition(object, 'Available')
      return available.state === 'ready' ? (problem() ?? available) : available
    },
  ),
]
