import { expect, test } from '@jest/globals'
import { definitionOf, judgeReadiness } from '../../../src/kinds/index.js'
import { kindOf } from '../../../src/model/object.js'
import { fakeContext, fakeView } from '../fake-view.js'
import * as given from '../gitops-objects.js'

const { AFTER, BEFORE, deployed, hydratedApplication, hydratedOf, LATER, PUSH, sincePush } = given
const judge = (state, context) => judgeReadiness(hydratedApplication('app', state), fakeContext([], context))

const failure = (fields) => ({ phase: 'Failed', message: 'Failed to hydrate: no', hydratedSHA: undefined, ...fields })
const staged = { hydrator: { hydrateTo: { targetBranch: 'env/next' } } }
const unsynced = { commit: hydratedOf(BEFORE) }
const byPaths = { annotations: { 'argocd.argoproj.io/manifest-generate-paths': '.' } }
const oldSpec = { drySource: given.gitSource({ path: 'old' }), syncSource: { targetBranch: 'env/prod', path: 'shop' } }

const CASES = [
  ['hydrated and synced', {}, /^Synced and Healthy at 3d3d3d3 \(hydrated as ff3d3d3\)$/],
  ['never hydrated', { sourceHydrator: {} }, /not hydrated it yet$/],
  ['at the commit before', { dry: BEFORE }, /at 1b1b1b1, waiting for .*3d3d3d3$/],
  ['noticed, and about to be hydrated', { dry: BEFORE, lastCompared: AFTER }, /at 1b1b1b1, waiting for/],
  ['found to change nothing', { dry: BEFORE, lastCompared: AFTER, metadata: byPaths }, /^Synced/],
  ['hydrating', { dry: BEFORE, operation: { phase: 'Hydrating', drySHA: undefined } }, /being hydrated$/],
  ['asked to hydrate', { metadata: { annotations: { 'argocd.argoproj.io/hydrate': 'normal' } } }, /requested$/],
  ['hydrated for an old spec', { operation: { sourceHydrator: oldSpec } }, /current spec yet$/],
  ['hydrated, and not yet compared', unsynced, /hydrated as ff3d3d3, but it is still at ff1b1b1$/],
  ['on a branch that has moved on', { commit: LATER, reconciledAt: sincePush(200) }, /^Synced/],
  ['staged', { ...staged, ...unsynced, reconciledAt: sincePush(200) }, /on env\/next, waiting .* into env\/prod$/],
  ['staged and merged', { ...staged, commit: LATER, history: [deployed(LATER, 60)] }, /^Synced/],
  ['failed at the commit before', { dry: BEFORE, operation: failure() }, /waiting for .*: Failed to hydrate: no$/],
]

test.each(CASES)('after a push, or with --revision: %s', (_, state, reason) => {
  for (const context of [{ push: PUSH }, { revision: AFTER }]) {
    const verdict = judge(state, context)
    expect(verdict.reason).toMatch(reason)
    expect([verdict.state === 'ready', verdict.failsAfterMs]).toEqual([verdict.reason.startsWith('Synced'), undefined])
  }
})

const unnoted = (seconds) => ({
  lastCompared: '',
  operation: failure({ drySHA: undefined, startedAt: sincePush(seconds) }),
})

test.each([
  ['of the pushed commit', { operation: failure({ drySHA: AFTER }) }, { push: PUSH }, 15_000],
  ['of --revision', { operation: failure({ drySHA: AFTER }) }, { revision: AFTER }, 15_000],
  ['where no commit is awaited', { operation: failure() }, {}, 15_000],
  ['of the commit that was last compared', { ...unnoted(10), lastCompared: AFTER }, { push: PUSH }, 15_000],
  ['of an unknown commit, long after the push', unnoted(200), { push: PUSH }, 15_000],
  ['of an unknown commit, which may be a cached one', unnoted(10), { push: PUSH }, undefined],
])('a failed hydration %s', (_, state, context, failsAfterMs) => {
  const verdict = judge({ dry: BEFORE, ...state }, context)
  expect(verdict).toMatchObject({ state: 'pending', offRevision: true, reason: expect.stringMatching(/hydrate: no$/) })
  expect(verdict.failsAfterMs).toBe(failsAfterMs)
})

test('--revision also takes the hydrated commit, whatever the hydrator does next', () => {
  expect(judge({ operation: failure({ drySHA: LATER }) }, { revision: hydratedOf(AFTER) }).state).toBe('ready')
})

test('a staged commit that nobody awaits does not block', () => {
  expect(judge({ ...staged, ...unsynced }).state).toBe('ready')
})

test.each([
  [9_000, 'pending'],
  [10_000, 'ready'],
])('%d ms after a commit is seen to be compared, and not hydrated, it is %s', (now, state) => {
  const app = hydratedApplication('app', { dry: BEFORE, lastCompared: AFTER, metadata: byPaths })
  const seen = new Map(
    definitionOf(kindOf(app))
      .revisions(app)
      .map((revision) => [revision, 0]),
  )
  expect(judgeReadiness(app, fakeContext([], { push: PUSH, seen, view: fakeView([], { now }) })).state).toBe(state)
})
