import { describe, expect, test } from '@jest/globals'
import { deployment, job, sharedPlane, until } from '../support/index.js'
import { configMap, cronJob, endedAs, object, PASSED, rowsOf } from './deploy-objects.js'
import { crashing, play, podsOf, UP } from './kubelet.js'
import * as workloads from './workloads.js'

const { allow, bringUp, deployed, endJob, GET, gone, imageAt, READ, scene, setImage, settled, warningsOf } = workloads
const plane = sharedPlane({ controllers: true })
const expiring = (name) => job(name, { spec: { ttlSecondsAfterFinished: 0 } })
const ENDINGS = [
  ['succeeds', 0, PASSED],
  ['fails', 1, endedAs('failed')],
]
const ended = (exitCode) => ({ state: { terminated: { exitCode } } })

describe('a run that ends and leaves keeps its verdict', () => {
  const access = [
    ['watched', undefined],
    ['polled', allow(['list'], 'batch/jobs', 'events')],
  ]
  describe.each(access)('%s', (_, rules) => {
    test.concurrent.each(ENDINGS)("the set's only Job %s, and its TTL removes it", async (_, exitCode, ending) => {
      const { ns, start } = await scene(plane)
      await ns.create(expiring('migrate'))
      const run = await start('jobs --all', { rules })
      await run.waitForLog('not complete')
      await endJob(ns, 'migrate', exitCode)
      expect(await run.done).toMatchObject(ending)
    })

    test.concurrent.each(ENDINGS)(
      "a Job's pod %s beside a ready one, and goes with its Job",
      async (_, code, ending) => {
        const { ns, start } = await scene(plane)
        await Promise.all([deployed(ns, deployment('web')), ns.create(expiring('migrate'))])
        await podsOf(ns, 'migrate')
        const run = await start('pods --all', {
          rules: rules && [...rules, ...allow(GET, 'pods', 'batch/jobs'), ...allow(['list'], 'pods')],
        })
        await run.waitForLog('not scheduled')
        await endJob(ns, 'migrate', code)
        expect(await run.done).toMatchObject(ending)
      },
    )
  })

  test.concurrent("a pod that goes with its Job holds the set until the Job's last event has come", async () => {
    const { ns, start } = await scene(plane)
    const [, { metadata }] = await Promise.all([deployed(ns, deployment('web')), ns.create(expiring('migrate'))])
    await podsOf(ns, 'migrate')
    const run = await start('pods --all')
    await run.waitForLog('not scheduled')
    await plane.api.request('DELETE', `/apis/batch/v1/namespaces/${ns.name}/jobs/migrate?propagationPolicy=Background`)
    await run.waitForLog('was deleted before')
    const involvedObject = { kind: 'Job', namespace: ns.name, name: 'migrate', uid: metadata.uid }
    const ending = { involvedObject, reason: 'BackoffLimitExceeded', lastTimestamp: new Date().toISOString() }
    await ns.create({ ...object('v1', 'Event', 'late'), ...ending })
    expect(await run.done).toMatchObject(endedAs('failed'))
  })

  test.concurrent.each(ENDINGS)('one of two Jobs %s, and is gone before the other ends', async (_, code, ending) => {
    const { ns, start } = await scene(plane)
    await ns.createAll([expiring('migrate'), job('seed')])
    const run = await start('jobs --all', { 'fail-fast': false })
    await run.waitForLog(/migrate.*not complete/)
    await endJob(ns, 'migrate', code)
    await gone(ns, job('migrate'))
    await endJob(ns, 'seed', 0)
    const result = await run.done
    expect(result).toMatchObject(ending)
    expect(Object.keys(rowsOf(result))).toContain('Job/migrate')
  })

  async function withBarePod(resources) {
    const { ns, start } = await scene(plane)
    const spec = { restartPolicy: 'Never', containers: [{ name: 'app', image: imageAt(1) }] }
    const pod = await ns.create(object('v1', 'Pod', 'smoke', { spec }))
    const run = await start([resources, 'cm/go'], { 'fail-fast': false })
    await run.waitForLog(/smoke.*not scheduled/)
    return { ns, pod, run }
  }

  describe.each(['pods --all', 'pod/smoke'])('%s', (resources) => {
    test.concurrent.each(ENDINGS)('a pod without an owner %s, and is deleted', async (_, exitCode, ending) => {
      const { ns, pod, run } = await withBarePod(resources)
      await play(ns, pod, ended(exitCode), exitCode === 0 ? 'Succeeded' : 'Failed')
      await ns.delete(pod)
      await ns.create(configMap('go'))
      expect(await run.done).toMatchObject(ending)
    })
  })

  test.concurrent('a pod that is deleted while it runs has not ended', async () => {
    const { ns, pod, run } = await withBarePod('pods --all')
    await play(ns, pod, UP)
    await ns.delete(pod)
    await run.waitForLog('nothing matches')
    run.kill()
    await run.done
  })

  test.concurrent("a finished Job of another image was not this deploy's", async () => {
    const { ns, start } = await scene(plane)
    await ns.create(job('old'))
    await endJob(ns, 'old', 0)
    await until(async () => (await ns.get(job('old'))).status.completionTime)
    const run = await start(`jobs --all --image ${imageAt(2)}`)
    await run.waitForLog('expected')
    await ns.delete(job('old'))
    await ns.create(job('new', { image: imageAt(2) }))
    await endJob(ns, 'new', 0)
    expect(await run.done).toMatchObject(PASSED)
  })
})

