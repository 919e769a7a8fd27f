import { beforeAll, expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { prepareCel } from '../../../src/options/conditions/cel.js'
import { parseCondition, parseConditions } from '../../../src/options/conditions/parse.js'
import { pulumiConditions } from '../../../src/options/conditions/pulumi.js'

beforeAll(prepareCel)

test.each([
  ['Ready', 'ready'],
  ['DELETE', 'delete'],
  ['Available', 'condition=Available'],
  ['complete', 'condition=complete'],
  ['Condition=established=true', 'condition=established'],
  ['Degraded=false', 'condition=Degraded=False'],
  [`condition="example.com/Synced"`, 'condition=example.com/Synced'],
  ['jsonpath=.status.n=3', 'jsonpath=.status.n=3'],
  [`jsonpath='{.a}'="b=c"`, 'jsonpath={.a}=b=c'],
  [`jsonpath='{.a}=b'`, 'jsonpath={.a}=b'],
  [`jsonpath="{.a[?(@.b==\\"c\\")].d}"=e`, 'jsonpath={.a[?(@.b=="c")].d}=e'],
  [`CEL='a' == spec.b + 'c'`, `cel='a' == spec.b + 'c'`],
])('%s is %s', (written, text) => {
  expect(parseCondition(written).text).toBe(text)
})

test.each([
  ['deleted', 'Did you mean delete?'],
  ['adress', 'Did you mean address?'],
  ['conditon=Ready', 'Did you mean condition=?'],
  ['condition=', 'must follow'],
  ['condition=Ready=Ture', 'Did you mean True?'],
  ['condition=Complete|Failed', 'cel='],
  ['{.a}=b', 'jsonpath={.a}'],
  ['jsonpath={.a}=', 'No value'],
  ['jsonpath={.a}>=1', 'use cel='],
  ['jsonpath={.a}==1', 'one "="'],
])('%s is refused', (written, message) => {
  expect(() => parseCondition(written)).toThrow(message)
})

test('the conditions input takes lines as they are pasted', () => {
  const text = `\uFEFF# all\r\n- --for=condition=Synced # why\r\n\r\n--for 'jsonpath={.a}=b #1'\r\ncel=spec.a > 1 && \\\r\nspec.b == "#"`
  expect(parseConditions(text).map((condition) => condition.text)).toEqual([
    'condition=Synced',
    'jsonpath={.a}=b #1',
    'cel=spec.a > 1 && spec.b == "#"',
  ])
})

test('the conditions input names the line at fault, and refuses contradictions', () => {
  expect(() => parseConditions('ready\njsonpath={.a}=b pods -n x')).toThrow(/^conditions, line 2: .*followed by flags/)
  expect(() => parseConditions('Complete\nFailed')).toThrow('never do')
})

const object = {
  a: { 'b.c/d': 'x', 'e-f': 'y' },
  list: [
    { t: 'A', s: 'True', n: 1 },
    { t: 'B', s: 'False', n: 2 },
  ],
}

test.each([
  [`jsonpath={ $.a['b.c/d'] }=x`, [true]],
  ['jsonpath={.a.b\\.c/d}=x', [true]],
  ['jsonpath={.a.e-f}=y', [true]],
  [`jsonpath={.list[?(@.t=="B" && @.s=="True")]}`, [false]],
  [`jsonpath={.list[?@.t=='C' || @.n<=1].s}=True`, [true]],
  [`jsonpath={.list[?(@.t=="A" && @.s=="True" && @.n==2)]}`, [false]],
  [`jsonpath={.list[?(@.t=="A" && @.s=="False" && @.n==1)]}`, [false]],
  ['jsonpath={.list[*].s}=True', [false]],
  ['["jsonpath={.list}", "jsonpath={.none}"]', [true, false]],
])('the annotation %s gives %j', (annotation, holds) => {
  expect(pulumiConditions(annotation).map((condition) => condition.test(object).holds)).toEqual(holds)
})

test.each([
  ['condition=Ready pods --all -n x', 'pods --all -n x --for=condition=Ready'],
  ['[]', 'one or more'],
  ['[1]', 'strings'],
  ['["condition=A"', 'JSON array'],
  ['cel=true', 'does not start with'],
  ['jsonpath={.a[}', 'not a JSONPath'],
  ['[“condition=Ready”]', 'typographic quote'],
  ['jsonpath={.a}=“3”', 'typographic quote'],
])('the annotation %s is refused', (annotation, message) => {
  expect(() => pulumiConditions(annotation)).toThrow(message)
})

test("an annotation's filter follows the rules of logic", async () => {
  const { formula } = fc.letrec((tie) => {
    const joined = (part, operator, combine) =>
      fc
        .array(part, { minLength: 1, maxLength: 4 })
        .map((parts) => [parts.map(([text]) => text).join(operator), parts[combine](([, holds]) => holds)])
    const simple = fc.constantFrom(
      ['@.n==1', true],
      [`@.t=='&&)'`, false],
      ['@.none', false],
      [`match(@.t, 'A')`, true],
    )
    const negated = joined(joined(simple, '&&', 'every'), '||', 'some').map(([text, holds]) => [`!(${text})`, !holds])
    return {
      term: fc.oneof(simple, simple, negated),
      formula: joined(joined(tie('term'), ' && ', 'every'), ' || ', 'some'),
    }
  })
  const property = fc.property(formula, ([text, holds]) => {
    const [condition] = pulumiConditions(`jsonpath={.list[?${text}]}`)
    expect(condition.test({ list: [object.list[0]] }).holds).toBe(holds)
  })
  await fc.assert(property, { seed: 1, numRuns: 50 })
})

test('an annotation past a limit is refused', () => {
  expect(() => pulumiConditions(JSON.stringify(Array(33).fill('condition=A')))).toThrow('limit of 32 conditions')
  expect(() => pulumiConditions(`jsonpath={.a}=${'x'.repeat(200_000)}`)).toThrow('limit of 8192 characters')
})
