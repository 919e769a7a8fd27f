import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { clip, phrase, plainJson, plainLine, plainLines, timeSpan } from '../../src/report/text.js'
import { hostileText, SEEDED } from './reports.js'

function expectHarmless(line) {
  expect(line).not.toMatch(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]|##\[/u)
  expect(line.trimStart().startsWith('::')).toBe(false)
  expect(line.isWellFormed()).toBe(true)
}

test('no text becomes a workflow command, a terminal escape or a change of direction', async () => {
  await fc.assert(
    fc.property(hostileText, fc.integer({ min: 1, max: 40 }), (text, length) => {
      for (const line of [plainLine(text), phrase(text, length), ...plainLines(text)]) expectHarmless(line)
    }),
    SEEDED,
  )
})

test('JSON is as harmless, and keeps its value', async () => {
  await fc.assert(
    fc.property(hostileText, (text) => {
      const json = plainJson({ [text]: [text] }, 2)
      json.split('\n').forEach(expectHarmless)
      expect(JSON.parse(json)).toEqual({ [text]: [text] })
    }),
    SEEDED,
  )
})

test.each([
  ['an IPv6 address', 'address 2001:db8::1', 'address 2001:db8::1'],
  ['other scripts', 'größe 日本語 😀', 'größe 日本語 😀'],
  ['line breaks', 'one\r\n  two\rthree', 'one two three'],
  ['an escape', '\x1b[2Jgone', '\\u001b[2Jgone'],
])('a phrase with %s', (_, text, shown) => expect(phrase(text)).toBe(shown))

test('a cut does not split a character', () => expect(clip('a😀b', 3)).toBe('a…'))

test.each([
  [-5, '0.0s'],
  [420, '0.4s'],
  [9990, '10s'],
  [59_700, '1m'],
  [185_000, '3m05s'],
  [3_720_000, '1h02m'],
])('%d ms is %s', (ms, shown) => expect(timeSpan(ms)).toBe(shown))
