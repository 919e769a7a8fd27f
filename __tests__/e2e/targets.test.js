import { expect, test } from '@jest/globals'
import { createServer } from 'node:http'
import {
  condition,
  crd,
  deployment,
  deploymentStatus,
  job,
  readyDeployment,
  runAction,
  sharedPlane,
} from '../support/index.js'

const plane = sharedPlane()
const labelled = (name, ready) => deployment(name, { ready, metadata: { labels: { tier: 'front' } } })
const start = (ns, resources, inputs, options) =>
  runAction({ resources, namespace: ns.name, timeout: '30s', ...inputs }, { plane, ...options })
const checkOnce = (ns, resources, inputs) => start(ns, resources, { timeout: 0, ...inputs }).done
const passed = { code: 0, outputs: { outcome: 'ready' } }
const timedOut = { code: 1, outputs: { outcome: 'timeout' } }

async function installKind(ns, prefix, kind, options) {
  const group = `${prefix}.${ns.name}.example.com`
  const definition = crd(`${group}/v1`, kind, options)
  await plane.api.installCrd(definition)
  await ns.create({
    apiVersion: `${group}/v1`,
    kind,
    metadata: { name: 'x' },
    status: { conditions: [condition('Ready', 'True')] },
  })
  return definition
}

test.concurrent('kinds are found by every spelling, and pasted commands work', async () => {
  const ns = await plane.api.namespace()
  await ns.createAll([readyDeployment('web'), readyDeployment('api'), job('migrate', { state: 'complete' })])
  const definition = await installKind(ns, 'a', 'Spelling', { shortNames: ['spl'] })
  const { group } = definition.spec
  const { results, ...run } = await checkOnce(ns, [
    'Deployment/web',
    'deployments.apps/web',
    'deployments.v1.apps/web',
    'deployment web api',
    'deploy/api,jobs/migrate',
    `spl.${group}/x`,
    `Spelling.${group} x`,
    `kubectl wait --for condition=established crds/${definition.metadata.name} -n ${ns.name}`,
    'kubectl rollout status deploy/web --watch=true',
    `kubectl wait deploy --all --for=jsonpath='{.status.readyReplicas}'=1`,
  ])
  expect(run).toMatchObject(passed)
  const kinds = results.resources.filter(({ type }) => type === 'object').map(({ kind }) => kind)
  expect([...new Set(kinds)].sort()).toEqual(['CustomResourceDefinition', 'Deployment', 'Job', 'Spelling'])
})

test.concurrent('a name that two groups share is an error that lists both', async () => {
  const ns = await plane.api.namespace()
  const definitions = await Promise.all(['a', 'b'].map((prefix) => installKind(ns, prefix, 'Twin')))
  const { outputs, log } = await checkOnce(ns, 'twin/x')
  expect(outputs.outcome).toBe('error')
  for (const { spec } of definitions) expect(log).toContain(spec.group)
})

test.concurrent.each([
  ['a selector with a typo', 'deploy -l tier=frnot'],
  ['a namespace that does not exist', 'deploy --all -n nowhere'],
  ['fewer members than --min-count', 'deploy -l tier=front --min-count 2'],
])('%s never passes', async (_, line) => {
  const ns = await plane.api.namespace()
  await ns.create(labelled('web', 1))
  expect(await checkOnce(ns, line)).toMatchObject(timedOut)
})

test.concurrent('a set follows members that join and leave', async () => {
  const ns = await plane.api.namespace()
  const first = await ns.create(labelled('first', 0))
  const run = start(ns, 'deploy -l tier=front')
  await run.waitForLog(/first/)
  const second = await ns.create(labelled('second', 0))
  await run.waitForLog(/second/)
  await ns.patch(first, { metadata: { labels: { tier: 'back' } } })
  await ns.patchStatus(second, deploymentStatus())
  const { results, ...done } = await run.done
  expect(done).toMatchObject(passed)
  expect(results.resources.filter(({ type }) => type === 'object').map(({ name }) => name)).toEqual(['second'])
})

