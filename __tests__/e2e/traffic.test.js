// Addresses, routes, certificates and claims whose status says more than is true.
import { beforeAll, describe, expect, test } from '@jest/globals'
import {
  bundlePath,
  condition,
  crd,
  deployment,
  deploymentStatus,
  endpointSlice,
  loadBalancerStatus,
  readyDeployment,
  runAction,
  service,
  sharedPlane,
  until,
} from '../support/index.js'
import { endedAs, object, PASSED, rowsOf } from './deploy-objects.js'
import { helmIn } from './helm-chart.js'
import { startRelay } from './network/relay.js'
import { play, podsOf, waiting } from './kubelet.js'

const plane = sharedPlane()
const GATEWAY_API = 'gateway.networking.k8s.io/v1'
const CERT_MANAGER = 'cert-manager.io/v1'
const [OLD, NEW] = [{ ip: '192.0.2.1' }, { ip: '192.0.2.2' }]
const BACKEND = [service('web'), endpointSlice('web')]

beforeAll(async () => {
  const kinds = ['Gateway', 'HTTPRoute', 'ListenerSet'].map((kind) => crd(GATEWAY_API, kind))
  await Promise.all([...kinds, crd(CERT_MANAGER, 'Certificate')].map((kind) => plane.api.installCrd(kind)))
})

const ago = (minutes) => new Date(Date.now() - minutes * 60_000).toISOString()
const start = (ns, resources, inputs, options) =>
  runAction({ resources, namespace: ns.name, timeout: '40s', ...inputs }, { plane, ...options })
const checkOnce = (ns, resources, options) => start(ns, resources, { timeout: 0 }, options).done
const warningsIn = ({ log }) => log.match(/^::warning.*/gm) ?? []

async function expectQuietPass(ending) {
  const result = await ending
  expect({ ...result, warnings: warningsIn(result) }).toMatchObject({ ...PASSED, warnings: [] })
  return result
}

async function expectWarning(ending, words) {
  const result = await ending
  expect({ ...result, warnings: warningsIn(result) }).toMatchObject({
    ...PASSED,
    warnings: [expect.stringMatching(words)],
  })
}

async function holding(...objects) {
  const ns = await plane.api.namespace()
  return [ns, ...(await ns.createAll(objects))]
}

function tell(ns, { apiVersion, kind, metadata: { name, uid } }, type, reason, minutes = 0) {
  const involvedObject = { apiVersion, kind, name, uid, namespace: ns.name }
  const event = { involvedObject, type, reason, message: 'no subnet', lastTimestamp: ago(minutes) }
  return ns.create({ apiVersion: 'v1', kind: 'Event', metadata: { generateName: `${name}.` }, ...event })
}

const ingress = (spec, status = loadBalancerStatus(OLD)) =>
  object('networking.k8s.io/v1', 'Ingress', 'edge', {
    spec: { defaultBackend: { service: { name: 'web', port: { number: 80 } } }, ...spec },
    status,
  })
const addressed = ({ ip }) => ({ addresses: [{ type: 'IPAddress', value: ip }] })
const gateway = (address) =>
  object(GATEWAY_API, 'Gateway', 'edge', {
    spec: {},
    status: { conditions: [condition('Accepted'), condition('Programmed')], ...(address && addressed(address)) },
  })
const answer = (name, accepted = 'True') => ({
  parentRef: { name },
  conditions: [condition('Accepted', accepted), condition('ResolvedRefs')],
})
const route = (parentRefs = [{ name: 'edge' }], parents = [answer('edge')]) =>
  object(GATEWAY_API, 'HTTPRoute', 'web', {
    spec: { parentRefs, rules: [{ backendRefs: [{ name: 'web', port: 80 }] }] },
    status: { parents },
  })
const reading = (group, ...resources) => ({ apiGroups: [group], resources, verbs: ['get', 'list', 'watch'] })

