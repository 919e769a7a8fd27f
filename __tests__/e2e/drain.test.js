import { describe, expect, test } from '@jest/globals'
import { condition, crd, deployment, runCli, sharedPlane, until } from '../support/index.js'
import { endedAs, manifestOf, object, PASSED, rowsOf } from './deploy-objects.js'
import { play, podsOf, UP } from './kubelet.js'
import { inLibrary } from './library-run.js'
import {
  allow,
  bringUp,
  daemonSetOnNode,
  deployed,
  GET,
  imageAt,
  isRolledOut,
  READ,
  scene,
  setImage,
  settled,
  statefulSet,
} from './workloads.js'

const plane = sharedPlane({ controllers: true })
const HELD = { metadata: { finalizers: ['example.com/slow'] } }
const release = (ns, pod) => ns.patch(pod, { metadata: { finalizers: null } })
const LEFT = endedAs('timeout', expect.stringMatching(/1 old pod left: web-\S+ is shutting down/))

/** Rolls out a second image, and keeps the old pod terminating. */
async function rolledOut(make, holds) {
  const { ns, ...runs } = await scene(plane)
  const workload = await deployed(ns, await make(ns))
  const [old] = await podsOf(ns, 'web')
  await ns.patch(old, HELD)
  await setImage(ns, workload, imageAt(2))
  await bringUp(ns, 'web', { image: imageAt(2) })
  await until(async () => (await ns.get(old)).metadata.deletionTimestamp, 'the old pod to be deleted')
  await settled(ns, workload, holds)
  return { ns, old, ...runs }
}

describe('--drain', () => {
  test.concurrent('waits for a terminating pod, as a flag and as an input, and through members', async () => {
    const { ns, old, start, once } = await rolledOut(() => deployment('web'), isRolledOut)
    const files = { 'web.yaml': manifestOf(deployment('web', { image: imageAt(2) })) }
    const [plain, off, other, input, member, set, cli, library, blind] = await Promise.all([
      once('deploy/web'),
      once('deploy/web --drain=false', { drain: true }),
      once('deploy/web --for jsonpath={.status.readyReplicas}=1', { drain: true }),
      once('deploy/web --for condition=Available', { drain: true }),
      once('-f web.yaml --drain', { files }),
      once('pods -l app=web --drain'),
      runCli(['--resources', '-', '--drain', '--timeout=0'], { plane, namespace: ns.name, stdin: 'deploy/web' }).done,
      inLibrary(plane, ns, { resources: 'deploy/web', drain: true, timeout: 0 }),
      once('deploy/web --drain', { rules: allow(READ, 'apps/deployments', 'apps/replicasets') }),
    ])
    for (const run of [plain, off, other]) expect(run).toMatchObject(PASSED)
    for (const run of [input, member, set]) expect(run).toMatchObject(LEFT)
    expect(cli).toMatchObject({ code: 1, log: LEFT.log })
    expect(library).toMatchObject({ outcome: 'timeout', message: LEFT.log })
    expect(blind).toMatchObject(endedAs('error', expect.stringContaining('pods')))

    const run = await start(['deploy/web --drain', 'pods -l app=web --drain'])
    await run.waitForLog('example.com/slow')
    await release(ns, old)
    expect(await run.done).toMatchObject(PASSED)
  })

  const surge = { updateStrategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } } }
  test.concurrent.each([
    ['a ReplicaSet that has been pruned', 'deploy', () => deployment('web', { spec: { revisionHistoryLimit: 0 } })],
    ['a DaemonSet that surges', 'ds', (ns) => daemonSetOnNode(ns, 'web', { spec: surge })],
  ])('finds the old pod of %s', async (_, kind, make) => {
    const { ns, old, once } = await rolledOut(make)
    // A condition that already holds, so that only the old pod can keep the line waiting.
    const line = `${kind}/web --for jsonpath={.metadata.name}=web --drain`
    expect(await once(line)).toMatchObject(LEFT)
    await play(ns, old, { state: { terminated: { exitCode: 0 } } }, 'Succeeded')
    expect(await once(line)).toMatchObject(PASSED)
  })

  test.concurrent.each([
    ['OnDelete', { type: 'OnDelete' }, PASSED],
    ['a partition', { rollingUpdate: { partition: 1 } }, PASSED],
    ['a rolling update', {}, LEFT],
  ])('goes by what a StatefulSet replaces under %s', async (_, updateStrategy, ending) => {
    const { ns, once } = await scene(plane)
    const set = await deployed(ns, statefulSet('web', { spec: { updateStrategy } }))
    const [pod] = await podsOf(ns, 'web')
    await ns.patch(pod, HELD)
    await setImage(ns, set, imageAt(2))
    await settled(ns, set)
    expect(await once('sts/web --for create --drain')).toMatchObject(ending)
  })

  test.concurrent('takes no pod of the present template for an old one', async () => {
    const { ns, once } = await scene(plane)
    const workload = await deployed(ns, deployment('web', { replicas: 2 }))
    for (const pod of await podsOf(ns, 'web')) await ns.patch(pod, HELD)
    await ns.patch(workload, { spec: { replicas: 1 } })
    await settled(ns, workload, ({ replicas }) => replicas === 1)
    expect(await once('deploy/web --drain')).toMatchObject(PASSED)
  })

  test.concurrent("waits for a Rollout's last colour to be scaled down", async () => {
    const quiet = sharedPlane()
    await quiet.api.installCrd(crd('argoproj.io/v1alpha1', 'Rollout'))
    const { ns, once } = await scene(quiet)
    const status = { observedGeneration: '1', phase: 'Healthy', currentPodHash: 'green' }
    await ns.create(object('argoproj.io/v1alpha1', 'Rollout', 'web', { spec: deployment('web').spec, status }))
    const podOf = (hash) => ({
      ...object('v1', 'Pod', '', deployment('web').spec.template),
      metadata: {
        name: `web-${hash}-1`,
        labels: { app: 'web', 'rollouts-pod-template-hash': hash },
        ownerReferences: [
          { apiVersion: 'apps/v1', kind: 'ReplicaSet', name: `web-${hash}`, uid: hash, controller: true },
        ],
      },
    })
    const [blue, green] = await ns.createAll([podOf('blue'), podOf('green')])
    await play(ns, green, UP)
    const run = await once('rollout/web --drain')
    expect(rowsOf(run)['Rollout/web'].reason).toBe('1 old pod left: web-blue-1 has not been told to stop yet')
    await ns.delete(blue)
    expect(await once('rollout/web --drain')).toMatchObject(PASSED)
  })
})

