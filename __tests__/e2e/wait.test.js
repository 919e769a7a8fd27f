import { expect, test } from '@jest/globals'
import { helmRecord, pulumiProvider, pulumiResource, stackExport } from '../sources/fixtures.js'
import * as support from '../support/index.js'
import { configMap, endedAs, manifestOf, object, PASSED, rowsOf } from './deploy-objects.js'
import { crashing, play, podsOf, RUNNING, UP, waiting } from './kubelet.js'
import { status } from './network/relay.js'
import { endsAs, scene } from './network/scene.js'

const { condition, crd, deployment, deploymentStatus, job, loadBalancerStatus, readyDeployment } = support
const { runAction, service, sharedPlane } = support

const [plane, controlled] = [sharedPlane(), sharedPlane({ controllers: true })]
const start = (ns, resources, inputs, options) =>
  runAction({ resources, namespace: ns.name, timeout: '60s', ...inputs }, { plane, ...options })
const filesOf = (...objects) => ({ files: { 'all.yaml': manifestOf(...objects) } })
const unavailable = (call) => call.answer(503, status(503, 'ServiceUnavailable'))

test.concurrent('a namespace and an object that come later are waited for', async () => {
  const name = `${(await plane.api.namespace()).name}-later`
  const run = start({ name }, 'deploy/web')
  await run.waitForLog(`namespace ${name} does not exist`)
  await plane.api.create(object('v1', 'Namespace', name))
  await plane.api.create(readyDeployment('web', { metadata: { namespace: name } }))
  expect(await run.done).toMatchObject(PASSED)
})

test.concurrent.each(['Namespaced', 'Cluster'])(
  'a %s CRD that comes later is waited for, with its many members',
  async (scope) => {
    const ns = await plane.api.namespace()
    const apiVersion = `${ns.name}.example.test/v1`
    const objects = Array.from({ length: 30 }, (_, index) => object(apiVersion, 'Latecomer', `late-${index}`))
    const run = start(ns, `latecomers.${ns.name}.example.test/late-0\n-f all.yaml`, {}, filesOf(...objects))
    await run.waitForLog('does not serve')
    await ns.installCrd(crd(apiVersion, 'Latecomer', { scope }))
    await ns.createAll(objects.map((each) => ({ ...each, status: { conditions: [condition('Ready')] } })))
    const result = await run.done
    expect(result).toMatchObject(PASSED)
    expect(result.results.resources.filter(({ kind }) => kind === 'Latecomer')).toHaveLength(30)
  },
)

test.concurrent('one that is ready and breaks before the other is ready holds the wait', async () => {
  const ns = await plane.api.namespace()
  const [a, b] = await ns.createAll([deployment('a', { ready: 0 }), readyDeployment('b', { replicas: 2 })])
  const run = start(ns, 'deploy a b')
  await run.waitForLog('0 of 1')
  await ns.patchStatus(b, deploymentStatus({ replicas: 2, ready: 1 }))
  await ns.patchStatus(a, deploymentStatus())
  await run.waitForLog(/\/a\b.*1 of 1/)
  await run.waitForLog(/\/b\b.*1 of 2/)
  run.kill()
  const result = await run.done
  expect(result.outputs.outcome).toBe('cancelled')
  expect(rowsOf(result)).toMatchObject({ 'Deployment/a': { state: 'ready' }, 'Deployment/b': { state: 'pending' } })
})

test.concurrent('outputs come from the version that passed', async () => {
  const { ns, relay, start } = await scene(plane)
  const edge = await ns.create(service('edge', { type: 'LoadBalancer' }))
  const run = start({ resources: 'svc/edge --for address --export ip={.status.loadBalancer.ingress[0].ip}' })
  await relay.watching(/services$/)
  // The address changes between the event that announces it and the read that confirms it.
  const readdress = (call) => ns.patchStatus(edge, loadBalancerStatus({ ip: '192.0.2.2' })).then(() => call.forward())
  relay.on(({ path, isWatch }) => path.endsWith('/services') && !isWatch, readdress, 1)
  await ns.patchStatus(edge, loadBalancerStatus({ ip: '192.0.2.1' }))
  expect((await endsAs('ready', run)).outputs).toMatchObject({ ip: '192.0.2.2', 'ingress-ip': '192.0.2.2' })
})

