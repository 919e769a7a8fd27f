import { describe, expect, test } from '@jest/globals'
import { judgeReadiness } from '../../../src/kinds/index.js'
import { AFTER, application, BEFORE, LATER, MIDDLE, OLD, PUSH, REPOSITORY, sincePush } from '../../sources/fixtures.js'
import { fakeContext } from '../fake-view.js'

const judge = (state, context) => judgeReadiness(application('app', state), fakeContext([], context))
const failedSync = (revision, resources) => ({ phase: 'Failed', message: 'no', syncResult: { revision, resources } })
const cronJob = [{ group: 'batch', kind: 'CronJob', name: 'nightly' }]
const drift = [{ kind: 'Service', name: 'web', status: 'OutOfSync' }]

test.each([
  ['synced and healthy, without resources', {}, 'ready', /^Synced and Healthy at 3d3d3d3$/],
  ['never compared', { sync: '' }, 'pending', /not compared/],
  [
    'healthy but out of sync',
    { sync: 'OutOfSync', resources: drift },
    'pending',
    /OutOfSync and Healthy.*Service\/web/,
  ],
  ['waiting for a manual sync', { sync: 'OutOfSync', spec: { syncPolicy: {} } }, 'pending', /automated sync is off/],
  ['degraded', { health: 'Degraded' }, 'pending', /Degraded at 3d3d3d3/],
  ['suspended', { health: 'Suspended' }, 'pending', /Suspended/],
  ['suspended, with a CronJob', { health: 'Suspended', resources: cronJob }, 'ready', /Suspended/],
  ['syncing', { operationState: { phase: 'Running', message: 'hook' } }, 'pending', /under way at 3d3d3d3: hook/],
  ['a failed sync of another commit', { sync: 'OutOfSync', operationState: failedSync(OLD) }, 'pending', /OutOfSync/],
  ['a failed sync that has healed', { operationState: failedSync(AFTER) }, 'ready', /Synced/],
  ['a warning', { conditions: [{ type: 'OrphanedResourceWarning' }] }, 'ready', /Synced/],
  ['remote', { destination: { name: 'east' } }, 'ready', /members were not checked/],
  ['a new path', { compared: { source: { path: 'old' } } }, 'pending', /current spec/],
  ['a new namespace', { compared: { destination: { namespace: 'old' } } }, 'pending', /current spec/],
])('%s', (_, state, expected, reason) => {
  expect(judge(state)).toMatchObject({ state: expected, reason: expect.stringMatching(reason) })
})

test('a requested operation holds it', () => {
  expect(judgeReadiness({ ...application('app'), operation: { sync: {} } }, fakeContext()).state).toBe('pending')
})

test.each([
  ['left it out of sync', { sync: 'OutOfSync', operationState: failedSync(AFTER) }],
  ['failed in a hook', { operationState: failedSync(AFTER, [{ hookType: 'PostSync', hookPhase: 'Failed' }]) }],
])('a sync of this commit that %s fails unless another follows', (_, state) => {
  expect(judge(state)).toEqual({ state: 'pending', reason: 'the sync failed at 3d3d3d3: no', failsAfterMs: 15_000 })
})

test.each([
  ['empty fields that Argo CD drops', { directory: { recurse: false }, helm: { valuesObject: { a: null } } }, 'ready'],
  ['a Helm value set to false', { helm: { valuesObject: { enabled: false } } }, 'pending'],
])('a spec that differs by %s', (_, source, state) => {
  expect(judge({ source, compared: { source: application('app').spec.source } }).state).toBe(state)
})

test.each([
  'failed: `helm template . --set password=hunter2` failed exit status 1',
  'Secret "a" is invalid: data: Invalid value: "hunter2"',
  'cannot convert {"password":"hunter2"}',
])('an error keeps its values back: %s', (message) => {
  const { reason } = judge({ sync: 'Unknown', conditions: [{ type: 'ComparisonError', message }] })
  expect(reason).toContain(`ComparisonError: ${message.slice(0, 6)}`)
  expect(reason).not.toContain('hunter2')
})

test.each([
  [AFTER, '3D3D3D3', 'ready'],
  [AFTER, BEFORE, 'pending'],
  [BEFORE, BEFORE, 'ready'],
  ['1.2.3', '1.2.3', 'ready'],
  ['1.2.3', '1', 'pending'],
])('at %s, --revision %s is %s whatever was pushed', (commit, revision, state) => {
  expect(judge({ commit }, { revision, push: PUSH }).state).toBe(state)
})

describe('after a push', () => {
  const deployed = (revision, seconds) => ({ revision, deployStartedAt: sincePush(seconds) })
  const soon = sincePush(20)

  test.each([
    ['the pushed commit', { commit: AFTER }, 'ready'],
    ['the commit before', { commit: BEFORE }, 'pending'],
    ['part of the push', { commit: MIDDLE }, 'pending'],
    ['an older commit, last compared before', { commit: OLD, reconciledAt: sincePush(-5) }, 'pending'],
    ['an older commit from the cache', { commit: OLD, reconciledAt: soon, history: [deployed(OLD, -99)] }, 'pending'],
    ['a commit deployed since', { commit: LATER, reconciledAt: soon, history: [deployed(LATER, 15)] }, 'ready'],
    ['a commit that follows the push', { commit: LATER, reconciledAt: soon, history: [deployed(AFTER, 5)] }, 'ready'],
    ['a commit confirmed once the cache has expired', { commit: LATER, reconciledAt: sincePush(200) }, 'ready'],
    ['another commit, with no times to go by', { commit: LATER }, 'ready'],
  ])('%s', (_, state, expected) => {
    expect(judge(state, { push: PUSH }).state).toBe(expected)
  })

  test.each([
    [{ repoURL: 'git@github.com:Example/Shop.git' }, 'pending'],
    [{ repoURL: 'ssh://git@ssh.github.com:443/example/shop/' }, 'pending'],
    [{ targetRevision: 'refs/heads/main' }, 'pending'],
    [{ targetRevision: '' }, 'pending'],
    [{ targetRevision: 'release' }, 'ready'],
    [{ targetRevision: BEFORE }, 'ready'],
    [{ repoURL: `${REPOSITORY}-config` }, 'ready'],
  ])('at the old commit with %j it is %s', (source, state) => {
    expect(judge({ commit: BEFORE, source }, { push: PUSH }).state).toBe(state)
  })

  test('HEAD follows only the default branch', () => {
    const push = { ...PUSH, branch: 'topic', isDefaultBranch: false }
    expect(judge({ commit: BEFORE, source: { targetRevision: 'HEAD' } }, { push }).state).toBe('ready')
  })

  test('each of several sources is paired with its own revision', () => {
    const sources = [{ repoURL: 'https://charts.invalid', chart: 'web' }, { repoURL: REPOSITORY }]
    const app = application('app', { spec: { sources }, compared: { sources } })
    app.status.sync.revisions = ['1.2.0', BEFORE]
    expect(judgeReadiness(app, fakeContext([], { push: PUSH })).reason).toBe(
      'still at 1b1b1b1, waiting for the pushed commit 3d3d3d3',
    )
  })
})
