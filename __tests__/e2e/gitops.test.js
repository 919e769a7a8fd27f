import { beforeAll, expect, test } from '@jest/globals'
import * as given from '../kinds/gitops-objects.js'
import { crd, deployment, deploymentStatus, job, runAction, sharedPlane } from '../support/index.js'
import { annotated, configMap, endedAs, object, PASSED, rowsOf } from './deploy-objects.js'
import { helmIn } from './helm-chart.js'

const { application, fluxCondition, gitRepository, helmRelease, kustomization, AFTER, BEFORE, REPOSITORY } = given
const { applicationSet, helmChart, hydratedApplication, rollout, LATER, OLD } = given
const plane = sharedPlane()
const web = deployment('web')

beforeAll(() =>
  Promise.all(
    [
      crd('argoproj.io/v1alpha1', 'Application', { shortNames: ['app'], status: 'schema' }),
      crd('argoproj.io/v1alpha1', 'ApplicationSet'),
      crd('argoproj.io/v1alpha1', 'Rollout'),
      crd('source.toolkit.fluxcd.io/v1', 'HelmChart'),
      crd('kustomize.toolkit.fluxcd.io/v1', 'Kustomization'),
      crd('helm.toolkit.fluxcd.io/v2', 'HelmRelease'),
      crd('source.toolkit.fluxcd.io/v1', 'GitRepository', { plural: 'gitrepositories' }),
    ].map((definition) => plane.api.installCrd(definition)),
  ),
)

const PUSH_WORKFLOW = {
  env: { GITHUB_EVENT_NAME: 'push', GITHUB_EVENT_PATH: 'event.json' },
  files: {
    'event.json': {
      ref: 'refs/heads/main',
      before: BEFORE,
      after: AFTER,
      commits: [{ id: AFTER }],
      repository: { html_url: REPOSITORY, default_branch: 'main', pushed_at: given.PUSHED_AT / 1000 },
    },
  },
}

const reading = (...resources) => [{ apiGroups: ['argoproj.io'], resources, verbs: ['get', 'list', 'watch'] }]
const warningsOf = ({ log }) => log.split('\n').filter((line) => line.startsWith('::warning'))

async function cluster() {
  const ns = await plane.api.namespace()
  const resourceOf = ({ apiVersion, kind, metadata }) => ({
    ...(apiVersion.includes('/') && { group: apiVersion.split('/')[0] }),
    kind,
    namespace: ns.name,
    name: metadata.name,
    status: 'Synced',
  })
  return {
    ns,
    app: (name, objects, state) => application(name, { resources: objects.map(resourceOf), ...state }),
    wait: (resources, inputs, options) =>
      runAction({ resources, namespace: ns.name, ...inputs }, { plane, ...options }),
  }
}

test.concurrent('an Application that is Healthy but OutOfSync is pending', async () => {
  const { ns, app, wait } = await cluster()
  await ns.create(app('shop', [], { sync: 'OutOfSync' }))
  const run = wait('applications.argoproj.io/shop')
  await run.waitForLog('OutOfSync and Healthy')
  await ns.patch(app('shop', []), { status: { sync: { status: 'Synced' } } })
  expect(await run.done).toMatchObject(PASSED)
})

test.concurrent('apps of apps are held to one revision and followed to their objects, and a cycle ends', async () => {
  const { ns, app, wait } = await cluster()
  const [root, child] = [application('root'), application('child')]
  await ns.createAll([app('root', [root, child]), app('child', [root, web], { commit: BEFORE }), web])
  const run = wait(`applications.argoproj.io/root --revision ${AFTER.slice(0, 7)} --for condition=Ready`)
  await run.waitForLog('at 1b1b1b1, waiting for 3d3d3d3')
  await ns.patchStatus(child, { sync: { revision: AFTER } })
  await run.waitForLog(`Deployment ${ns.name}/web`)
  await ns.patchStatus(web, deploymentStatus())
  const result = await run.done
  expect(result).toMatchObject(PASSED)
  expect(Object.keys(rowsOf(result))).toEqual(['Application/root', 'Application/child', 'Deployment/web'])
})

