// A wait ends when its failure is certain, and its last line names what is behind that.
import { expect, test } from '@jest/globals'
import { condition, crd, deployment, job, sharedPlane, until } from '../support/index.js'
import { annotated } from './deploy-objects.js'
import { helmIn } from './helm-chart.js'
import { crashing, play, podsOf, startNode, UP, waiting } from './kubelet.js'
import { daemonSetOnNode, gone, imageAt, scene, statefulSet } from './workloads.js'

const plane = sharedPlane({ controllers: true })

const NO_IMAGE = waiting('ErrImagePull', 'manifest unknown')
const SHORT_GRACE = { 'failure-grace': '0.5s' }

async function custom(ns, apiVersion, kind, name, rest) {
  await plane.api.installCrd(crd(apiVersion, kind))
  return ns.create({ apiVersion, kind, metadata: { name }, spec: {}, ...rest })
}

function under({ apiVersion, kind, metadata: { name, uid } }, child) {
  const ownerReferences = [{ apiVersion, kind, name, uid, controller: true }]
  return { ...child, metadata: { ...child.metadata, ownerReferences } }
}

async function playFirst(ns, app, container, options) {
  const [pod] = await podsOf(ns, app, options)
  await play(ns, pod, container)
  return pod
}

const reporting = (...conditions) => ({ status: { conditions } })

async function expectFailure(run, ...words) {
  const result = await run.done
  expect(result.outputs.outcome).toBe('failed')
  for (const word of words) expect(result.log.match(/^::error.*/gm).at(-1)).toContain(word)
  return result
}

test.concurrent('a bad image fails beside a certificate that is being issued', async () => {
  const { ns, start } = await scene(plane)
  await custom(ns, 'cert-manager.io/v1', 'Certificate', 'tls', reporting(condition('Ready', 'False', 'DoesNotExist')))
  await ns.create(deployment('web'))
  await playFirst(ns, 'web', NO_IMAGE)
  await expectFailure(await start('deploy/web certificates.cert-manager.io/tls', SHORT_GRACE), 'cannot pull image')
})

test.concurrent('a bad image fails while helm upgrade --wait still runs', async () => {
  const { ns, start } = await scene(plane)
  const helm = helmIn(plane, ns)
  await helm.upgrade([deployment('web', { image: imageAt(1) })])
  await playFirst(ns, 'web', UP)
  const upgrade = helm.startUpgrade([deployment('web', { image: imageAt(2) })], { flags: ['--wait'] })
  const pod = await playFirst(ns, 'web', NO_IMAGE, { image: imageAt(2) })
  await expectFailure(await start('--helm-release web', SHORT_GRACE), pod.metadata.name, 'manifest unknown')
  expect(upgrade.running()).toBe(true)
  upgrade.kill('SIGKILL')
})

test.concurrent("a hook's bad image fails an install, and the rollback that is advised frees the release", async () => {
  const { ns, start } = await scene(plane)
  const helm = helmIn(plane, ns)
  const install = helm.startUpgrade([deployment('web'), annotated(job('migrate'), { 'helm.sh/hook': 'pre-install' })])
  await playFirst(ns, 'migrate', NO_IMAGE)
  await expectFailure(await start('--helm-release web', SHORT_GRACE), 'Job migrate', 'cannot pull image')
  install.kill('SIGKILL')
  await install.done
  await helm.rollback(1)
  await playFirst(ns, 'web', UP)
  expect((await (await start('--helm-release web')).done).code).toBe(0)
})

test.concurrent("a bad image under an Argo Rollout fails, with the pod's name", async () => {
  const { ns, start } = await scene(plane)
  const status = { phase: 'Progressing', currentPodHash: 'abc', observedGeneration: '1' }
  const rollout = await custom(ns, 'argoproj.io/v1alpha1', 'Rollout', 'web', { status })
  const set = deployment('web-abc', { metadata: { labels: { 'rollouts-pod-template-hash': 'abc' } } })
  await ns.create(under(rollout, { ...set, kind: 'ReplicaSet' }))
  const pod = await playFirst(ns, 'web-abc', NO_IMAGE)
  await expectFailure(await start('rollouts.argoproj.io/web', SHORT_GRACE), pod.metadata.name, 'cannot pull image')
})

test.concurrent("a bad image under a Prometheus fails, with the pod's name", async () => {
  const { ns, start } = await scene(plane)
  const unavailable = reporting(condition('Available', 'False', 'NoPodReady'))
  const prometheus = await custom(ns, 'monitoring.coreos.com/v1', 'Prometheus', 'main', unavailable)
  await ns.create(under(prometheus, statefulSet('prometheus-main')))
  await playFirst(ns, 'prometheus-main', NO_IMAGE)
  const run = await start('prometheus.monitoring.coreos.com/main', SHORT_GRACE)
  await expectFailure(run, 'pod prometheus-main-0', 'cannot pull image')
})

