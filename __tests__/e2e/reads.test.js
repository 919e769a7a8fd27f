// What a run asks of the API server, and in which order.
import { expect, test } from '@jest/globals'
import { BUILT_IN, isBuiltIn } from '../../src/cluster/discovery/built-in.js'
import { groupVersionPath } from '../../src/cluster/discovery/catalog.js'
import { crd, endpointSlice, loadBalancerStatus, service, sharedPlane, until } from '../support/index.js'
import { configMap, object } from './deploy-objects.js'
import { status } from './network/relay.js'
import { endsAs, scene } from './network/scene.js'

const plane = sharedPlane()
const isGuess = ({ query }) => query.get('limit') === '50'
const kindsIn = (calls) => [...new Set(calls.map(({ path }) => path.split('/').at(-1)))].sort()

test.concurrent("the table of Kubernetes' own kinds says what discovery does", async () => {
  for (const resource of BUILT_IN.resources) {
    const { group, version, kind, plural, names, shortNames, namespaced } = resource
    const { resources } = await plane.api.request('GET', groupVersionPath(resource))
    const served = resources.find(({ name }) => name === plural)
    expect({ shortNames: [], ...served }).toMatchObject({ kind, singularName: names[0], shortNames, namespaced })
    if (group) expect((await plane.api.request('GET', `/apis/${group}`)).preferredVersion.version).toBe(version)
  }
})

test.concurrent.each([
  ['deploy', true],
  ['Deployment.v1.apps', true],
  ['services.v1', true],
  ['deployments.app', false],
  ['hpa.v1.autoscaling', false],
  ['services.serving.knative.dev', false],
])('whether %s can do without discovery', async (spelling, expected) => {
  expect(isBuiltIn(spelling)).toBe(expected)
})

test.concurrent('a ready Deployment takes one request', async () => {
  const { relay, start, finishRollout } = await scene(plane)
  await finishRollout()
  await endsAs('ready', start())
  expect(relay.calls).toHaveLength(1)
})

test.concurrent('a ready Deployment takes no chunk of code but the loop and the summary', async () => {
  const { start, finishRollout } = await scene(plane)
  await finishRollout()
  const files = { 'loaded.cjs': "process.on('exit', () => console.log(Object.keys(require.cache).join('\\n')))" }
  const { log } = await endsAs('ready', start({}, { files, env: { NODE_OPTIONS: '--require ./loaded.cjs' } }))
  expect(log.match(/\d+\.index\.js$/gm)).toHaveLength(2)
})

test.concurrent('an object without a status is read together with its schema', async () => {
  const { ns, relay, start } = await scene(plane)
  const apiVersion = `${ns.name}.example.io/v1`
  await plane.api.installCrd(crd(apiVersion, 'Setting', { status: 'none' }))
  await ns.create(object(apiVersion, 'Setting', 'web', { spec: {} }))
  const isSchema = ({ path }) => path.startsWith('/openapi')
  relay.on(
    ({ path }) => path.endsWith('/settings'),
    (call) => until(() => relay.calls.some(isSchema), 'the schema').then(() => call.forward()),
  )
  await endsAs('ready', start({ resources: `settings.${ns.name}.example.io/web` }))
})

const ingressTo = (name) =>
  object('networking.k8s.io/v1', 'Ingress', 'web', {
    spec: { defaultBackend: { service: { name, port: { number: 80 } } } },
    status: loadBalancerStatus({ ip: '192.0.2.10' }),
  })

test.concurrent.each([
  ['a Service and its Ingress', 'svc/web ingress/web'],
  ['an Ingress and a backend that no line names', 'ingress/web'],
  ['all Ingresses and their backends', 'ingress --all'],
])('%s are read in one round trip', async (_, resources) => {
  const { ns, relay, start } = await scene(plane)
  await ns.createAll([service('web'), endpointSlice('web'), ingressTo('web')])
  relay.on(
    () => true,
    () => relay.calls.length === 4 && relay.calls.forEach((call) => call.forward()),
    4,
  )
  await endsAs('ready', start({ resources }))
  expect(kindsIn(relay.calls)).toEqual(['endpointslices', 'events', 'ingresses', 'services'])
})

test.concurrent.each([
  ['that is ready', 'ready', [endpointSlice('web')]],
  ['without an endpoint', 'timeout', []],
])('among many Services, a backend %s is read by name after one short page', async (_, outcome, slices) => {
  const { ns, relay, start } = await scene(plane)
  const others = Array.from({ length: 51 }, (_, index) => service(`other-${index}`, { spec: { clusterIP: 'None' } }))
  await ns.createAll([...others, service('web'), ...slices, ingressTo('web')])
  await endsAs(outcome, start({ resources: 'ingress/web', timeout: '0' }))
  const asked = relay.calls.filter(({ path }) => path.endsWith('/services')).map(({ query }) => String(query))
  expect([...new Set(asked)]).toEqual(['limit=50', 'fieldSelector=metadata.name%3Dweb&limit=500'])
})

