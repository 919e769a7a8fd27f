import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { parseDuration, timeLimit } from '../../src/options/values.js'

test.each([
  ['90', 90_000],
  ['0', 0],
  ['-0s', 0],
  ['1.5', 1500],
  ['1h30m', 5_400_000],
  ['.5m', 30_000],
  ['1.1s', 1100],
  ['250ms', 250],
  ['1ns', 1],
  ['2000µs', 2],
  ['+5s', 5000],
  ['-1s', -1000],
  [' 5M\r\n', 300_000],
])('%j is %d ms', (text, ms) => {
  expect(parseDuration(text, 'timeout')).toBe(ms)
})

test.each([
  '',
  '-',
  '.',
  's',
  '5m garbage',
  '1,5m',
  '5 m',
  '1d',
  '1h30',
  '1e3',
  '--1s',
  '1m-1s',
  'Infinity',
  '9999999h',
])('%j is refused, with the name of the input', (text) => {
  expect(() => parseDuration(text, 'stable-for')).toThrow(/^stable-for: /)
})

test('a negative timeout has no limit', () => {
  expect(['-1', '-1ns', '0', '2s'].map((text) => timeLimit(text, 'timeout'))).toEqual([Infinity, Infinity, 0, 2000])
})

test('a duration is the sum of its parts', async () => {
  const part = fc.tuple(fc.nat(999), fc.constantFrom(['h', 3_600_000], ['m', 60_000], ['s', 1000], ['ms', 1]))
  const property = fc.property(fc.array(part, { minLength: 1 }), (parts) => {
    const text = parts.map(([amount, [unit]]) => amount + unit).join('')
    expect(parseDuration(text, 'timeout')).toBe(parts.reduce((sum, [amount, [, ms]]) => sum + amount * ms, 0))
  })
  await fc.assert(property, { seed: 1 })
})
