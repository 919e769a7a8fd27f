import { expect, test } from '@jest/globals'
import { condition, deployment, job, runAction, service, sharedPlane, until } from '../support/index.js'
import { annotated } from './deploy-objects.js'
import { helmIn } from './helm-chart.js'
import { crashing, play, podsOf, RUNNING, startNode, UP, waiting, warn } from './kubelet.js'

const plane = sharedPlane({ controllers: true })
const start = (ns, resources, inputs, options) =>
  runAction({ resources, namespace: ns.name, timeout: '60s', ...inputs }, { plane, ...options })

const [OLD, NEW] = ['registry.example/app:1', 'registry.example/app:2']
const imageOf = (image) => ({ spec: { template: { spec: { containers: [{ name: 'app', image }] } } } })
const NO_IMAGE = waiting('ErrImagePull', 'manifest unknown')
const NO_SECRET = waiting('CreateContainerConfigError', 'secret "db" not found')

/** A Deployment whose pods all have the container status given. */
async function deploy(ns, name, container, options = {}) {
  const object = await ns.create(deployment(name, options))
  const pods = await podsOf(ns, name, { count: options.replicas })
  if (container) await Promise.all(pods.map((pod) => play(ns, pod, container)))
  return { object, pod: pods[0] }
}

/** A ready Deployment that is then given an image which cannot be pulled. */
async function badUpgrade(ns, options) {
  const { object, pod: oldPod } = await deploy(ns, 'web', UP, options)
  await until(async () => (await ns.get(object)).status.availableReplicas, 'the first rollout')
  await ns.patch(object, imageOf(NEW))
  const [pod] = await podsOf(ns, 'web', { image: NEW })
  await play(ns, pod, NO_IMAGE, 'Pending')
  return { object, pod, oldPod }
}

/** Waits until the log has told each cause, while the wait goes on. */
async function expectTold(run, causes) {
  for (const cause of causes) await run.waitForLog(cause)
  expect(run.running()).toBe(true)
  run.kill()
  return run.done
}

test.concurrent('tells what is wrong with containers', async () => {
  const ns = await plane.api.namespace()
  const limited = { containers: [{ name: 'app', image: OLD, resources: { limits: { memory: '64Mi' } } }] }
  const [crash, , probe, mount] = await Promise.all([
    deploy(ns, 'crash', crashing(4, { exitCode: 2, reason: 'Error', message: 'password=hunter2' })),
    deploy(ns, 'greedy', crashing(1, { exitCode: 137, reason: 'OOMKilled' }), { podSpec: limited }),
    deploy(ns, 'probe', RUNNING),
    deploy(ns, 'mount'),
    deploy(ns, 'many', NO_SECRET, { replicas: 12 }),
  ])
  await warn(ns, probe.pod, 'Unhealthy', 'Readiness probe failed: HTTP probe failed with statuscode: 503')
  await play(ns, mount.pod, waiting('ContainerCreating'), 'Pending')
  await warn(ns, mount.pod, 'FailedMount', 'MountVolume.SetUp failed for volume "tls" : secret "tls" not found')
  const { log, summary } = await expectTold(start(ns, 'deploy crash greedy probe mount many'), [
    'keeps exiting (CrashLoopBackOff): exit code 2 (Error), 4 restarts',
    `kubectl logs ${crash.pod.metadata.name} -c app --previous -n ${ns.name}`,
    /exit code 137 \(OOMKilled/,
    'memory limit of 64Mi',
    'Readiness probe failed: HTTP probe failed with statuscode: 503',
    'secret "tls" not found',
    /12 pods, such as many-.*secret "db" not found/,
  ])
  expect(log + summary).not.toContain('hunter2')
})

test.concurrent('tells why pods are refused or not scheduled, and waits on', async () => {
  const [ns, guarded] = await Promise.all([plane.api.namespace(), plane.api.namespace()])
  const labels = { 'pod-security.kubernetes.io/enforce': 'restricted' }
  await ns.patch({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: guarded.name } }, { metadata: { labels } })
  const spec = {
    accessModes: ['ReadWriteOnce'],
    storageClassName: 'absent',
    resources: { requests: { storage: '1Gi' } },
  }
  await ns.create({ apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name: 'data' }, spec })
  const volumes = [{ name: 'data', persistentVolumeClaim: { claimName: 'data' } }]
  const [big] = await Promise.all([deploy(ns, 'big'), deploy(ns, 'db', null, { podSpec: { volumes } })])
  const full = condition('PodScheduled', 'False', 'Unschedulable', '0/3 nodes are available: 3 Insufficient cpu.')
  await ns.patchStatus(big.pod, { conditions: [full] })
  const hard = { pods: '2' }
  const quota = await ns.create({
    apiVersion: 'v1',
    kind: 'ResourceQuota',
    metadata: { name: 'small' },
    spec: { hard },
  })
  await until(async () => (await ns.get(quota)).status.used, 'the quota')
  await ns.createAll([deployment('extra'), deployment('paused', { spec: { paused: true } })])
  await guarded.create(job('migrate'))
  await expectTold(
    start(ns, ['deploy big db extra paused', `job/migrate -n ${guarded.name}`], { 'failure-grace': '0s' }),
    [
      '3 Insufficient cpu',
      'PersistentVolumeClaim data is not bound: StorageClass absent does not exist',
      'exceeded quota: small, requested: pods=1',
      `kubectl rollout resume deployment/paused -n ${ns.name}`,
      'violates PodSecurity',
    ],
  )
})

