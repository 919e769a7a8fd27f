import { describe, expect, test } from '@jest/globals'
import { judgeReadiness } from '../../src/kinds/index.js'
import { shown } from '../sources/fixtures.js'
import { fakeContext, membersOf } from './fake-view.js'
import * as given from './gitops-objects.js'

const { application, kustomization, helmRelease, fluxCondition: condition, onMain, AFTER, BEFORE, PUSH } = given
const { deployed, gitRepository, sincePush, CHART, LATER, OLD } = given
const members = (object, context, objects = []) => shown(membersOf(object, fakeContext(objects, context)))

describe('Application', () => {
  const resources = [
    { group: 'apps', kind: 'Deployment', namespace: 'web', name: 'same', status: 'Synced' },
    { kind: 'Service', name: 'changed', status: 'OutOfSync' },
    { group: 'batch', kind: 'Job', name: 'migrate', status: 'Synced' },
    { group: 'batch', kind: 'Job', name: 'hook', hook: true },
    { kind: 'ConfigMap', name: 'removed', status: 'OutOfSync', requiresPruning: true },
    { kind: 'ConfigMap', name: 'skipped' },
  ]
  const all = ['Deployment.apps/web/same', 'Service/shop/changed', 'Job.batch/shop/migrate']

  test.each([
    ['synced', {}, {}, all],
    ['degraded at the pushed commit', { health: 'Degraded' }, { push: PUSH }, all],
    ['named in-cluster', { destination: { name: 'in-cluster', namespace: 'shop' } }, {}, all],
    ['out of sync', { sync: 'OutOfSync' }, {}, all.slice(0, 1)],
    ['syncing', { operationState: { phase: 'Running' } }, {}, all.slice(0, 1)],
    ['before the push', { commit: BEFORE }, { push: PUSH }, []],
    ['at another revision', { commit: BEFORE }, { revision: AFTER }, []],
    ['compared to an old spec', { compared: { source: given.gitSource({ path: 'old' }) } }, {}, []],
    ['remote', { destination: { server: 'https://east.invalid' } }, {}, []],
  ])('%s', (_, state, context, expected) => {
    expect(members(application('app', { resources, ...state }), context)).toEqual(expected)
  })

  const tracked = (id) => ({ annotations: { 'argocd.argoproj.io/tracking-id': `${id}:apps/Deployment:web/same` } })
  const labels = { 'app.kubernetes.io/instance': 'app' }

  test.each([
    ['marked as its own', tracked('app'), all],
    ['marked with its namespace', tracked('team_app'), all],
    ['labelled as its own', { labels }, all],
    ["another app's", { ...tracked('app-east'), labels }, []],
    ["a namesake's in another namespace", tracked('other_app'), []],
    ["Helm's", { labels, annotations: { 'meta.helm.sh/release-name': 'app' } }, []],
    ["nobody's", {}, []],
  ])('with a named destination, where its Deployment here is %s', (_, metadata, expected) => {
    const here = {
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      metadata: { name: 'same', namespace: 'web', ...metadata },
    }
    const app = application('app', {
      resources,
      metadata: { namespace: 'team' },
      destination: { name: 'prod', namespace: 'shop' },
    })
    expect(members(app, {}, [here])).toEqual(expected)
  })

  const history = [deployed(AFTER, 5)]
  const healing = { sync: { resources: [{ kind: 'Service', name: 'changed' }] } }

  test.each([
    ['the last sync', { history, operationState: { phase: 'Failed', startedAt: sincePush(30) } }, 30],
    [
      'the last full sync',
      { history, operationState: { phase: 'Succeeded', startedAt: sincePush(30), operation: healing } },
      5,
    ],
    ['its history', { history }, 5],
  ])('were applied at the start of %s', (_, state, seconds) => {
    expect(membersOf(application('app', { resources, ...state }))[0].appliedAt).toBe(Date.parse(sincePush(seconds)))
  })
})