test.concurrent('a child on main is held to the --revision of a parent on HEAD', async () => {
  const { ns, app, wait } = await cluster()
  const child = app('child', [], { commit: BEFORE, reconciledAt: given.sincePush(0) })
  const root = app('root', [child], { source: { targetRevision: 'HEAD' }, reconciledAt: given.sincePush(10) })
  await ns.createAll([root, child])
  const run = wait(`app/root --revision ${AFTER}`)
  await run.waitForLog('at 1b1b1b1, waiting for 3d3d3d3')
  await ns.patchStatus(child, { sync: { revision: AFTER } })
  expect(await run.done).toMatchObject(PASSED)
})

test.concurrent('what Flux lists and never created is left out once a reconciliation has passed it over', async () => {
  const { ns, wait } = await cluster()
  const apps = await ns.create(kustomization('apps', { ids: [`${ns.name}_ignored__ConfigMap`] }))
  const run = wait('kustomization/apps')
  await run.waitForLog('does not exist yet')
  const conditions = [{ ...fluxCondition('Ready', 'True'), lastTransitionTime: new Date().toISOString() }]
  await ns.patchStatus(apps, { conditions })
  const result = await run.done
  expect(result).toMatchObject(PASSED)
  expect(rowsOf(result)['ConfigMap/ignored'].reason).toContain('skipped by Flux')
})

test.concurrent("after a push, the last deploy's failed Job does not count, but this one's does", async () => {
  const { ns, app, wait } = await cluster()
  const [old, current] = ['old', 'current'].map((name) => job(name, { state: 'failed' }))
  await ns.createAll([old, current, app('shop', [old], { commit: BEFORE })])
  const run = wait('applications.argoproj.io/shop', {}, PUSH_WORKFLOW)
  await run.waitForLog('still at 1b1b1b1, waiting for the pushed commit 3d3d3d3')
  await ns.patch(application('shop'), { status: app('shop', [current], { health: 'Degraded' }).status })
  const result = await run.done
  expect(result).toMatchObject(endedAs('failed'))
  expect(rowsOf(result)['Job/current'].state).toBe('failed')
  expect(result.log).not.toContain(`${ns.name}/old`)
})

test.concurrent("a remote Application's members are not looked for here", async () => {
  const { ns, app, wait } = await cluster()
  await ns.create(app('shop', [web], { destination: { name: 'east' } }))
  const result = await wait('applications.argoproj.io/shop').done
  expect(result).toMatchObject(PASSED)
  expect(rowsOf(result)['Application/shop'].reason).toContain('members were not checked')
})

test.concurrent('members that may not be read are an error, with the Role and --shallow as ways out', async () => {
  const { ns, app, wait } = await cluster()
  await ns.createAll([app('shop', [web]), deployment('web', { ready: 1 })])
  const user = await plane.claimUser(reading('applications'), ns.name)
  const [deep, shallow] = ['', '--shallow'].map((flag) => wait(`applications.argoproj.io/shop ${flag}`, {}, { user }))
  expect(await shallow.done).toMatchObject(PASSED)
  const result = await deep.done
  expect(result).toMatchObject(endedAs('error', expect.stringMatching(/kind: Role[^]*deployments/)))
  expect(result.log).toContain('--shallow')
})

test.concurrent('a Kustomization waits for the push, then for its HelmRelease, release and objects', async () => {
  const { ns, wait } = await cluster()
  await helmIn(plane, ns).upgrade([web])
  const ids = [`${ns.name}_settings__ConfigMap`, `${ns.name}_web_helm.toolkit.fluxcd.io_HelmRelease`]
  const apps = kustomization('apps', { ids, commit: BEFORE })
  await ns.createAll([apps, gitRepository(BEFORE), configMap('settings'), helmRelease('web', { helmChart: undefined })])
  const run = wait('kustomization/apps', {}, PUSH_WORKFLOW)
  await run.waitForLog('waiting for the pushed commit')
  await ns.patchStatus(gitRepository(AFTER), gitRepository(AFTER).status)
  await ns.patchStatus(apps, kustomization('apps', { ids }).status)
  await run.waitForLog(`Deployment ${ns.name}/web`)
  await ns.patchStatus(web, deploymentStatus())
  const result = await run.done
  expect(result).toMatchObject(PASSED)
  expect(Object.keys(rowsOf(result))).toEqual(
    expect.arrayContaining(['HelmRelease/web', 'Release/web', 'ConfigMap/settings']),
  )
})

