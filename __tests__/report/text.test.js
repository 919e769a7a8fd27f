import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { abridge, clip, phrase, plainJson, plainLine, plainLines, timeSpan } from '../../src/report/text.js'
import { hostileText, SEEDED } from './reports.js'

function expectHarmless(line) {
  expect(line).not.toMatch(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]|##\w*\[/u)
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

test("what is escaped is Unicode's controls, and what hides or reorders text", () => {
  const characters = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code))
  const isUnsafe = (one) => /(?![\t\r\n])[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}\p{Cs}\u200b\ufeff]/u.test(one)
  expect(characters.filter((one) => plainLine(one).length > 1)).toEqual(characters.filter(isUnsafe))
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

const PULL = 'container web cannot pull image quay.io/shop/web:1.8 (ErrImagePull, ImagePullBackOff): not found'
test.each([
  ['nothing where it fits', PULL, 100, PULL],
  ["the API's names first", PULL, 70, 'container web cannot pull image quay.io/shop/web:1.8: not found'],
  ['most of a digest', `image web:1@sha256:${'a'.repeat(64)} is gone`, 50, 'image web:1@sha256:aaaaaaa… is gone'],
  ['then whole words', PULL, 50, 'container web cannot pull image … not found'],
  [
    'no aside in plain words',
    'exit code 137 (OOMKilled, out of memory), 3 restarts (CrashLoopBackOff)',
    60,
    'exit code 137 (OOMKilled, out of memory), 3 restarts',
  ],
  ['the middle of a single word', 'abcdefghijklmnop', 10, 'abcde…mnop'],
])('abridging drops %s', (_, text, length, shown) => expect(abridge(text, length)).toBe(shown))

test('an abridged phrase fits, and stays harmless', async () => {
  await fc.assert(
    fc.property(hostileText, fc.integer({ min: 3, max: 40 }), (text, length) => {
      const line = abridge(phrase(text), length)
      expect(line.length).toBeLessThanOrEqual(length)
      expectHarmless(line)
    }),
    SEEDED,
  )
})

test('a cut does not split a character', () => expect(clip('a😀b', 3)).toBe('a…'))

test.each([
  [-5, '0.0s'],
  [420, '0.4s'],
  [9990, '10s'],
  [59_700, '1m'],
  [185_000, '3m05s'],
  [3_720_000, '1h02m'],
])('%d ms is %s', (ms, shown) => expect(timeSpan(ms)).toBe(shown))
