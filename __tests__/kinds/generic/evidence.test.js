import { describe, expect, test } from '@jest/globals'
import { assess } from '../../../src/kinds/assess.js'
import { judgeReadiness } from '../../../src/kinds/index.js'
import { dropManagedFields } from '../../../src/model/managed-fields.js'
import { condition, conditions, objectOf } from '../custom-objects.js'
import { fakeContext, fakeView, membersOf } from '../fake-view.js'

const NOW = Date.UTC(2026, 0, 1)
const ago = (seconds) => new Date(NOW - seconds * 1000).toISOString()
const WIDGET = 'Widget.example.com'

const custom = (key, status, metadata) => objectOf(key, status, { metadata: { uid: 'u1', ...metadata } })
const owned = (key, name, { spec, ...metadata } = {}) =>
  objectOf(key, {}, { spec, metadata: { name, ownerReferences: [{ uid: 'u1' }], ...metadata } })
const web = owned('Deployment.apps', 'web')
const editedAgo = (seconds, statusSeconds = 600) => ({
  generation: 2,
  managedFields: [
    { time: ago(seconds), fieldsV1: { 'f:spec': {} } },
    { time: ago(statusSeconds), fieldsV1: { 'f:status': {} } },
  ],
})

const contextOf = (objects = [], { shallow = false, hasUserRule, ...cluster } = {}) =>
  fakeContext([], { view: fakeView(objects, { now: NOW, ...cluster }), shallow, hasUserRule })
const judge = (object, ...cluster) => judgeReadiness(object, contextOf(...cluster))
const memberNames = (object, ...cluster) => membersOf(object, contextOf(...cluster)).map(({ name }) => name)

describe('members', () => {
  const deployed = custom(WIDGET, { ...conditions('Deployed=True'), jobName: 'install' })

  test.each([
    [
      'each kind of workload',
      [web, owned('StatefulSet.apps', 'db'), owned('DaemonSet.apps', 'agent')],
      ['web', 'db', 'agent'],
    ],
    ["not another's", [owned('Deployment.apps', 'other', { ownerReferences: [{ uid: 'u2' }] })], []],
    [
      'not a revision that is scaled to zero',
      [web, owned('Deployment.apps', 'old', { spec: { replicas: 0 } })],
      ['web'],
    ],
    ['not one that is being deleted', [owned('Deployment.apps', 'old', { deletionTimestamp: ago(1) })], []],
    ['only the Job that the status names', [owned('Job.batch', 'install'), owned('Job.batch', 'past')], ['install']],
    ["not a stranger's Job of that name", [owned('Job.batch', 'install', { ownerReferences: [] })], []],
  ])('%s', (_, objects, names) => {
    expect(memberNames(deployed, objects)).toEqual(names)
  })

  test.each([
    ['the status is about an earlier spec', custom(WIDGET, { observedGeneration: 1 }, { generation: 2 }), {}],
    ['the spec has just been edited', custom(WIDGET, { phase: 'Running' }, editedAgo(2)), {}],
    ['workloads may not be read', deployed, { forbidden: ['Deployment'] }],
    ["a user's rule decides", deployed, { hasUserRule: true }],
    ['its rule accounts for its pods', custom('Revision.serving.knative.dev', conditions('Ready=True')), {}],
  ])('none where %s', (_, object, cluster) => {
    expect(memberNames(object, [web], cluster)).toEqual([])
  })

  test("a cluster-scoped owner's are in their own namespace", () => {
    const owner = custom(WIDGET, { state: 'ready' }, { namespace: undefined })
    expect(membersOf(owner, contextOf([web]))).toMatchObject([{ namespace: 'shop', name: 'web' }])
  })
})

describe('what it owns', () => {
  test.each([
    ['proves facts without a verdict', 'ready', custom(WIDGET, { url: 'x' }), [web]],
    ['proves nothing if there is none', 'pending', custom(WIDGET, { url: 'x' }), []],
    [
      'proves nothing if some is unreadable',
      'pending',
      custom(WIDGET, { url: 'x' }),
      [web],
      { forbidden: ['StatefulSet'] },
    ],
    ['proves nothing with --shallow', 'pending', custom(WIDGET, { url: 'x' }), [web], { shallow: true }],
    ['does not stand in for a status', 'pending', custom(WIDGET), [web]],
    ['does not overrule a verdict', 'pending', custom(WIDGET, { phase: 'Upgrading' }), [web]],
    ['nor one in unknown words', 'pending', custom(WIDGET, { widget: { status: 'SPLIT_BRAIN' } }), [web]],
    [
      'nor an Ansible operator in its first run',
      'pending',
      custom(WIDGET, { conditions: [{ ...condition('Running=True/Running'), message: 'Running reconciliation' }] }),
      [web],
    ],
    ['does not finish a run', 'pending', custom('Backup.example.com', { url: 'x' }), [web]],
    ['is awaited by a FluentBit', 'pending', custom('FluentBit.fluentbit.fluent.io'), []],
    ['is all that a FluentBit needs', 'ready', custom('FluentBit.fluentbit.fluent.io'), [owned('DaemonSet.apps', 'a')]],
    [
      'is not awaited where it is unreadable',
      'ready',
      custom('FluentBit.fluentbit.fluent.io'),
      [],
      { forbidden: ['DaemonSet'] },
    ],
  ])('%s', (_, state, object, objects, cluster = {}) => {
    expect(judge(object, objects, cluster).state).toBe(state)
  })
})

