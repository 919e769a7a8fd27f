import { describe, expect, test } from '@jest/globals'
import { pulumiProvider, pulumiResource, stackExport } from '../sources/fixtures.js'
import { job, runProgram, sharedPlane, until } from '../support/index.js'
import { annotated, configMap, endedAs, manifestOf, PASSED, rowsOf } from './deploy-objects.js'
import { helmIn } from './helm-chart.js'
import { allow, endJob, expired, GET, gone, READ, scene, warningsOf } from './workloads.js'

const plane = sharedPlane({ controllers: true })
const migrate = job('migrate', { spec: { ttlSecondsAfterFinished: 0 } })
const files = { 'job.json': migrate }
const ENDINGS = [
  ['succeeded', 0, PASSED],
  ['failed', 1, endedAs('failed', expect.stringContaining('BackoffLimitExceeded'))],
]
const JOBS_ONLY = allow(READ, 'batch/jobs')

/** A namespace in which the Job has run, and its TTL has removed it. */
async function afterRun(exitCode, create = (ns) => ns.create(migrate)) {
  const setting = await scene(plane)
  const created = await create(setting.ns)
  await endJob(setting.ns, 'migrate', exitCode)
  await expired(setting.ns, migrate)
  return { ...setting, created }
}

async function expireEvents(ns) {
  for (const event of await ns.list('v1', 'Event')) await ns.delete(event)
}

describe('in a file', () => {
  test.concurrent.each(ENDINGS)('one that %s is judged by its event', async (_, exitCode, ending) => {
    const { once } = await afterRun(exitCode)
    const result = await once('-f job.json', { files })
    expect(result).toMatchObject(ending)
    expect(warningsOf(result)).toEqual([])
  })

  test.concurrent('one that was never applied is pending, and the reason says what settles it', async () => {
    const { once } = await scene(plane)
    const result = await once('-f job.json', { files })
    expect(result).toMatchObject(endedAs('timeout'))
    expect(rowsOf(result)['Job/migrate'].reason).toMatch(/expire after an hour.*--skip job\/migrate/)
  })

  test.concurrent('only the newest Job of its name counts', async () => {
    const { ns, once } = await afterRun(1)
    await ns.create(migrate)
    await endJob(ns, 'migrate', 0)
    await until(async () => (await ns.list('v1', 'Event')).some(({ reason }) => reason === 'Completed'))
    await gone(ns, migrate)
    expect(await once('-f job.json', { files })).toMatchObject(PASSED)
  })

  test.concurrent('a pass would rest on its events alone, so their refusal prints the Role', async () => {
    const { once } = await afterRun(0)
    const result = await once('-f job.json', { files, rules: JOBS_ONLY })
    expect(result).toMatchObject(endedAs('error', expect.stringContaining('resources: ["events"]')))
  })
})

describe('by name', () => {
  test.concurrent('one that succeeded passes, unless the line asks for more than its event tells', async () => {
    const { once } = await afterRun(0)
    const flags = ['', '--for condition=complete', '--for condition=failed', '--for create', '--image a:1']
    const results = await Promise.all(flags.map((flag) => once(`job/migrate ${flag}`)))
    expect(results.map(({ outputs }) => outputs.outcome)).toEqual(['ready', 'ready', 'timeout', 'timeout', 'timeout'])
  })

  test.concurrent('one that failed has a moment to be created again', async () => {
    const { ns, start } = await afterRun(1)
    const run = await start('job/migrate')
    await run.waitForLog('BackoffLimitExceeded')
    await ns.create(migrate)
    await endJob(ns, 'migrate', 0)
    expect(await run.done).toMatchObject(PASSED)
  })

  test.concurrent.each(ENDINGS)(
    'one that has %s and gone between two polls is told by its event',
    async (_, code, ending) => {
      const { ns, start } = await scene(plane)
      await ns.create(migrate)
      const rules = [...allow(GET, 'batch/jobs'), ...allow(['list'], 'events')]
      const run = await start('job/migrate', { rules })
      await run.waitForLog('not complete')
      await endJob(ns, 'migrate', code)
      expect(await run.done).toMatchObject(ending)
    },
  )
})

