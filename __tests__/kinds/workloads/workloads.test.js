import { describe, expect, test } from '@jest/globals'
import { assess } from '../../../src/kinds/assess.js'
import { judgeReadiness } from '../../../src/kinds/index.js'
import { fakeContext, fakeView } from '../fake-view.js'
import { cond, crashing, make, pod, replicaSet, rollout, waiting, workload } from '../objects.js'

const UP = { replicas: 2, updatedReplicas: 2, readyReplicas: 2, availableReplicas: 2 }
const NODES = { desiredNumberScheduled: 3, updatedNumberScheduled: 3, numberAvailable: 3 }
const ON_DELETE = { updateStrategy: { type: 'OnDelete' } }
const partition = (number) => ({ updateStrategy: { rollingUpdate: { partition: number } } })
const deploy = (...parts) => workload('Deployment', ...parts)
const stateful = (status, spec) => workload('StatefulSet', { ...UP, ...status }, spec)
const daemon = (status, spec) => workload('DaemonSet', { ...NODES, ...status }, spec)
const job = (...conditions) => workload('Job', { active: 1, conditions })
const scaler = (currentReplicas, ...conditions) =>
  make('autoscaling/v2', 'HorizontalPodAutoscaler', 'web', {
    spec: { minReplicas: 3, scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' } },
    status: { currentReplicas, conditions: [cond('AbleToScale'), ...conditions] },
  })

// prettier-ignore
test.each([
  ['a finished rollout', deploy(UP), 'ready', '2 of 2 replicas available'],
  ['a Deployment without a status', deploy({ observedGeneration: undefined }, { replicas: 0 }), 'pending', 'not written'],
  ['a Deployment scaled to zero', deploy({}, { replicas: 0 }), 'ready', 'scaled to zero'],
  ['Available with no pod available', deploy({ ...UP, availableReplicas: 0, conditions: [cond('Available')] }), 'pending', '0 of 2'],
  ['old replicas that make up the count', deploy({ ...UP, replicas: 3 }), 'pending', '1 old replica'],
  ['a scale-down under way', deploy(UP, { replicas: 1 }), 'pending', '1 surplus replica'],
  ['a status about an earlier spec', deploy(UP, {}, { generation: 2 }), 'pending', 'generation 2, but the status is still about generation 1'],
  ['a rollout not yet reported complete', deploy({ ...UP, conditions: [cond('Progressing', 'True', 'ReplicaSetUpdated')] }), 'pending', 'not yet reported'],
  ['a paused rollout', deploy({ ...UP, updatedReplicas: 0 }, { paused: true }), 'pending', 'paused'],
  ['a finished rollout that is paused', deploy(UP, { paused: true }), 'ready', '2 of 2'],
  ['an updated StatefulSet', stateful(), 'ready', '2 of 2 replicas ready'],
  ['a StatefulSet with an old pod', stateful({ updatedReplicas: 1 }), 'pending', '1 of 2 replicas updated'],
  ['a StatefulSet updated down to its partition', stateful({ updatedReplicas: 1 }, partition(1)), 'ready', '1 pod of an old revision'],
  ['a StatefulSet short of its partition', stateful({ updatedReplicas: 0 }, partition(1)), 'pending', '0 of 1'],
  ['an OnDelete StatefulSet', stateful({ updatedReplicas: 0 }, ON_DELETE), 'ready', '2 pods of an old revision'],
  ['an OnDelete StatefulSet with a pod down', stateful({ readyReplicas: 1 }, ON_DELETE), 'pending', '1 of 2'],
  ['a StatefulSet within minReadySeconds', stateful({ availableReplicas: 1 }, { minReadySeconds: 9 }), 'pending', 'available'],
  ['an available DaemonSet', daemon(), 'ready', '3 of 3 nodes'],
  ['a new DaemonSet', workload('DaemonSet', { observedGeneration: undefined }), 'pending', 'not written'],
  ['a DaemonSet for no node', workload('DaemonSet'), 'ready', 'no node'],
  ['a DaemonSet being updated', daemon({ updatedNumberScheduled: 1 }), 'pending', 'updated on 1 of 3'],
  ['a DaemonSet with a pod down', daemon({ numberAvailable: 2 }), 'pending', 'available on 2 of 3'],
  ['an OnDelete DaemonSet', daemon({ updatedNumberScheduled: 1 }, ON_DELETE), 'ready', '2 pods of an old revision'],
  ['a full ReplicaSet', workload('ReplicaSet', UP), 'ready', '2 of 2'],
  ['a refused ReplicaSet', workload('ReplicaSet', { conditions: [cond('ReplicaFailure', 'True', 'FailedCreate', 'quota')] }), 'pending', 'quota'],
  ['a running Job', job(), 'pending', '1 pod running'],
  ['a Job whose last pods are stopping', job(cond('SuccessCriteriaMet')), 'pending', 'not complete'],
  ['a complete Job', job(cond('Complete')), 'ready', 'complete'],
  ['a failed Job', job(cond('Failed', 'True', 'DeadlineExceeded')), 'failed', 'DeadlineExceeded'],
  ['a Job that is about to fail', job(cond('FailureTarget', 'True', 'BackoffLimitExceeded')), 'failed', 'BackoffLimit'],
  ['a suspended Job', workload('Job', {}, { suspend: true }), 'pending', 'suspended'],
  ['a suspended CronJob', make('batch/v1', 'CronJob', 'x', { spec: { suspend: true } }), 'ready', 'suspended'],
  ['a ready Pod', pod('p', { ready: true }, { status: { conditions: [cond('Ready')] } }), 'ready', 'ready'],
  ['a completed Pod', pod('p', {}, { status: { phase: 'Succeeded' } }), 'ready', 'completed'],
  ['an evicted Pod', pod('p', {}, { status: { phase: 'Failed', reason: 'Evicted' } }), 'failed', 'Evicted'],
  ['a failed Pod that will be made anew', pod('p', {}, { owner: stateful(), status: { phase: 'Failed' } }), 'pending', 'failed'],
  ['a crashing Pod', pod('p', crashing(3)), 'pending', 'CrashLoopBackOff): exit code 1'],
  ['a Pod without its image', pod('p', waiting('ErrImagePull', 'not\nfound')), 'pending', 'app:2 (ErrImagePull, ImagePullBackOff): not found'],
  ['an unschedulable Pod', pod('p', null, { status: { conditions: [cond('PodScheduled', 'False', 'Unschedulable')] } }), 'pending', 'Unschedulable'],
  ['a Pod behind a readiness gate', pod('p', { ready: true }, { spec: { nodeName: 'n', readinessGates: [{ conditionType: 'lb' }] } }), 'pending', 'gate lb'],
  ['an autoscaler at its minimum', scaler(3), 'ready', '3 replicas'],
  ['an autoscaler whose minimum was raised', scaler(1), 'pending', '1 replica, below the minimum of 3'],
  ['an autoscaler without metrics', scaler(3, cond('ScalingActive', 'False', 'FailedGetResourceMetric')), 'ready', 'FailedGetResourceMetric'],
  ['an autoscaler of a stopped workload', scaler(0, cond('ScalingActive', 'False', 'ScalingDisabled')), 'ready', 'scaled to zero'],
  ['an autoscaler without its target', scaler(3, cond('AbleToScale', 'False', 'FailedGetScale')), 'pending', 'FailedGetScale'],
])('%s', (_name, object, state, words) => {
  expect(assess(object)).toEqual({ state, reason: expect.stringContaining(words) })
})

test('an autoscaler need not have counted the replicas that are ready', () => {
  expect(judgeReadiness(scaler(1), fakeContext([deploy({ readyReplicas: 3 })])).state).toBe('ready')
})

test('a ready Deployment reads nothing else', () => {
  const context = fakeContext()
  judgeReadiness(deploy(UP), context)
  expect(context.view.reads).toEqual([])
})

describe('a progress deadline', () => {
  const overdue = (subject, status, spec) => {
    const conditions = [
      cond('Progressing', 'False', 'ProgressDeadlineExceeded', `${subject} has timed out progressing.`),
    ]
    return rollout(2, 2, { replicas: 2, updatedReplicas: 2, conditions, ...status }, spec)
  }
  const [CURRENT, OTHER] = ['ReplicaSet "web-v2"', 'ReplicaSet "web-v1"']

  test.each([
    ['of the current ReplicaSet is final', overdue(CURRENT), [], 'failed', undefined],
    ['of another ReplicaSet is a leftover', overdue(OTHER), [], 'pending', undefined],
    ['must last where ReplicaSets cannot be read', overdue(CURRENT), ['ReplicaSet'], 'pending', 10_000],
    ['must last where it names no ReplicaSet', overdue('Deployment "web"'), [], 'pending', 10_000],
    ['does not fail a paused rollout', overdue(CURRENT, {}, { paused: true }), [], 'pending', undefined],
    ['does not fail a newer spec', overdue(CURRENT, { observedGeneration: 0 }), [], 'pending', undefined],
  ])('%s', (_name, object, forbidden, state, failsAfterMs) => {
    const view = fakeView([replicaSet(1), replicaSet(2)], { forbidden })
    const verdict = judgeReadiness(object, fakeContext([], { view }))
    expect([verdict.state, verdict.failsAfterMs]).toEqual([state, failsAfterMs])
  })
})
