import { describe, expect, test } from '@jest/globals'
import { judgeReadiness } from '../../../src/kinds/index.js'
import { fakeContext } from '../fake-view.js'
import * as given from '../gitops-objects.js'

const { AFTER, application, BEFORE, CHART, deployed, LATER, MIDDLE, OLD, PUSH, REPOSITORY, sincePush } = given
const REFRESH = { 'argocd.argoproj.io/refresh': 'normal' }
const judge = (state, context) => judgeReadiness(application('app', state), fakeContext([], context))
const failedSync = (revision, resources) => ({ phase: 'Failed', message: 'no', syncResult: { revision, resources } })
const HOOK = { group: 'batch', version: 'v1', kind: 'Job', namespace: 'shop', name: 'smoke' }
const cronJob = [{ group: 'batch', kind: 'CronJob', name: 'nightly', status: 'Synced' }]
const rollout = [{ group: 'argoproj.io', kind: 'Rollout', name: 'web', status: 'Synced' }]
const syncError = { type: 'SyncError', message: `Failed last sync attempt to [${OLD}]: no` }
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
  [
    'automated sync that is not enabled',
    { sync: 'OutOfSync', spec: { syncPolicy: { automated: { enabled: false } } } },
    'pending',
    /automated sync is off, as syncPolicy.automated.enabled is false$/,
  ],
  [
    'automated sync that is enabled',
    { sync: 'OutOfSync', spec: { syncPolicy: { automated: { enabled: true } } } },
    'pending',
    /^OutOfSync and Healthy at 3d3d3d3$/,
  ],
  [
    'a SyncError about an earlier commit',
    { sync: 'OutOfSync', operationState: failedSync(OLD), conditions: [syncError] },
    'pending',
    /; SyncError: Failed last sync attempt to \[0a0a0a0\]: no$/,
  ],
  ['a SyncError that is left over', { conditions: [syncError] }, 'ready', /Healthy at 3d3d3d3$/],
  [
    'degraded, with a message',
    { health: 'Degraded', healthMessage: 'Caused by a' },
    'pending',
    /3d3d3d3: Caused by a$/,
  ],
  ['a refresh that is still to come', { metadata: { annotations: REFRESH } }, 'pending', /refresh that was requested/],
  [
    'a refresh that it is told to skip',
    { metadata: { annotations: { ...REFRESH, 'argocd.argoproj.io/skip-reconcile': 'true' } } },
    'ready',
    /skip-reconcile/,
  ],
  ['degraded', { health: 'Degraded' }, 'pending', /Degraded at 3d3d3d3/],
  ['suspended', { health: 'Suspended' }, 'pending', /Suspended/],
  ['suspended, with a CronJob', { health: 'Suspended', resources: cronJob }, 'ready', /Suspended/],
  ['suspended, with a Rollout', { health: 'Suspended', resources: rollout }, 'ready', /Suspended/],
  ['syncing', { operationState: { phase: 'Running', message: 'hook' } }, 'pending', /under way at 3d3d3d3: hook/],
  ['a failed sync of another commit', { sync: 'OutOfSync', operationState: failedSync(OLD) }, 'pending', /OutOfSync/],
  ['a failed sync that has healed', { operationState: failedSync(AFTER) }, 'ready', /Synced/],
  ['a warning', { conditions: [{ type: 'OrphanedResourceWarning', message: '' }] }, 'ready', /Synced/],
  ['remote', { destination: { name: 'east' } }, 'ready', /members were not checked/],
  ['a new path', { compared: { source: given.gitSource({ path: 'old' }) } }, 'pending', /current spec/],
  ['a new namespace', { compared: { destination: { namespace: 'old' } } }, 'pending', /current spec/],
])('%s', (_, state, expected, reason) => {
  expect(judge(state)).toMatchObject({ state: expected, reason: expect.stringMatching(reason) })
})

