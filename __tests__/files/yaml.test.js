import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { parseYaml } from '../../src/files/yaml.js'
import { InputError } from '../../src/model/errors.js'

const parse = (text) => parseYaml(text, 'the file')
const withAliases = (count) => `- &a x\n${'- *a\n'.repeat(count)}`

test.each([
  ['a bracket level with its key', 'a:\n  b: [\n    x\n  ]\n', { a: { b: ['x'] } }],
  ['a quoted string that runs on unindented', 'a: "x\ny"\n', { a: 'x y' }],
  ['a merge key', 'a: &a {x: 1}\nb: {<<: *a, y: 2}\n', { a: { x: 1 }, b: { x: 1, y: 2 } }],
  ['tags that nobody has defined', 'a: !Ref x\nb: !If [y]\nc: !Map {d: e}\n', { a: 'x', b: ['y'], c: { d: 'e' } }],
  ['an escaped apostrophe', String.raw`"it\'s": "it\'s \\' \\\'"`, { "it's": String.raw`it's \' \'` }],
  [
    'a backslash before a quote in other styles',
    "a: 'x\\'\nb: x\\'\nc: |\n  x\\'\n",
    { a: 'x\\', b: "x\\'", c: "x\\'\n" },
  ],
  ['a repeated key', 'a: 1\na: 2\n', { a: 2 }],
  ['a date and binary data, as text', 'a: 2026-01-02\nb: !!binary aGk=\n', { a: '2026-01-02', b: 'aGk=' }],
])('reads %s', (_, text, expected) => {
  expect(parse(text)).toEqual([expected])
})

test('aliases count towards their limit, and other nodes do not', () => {
  expect(parse(`${withAliases(10_000)}- {a: [1, "b", null, {}]}\n- c:\n  d: |\n    e\n`)[0]).toHaveLength(10_003)
  expect(() => parse(withAliases(10_001))).toThrow(/limit of 10000 YAML aliases/)
})

test('deep nesting is refused', () => {
  expect(() => parse('['.repeat(100_000))).toThrow(/maxDepth/)
})

test.each(['*hunter2', '!hunter2!a x', '!hunter2{ x', '"hunter2', '[hunter2', 'hunter2: b: c'])(
  'an error about %s does not quote it',
  (value) => {
    expect(() => parse(`token: ${value}`)).toThrow(/^(?!.*hunter2)Cannot read the file: invalid YAML at line \d/s)
  },
)

test('backslashes and quotes survive each way to write a string', async () => {
  const text = fc.array(fc.constantFrom('\\', "'", '"', 'u', ' ')).map((characters) => characters.join(''))
  const survives = (value) => {
    const styles = [
      JSON.stringify(value),
      JSON.stringify(value).replaceAll("'", "\\'"),
      `'${value.replaceAll("'", "''")}'`,
    ]
    expect(parse(`[${styles.join(', ')}]`)).toEqual([[value, value, value]])
  }
  await fc.assert(fc.property(text, survives), { seed: 1, numRuns: 500 })
})

test('any text gives documents or an InputError', async () => {
  const piece = fc.constantFrom(...'a \n\t:-[]{},"\'#|>?%\0\\', '&a', '*a', '<<', '!!int', '!%', '---', ': ')
  const isSound = (pieces) => {
    try {
      return Array.isArray(parse(pieces.join('')))
    } catch (error) {
      return error instanceof InputError
    }
  }
  await fc.assert(fc.property(fc.array(piece), isSound), { seed: 1, numRuns: 2000 })
})
