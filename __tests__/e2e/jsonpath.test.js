import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { compilePath } from '../../src/options/conditions/jsonpath.js'
import { runProgram } from '../support/index.js'

// kubectl stops at its first error, so these objects and paths are typed alike and stay within each list.
const text = fc.constantFrom('a', 'b', 'True', 'x y', '')
const number = fc.integer({ min: -2, max: 3 })
const threeOrMore = (item) => fc.array(item, { minLength: 3, maxLength: 5 })
const item = fc.record(
  {
    s: text,
    n: number,
    on: fc.boolean(),
    'a.b/c': text,
    'x-y': number,
    inner: threeOrMore(fc.record({ s: text, n: number })),
  },
  { requiredKeys: ['inner'] },
)
const subscript = fc
  .oneof(
    fc.constantFrom(
      '',
      '*',
      '0',
      '2',
      '-1',
      '-3',
      '0:2',
      '1:',
      ':-1',
      '-2:',
      '::2',
      '1:3:2',
      '0,2',
      '2,0:2',
      '?(@.s)',
      '?(@.on==true)',
    ),
    fc
      .tuple(fc.constantFrom('==', '!=', '<', '>='), text, fc.constantFrom('"', "'"))
      .map(([operator, value, mark]) => `?(@.s${operator}${mark}${value}${mark})`),
    fc
      .tuple(fc.constantFrom('==', '!=', '<', '<=', '>', '>='), number)
      .map(([operator, value]) => `?(@.n ${operator} ${value})`),
  )
  .map((inside) => `[${inside}]`)
const leaf = fc.constantFrom(
  '',
  '.s',
  '.n',
  '.on',
  '.a\\.b/c',
  `['a\\.b/c']`,
  '.x-y',
  `['s','n']`,
  '.missing',
  '.*',
  '..n',
)
const path = fc
  .tuple(
    fc.constantFrom('.spec.list', '$.spec.list', `.spec['list']`, '..list'),
    subscript,
    fc.option(subscript, { freq: 2 }),
    leaf,
  )
  .map(([start, first, second, last]) => `{${start}${first}${second ? `.inner${second}` : ''}${last}}`)

/** Go walks maps in no fixed order, so neither keys nor matches are compared by position. */
const unordered = (matches) =>
  matches
    .map((match) =>
      JSON.stringify(match, (_, value) =>
        typeof value === 'object' && !Array.isArray(value)
          ? Object.fromEntries(
              Object.keys(value)
                .sort()
                .map((key) => [key, value[key]]),
            )
          : value,
      ),
    )
    .sort()

test.each([1, 2, 3, 4])('generated paths select what kubectl selects, with seed %d', async (seed) => {
  const [list] = await fc.sample(threeOrMore(item), { seed, numRuns: 1 })
  const object = { apiVersion: 'example.com/v1', kind: 'Thing', metadata: { name: 'x' }, spec: { list } }
  const paths = await fc.sample(path, { seed, numRuns: 500 })
  const args = ['label', '--local', '-f', 'object.json', 'z=z', '-o', `jsonpath-as-json=${paths.join('')}`]
  const { code, stdout, stderr } = await runProgram('kubectl', args, {
    files: { 'object.json': JSON.stringify(object) },
  }).done
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
  const answers = stdout
    .trim()
    .split(/\n(?=\[)/)
    .map((answer) => JSON.parse(answer))
  expect(paths.map((one) => [one, unordered(compilePath(one)(object))])).toEqual(
    answers.map((answer, index) => [paths[index], unordered(answer)]),
  )
})