describe('Kustomization', () => {
  const ids = ['shop_web_apps_Deployment', '_shop__Namespace', '_system__a_b_rbac.authorization.k8s.io_ClusterRole']
  const all = ['Deployment.apps/shop/web', 'Namespace/shop', 'ClusterRole.rbac.authorization.k8s.io/system:a_b']
  const trying = (...conditions) => ({ lastAppliedRevision: onMain(BEFORE), conditions })
  const checking = condition('Healthy', 'Unknown', 'Progressing', `Running health checks for revision ${onMain(AFTER)}`)

  test.each([
    ['ready', {}, all],
    ['failing its health checks', trying(condition('Ready', 'False', 'HealthCheckFailed')), all],
    ['running its health checks', trying(condition('Ready', 'Unknown'), checking), all],
    ['still applying', trying(condition('Ready', 'Unknown')), []],
    ['failing to build', trying(condition('Ready', 'False', 'BuildFailed')), []],
    ['before the push', { commit: BEFORE }, []],
    ['with a new spec', { metadata: { generation: 2 } }, []],
    ['remote', { spec: { kubeConfig: { secretRef: { name: 'east' } } } }, []],
  ])('%s', (_, state, expected) => {
    expect(members(kustomization('app', { ids, ...state }), { push: PUSH })).toEqual(expected)
  })

  test('a suspended child keeps its members', () => {
    const child = kustomization('app', {
      ids,
      metadata: { generation: 2 },
      observedGeneration: 2,
      spec: { suspend: true },
    })
    expect(members(child, { member: true })).toEqual(all)
  })

  test.each([
    ['its source fetched the revision', [gitRepository(AFTER)], {}, sincePush(10)],
    [
      'the revision before was last applied',
      [],
      { history: [given.reconciled(AFTER, 30), given.reconciled(BEFORE, -90)] },
      sincePush(-30),
    ],
    ['no known time', [], {}, ''],
  ])('were applied after %s', (_, objects, state, time) => {
    const [{ appliedAt }] = membersOf(kustomization('app', { ids, ...state }), fakeContext(objects))
    expect(appliedAt).toBe(Date.parse(time) || undefined)
  })

  test.each([
    ['has just checked all', { wait: true }, 30, [true, false]],
    ['checked all some time ago', { wait: true }, 300, [false, false]],
    ['has just applied all', {}, 30, [true, false]],
    ['has applied all again during the wait', {}, -500, [true, false]],
    ['applied all a minute ago', {}, 80, [false, false]],
  ])('whether a ConfigMap and a Job may be absent, where Flux %s', (_, spec, seconds, expected) => {
    const conditions = [condition('Ready', 'True'), condition('Healthy', 'True')]
    const object = kustomization('app', { ids: ['shop_a__ConfigMap', 'shop_a_batch_Job'], spec, conditions })
    const seen = new Map([[onMain(AFTER), Date.parse(sincePush(seconds))]])
    expect(membersOf(object, fakeContext([], { seen })).map(({ mayBeAbsent }) => Boolean(mayBeAbsent))).toEqual(
      expected,
    )
  })
})

describe('HelmRelease', () => {
  const broken = { history: [given.snapshot('web', { status: 'failed' })] }
  const failing = condition('Ready', 'False', 'UpgradeFailed')

  test.each([
    ['ready', {}, ['release/flux/web']],
    ['stored elsewhere', { storageNamespace: 'store' }, ['release/store/web']],
    ['with a target namespace', { history: [], spec: { targetNamespace: 'shop' } }, ['release/flux/shop-web']],
    [
      'with a long name',
      { history: [], spec: { targetNamespace: 'a'.repeat(50) } },
      [expect.stringMatching(/\/a{40}-\w{12}$/)],
    ],
    ['being retried', { ...broken, conditions: [failing] }, []],
    ['stalled', { ...broken, conditions: [failing, condition('Stalled', 'True')] }, ['release/flux/web']],
  ])('%s', (_, state, expected) => {
    expect(members(helmRelease('web', { metadata: { namespace: 'flux' }, ...state }))).toEqual(expected)
  })
})

const app = (state) => application('app', { resources: [{ kind: 'Service', name: 'a', status: 'Synced' }], ...state })
const apps = (state) => kustomization('apps', { ids: ['shop_a__Service'], ...state })

test.each(
  [
    [app(), { annotations: { 'argocd.argoproj.io/ignore-healthcheck': 'true' } }, true],
    [app(), { annotations: { 'argocd.argoproj.io/ignore-healthcheck': 'false' } }, false],
    [app(), { annotations: { 'kustomize.toolkit.fluxcd.io/ssa': 'Ignore' } }, false],
    [apps(), { annotations: { 'kustomize.toolkit.fluxcd.io/ssa': 'Ignore' } }, true],
    [apps(), { annotations: { 'kustomize.toolkit.fluxcd.io/ssa': 'Merge' } }, false],
    [apps(), { labels: { 'kustomize.toolkit.fluxcd.io/reconcile': 'disabled' } }, true],
    [apps(), { labels: { 'kustomize.toolkit.fluxcd.io/reconcile': 'enabled' } }, false],
  ].map(([parent, ...rest]) => [parent.kind, ...rest, parent]),
)('the %s leaves out a member with %j: %s', (_, metadata, isLeftOut, parent) => {
  expect(membersOf(parent)[0].leftOutBy({ metadata }) !== undefined).toBe(isLeftOut)
})