describe('out of sync for a Job', () => {
  const resources = [{ ...HOOK, status: 'OutOfSync' }]
  const sync = (fields, result) => ({
    operationState: { phase: 'Succeeded', syncResult: { revision: AFTER, resources: [HOOK], ...result }, ...fields },
  })
  const live = { apiVersion: 'batch/v1', kind: 'Job', metadata: { name: HOOK.name, namespace: HOOK.namespace } }

  test.each([
    ['that has gone since the sync', sync(), {}, 'ready'],
    ['that has gone, which older versions call Missing', { ...sync(), health: 'Missing' }, {}, 'ready'],
    ['that has gone, in a degraded app', { ...sync(), health: 'Degraded' }, {}, 'pending'],
    ['that has gone, and for more', { ...sync(), resources: [...resources, ...drift] }, {}, 'pending'],
    ['that is there', sync(), { view: fakeContext([live]).view }, 'pending'],
    ['that was never synced', {}, {}, 'pending'],
    ['that an earlier commit made', sync({}, { revision: BEFORE }), {}, 'pending'],
    ['that the sync left out', sync({}, { resources: [] }), {}, 'pending'],
    ['of a dry run', sync({ operation: { sync: { dryRun: true } } }), {}, 'pending'],
    ['in another cluster', { ...sync(), destination: { name: 'east' } }, {}, 'pending'],
    ['that --shallow would not judge', sync(), { shallow: true }, 'pending'],
  ])('%s', (_, state, context, expected) => {
    expect(judge({ sync: 'OutOfSync', resources, ...state }, context).state).toBe(expected)
  })
})

test('a requested operation holds it', () => {
  expect(judgeReadiness({ ...application('app'), operation: { sync: {} } }, fakeContext()).state).toBe('pending')
})

test.each([
  ['left it out of sync', { sync: 'OutOfSync', operationState: failedSync(AFTER) }],
  ['failed in a hook', { operationState: failedSync(AFTER, [{ ...HOOK, hookType: 'PostSync', hookPhase: 'Failed' }]) }],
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
  ['v1.2.3', '1.2.3', 'ready'],
  ['1.2.3', '1', 'pending'],
])('at %s, --revision %s is %s whatever was pushed', (commit, revision, state) => {
  expect(judge({ commit }, { revision, push: PUSH }).state).toBe(state)
})

test.each([
  ['a forced push back to it', { ...PUSH, before: LATER, commits: [] }, 'pending'],
  ['an ordinary push of it', PUSH, 'ready'],
])('at a commit that followed that of --revision, after %s', (_, push, state) => {
  const history = [deployed(AFTER), deployed(LATER)]
  expect(judge({ commit: LATER, history }, { revision: AFTER, push }).state).toBe(state)
})