test.concurrent.each(['', 'externalsecrets.external-secrets.io/db'])(
  'a missing Secret is traced to the error of its ExternalSecret, beside "%s"',
  async (also) => {
    const { ns, start } = await scene(plane)
    const error = reporting(condition('Ready', 'False', 'SecretSyncedError', 'could not get secret data'))
    await custom(ns, 'external-secrets.io/v1', 'ExternalSecret', 'db', error)
    await ns.create(deployment('web'))
    await playFirst(ns, 'web', waiting('CreateContainerConfigError', 'secret "db" not found'))
    const run = await start(`deploy/web ${also}`, SHORT_GRACE)
    const { log } = await expectFailure(run, 'ExternalSecret db should make Secret db', 'SecretSyncedError')
    expect(log).not.toContain('Create what is missing')
  },
)

test.concurrent("a crash loop beside a database in error fails, and names the database's error", async () => {
  const { ns, start } = await scene(plane)
  const error = reporting(condition('Ready', 'False', 'CreateFailed', 'quota exceeded'))
  await custom(ns, 'causes.example.test/v1', 'Datastore', 'db', error)
  await ns.create(deployment('web'))
  const pod = await playFirst(ns, 'web', crashing(1))
  const run = await start('deploy/web datastore/db', SHORT_GRACE)
  await run.waitForLog('1 restart')
  let restarts = 1
  await until(async () => (await play(ns, pod, crashing(++restarts))) && !run.running(), 'the failure')
  await expectFailure(run, 'keeps exiting', 'Datastore db, which reports an error', 'quota exceeded')
})

/** Plays a Job's crash, and waits until its log has been asked for. The log can be read only once. */
async function withCrash(ns, run, act) {
  let reads = 0
  const stopNode = await startNode(plane.api, ns.name, () => (reads++ === 0 ? 'panic: no db\n' : ''))
  try {
    await run.waitForLog(/not complete|pending-upgrade/)
    const pod = await playFirst(ns, 'migrate', crashing(1, { exitCode: 3 }))
    await until(() => reads > 0, 'the read of the log')
    await act(pod)
    const { log } = await expectFailure(run, 'exit code 3')
    expect(log).toContain('panic: no db')
    await gone(ns, pod)
  } finally {
    await stopNode()
  }
}

const migration = (ns, spec) =>
  job('migrate', {
    spec: { backoffLimit: 2, ...spec },
    podSpec: { restartPolicy: 'OnFailure', nodeName: ns.name, terminationGracePeriodSeconds: 0 },
  })

test.concurrent.each([
  ['its backoffLimit', {}],
  ['a TTL', { ttlSecondsAfterFinished: 0 }],
])("a Job's cause and log outlive the pod that %s removes", async (_, spec) => {
  const { ns, start } = await scene(plane)
  await ns.create(migration(ns, spec))
  const run = await start('job/migrate', { 'log-lines': 5 })
  await withCrash(ns, run, (pod) => play(ns, pod, crashing(2, { exitCode: 3 })))
})

test.concurrent("a hook's cause and log outlive a rollback on failure", async () => {
  const { ns, start } = await scene(plane)
  const helm = helmIn(plane, ns)
  const settings = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'settings' } }
  await helm.upgrade([settings])
  const hook = annotated(migration(ns), { 'helm.sh/hook': 'pre-upgrade', 'helm.sh/hook-delete-policy': 'hook-failed' })
  const upgrade = helm.startUpgrade([settings, hook], { flags: ['--rollback-on-failure'] })
  await podsOf(ns, 'migrate')
  const run = await start('--helm-release web', { 'log-lines': 5 })
  await withCrash(ns, run, (pod) => play(ns, pod, crashing(2, { exitCode: 3 })))
  await upgrade.done
})

test.concurrent('a DaemonSet with a pod on a lost node names the node', async () => {
  const { ns, once } = await scene(plane)
  await ns.create(await daemonSetOnNode(ns, 'agent'))
  const [[pod], [node]] = await Promise.all([podsOf(ns, 'agent'), ns.list('v1', 'Node', `test=${ns.name}`)])
  const { name } = node.metadata
  const binding = { metadata: { name: pod.metadata.name }, target: { kind: 'Node', name } }
  await ns.request('POST', `/api/v1/namespaces/${ns.name}/pods/${pod.metadata.name}/binding`, binding)
  await play(ns, pod, UP)
  await ns.patchStatus(pod, { conditions: [condition('Ready', 'False')] })
  await ns.patchStatus(node, { conditions: [condition('Ready', 'Unknown', 'NodeStatusUnknown')] })
  await until(
    async () =>
      !(await ns.get({ ...pod, apiVersion: 'apps/v1', kind: 'DaemonSet', metadata: { name: 'agent' } })).status
        .numberReady,
    'the status',
  )
  expect((await once('ds/agent')).log).toContain(`its node ${name} is not ready`)
})
