import { expect, test } from '@jest/globals'
import {
  condition,
  crd,
  deployment,
  deploymentStatus,
  readyDeployment,
  runAction,
  runCli,
  sharedPlane,
  startPlane,
  until,
} from '../support/index.js'
import { configMap } from './deploy-objects.js'
import { base64, selfSigned } from './network/certificates.js'
import { status } from './network/relay.js'
import { endsAs, scene, WAYS } from './network/scene.js'

const plane = sharedPlane()
const DEPLOYMENTS = /\/deployments$/
const always = () => true
const isList = ({ path, isWatch }) => DEPLOYMENTS.test(path) && !isWatch
const isWatch = ({ path, isWatch }) => DEPLOYMENTS.test(path) && isWatch

/** Each row once for each way, which becomes its first column. */
const overEachWay = (rows = [[]]) =>
  test.concurrent.each(Object.keys(WAYS).flatMap((way) => rows.map((row) => [way, ...row])))

// Jest runs tests side by side only within one block, so there is no `describe`. The slowest come first.

test.concurrent(
  'a cluster that is never reached is given up long before the timeout: by turns reset and 502',
  async () => {
    const { relay, start } = await scene(plane)
    relay.on(always, (call) => (Math.floor(call.at / 10_000) % 2 ? call.cut() : call.answer(502, 'Bad Gateway')))
    const { log } = await endsAs('error', start({ timeout: '1h' }, { limitMs: 80_000 }))
    expect(log).toContain(`Cannot reach ${relay.server}`)
  },
)

test.concurrent('a real restart, then a broken aggregated API', async () => {
  const own = await startPlane()
  try {
    const ns = await own.api.namespace()
    const web = await ns.create(deployment('web', { ready: 0 }))
    const start = (resources, timeout) => runAction({ resources, timeout, namespace: ns.name }, { plane: own })
    const [before, deletion] = [start('deploy/web'), start('deploy/web --for delete')]
    await Promise.all([before.waitForLog(/0 of 1/), deletion.waitForLog(/web/)])

    await own.stopApiServer()
    const during = start('deploy/web')
    await during.waitForLog(/Cannot reach/)
    await own.startApiServer()
    await ns.patchStatus(web, deploymentStatus())
    await Promise.all([endsAs('ready', before), endsAs('ready', during)])
    expect(deletion.running()).toBe(true)
    await ns.delete(web)
    await endsAs('ready', deletion)

    const [group, version] = ['broken.example.com', 'v1']
    const service = { namespace: ns.name, name: 'missing' }
    const spec = { group, version, service, insecureSkipTLSVerify: true, groupPriorityMinimum: 1, versionPriority: 1 }
    const metadata = { name: `${version}.${group}` }
    await own.api.create({ apiVersion: 'apiregistration.k8s.io/v1', kind: 'APIService', metadata, spec })
    await until(async () => (await own.api.request('GET', '/apis')).groups.some(({ name }) => name === group))
    await ns.create(readyDeployment('api'))
    await endsAs('ready', start('deploy/api'))
    expect((await start(`things.${group}/x --for delete`, '2s').done).outputs.ready).toBe('false')
  } finally {
    await own.stop()
  }
})

test.concurrent('an error: a static token is revoked during the wait', async () => {
  const { relay, start } = await scene(plane)
  const run = start({ timeout: '1h' })
  await relay.watching(DEPLOYMENTS)
  relay.on(always, (call) => {
    call.headers.authorization = 'Bearer revoked'
    call.forward()
  })
  expect((await endsAs('error', run)).log).toMatch(/rejected the credential/)
})

test.concurrent('an error: the certificate is not trusted', async () => {
  const cluster = { 'certificate-authority-data': base64(selfSigned('other').cert) }
  const run = runAction({ resources: 'deploy/web', timeout: '1h', kubeconfig: plane.kubeconfig({ cluster }) })
  expect((await endsAs('error', run)).log).toMatch(/is not trusted/)
})

