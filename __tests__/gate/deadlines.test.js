import { expect, test } from '@jest/globals'
import { Deadlines } from '../../src/gate/deadlines.js'

const MINUTE = 60_000
const itemOf = ({ timeoutMs, members = [], line = {} } = {}) => ({
  judgement: { timeoutMs },
  lines: [line],
  members,
})
const certificate = itemOf({ timeoutMs: 60 * MINUTE })
const cycle = itemOf()
cycle.members.push(cycle)

test.each([
  ['an application with a certificate', itemOf({ members: [itemOf(), certificate] }), 60],
  ['an app of apps with one', itemOf({ members: [itemOf({ members: [certificate] })] }), 60],
  ['an application whose members ask for less', itemOf({ members: [itemOf({ timeoutMs: MINUTE })] }), 10],
  ['an application that manages itself', cycle, 10],
  ["a line's own timeout", itemOf({ members: [certificate], line: { timeoutMs: 5 * MINUTE } }), 5],
])('the minutes for %s', (_, item, minutes) => {
  const deadlines = new Deadlines(0, undefined)
  deadlines.update([item], 0)
  expect(deadlines.next).toBe(minutes * MINUTE)
})
