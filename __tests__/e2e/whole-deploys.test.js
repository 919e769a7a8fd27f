import { describe, expect, test } from '@jest/globals'
import { pulumiProvider, pulumiResource, stackExport } from '../sources/fixtures.js'
import {
  crd,
  deployment,
  deploymentStatus,
  job,
  loadBalancerStatus,
  readyDeployment,
  runCli,
  service,
  sharedPlane,
} from '../support/index.js'
import { annotated, configMap, cronJob, endedAs, manifestOf, object, PASSED, rowsOf } from './deploy-objects.js'
import { helmIn } from './helm-chart.js'
import { inLibrary } from './library-run.js'
import { allow, imageAt, READ, scene } from './workloads.js'

const plane = sharedPlane()
const timedOut = (text) => endedAs('timeout', expect.stringMatching(text))
const namesOf = (run) => Object.keys(rowsOf(run)).sort()
const HELD = { metadata: { finalizers: ['example.com/slow'] } }
const FREE = { metadata: { finalizers: null } }

/** The outcomes of a line through the command and through the library. */
async function otherWays(ns, words, files) {
  const [cli, library] = await Promise.all([
    runCli([...words, '--timeout=0', '-o', 'json'], { plane, namespace: ns.name, files }).done,
    inLibrary(plane, ns, { resources: words.join(' '), timeout: 0 }, files),
  ])
  return [cli.results.outcome, library.outcome]
}

describe('-k', () => {
  const overlay = (more) => ({
    'base/kustomization.yaml': { resources: ['web.yaml'] },
    'base/web.yaml': deployment('web'),
    'prod/kustomization.yaml': { resources: ['../base'], namePrefix: 'prod-', ...more },
  })

  test.concurrent('waits for what kustomize renders, not for what the files say', async () => {
    const { ns, once } = await scene(plane)
    const files = overlay()
    await ns.create(readyDeployment('web'))
    expect(await once('-k prod', { files })).toMatchObject(timedOut(/prod-web: does not exist yet/))
    await ns.create(readyDeployment('prod-web'))
    const [run, pasted, others] = await Promise.all([
      once('-k prod', { files }),
      once(`kubectl rollout status -k prod --image ${imageAt(2)}`, { files }),
      otherWays(ns, ['-k', 'prod'], files),
    ])
    expect(run).toMatchObject(PASSED)
    expect(namesOf(run)).toEqual(['Deployment/prod-web'])
    expect(pasted).toMatchObject(timedOut(/app:2/))
    expect(others).toEqual(['ready', 'ready'])
  })
})

