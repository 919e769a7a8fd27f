import { beforeAll, expect, test } from '@jest/globals'
import { installShape } from '../../script/shipped.js'
import { condition, deployment, deploymentStatus, readyDeployment, runAction, sharedPlane } from '../support/index.js'

const plane = sharedPlane()
const GROUP = 'evidence.example.com'
const SHAPES = {
  Storefront: { statusSubresource: true, statusSchema: 'fields' },
  Fleet: { statusSubresource: true, statusSchema: 'fields', scope: 'Cluster' },
  Cache: { statusSubresource: true, statusSchema: 'empty' },
  Note: { statusSubresource: false, statusSchema: 'absent' },
  Sketch: { statusSubresource: false, statusSchema: 'open' },
}

beforeAll(() =>
  Promise.all(
    Object.entries(SHAPES).map(([kind, shape]) =>
      installShape(plane.api, { group: GROUP, version: 'v1', kind, ...shape }),
    ),
  ),
)

const custom = (kind, status, name = 'shop') => ({
  apiVersion: `${GROUP}/v1`,
  kind,
  metadata: { name },
  spec: {},
  status,
})
const DEPLOYED = { conditions: [condition('Deployed')] }
const ownedBy = ({ apiVersion, kind, metadata: { name, uid } }) => ({
  ownerReferences: [{ apiVersion, kind, name, uid }],
})
const wait = (ns, kinds, inputs, options) =>
  runAction({ resources: kinds.replace(/\//g, `.${GROUP}/`), namespace: ns.name, ...inputs }, { plane, ...options })

test.concurrent.each([
  ['a status that says deployed', 'Storefront', DEPLOYED],
  ['a status with facts and no verdict', 'Storefront', { version: '1.2' }],
  ['a status that can hold nothing', 'Cache', undefined],
  ['a cluster-scoped owner', 'Fleet', DEPLOYED],
])('%s waits for the Deployment that it owns', async (_, kind, status) => {
  const ns = await plane.api.namespace()
  const owner = await ns.create(custom(kind, status, ns.name))
  const web = await ns.create(deployment('web', { ready: 0, metadata: ownedBy(owner) }))
  await ns.create(deployment('stranger', { ready: 0 }))
  const { outputs, results } = await wait(ns, `${kind}/${ns.name}`, { timeout: 0 }).done
  expect(outputs.outcome).toBe('timeout')
  expect(results.resources.map(({ name, state }) => [name, state])).toEqual([
    [ns.name, 'pending'],
    ['web', 'pending'],
  ])
  const run = wait(ns, `${kind}/${ns.name}`)
  await run.waitForLog(/0 of 1/)
  await ns.patchStatus(web, deploymentStatus())
  expect(await run.done).toMatchObject({ code: 0 })
})

test.concurrent('what an object owns is found among more than a page of strangers', async () => {
  const ns = await plane.api.namespace()
  await ns.createAll(Array.from({ length: 501 }, (_, index) => deployment(`stranger-${index}`, { ready: 0 })))
  const owner = await ns.create(custom('Storefront', DEPLOYED))
  const web = await ns.create(deployment('web', { ready: 0, metadata: ownedBy(owner) }))
  const run = wait(ns, 'Storefront/shop')
  await run.waitForLog(/web: .*0 of 1/)
  await ns.patchStatus(web, deploymentStatus())
  const { code, results } = await run.done
  expect([code, ...results.resources.map(({ name }) => name)]).toEqual([0, 'shop', 'web'])
})

test.concurrent('a workload that is made during the wait becomes a member', async () => {
  const ns = await plane.api.namespace()
  const owner = await ns.create(custom('Storefront', { version: '1.2' }))
  const run = wait(ns, 'storefront/shop')
  await run.waitForLog(/nothing in its status/)
  await ns.create(readyDeployment('web', { metadata: ownedBy(owner) }))
  expect(await run.done).toMatchObject({ code: 0, results: { resources: [{ name: 'shop' }, { name: 'web' }] } })
})

test.concurrent('many owners share one read of each kind of workload, and of the schema', async () => {
  const ns = await plane.api.namespace()
  const owners = await ns.createAll(['a', 'b', 'c', 'd', 'e'].map((name) => custom('Cache', undefined, name)))
  await ns.createAll([
    custom('Note'),
    ...owners.map((one) => readyDeployment(one.metadata.name, { metadata: ownedBy(one) })),
  ])
  const run = wait(ns, 'cache/a cache/b cache/c cache/d cache/e note/shop', { timeout: 0 })
  expect((await run.done).results.resources.filter(({ state }) => state === 'ready')).toHaveLength(11)
  const uris = (await run.requests()).map(({ uri }) => uri)
  expect(new Set(uris.filter((uri) => uri.startsWith('/apis/apps/v1/'))).size).toBe(3)
  expect(uris.filter((uri) => uri.startsWith('/openapi'))).toHaveLength(1)
})

test.concurrent.each([
  ['the Role does not allow workloads', '', {}, true],
  ['the line is shallow', ' --shallow', {}, false],
  [
    'a rule of the user judges it',
    '',
    { rules: `[{ apiVersion: ${GROUP}/v1, kind: Storefront, current: 'true' }]` },
    false,
  ],
])('the status decides alone where %s', async (_, flags, inputs, isRefused) => {
  const ns = await plane.api.namespace()
  const owner = await ns.create(custom('Storefront', DEPLOYED))
  await ns.create(deployment('web', { ready: 0, metadata: ownedBy(owner) }))
  const rules = [{ apiGroups: [GROUP], resources: ['storefronts'], verbs: ['get', 'list', 'watch'] }]
  const user = isRefused ? await plane.claimUser(rules, ns.name) : undefined
  const run = wait(ns, `storefront/shop${flags}`, { timeout: 0, ...inputs }, { user })
  expect(await run.done).toMatchObject({ code: 0 })
  expect((await run.requests()).some(({ resource }) => resource === 'deployments')).toBe(isRefused)
})

test.concurrent('a new object of an open schema is pending, since it may get a status', async () => {
  const ns = await plane.api.namespace()
  const sketch = await ns.create(custom('Sketch'))
  const run = wait(ns, 'sketch/shop')
  await run.waitForLog(/its CRD allows one/)
  await ns.patchStatus(sketch, { phase: 'Ready' })
  expect(await run.done).toMatchObject({ code: 0, results: { resources: [{ reason: 'phase is Ready' }] } })
})

test.concurrent('a status from before an edit is held, and passes in the end if nothing is written', async () => {
  const ns = await plane.api.namespace()
  const app = await ns.create(custom('Storefront', { phase: 'Running' }))
  const noField = `storefront/shop --for ready --for "cel=!has(metadata.managedFields)"`
  await ns.patch(app, { spec: { size: 2 } })
  const run = wait(ns, noField)
  await run.waitForLog(/has just been edited/)
  expect(await run.done).toMatchObject({ code: 0 })
  expect(await wait(ns, 'storefront/shop', { timeout: 0 }).done).toMatchObject({ code: 0 })
})