describe('a workload that leaves a set', () => {
  async function withBrokenMember(resources = 'deploy --all') {
    const { ns, start } = await scene(plane)
    await deployed(ns, deployment('api', { metadata: { labels: { tier: 'a' } } }))
    const web = deployment('web', { metadata: { labels: { tier: 'a' } } })
    await ns.create(web)
    const run = await start(resources)
    await run.waitForLog(/web.*0 of 1/)
    return { ns, run, web }
  }

  test.concurrent('holds it while it is deleted and created again', async () => {
    const { ns, run, web } = await withBrokenMember()
    await ns.delete(web)
    await run.waitForLog('Deployment web was deleted before it was ready')
    await ns.create(deployment('web', { image: imageAt(2) }))
    await bringUp(ns, 'web', { image: imageAt(2) })
    const result = await run.done
    expect(result).toMatchObject(PASSED)
    expect(Object.keys(rowsOf(result))).toContain('Deployment/web')
    expect(warningsOf(result)).toEqual([])
  })

  test.concurrent('does not hold it by losing its label', async () => {
    const { ns, run, web } = await withBrokenMember('deploy -l tier=a')
    await ns.patch(web, { metadata: { labels: { tier: 'b' } } })
    const result = await run.done
    expect(result).toMatchObject(PASSED)
    expect(result.log).not.toContain('was deleted')
  })
})

describe("a CronJob's run", () => {
  async function withFailedRun(annotations) {
    const setting = await scene(plane)
    const { ns } = setting
    await deployed(ns, deployment('web', { metadata: { labels: { part: 'shop' } } }))
    const { apiVersion, kind, metadata } = await ns.create(cronJob('nightly'))
    const ownerReferences = [{ apiVersion, kind, name: 'nightly', uid: metadata.uid, controller: true }]
    const labels = { part: 'shop', app: 'nightly-1' }
    await ns.create(job('nightly-1', { metadata: { ownerReferences, labels, annotations } }))
    await endJob(ns, 'nightly-1', 1)
    await until(async () => (await ns.get(job('nightly-1'))).status.conditions?.length)
    return setting
  }

  test.concurrent('counts only if it is named, or if a label selects nothing else', async () => {
    const { once } = await withFailedRun()
    const expected = {
      'deploy,job --all': 'ready',
      'pods --all': 'ready',
      'deploy,job -l part=shop': 'ready',
      'jobs --all': 'timeout',
      'jobs -l part=shop': 'failed',
      'pods -l app=nightly-1': 'failed',
      'job/nightly-1': 'failed',
    }
    const outcomes = Object.keys(expected).map(async (line) => [line, (await once(line)).outputs.outcome])
    expect(Object.fromEntries(await Promise.all(outcomes))).toEqual(expected)
  })

  test.concurrent('that someone has started by hand counts like any Job', async () => {
    const { once } = await withFailedRun({ 'cronjob.kubernetes.io/instantiate': 'manual' })
    expect(await once('deploy,job --all')).toMatchObject(endedAs('failed'))
  })
})