overEachWay([
  ['goes silent for good', (relay) => relay.silence({ newConnections: true }), /Cannot reach/],
  ['resets every connection', (relay) => relay.reset({ newConnections: true }), /Cannot reach/],
  [
    'answers only 503',
    (relay) => {
      relay.on(always, (call) => call.answer(503, 'no healthy upstream'))
      relay.reset()
    },
    /503/,
  ],
])('over %s, an error, not a timeout or a deletion: the cluster %s', async (way, _, breakDown, message) => {
  const { relay, start } = await scene(plane, way)
  const run = start({ resources: 'deploy/web --for delete', timeout: '6s' })
  await relay.watching(DEPLOYMENTS)
  breakDown(relay)
  expect((await endsAs('error', run)).log).toMatch(message)
})

test.concurrent("a gateway's 404 is not a deletion", async () => {
  const { relay, start } = await scene(plane)
  relay.on(
    ({ path }) => path.includes('/deployments'),
    (call) => call.answer(404, 'default backend - 404'),
  )
  const { outputs } = await start({ resources: 'deploy/web --for delete', timeout: '2s' }).done
  expect(outputs.ready).toBe('false')
})

overEachWay()(
  'over %s, a connection that goes silent is noticed, at a cost that does not grow with the objects',
  async (way) => {
    const { ns, relay, start, finishRollout } = await scene(plane, way)
    const names = Array.from({ length: 40 }, (_, index) => `app-${index}`)
    await ns.createAll(names.map((name) => readyDeployment(name)))
    const run = start({ resources: `deployment web ${names.join(' ')}`, timeout: '1h' }, { limitMs: 40_000 })
    await relay.watching(DEPLOYMENTS)
    relay.silence()
    const before = relay.calls.length
    await finishRollout()
    await endsAs('ready', run)
    expect(relay.calls.length - before).toBeLessThan(15)
  },
)

overEachWay()('over %s, a connection that goes silent is replaced for one more read before a timeout', async (way) => {
  const { relay, start, finishRollout } = await scene(plane, way)
  const run = start({ timeout: '6s' })
  await relay.watching(DEPLOYMENTS)
  relay.silence()
  await finishRollout()
  expect((await endsAs('ready', run)).outputs.ready).toBe('true')
})

overEachWay()('over %s, a connection that goes silent cannot pass on what it last said', async (way) => {
  const { ns, web, relay, start, finishRollout } = await scene(plane, way)
  const marker = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'marker' } }
  const run = start({ resources: 'deploy/web cm/marker', timeout: '8s' })
  await Promise.all([relay.watching(DEPLOYMENTS), relay.watching(/configmaps/)])
  const from = run.log().length
  await finishRollout()
  await run.waitForLog(/1 of 1/, { from })
  relay.on(isWatch, () => {})
  for (const watch of relay.watches(DEPLOYMENTS)) watch.pass = () => {}
  await ns.patchStatus(web, deploymentStatus({ ready: 0 }))
  await ns.create(marker)
  const { outputs } = await endsAs('timeout', run)
  expect(JSON.parse(outputs.results)[0]).toMatchObject({ name: 'web', state: 'pending' })
})

const NOTE = 'naïve 😀'
const insideCharacter = (chunk) => chunk.indexOf('😀') + 2
const event = (object) => `${JSON.stringify({ type: 'ERROR', object })}\n`

overEachWay([
  ['a reset', (watch, chunk, relay) => relay.reset()],
  ['a cut inside an event', (watch, chunk) => watch.cut(chunk.subarray(0, 40))],
  ['a cut inside a character', (watch, chunk) => watch.cut(chunk.subarray(0, insideCharacter(chunk)))],
  ['an orderly end inside an event', (watch, chunk) => watch.end(chunk.subarray(0, 40))],
  ['an end that loses the event', (watch) => watch.end()],
  ['a line that is not JSON', (watch) => watch.response.write('<html>\n')],
  ['410 in the stream', (watch) => watch.end(event(status(410, 'Expired', 'too old resource version')))],
  ['504 in the stream', (watch) => watch.end(event(status(504, 'Timeout', 'Too large resource version')))],
  [
    'a pause inside a character',
    (watch, chunk) => {
      watch.response.write(chunk.subarray(0, insideCharacter(chunk)))
      setTimeout(() => watch.response.write(chunk.subarray(insideCharacter(chunk))), 100)
    },
  ],
])('over %s, a broken watch is mended after %s', async (way, _, damage) => {
  const { ns, web, relay, start } = await scene(plane, way)
  let damaged = false
  relay.on(isWatch, (watch) => {
    const { pass } = watch
    watch.pass = (chunk) => {
      if (damaged || !chunk.includes(NOTE)) return pass(chunk)
      damaged = true
      damage(watch, chunk, relay)
    }
    watch.forward()
  })
  const run = start({ resources: 'deploy/web --for create --export note={.metadata.annotations.note}' })
  await relay.watching(DEPLOYMENTS)
  await ns.patch(web, { metadata: { annotations: { note: NOTE } } })
  expect({ note: (await endsAs('ready', run)).outputs.note, damaged }).toEqual({ note: NOTE, damaged: true })
})

