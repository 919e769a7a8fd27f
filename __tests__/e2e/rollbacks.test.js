import { describe, expect, test } from '@jest/globals'
import { deployment, runProgram, service, sharedPlane, until } from '../support/index.js'
import { configMap, endedAs, PASSED } from './deploy-objects.js'
import { helmIn } from './helm-chart.js'
import { podsOf } from './kubelet.js'
import * as workloads from './workloads.js'

const { allow, bringUp, daemonSetOnNode, deployed, imageAt, isRolledOut, READ, scene, setImage } = workloads
const { settled, statefulSet, warningsOf } = workloads
const plane = sharedPlane({ controllers: true })
const ROLLED_BACK = endedAs('failed', expect.stringContaining('rolled back during the wait'))
const KINDS = [
  ['Deployment', (ns, options) => deployment('web', options)],
  ['StatefulSet', (ns, options) => statefulSet('web', options)],
  ['DaemonSet', (ns, options) => daemonSetOnNode(ns, 'web', options)],
]

async function undo(ns, { kind }) {
  const env = { KUBECONFIG: plane.kubeconfigFile({ user: plane.admin }) }
  const run = runProgram('kubectl', ['rollout', 'undo', `${kind}/web`, '-n', ns.name], { env })
  expect(await run.done).toMatchObject({ code: 0 })
}

/** A workload that was ready at version 1, and whose pod of version 2 is not up. */
async function upgrading(make, options) {
  const setting = await scene(plane)
  const { ns } = setting
  const web = await deployed(ns, await make(ns, options))
  await setImage(ns, web, imageAt(2))
  await podsOf(ns, 'web', { image: imageAt(2) })
  await settled(ns, web)
  return { ...setting, web, line: `${web.kind}/web` }
}

async function finish(ns, web, version) {
  await bringUp(ns, 'web', { image: imageAt(version) })
  await settled(ns, web, isRolledOut)
}

async function tryAndUndo(ns, web) {
  for (const version of [3, 2]) {
    await setImage(ns, web, imageAt(version))
    await finish(ns, web, version)
  }
}

async function editTwice(ns, web) {
  for (const revisionHistoryLimit of [5, 6]) await ns.patch(web, { spec: { revisionHistoryLimit } })
  await settled(ns, web, isRolledOut)
}

describe.each(KINDS)('a %s', (_, make) => {
  test.concurrent('that is undone during its rollout has failed', async () => {
    const { ns, start, web, line } = await upgrading(make)
    const run = await start(line)
    await run.waitForLog(/pending/)
    await undo(ns, web)
    expect(await run.done).toMatchObject(ROLLED_BACK)
  })

  test.concurrent('that is undone after its rollout, while another line is pending, has failed', async () => {
    const { ns, start, web, line } = await upgrading(make)
    await finish(ns, web, 2)
    const run = await start([line, 'cm/go'])
    await run.waitForLog('does not exist yet')
    await run.waitForLog(/web.*1 of 1/)
    await undo(ns, web)
    expect(await run.done).toMatchObject(ROLLED_BACK)
  })

  test.concurrent.each([
    ['rolled out and undone', tryAndUndo, ROLLED_BACK],
    ['edited twice, but not in its template', editTwice, PASSED],
  ])('that was ready, and between two reads is %s', async (_, change, ending) => {
    const { ns, start, web, line } = await upgrading(make)
    await finish(ns, web, 2)
    const run = await start([line, 'cm/go'])
    await run.waitForLog('does not exist yet')
    await run.waitForLog(/web.*1 of 1/)
    run.kill('SIGSTOP')
    try {
      await change(ns, web)
      await ns.create(configMap('go'))
    } finally {
      run.kill('SIGCONT')
    }
    expect(await run.done).toMatchObject(ending)
  })

  test.concurrent('that keeps no history, and gets its old template back, has failed', async () => {
    const { ns, start, web, line } = await upgrading(make, { spec: { revisionHistoryLimit: 0 } })
    // On one node, a DaemonSet's old revision is pruned at once, so the wait has to see that template itself.
    if (web.kind === 'DaemonSet') await setImage(ns, web, imageAt(1))
    const run = await start([line, 'cm/go'])
    await run.waitForLog(/web.*(0 of 1|old replica)/)
    await setImage(ns, web, imageAt(2))
    await finish(ns, web, 2)
    await setImage(ns, web, imageAt(1))
    expect(await run.done).toMatchObject(ROLLED_BACK)
  })

  test.concurrent('that moves on to a new template is followed', async () => {
    const { ns, start, web, line } = await upgrading(make)
    const run = await start([line, 'cm/go'])
    await run.waitForLog(/web.*(0 of 1|old replica)/)
    await finish(ns, web, 2)
    await setImage(ns, web, imageAt(3))
    await finish(ns, web, 3)
    await ns.create(configMap('go'))
    expect(await run.done).toMatchObject(PASSED)
  })

  test.concurrent('that was undone before the wait is the state to wait for, and Available means ready', async () => {
    const { ns, start, web, line } = await upgrading(make)
    await finish(ns, web, 2)
    await undo(ns, web)
    await podsOf(ns, 'web', { image: imageAt(1) })
    const run = await start(`${line} --for=condition=Available`)
    await run.waitForLog(/web.*(0 of 1|old replica)/)
    await finish(ns, web, 1)
    expect(await run.done).toMatchObject(PASSED)
  })
})