describe('all', () => {
  const ownedBy = (original, apiVersion, kind) => ({
    ...original,
    metadata: { ...original.metadata, ownerReferences: [{ apiVersion, kind, name: 'a', uid: kind, controller: true }] },
  })
  const pod = (name) => object('v1', 'Pod', name, { spec: deployment(name).spec.template.spec })

  test.concurrent('takes the objects of a namespace, without what their controllers make', async () => {
    const { ns, once, start } = await scene(plane)
    expect(await once('all')).toMatchObject(timedOut(/nothing matches/))
    await ns.createAll([
      readyDeployment('web'),
      service('unused'),
      cronJob('nightly'),
      configMap('settings'),
      ownedBy(job('nightly-1', { state: 'failed' }), 'batch/v1', 'CronJob'),
      ownedBy(job('canary-1', { state: 'failed' }), 'argoproj.io/v1alpha1', 'AnalysisRun'),
      ownedBy(job('queue-1', { state: 'failed' }), 'keda.sh/v1alpha1', 'ScaledJob'),
      ownedBy(pod('web-1'), 'apps/v1', 'ReplicaSet'),
      annotated(pod('chart-test'), { 'helm.sh/hook': 'test' }),
    ])
    const healthy = await once('all')
    expect(healthy).toMatchObject(PASSED)
    expect(namesOf(healthy)).toEqual(['CronJob/nightly', 'Deployment/web', 'Service/unused'])

    const db = await ns.create(ownedBy(deployment('db', { ready: 0 }), 'example.com/v1', 'Database'))
    const [narrow, others, run] = await Promise.all([once('all -l app=web'), otherWays(ns, ['all']), start('all')])
    expect(narrow).toMatchObject(PASSED)
    expect(others).toEqual(['timeout', 'timeout'])
    await run.waitForLog('/db')
    await ns.create(job('late', { state: 'complete' }))
    await ns.patchStatus(db, deploymentStatus())
    expect(namesOf(await run.done)).toEqual(expect.arrayContaining(['Deployment/db', 'Job/late']))
  })

  test.concurrent('takes a Job that someone has created from a CronJob', async () => {
    const { ns, once } = await scene(plane)
    const manual = annotated(job('migrate-1', { state: 'failed' }), { 'cronjob.kubernetes.io/instantiate': 'manual' })
    await ns.createAll([cronJob('migrate'), ownedBy(manual, 'batch/v1', 'CronJob')])
    expect(await once('all')).toMatchObject(endedAs('failed', expect.stringContaining('migrate-1')))
  })

  test.concurrent('never passes on a kind that it may not read, unless that is skipped', async () => {
    const { ns, once } = await scene(plane)
    await ns.create(readyDeployment('web'))
    const groups = ['apps', 'batch', 'networking.k8s.io', 'gateway.networking.k8s.io', 'argoproj.io']
    const wide = { apiGroups: [...groups, 'cert-manager.io', 'networking.gke.io'], resources: ['*'], verbs: READ }
    const rules = [...allow(READ, 'pods', 'services'), wide]
    const [blind, skipping] = await Promise.all([once('all', { rules }), once('all --skip pvc', { rules })])
    expect(blind).toMatchObject(endedAs('error', expect.stringContaining('persistentvolumeclaims')))
    expect(skipping).toMatchObject(PASSED)
  })

  test.concurrent("does not take the cluster's own Service for a deploy", async () => {
    const { once } = await scene(plane)
    expect(await once('all -n default -l component=apiserver')).toMatchObject(timedOut(/nothing matches/))
  })

  test.concurrent('--for delete waits for the pods too', async () => {
    const { ns, once } = await scene(plane)
    const left = await ns.create(ownedBy(pod('web-1'), 'apps/v1', 'ReplicaSet'))
    expect(await once('all --for delete')).toMatchObject(timedOut(/web-1/))
    await ns.delete(left)
    expect(await once('all --for delete')).toMatchObject(PASSED)
  })
})

describe('a pattern of releases', () => {
  test.concurrent('is a live set, in one namespace or in all', async () => {
    const [{ ns, once, start }, other] = await Promise.all([scene(plane), plane.api.namespace()])
    const pattern = `${ns.name}-*`
    const release = (where, suffix, options) => helmIn(plane, where, { name: `${ns.name}-${suffix}`, ...options })
    const line = `--helm-release '${pattern}'`
    const [empty] = await Promise.all([once(`--helm-release 'none-*'`), helmIn(plane, ns).upgrade([deployment('no')])])
    expect(empty).toMatchObject(timedOut(/no Helm release matches/))
    await Promise.all([
      release(ns, 'a').upgrade([configMap('a')]),
      release(other, 'b', { driver: 'configmap' }).upgrade([deployment('b')]),
    ])
    const [here, few, others, run] = await Promise.all([
      once(line),
      once(`${line} --min-count 2`),
      otherWays(ns, ['--helm-release', pattern, '-A']),
      start(`${line} -A --min-count 3`),
    ])
    expect(here).toMatchObject(PASSED)
    expect(few).toMatchObject(timedOut(/only 1 release matches/))
    expect(others).toEqual(['timeout', 'timeout'])
    await run.waitForLog('only 2 releases match')
    await release(ns, 'c').upgrade([configMap('c')])
    await other.patchStatus(deployment('b'), deploymentStatus())
    expect(namesOf(await run.done).filter((name) => name.startsWith('Release'))).toHaveLength(3)
  })

  test.concurrent('lets a deployed release leave, but not one that is uninstalled on its way', async () => {
    const { ns, start } = await scene(plane)
    const [good, old, doomed] = ['good', 'old', 'doomed'].map((name) => helmIn(plane, ns, { name: `shop-${name}` }))
    const install = doomed.startUpgrade([deployment('doomed')], { flags: ['--wait'] })
    await Promise.all([good.upgrade([configMap('good')]), old.upgrade([deployment('old')])])
    const [all, rest] = await Promise.all([
      start('--helm-release shop-*'),
      start('--helm-release shop-* --skip release/shop-doomed'),
    ])
    await Promise.all([all.waitForLog('pending-install'), rest.waitForLog(`Deployment ${ns.name}/old`)])
    install.kill('SIGKILL')
    await Promise.all([old.uninstall(), doomed.uninstall()])
    expect(await rest.done).toMatchObject(PASSED)
    await all.waitForLog('shop-doomed: uninstalled during the wait')
    all.kill()
    expect((await all.done).code).toBe(1)
  })
})

