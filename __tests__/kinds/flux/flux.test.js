import { describe, expect, test } from '@jest/globals'
import { judgeReadiness } from '../../../src/kinds/index.js'
import * as given from '../../sources/fixtures.js'
import { fakeContext } from '../fake-view.js'

const { fluxCondition: condition, gitRepository, helmChart, helmRelease, kustomization, onMain, sincePush } = given
const { OLD, BEFORE, AFTER, LATER, PUSH } = given

describe('Kustomization', () => {
  const judge = (state, objects, context) => judgeReadiness(kustomization('app', state), fakeContext(objects, context))
  const stalled = {
    conditions: [condition('Ready', 'False', 'InvalidCEL'), condition('Stalled', 'True', 'InvalidCEL')],
  }
  const buildFailed = condition('Ready', 'False', 'BuildFailed', 'no such file', 2)
  const edited = { metadata: { generation: 2 } }

  test.each([
    ['ready', {}, 'ready', /^Ready at main@sha1:3d3d3d3$/],
    ['new', { observedGeneration: -1, conditions: null }, 'pending', /not reconciled/],
    ['edited', edited, 'pending', /generation 2.*generation 1/],
    ['edited while suspended', { ...edited, observedGeneration: 2, spec: { suspend: true } }, 'pending', /suspended/],
    ['failing to build its new spec', { ...edited, conditions: [buildFailed] }, 'pending', /BuildFailed: no such file/],
    ['not yet applied', { lastAppliedRevision: onMain(BEFORE) }, 'pending', /applying/],
    ['stalled', stalled, 'failed', /stalled at main@sha1:3d3d3d3: InvalidCEL$/],
    ['stalled on an old spec', { ...stalled, ...edited }, 'pending', /generation/],
    ['remote', { spec: { kubeConfig: {} } }, 'ready', /members were not checked/],
  ])('%s', (_, state, expected, reason) => {
    expect(judge(state)).toEqual({ state: expected, reason: expect.stringMatching(reason) })
  })

  test('it waits for what its source has fetched', () => {
    expect(judge({}, [gitRepository(LATER)]).reason).toMatch(/its source has main@sha1:4e4e4e4/)
  })

  test.each([
    ['a prefix', {}, '3d3d3d3', 'ready'],
    ["Flux's own form", {}, onMain(AFTER), 'ready'],
    ['the older form', { lastAppliedRevision: `main/${OLD}`, lastAttemptedRevision: `main/${OLD}` }, OLD, 'ready'],
    ["an artifact's origin", { lastAppliedOriginRevision: onMain(OLD) }, OLD, 'ready'],
    ['another commit, while stalled', stalled, LATER, 'pending'],
  ])('--revision as %s', (_, state, revision, expected) => {
    expect(judge(state, [], { revision }).state).toBe(expected)
  })

  test.each([
    ['the pushed commit', AFTER, [gitRepository(AFTER)], 'ready'],
    ['the commit before', BEFORE, [gitRepository(BEFORE)], 'pending'],
    ['the commit before, with an unreadable source', BEFORE, [], 'pending'],
    ['an older commit', OLD, [gitRepository(OLD, { fetched: sincePush(-60) })], 'pending'],
    ['a later commit', LATER, [gitRepository(LATER)], 'ready'],
    ['another repository', BEFORE, [gitRepository(BEFORE, { spec: { url: 'https://git.invalid/a' } })], 'ready'],
    ['a pinned tag', BEFORE, [gitRepository(BEFORE, { spec: { ref: { branch: 'main', tag: 'v1' } } })], 'ready'],
    ['a full reference', BEFORE, [gitRepository(BEFORE, { spec: { ref: { name: 'refs/heads/main' } } })], 'pending'],
  ])('after a push, at %s', (_, commit, objects, expected) => {
    expect(judge({ commit }, objects, { push: PUSH }).state).toBe(expected)
  })

  test('a source that cannot fetch the push is named', () => {
    const source = gitRepository(BEFORE, { conditions: [condition('Ready', 'False', 'Failed', 'bad key')] })
    expect(judge({ commit: BEFORE }, [source], { push: PUSH }).reason).toMatch(/GitRepository is failing: bad key/)
  })
})

describe('HelmRelease', () => {
  const judge = (state, objects, context) => judgeReadiness(helmRelease('web', state), fakeContext(objects, context))
  const rolledBack = [
    condition('Ready', 'False', 'RollbackSucceeded'),
    condition('Released', 'False', 'UpgradeFailed', 'Service "a" is invalid: "hunter2"'),
  ]

  test('the reason names the chart and the revision', () => {
    expect(judge()).toEqual({ state: 'ready', reason: 'Ready at chart 1.2.0, revision 2' })
  })

  test.each([
    ['pending', rolledBack],
    ['failed', [...rolledBack, condition('Stalled', 'True', 'RetriesExceeded')]],
  ])('after a rollback it is %s, with the cause but no values', (state, conditions) => {
    const reason = expect.stringMatching(
      /RollbackSucceeded after UpgradeFailed: the API server rejected an object as invalid$/,
    )
    expect(judge({ conditions })).toEqual({ state, reason })
  })

  test.each([
    ['2', {}, 'ready'],
    ['3', {}, 'pending'],
    ['1', {}, 'failed'],
    ['1.2.0', {}, 'ready'],
    ['1.2', {}, 'pending'],
    [AFTER, { lastAttemptedRevision: `1.2.0+${AFTER.slice(0, 12)}` }, 'ready'],
    [LATER, { lastAttemptedRevision: `1.2.0+${AFTER.slice(0, 12)}` }, 'pending'],
  ])('--revision %s with %j is %s', (revision, state, expected) => {
    expect(judge(state, [], { revision }).state).toBe(expected)
  })

  const labels = { 'kustomize.toolkit.fluxcd.io/name': 'apps', 'kustomize.toolkit.fluxcd.io/namespace': 'flux' }

  test.each([
    ['its chart is from the push', [helmChart('1.2.0', AFTER), gitRepository(AFTER)], 'ready'],
    ['its chart is from before', [helmChart('1.2.0', BEFORE), gitRepository(BEFORE)], 'pending'],
    ['a newer chart is built', [helmChart('1.3.0', AFTER), gitRepository(AFTER)], 'pending'],
    ['its Kustomization has the push', [kustomization('apps')], 'ready'],
    ['its Kustomization lacks it', [kustomization('apps', { commit: BEFORE })], 'pending'],
  ])('after a push, where %s', (_, objects, expected) => {
    expect(judge({ metadata: { labels } }, objects, { push: PUSH }).state).toBe(expected)
  })
})