test.concurrent('a HelmRelease fails only once Flux stops retrying', async () => {
  const { ns, wait } = await cluster()
  const failing = fluxCondition('Ready', 'False', 'InstallFailed', 'context deadline exceeded')
  const release = await ns.create(helmRelease('web', { conditions: [failing] }))
  const run = wait('helmrelease/web')
  await run.waitForLog('InstallFailed')
  await ns.patchStatus(release, { conditions: [failing, fluxCondition('Stalled', 'True', 'RetriesExceeded')] })
  expect(await run.done).toMatchObject(endedAs('failed', expect.stringContaining('RetriesExceeded')))
})

test.concurrent("a condition of the user's does not pass on another commit", async () => {
  const { ns, app, wait } = await cluster()
  await ns.createAll([kustomization('apps', { commit: BEFORE }), gitRepository(BEFORE), helmRelease('web')])
  await ns.create(app('shop', [], { commit: BEFORE, health: 'Degraded' }))
  const lines = [
    'kustomization/apps --for condition=Ready',
    'helmrelease/web --for condition=Ready --revision 3',
    `applications.argoproj.io/shop --revision ${AFTER} --fail-when jsonpath={.status.health.status}=Degraded`,
  ]
  const result = await wait(lines, { timeout: 0 }, PUSH_WORKFLOW).done
  expect(result).toMatchObject(endedAs('timeout'))
  expect(Object.values(rowsOf(result)).map(({ reason }) => reason)).toEqual(
    lines.map(() => expect.stringContaining('waiting for')),
  )
})

test.concurrent("a HelmRelease's condition is shown without the values that Helm quotes", async () => {
  const { ns, wait } = await cluster()
  const failing = fluxCondition('Ready', 'False', 'UpgradeFailed', 'Service "web" is invalid: got hunter2')
  await ns.create(helmRelease('web', { conditions: [failing] }))
  const result = await wait('helmrelease/web --for condition=Ready', { timeout: 0 }).done
  expect(result.log).toContain('UpgradeFailed: the API server rejected an object as invalid')
  expect(JSON.stringify(result)).not.toContain('hunter2')
})

test.concurrent('a hydrated Application follows the dry commit through its hydration and its sync', async () => {
  const { ns, wait } = await cluster()
  const shop = await ns.create(hydratedApplication('shop', { dry: BEFORE }))
  const runs = [wait('app/shop', {}, PUSH_WORKFLOW), wait(`app/shop --revision ${AFTER}`)]
  await Promise.all(runs.map((run) => run.waitForLog('at 1b1b1b1, waiting for')))
  const { sync, ...hydrated } = hydratedApplication('shop').status
  await ns.patchStatus(shop, hydrated)
  await Promise.all(runs.map((run) => run.waitForLog('3d3d3d3 is hydrated as ff3d3d3, but it is still at ff1b1b1')))
  await ns.patchStatus(shop, { sync })
  for (const run of runs) expect(await run.done).toMatchObject(PASSED)
})

test.concurrent("an ApplicationSet's apps are members, held to its --revision", async () => {
  const { ns, app, wait } = await cluster()
  const apps = [app('a', []), app('b', [web], { commit: BEFORE, health: 'Degraded' })]
  const chart = app('redis', [], { source: given.CHART, commit: '1.2.0' })
  await ns.createAll([apps, chart, applicationSet('shops', [...apps, chart]), deployment('web', { ready: 1 })])
  const run = wait(`applicationset/shops --revision ${AFTER}`)
  await run.waitForLog('at 1b1b1b1, waiting for 3d3d3d3')
  await ns.patchStatus(apps[1], { sync: { revision: AFTER } })
  await run.waitForLog('Synced and Degraded at 3d3d3d3')
  await ns.patchStatus(apps[1], { health: { status: 'Healthy' } })
  const result = await run.done
  expect(result).toMatchObject(PASSED)
  expect(Object.keys(rowsOf(result))).toContain('Deployment/web')
})

test.concurrent.each([
  ['only the set', ['applicationsets'], 'Application/a'],
  ['the set and its apps', ['applicationsets', 'applications'], 'Deployment/web'],
])('a Role that allows %s is enough', async (_, resources, unread) => {
  const { ns, app, wait } = await cluster()
  const [degraded, healthy] = ['Degraded', 'Healthy'].map((health) => app('a', [web], { health }))
  const [set] = await ns.createAll([applicationSet('shops', [degraded]), degraded])
  const run = wait('applicationset/shops', {}, { user: await plane.claimUser(reading(...resources), ns.name) })
  await run.waitForLog('Synced and Degraded')
  await ns.patchStatus(degraded, healthy.status)
  await ns.patchStatus(set, applicationSet('shops', [healthy]).status)
  const result = await run.done
  expect(result).toMatchObject(PASSED)
  expect(rowsOf(result)[unread].reason).toMatch(/^not checked/)
})