test.concurrent.each([404, 429, 500])('a backend is read by name where its list gets %d', async (code) => {
  const { ns, relay, start } = await scene(plane)
  await ns.createAll([service('web'), endpointSlice('web'), ingressTo('web')])
  const list = relay.on(isGuess, (call) => call.answer(code, status(code, 'Trouble')))
  await endsAs('ready', start({ resources: 'ingress/web' }))
  expect(list.hits).toBeGreaterThan(0)
})

test.concurrent.each(['ingress/web', 'ingress --all'])('%s --for address reads no backend', async (line) => {
  const { ns, relay, start } = await scene(plane)
  await ns.create(ingressTo('web'))
  await endsAs('ready', start({ resources: `${line} --for address` }))
  expect(kindsIn(relay.calls)).toEqual(['events', 'ingresses'])
})

test.concurrent(
  'a backend and its endpoints share a round trip, also where their lists are refused in turn',
  async () => {
    const { ns, relay, start } = await scene(plane)
    await ns.createAll([service('web'), endpointSlice('web'), ingressTo('web')])
    const hasAsked = (kind) => () => relay.calls.some((call) => call.path.endsWith(kind) && !isGuess(call))
    const refuse = (call) => call.answer(403, status(403, 'Forbidden'))
    relay.on(
      ({ path }) => path.endsWith('/services'),
      (call) =>
        isGuess(call) ? refuse(call) : until(hasAsked('/endpointslices'), 'slices').then(() => call.forward()),
    )
    relay.on(
      (call) => call.path.endsWith('/endpointslices') && isGuess(call),
      (call) => until(hasAsked('/services'), 'the Service').then(() => refuse(call)),
    )
    await endsAs('ready', start({ resources: 'ingress/web' }))
  },
)

test.concurrent.each([
  ['what is ready is not watched', {}, 'cm/settings', false],
  ['a ready set is watched', {}, 'cm --all', true],
  ['under stable-for, what is ready is watched', { 'stable-for': '1ms' }, 'cm/settings', true],
])('%s', async (_, inputs, line, isWatched) => {
  const { ns, relay, start, finishRollout } = await scene(plane)
  await ns.create(configMap('settings'))
  const run = start({ resources: ['deploy/web', line], ...inputs })
  await Promise.all([relay.watching(/deployments/), relay.watching(isWatched ? /configmaps/ : /replicasets/)])
  await finishRollout()
  await endsAs('ready', run)
  expect(kindsIn(relay.calls.filter(({ isWatch }) => isWatch)).includes('configmaps')).toBe(isWatched)
})

test.concurrent('no hint lists Secrets', async () => {
  const { ns, relay, start } = await scene(plane)
  await endsAs('timeout', start({ resources: 'secret/missing', timeout: '0' }))
  const asked = relay.calls.filter(({ path }) => path.endsWith('/secrets'))
  expect([...new Set(asked.map(({ path, query }) => `${path} ${query.get('fieldSelector')}`))]).toEqual([
    `/api/v1/namespaces/${ns.name}/secrets metadata.name=missing`,
  ])
})

test.concurrent('a hint reads one page at most', async () => {
  const { ns, relay, start } = await scene(plane)
  await ns.createAll(Array.from({ length: 501 }, (_, index) => configMap(`other-${index}`)))
  await endsAs('timeout', start({ resources: 'cm/missing', timeout: '0' }))
  expect(relay.calls.filter(({ query }) => query.has('continue'))).toEqual([])
})

test.concurrent('names get their own reads where their list is long', async () => {
  const { ns, relay, start } = await scene(plane)
  const large = (name) => ({ ...configMap(name), data: { text: 'x'.repeat(800_000) } })
  const small = (name) => ({ ...configMap(name), data: { text: 'x' } })
  await ns.createAll([...['a', 'b', 'c', 'd'].map(small), ...['x', 'y', 'z'].map(large)])
  await endsAs('ready', start({ resources: 'cm a b c d --for jsonpath={.data.text}=x' }))
  expect(new Set(relay.calls.map(({ query }) => query.get('fieldSelector'))).size).toBe(5)
})

test.concurrent.each([
  ['are read in one list', (call) => call.forward(), Infinity],
  ['are read again where that list is refused', (call) => call.answer(403, status(403, 'Forbidden')), 4],
])('throttled names in many namespaces %s', async (_, actOnList, throttles) => {
  const { relay, start } = await scene(plane)
  const namespaces = await Promise.all([1, 2, 3, 4].map(() => plane.api.namespace()))
  await Promise.all(namespaces.map((ns) => ns.create(object('v1', 'LimitRange', 'limits'))))
  const whole = relay.on(({ path }) => path === '/api/v1/limitranges', actOnList)
  const throttle = (call) => call.answer(429, status(429, 'TooManyRequests'), { 'retry-after': '1' })
  relay.on(({ path }) => path.includes('/namespaces/'), throttle, throttles)
  await endsAs('ready', start({ resources: namespaces.map(({ name }) => `limits/limits -n ${name}`) }))
  expect(whole.hits).toBeGreaterThan(0)
})