describe('--for delete on a release', () => {
  const kept = annotated(configMap('kept'), { 'helm.sh/resource-policy': 'keep' })

  test.concurrent.each([
    ['by name', 'web', {}, []],
    ['by a pattern', 'w*', {}, []],
    ['with its history kept in ConfigMaps', 'web', { driver: 'configmap' }, ['--keep-history']],
  ])('waits for the record and then for its objects, %s', async (_, name, options, flags) => {
    const { ns, start } = await scene(plane)
    const helm = helmIn(plane, ns, options)
    await helm.upgrade([configMap('slow'), kept], { crds: [crd('removal.example.com/v1', 'Lasting')] })
    await ns.patch(configMap('slow'), HELD)
    const run = await start(`--helm-release ${name} --for delete`)
    await run.waitForLog('still installed')
    await helm.uninstall(flags)
    await run.waitForLog('example.com/slow')
    expect(run.running()).toBe(true)
    await ns.patch(configMap('slow'), FREE)
    expect(await run.done).toMatchObject(PASSED)
  })

  test.concurrent('finds what is still terminating after helm uninstall has removed the record', async () => {
    const { ns, once, start } = await scene(plane)
    const [helm, edge] = [helmIn(plane, ns), service('edge', { type: 'LoadBalancer' })]
    await helm.upgrade([edge, kept])
    await ns.patch(edge, HELD)
    await helm.uninstall()
    const line = (name) => `--helm-release ${name} --for delete`
    const [narrow, pattern, everywhere, other, run] = await Promise.all([
      once(line('web'), { rules: allow(READ, 'secrets', 'services') }),
      once(line('w*')),
      once(`${line('w*')} -A`),
      once([line('api'), line('a*')], { rules: allow(READ, 'secrets', 'services') }),
      start(line('web')),
    ])
    for (const held of [narrow, pattern]) expect(held).toMatchObject(timedOut(/edge.*example\.com\/slow/))
    expect(everywhere.results.resources).toContainEqual(expect.objectContaining({ namespace: ns.name, name: 'edge' }))
    expect(other).toMatchObject(PASSED)
    await run.waitForLog('example.com/slow')
    await ns.patch(edge, FREE)
    expect(await run.done).toMatchObject(PASSED)
  })

  test.concurrent('passes on one that is gone, and never on records that it may not read', async () => {
    const { ns, once } = await scene(plane)
    const words = ['--helm-release', 'web', '--for', 'delete']
    const rules = allow(READ, 'configmaps')
    const [others, ...blind] = await Promise.all([
      otherWays(ns, words),
      once(words.join(' '), { rules }),
      once('--helm-release w* --for delete', { rules }),
    ])
    expect(others).toEqual(['ready', 'ready'])
    for (const run of blind) expect(run).toMatchObject(endedAs('error', expect.stringContaining('secrets')))
  })
})

describe('--for address', () => {
  const provider = pulumiProvider('default')
  const edge = service('edge', { type: 'LoadBalancer' })
  const objects = [deployment('web'), service('inner'), edge]
  const entryOf = (ns, { apiVersion, kind, metadata }) =>
    pulumiResource(`${apiVersion}:${kind}`, `${ns.name}/${metadata.name}`, { provider })

  test.concurrent.each(['-f all.yaml', '--helm-release web', '-f state.json', 'all'])(
    'on %s waits for the load balancers alone',
    async (line) => {
      const { ns, once, start } = await scene(plane)
      await helmIn(plane, ns).upgrade(objects)
      const state = stackExport([provider, ...objects.map((one) => entryOf(ns, one))])
      const files = { 'all.yaml': manifestOf(...objects), 'state.json': state }
      const run = await start(`${line} --for address`, { files })
      const without = await once(`${line} --for address --skip svc/edge`, { files })
      expect(without).toMatchObject(timedOut(/nothing in it gets one/))
      await run.waitForLog('the load balancer has no address yet')
      await ns.patchStatus(edge, loadBalancerStatus({ ip: '192.0.2.7' }))
      expect(await run.done).toMatchObject({ code: 0, outputs: { 'ingress-ip': '192.0.2.7' } })
      const both = await once(`${line} --for address --for ready`, { files })
      expect(both).toMatchObject(timedOut(/Deployment/))
      expect(both.log).not.toContain('nothing in it gets one')
    },
  )
})