test.concurrent('-A counts members in all namespaces', async () => {
  const spaces = await Promise.all([plane.api.namespace(), plane.api.namespace()])
  const [ns] = spaces
  await Promise.all(
    spaces.map((space) => space.create(deployment('web', { ready: 1, metadata: { labels: { run: ns.name } } }))),
  )
  expect(await checkOnce(ns, `deploy -A -l run=${ns.name} --min-count 2`)).toMatchObject(passed)
})

test.concurrent('a path is an object, or else ready on HTTP 200', async () => {
  const ns = await plane.api.namespace()
  await ns.createAll([readyDeployment('web'), deployment('slow', { ready: 0 })])
  const base = `/apis/apps/v1/namespaces/${ns.name}/deployments`
  expect(await checkOnce(ns, ['/version', `${plane.server}${base}/web`])).toMatchObject(passed)
  expect(await checkOnce(ns, `${base}/slow`)).toMatchObject(timedOut)
})

test.concurrent("a token that may only get one CRD waits for that CRD's URL", async () => {
  const ns = await plane.api.namespace()
  const definition = crd(`${ns.name}.example.com/v1`, 'Late')
  const { name } = definition.metadata
  const user = await plane.claimUser([
    {
      apiGroups: ['apiextensions.k8s.io'],
      resources: ['customresourcedefinitions'],
      resourceNames: [name],
      verbs: ['get'],
    },
  ])
  const resources = `${plane.server}/apis/apiextensions.k8s.io/v1/customresourcedefinitions/${name}`
  const run = runAction({ resources, token: user.token, 'ca-cert': plane.ca, 'poll-interval': '100ms', timeout: '30s' })
  await run.waitForLog(/not (found|exist)/)
  await plane.api.installCrd(definition)
  expect(await run.done).toMatchObject(passed)
})

test.concurrent('a URL on another origin is refused and never contacted', async () => {
  let connections = 0
  const other = createServer((_, response) => response.end()).on('connection', () => connections++)
  await new Promise((resolve) => other.listen(0, '127.0.0.1', resolve))
  const { outputs } = await runAction(
    { resources: `http://127.0.0.1:${other.address().port}/readyz`, timeout: 0 },
    { plane },
  ).done
  other.close()
  expect({ outcome: outputs.outcome, connections }).toEqual({ outcome: 'error', connections: 0 })
})

test.concurrent('--context judges each line on its own cluster', async () => {
  const far = sharedPlane({ controllers: true })
  const [ns, farNs] = await Promise.all([plane.api.namespace(), far.api.namespace()])
  await ns.create(readyDeployment('web'))
  const entries = Object.entries({ near: plane, far })
  const kubeconfig = {
    'current-context': 'near',
    clusters: entries.map(([name, { server, caFile }]) => ({
      name,
      cluster: { server, 'certificate-authority': caFile },
    })),
    users: entries.map(([name, { reader }]) => ({ name, user: { token: reader.token } })),
    contexts: entries.map(([name]) => ({ name, context: { cluster: name, user: name } })),
  }
  expect(await checkOnce(ns, ['deploy/web', 'deploy/web --context far'], { kubeconfig })).toMatchObject(timedOut)
  await farNs.create({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'flag' } })
  expect(await checkOnce(ns, ['deploy/web', `cm/flag --context far -n ${farNs.name}`], { kubeconfig })).toMatchObject(
    passed,
  )
})

test.concurrent('a bad line fails before any request', async () => {
  const run = runAction({ resources: ['deploy/web', 'deploy/api --timout 5m'] }, { plane })
  const { code, outputs, log } = await run.done
  expect({ code, outcome: outputs.outcome }).toEqual({ code: 1, outcome: 'error' })
  expect(log).toContain('line 2: Unknown flag --timout. Did you mean --timeout?')
  expect(await run.requests()).toEqual([])
})