describe('a failed sync', () => {
  const balancer = service('lb', { address: OLD })

  test.concurrent.each([
    ['svc/lb', balancer, 'SyncLoadBalancerFailed', 'EnsuredLoadBalancer'],
    ['svc/lb --for address', balancer, 'SyncExternalLoadBalancerFailed', 'SyncLoadBalancerSuccessful'],
    ['ingress/edge', ingress(), 'FailedBuildModel', 'SuccessfullyReconciled'],
    ['gateways.gateway.networking.k8s.io/edge', gateway(OLD), 'FailedDeployModel', 'SuccessfullyReconciled'],
  ])('holds %s until the next good one', async (line, entrance, failure, success) => {
    const [ns, live] = await holding(entrance, endpointSlice('lb'), BACKEND)
    await tell(ns, live, 'Normal', success, 5)
    await tell(ns, live, 'Warning', failure)
    const run = start(ns, line)
    await run.waitForLog(`${failure}: no subnet`)
    await tell(ns, live, 'Normal', success)
    await expectQuietPass(run.done)
  })

  test.concurrent('is a warning once it has not recurred for 20 minutes', async () => {
    const [ns, live] = await holding(ingress(), BACKEND)
    await tell(ns, live, 'Warning', 'FailedDeployModel', 19.95)
    await expectWarning(start(ns, 'ingress/edge').done, /Ingress .*edge.*no subnet/)
  })

  test.concurrent('of other objects, however many, does not keep a run from ending', async () => {
    const [ns, , other] = await holding(service('lb', { address: OLD }), service('noisy'), endpointSlice('lb'))
    const run = start(ns, 'svc/lb')
    while (run.running()) await tell(ns, other, 'Warning', 'SyncLoadBalancerFailed')
    await expectQuietPass(run.done)
    const reads = (await run.requests()).filter(({ resource }) => resource === 'events')
    expect([...new Set(reads.map(({ uri }) => new URL(uri, 'https://api').searchParams.get('fieldSelector')))]).toEqual(
      ['involvedObject.kind=Service,type=Warning'],
    )
  })
})

test.concurrent('a load balancer hands on the IP that its spec now asks for', async () => {
  const [ns, live] = await holding(service('lb', { address: OLD }))
  await ns.patch(live, { spec: { loadBalancerIP: NEW.ip } })
  const run = start(ns, 'svc/lb --for address')
  await run.waitForLog(`but the spec asks for ${NEW.ip}`)
  await ns.patchStatus(live, loadBalancerStatus(NEW))
  expect((await expectQuietPass(run.done)).outputs['ingress-ip']).toBe(NEW.ip)
})

test.concurrent('an Ingress waits, for up to 20 minutes, while GKE calls a backend unhealthy', async () => {
  const [ns, live] = await holding(ingress(), BACKEND)
  const report = (health) =>
    ns.patch(live, { metadata: { annotations: { 'ingress.kubernetes.io/backends': `{"k8s1-web":"${health}"}` } } })
  await report('UNHEALTHY')
  const { waitFor } = await import(bundlePath('library'))
  let latest
  const kubeconfig = plane.kubeconfig({ namespace: ns.name })
  const done = waitFor({ kubeconfig, resources: 'ingress/edge', onProgress: (progress) => (latest = progress) })
  await until(() => JSON.stringify(latest)?.includes('k8s1-web as UNHEALTHY'), 'the reason')
  const { remainingMs } = latest
  await report('HEALTHY')
  expect(await done).toMatchObject({ ready: true })
  expect(Math.ceil(remainingMs / 600_000)).toBe(2)
})

test.concurrent('a TLS Secret that does not exist is a warning, found without listing Secrets', async () => {
  const names = ['a', 'b', 'c', 'd', 'e']
  const secrets = names.map((name) => object('v1', 'Secret', name))
  const [ns] = await holding(ingress({ tls: names.map((secretName) => ({ secretName })) }), BACKEND, secrets.slice(1))
  const run = start(ns, 'ingress/edge')
  await expectWarning(run.done, /TLS Secret a does not exist/)
  const reads = (await run.requests()).filter(({ resource }) => resource === 'secrets')
  expect([...new Set(reads.map(({ name }) => name))].sort()).toEqual(names)

  await ns.create(secrets[0])
  await expectQuietPass(checkOnce(ns, 'ingress/edge'))
})

test.concurrent(
  'a Role without events or Secrets is enough for an Ingress, and one for routes for a route',
  async () => {
    const [ns, live] = await holding(ingress({ tls: [{ secretName: 'none' }] }), route(), BACKEND)
    await tell(ns, live, 'Warning', 'FailedBuildModel')
    const rules = [reading('networking.k8s.io', 'ingresses'), reading('', 'services')]
    const user = await plane.claimUser([...rules, reading('discovery.k8s.io', 'endpointslices')], ns.name)
    await expectQuietPass(checkOnce(ns, 'ingress/edge', { user }))

    await ns.delete(endpointSlice('web'))
    const routesOnly = await plane.claimUser([reading('gateway.networking.k8s.io', 'httproutes')], ns.name)
    await expectQuietPass(checkOnce(ns, 'httproute/web', { user: routesOnly }))
  },
)

test.concurrent("a release's Service must select the workload of its name, and is otherwise a warning", async () => {
  const ns = await plane.api.namespace()
  const stray = (name, spec) => service(name, { spec: { selector: { app: 'wbe' }, ...spec } })
  const helm = helmIn(plane, ns)
  await helm.upgrade([deployment('web'), stray('web')])
  await ns.patchStatus(deployment('web'), deploymentStatus())
  const missed = await checkOnce(ns, '--helm-release web')
  expect(missed).toMatchObject(endedAs('timeout', expect.stringContaining('app=wbe matches no pod')))

  await helm.upgrade([deployment('web'), service('web'), stray('spare'), stray('etcd', { clusterIP: 'None' })])
  await ns.create(endpointSlice('web'))
  await expectWarning(checkOnce(ns, '--helm-release web'), /Service .*spare: its selector app=wbe matches no pod/)
})