test.concurrent('an app for this cluster under another name has its members judged', async () => {
  const { ns, app, wait } = await cluster()
  const tracked = annotated(web, { 'argocd.argoproj.io/tracking-id': `here:apps/Deployment:${ns.name}/web` })
  await ns.createAll([tracked, ...['here', 'east'].map((name) => app(name, [web], { destination: { name } }))])
  const [here, east] = ['here', 'east'].map((name) => wait(`app/${name}`))
  expect(await east.done).toMatchObject(PASSED)
  await here.waitForLog(`Deployment ${ns.name}/web`)
  await ns.patchStatus(web, deploymentStatus())
  expect(await here.done).toMatchObject(PASSED)
})

test.concurrent('what Argo CD and Flux are told to ignore is left out, unless something else needs it', async () => {
  const { ns, app, wait } = await cluster()
  const byArgo = annotated(deployment('a'), { 'argocd.argoproj.io/ignore-healthcheck': 'true' })
  const byFlux = annotated(deployment('b'), { 'kustomize.toolkit.fluxcd.io/reconcile': 'disabled' })
  const shop = app('shop', [byArgo])
  shop.status.resources.push({ kind: 'ConfigMap', namespace: ns.name, name: 'skipped' })
  await ns.createAll([
    byArgo,
    byFlux,
    shop,
    app('other', [byFlux]),
    kustomization('apps', { ids: [`${ns.name}_b_apps_Deployment`] }),
  ])
  const lines = [
    ['app/shop', 'kustomization/apps'],
    ['app/shop', 'deploy/a'],
    ['kustomization/apps', 'app/other'],
  ]
  const results = await Promise.all(lines.map((resources) => wait(resources, { timeout: 0 }).done))
  expect(results.map(({ outputs }) => outputs.outcome)).toEqual(['ready', 'timeout', 'timeout'])
  expect(rowsOf(results[0])['Deployment/a'].reason).toMatch(/^left out/)
})

test.concurrent('a line that nothing ties to the push gets one warning', async () => {
  const { ns, app, wait } = await cluster()
  const elsewhere = { source: { repoURL: `${REPOSITORY}-config` }, commit: OLD }
  const labelled = (name) => app(name, [], { ...elsewhere, metadata: { labels: { of: 'config' } } })
  await ns.createAll([
    labelled('a'),
    labelled('b'),
    app('shop', [application('a')]),
    app('root', [application('shop')], elsewhere),
  ])
  const lines = ['app -l of=config', `app/a --revision ${OLD}`, 'app/shop', 'app/root']
  const results = await Promise.all(lines.map((line) => wait(line, {}, PUSH_WORKFLOW).done))
  for (const result of results) expect(result).toMatchObject(PASSED)
  expect(results.map(warningsOf)).toEqual([
    [expect.stringContaining('nothing ties the verdict to this push')],
    [],
    [],
    [],
  ])
})

test.concurrent('a commit that is overtaken during the wait passes with a warning, also under --for', async () => {
  const { ns, wait } = await cluster()
  const apps = await ns.create(
    kustomization('apps', { conditions: [fluxCondition('Ready', 'Unknown', 'Progressing')] }),
  )
  const run = wait(`kustomization/apps --revision ${AFTER} --for condition=Ready`)
  await run.waitForLog('Progressing')
  await ns.patchStatus(apps, kustomization('apps', { commit: LATER }).status)
  const result = await run.done
  expect(result).toMatchObject(PASSED)
  expect(warningsOf(result)).toEqual([expect.stringContaining('judged at the later commit main@sha1:4e4e4e4')])
})

test.concurrent('a suspended child does not block its tree', async () => {
  const { ns, wait } = await cluster()
  const ids = [`${ns.name}_child_kustomize.toolkit.fluxcd.io_Kustomization`]
  const [child] = await ns.createAll([kustomization('child'), kustomization('apps', { ids })])
  await ns.patch(child, { spec: { suspend: true } })
  await ns.patchStatus(child, { observedGeneration: 2 })
  const result = await wait('kustomization/apps', {}, PUSH_WORKFLOW).done
  expect(result).toMatchObject(PASSED)
  expect(rowsOf(result)['Kustomization/child'].reason).toMatch(/it is suspended$/)
})