describe('one that is being deleted when the wait starts', () => {
  async function ended(exitCode, ttlSecondsAfterFinished) {
    const setting = await scene(plane)
    const held = job('migrate', { metadata: { finalizers: ['example.test/hold'] }, spec: { ttlSecondsAfterFinished } })
    await setting.ns.create(held)
    await endJob(setting.ns, 'migrate', exitCode)
    return setting
  }

  test.concurrent.each(ENDINGS)('by its TTL has %s', async (_, exitCode, ending) => {
    const { ns, once } = await ended(exitCode, 0)
    await until(async () => (await ns.get(migrate)).metadata.deletionTimestamp)
    expect(await Promise.all([once('job/migrate'), once('jobs --all')])).toMatchObject([ending, ending])
  })

  test.concurrent("before its TTL is over is the last deploy's", async () => {
    const { ns, once } = await ended(0, 3600)
    await until(async () => (await ns.get(migrate)).status.completionTime)
    await ns.delete(migrate)
    expect(await once('job/migrate')).toMatchObject(endedAs('timeout'))
  })
})

describe('in a release', () => {
  const install = (ns) => helmIn(plane, ns).upgrade([migrate])

  test.concurrent.each(ENDINGS)('one that %s is judged by its event', async (_, exitCode, ending) => {
    const { once } = await afterRun(exitCode, install)
    const result = await once('--helm-release web')
    expect(result).toMatchObject(ending)
    expect(warningsOf(result)).toEqual([])
  })

  test.concurrent('past its TTL and without events it passes with a warning, also where they are refused', async () => {
    const { ns, once } = await afterRun(0, install)
    const refused = await once('--helm-release web', { rules: [...JOBS_ONLY, ...allow(READ, 'secrets')] })
    await expireEvents(ns)
    for (const result of [refused, await once('--helm-release web')]) {
      expect(result).toMatchObject(PASSED)
      expect(warningsOf(result)).toEqual([expect.stringContaining('unknown result')])
    }
  })

  test.concurrent('one that went before its TTL was over is pending', async () => {
    const { ns, once } = await scene(plane)
    await helmIn(plane, ns).upgrade([job('migrate', { spec: { ttlSecondsAfterFinished: 3600 } })])
    await ns.delete(migrate)
    expect(await once('--helm-release web')).toMatchObject(endedAs('timeout', expect.stringContaining('--skip')))
  })

  describe.each([
    ['that stays', undefined],
    ['that its TTL has removed', 0],
  ])('one with only a generateName %s', (_, ttlSecondsAfterFinished) => {
    const unnamed = { ...job('migrate', { spec: { ttlSecondsAfterFinished } }), metadata: { generateName: 'migrate-' } }

    test.concurrent.each(ENDINGS)('is found when it has %s', async (_, exitCode, ending) => {
      const { ns, start } = await scene(plane)
      await helmIn(plane, ns).upgrade([unnamed], { flags: ['--server-side=false'] })
      const [created] = await ns.list('batch/v1', 'Job')
      await endJob(ns, 'migrate', exitCode)
      if (ttlSecondsAfterFinished === 0) await expired(ns, created)
      const result = await (await start('--helm-release web')).done
      expect(result).toMatchObject(ending)
      expect(Object.keys(rowsOf(result))).toContain(`Job/${created.metadata.name}`)
    })
  })

  test.concurrent('one with only a generateName that may not be listed gets a warning', async () => {
    const { ns, once } = await scene(plane)
    const unnamed = { ...job('migrate'), metadata: { generateName: 'migrate-' } }
    await helmIn(plane, ns).upgrade([unnamed], { flags: ['--server-side=false'] })
    const result = await once('--helm-release web', { rules: allow(READ, 'secrets') })
    expect(result).toMatchObject(PASSED)
    expect(warningsOf(result)).toEqual([expect.stringContaining('Job migrate-* is not checked')])
  })
})