describe('a route', () => {
  test.concurrent('waits for an endpoint', async () => {
    const [ns] = await holding(route(), service('web'), endpointSlice('web', { ready: false }))
    const run = start(ns, 'httproute/web')
    await run.waitForLog('backend Service web has no ready endpoint')
    await ns.apply(endpointSlice('web'))
    await expectQuietPass(run.done)
  })

  const WEBHOOK_DOWN = [429, { message: 'conversion webhook for v1, Kind=Service failed' }, { 'retry-after': '30' }]
  const NOT_FOUND = [404, 'not found']
  const BUSY = [503, 'busy']
  test.concurrent.each([
    ['Services get 404 four times', /services$/, Array(4).fill(NOT_FOUND), 'timeout'],
    ['EndpointSlices get 404 four times', /endpointslices$/, Array(4).fill(NOT_FOUND), 'timeout'],
    ['Services get 404 after an outage', /services$/, [BUSY, BUSY, NOT_FOUND], 'timeout'],
    ['Services get 404 for good', /services$/, Array(99).fill(NOT_FOUND), 'ready'],
    ['Services cannot be served for long', /services$/, [WEBHOOK_DOWN], 'ready'],
  ])('without an endpoint, where %s', async (_, path, answers, outcome) => {
    const [ns] = await holding(route(), service('web'), endpointSlice('web', { ready: false }))
    const relay = await startRelay(plane)
    const isNarrow = ({ query }) => query.has('fieldSelector') || query.has('labelSelector')
    relay.on(
      (call) => path.test(call.path) && !isNarrow(call),
      (call) => call.answer(403, 'forbidden'),
    )
    const left = [...answers]
    relay.on(
      (call) => path.test(call.path) && isNarrow(call),
      (call) => call.answer(...left.shift()),
      answers.length,
    )
    const timeout = outcome === 'timeout' ? '3s' : '1m'
    const { outputs } = await start(ns, 'httproute/web', { kubeconfig: relay.kubeconfig({}), timeout }).done
    relay.close()
    expect(outputs.outcome).toBe(outcome)
  })

  test.concurrent('does not hold back the failure of the pods that it waits for', async () => {
    const controlled = sharedPlane({ controllers: true })
    await controlled.api.installCrd(crd(GATEWAY_API, 'HTTPRoute'))
    const ns = await controlled.api.namespace()
    await ns.createAll([route(), deployment('web'), service('web')])
    await play(ns, (await podsOf(ns, 'web'))[0], waiting('ImagePullBackOff', 'manifest unknown'), 'Pending')
    const { done } = start(ns, 'httproute/web deploy/web', { 'failure-grace': '0.2s' }, { plane: controlled })
    expect(await done).toMatchObject(endedAs('failed', expect.stringContaining('cannot pull image')))
  })

  test.concurrent('has a condition when each parent says so, and fails by one when any does', async () => {
    const [ns, live] = await holding(route([{ name: 'inner' }, { name: 'outer' }], [answer('inner')]))
    const run = start(ns, 'httproute/web --for condition=Accepted')
    await run.waitForLog('outer: has no Accepted condition yet')
    await ns.patchStatus(live, { parents: [answer('inner'), answer('outer', 'False')] })
    await run.waitForLog('outer: expected Accepted=True')
    expect(await checkOnce(ns, 'httproute/web --fail-when condition=Accepted=False')).toMatchObject(endedAs('failed'))
    await ns.patchStatus(live, { parents: [answer('inner'), answer('outer')] })
    await expectQuietPass(run.done)
  })

  test.concurrent.each([
    ['in another namespace', (namespace) => ({ name: 'edge', namespace })],
    ['behind a ListenerSet', () => ({ name: 'extra', kind: 'ListenerSet' })],
  ])('has the address of its Gateway %s', async (_name, parentIn) => {
    const [edge, live] = await holding(gateway())
    const parentRef = { name: 'edge', namespace: edge.name }
    const [ns] = await holding(
      route([parentIn(edge.name)], []),
      object(GATEWAY_API, 'ListenerSet', 'extra', { spec: { parentRef } }),
    )
    const run = start(ns, 'httproute/web --for address')
    await run.waitForLog(`Gateway ${edge.name}/edge: no address yet`)
    await edge.patchStatus(live, addressed(NEW))
    expect((await expectQuietPass(run.done)).outputs).toMatchObject({ 'ingress-ip': NEW.ip, 'ingress-address': NEW.ip })
  })

  test.concurrent('leaves the outputs to others, unless it is asked for its address', async () => {
    const [ns] = await holding(route(), gateway(OLD), service('lb', { address: NEW }), endpointSlice('lb'), BACKEND)
    const { outputs } = await expectQuietPass(checkOnce(ns, ['httproute/web', 'svc/lb']))
    expect(outputs['ingress-ip']).toBe(NEW.ip)
  })

  test.concurrent('has no address where its Gateway may not be read', async () => {
    const [ns] = await holding(route(), gateway(OLD))
    const user = await plane.claimUser([reading('gateway.networking.k8s.io', 'httproutes')], ns.name)
    const result = await checkOnce(ns, 'httproute/web --for address', { user })
    expect(result).toMatchObject(endedAs('error', expect.stringContaining('gateways')))
  })
})

