import { expect, test } from '@jest/globals'
import { judgeReadiness } from '../../src/kinds/index.js'
import { fakeContext, fakeView } from './fake-view.js'
import * as objects from './objects.js'

const { balanced, CALLS_WEB, claim, cond, event, ingress, make, MOUNTS_DATA, pod, service, slice, webhooks, workload } =
  objects
const IP = balanced({ ip: '192.0.2.1' })
const LB = { type: 'LoadBalancer' }
const MEMBER = { member: true }
const SERVING = [service(), slice(true)]
const UNREADY_BUT_PUBLISHED = { ...slice(), endpoints: [{ conditions: { ready: true, serving: false } }] }
const named = service({
  ports: [
    { name: 'https', port: 443, targetPort: 'tls' },
    { name: 'metrics', port: 90, targetPort: 9090 },
  ],
})
const offering = (...names) => ({ ...slice(true), ports: names.length > 0 ? names.map((name) => ({ name })) : null })
const NO_CA = { service: CALLS_WEB.service }
const running = workload('Deployment')
const stopped = workload('Deployment', {}, { replicas: 0 })
const storageClass = (volumeBindingMode) => make('storage.k8s.io/v1', 'StorageClass', 'fast', { volumeBindingMode })
const late = storageClass('WaitForFirstConsumer')
const definition = (clientConfig, ...conditions) =>
  make('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'x', {
    spec: { conversion: clientConfig ? { strategy: 'Webhook', webhook: { clientConfig } } : { strategy: 'None' } },
    status: { conditions: [cond('Established'), ...conditions] },
  })
const api = (spec, ...conditions) =>
  make('apiregistration.k8s.io/v1', 'APIService', 'x', { spec, status: { conditions } })
const withStatus = (apiVersion, kind, status) => make(apiVersion, kind, 'x', { status })

