import { describe, expect, test } from '@jest/globals'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { membersOfStack } from '../../src/sources/pulumi/state.js'
import { encrypted, pulumiProvider, pulumiResource, revealed, shown, stackExport, urn } from './fixtures.js'

const read = (state, component) => membersOfStack(state, 'the stack', component)
const web = (options) => pulumiResource('apps/v1:Deployment', 'shop/web', options)
const WEB = ['Deployment.apps/shop/web']

test.each([
  ['a core, cluster-scoped kind', pulumiResource('core/v1:Namespace', 'shop'), ['Namespace/shop']],
  ['a patch', pulumiResource('apps/v1:DeploymentPatch', 'shop/web', { inputs: { kind: 'Deployment' } }), WEB],
  ['a kind that ends in Patch', pulumiResource('example.io/v1:OsPatch', 'a'), ['OsPatch.example.io/a']],
  ['an encrypted patch', { ...pulumiResource('apps/v1:DeploymentPatch', 'shop/web'), inputs: encrypted() }, WEB],
  ['a Release', pulumiResource('helm.sh/v3:Release', 'shop/web-1a2b'), ['release/shop/web-1a2b']],
  ['one that awaits its replacement', web({ pendingReplacement: true }), WEB],
  ['an old copy', web({ delete: true }), []],
  ['one that is only read', web({ external: true }), []],
  ['a component', pulumiResource('helm.sh/v4:Chart', '', { custom: false }), []],
  ['a Helm hook', web({ inputs: { metadata: revealed({ annotations: { 'helm.sh/hook': 'test' } }) } }), []],
  ["another provider's resource", { type: 'aws:s3/bucket:Bucket', custom: true, id: 'b' }, []],
])('%s', (_, resource, expected) => {
  expect(shown(read(stackExport([resource])))).toEqual(expected)
})

test('reads versions 3 and 4 only', () => {
  expect(shown(read({ ...stackExport([web()]), version: 4, features: ['taint'] }))).toEqual(WEB)
  expect(() => read({ ...stackExport([web()]), version: 5 })).toThrow(/version 3 or 4/)
})

test('opens nested envelopes', () => {
  const annotations = { 'pulumi.com/waitFor': revealed('jsonpath={.data.key}=hunter2') }
  const state = stackExport([web({ inputs: { metadata: revealed({ annotations: revealed(annotations) }) } })])
  const [member] = read(state)
  expect(member.annotations).toEqual({ 'pulumi.com/waitFor': 'jsonpath={.data.key}=hunter2' })
})

const CONDITION = { 'pulumi.com/waitFor': 'jsonpath={.data.key}=hunter2' }

test.each([
  ['a secret value', { annotations: { 'pulumi.com/waitFor': revealed(CONDITION['pulumi.com/waitFor']) } }, true],
  ['secret annotations', { annotations: revealed(CONDITION) }, true],
  ['secret metadata', revealed({ annotations: CONDITION }), true],
  ['an encrypted value', { annotations: { 'pulumi.com/waitFor': encrypted() } }, true],
  ['encrypted annotations', { annotations: encrypted() }, true],
  ['encrypted metadata', encrypted(), true],
  ['a plain value beside a secret one', { annotations: { ...CONDITION, other: revealed('x') } }, undefined],
  ['secret annotations without a condition', { annotations: revealed({ other: 'x' }) }, undefined],
])('whether a condition is secret: %s', (_, metadata, expected) => {
  expect(read(stackExport([web({ inputs: { metadata } })]))[0].hasSecretCondition).toBe(expected)
})

describe('pending operations', () => {
  const provider = pulumiProvider('k8s', { namespace: 'shop' })
  const job = (id, metadata) =>
    pulumiResource('batch/v1:Job', id, { provider, inputs: { metadata, spec: { ttlSecondsAfterFinished: 0 } } })
  const withOperation = (type, resource, ...resources) =>
    stackExport([provider, ...resources], { pending_operations: [{ type, resource }] })

  test("an object being created is awaited in its provider's namespace, and must appear", () => {
    const members = read(withOperation('creating', job('', { name: 'new' }), job('shop/done')))
    expect(shown(members)).toEqual(['Job.batch/shop/done', 'Job.batch/shop/new'])
    expect(members.map((member) => 'ttlSeconds' in member)).toEqual([true, false])
    expect(members.map(({ ttlSeconds }) => ttlSeconds)).toEqual([0, undefined])
  })

  test('an object being deleted is not', () => {
    expect(read(withOperation('deleting', web(), web()))).toEqual([])
  })

  test('an object whose name is unknown is refused', () => {
    expect(() => read(withOperation('creating', job('', encrypted())))).toThrow(/its name is unknown/)
  })
})