test.concurrent.each([
  'deploy/web\n-f all.yaml',
  '-f all.yaml\ndeploy/web',
  '-f all.yaml\ndeploy/web --image registry.example/app:1',
])('a named object that is also a member is judged once: %j', async (resources) => {
  const ns = await plane.api.namespace()
  await ns.create(readyDeployment('web'))
  const result = await start(ns, resources, {}, filesOf(deployment('web'))).done
  expect(result).toMatchObject(PASSED)
  expect(result.results.resources.filter(({ kind }) => kind === 'Deployment')).toHaveLength(1)
})

test.concurrent('a --skip that leaves nothing of a file is refused', async () => {
  const ns = await plane.api.namespace()
  const run = start(ns, '-f all.yaml --skip deploy --skip cm/a', {}, filesOf(deployment('web'), configMap('a')))
  expect(await run.done).toMatchObject(endedAs('error', expect.stringContaining('line 1: --skip leaves out every')))
})

test.concurrent('a misspelt --skip gets a warning, and one of a kind that is not installed gets none', async () => {
  const ns = await plane.api.namespace()
  await ns.create(configMap('a'))
  const files = filesOf(configMap('a'), object('absent.example.test/v1', 'Absentee', 'b'))
  const result = await start(ns, '-f all.yaml --skip absentees --skip deploymnet --skip job', {}, files).done
  expect(result).toMatchObject(PASSED)
  expect(result.results.warnings).toEqual([expect.stringMatching(/^--skip deploymnet .*Did you mean "deployment"/)])
})

test.concurrent('an object is not deleted because its kind is spelt with a version that is not served', async () => {
  const ns = await plane.api.namespace()
  await ns.create(job('a'))
  const result = await start(ns, 'job.v2alpha1.batch/a --for delete', { timeout: 0 }).done
  expect(result).toMatchObject(endedAs('timeout', expect.stringContaining('did you mean "job.batch"')))
})

test.concurrent("--for delete on a stack's export waits until its Helm release is gone", async () => {
  const ns = await plane.api.namespace()
  const outputs = { status: { name: 'web', namespace: ns.name }, name: 'web', namespace: ns.name }
  const release = pulumiResource('helm.sh/v3:Release', `${ns.name}/web`, { outputs })
  const files = { 'stack.json': stackExport([release, pulumiResource('core/v1:ConfigMap', `${ns.name}/a`)]) }
  const check = () => start(ns, '-f stack.json --for delete', { timeout: 0 }, { files }).done
  expect(await check()).toMatchObject(PASSED)
  const record = helmRecord(1, 'deployed', { namespace: ns.name })
  await ns.create({ ...record, metadata: { ...record.metadata, namespace: ns.name } })
  expect(await check()).toMatchObject(endedAs('timeout', expect.stringContaining('web')))
})

test.concurrent('a read that only may decide is not left out because the server is busy', async () => {
  const { ns, relay, start } = await scene(plane)
  await ns.create(service('web'))
  relay.on(({ path }) => path.endsWith('/deployments'), unavailable, 3)
  // Were its Deployment unknown, the Service would pass as one that has no pods.
  const result = await endsAs('timeout', start({ resources: '-f all.yaml', timeout: '4s' }, filesOf(service('web'))))
  expect(rowsOf(result)['Service/web'].reason).toBe('no ready endpoint')
})

test.concurrent("a Job's failed pod in a set does not fail while the Job cannot be read", async () => {
  const { ns, relay, start } = await scene(plane)
  const owner = await ns.create(job('migrate', { state: 'running' }))
  const { metadata, spec } = job('migrate').spec.template
  const ownerReferences = [
    { apiVersion: 'batch/v1', kind: 'Job', name: 'migrate', uid: owner.metadata.uid, controller: true },
  ]
  const pod = { metadata: { ...metadata, name: 'first', ownerReferences }, spec, status: { phase: 'Failed' } }
  await ns.create(object('v1', 'Pod', 'first', pod))
  relay.on(({ path }) => path.endsWith('/jobs'), unavailable)
  await endsAs('error', start({ resources: 'pods -l app=migrate', timeout: '2s' }))
})