test.concurrent('without --drain, the reason counts the pods that are shutting down', async () => {
  const { ns, once } = await scene(sharedPlane())
  await ns.patchStatus(await ns.create(deployment('web', { ready: 1 })), { terminatingReplicas: 2 })
  const run = await once('deploy/web', { rules: allow(GET, 'apps/deployments') })
  expect(run).toMatchObject({ ...PASSED, log: expect.stringContaining('2 pods still shutting down') })
})

test.concurrent('--ignore-generation believes a status that names an earlier generation, and only that', async () => {
  const quiet = sharedPlane()
  await quiet.api.installCrd(crd('drain.example.com/v1', 'Forgetful'))
  const { ns, once } = await scene(quiet)
  const statusOf = (state) => ({
    observedGeneration: 0,
    conditions: [{ ...condition('Ready', state), observedGeneration: 0 }],
  })
  const forgetful = (name, state) => object('drain.example.com/v1', 'Forgetful', name, { status: statusOf(state) })
  await ns.createAll([forgetful('good', 'True'), forgetful('bad', 'False')])
  const files = { 'all.yaml': manifestOf(forgetful('good')) }
  const [member, ofSet, plain, good, explicit, bad] = await Promise.all([
    once(['-f all.yaml', 'forgetful/good --ignore-generation'], { files }),
    once(['-f all.yaml --fail-when Broken', 'forgetful --field-selector metadata.name=good --ignore-generation'], {
      files,
    }),
    once('forgetful/good'),
    once('forgetful/good --ignore-generation --export seen={.status.observedGeneration}'),
    once('forgetful --field-selector metadata.name=good --for condition=Ready --ignore-generation'),
    once('forgetful/bad --ignore-generation'),
  ])
  expect(plain).toMatchObject(endedAs('timeout', expect.stringContaining('generation 0')))
  expect(good).toMatchObject({ code: 0, outputs: { seen: '0' } })
  for (const run of [member, ofSet, explicit]) expect(run).toMatchObject(PASSED)
  expect(bad).toMatchObject(endedAs('timeout', expect.stringContaining('Ready is False')))
})