describe('providers', () => {
  const clustersOf = (...providers) =>
    read(stackExport([...providers, ...providers.map((provider) => web({ provider }))])).map(({ provider }) => provider)

  test('equal settings share a cluster, and another context does not', () => {
    const [a, b, c] = clustersOf(
      pulumiProvider('a', { kubeconfig: 'config', namespace: 'x' }),
      pulumiProvider('b', { kubeconfig: revealed('config') }),
      pulumiProvider('c', { kubeconfig: 'config', context: 'east' }),
    )
    expect(a).toBe(b)
    expect([a, c]).toEqual([
      { label: 'a', kubeconfig: 'config' },
      { label: 'c', kubeconfig: 'config', context: 'east' },
    ])
  })

  test('encrypted settings are taken neither for the ambient cluster nor for each other', () => {
    const sealed = (name) => pulumiProvider(name, { kubeconfig: encrypted() })
    expect(clustersOf(pulumiProvider('default'), sealed('a'), sealed('b'))).toEqual([
      { label: 'default' },
      { label: 'a', unreadable: 'its settings are encrypted' },
      { label: 'b', unreadable: 'its settings are encrypted' },
    ])
  })

  test('nor is a provider that the state lacks', () => {
    const [{ provider }] = read(stackExport([web({ provider: pulumiProvider('gone') })]))
    expect(provider.unreadable).toMatch(/missing/)
  })

  test('what is only rendered to files is left out', () => {
    expect(clustersOf(pulumiProvider('a', { renderYamlToDirectory: 'out' }))).toEqual([])
  })
})

describe('--component', () => {
  const chart = { urn: urn('kubernetes:helm.sh/v4:Chart', 'istio'), type: 'kubernetes:helm.sh/v4:Chart' }
  const group = { urn: urn('my:index:Group', 'inner'), type: 'my:index:Group', parent: chart.urn }
  const state = stackExport([pulumiResource('core/v1:Namespace', 'istio'), web({ parent: group.urn }), group, chart])

  test.each(['istio', 'inner', chart.urn])('%s keeps the descendants', (component) => {
    expect(shown(read(state, component))).toEqual(WEB)
  })

  test('a misspelt name gets a suggestion', () => {
    expect(() => read(state, 'istoi')).toThrow(/Did you mean istio\?/)
  })
})

const exports = join(process.env.KUBE_AWAIT_CORPUS ?? '../shared/corpus', 'pulumi-exports')
const withCorpus = existsSync(exports) ? describe : describe.skip

withCorpus('real exports (skipped without the corpus)', () => {
  test.each([
    ['eks-cluster.json', ['ConfigMap', 'ConfigMap', 'ConfigMap', 'ConfigMap'], 4],
    ['eks-encryption-provider.json', ['ConfigMap', 'Secret', 'Deployment'], 1],
    ['eks-oidc-iam-sa.json', ['ConfigMap', 'Namespace', 'ServiceAccount', 'Pod', 'Pod'], 1],
  ])('%s', (file, kinds, servers) => {
    const members = read(JSON.parse(readFileSync(join(exports, file), 'utf8')))
    const serverOf = ({ provider }) => JSON.parse(provider.kubeconfig).clusters[0].cluster.server
    expect(members.map(({ kind }) => kind.kind)).toEqual(kinds)
    expect(new Set(members.map(serverOf)).size).toBe(servers)
  })
})

test.each([
  ['an image', { image: revealed('registry.example/app:2') }, ['registry.example/app:2']],
  ["a release's values", { values: revealed({ db: { password: 'hunter2' } }) }, ['hunter2']],
  ['the password in a URL', { data: revealed('sql://me:hunter2@db') }, ['sql://me:hunter2@db', 'hunter2']],
  ['no word or number that any reason may have', { spec: revealed({ type: 'LoadBalancer', port: '8080' }) }, []],
  ['no name that an id has', { spec: revealed({ app: 'shop-web' }) }, []],
  ['nothing that is plain or encrypted', { image: 'registry.example/app:2', data: encrypted() }, []],
])("a stack's secrets are %s", (_, inputs, secrets) => {
  const heard = []
  const state = stackExport([pulumiResource('apps/v1:Deployment', 'shop/shop-web-5d41', { inputs })])
  membersOfStack(state, 'the stack', undefined, { onSecret: (...call) => heard.push(call) })
  expect(heard).toEqual(secrets.map((secret) => [secret, 'stack']))
})

test('inputs that hold themselves, as a YAML alias can, are read once', () => {
  const values = { password: revealed('hunter2') }
  values.again = values
  const release = pulumiResource('helm.sh/v3:Release', 'shop/web', { inputs: { values } })
  expect(read(stackExport([release]))).toMatchObject([{ name: 'web', hasSecretValues: true }])
})
