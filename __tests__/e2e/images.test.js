import { beforeAll, describe, expect, test } from '@jest/globals'
import { pulumiProvider, pulumiResource, revealed, stackExport } from '../sources/fixtures.js'
import { condition, crd, deployment, deploymentStatus, job, readyDeployment, sharedPlane } from '../support/index.js'
import { configMap, cronJob, endedAs, manifestOf, object, PASSED, rowsOf } from './deploy-objects.js'
import { helmIn } from './helm-chart.js'
import { imageAt, scene, setImage, warningsOf } from './workloads.js'

const plane = sharedPlane()
const provider = pulumiProvider('default')
const OVERTAKEN = endedAs('failed', expect.stringContaining('overtaken'))
const PROXY = 'registry.example/proxy:1'

function stateOf(ns, objects) {
  const entryOf = ({ apiVersion, kind, metadata, spec }) =>
    pulumiResource(`${apiVersion}:${kind}`, `${ns.name}/${metadata.name}`, { provider, inputs: { spec } })
  return stackExport([provider, ...objects.map(entryOf)])
}

/** Each deploys the objects without a status, and gives the line and the files by which to wait for them. */
const SOURCES = {
  async 'a file'(ns, objects) {
    await ns.createAll(objects)
    return ['-f all.yaml', { 'all.yaml': manifestOf(...objects) }]
  },
  async 'a release'(ns, objects) {
    await helmIn(plane, ns).upgrade(objects)
    return ['--helm-release web', {}]
  },
  async 'a stack'(ns, objects) {
    await ns.createAll(objects)
    return ['-f state.json', { 'state.json': stateOf(ns, objects) }]
  },
  async "a stack's release"(ns, objects) {
    await helmIn(plane, ns).upgrade(objects)
    const release = pulumiResource('helm.sh/v3:Release', `${ns.name}/web`, { provider })
    return ['-f state.json', { 'state.json': stackExport([provider, release]) }]
  },
}

const markReady = async (ns, workload) =>
  ns.patchStatus(workload, deploymentStatus({ generation: (await ns.get(workload)).metadata.generation }))

async function runAt(ns, workload, image) {
  await setImage(ns, workload, image)
  await markReady(ns, workload)
}

describe.each(Object.entries(SOURCES))('%s', (_, deploy) => {
  const [web, worker] = ['web', 'worker'].map((name) => deployment(name, { image: imageAt(2) }))
  const proxy = deployment('proxy', { image: PROXY })

  async function deployed(...more) {
    const { ns, start, once } = await scene(plane)
    const [line, files] = await deploy(ns, [web, worker, proxy, configMap('settings'), ...more])
    await Promise.all([web, worker, proxy].map((workload) => markReady(ns, workload)))
    return {
      ns,
      once: (flags = '') => once(`${line} ${flags}`, { files }),
      start: (flags, ...lines) => start([`${line} ${flags}`, ...lines], { files }),
    }
  }

  test.concurrent('gets a warning with both images where a workload runs another, and --image insists', async () => {
    const { ns, once } = await deployed()
    expect(warningsOf(await once())).toEqual([])
    await runAt(ns, worker, imageAt(1))
    const [plain, insisting, either, skipping] = await Promise.all([
      once(),
      once(`--image ${imageAt(2)}`),
      once(`--image ${imageAt(2)} --image ${imageAt(1)}`),
      once(`--image ${imageAt(2)} --skip deploy/worker`),
    ])
    expect(plain).toMatchObject(PASSED)
    expect(warningsOf(plain)).toEqual([expect.stringMatching(/worker.*app:1.*app:2.*--image/)])
    expect(insisting).toMatchObject(endedAs('timeout'))
    expect(rowsOf(insisting)['Deployment/worker'].reason).toMatch(/app:1.*expected.*app:2/)
    expect([either, skipping]).toMatchObject([PASSED, PASSED])
  })

  test.concurrent('needs a workload with the image, and a finished Job counts for nothing', async () => {
    const jobs = [job('old', { image: imageAt(1) }), job('seed', { image: 'seed:1' })]
    const { ns, once } = await deployed(...jobs)
    await Promise.all(jobs.map((one) => ns.patchStatus(one, job('any', { state: 'complete' }).status)))
    const [found, lacking] = await Promise.all([once(`--image ${imageAt(2)}`), once('--image seed:1')])
    expect(found).toMatchObject(PASSED)
    expect(lacking).toMatchObject(endedAs('timeout', expect.stringContaining('no workload runs "seed:1"')))
  })

  test.concurrent('is overtaken when another deploy replaces the image', async () => {
    const { ns, start } = await deployed()
    const run = await start(`--image ${imageAt(2)}`, 'cm/go')
    await run.waitForLog(/worker.*1 of 1/)
    await runAt(ns, worker, imageAt(3))
    expect(await run.done).toMatchObject(OVERTAKEN)
  })
})

