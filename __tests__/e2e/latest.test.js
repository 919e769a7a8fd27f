import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from '@jest/globals'
import { job, jobStatus, runCli, sharedPlane } from '../support/index.js'
import { endedAs, manifestOf, PASSED, rowsOf } from './deploy-objects.js'
import { inLibrary } from './library-run.js'
import { scene } from './workloads.js'

const plane = sharedPlane()
const LINE = 'jobs -l app=migrate --latest'
const migration = (name, state) => job(name, { state, metadata: { labels: { app: 'migrate' } } })

/** The names are in the other order than the times, which are whole seconds. */
async function migrations(earlier, later) {
  const { ns, ...runs } = await scene(plane)
  await ns.create(migration('z-old', earlier))
  await sleep(1100)
  return { ns, latest: await ns.create(migration('a-new', later)), ...runs }
}

test.concurrent("an earlier run's failure does not count", async () => {
  const { ns, once } = await migrations('failed', 'complete')
  const [all, latest, cli, library] = await Promise.all([
    once('jobs -l app=migrate'),
    once(LINE),
    runCli(LINE.split(' '), { plane, namespace: ns.name }).done,
    inLibrary(plane, ns, { resources: LINE }),
  ])
  expect(all).toMatchObject(endedAs('failed'))
  expect(latest).toMatchObject(PASSED)
  expect(Object.keys(rowsOf(latest))).toEqual(['Job/a-new'])
  expect([cli.code, library.outcome]).toEqual([0, 'ready'])
})

test.concurrent("nor does an earlier run's success, even once the latest has been deleted", async () => {
  const { ns, latest, start } = await migrations('complete', 'running')
  const run = await start(LINE)
  await run.waitForLog('a-new')
  await ns.delete(latest)
  await run.waitForLog('was deleted before it finished')
  const retry = await ns.create(migration('retry', 'running'))
  await run.waitForLog('retry')
  await ns.patchStatus(retry, jobStatus('failed'))
  expect(await run.done).toMatchObject(endedAs('failed', expect.stringMatching(/::error.*retry/)))
})

test.concurrent('a manifest with a generated name is refused with the line to write', async () => {
  const { once } = await scene(plane)
  const files = { 'job.yaml': manifestOf({ ...job('migrate'), metadata: { generateName: 'migrate-' } }) }
  expect(await once('-f job.yaml', { files })).toMatchObject(endedAs('error', expect.stringContaining('--latest')))
})
