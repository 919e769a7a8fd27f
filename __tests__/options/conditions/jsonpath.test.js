import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { query } from 'jsonpath-rfc9535'
import { compilePath } from '../../../src/options/conditions/jsonpath.js'

const root = {
  a: { 'b.c/d': 1, 'e-f': 2, g: { h: 3 } },
  list: [{ n: 1, t: 'x' }, { n: 2, t: 'y', on: true }, { n: 3 }],
}

test.each([
  ['{.a.e-f}', [2]],
  ['a.e-f', [2]],
  ['{ $.a.g.* }', [3]],
  ['{.a.b\\.c/d}', [1]],
  [`{.a['b.c/d']}`, [1]],
  [`{.a["g.h"]}`, [3]],
  ['{.list[].n}', [1]],
  ['{.list[-1].n}', [3]],
  ['{.list[9].n}', []],
  ['{.list[::2].n}', [1, 3]],
  ['{.list[0:9].n}', []],
  ['{.list[2,0].n}', [3, 1]],
  ['{..h}', [3]],
  ['{.list[?(@.t)].n}', [1, 2]],
  [`{.list[?(@.t != 'x')].n}`, [2]],
  ['{.list[?(@.n>=2)].n}', [2, 3]],
  ['{.list[?(@.on==true)].n}', [2]],
  ['{.list[?(@.n=="1")].n}', []],
  ['{.a.constructor}', []],
  ['{.list.length}', []],
])('%s selects %j', (path, matches) => {
  expect(compilePath(path)(root)).toEqual(matches)
})

test.each([
  ['{}', 'selects no field'],
  ['{.a', 'expected "}"'],
  ['{.a}{.b}', 'the end of the path'],
  ['{.a[x]}', 'an index'],
  ['{.a[::0]}', 'above 0'],
  ['{range .a[*]}{.b}{end}', 'use [*]'],
  ['{.a[?(@.b==Ready)]}', 'needs quotes'],
  ['{.a[?(@.b==1 && @.c==2)]}', 'use cel='],
  ['{.a[?(process.exit())]}', 'not a JSONPath'],
])('%s is refused', (path, message) => {
  expect(() => compilePath(path)).toThrow(message)
})

test('a path that multiplies its matches is refused', () => {
  const deep = JSON.parse(`${'['.repeat(40)}1${']'.repeat(40)}`)
  expect(() => compilePath('[0,0,0,0]'.repeat(40))(deep)).toThrow('limit of 2000000 values')
})

test('any key can be reached with backslashes', async () => {
  const property = fc.property(fc.array(fc.string({ minLength: 1 }), { minLength: 1 }), (keys) => {
    const path = keys.map((key) => `.${key.replace(/\W/g, '\\$&')}`).join('')
    expect(compilePath(`{${path}}`)(keys.reduceRight((inner, key) => ({ [key]: inner }), 7))).toEqual([7])
  })
  await fc.assert(property, { seed: 1 })
})

test.each([
  ['$.list[0:9].n', [1, 2, 3]],
  ['$.list[::-2].n', [3, 1]],
  [`$.list[?@.t != 'x'].n`, [2, 3]],
  ['$.a[?@.h == 3].h', [3]],
  [`$.a['g.h']`, []],
  [`$.a["e\\u002df"]`, [2]],
  ['$.list[?@.n == $.a.g.h].n', [3]],
  [`$.list[?match(@.t, 'x|yy')].n`, [1]],
  [`$.list[?search(@.t, '(')].n`, []],
  ['$[?count(@.*) == 3 && length(@[0]) == 2][1].t', ['y']],
])('in RFC 9535, %s selects %j', (path, matches) => {
  expect(compilePath(path, 'RFC 9535')(root)).toEqual(matches)
})

test('in RFC 9535, generated paths select what another implementation selects', async () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(1, 2, 'x', 'xy', true, null),
      fc.array(tie('value'), { maxLength: 4 }),
      fc.dictionary(fc.constantFrom('a', 'b'), tie('value'), { noNullPrototype: true }),
    ),
  }))
  const operand = fc.constantFrom('@', '@.a', `@['b']`, '$.a', '1', `'x'`, 'null', 'length(@)', 'count(@.*)')
  const comparison = fc.tuple(operand, fc.constantFrom('==', '!=', '<', '<=', '>', '>='), operand)
  const check = fc.oneof(
    comparison.map((parts) => parts.join(' ')),
    fc.constantFrom('@.a', '!@.b', '@[?@ == 1]', `match(@, 'x')`, `search(@.a, 'y')`),
  )
  const filter = fc.oneof(
    check,
    fc.tuple(check, fc.constantFrom('&&', '||'), check).map((parts) => `!(${parts.join(' ')})`),
  )
  const segment = fc.oneof(
    fc.constantFrom('.a', '.*', '..b', '..*', '[0]', '[-1]', '[1:]', '[:9]', '[::-1]', '[2:0:-1]', `['a',0]`),
    filter.map((text) => `[?${text}]`),
  )
  const sorted = (matches) => matches.map((match) => JSON.stringify(match)).sort()
  const property = fc.property(fc.array(segment, { minLength: 1, maxLength: 3 }), value, value, (segments, a, b) => {
    const path = `$${segments.join('')}`
    expect(sorted(compilePath(path, 'RFC 9535')({ a, b }))).toEqual(sorted(query({ a, b }, path)))
  })
  await fc.assert(property, { seed: 1, numRuns: 2000 })
})

test('a path that selects a long text many times over is refused', () => {
  expect(() => compilePath(`[${Array(30).fill(0)}]`)(['x'.repeat(200_000)])).toThrow('limit of 4000000 characters')
})
