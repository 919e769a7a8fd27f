import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { loadAll } from 'js-yaml'
import {
  deployment,
  deploymentStatus,
  endpointSlice,
  readyDeployment,
  ROOT,
  runAction,
  service,
  sharedPlane,
  until,
} from '../support/index.js'
import { endsAs } from './network/scene.js'

const plane = sharedPlane()
const READ = ['get', 'list', 'watch']
const rule = (group, resource, verbs, resourceNames) => ({
  apiGroups: [group],
  resources: [resource],
  verbs,
  resourceNames,
})
const deployments = (verbs, names) => rule('apps', 'deployments', verbs, names)

async function actingWith(rules, objects) {
  const ns = await plane.api.namespace()
  const [user] = await Promise.all([plane.claimUser(rules, ns.name), ns.createAll(objects)])
  const start = (resources, inputs, files) =>
    runAction({ resources, namespace: ns.name, timeout: '1h', ...inputs }, { plane, user, files, limitMs: 45_000 })
  return { ns, user, start }
}

/** The Roles and ClusterRoles that a log prints. */
function rolesIn(log) {
  const blocks =
    log.replaceAll('%0A', '\n').match(/^( *)apiVersion: rbac.*\n(\1(kind|metadata|rules|[ -]).*\n)+/gm) ?? []
  return [...new Set(blocks)].flatMap((block) => loadAll(block))
}

describe('a lasting 403 on what decides the verdict is an error, and the Role that it prints is enough', () => {
  const web = readyDeployment('web')
  const services = rule('', 'services', READ)
  const backend = [service('web'), endpointSlice('web')]

  test.concurrent.each([
    ['a target', [], [web], 'deploy/web', 'deployments'],
    ['a set, with only get', [deployments(['get'])], [web], 'deploy --all', 'deployments'],
    ['a member of a file', [services], [web], '-f web.json', 'deployments'],
    ["a Service's endpoints", [services], backend, 'svc/web', 'endpointslices', 'svc/web --shallow'],
  ])('%s', async (_, rules, objects, line, lacking, otherWay = undefined) => {
    const { ns, user, start } = await actingWith(rules, objects)
    const run = (resources) => start(resources, {}, { 'web.json': web })
    const { log } = await endsAs('error', run(line))
    expect(log.includes('--shallow')).toBe(otherWay !== undefined)
    if (otherWay) await endsAs('ready', run(otherWay))

    const [role] = rolesIn(log)
    expect(role ?? log).toMatchObject({
      kind: 'Role',
      metadata: { namespace: ns.name },
      rules: [{ resources: [lacking] }],
    })
    expect(READ).toEqual(expect.arrayContaining(role.rules[0].verbs))
    await plane.grant(user, role.rules, ns.name)
    await endsAs('ready', run(line))
  })

  test.concurrent('an object that may not be read is not taken for deleted', async () => {
    const { start } = await actingWith([], [])
    expect((await endsAs('error', start('deploy/web --for delete', { timeout: '0' }))).log).toContain('deployments')
  })

  test.concurrent('a binding that is removed during the wait', async () => {
    const { ns, user, start } = await actingWith([], [deployment('web', { ready: 0 })])
    const binding = await plane.grant(user, [deployments(READ)], ns.name)
    const run = start('deploy/web')
    await run.waitForLog(/0 of 1/)
    await ns.delete(binding)
    expect(rolesIn((await endsAs('error', run)).log)).toHaveLength(1)
  })
})

describe('little access is enough', () => {
  test.concurrent.each([
    ['get', deployments(['get']), 'deploy/web', ['get']],
    ['get on one name', deployments(['get'], ['web']), 'deploy/web', ['get']],
    ['list', deployments(['list']), 'deploy/web', ['list']],
    ['list, for a set', deployments(['list']), 'deploy --all', ['list']],
    ['list and watch on one name', deployments(['list', 'watch'], ['web']), 'deploy/web', ['list', 'watch']],
  ])('%s', async (_, granted, line, verbs) => {
    const web = deployment('web', { ready: 0 })
    const { ns, start } = await actingWith([granted], [web])
    const run = start(line)
    await run.waitForLog(/0 of 1/)
    const allowed = async () => (await run.requests()).filter(({ resource, code }) => resource && code === 200)
    await until(async () => (await allowed()).length >= 2)
    await ns.patchStatus(web, deploymentStatus())
    await endsAs('ready', run)
    expect([...new Set((await allowed()).map(({ verb }) => verb))].sort()).toEqual(verbs)
  })

  test.concurrent('get on each of many names', async () => {
    const names = ['a', 'b', 'c', 'd', 'e', 'f']
    const { start } = await actingWith(
      [deployments(['get'], names)],
      names.map((name) => readyDeployment(name)),
    )
    const { outputs } = await endsAs('ready', start(`deployment ${names.join(' ')}`, { timeout: '0' }))
    expect(JSON.parse(outputs.results)).toHaveLength(names.length)
  })

  test.concurrent('get, for a deletion', async () => {
    const web = readyDeployment('web')
    const { ns, start } = await actingWith([deployments(['get'])], [web])
    const run = start('deploy/web --for delete')
    await run.waitForLog(/web/)
    await ns.delete(web)
    expect((await endsAs('ready', run)).outputs.ready).toBe('true')
  })

  test.concurrent('pods and events that may not be read leave a timeout a timeout', async () => {
    const { start } = await actingWith([deployments(['get'])], [deployment('web', { ready: 0 })])
    expect((await endsAs('timeout', start('deploy/web', { timeout: '2s' }))).log).toMatch(/0 of 1/)
  })

  test.concurrent("the manual's Role, to wait for a Deployment and its Service and to explain them", async () => {
    const manual = readFileSync(join(ROOT, 'docs/permissions.md'), 'utf8')
    const [{ rules }] = loadAll(/A Role for most deploys[^]*?```yaml\n([^]*?)```/.exec(manual)[1])
    const { start } = await actingWith(rules, [deployment('web', { ready: 0 }), service('web')])
    const run = start('deploy/web svc/web', { timeout: '2s' })
    await endsAs('timeout', run)
    expect((await run.requests()).filter(({ code }) => code === 403)).toEqual([])
  })

  test.concurrent('a binding that comes a moment late', async () => {
    const { ns, user, start } = await actingWith([], [readyDeployment('web')])
    const run = start('deploy/web')
    await until(async () => (await run.requests()).some(({ code }) => code === 403))
    await plane.grant(user, [deployments(['get'])], ns.name)
    expect((await endsAs('ready', run)).outputs.ready).toBe('true')
  })
})
