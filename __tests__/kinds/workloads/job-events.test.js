import { expect, test } from '@jest/globals'
import { History } from '../../../src/gate/checks/history.js'
import { job } from '../../../src/kinds/workloads/job.js'
import { fakeContext, fakeView } from '../fake-view.js'
import { make } from '../objects.js'

const NOW = Date.parse('2026-05-01T12:00:00Z')
const ago = (minutes) => NOW - minutes * 60_000
const ABSENT = { type: 'object', kind: { group: 'batch', kind: 'Job' }, namespace: 'shop', name: 'migrate' }

const event = (reason, minutes, { uid = 'a', name = 'migrate', resourceVersion } = {}) =>
  make('v1', 'Event', `${name}.${reason}`, {
    metadata: { resourceVersion },
    involvedObject: { kind: 'Job', name, uid },
    reason,
    lastTimestamp: new Date(ago(minutes)).toISOString(),
  })
const completed = (...where) => event('Completed', ...where)
const failure = (...where) => event('BackoffLimitExceeded', ...where)

const contextOf = (events, { forbidden, ...rest } = {}) =>
  fakeContext([], { view: fakeView(events, { now: NOW, forbidden }), member: true, ...rest })

function outcomeOf(absence) {
  const { state = 'pending', warnings, failsAfterMs } = absence?.verdict ?? {}
  return failsAfterMs ? 'fails soon' : warnings ? `${state}, with a warning` : state
}

const FILE = { ttlSeconds: 60 }
const RELEASE = { ttlSeconds: 60, appliedAt: ago(10) }
const SYNC = { isApplied: true, appliedAt: ago(10) }
const NAMED = { member: false }
const UNKNOWN = 'ready, with a warning'
const REFUSED = { forbidden: ['Event'] }

// prettier-ignore
test.each([
  ['in a file, completed long ago', FILE, [completed(50)], {}, 'ready'],
  ['in a file, completed before the push', FILE, [completed(9)], { push: { pushedAt: ago(8) } }, 'pending'],
  ["in a file, with only another Job's event", FILE, [completed(1, { name: 'seed' })], {}, 'pending'],
  ['in a file, started again since it completed', FILE, [completed(9), event('SuccessfulCreate', 1, { uid: 'b' })], {}, 'pending'],
  ['in a file, failed in the second that the last one completed', FILE, [failure(1, { uid: 'b', resourceVersion: '10' }), completed(1, { resourceVersion: '9' })], {}, 'failed'],
  ['in a file, completed after a pod was refused', FILE, [event('FailedCreate', 2), completed(1)], {}, 'ready'],
  ...['DeadlineExceeded', 'PodFailurePolicy', 'MaxFailedIndexesExceeded', 'FailedIndexes'].map((reason) =>
    [`in a file, ended by ${reason}`, FILE, [event(reason, 1), event('SuccessfulDelete', 0)], {}, 'failed']),
  ['named, and just completed', {}, [completed(4)], NAMED, 'ready'],
  ['named, and completed in what may be the last deploy', {}, [completed(6)], NAMED, 'pending'],
  ['named, and completed since the push', {}, [completed(20)], { ...NAMED, push: { pushedAt: ago(21) } }, 'ready'],
  ['named, and completed just before the push', {}, [completed(2)], { ...NAMED, push: { pushedAt: ago(1) } }, 'pending'],
  ['named, and just failed', {}, [failure(1)], NAMED, 'fails soon'],
  ['named, with refused events', {}, [], { ...NAMED, ...REFUSED }, 'pending'],
  ['in a release, failed', RELEASE, [failure(9)], {}, 'failed'],
  ['in a release, failed in the revision before', RELEASE, [failure(11)], {}, UNKNOWN],
  ['in a release, completed only in the revision before', { ...RELEASE, ttlSeconds: 3600 }, [completed(11)], {}, 'pending'],
  ['in a release, completed in its first second', { appliedAt: ago(10) + 900 }, [completed(10)], {}, 'ready'],
  ['in a release, without a TTL', { appliedAt: ago(10) }, [], {}, 'pending'],
  ['synced, completed', SYNC, [completed(9)], {}, 'ready'],
  ['synced, failed', SYNC, [failure(9)], {}, 'failed'],
  ['synced, failed in the sync before', SYNC, [failure(11)], {}, UNKNOWN],
  ['synced at an unknown time, failed', { isApplied: true }, [failure(50)], {}, 'failed'],
  ['synced, with refused events', SYNC, [], REFUSED, UNKNOWN],
])('an absent Job %s', (_, declared, events, context, outcome) => {
  expect(outcomeOf(job.judgeAbsent({ ...ABSENT, ...declared }, contextOf(events, context)))).toBe(outcome)
})

test('an event that expires during the wait still counts, but not for a later revision', () => {
  const history = new History(job)
  const absent = { ...ABSENT, appliedAt: ago(10) }
  history.absence(absent, contextOf([completed(9)]))
  expect(outcomeOf(history.absence(absent, contextOf([])))).toBe('ready')
  expect(outcomeOf(history.absence({ ...absent, appliedAt: ago(1) }, contextOf([])))).toBe('pending')
})
