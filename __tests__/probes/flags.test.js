import { expect, test } from '@jest/globals'
import { quote } from '../../src/model/text.js'
import { probeMode } from '../../src/options/targets/probe.js'

test.each([
  ['https://shop.test/a?token', '"https://shop.test/a?…"'],
  ['HTTP://me:word@shop.test/?key=1', '"HTTP://…@shop.test/?…"'],
  ['https://shop.test/@me', '"https://shop.test/@me"'],
  ['ready?', '"ready?"'],
])('a message quotes %s as %s', (word, expected) => {
  expect(quote(word)).toBe(expected)
})

test('a URL in the place of a mode is shown without its query', () => {
  expect(() => probeMode('https://shop.test/?key=1', '--probe')).toThrow('not "https://shop.test/?…".')
})