describe('in a stack', () => {
  const provider = pulumiProvider('default')
  function stackOf({ metadata, spec }, status) {
    // Pulumi waits for the Job before it takes its own time.
    const created = new Date(Date.now() + 60_000).toISOString()
    const fields = { provider, inputs: { spec }, outputs: { metadata, status }, created }
    const entry = pulumiResource('batch/v1:Job', `${metadata.namespace}/migrate`, fields)
    return { files: { 'state.json': stackExport([provider, entry]) } }
  }

  test.concurrent.each(ENDINGS)('one that %s is judged by its event', async (_, exitCode, ending) => {
    const { once, created } = await afterRun(exitCode)
    const result = await once('-f state.json', stackOf(created))
    expect(result).toMatchObject(ending)
    expect(warningsOf(result)).toEqual([])
  })

  test.concurrent.each(ENDINGS)(
    'a Helm hook, as the v3 Chart makes it, counts when it has %s',
    async (_, code, ending) => {
      const { ns, start } = await scene(plane)
      const hook = annotated(job('migrate'), { 'helm.sh/hook': 'pre-install' })
      await ns.createAll([hook, configMap('settings')])
      await endJob(ns, 'migrate', code)
      const entries = [
        pulumiResource('batch/v1:Job', `${ns.name}/migrate`, { provider, inputs: hook }),
        pulumiResource('core/v1:ConfigMap', `${ns.name}/settings`, { provider }),
      ]
      const run = await start('-f state.json', { files: { 'state.json': stackExport([provider, ...entries]) } })
      expect(await run.done).toMatchObject(ending)
    },
  )

  test.concurrent.each([
    ['Complete', PASSED, 0],
    ['Failed', endedAs('failed'), 0],
    ['Suspended', PASSED, 1],
  ])('once its events have expired, the state may have seen it %s', async (type, ending, warnings) => {
    const { ns, once, created } = await afterRun(0)
    await expireEvents(ns)
    const result = await once('-f state.json', stackOf(created, { conditions: [{ type, status: 'True' }] }))
    expect(result).toMatchObject(ending)
    expect(warningsOf(result)).toHaveLength(warnings)
  })
})

describe('a Helm hook that kubectl has applied', () => {
  const hook = (events, spec) => annotated(job('migrate', { spec }), { 'helm.sh/hook': events })
  const filesWith = (object) => ({ files: { 'all.yaml': manifestOf(configMap('settings'), object) } })

  async function applied(object, exitCode) {
    const setting = await scene(plane)
    const env = { KUBECONFIG: plane.kubeconfigFile({ user: plane.admin }) }
    const words = ['apply', '--validate=false', '-f', 'all.yaml', '-n', setting.ns.name]
    expect(await runProgram('kubectl', words, { env, ...filesWith(object) }).done).toMatchObject({ code: 0 })
    await endJob(setting.ns, 'migrate', exitCode)
    return setting
  }

  test.concurrent.each(ENDINGS)('counts when it has %s', async (_, exitCode, ending) => {
    const { start } = await applied(hook('pre-upgrade'), exitCode)
    expect(await (await start('-f all.yaml', filesWith(hook('pre-upgrade')))).done).toMatchObject(ending)
  })

  test.concurrent('fails by its event, once its TTL has removed it', async () => {
    const expiring = hook('post-install', { ttlSecondsAfterFinished: 0 })
    const { ns, once } = await applied(expiring, 1)
    await expired(ns, expiring)
    expect(await once('-f all.yaml', filesWith(expiring))).toMatchObject(endedAs('failed'))
  })

  test.concurrent('does not count if it is a test, or may not be read', async () => {
    const { once } = await applied(hook('test'), 1)
    expect(await once('-f all.yaml', filesWith(hook('test')))).toMatchObject(PASSED)
    const refused = await once('-f all.yaml', { ...filesWith(hook('pre-install')), rules: allow(GET, 'configmaps') })
    expect(refused).toMatchObject(PASSED)
    expect(warningsOf(refused)).toEqual([expect.stringContaining('may not be read')])
  })

  test.concurrent('need not exist, unless the file has nothing else', async () => {
    const { ns, once } = await scene(plane)
    await ns.create(configMap('settings'))
    const result = await once('-f all.yaml', filesWith(hook('pre-install', { ttlSecondsAfterFinished: 0 })))
    expect(result).toMatchObject(PASSED)
    expect(warningsOf(result)).toEqual([])
    expect(await once('-f a.json', { files: { 'a.json': hook('pre-install') } })).toMatchObject(endedAs('timeout'))
  })
})
