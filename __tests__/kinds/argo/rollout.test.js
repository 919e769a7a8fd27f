import { describe, expect, test } from '@jest/globals'
import { judgeExpectation } from '../../../src/gate/checks/expectation.js'
import { History } from '../../../src/gate/checks/history.js'
import { definitionOf, judgeReadiness } from '../../../src/kinds/index.js'
import { ready } from '../../../src/model/verdict.js'
import { parseTargets } from '../../../src/options/targets/lines.js'
import { kindOf } from '../../../src/model/object.js'
import { fakeContext, fakeView } from '../fake-view.js'
import { rollout, sincePush } from '../gitops-objects.js'
import { make } from '../objects.js'

const steps = [{ setWeight: 20 }, { pause: { duration: '1m' } }, { pause: {} }]
const pausedBy = (reason, strategy, currentStepIndex) => ({
  spec: { strategy },
  currentStepIndex,
  pauseConditions: [{ reason, startTime: sincePush(0) }],
})
const PROMOTE = /--for jsonpath=\{\.status\.phase\}=Paused; to go on, run: kubectl argo rollouts promote web -n shop$/

test.each([
  ['a step without an end', pausedBy('CanaryPauseStep', { canary: { steps } }, 2), PROMOTE],
  [
    'a step with a duration',
    pausedBy('CanaryPauseStep', { canary: { steps } }, 1),
    /^paused at step 2 of 3, and will go on by itself$/,
  ],
  [
    'a manual cut-over',
    pausedBy('BlueGreenPause', { blueGreen: { activeService: 'web', autoPromotionEnabled: false } }),
    PROMOTE,
  ],
  [
    'a timed cut-over',
    pausedBy('BlueGreenPause', { blueGreen: { activeService: 'web', autoPromotionSeconds: 30 } }),
    /by itself$/,
  ],
  [
    'an inconclusive analysis',
    pausedBy('InconclusiveAnalysisRun', { canary: {} }),
    /rollouts get rollout web -n shop$/,
  ],
  ['its spec', { spec: { paused: true } }, PROMOTE],
])('paused by %s', (_, state, reason) => {
  const verdict = judgeReadiness(rollout('v2', { phase: 'Paused', ...state }), fakeContext())
  expect(verdict).toMatchObject({ state: 'pending', reason: expect.stringMatching(reason) })
})

const referring = (image, generation, state) =>
  rollout(image, {
    spec: { template: undefined, workloadRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' } },
    annotations: { 'rollout.argoproj.io/workload-generation': String(generation) },
    workloadObservedGeneration: String(generation),
    ...state,
  })

test.each([
  [1, 'ready'],
  [2, 'pending'],
])('with the status of generation 1 of a workload at generation %d, it is %s', (generation, state) => {
  const workload = { apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: 'web', generation } }
  const [object, context] = [referring('v1', 1), fakeContext([workload])]
  const [{ expectation }] = parseTargets('rollout/web --for jsonpath={.status.phase}=Healthy')
  const verdicts = [
    judgeReadiness(object, context),
    judgeExpectation(object, expectation, () => judgeReadiness(object, context)),
    judgeReadiness(object, context, [{ kind: kindOf(object), judge: () => ready('by a rule') }]),
  ]
  expect(verdicts.map((verdict) => verdict.state)).toEqual([state, state, state])
})

const takenUpAgain = {
  apiVersion: 'apps/v1',
  kind: 'ReplicaSet',
  metadata: {
    name: 'web-v0',
    labels: { 'rollouts-pod-template-hash': 'v0' },
    annotations: { 'rollout.argoproj.io/revision-history': '4' },
    ownerReferences: [{ controller: true, uid: 'rollout' }],
  },
}
const canary = { stableRS: 'v1', phase: 'Progressing' }
const unobserved = { generation: 2, revision: 1, observedGeneration: '1', currentPodHash: 'v1', stableRS: 'v1' }
const next = (image, state) => rollout(image, { generation: 3, ...state })

test.each([
  ['goes back to its stable version', rollout('v2', canary), next('v1'), /to its stable ReplicaSet web-v1$/],
  ['goes back to an older version', rollout('v2', canary), next('v0'), /to revision 4 \(ReplicaSet web-v0\)$/],
  ['is undone before its controller saw the change', rollout('v2', unobserved), next('v1'), /rolled back/],
  ['is changed and changed back', rollout('v1'), next('v1'), /started and then undone$/],
  ['has its workload undone', referring('v2', 2, canary), referring('v1', 3), /rolled back/],
  ['goes on to a newer version', rollout('v2', canary), next('v3'), undefined],
  ['has its workload changed again', referring('v2', 2, canary), referring('v3', 3), undefined],
  ['is scaled', rollout('v2', canary), next('v2', { ...canary, revision: 1 }), undefined],
  ['is changed, and the status is still the old one', rollout('v1'), rollout('v2', unobserved), undefined],
  ['was reverted before the wait', rollout('v0', unobserved), next('v0', { revision: 2 }), undefined],
  [
    'had its workload reverted before the wait',
    referring('v1', 3, { workloadObservedGeneration: '2' }),
    referring('v0', 3),
    undefined,
  ],
])('a Rollout that %s', (_, first, now, reason) => {
  const history = new History(definitionOf(kindOf(first)))
  for (const state of [first, now]) history.note(state)
  const expected = reason && { state: 'failed', reason: expect.stringMatching(reason) }
  expect(history.compare(now, fakeView([takenUpAgain]))).toEqual(expected)
})

describe("a set has only the pods of a Rollout's version v1", () => {
  const owned = ({ apiVersion, kind, metadata: { name, uid } }) => [{ apiVersion, kind, name, uid, controller: true }]
  const labels = { 'rollouts-pod-template-hash': 'v1' }
  const set = make('apps/v1', 'ReplicaSet', 'web-v1', { metadata: { labels, ownerReferences: owned(rollout('v1')) } })
  const running = make('v1', 'Pod', 'web-v1-a', { metadata: { labels, ownerReferences: owned(set) } })
  const pausedAt = (pause) =>
    rollout('v2', {
      phase: 'Paused',
      pauseConditions: [{ reason: 'CanaryPauseStep' }],
      spec: { strategy: { canary: { steps: [{ pause }] } } },
    })

  test.each([
    ['is at v1', rollout('v1'), 1],
    ['is on its way to v2', rollout('v2', { phase: 'Progressing' }), 0],
    ['has an edit that its controller has yet to see', rollout('v1', { generation: 2, observedGeneration: '1' }), 0],
    ['is at a timed pause', pausedAt({ duration: '1m' }), 0],
    ['waits to be promoted', pausedAt({}), 1],
  ])('and the Rollout %s', (_, owner, count) => {
    const { members, obstacle } = definitionOf({ group: '', kind: 'Pod' }).set.select([running], fakeView([set, owner]))
    expect([members.length, obstacle?.state]).toEqual([count, count === 0 ? 'pending' : undefined])
  })
})
