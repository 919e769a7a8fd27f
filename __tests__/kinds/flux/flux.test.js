import { describe, expect, test } from '@jest/globals'
import { judgeReadiness } from '../../../src/kinds/index.js'
import { fakeContext } from '../fake-view.js'
import * as given from '../gitops-objects.js'

const { fluxCondition: condition, gitRepository, helmChart, helmRelease, kustomization, onMain, sincePush } = given
const { digestOf, fluxSource, ociRepository, reconciled, OLD, BEFORE, AFTER, LATER, PUSH } = given

const requested = (token) => ({ annotations: { 'reconcile.fluxcd.io/requestedAt': token } })
const failing = (message, generation = 1) => ({
  metadata: { generation },
  conditions: [condition('Ready', 'False', 'Failed', message, generation)],
})
const ociSpec = { sourceRef: { kind: 'OCIRepository', name: 'oci' } }
const appliedBy = { 'kustomize.toolkit.fluxcd.io/name': 'apps', 'kustomize.toolkit.fluxcd.io/namespace': 'flux' }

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
    ['remote', { spec: { kubeConfig: { secretRef: { name: 'east' } } } }, 'ready', /members were not checked/],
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
    ["an artifact's origin", { spec: ociSpec, lastAppliedOriginRevision: onMain(OLD) }, OLD, 'ready'],
    ['a commit that a later one has replaced', { history: [reconciled(AFTER, 0), reconciled(OLD, -99)] }, OLD, 'ready'],
    ['a commit that was rolled back', { history: [reconciled(AFTER, -99), reconciled(LATER, 0)] }, LATER, 'pending'],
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
    ['another repository', OLD, [gitRepository(OLD, { spec: { url: 'https://git.invalid/a' } })], 'ready'],
    ['a mirror', BEFORE, [gitRepository(BEFORE, { spec: { url: 'https://git.invalid/a' } })], 'pending'],
    ['the pushed commit, from a source that has failed since', AFTER, [gitRepository(AFTER, failing('busy'))], 'ready'],
    ['a pinned tag', BEFORE, [gitRepository(BEFORE, { spec: { ref: { branch: 'main', tag: 'v1' } } })], 'ready'],
    ['a full reference', BEFORE, [gitRepository(BEFORE, { spec: { ref: { name: 'refs/heads/main' } } })], 'pending'],
  ])('after a push, at %s', (_, commit, objects, expected) => {
    expect(judge({ commit }, objects, { push: PUSH }).state).toBe(expected)
  })

  test.each([
    ['is current', {}, /^Ready/],
    ['is failing', failing('bad key'), /but its GitRepository is failing: bad key$/],
    ['has a new spec', { metadata: { generation: 2 } }, /has not fetched its current spec yet$/],
    ['was asked to fetch', { metadata: requested('now') }, /its GitRepository is reconciling$/],
    ['is suspended', { metadata: { generation: 2, ...requested('now') }, spec: { suspend: true } }, /^Ready/],
  ])('where its source %s', (_, state, reason) => {
    expect(judge({}, [gitRepository(AFTER, state)]).reason).toMatch(reason)
  })

  const fromOci = (commit, tag = 'latest') => ({
    spec: ociSpec,
    revision: `${tag}@${digestOf(commit)}`,
    lastAppliedOriginRevision: onMain(commit),
  })
  const early = { fetched: sincePush(-60) }

  test.each([
    ['the pushed commit', fromOci(AFTER), [ociRepository(AFTER)], {}, 'ready'],
    ['the commit before', fromOci(BEFORE), [ociRepository(BEFORE)], {}, 'pending'],
    ['the commit before, with an unreadable source', fromOci(BEFORE), [], {}, 'pending'],
    [
      'the commit before, as only its source says',
      { ...fromOci(BEFORE), lastAppliedOriginRevision: undefined },
      [ociRepository(BEFORE)],
      {},
      'pending',
    ],
    ['an older commit', fromOci(OLD), [ociRepository(OLD, early)], {}, 'pending'],
    ['an older commit, as a member', fromOci(OLD), [ociRepository(OLD, early)], { member: true }, 'ready'],
    ['a later commit', fromOci(LATER), [ociRepository(LATER)], {}, 'ready'],
    [
      'the commit before, as a fixed version',
      fromOci(BEFORE, '1.0.0'),
      [ociRepository(BEFORE, { tag: '1.0.0' })],
      {},
      'ready',
    ],
    ['another branch', { ...fromOci(BEFORE), lastAppliedOriginRevision: `v1@sha1:${BEFORE}` }, [], {}, 'ready'],
  ])('after a push, an OCI artifact of %s', (_, state, objects, context, expected) => {
    expect(judge(state, objects, { push: PUSH, ...context }).state).toBe(expected)
  })

  test.each([
    [BEFORE, /^its Kustomization apps is still at main@sha1:1b1b1b1/],
    [AFTER, /^Ready/],
  ])('after a push, one of a fixed version waits for the Kustomization that applies it, at %s', (commit, reason) => {
    const objects = [ociRepository(OLD, { tag: '1.0.0' }), kustomization('apps', { commit })]
    expect(
      judge({ ...fromOci(OLD, '1.0.0'), metadata: { labels: appliedBy } }, objects, { push: PUSH }).reason,
    ).toMatch(reason)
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
    [AFTER, { lastAttemptedRevision: `1.2.0+${AFTER.slice(0, 12)}.3` }, 'ready'],
    ['v1.2.0', {}, 'ready'],
    [LATER, { lastAttemptedRevision: `1.2.0+${AFTER.slice(0, 12)}` }, 'pending'],
  ])('--revision %s with %j is %s', (revision, state, expected) => {
    expect(judge(state, [], { revision }).state).toBe(expected)
  })

  const labels = appliedBy

  test.each([
    ['its chart is from the push', [helmChart('1.2.0', AFTER), gitRepository(AFTER)], 'ready'],
    ['its chart is from before', [helmChart('1.2.0', BEFORE), gitRepository(BEFORE)], 'pending'],
    ['a newer chart is built', [helmChart('1.3.0', AFTER), gitRepository(AFTER)], 'pending'],
    ['its Kustomization has the push', [kustomization('apps')], 'ready'],
    ['its Kustomization lacks it', [kustomization('apps', { commit: BEFORE })], 'pending'],
  ])('after a push, where %s', (_, objects, expected) => {
    expect(judge({ metadata: { labels } }, objects, { push: PUSH }).state).toBe(expected)
  })

  describe.each([
    ['after a push', { push: PUSH }],
    ['with --revision', { revision: AFTER }],
    ['with neither', {}],
  ])('%s', (_, context) => {
    test.each([
      ['is built', {}, { state: 'ready' }],
      [
        'cannot be built',
        failing('no Chart.yaml'),
        { reason: expect.stringMatching(/HelmChart is failing: no Chart.yaml$/) },
      ],
      ['is being built', { conditions: [condition('Ready', 'Unknown')] }, { state: 'pending', offRevision: true }],
    ])('the chart of the commit %s', (_, state, verdict) => {
      expect(judge({}, [helmChart('1.2.0', AFTER, state), gitRepository(AFTER)], context)).toMatchObject(verdict)
    })
  })

  test.each([
    [AFTER, 30_000],
    [BEFORE, undefined],
  ])('a build that has stalled is final only at the pushed commit: %s', (commit, failsAfterMs) => {
    const conditions = [condition('Ready', 'False', 'ValuesFilesError'), condition('Stalled', 'True')]
    const verdict = judge({}, [helmChart('1.2.0', commit, { conditions }), gitRepository(commit)], { push: PUSH })
    expect([verdict.state, verdict.failsAfterMs]).toEqual(['pending', failsAfterMs])
  })

  test.each([
    ['has applied it', AFTER, /^Ready/],
    ['lacks it', BEFORE, /waiting for 3d3d3d3$/],
  ])('--revision of a commit, where its Kustomization %s', (_, commit, reason) => {
    const fromGit = [helmChart('1.2.0', AFTER), gitRepository(AFTER)]
    for (const objects of [fromGit, []]) {
      const verdict = judge({ metadata: { labels } }, [...objects, kustomization('apps', { commit })], {
        revision: AFTER,
      })
      expect(verdict.reason).toMatch(reason)
    }
  })

  const unbuilt = { fetched: sincePush(-600) }

  test.each([
    ['built nothing', unbuilt, { revision: AFTER }, [expect.stringMatching(/1.2.0 may lack this commit's changes/)]],
    ['raised the version', {}, { revision: AFTER }, undefined],
    [
      'is built for each revision',
      { ...unbuilt, spec: { reconcileStrategy: 'Revision' } },
      { revision: AFTER },
      undefined,
    ],
    ['is not asked for', unbuilt, { revision: '1.2.0' }, undefined],
    ['was only pushed', unbuilt, { push: PUSH }, undefined],
  ])('the warning on a chart, where the commit %s', (_, chart, context, warnings) => {
    const verdict = judge({}, [helmChart('1.2.0', AFTER, chart), gitRepository(AFTER)], context)
    expect([verdict.state, verdict.warnings]).toEqual(['ready', warnings])
  })

  const indexed = (version) => ({ spec: { version, sourceRef: { kind: 'HelmRepository', name: 'index' } } })
  const brokenIndex = fluxSource('HelmRepository', 'index', digestOf(OLD), {
    ...failing('403'),
    spec: { url: 'https://charts.invalid' },
  })

  test.each([
    ['v1.18.0', '1.18.0', '1.18.0', 'ready'],
    ['1.18.0+a', '1.18.0_a', '1.18.0+a', 'ready'],
    ['v1.17.0', '1.18.0', '1.18.0', 'pending'],
    ['1.18.0', '1.18.0', '1.x', 'pending'],
  ])('released %s, built %s, wanted %s of a failing repository: %s', (released, built, wanted, expected) => {
    const objects = [helmChart(built, undefined, indexed(wanted)), brokenIndex]
    expect(judge({ lastAttemptedRevision: released }, objects).state).toBe(expected)
  })

  test.each([
    ['is current', ociRepository(AFTER, { tag: '1.2.0' }), /^Ready/],
    ['has moved on', ociRepository(LATER, { tag: '1.3.0' }), /its source has chart 1.3.0@sha256:dd4e4e4$/],
    ['has another digest under its tag', ociRepository(LATER, { tag: '1.2.0' }), /its source has chart 1.2.0@/],
    ['cannot fetch its new tag', ociRepository(AFTER, failing('not found', 2)), /OCIRepository is failing: not found$/],
  ])('the OCIRepository of its chartRef %s', (_, source, reason) => {
    const state = {
      spec: { chartRef: { kind: 'OCIRepository', name: 'oci' } },
      lastAttemptedRevisionDigest: digestOf(AFTER),
    }
    const verdict = judge(state, [source], { push: PUSH })
    expect([verdict.reason, verdict.isTied]).toEqual([expect.stringMatching(reason), undefined])
  })
})

describe.each([
  ['Kustomization', (state) => kustomization('app', state)],
  ['HelmRelease', (state) => helmRelease('web', state)],
  ['GitRepository', (state) => gitRepository(AFTER, state)],
])('a %s', (_, make) => {
  const judge = (state, context) => judgeReadiness(make(state), fakeContext([], context))
  const suspended = { metadata: { generation: 2 }, observedGeneration: 2, spec: { suspend: true } }

  test.each([
    ['that was asked to reconcile', { metadata: requested('new'), lastHandledReconcileAt: 'old' }, 'pending'],
    ['that has answered the request', { metadata: requested('new'), lastHandledReconcileAt: 'new' }, 'ready'],
    ['that is suspended, and so never answers', { metadata: requested('new'), spec: { suspend: true } }, 'ready'],
    ['that was suspended while unhealthy', { ...suspended, conditions: [condition('Ready', 'False')] }, 'pending'],
    ['that was created suspended', { ...suspended, conditions: [] }, 'pending'],
  ])('member %s', (_, state, expected) => {
    expect(judge(state, { member: true }).state).toBe(expected)
  })

  test('that was suspended while healthy blocks only when it is named', () => {
    expect(judge(suspended, { member: true })).toEqual({
      state: 'ready',
      reason: expect.stringMatching(/; it is suspended$/),
    })
    expect(judge(suspended).state).toBe('pending')
  })
})

test.each([
  ['the push', { commit: BEFORE, metadata: { generation: 2 } }, /still at main@sha1:1b1b1b1/],
  ['an edit', { metadata: { generation: 3 } }, /its spec has changed since/],
])('a suspended member that has missed %s passes with a warning', (_, state, warning) => {
  const child = kustomization('app', {
    ...state,
    observedGeneration: state.metadata.generation,
    spec: { suspend: true },
  })
  const verdict = judgeReadiness(child, fakeContext([], { member: true, push: PUSH }))
  expect(verdict).toMatchObject({ state: 'ready', warnings: [expect.stringMatching(warning)] })
})

const ociIndex = { metadata: requested('new'), spec: { type: 'oci', url: 'oci://registry.invalid' } }

test.each([
  ['an OCI HelmRepository, which answers no request', fluxSource('HelmRepository', 'a', '', ociIndex), {}, 'ready'],
  ['a GitRepository that has the push', gitRepository(AFTER), { push: PUSH }, 'ready'],
  ['a GitRepository that lacks it', gitRepository(BEFORE), { push: PUSH }, 'pending'],
  ['the same, as a member', gitRepository(BEFORE), { push: PUSH, member: true }, 'ready'],
  ['an OCIRepository built from --revision', ociRepository(AFTER), { revision: AFTER }, 'ready'],
  ['an OCIRepository built from another commit', ociRepository(BEFORE), { revision: AFTER }, 'pending'],
])('%s', (_, source, context, state) => {
  expect(judgeReadiness(source, fakeContext([], context)).state).toBe(state)
})