test.concurrent('lists take over if no watch ever works', async () => {
  const { relay, start, finishRollout } = await scene(plane)
  const refusals = relay.on(isWatch, (call) => call.answer(502, 'Bad Gateway'))
  const run = start()
  await until(() => refusals.hits >= 2)
  await finishRollout()
  expect((await endsAs('ready', run)).outputs.ready).toBe('true')
})

overEachWay([
  ['a reset at the first request', always, (call) => call.cut()],
  ['503 at the first request', always, (call) => call.answer(503, status(503, 'ServiceUnavailable'))],
  ['500 on a list', isList, (call) => call.answer(500, status(500, 'InternalError', 'etcdserver: leader changed'))],
  ['a passing 401', isList, (call) => call.answer(401, status(401, 'Unauthorized'))],
  ['a web page with 200', isList, (call) => call.answer(200, '<html>Please sign in</html>')],
  ['half a list', isList, (call) => call.cut('{"kind":"DeploymentList","items":[')],
])('over %s, a failed read is tried again after %s', async (way, _, when, act) => {
  const { relay, start, finishRollout } = await scene(plane, way)
  await finishRollout()
  const rule = relay.on(when, act, 3)
  await endsAs('ready', start())
  expect(rule.hits).toBe(3)
})

test.concurrent('a failed read is tried again no sooner than Retry-After asks', async () => {
  const { relay, start, finishRollout } = await scene(plane)
  await finishRollout()
  relay.on(isList, (call) => call.answer(429, status(429, 'TooManyRequests'), { 'retry-after': '2' }), 1)
  await endsAs('ready', start())
  const [refused, next] = relay.calls.filter(isList)
  expect(next.at - refused.at).toBeGreaterThanOrEqual(2000)
})

test.concurrent('a failed read is tried again with growing pauses', async () => {
  const { relay, start } = await scene(plane)
  const rule = relay.on(isList, (call) => call.answer(500, status(500, 'InternalError')))
  await endsAs('error', start({ timeout: '4s' }))
  expect(rule.hits).toBeLessThan(15)
})

test.concurrent('a failed read is tried again from the first page, after a page has expired', async () => {
  const { ns, relay, start, finishRollout } = await scene(plane)
  await Promise.all([finishRollout(), ns.createAll(['a', 'b', 'c'].map((name) => readyDeployment(name)))])
  const expired = { ...status(410, 'Expired'), metadata: { continue: 'inconsistent' } }
  const rule = relay.on(
    ({ query }) => query.has('continue'),
    (call) => call.answer(410, expired),
    1,
  )
  relay.on(isList, (call) => {
    call.query.set('limit', '2')
    call.forward()
  })
  const { outputs } = await endsAs('ready', start({ resources: 'deploy --all' }))
  expect({ hits: rule.hits, found: JSON.parse(outputs.results).length }).toEqual({ hits: 1, found: 4 })
  expect(relay.calls.map(({ query }) => query.get('continue'))).not.toContain('inconsistent')
})

async function watched() {
  const { ns, relay, start } = await scene(plane)
  const group = `${ns.name}.example.com`
  const definition = crd(`${group}/v1`, 'Widget')
  const widget = (version, ready) => ({
    apiVersion: `${group}/${version}`,
    kind: 'Widget',
    metadata: { name: 'w' },
    status: { conditions: [condition('Ready', ready)] },
  })
  await plane.api.installCrd(definition)
  await ns.create(widget('v1', 'False'))
  const run = start({ resources: `widgets.${group}/w` })
  await relay.watching(/widgets/)
  return { ns, run, definition, widget }
}