test.concurrent('a Certificate that says Ready waits until it has not expired', async () => {
  const spec = { dnsNames: ['a.example.com'], issuerRef: { name: 'ca' } }
  const status = { conditions: [condition('Ready')], notAfter: ago(1) }
  const [ns, live] = await holding(object(CERT_MANAGER, 'Certificate', 'web', { spec, status }))
  const run = start(ns, 'certificates.cert-manager.io/web')
  await run.waitForLog('Ready is True, but it expired at')
  await ns.patchStatus(live, { notAfter: ago(-60) })
  expect((await expectQuietPass(run.done)).outputs['cert-status']).toBe('Ready')
})

test.concurrent('a claim waits while its resize fails, and passes while it is under way', async () => {
  const spec = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1.5Gi' } } }
  const conditions = [condition('ControllerResizeError', 'True', '', 'no quota')]
  const status = { phase: 'Bound', capacity: { storage: '1Gi' }, conditions }
  const [ns, live] = await holding(object('v1', 'PersistentVolumeClaim', 'data', { spec, status }))
  const run = start(ns, 'pvc/data')
  await run.waitForLog('its resize from 1Gi to 1536Mi failed: no quota')
  await ns.patchStatus(live, { conditions: [condition('FileSystemResizePending')] })
  expect(rowsOf(await expectQuietPass(run.done))['PersistentVolumeClaim/data'].reason).toContain('its resize from')
})

describe('a dead end names a way round, which works', () => {
  const external = service('lb', { type: 'LoadBalancer', spec: { externalIPs: [OLD.ip] } })
  const named = service('lb', { address: { hostname: 'lb.example.com' } })
  const IP = '{.status.loadBalancer.ingress[0].ip}'

  test.concurrent.each([
    ['an Ingress that gets no address', ingress({}, {}), 'ingress/edge', '', '--for create'],
    ['a load balancer with externalIPs', external, 'service/lb', '', '--for create'],
    ['a wait for an IP', named, 'service/lb', `--for 'jsonpath=${IP}'`, '--for address'],
    ['an export of an IP', named, 'service/lb', `--export 'ip=${IP}'`, '--for address'],
  ])('%s', async (_name, entrance, target, flags, way) => {
    const [ns] = await holding(entrance, endpointSlice('lb'), BACKEND)
    expect(await checkOnce(ns, `${target} ${flags}`)).toMatchObject(endedAs('timeout', expect.stringContaining(way)))
    await expectQuietPass(checkOnce(ns, `${target} ${way}`))
  })

  test.concurrent("a deploy's Ingress that gets no address", async () => {
    const objects = [ingress({}, {}), readyDeployment('web')]
    const [ns] = await holding(objects, BACKEND)
    const files = { 'all.json': { apiVersion: 'v1', kind: 'List', items: objects } }
    const [way] = /--skip [\w/]+/.exec((await checkOnce(ns, '-f all.json', { files })).log)
    await expectQuietPass(checkOnce(ns, `-f all.json ${way}`, { files }))
  })

  test.concurrent('a namespace that is being deleted', async () => {
    const controlled = sharedPlane({ controllers: true })
    const ns = await controlled.api.namespace()
    const kept = await ns.create({
      ...object('v1', 'ConfigMap'),
      metadata: { name: 'a', finalizers: ['example.test/keep'] },
    })
    await ns.delete(object('v1', 'Namespace', ns.name))
    const look = () => checkOnce(ns, `ns/${ns.name} --for delete`, { plane: controlled })
    const early = await look()
    await until(
      async () => (await ns.get(object('v1', 'Namespace', ns.name))).status.conditions,
      'its conditions',
      60_000,
    )
    const late = await look()
    expect(late.log).toContain('left in it: configmaps (1); held by finalizers: example.test/keep')
    expect(late.log).toContain(`kubectl get configmaps -n ${ns.name}`)
    expect(early.log + late.log).not.toMatch(/remove|finalizers?:? kubernetes/)
    await ns.patch(kept, { metadata: { finalizers: null } })
  })
})
