import { expect, test } from '@jest/globals'
import * as state from '../sources/fixtures.js'
import { deployment, deploymentStatus, runAction, sharedPlane } from '../support/index.js'
import { configMap, endedAs, PASSED, rowsOf } from './deploy-objects.js'
import { helmIn } from './helm-chart.js'

const { encrypted, pulumiProvider, pulumiResource, revealed, stackExport } = state
const [east, west] = [sharedPlane(), sharedPlane({ controllers: true })]
const STAND_IN = '#!/bin/sh\n[ "$*" = "stack export --show-secrets --stack prod" ] && cat state.json\n'

function providerFor(name, plane) {
  const user = plane.claimReader()
  const provider = pulumiProvider(name, { kubeconfig: revealed(JSON.stringify(plane.kubeconfig({ user }))) })
  return { provider, token: user.token }
}

function waitForStack(resources, inputs, options) {
  const files = { 'infra/bin/pulumi': STAND_IN, 'infra/state.json': stackExport(resources) }
  const env = { PATH: `bin:${process.env.PATH}` }
  return runAction({ 'pulumi-stack': 'prod', 'working-directory': 'infra', ...inputs }, { files, env, ...options })
}

const entry = (ns, name, provider, rest) =>
  pulumiResource('core/v1:ConfigMap', `${ns.name}/${name}`, { provider, ...rest })

test.concurrent('the stack alone is a whole gate, other lines use its cluster, and its secrets stay in', async () => {
  const ns = await east.api.namespace()
  const { provider, token } = providerFor('k8s', east)
  await ns.createAll([configMap('settings'), configMap('extra')])
  await helmIn(east, ns).upgrade([deployment('web')])
  const resources = [
    provider,
    entry(ns, 'settings', provider, { inputs: { data: revealed({ password: 'hunter2' }) } }),
    entry(ns, 'replaced', provider, { delete: true }),
    pulumiResource('helm.sh/v3:Release', `${ns.name}/web`, { provider }),
  ]
  const run = waitForStack(resources, { resources: `cm/extra -n ${ns.name}` })
  await run.waitForLog(`Deployment ${ns.name}/web`)
  await ns.patchStatus(deployment('web'), deploymentStatus())
  const result = await run.done
  expect(result).toMatchObject(PASSED)
  expect(Object.keys(rowsOf(result))).toEqual(
    expect.arrayContaining(['ConfigMap/settings', 'ConfigMap/extra', 'Release/web']),
  )
  expect(JSON.stringify(result)).not.toContain('hunter2')
  expect(JSON.stringify(result).replaceAll(`::add-mask::${token}`, '')).not.toContain(token)
})

test.concurrent.each(['k8s', 'k8s/*'])('an export that -f %s sweeps up chooses no cluster', async (path) => {
  const [own, other] = await Promise.all([east.api.namespace(), west.api.namespace()])
  await Promise.all([own.create(deployment('web')), other.create(configMap('decoy'))])
  const user = west.claimReader()
  const provider = pulumiProvider('stray', { kubeconfig: JSON.stringify(west.kubeconfig({ user })) })
  const files = {
    'k8s/web.json': deployment('web'),
    'k8s/stray.json': stackExport([provider, entry(other, 'decoy', provider)]),
  }
  const result = await runAction({ resources: `-f ${path} -n ${own.name}`, timeout: 0 }, { plane: east, files }).done
  expect(result).toMatchObject(endedAs('timeout', expect.stringContaining('note: Passed over k8s/stray.json')))
  expect(Object.keys(rowsOf(result))).toEqual(['Deployment/web'])
  expect(await west.requests({ user: user.name })).toEqual([])
})

test.concurrent("the log names a provider's server and plugin before the plugin answers", async () => {
  const kubeconfig = east.kubeconfig()
  const args = ['-e', 'setInterval(() => {}, 1000)', '--', '--token=never-5hown']
  kubeconfig.users[0].user = { exec: { apiVersion: 'client.authentication.k8s.io/v1', command: 'node', args } }
  const provider = pulumiProvider('k8s', { kubeconfig })
  const run = waitForStack([provider, entry({ name: 'shop' }, 'settings', provider)], { resources: 'cm/extra' })
  await run.waitForLog(`note: The Pulumi provider "k8s" connects to ${east.server} with the credential plugin "node".`)
  run.kill()
  expect((await run.done).log.match(/connects to/g)).toHaveLength(1)
})

test.concurrent("a provider's kubeconfig path from an earlier job says to pass one", async () => {
  const ns = await east.api.namespace()
  await ns.create(configMap('settings'))
  const provider = pulumiProvider('k8s', { kubeconfig: '/home/runner/work/_temp/kubeconfig_1767225600' })
  const wait = (inputs) => waitForStack([provider, entry(ns, 'settings', provider)], inputs).done
  expect(await wait()).toMatchObject(endedAs('error', expect.stringMatching(/does not exist.* pass `kubeconfig`/)))
  expect(await wait({ kubeconfig: east.kubeconfig() })).toMatchObject(PASSED)
})

/** The same name in two clusters, which exists so far only in the east. */
async function twoClusters() {
  const ns = await east.api.namespace()
  await ns.create(configMap('shared'))
  const providers = [providerFor('east', east).provider, providerFor('west', west).provider]
  return { ns, resources: [...providers, ...providers.map((provider) => entry(ns, 'shared', provider))] }
}

test.concurrent("each object is judged on its provider's cluster", async () => {
  const { ns, resources } = await twoClusters()
  const run = waitForStack(resources, {}, { plane: east })
  await run.waitForLog(`ConfigMap ${ns.name}/shared`)
  await west.api.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: ns.name } })
  expect(run.running()).toBe(true)
  await west.api.create({ ...configMap('shared'), metadata: { name: 'shared', namespace: ns.name } })
  const result = await run.done
  expect(result).toMatchObject(PASSED)
  expect(result.results.resources.filter(({ kind }) => kind === 'ConfigMap')).toHaveLength(2)
})

test.concurrent('one kubeconfig for a stack over two clusters is refused, with how to choose', async () => {
  const { resources } = await twoClusters()
  const run = waitForStack(resources, { kubeconfig: east.kubeconfig(), timeout: 0 })
  expect(await run.done).toMatchObject(endedAs('error', expect.stringMatching(/--component|auto/)))
})

test.concurrent('an export with an encrypted provider needs a kubeconfig to be given', async () => {
  const ns = await east.api.namespace()
  await ns.create(configMap('settings'))
  const provider = pulumiProvider('k8s', { kubeconfig: encrypted() })
  const files = { 'state.json': stackExport([provider, entry(ns, 'settings', provider)]) }
  const wait = (inputs) => runAction({ resources: '-f state.json', ...inputs }, { plane: east, files }).done
  expect(await wait()).toMatchObject(endedAs('error', expect.stringContaining('--show-secrets')))
  expect(await wait({ kubeconfig: east.kubeconfig() })).toMatchObject(PASSED)
})

test.concurrent('--component narrows a stack that uses the ambient cluster', async () => {
  const ns = await east.api.namespace()
  await ns.create(configMap('inside'))
  const provider = pulumiProvider('default')
  const chart = pulumiResource('helm.sh/v4:Chart', 'istio', { custom: false })
  const resources = [
    provider,
    chart,
    entry(ns, 'inside', provider, { parent: chart.urn }),
    entry(ns, 'outside', provider),
  ]
  const inputs = { 'pulumi-stack': '', resources: '--pulumi-stack prod --component istio', timeout: 0 }
  expect(await waitForStack(resources, inputs, { plane: east }).done).toMatchObject(PASSED)
})