describe('where old revisions may not be read', () => {
  test.concurrent("a StatefulSet's status tells the undo", async () => {
    const { ns, start, web, line } = await upgrading(KINDS[1][1])
    const run = await start(line, { rules: allow(READ, 'apps/statefulsets') })
    await run.waitForLog(/pending/)
    await undo(ns, web)
    expect(await run.done).toMatchObject(ROLLED_BACK)
  })

  test.concurrent.each([
    ['the undo', 1, ROLLED_BACK],
    ['a new rollout', 3, PASSED],
  ])("a Deployment's pods tell %s", async (_, version, ending) => {
    const { ns, start } = await scene(plane)
    const web = await deployed(ns, deployment('web'))
    const [{ metadata }] = await podsOf(ns, 'web')
    await until(() => Date.now() > Date.parse(metadata.creationTimestamp) + 1000)
    await setImage(ns, web, imageAt(2))
    await settled(ns, web)
    const run = await start('deploy/web', { rules: allow(READ, 'apps/deployments', 'pods') })
    await run.waitForLog('old replica')
    await setImage(ns, web, imageAt(version))
    await finish(ns, web, version)
    expect(await run.done).toMatchObject(ending)
  })

  test.concurrent("a DaemonSet's pods tell the undo", async () => {
    const updateStrategy = { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } }
    const { ns, start, web, line } = await upgrading(KINDS[2][1], { spec: { updateStrategy } })
    const run = await start(line, { rules: allow(READ, 'apps/daemonsets', 'pods') })
    await run.waitForLog(/pending/)
    await undo(ns, web)
    expect(await run.done).toMatchObject(ROLLED_BACK)
  })
})

test.concurrent('pods that OnDelete keeps at an old revision get a warning', async () => {
  const { ns, once } = await scene(plane)
  const db = await deployed(ns, statefulSet('db', { spec: { updateStrategy: { type: 'OnDelete' } } }))
  expect(warningsOf(await once('sts/db'))).toEqual([])
  await setImage(ns, db, imageAt(2))
  await settled(ns, db)
  const result = await once('sts/db')
  expect(result).toMatchObject(PASSED)
  expect(warningsOf(result)).toEqual([expect.stringContaining('1 pod of an old revision')])
})

describe('a release that was rolled back before the wait', () => {
  async function installed() {
    const setting = await scene(plane)
    const helm = helmIn(plane, setting.ns)
    await helm.upgrade([configMap('settings')])
    return { ...setting, helm }
  }

  test.concurrent('by --rollback-on-failure passes with a warning that names the failed revision', async () => {
    const { helm, once } = await installed()
    const invalid = service('web', { spec: { sessionAffinity: 'x' } })
    await helm.startUpgrade([configMap('settings'), invalid], { flags: ['--rollback-on-failure'] }).done
    const result = await once('--helm-release web')
    expect(result).toMatchObject(PASSED)
    expect(warningsOf(result)).toEqual([expect.stringContaining('revision 2 failed and was rolled back')])
    expect(await once('--helm-release web --revision 2')).toMatchObject(endedAs('failed'))
    expect(warningsOf(await once('--helm-release web --revision 3'))).toEqual([])
  })

  test.concurrent('by hand, from a revision that had deployed, gets none', async () => {
    const { helm, once } = await installed()
    await helm.upgrade([configMap('other')])
    await helm.rollback(1)
    const result = await once('--helm-release web')
    expect(result).toMatchObject(PASSED)
    expect(warningsOf(result)).toEqual([])
  })
})