test.concurrent('tells of selectors, load balancers, finalizers and near names', async () => {
  const [ns, other] = await Promise.all([plane.api.namespace(), plane.api.namespace()])
  const configMap = (name, finalizers) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name, finalizers } })
  const [balancer, held] = await ns.createAll([
    service('balancer', { type: 'LoadBalancer' }),
    configMap('held', ['example.test/keep']),
    configMap('settings'),
    service('typo'),
  ])
  await Promise.all([ns.delete(held), other.create(configMap(ns.name))])
  await warn(ns, balancer, 'SyncLoadBalancerFailed', 'could not find any suitable subnets')
  await expectTold(start(ns, [`svc/typo svc/balancer cm/setings cm/${ns.name}`, 'cm/held --for delete']), [
    'selector app=typo matches no pod',
    'could not find any suitable subnets',
    'example.test/keep',
    'Did you mean settings?',
    `use -n ${other.name}`,
  ])
})

test.concurrent('a bad image in an upgrade fails after the grace, and blames the new pod', async () => {
  const ns = await plane.api.namespace()
  const { pod, oldPod } = await badUpgrade(ns)
  const { log, outputs } = await start(ns, 'deploy/web', { 'failure-grace': '1s' }).done
  expect(outputs.outcome).toBe('failed')
  expect(log.match(/^::error.*/gm).at(-1)).toContain(`${pod.metadata.name}: container app cannot pull image ${NEW}`)
  expect(log).not.toContain(oldPod.metadata.name)
})

test.concurrent('an invalid image name fails without a grace', async () => {
  const ns = await plane.api.namespace()
  await deploy(ns, 'web', waiting('InvalidImageName'), { image: 'app:${TAG}' })
  const { log, outputs } = await start(ns, 'deploy/web').done
  expect(outputs.outcome).toBe('failed')
  expect(log).toContain('invalid image name, "app:${TAG}"')
})

test.concurrent('an image pull that heals within the grace passes', async () => {
  const ns = await plane.api.namespace()
  const { pod } = await deploy(ns, 'web', NO_IMAGE)
  const run = start(ns, 'deploy/web')
  await run.waitForLog('manifest unknown')
  await play(ns, pod, UP)
  expect((await run.done).code).toBe(0)
})

test.concurrent('no grace runs while something else is on its way', async () => {
  const ns = await plane.api.namespace()
  await Promise.all([deploy(ns, 'web', NO_SECRET), deploy(ns, 'db', RUNNING)])
  const { outputs } = await start(ns, 'deploy web db', { 'failure-grace': '0.2s', timeout: '3s' }).done
  expect(outputs.outcome).toBe('timeout')
})

test.concurrent('a crash loop fails only with a further restart', async () => {
  const ns = await plane.api.namespace()
  const { pod } = await deploy(ns, 'web', crashing(2))
  const run = start(ns, 'deploy/web', { 'failure-grace': '0.2s' })
  await run.waitForLog('2 restarts')
  const unchanged = await start(ns, 'deploy/web', { 'failure-grace': '0.2s', timeout: '2s' }).done
  expect([unchanged.outputs.outcome, run.running()]).toEqual(['timeout', true])
  await play(ns, pod, crashing(3))
  expect((await run.done).outputs.outcome).toBe('failed')
})

test.concurrent('the progress deadline of the current rollout fails it', async () => {
  const ns = await plane.api.namespace()
  await deploy(ns, 'web', RUNNING, { spec: { progressDeadlineSeconds: 1 } })
  const { log, outputs } = await start(ns, 'deploy/web').done
  expect(outputs.outcome).toBe('failed')
  expect(log).toContain('ProgressDeadlineExceeded')
})

test.concurrent('a rollback during the wait fails, and a fix forward passes', async () => {
  const outcomeOf = async (image) => {
    const ns = await plane.api.namespace()
    const { object } = await badUpgrade(ns)
    const run = start(ns, 'deploy/web')
    await run.waitForLog('cannot pull image')
    await ns.patch(object, imageOf(image))
    await play(ns, (await podsOf(ns, 'web', { image }))[0], UP)
    return run.done
  }
  const [back, forward] = await Promise.all([outcomeOf(OLD), outcomeOf('registry.example/app:3')])
  expect(back).toMatchObject({ outputs: { outcome: 'failed' }, log: expect.stringContaining('rolled back') })
  expect(forward.code).toBe(0)
})

