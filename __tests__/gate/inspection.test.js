import { afterEach, expect, jest, test } from '@jest/globals'
import { Inspection } from '../../src/gate/inspection.js'

const found = (cause, flags) => ({ cause, key: cause, ...flags })
const [crash, pull, unready] = [
  found('crash', { isFleeting: true, isCrash: true }),
  found('pull', { isFleeting: true }),
  found('unready', { isFleeting: true }),
]
const quota = found('quota')

afterEach(() => jest.restoreAllMocks())

// Each step is a second of the wait, the item's state then, and its findings.
// prettier-ignore
test.each([
  ['a crash, once it has failed', [[0, 'pending', crash], [1, 'failed', quota]], 'failed', ['earlier: crash', 'quota']],
  ['a crash, once it is late', [[0, 'pending', crash], [1, 'pending']], 'late', ['earlier: crash']],
  ['nothing while it waits', [[0, 'pending', crash], [1, 'pending']], undefined, []],
  ['no pull that has healed, once it is late', [[0, 'pending', pull], [1, 'pending']], 'late', []],
  ['only the last cause', [[0, 'pending', pull], [1, 'pending', unready], [2, 'failed']], 'failed', ['earlier: unready']],
  ['a present cause once', [[0, 'pending', pull], [1, 'failed', pull]], 'failed', ['pull']],
  ["the cause of a rollback before its pods'", [[0, 'pending', pull], [1, 'failed', unready]], 'failed', ['earlier: pull', 'unready']],
  ['an old crash behind what is wrong now', [[0, 'pending', crash], [1, 'pending', quota], [600, 'failed', quota]], 'failed', ['quota', 'earlier: crash']],
  ['nothing from before it was ready', [[0, 'pending', crash], [1, 'ready'], [2, 'failed']], 'failed', []],
])('an item shows %s', (_, steps, ending, causes) => {
  const [inspection, item, clock] = [new Inspection(), {}, jest.spyOn(performance, 'now')]
  for (const [second, state, ...findings] of steps) {
    clock.mockReturnValue(second * 1000)
    item.judgement = { verdict: { state }, leads: { diagnose: () => findings } }
    inspection.update(new Set(state === 'ready' ? [] : [item]))
  }
  expect(inspection.findingsOf(item, ending).map(({ cause }) => cause)).toEqual(causes)
})
