import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { compilePath } from '../../../../src/options/conditions/jsonpath/select.js'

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
