import { beforeAll, expect, test } from '@jest/globals'
import { compileCel, prepareCel } from '../../../src/options/conditions/cel.js'

beforeAll(prepareCel)

const object = {
  type: 'Opaque',
  spec: { n: 2, ratio: 0.5, list: [...Array(200).keys()], text: `${'a'.repeat(60)}!`, none: null },
}

test.each([
  ['spec.n + 1 == 3 && spec.ratio < 1', { value: true }],
  ['spec.list.exists(N, N == 500)', { value: false }],
  ['has(spec.n) && !has(spec.m) && spec.?m.orValue(0) == 0 && spec.none == null', { value: true }],
  ['"n" in spec && size(spec) == 5 && spec.exists(key, key == "n")', { value: true }],
  ['type == "Opaque" && (type).startsWith("Op") && type(spec.n) == int && "type".size() == 4', { value: true }],
  ['[{"type": "a"}].exists(c, c.type == type)', { value: false }],
  ['status.ready', { problem: 'the object has no status' }],
  ['spec.m > 1', { problem: 'No such key: m' }],
  ['spec.n', { problem: 'the result is not true or false' }],
  ['self.spec.n == 2', { problem: expect.stringContaining('top-level field') }],
])('%s gives %j', (expression, answer) => {
  expect(compileCel(expression, 'rules')(object)).toEqual(answer)
})

test.each([
  ['spec.n ==', 'not valid CEL'],
  ['sise(spec.list) > 0', 'not valid CEL'],
  ['spec.n\u00a0== 1', 'non-breaking space'],
  ['1 + 1', 'not true or false'],
  ['status.phase == Bound', 'without quotes'],
  ['spec.text.matches("(?i)a")', 'lowerAscii'],
])('%s is refused before any waiting', (expression, message) => {
  expect(() => compileCel(expression, 'rules')).toThrow(message)
})

test.each([
  'spec.list.all(a, spec.list.all(b, spec.list.all(c, spec.list.all(d, spec.list.all(e, e >= 0)))))',
  'spec.text.matches("^(a+)+$")',
])('%s is stopped', (expression) => {
  expect(() => compileCel(expression, 'rules')(object)).toThrow('limit of 500 ms')
})

const doubled = (start, times) => `size([${start}]${'.map(a, a + a)'.repeat(times)}[0]) > 0`

test.each([
  ['doubles a string', doubled('spec.text', 22), 'characters'],
  ['doubles bytes', doubled('bytes(spec.text)', 22), 'characters'],
  ['doubles a list', doubled('spec.list', 22), 'values'],
  ['doubles through a function', `size([spec.text]${'.map(a, bytes(a).hex())'.repeat(22)}[0]) > 0`, 'characters'],
  ['nests a list in itself', `size([1]${'.map(a, [a, a])'.repeat(40)}) > 0`, 'values'],
  [
    'joins with a long separator',
    `[spec.text]${'.map(a, a + a)'.repeat(10)}.all(a, a.split("").join(a) != "")`,
    'characters',
  ],
  ['hides the refusal behind "or"', `${doubled('spec.text', 22)} || true`, 'characters'],
])('an expression that %s is refused, each time', (_, expression, unit) => {
  const program = compileCel(expression, 'rules')
  // On a busy machine, the time can run out first.
  for (const input of [object, object]) expect(() => program(input)).toThrow(new RegExp(`limit of \\d+ (${unit}|ms)`))
})

test.each([doubled('spec.text', 8), 'spec.list.map(n, string(n)).join(",").split(",").size() == 200'])(
  '%s makes little enough',
  (expression) => expect(compileCel(expression, 'rules')(object)).toEqual({ value: true }),
)