test.concurrent('a single check waits for a schema that comes slowly', async () => {
  const { ns, relay, start } = await scene(plane)
  const apiVersion = `${ns.name}.example.test/v1`
  await ns.installCrd(crd(apiVersion, 'Memo', { status: 'none' }))
  await ns.create(object(apiVersion, 'Memo', 'a'))
  const resources = `memos.${ns.name}.example.test/a`
  await endsAs('ready', start({ resources }))
  relay.on(
    ({ path }) => path.startsWith('/openapi'),
    (call) => setTimeout(() => call.forward(), 3000),
  )
  await endsAs('ready', start({ resources, timeout: 0 }))
})

test.concurrent.each([
  ['with', loadBalancerStatus({ ip: '192.0.2.2' })],
  ['without', undefined],
])('a Service and an Ingress %s an address do not hold back the grace of the pods behind them', async (_, status) => {
  const ns = await controlled.api.namespace()
  const spec = { defaultBackend: { service: { name: 'web', port: { number: 80 } } } }
  const edge = object('networking.k8s.io/v1', 'Ingress', 'edge', { spec, status })
  await ns.createAll([deployment('web', { replicas: 2 }), service('web'), edge])
  const pods = await podsOf(ns, 'web', { count: 2 })
  await Promise.all(pods.map((pod) => play(ns, pod, waiting('ErrImagePull', 'manifest unknown'), 'Pending')))
  const inputs = { 'failure-grace': '0.5s', timeout: '20s' }
  const { outputs, log } = await start(ns, 'ing/edge svc/web deploy/web', inputs, { plane: controlled }).done
  expect(outputs.outcome).toBe('failed')
  const lastError = log.match(/^::error.*/gm).at(-1)
  expect(lastError.match(/manifest unknown/g)).toHaveLength(1)
})

test.concurrent('a crash loop does not fail during a run that may be the one that lasts', async () => {
  const ns = await controlled.api.namespace()
  await ns.create(deployment('web'))
  const [pod] = await podsOf(ns, 'web')
  await play(ns, pod, crashing(2))
  const run = start(ns, 'deploy/web', { 'failure-grace': '0.2s' }, { plane: controlled })
  await run.waitForLog('2 restarts')
  await play(ns, pod, { ...crashing(3), ...RUNNING })
  // A second wait, which begins later and outlasts the grace, serves as the clock.
  await start(ns, 'deploy/web', { timeout: '1s' }, { plane: controlled }).done
  await play(ns, pod, UP)
  expect(await run.done).toMatchObject(PASSED)
})

test.concurrent('no grace runs on pods that can no longer be read', async () => {
  const { ns, relay, start } = await scene(controlled)
  const [pod] = await podsOf(ns, 'web')
  await play(ns, pod, waiting('ErrImagePull', 'manifest unknown'), 'Pending')
  const run = start({ 'failure-grace': '3s', timeout: '5s' })
  await run.waitForLog('manifest unknown')
  const watch = await relay.watching(/pods$/)
  relay.on(({ path }) => path.endsWith('/pods'), unavailable)
  watch.cut()
  await endsAs('timeout', run)
})

test.concurrent('a request without a credential is not answered with a Role for everyone', async () => {
  const ns = await plane.api.namespace()
  const kubeconfig = plane.kubeconfig()
  kubeconfig.users[0].user = {}
  const { log } = await endsAs('error', start(ns, 'deploy/web', { kubeconfig, timeout: 0 }))
  expect(log).toContain('carried no credential')
  expect(log).not.toContain('Role')
})

test.concurrent('a rule that misspells a core kind is refused', async () => {
  const ns = await plane.api.namespace()
  await ns.create(configMap('a'))
  const rules = '- { apiVersion: v1, kind: Configmap, current: "false" }'
  expect(await start(ns, 'cm/a', { rules }).done).toMatchObject(
    endedAs('error', expect.stringContaining('Did you mean ConfigMap?')),
  )
})

test.concurrent("clusters whose contexts have one name are told apart by their providers'", async () => {
  const resources = Object.entries({ east: plane, west: controlled }).flatMap(([name, where]) => {
    const kubeconfig = JSON.stringify(where.kubeconfig({ user: where.claimReader(), context: 'aws' }))
    const provider = pulumiProvider(name, { kubeconfig })
    return [provider, pulumiResource('core/v1:Namespace', 'default', { provider })]
  })
  const files = { 'stack.json': stackExport(resources) }
  const { results } = await endsAs('ready', runAction({ resources: '-f stack.json' }, { files }))
  expect(results.resources.map(({ cluster }) => cluster)).toEqual(['east', 'east', 'west', 'west'])
})