test.concurrent('a running Job that is deleted fails after the grace', async () => {
  const ns = await plane.api.namespace()
  const migrate = await ns.create(job('migrate'))
  const run = start(ns, 'job/migrate', { 'failure-grace': '1s' })
  await run.waitForLog('not complete')
  await ns.delete(migrate)
  expect(await run.done).toMatchObject({ outputs: { outcome: 'failed' }, log: expect.stringContaining('deleted') })
})

test.concurrent('a Job that is created again, or was seen complete, does not fail', async () => {
  const ns = await plane.api.namespace()
  const finish = async (name) => {
    const { metadata } = await ns.get(job(name))
    const owned = async () => (await ns.list('v1', 'Pod', `controller-uid=${metadata.uid}`))[0]
    await play(ns, await until(owned, 'the pod of the Job'), { state: { terminated: { exitCode: 0 } } }, 'Succeeded')
  }
  const [first, second] = await ns.createAll([job('first'), job('second')])
  const run = start(ns, 'job/first job/second')
  await run.waitForLog('not complete')
  await finish('first')
  await run.waitForLog(/first.*(?<!not )complete/)
  await Promise.all([ns.delete(first), ns.delete(second)])
  await ns.create(job('second'))
  await finish('second')
  expect((await run.done).code).toBe(0)
})

test.concurrent('log-lines shows the previous run in the log, and in no output', async () => {
  const ns = await plane.api.namespace()
  const stopNode = await startNode(plane.api, ns.name, (url) => (url.includes('previous=true') ? 'panic: no db\n' : ''))
  try {
    await deploy(ns, 'web', crashing(2), { podSpec: { nodeName: ns.name } })
    const [on, off] = await Promise.all(
      [5, 0].map((lines) => start(ns, 'deploy/web', { timeout: '1s', 'log-lines': lines }).done),
    )
    expect(on.log).toContain('panic: no db')
    expect(JSON.stringify([on.outputs, on.results]) + off.log + off.summary).not.toContain('panic')
  } finally {
    await stopNode()
  }
})

test.concurrent('a diagnosis that is forbidden does not change the verdict', async () => {
  const ns = await plane.api.namespace()
  const user = await plane.claimUser(
    [{ apiGroups: ['apps'], resources: ['deployments'], verbs: ['get', 'list', 'watch'] }],
    ns.name,
  )
  const { pod } = await deploy(ns, 'web', NO_IMAGE)
  const run = start(ns, 'deploy/web', { 'failure-grace': '0s' }, { user })
  await run.waitForLog('its pods could not be read')
  await play(ns, pod, UP)
  expect((await run.done).code).toBe(0)
})

const errorsIn = ({ log }) => log.match(/^::error::.*/gm)

test.concurrent('pods with one cause, and the Service in front of them, get one annotation', async () => {
  const ns = await plane.api.namespace()
  await ns.create(service('web'))
  await deploy(ns, 'web', crashing(2), { replicas: 3 })
  const result = await start(ns, ['svc/web', 'pods -l app=web'], { timeout: 0 }).done
  expect(errorsIn(result)).toEqual([expect.stringMatching(/and 2 more like it: container app keeps exiting/)])
})

test.concurrent("a release that fails on a hook names the hook's pod, and blames nothing else", async () => {
  const ns = await plane.api.namespace()
  const hook = annotated(job('migrate', { spec: { backoffLimit: 0 } }), { 'helm.sh/hook': 'pre-install' })
  const install = helmIn(plane, ns).startUpgrade([deployment('web'), hook])
  const pod = await until(async () => (await ns.list('v1', 'Pod'))[0], "the hook's pod")
  await play(ns, pod, { state: { terminated: { exitCode: 3 } } }, 'Failed')
  await install.done
  const result = await start(ns, '--helm-release web').done
  expect(errorsIn(result)).toEqual([expect.stringMatching(/Job\/migrate failed.*exit code 3.*kubectl logs migrate-/)])
})

test.concurrent('with no revision history, the rollback of an unfinished rollout is still seen', async () => {
  const ns = await plane.api.namespace()
  const { object } = await badUpgrade(ns, { spec: { revisionHistoryLimit: 0 } })
  const run = start(ns, 'deploy/web')
  await run.waitForLog('cannot pull')
  await ns.patch(object, imageOf(OLD))
  expect(await run.done).toMatchObject({ code: 1, log: expect.stringContaining('rolled back') })
})
