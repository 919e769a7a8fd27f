// Rules that must compare a spec with other objects, because the status leaves the answer out.
import { describe, expect, test } from '@jest/globals'
import { judgeReadiness } from '../../../src/kinds/index.js'
import { objectOf } from '../custom-objects.js'
import { fakeContext, fakeView } from '../fake-view.js'

const refusing = (kind) => ({ view: fakeView([], { forbidden: [kind] }) })
const term = (key, operator, ...values) => ({ matchExpressions: [{ key, operator, values }] })

describe('a Fleet with full counts', () => {
  const template = (container) => ({
    spec: { template: { spec: { containers: [{ image: 'game:2', ...container }] } } },
  })
  const limits = (cpu, memory) => template({ resources: { limits: { cpu, memory } } })
  const fleet = (wanted) =>
    objectOf(
      'Fleet.agones.dev',
      { replicas: 2, readyReplicas: 2 },
      { spec: { replicas: 2, template: wanted }, metadata: { uid: 'u1' } },
    )
  const set = (made) =>
    objectOf(
      'GameServerSet.agones.dev',
      { readyReplicas: 2 },
      { spec: { replicas: 2, template: made }, metadata: { ownerReferences: [{ uid: 'u1' }] } },
    )

  test.each([
    ['the same template', 'ready', template(), [template()]],
    ['only a set of the old image', 'pending', template(), [template({ image: 'game:1' })]],
    ['only a set without the new variable', 'pending', template({ env: [{ name: 'A' }] }), [template()]],
    ['only a set with the old limits', 'pending', limits('1', '2Gi'), [limits('1', '2G')]],
    [
      'empty values that Go adds and drops',
      'ready',
      template({ tty: false, args: [], workingDir: '' }),
      [{ metadata: { creationTimestamp: null }, ...template({ resources: {} }) }],
    ],
    ['quantities that Go rewrites', 'ready', limits('0.7', '1.5Gi'), [limits('700m', '1536Mi')]],
    ['quantities written as numbers', 'ready', limits(2, 1e9), [limits('2', '1G')]],
  ])('%s: %s', (_, state, wanted, made) => {
    expect(judgeReadiness(fleet(wanted), fakeContext(made.map(set))).state).toBe(state)
  })

  test('waits where `Recreate` has removed the old set, and the new one never came', () => {
    const managedFields = [
      { time: '2020-01-01T00:00:00Z', subresource: 'status', fieldsV1: { 'f:status': {} } },
      { time: '2020-01-02T00:00:00Z', fieldsV1: { 'f:spec': {} } },
    ]
    const edited = { ...fleet(template()), metadata: { uid: 'u1', generation: 2, managedFields } }
    expect(judgeReadiness(edited, fakeContext()).reason).toMatch(/^no GameServerSet has its present template/)
  })

  test('is judged alone where its sets may not be read', () => {
    expect(judgeReadiness(fleet(template()), fakeContext([], refusing('GameServerSet'))).state).toBe('ready')
  })
})

describe('a SidecarSet whose update selects some pods', () => {
  const HASH = 'kruise.io/sidecarset-hash'
  const canaries = { matchLabels: { track: 'canary' } }
  const sidecarSet = (updatedPods, { selector = canaries, partition, readyPods = 3 } = {}) =>
    objectOf(
      'SidecarSet.apps.kruise.io',
      { observedGeneration: 1, matchedPods: 3, updatedPods, readyPods },
      {
        spec: { selector: term('app', 'Exists'), updateStrategy: { selector, partition } },
        metadata: { annotations: { [HASH]: 'new' } },
      },
    )
  const pod = (track, hash, metadata) => ({
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: {
      labels: { app: 'shop', track },
      annotations: { [HASH]: JSON.stringify({ web: { hash } }) },
      ...metadata,
    },
    status: { phase: 'Running' },
  })
  const [done, due, stable] = [pod('canary', 'new'), pod('canary', 'old'), pod('stable', 'old')]
  const strangers = [
    pod('stable', 'old', { deletionTimestamp: '2026-01-01T00:00:00Z' }),
    pod('stable', 'old', { annotations: {} }),
    pod('stable', 'old', { labels: {} }),
  ]

  test.each([
    ['all of those updated', 'ready', sidecarSet(2), [done, done, stable]],
    ['one of those still to come', 'pending', sidecarSet(1), [done, due, stable]],
    ['updated, and not ready', 'pending', sidecarSet(2, { readyPods: 2 }), [done, done, stable]],
    ['a status that is behind the pods', 'pending', sidecarSet(1), [done, done, stable]],
    ['only a new pod that it does not select', 'pending', sidecarSet(1), [due, pod('stable', 'new'), stable]],
    ['beside pods that it does not count', 'pending', sidecarSet(1), [done, due, stable, ...strangers]],
    ['at a partition among those', 'ready', sidecarSet(1, { partition: 1 }), [done, due, stable]],
    ['none selected', 'ready', sidecarSet(0), [stable, stable, stable]],
    ['by an expression', 'pending', sidecarSet(1, { selector: term('track', 'NotIn', 'stable') }), [done, due, stable]],
  ])('%s: %s', (_, state, object, pods) => {
    expect(judgeReadiness(object, fakeContext(pods)).state).toBe(state)
  })

  test('needs all pods updated, and says why, where they may not be read', () => {
    const judge = (updated) => judgeReadiness(sidecarSet(updated), fakeContext([], refusing('Pod')))
    expect(judge(1)).toMatchObject({ state: 'pending', reason: expect.stringContaining('pods were not read') })
    expect(judge(3).state).toBe('ready')
  })

  test('reads no pods once all are updated', () => {
    const context = fakeContext()
    expect([judgeReadiness(sidecarSet(3), context).state, context.view.reads]).toEqual(['ready', []])
  })
})

describe('a ClusterSPIFFEID without a status', () => {
  const shop = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: 'shop', labels: { team: 'a' } } }
  const spiffeId = (namespaceSelector, creationTimestamp) =>
    objectOf('ClusterSPIFFEID.spire.spiffe.io', undefined, {
      spec: { namespaceSelector },
      metadata: { creationTimestamp },
    })

  test.each([
    ['every namespace', 'pending', {}],
    ['its label', 'pending', { matchLabels: { team: 'a' } }],
    ['another label', 'ready', { matchLabels: { team: 'b' } }],
    ['In', 'pending', term('team', 'In', 'a', 'b')],
    ['NotIn', 'ready', term('team', 'NotIn', 'a')],
    ['NotIn, of a label that it lacks', 'pending', term('tier', 'NotIn', 'a')],
    ['Exists', 'ready', term('tier', 'Exists')],
    ['DoesNotExist', 'pending', term('tier', 'DoesNotExist')],
  ])('selecting by %s: %s', (_, state, selector) => {
    expect(judgeReadiness(spiffeId(selector), fakeContext([shop])).state).toBe(state)
  })

  test.each([
    ['just created', 'pending', '2999-01-01T00:00:00Z'],
    ['long unanswered', 'ready', '2020-01-01T00:00:00Z'],
  ])('%s, where namespaces may not be read: %s', (_, state, created) => {
    expect(judgeReadiness(spiffeId({}, created), fakeContext([], refusing('Namespace'))).state).toBe(state)
  })
})