test.concurrent("a HelmRelease waits while the pushed commit's chart cannot be built", async () => {
  const { ns, wait } = await cluster()
  const broken = helmChart('1.2.0', AFTER, {
    conditions: [fluxCondition('Ready', 'False', 'Failed', 'no such dependency')],
  })
  await ns.createAll([broken, gitRepository(AFTER), helmRelease('web', { helmChart: `${ns.name}/chart` })])
  const run = wait(`helmrelease/web --revision ${AFTER} --shallow`)
  await run.waitForLog('its HelmChart is failing: no such dependency')
  await ns.patchStatus(broken, helmChart('1.2.0', AFTER).status)
  expect(await run.done).toMatchObject(PASSED)
})

test.concurrent.each([
  ['undone', 'v1', 'failed'],
  ['replaced by a newer version', 'v3', 'ready'],
])('a Rollout that is %s at its pause', async (_, image, outcome) => {
  const { ns, wait } = await cluster()
  const spec = { strategy: { canary: { steps: [{ pause: {} }] } } }
  const pauseConditions = [{ reason: 'CanaryPauseStep', startTime: given.sincePush(0) }]
  const paused = rollout('v2', { spec, stableRS: 'v1', phase: 'Paused', currentStepIndex: 0, pauseConditions })
  const created = await ns.create({ ...paused, metadata: { name: 'web' } })
  const [run, untilPause] = ['', '--for jsonpath={.status.phase}=Paused'].map((flag) =>
    wait(`rollouts.argoproj.io/web ${flag}`),
  )
  await run.waitForLog(`kubectl argo rollouts promote web -n ${ns.name}`)
  expect(await untilPause.done).toMatchObject(PASSED)
  await ns.patch(created, { spec: { template: given.podTemplate(image) } })
  await ns.patchStatus(created, rollout(image, { generation: 2, pauseConditions: null }).status)
  expect((await run.done).outputs.outcome).toBe(outcome)
})

test.concurrent('an app can be awaited up to the pause of its Rollout, as the reason advises', async () => {
  const { ns, app, wait } = await cluster()
  const paused = { ...rollout('v2', { spec: { paused: true }, phase: 'Paused' }), metadata: { name: 'web' } }
  await ns.createAll([paused, app('shop', [paused], { health: 'Suspended' })])
  const lines = [['app/shop'], ['app/shop --skip rollout/web', 'rollout/web --for jsonpath={.status.phase}=Paused']]
  const [whole, untilPause] = await Promise.all(lines.map((resources) => wait(resources, { timeout: 0 }).done))
  expect(whole).toMatchObject(endedAs('timeout', expect.stringContaining('use --skip rollout/web and give it a line')))
  expect(untilPause).toMatchObject(PASSED)
})

test.concurrent.each([
  ['no event', undefined, 0, 'ready', 2],
  ['an event that it completed', 'Completed', 30, 'ready', 0],
  ['an event that it failed', 'BackoffLimitExceeded', 30, 'failed', 0],
  ['a failure from before the sync', 'BackoffLimitExceeded', -30, 'ready', 2],
])('a gone Job with %s, under Argo CD and Flux', async (_, reason, seconds, outcome, warnings) => {
  const { ns, wait } = await cluster()
  const where = { kind: 'Job', namespace: ns.name, name: 'migrate' }
  const entry = { group: 'batch', version: 'v1', ...where }
  await ns.createAll([
    application('shop', {
      ...{ sync: 'OutOfSync', health: 'Missing', resources: [{ ...entry, status: 'OutOfSync' }] },
      operationState: { phase: 'Succeeded', syncResult: { revision: AFTER, resources: [entry] } },
    }),
    gitRepository(AFTER),
    kustomization('apps', { ids: [`${ns.name}_migrate_batch_Job`] }),
  ])
  const event = { reason, involvedObject: { ...where, uid: 'gone' }, lastTimestamp: given.sincePush(seconds) }
  if (reason) await ns.create(object('v1', 'Event', 'migrate.1', event))
  const results = await Promise.all(['app/shop', 'kustomization/apps'].map((line) => wait(line).done))
  expect(results.map(({ outputs }) => outputs.outcome)).toEqual([outcome, outcome])
  expect(results.flatMap(warningsOf)).toEqual(Array(warnings).fill(expect.stringContaining('unknown result')))
})