describe('without a status', () => {
  const aged = (seconds) => custom(WIDGET, {}, { creationTimestamp: ago(seconds) })

  test.each([
    ['none', 0, { state: 'ready' }],
    ['open', 59, { state: 'pending' }],
    ['open', 60, { state: 'ready', warnings: [expect.stringMatching(/allows a status/)] }],
    ['declared', 600, { state: 'pending' }],
    [undefined, 600, { state: 'pending' }],
  ])('a schema that is %s, after %d s', (Widget, seconds, verdict) => {
    expect(judge(aged(seconds), [], { statusSchema: { Widget } })).toMatchObject(verdict)
  })

  test('an object with a status needs no schema', () => {
    const context = contextOf()
    judgeReadiness(custom(WIDGET, { phase: 'Ready' }), context)
    expect(context.view.reads).not.toContain('statusSchema Widget')
  })
})

describe('after an edit', () => {
  const READY = conditions('Ready=True')
  const none = { statusSchema: { Widget: 'none' } }

  test.each([
    ['an older status is held', 'pending', custom(WIDGET, READY, editedAgo(9))],
    ['so is one that a rule judges', 'pending', custom('SecretStore.external-secrets.io', READY, editedAgo(9))],
    ['for ten seconds', 'ready', custom(WIDGET, READY, editedAgo(10))],
    ['a later status passes', 'ready', custom(WIDGET, READY, editedAgo(2, 1))],
    ['so does one with a generation', 'ready', custom(WIDGET, { ...READY, observedGeneration: 2 }, editedAgo(1))],
    ['or with one in a part', 'ready', custom(WIDGET, { ancestors: [conditions('Accepted=True@2')] }, editedAgo(1))],
    [
      'or with a version',
      'ready',
      custom('ExternalSecret.external-secrets.io', { ...READY, syncedResourceVersion: '2-a' }, editedAgo(1)),
    ],
    [
      'configuration is not held',
      'ready',
      custom('TriggerAuthentication.keda.sh', { scaledobjects: 'a' }, editedAgo(1)),
    ],
    ['nor is a kind without a status', 'ready', custom(WIDGET, undefined, editedAgo(1)), [], none],
    ['unless it owns a workload', 'pending', custom(WIDGET, undefined, editedAgo(1)), [web], none],
  ])('%s', (_, state, object, objects = [], cluster = {}) => {
    expect(judge(object, objects, cluster).state).toBe(state)
  })

  test('assess reads the managed fields of the object that it is given', () => {
    const managedFields = [{ time: new Date().toISOString(), fieldsV1: { 'f:spec': {} } }]
    expect(assess(custom(WIDGET, READY, { generation: 2, managedFields })).state).toBe('pending')
  })
})

test.each([
  ['an edit', conditions('Ready=True'), 11],
  ['an open schema', undefined, 61],
])("a server's clock that is an hour ahead does not lengthen the hold for %s", (_, status, seconds) => {
  const time = new Date(Date.now() + 3_600_000).toISOString()
  const managedFields = [{ time, fieldsV1: { 'f:spec': {} } }]
  const object = custom(WIDGET, status, { generation: 2, creationTimestamp: time, managedFields })
  dropManagedFields(object)
  const stateAt = (now) => judge(object, [], { now, statusSchema: { Widget: 'open' } }).state
  expect([stateAt(Date.now() - 60_000), stateAt(Date.now() + seconds * 1000)]).toEqual(['pending', 'ready'])
})

test.each([
  ['a false Ready', { ...conditions('Synced=True', 'Ready=False') }, /Ready is False/],
  ['a failed phase', { ...conditions('Synced=True'), phase: 'UpdateFailed' }, /phase is UpdateFailed/],
  ['a rejected part', { ...conditions('Synced=True'), users: [conditions('Accepted=False')] }, /users\[0\]/],
])('%s objects after a rule, and where a kind need only exist', (_, status, reason) => {
  for (const key of ['SealedSecret.bitnami.com', 'Middleware.traefik.io']) {
    expect(judge(custom(key, status))).toMatchObject({ state: 'pending', reason: expect.stringMatching(reason) })
  }
})

describe('inError', () => {
  test.each([
    [
      'a failure in a reason',
      true,
      custom('ExternalSecret.external-secrets.io', conditions('Ready=False/SecretSyncedError')),
    ],
    ['a condition about an error', true, custom(WIDGET, conditions('SyncError=True'))],
    ['a failed phase', true, custom(WIDGET, { phase: 'Failed' })],
    ['an error field', true, custom(WIDGET, { errorMessage: 'denied' })],
    ['a rejected part', true, custom('PodMonitor.monitoring.coreos.com', { bindings: [conditions('Accepted=False')] })],
    ['work under way', undefined, custom(WIDGET, conditions('Ready=False/Creating', 'SyncError=False/NoError'))],
    ['no status', undefined, custom(WIDGET)],
    [
      'an error about an earlier spec',
      undefined,
      custom(WIDGET, conditions('Ready=False/SyncFailed@1'), { generation: 2 }),
    ],
    ['an error from just before an edit', undefined, custom(WIDGET, { phase: 'Failed' }, editedAgo(1))],
  ])('%s: %s', (_, inError, object) => {
    const verdict = judge(object)
    expect([verdict.state, verdict.inError]).toEqual(['pending', inError])
  })
})
