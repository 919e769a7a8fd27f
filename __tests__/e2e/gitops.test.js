import { beforeAll, expect, test } from '@jest/globals'
import * as given from '../sources/fixtures.js'
import { crd, deployment, deploymentStatus, job, runAction, sharedPlane } from '../support/index.js'
import { configMap, endedAs, PASSED, rowsOf } from './deploy-objects.js'
import { helmIn } from './helm-chart.js'

const { application, fluxCondition, gitRepository, helmRelease, kustomization, AFTER, BEFORE, REPOSITORY } = given
const plane = sharedPlane()
const web = deployment('web')

beforeAll(() =>
  Promise.all(
    [
      crd('argoproj.io/v1alpha1', 'Application', { shortNames: ['app'], status: 'schema' }),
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

test.concurrent('apps of apps are followed to their objects, and a cycle ends', async () => {
  const { ns, app, wait } = await cluster()
  const [root, child] = [application('root'), application('child')]
  await ns.createAll([app('root', [root, child]), app('child', [root, web], { commit: BEFORE }), web])
  const run = wait(`applications.argoproj.io/root --revision ${AFTER.slice(0, 7)} --for condition=Ready`)
  await run.waitForLog(`Deployment ${ns.name}/web`)
  await ns.patchStatus(web, deploymentStatus())
  const result = await run.done
  expect(result).toMatchObject(PASSED)
  expect(Object.keys(rowsOf(result))).toEqual(['Application/root', 'Application/child', 'Deployment/web'])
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
  const rule = { apiGroups: ['argoproj.io'], resources: ['applications'], verbs: ['get', 'list', 'watch'] }
  const user = await plane.claimUser([rule], ns.name)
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
