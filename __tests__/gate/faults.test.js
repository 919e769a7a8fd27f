import { expect, test } from '@jest/globals'
import { Fault } from '../../src/view/fault.js'
import { Refusal } from '../../src/cluster/replies.js'
import { isHopeless } from '../../src/gate/faults.js'

const failingPlugin = new Fault('credential', 'The plugin exited with status 1.')

test.each([
  ['a plugin that never worked', failingPlugin, false, 30, true],
  ['a plugin that has lost its network', failingPlugin, true, 30, false],
  ['a plugin that stays down', failingPlugin, true, 120, true],
  ['a token that is rejected', new Refusal(401, {}), true, 30, true],
  ['a cluster that has answered before', new Fault('unreachable', 'refused'), true, 3000, false],
])('whether to give up on %s', (_, fault, reached, seconds, expected) => {
  expect(isHopeless({ fault, faultSince: 0, remote: { reached } }, seconds * 1000)).toBe(expected)
})