describe("a parent's --revision", () => {
  const pinsOf = (parent, objects, context) => membersOf(parent, fakeContext(objects, context))[0].pins
  const stateOf = (child, objects, pins, context) =>
    judgeReadiness(child, fakeContext(objects, { member: true, pins, ...context })).state
  const other = { repoURL: 'https://git.invalid/other' }

  test.each([
    ['of the same branch that is behind', { commit: OLD }, 'pending'],
    ['of the same branch that has it', {}, 'ready'],
    ['that has had it, and moved on', { commit: LATER, history: [deployed(AFTER), deployed(LATER)] }, 'ready'],
    [
      'under another spelling',
      { commit: OLD, source: { repoURL: 'git@github.com:example/shop', targetRevision: 'refs/heads/main' } },
      'pending',
    ],
    ['of another branch', { commit: OLD, source: { targetRevision: 'release' } }, 'ready'],
    ['of another repository', { commit: OLD, source: other }, 'ready'],
    ['that is a chart', { commit: '1.2.0', source: CHART }, 'ready'],
  ])('and a child app %s', (_, state, expected) => {
    expect(stateOf(app(state), [], pinsOf(app(), [], { revision: '3d3d3d3' }))).toBe(expected)
  })

  test('HEAD is the branch that a push shows to be the default', () => {
    const context = { push: { ...PUSH, before: '', after: LATER, commits: [] } }
    const pins = pinsOf(app({ source: { targetRevision: 'HEAD' } }), [], { revision: AFTER, ...context })
    expect([AFTER, OLD].map((commit) => stateOf(app({ commit }), [], pins, context))).toEqual(['ready', 'pending'])
  })

  // prettier-ignore
  test.each([
    ['HEAD', 'main', OLD, 0, 'pending'],
    ['master', 'HEAD', OLD, 0, 'pending'],
    ['HEAD', 'main', AFTER, 0, 'ready'],
    ['HEAD', 'main', OLD, 10, 'ready'],
    ['HEAD', 'release', OLD, 0, 'ready'],
    ['main', 'master', OLD, 0, 'ready'],
  ])('without a push, from %s to a child on %s at %s, last compared at %d s', (own, other, commit, seconds, expected) => {
    const parent = app({ source: { targetRevision: own }, reconciledAt: sincePush(10) })
    const child = app({ source: { targetRevision: other }, commit, reconciledAt: sincePush(seconds) })
    expect(stateOf(child, [], pinsOf(parent, [], { revision: AFTER }))).toBe(expected)
  })

  test('a child may be at the later commit that its parent has moved on to', () => {
    const pins = pinsOf(app({ commit: LATER, history: [deployed(AFTER)] }), [], { revision: AFTER })
    expect([OLD, AFTER, LATER].map((commit) => stateOf(app({ commit }), [], pins))).toEqual([
      'pending',
      'ready',
      'ready',
    ])
  })

  test('it reaches a grandchild through a child of another repository', () => {
    const pins = pinsOf(app({ source: other, commit: OLD }), [], {
      member: true,
      pins: pinsOf(app(), [], { revision: AFTER }),
    })
    expect(stateOf(app({ commit: OLD }), [], pins)).toBe('pending')
  })

  const second = (spec) => [gitRepository(AFTER), gitRepository(OLD, { name: 'second', spec })]
  const ofSecond = apps({ commit: OLD, spec: { sourceRef: { kind: 'GitRepository', name: 'second' } } })

  test.each([
    ['of the same, unreadable source', apps({ commit: OLD }), [], 'pending'],
    ['that has it', apps(), [], 'ready'],
    ['of another, unreadable source', ofSecond, [], 'ready'],
    ['of a second source of the same branch', ofSecond, second(), 'pending'],
    ['of another branch', ofSecond, second({ ref: { branch: 'release' } }), 'ready'],
    ['of another repository', ofSecond, second({ url: other.repoURL }), 'ready'],
    ['that is a HelmRelease', helmRelease('web'), [], 'ready'],
  ])('and a Flux child %s', (_, child, objects, expected) => {
    expect(stateOf(child, objects, pinsOf(apps(), objects, { revision: AFTER }))).toBe(expected)
  })
})

test('an Ingress has its certificates, and other kinds nothing', () => {
  const metadata = { name: 'web', namespace: 'shop', annotations: { 'networking.gke.io/managed-certificates': 'tls' } }
  expect(members({ apiVersion: 'networking.k8s.io/v1', kind: 'Ingress', metadata })).toEqual([
    'ManagedCertificate.networking.gke.io/shop/tls',
  ])
  expect(members({ apiVersion: 'app.k8s.io/v1beta1', kind: 'Application', metadata })).toEqual([])
})