describe('--image reaches every kind with a pod template', () => {
  const templateAt = (version) => job('any', { image: imageAt(version) }).spec.template
  const nightly = (version) => cronJob('nightly', { jobTemplate: { spec: { template: templateAt(version) } } })
  const scaled = (version) =>
    object('example.test/v1', 'ScaledRun', 'queue', {
      spec: { jobTargetRef: { template: templateAt(version) } },
      status: { conditions: [condition('Ready')], observedGeneration: version },
    })

  beforeAll(() => plane.api.installCrd(crd('example.test/v1', 'ScaledRun')))

  test.concurrent.each([
    ['a CronJob under a kustomization', nightly, { 'app/kustomization.yaml': 'resources: [all.yaml]' }],
    ['a custom resource that has it in a place of its own', scaled, {}],
  ])('%s', async (_, make, more) => {
    const { ns, once } = await scene(plane)
    const web = readyDeployment('web', { image: imageAt(2) })
    await ns.createAll([web, make(1)])
    const files = { 'app/all.yaml': manifestOf(web, make(2)), ...more }
    const wait = () => once(`-f app --image ${imageAt(2)}`, { files })
    expect(await wait()).toMatchObject(endedAs('timeout', expect.stringMatching(/app:1.*expected.*app:2/)))
    await ns.patch(make(2), { spec: make(2).spec })
    await ns.patchStatus(make(2), make(2).status ?? {})
    expect(await wait()).toMatchObject(PASSED)
  })
})

test.concurrent("a release's next revision overtakes it", async () => {
  const { ns, start } = await scene(plane)
  const helm = helmIn(plane, ns)
  await helm.upgrade([deployment('web', { image: imageAt(1) })])
  const run = await start(`--helm-release web --image ${imageAt(2)}`)
  await run.waitForLog('expected')
  await helm.upgrade([deployment('web', { image: imageAt(2) })])
  await run.waitForLog('has not written a status')
  await helm.upgrade([deployment('web', { image: imageAt(3) })])
  expect(await run.done).toMatchObject(OVERTAKEN)
})

test.concurrent("the old image's failure does not end the wait for a file's new one", async () => {
  const { ns, start } = await scene(plane)
  const conditions = [condition('Progressing', 'False', 'ProgressDeadlineExceeded')]
  await ns.create({ ...deployment('web'), status: { ...deploymentStatus({ ready: 0 }), conditions } })
  const files = { 'web.json': deployment('web', { image: imageAt(2) }) }
  const run = await start(`-f web.json --image ${imageAt(2)}`, { files })
  await run.waitForLog('expected')
  await runAt(ns, deployment('web'), imageAt(2))
  expect(await run.done).toMatchObject(PASSED)
})

describe.each(['deploy/web', 'deploy --all'])('%s --image', (line) => {
  test.concurrent.each([
    ['has had the image is overtaken', 2, 3, OVERTAKEN],
    ['has yet to get it is not', 1, 2, PASSED],
  ])('a workload that %s', async (_, before, after, ending) => {
    const { ns, start } = await scene(plane)
    const web = await ns.create(deployment('web', { image: imageAt(before), ready: 0 }))
    const run = await start(`${line} --image ${imageAt(2)}`)
    await run.waitForLog(/0 of 1|expected/)
    await runAt(ns, web, imageAt(after))
    expect(await run.done).toMatchObject(ending)
  })
})

describe("a stack's secret image is never shown", () => {
  const SECRET = 'hunter2.example/app:2'
  const podSpec = (image) => ({ containers: [{ name: 'app', image }] })

  test.concurrent.each([
    ['the image', { template: { spec: podSpec(revealed(SECRET)) } }],
    ['the whole spec', revealed({ template: { spec: podSpec(SECRET) } })],
  ])('where %s is secret', async (_, spec) => {
    const { ns, once } = await scene(plane)
    const web = await ns.create(readyDeployment('web', { image: 'hunter2.example/app:1' }))
    const result = await once('-f state.json', { files: { 'state.json': stateOf(ns, [{ ...web, spec }]) } })
    expect(warningsOf(result)).toEqual([expect.stringContaining('as a secret')])
    expect(JSON.stringify(result)).not.toContain('hunter2')
  })

  test.concurrent('where its release has secret values', async () => {
    const { ns, once } = await scene(plane)
    await helmIn(plane, ns).upgrade([deployment('web', { image: imageAt('hunter2') })])
    const inputs = { values: { tag: revealed('hunter2') } }
    const release = pulumiResource('helm.sh/v3:Release', `${ns.name}/web`, { provider, inputs })
    const files = { 'state.json': stackExport([provider, release]) }
    const insisting = await once(`-f state.json --image ${imageAt(2)}`, { files })
    await runAt(ns, deployment('web'), imageAt(1))
    const plain = await once('-f state.json', { files })
    expect([insisting, plain]).toMatchObject([endedAs('timeout'), PASSED])
    expect(warningsOf(plain)).toHaveLength(1)
    expect(JSON.stringify([insisting, plain])).not.toContain('hunter2')
  })
})

test.concurrent('--image on a release is refused with --shallow, which leaves out its workloads', async () => {
  const { once } = await scene(plane)
  const result = await once('--helm-release web --shallow --image a:1')
  expect(result).toMatchObject(endedAs('error', expect.stringContaining('--shallow')))
})
