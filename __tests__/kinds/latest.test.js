import { expect, test } from '@jest/globals'
import { Latest } from '../../src/kinds/latest.js'

/** `a1` is the object a, created in second 1. */
const objectOf = (uid) => ({ metadata: { uid, creationTimestamp: `2025-01-01T00:00:0${uid[1]}Z` } })

test.each([
  ['the one that was created last', ['a2 b1'], 'a2'],
  ['all of one second', ['a1 b2 c2'], 'b2 c2'],
  ['of one second, the one that joins later', ['a1', 'a1 b1'], 'b1'],
  ['no older one that joins later', ['a2', 'a2 b1'], 'a2'],
  ['no earlier one once the latest has left', ['a1 b2', 'a1'], ''],
])('--latest takes %s', (_, rounds, expected) => {
  const latest = new Latest()
  for (const round of rounds) latest.note(round.split(' ').map(objectOf))
  const present = rounds.at(-1).split(' ')
  expect(present.filter((uid) => latest.is(objectOf(uid))).join(' ')).toBe(expected)
})