// prettier-ignore
test.each([
  ['a Service with a ready endpoint', service(), [slice(false, true)], 'ready', '1 ready endpoint'],
  ['an endpoint that does not say it is ready', service(), [slice(undefined)], 'ready', '1 ready endpoint'],
  ['a Service with unready endpoints', service(), [slice(false)], 'pending', '1 not ready'],
  ['a Service that publishes unready pods', service(), [UNREADY_BUT_PUBLISHED], 'pending', '1 not ready'],
  ['a Service whose pods have one of its ports', named, [offering('metrics')], 'ready', '1 ready endpoint'],
  ['a Service whose pods have none of its ports', named, [offering()], 'pending', 'no port named tls'],
  ['a member whose pods have none of its ports', named, [offering()], 'ready', 'no port named tls', MEMBER],
  ['an Ingress whose pods have its port', ingress(IP), [named, offering('https')], 'ready', '192.0.2.1'],
  ['an Ingress whose pods lack its port', ingress(IP), [named, offering('metrics')], 'pending', 'no port named tls'],
  ['an Ingress to a port by name', ingress(IP, { port: { name: 'https' } }), [named, offering('https')], 'ready', '192.0.2.1'],
  ['an Ingress to a targetPort', ingress(IP, { port: { number: 9090 } }), [named, offering('metrics')], 'ready', '192.0.2.1'],
  ['an Ingress to a port that its Service lacks', ingress(IP, { port: { number: 80 } }), SERVING, 'pending', 'no port 80'],
  ['a webhook whose pods lack its port', webhooks(), [named, offering('metrics')], 'pending', 'no port named tls'],
  ['a Service with null endpoints', service(), [slice()], 'pending', 'no ready endpoint'],
  ['a Service without endpoints, judged alone', service(), [], 'ready', 'exists', { shallow: true }],
  ['a headless Service', service({ clusterIP: 'None' }), [], 'ready', 'exists'],
  ['a Service without a selector', service({ selector: undefined }), [], 'ready', 'exists'],
  ['an ExternalName Service', service({ type: 'ExternalName' }), [], 'ready', 'exists'],
  ['a Service of a stopped workload', service(), [stopped], 'ready', 'scaled to zero'],
  ['a Service of a stopped and a running workload', service(), [stopped, workload('StatefulSet')], 'pending', 'no ready'],
  ['a Service whose pods another controller runs', service(), [stopped, pod('p')], 'pending', 'no ready'],
  ['a Service that only partly matches a stopped workload', service({ selector: { app: 'web', a: 'b' } }), [stopped], 'pending', 'no ready'],
  ['a member Service whose workload has no pods yet', service(), [running], 'pending', 'no ready', MEMBER],
  ['a member Service whose pod has no IP yet', service(), [pod('p')], 'pending', 'no ready', MEMBER],
  ['a member load balancer with no pods', service(LB, IP), [], 'pending', 'no ready', MEMBER],
  ['a load balancer without an address', service(LB, balanced({})), [slice(true)], 'pending', 'no address'],
  ['a load balancer with a hostname', service(LB, balanced({ hostname: 'lb.example' })), [slice(true)], 'ready', 'lb.example'],
  ['a served Ingress', ingress(IP), SERVING, 'ready', '192.0.2.1'],
  ['an Ingress without an address', ingress({}), SERVING, 'pending', 'no address'],
  ['an Ingress without its Service', ingress(IP), [slice(true)], 'pending', 'Service web does not exist'],
  ['a member Ingress to a Service with no pods', ingress(IP), [service()], 'pending', 'Service web has no ready endpoint', MEMBER],
  ['an Ingress without its default backend', ingress(IP, { spec: { defaultBackend: { service: { name: 'lost' } } } }), SERVING, 'pending', 'lost'],
  ['an Ingress to an ExternalName', ingress(IP), [service({ type: 'ExternalName' })], 'ready', 'address'],
  ['an Ingress to an ALB action', ingress(IP, { port: { name: 'use-annotation' } }), [], 'ready', 'address'],
  ['an Ingress to a stopped workload', ingress(IP), [service(), stopped], 'ready', 'address'],
  ['a served webhook', webhooks(), SERVING, 'ready', '1 webhook'],
  ['a webhook without its Service', webhooks(), [], 'pending', 'Service shop/web, which does not exist'],
  ['a webhook on the wrong port', webhooks(), [service({ ports: [{ port: 80 }] }), slice(true)], 'pending', 'no port 443'],
  ['a webhook of a stopped workload', webhooks(), [service(), stopped], 'pending', 'no ready endpoint'],
  ['a webhook without a CA bundle', webhooks(NO_CA), SERVING, 'pending', 'CA bundle'],
  ['a webhook with a placeholder CA bundle', webhooks({ ...NO_CA, caBundle: 'Cg==' }), SERVING, 'pending', 'CA bundle'],
  ['a webhook at a public URL', webhooks({ url: 'https://a.example' }), [], 'ready', 'webhook'],
  ['a URL that awaits injection', webhooks({ url: 'https://a.example' }, 'Fail', { annotations: { 'cert-manager.io/inject-ca-from': 'a/b' } }), [], 'pending', 'CA bundle'],
  ['an optional webhook outside the deploy', webhooks(CALLS_WEB, 'Ignore'), [], 'ready', 'webhook'],
  ['an optional webhook within the deploy', webhooks(CALLS_WEB, 'Ignore'), [service()], 'pending', 'no ready', { isAwaited: () => true }],
  ['a webhook judged alone', webhooks(), [], 'ready', 'webhook', { shallow: true }],
  ['an established CRD', definition(), [], 'ready', 'Established'],
  ['a CRD without its conversion webhook', definition(CALLS_WEB), [], 'pending', 'the conversion webhook calls'],
  ['a CRD with an invalid CA bundle', definition(CALLS_WEB, cond('Established', 'False', 'InvalidCABundle')), SERVING, 'pending', 'InvalidCABundle'],
  ['a CRD whose names are taken', definition(null, cond('NamesAccepted', 'False', 'KindConflict')), [], 'failed', 'KindConflict'],
  ['a local APIService', api({}, cond('Available')), [], 'ready', 'Available'],
  ['an unavailable APIService', api(CALLS_WEB, cond('Available', 'False', 'MissingEndpoints')), [], 'pending', 'MissingEndpoints'],
  ['an APIService that skips verification', api({ ...NO_CA, insecureSkipTLSVerify: true }, cond('Available')), SERVING, 'ready', 'Available'],
  ['an APIService without a CA bundle', api(NO_CA, cond('Available')), SERVING, 'pending', 'CA bundle'],
  ['a bound claim', claim('Bound'), [], 'ready', 'bound'],
  ['a lost claim', claim('Lost'), [], 'failed', 'Lost'],
  ['an unbound claim', claim('Pending'), [storageClass('Immediate')], 'pending', 'not bound'],
  ['a claim that no pod wants yet', claim('Pending'), [late], 'ready', 'first consumer'],
  ['a claim that a pod wants', claim('Pending'), [late, pod('p', null, { spec: MOUNTS_DATA })], 'pending', 'not bound'],
  ['a claim being provisioned', claim('Pending', { annotations: { 'volume.kubernetes.io/selected-node': 'n' } }), [late], 'pending', 'not bound'],
  ['a claim whose class may not be read', claim('Pending'), [], 'ready', 'first consumer', { view: fakeView([event('data', 'WaitForFirstConsumer', '', 'Normal')], { forbidden: ['StorageClass'] }) }],
  ['an available volume', withStatus('v1', 'PersistentVolume', { phase: 'Available' }), [], 'ready', 'Available'],
  ['a released volume', withStatus('v1', 'PersistentVolume', { phase: 'Released' }), [], 'pending', 'Released'],
  ['an active Namespace', withStatus('v1', 'Namespace', { phase: 'Active' }), [], 'ready', 'Active'],
  ['a silent Node', withStatus('v1', 'Node', { conditions: [cond('Ready', 'Unknown')] }), [], 'pending', 'Ready is Unknown'],
  ['a budget that allows nothing', withStatus('policy/v1', 'PodDisruptionBudget', { observedGeneration: 1 }), [], 'ready', '0 disruptions'],
  ['a budget not yet seen', withStatus('policy/v1', 'PodDisruptionBudget', {}), [], 'pending', 'not written'],
  ['a denied signing request', withStatus('certificates.k8s.io/v1', 'CertificateSigningRequest', { conditions: [cond('Denied')] }), [], 'failed', 'Denied'],
  ['a FlowSchema', withStatus('flowcontrol.apiserver.k8s.io/v1', 'FlowSchema', { conditions: [cond('Dangling', 'False')] }), [], 'ready', 'exists'],
].map(([name, object, others, state, words, overrides]) => ({ name, object, others, state, words, overrides })))(
  '$name',
  ({ object, others, state, words, overrides }) => {
    expect(judgeReadiness(object, fakeContext(others, overrides))).toEqual({ state, reason: expect.stringContaining(words) })
  },
)

test('a ready Service reads only its endpoints', () => {
  const context = fakeContext(SERVING)
  judgeReadiness(service(), context)
  expect(context.view.reads).toEqual(['list EndpointSlice'])
})