test.concurrent('a CRD under its watch moves to another version', async () => {
  const { ns, run, definition, widget } = await watched()
  const [v1] = definition.spec.versions
  const versions = [
    { ...v1, served: false, storage: false },
    { ...v1, name: 'v2' },
  ]
  await plane.api.patch(definition, { spec: { versions } })
  const ready = widget('v2', 'True')
  await until(() => ns.patchStatus(ready, ready.status).catch(() => false))
  expect((await endsAs('ready', run)).outputs.ready).toBe('true')
})

test.concurrent('a CRD under its watch is deleted and comes back', async () => {
  const { ns, run, definition, widget } = await watched()
  await plane.api.delete(definition)
  await until(async () => !(await plane.api.get(definition)))
  await plane.api.installCrd(definition)
  expect(run.running()).toBe(true)
  await until(() => ns.apply(widget('v1', 'True')).catch(() => false))
  await endsAs('ready', run)
})

test.concurrent.each([
  ['SIGINT', 'a good network', () => {}],
  ['SIGTERM', 'a good network', () => {}],
  ['SIGINT', 'a silent network', (relay) => relay.silence({ newConnections: true })],
])('cancellation by %s on %s writes outputs and summary before the runner kills', async (signal, _, disturb) => {
  const { relay, start } = await scene(plane)
  const run = start()
  await Promise.all([run.waitForLog(/0 of 1/), relay.watching(DEPLOYMENTS)])
  disturb(relay)
  run.kill(signal)
  const runner = setTimeout(() => run.kill('SIGKILL'), 7500)
  const { outputs, summary } = await endsAs('cancelled', run).finally(() => clearTimeout(runner))
  expect(JSON.parse(outputs.results)).toMatchObject([{ name: 'web', state: 'pending' }])
  expect(summary).toMatch(/cancelled[^]*web/i)
})

test.concurrent('cancellation before the first answer ends the command with 130', async () => {
  const { ns, relay } = await scene(plane)
  const unanswered = relay.on(always, () => {})
  const run = runCli(['deploy/web', '-o', 'json'], {
    files: { '.kube/config': relay.kubeconfig({ namespace: ns.name }) },
  })
  await until(() => unanswered.hits)
  run.kill('SIGINT')
  expect(await run.done).toMatchObject({ code: 130, outputs: { outcome: 'cancelled' } })
})

test.concurrent('what is missing is still found after its namespace has outgrown a shared list', async () => {
  const { ns, relay, start } = await scene(plane)
  const run = start({ resources: 'cm a b c d', timeout: '30s' })
  await relay.watching(/namespaces\/.*configmaps$/)
  await ns.createAll(Array.from({ length: 510 }, (_, index) => configMap(`other-${index}`)))
  const before = relay.calls.length
  relay.reset()
  const lists = () => relay.calls.slice(before).filter((call) => call.path.endsWith('/configmaps') && !call.isWatch)
  await until(() => lists().length >= 2, 'both pages of the next list')
  await ns.createAll(['a', 'b', 'c', 'd'].map((name) => configMap(name)))
  await endsAs('ready', run)
})

test.concurrent('a moment of 403, as from a server that is starting, does not split a shared list', async () => {
  const { ns, relay, start, finishRollout } = await scene(plane)
  await ns.createAll(['a', 'b', 'c'].map((name) => readyDeployment(name)))
  const run = start({ resources: 'deploy web a b c' })
  const watch = await relay.watching(DEPLOYMENTS)
  const refusal = relay.on(isList, (call) => call.answer(403, status(403, 'Forbidden')), 2)
  watch.cut()
  await until(() => refusal.hits === 2, 'both refusals')
  await finishRollout()
  await endsAs('ready', run)
  expect(relay.calls.filter((call) => DEPLOYMENTS.test(call.path) && call.query.has('fieldSelector'))).toEqual([])
})