describe('old pods', () => {
  test.concurrent('do not pass a set while a quota refuses the new ones', async () => {
    const { ns, start, once } = await scene(plane)
    const web = await deployed(ns, deployment('web'))
    await deployed(ns, deployment('api'))
    const quota = await ns.create(object('v1', 'ResourceQuota', 'pods', { spec: { hard: { pods: '2' } } }))
    await until(async () => (await ns.get(quota)).status.used?.pods === '2')
    await setImage(ns, web, imageAt(2))
    expect(await once('pods --all')).toMatchObject(endedAs('timeout'))
    // Without their workloads, old pods cannot be told from new ones.
    expect(await once('pods -l app=web', { rules: allow(READ, 'pods') })).toMatchObject(PASSED)

    const run = await start('pods -l app=web')
    await run.waitForLog('Deployment web has 0 of 1 pod of its new revision')
    await run.waitForLog('exceeded quota')
    await ns.delete(quota)
    await setImage(ns, web, imageAt(3))
    const [pod] = await bringUp(ns, 'web', { image: imageAt(3) })
    const result = await run.done
    expect(result).toMatchObject(PASSED)
    expect(Object.keys(rowsOf(result))).toEqual([`Pod/${pod.metadata.name}`])
  })

  test.concurrent('leave a gap, where they go first and a quota admits only some of the new ones', async () => {
    const { ns, start } = await scene(plane)
    const web = await deployed(ns, deployment('web', { spec: { replicas: 2, strategy: { type: 'Recreate' } } }))
    const quota = await ns.create(object('v1', 'ResourceQuota', 'pods', { spec: { hard: { pods: '1' } } }))
    await until(async () => (await ns.get(quota)).status.used?.pods === '2')
    await setImage(ns, web, imageAt(2))
    await bringUp(ns, 'web', { image: imageAt(2) })
    await settled(ns, web, ({ conditions }) => conditions.some(({ type }) => type === 'ReplicaFailure'))
    const run = await start('pods -l app=web')
    await run.waitForLog('Deployment web has 1 of 2 pods of its new revision')
    await ns.patch(web, { spec: { replicas: 1 } })
    expect(await run.done).toMatchObject(PASSED)
  })

  test.concurrent('do not block a set whose new pods are ready', async () => {
    const { ns, once } = await scene(plane)
    // The new pod is not available for a long while, so the old one stays.
    const web = await ns.create(deployment('web', { spec: { minReadySeconds: 500 } }))
    await play(ns, (await podsOf(ns, 'web'))[0], crashing(3))
    await setImage(ns, web, imageAt(2))
    await bringUp(ns, 'web', { image: imageAt(2) })
    expect(await once('pods -l app=web')).toMatchObject(PASSED)
    expect(await podsOf(ns, 'web')).toHaveLength(2)
  })

  test.concurrent.each([
    ['will replace', {}, 'timeout'],
    ['keeps under OnDelete', { updateStrategy: { type: 'OnDelete' } }, 'ready'],
    ['keeps below its partition', { updateStrategy: { rollingUpdate: { partition: 1 } } }, 'ready'],
  ])('that a StatefulSet %s', async (_, strategy, outcome) => {
    const { ns, once } = await scene(plane)
    // It replaces no pod before that is available.
    const db = await ns.create(workloads.statefulSet('db', { spec: { ...strategy, minReadySeconds: 500 } }))
    await bringUp(ns, 'db')
    await setImage(ns, db, imageAt(2))
    await settled(ns, db)
    expect((await once('pods -l app=db')).outputs.outcome).toBe(outcome)
  })

  test.concurrent("a ReplicaSet's Succeeded pod neither passes a set nor blocks it", async () => {
    const { ns, once } = await scene(plane)
    await ns.create(deployment('web'))
    const [stopped] = await podsOf(ns, 'web')
    await play(ns, stopped, ended(0), 'Succeeded')
    const pods = await podsOf(ns, 'web', { count: 2 })
    const [name, successor] = [stopped.metadata.name, pods.find(({ status }) => status.phase === 'Pending')]
    await play(ns, successor, UP)
    expect(await once('pods -l app=web --for condition=Ready')).toMatchObject(PASSED)
    expect(await once('pods -l app=web --min-count 2')).toMatchObject(endedAs('timeout'))
    expect(await once(`pod/${name}`)).toMatchObject(endedAs('failed', expect.stringContaining('has stopped')))
  })
})