describe('after a push', () => {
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
    [
      'a return to an earlier commit',
      { commit: OLD, history: [OLD, AFTER, OLD].map((one) => deployed(one)) },
      'pending',
    ],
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
    [{ repoURL: 'https://mirror.invalid/shop' }, 'pending'],
    [{ repoURL: 'https://mirror.invalid/shop', targetRevision: 'release' }, 'ready'],
  ])('at the old commit with %j it is %s', (source, state) => {
    expect(judge({ commit: BEFORE, source }, { push: PUSH }).state).toBe(state)
  })

  const elsewhere = { repoURL: `${REPOSITORY}-config` }
  const tag = { ...PUSH, branch: 'v2', isDefaultBranch: false, commits: [] }

  test.each([
    ['it follows the pushed branch', {}, {}, true],
    ['it is a mirror that has the commit', { source: elsewhere }, {}, true],
    ['it follows another repository', { source: elsewhere, commit: OLD }, {}, false],
    ['it follows another branch', { source: { targetRevision: 'release' }, commit: OLD }, {}, false],
    ['a tag was pushed', { commit: OLD }, { push: tag }, false],
    ['it has the commit of the tag', {}, { push: tag }, true],
    ['--revision is given', { source: elsewhere, commit: OLD }, { revision: OLD }, true],
    ['it is a member', { source: elsewhere, commit: OLD }, { member: true }, undefined],
    ['it is a chart', { source: CHART, commit: '1.2.0' }, {}, undefined],
    ['nothing was pushed', { commit: OLD }, { push: undefined }, undefined],
  ])('whether it is tied to the push, where %s', (_, state, context, isTied) => {
    const verdict = judge(state, { push: PUSH, ...context })
    expect([verdict.state, verdict.isTied]).toEqual(['ready', isTied])
  })

  test.each([
    [OLD, 'pending'],
    [AFTER, 'ready'],
  ])('an app that follows a tag that was moved is, at %s, %s', (commit, state) => {
    expect(judge({ commit, source: { targetRevision: 'v2' }, reconciledAt: soon }, { push: tag }).state).toBe(state)
  })

  const listed = (status) => [{ group: 'argoproj.io', kind: 'Application', name: 'redis', status }]
  const synced = { phase: 'Succeeded', syncResult: { revision: AFTER } }

  test.each([
    ['lacks the push', { commit: BEFORE, resources: listed('Synced') }, /^its parent root is still at 1b1b1b1/],
    ['has yet to sync it', { sync: 'OutOfSync', resources: listed('OutOfSync') }, /^its parent root has yet to sync/],
    ['has synced it', { resources: listed('Synced') }, /^Synced/],
    ['has synced it, and it has drifted', { resources: listed('OutOfSync'), operationState: synced }, /^Synced/],
    ['does not list it', { commit: BEFORE }, /^Synced/],
  ])("a chart's app, whose parent %s", (_, state, reason) => {
    const annotations = { 'argocd.argoproj.io/tracking-id': 'root:argoproj.io/Application:argocd/redis' }
    const app = application('redis', { source: CHART, commit: '1.2.0', metadata: { annotations } })
    expect(judgeReadiness(app, fakeContext([application('root', state)], { push: PUSH })).reason).toMatch(reason)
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

describe('--revision of a commit that it has left', () => {
  const history = (...commits) => commits.map((commit) => deployed(commit))
  const overtaken = ['it has moved on from 3d3d3d3, so it was judged at the later commit 4e4e4e4']

  test.each([
    ['its history has a later one', { history: history(AFTER, LATER) }, {}],
    ['the later one changed nothing', { history: history(BEFORE, AFTER) }, {}],
    ['it is that of the push, and the branch has moved on', { reconciledAt: sincePush(200) }, { push: PUSH }],
  ])('passes with a warning where %s', (_, state, context) => {
    const verdict = judge({ commit: LATER, ...state }, { revision: AFTER, ...context })
    expect(verdict).toMatchObject({ state: 'ready', warnings: overtaken })
  })

  test('is judged at the later commit', () => {
    const state = { commit: LATER, health: 'Degraded', history: history(AFTER, LATER) }
    expect(judge(state, { revision: AFTER })).toMatchObject({
      state: 'pending',
      reason: expect.stringMatching(/Degraded/),
      warnings: overtaken,
    })
  })

  test.each([
    ['it has gone back to an earlier one', { commit: BEFORE, history: history(BEFORE, AFTER, BEFORE) }, {}],
    ['its history lacks it', { commit: LATER, history: history(BEFORE, LATER) }, {}],
    ['nothing dates its commit', { commit: LATER }, { push: PUSH }],
    ['it had it from another branch', { commit: OLD, history: [deployed(AFTER, 5, { targetRevision: 'next' })] }, {}],
  ])('waits where %s', (_, state, context) => {
    expect(judge(state, { revision: AFTER, ...context }).reason).toMatch(/waiting for 3d3d3d3$/)
  })

  test('it has no warning at the commit itself', () => {
    expect(judge({ history: history(BEFORE, AFTER) }, { revision: AFTER }).warnings).toBeUndefined()
  })
})
