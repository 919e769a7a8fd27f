import { expect, test } from '@jest/globals'
import { Departures } from '../../src/gate/checks/departures.js'
import { judgeAlone } from '../../src/kinds/index.js'
import { fakeContext, fakeView } from '../kinds/fake-view.js'
import { cond, make, pod, workload } from '../kinds/objects.js'

const deleting = (object, deletionGracePeriodSeconds = 0) => ({
  ...object,
  metadata: { ...object.metadata, deletionTimestamp: '2026-05-01T12:00:00Z', deletionGracePeriodSeconds },
})
const inPhase = (phase) => pod('smoke', undefined, { status: { phase } })
const attempt = pod('try', undefined, {
  owner: workload('Job'),
  metadata: { creationTimestamp: '2026-05-01T12:00:00Z' },
  status: { phase: 'Running' },
})
const jobEvent = (reason, lastTimestamp = '2026-05-01T12:01:00Z') =>
  make('v1', 'Event', 'ending', { involvedObject: { kind: 'Job', name: 'web' }, reason, lastTimestamp })
const UP = { replicas: 2, readyReplicas: 2, updatedReplicas: 2, availableReplicas: 2 }

/** What is left of an object that was in a set, was then seen in the `leaving` states, and went in its `last`. */
function afterLeaving(object, { leaving = [], last = object, afterMs = 0, others = [] } = {}) {
  const departures = new Departures()
  const update = (entrants, matching, now = Date.now()) => {
    const context = fakeContext([], { view: fakeView([...matching, ...others], { now }) })
    return departures.update(entrants, matching, { context, judge: judgeAlone, admits: () => true })
  }
  update([{ object, isRoutine: false }], [object])
  for (const state of leaving) update([], [state])
  departures.noteRemoved([last])
  update([], [])
  const { finished, held, warnings } = update([], [], Date.now() + afterMs)
  const parts = [
    ...finished.map((one) => judgeAlone(one.object).state),
    ...held.map(({ verdict }) => (verdict.state === 'failed' ? 'failed' : 'held')),
  ]
  return [...parts, ...warnings.map(() => 'warning')].join() || 'nothing'
}

// prettier-ignore
test.each([
  ...['Deployment', 'StatefulSet', 'DaemonSet'].map((kind) =>
    [`an unready ${kind}`, workload(kind, { desiredNumberScheduled: 1 }), {}, 'held']),
  ['an unready Deployment, ten seconds on', workload('Deployment'), { afterMs: 10_000 }, 'warning'],
  ['a ready Deployment', workload('Deployment', UP), {}, 'nothing'],
  ['a Deployment that broke as it went', workload('Deployment', UP), { last: workload('Deployment') }, 'held'],
  ['a running Job', workload('Job'), {}, 'held'],
  ['a running Job, ten seconds on', workload('Job'), { afterMs: 10_000 }, 'warning'],
  ['a Job that failed as it went', workload('Job'), { last: deleting(workload('Job', { conditions: [cond('Failed')] })) }, 'failed'],
  ['a pod that failed as it went', inPhase('Running'), { last: deleting(inPhase('Failed')) }, 'failed'],
  ['a pod that its deletion stopped', inPhase('Running'), { leaving: [deleting(inPhase('Running'), 30)], last: deleting(inPhase('Succeeded')) }, 'nothing'],
  ['a pod that its deletion stopped between two polls', inPhase('Running'), { last: deleting(inPhase('Failed'), 30) }, 'nothing'],
  ['a pod whose Job has failed', attempt, { others: [workload('Job', { conditions: [cond('Failed')] })] }, 'failed'],
  ['a pod whose Job goes on', attempt, { others: [workload('Job')] }, 'nothing'],
  ['a pod whose Job failed and has gone', attempt, { others: [jobEvent('BackoffLimitExceeded')] }, 'failed'],
  ['a pod whose Job completed and has gone', attempt, { others: [jobEvent('Completed')] }, 'nothing'],
  ['a pod whose Job failed in an earlier deploy', attempt, { others: [jobEvent('BackoffLimitExceeded', '2026-05-01T11:59:00Z')] }, 'held'],
  ['another kind', make('v1', 'ConfigMap', 'a'), {}, 'nothing'],
])('%s that leaves a set', (_, object, how, expected) => {
  expect(afterLeaving(object, how)).toBe(expected)
})

test.each([
  ['has failed', [jobEvent('BackoffLimitExceeded')], 'Job web of Pod try has failed'],
  ['left no event', [], 'Job web of Pod try was deleted before it was seen to finish, and may be created again'],
])('a pod that outlasts a Job that %s is not said to be gone', (_, events, reason) => {
  const departures = new Departures()
  const context = fakeContext([], { view: fakeView([attempt, ...events]) })
  const terms = { context, judge: judgeAlone, admits: () => false }
  departures.update([{ object: attempt, isRoutine: false }], [attempt], terms)
  expect(departures.update([], [attempt], terms).held.map(({ verdict }) => verdict.reason)).toEqual([reason])
})
