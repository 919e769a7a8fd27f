import { beforeAll, describe, expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { prepareCel } from '../../src/options/conditions/cel.js'
import { InputError } from '../../src/model/errors.js'
import { parseRules } from '../../src/options/rules.js'
import { judgeReadiness } from '../../src/kinds/index.js'
import { fakeContext } from '../kinds/fake-view.js'
import { objectOf } from '../kinds/custom-objects.js'

beforeAll(prepareCel)

const HEAD = '- apiVersion: example.com/v1\n  kind: Widget\n'
const RULE = `${HEAD}  current: status.open\n  failed: status.lost\n  inProgress: status.moving\n`

describe('a rule', () => {
  test.each([
    ['current', { open: true, lost: false, moving: false }, 'ready'],
    ['nothing true', { open: false, lost: false, moving: false }, 'pending'],
    ['failed before current', { open: true, lost: true, moving: false }, 'failed'],
    ['in progress before failed', { open: true, lost: true, moving: true }, 'pending'],
    ['no status', undefined, 'pending'],
    ['a guard that cannot be evaluated', { open: true, lost: false }, 'pending'],
    ['a failure beside such a guard', { lost: true }, 'failed'],
    ['an old generation', { observedGeneration: 0, open: false, lost: true, moving: false }, 'pending'],
  ])('%s', (_, status, state) => {
    expect(judgeReadiness(objectOf('Widget.example.com', status), fakeContext(), parseRules(RULE)).state).toBe(state)
  })
})

describe('spellings', () => {
  test.each([
    ['CRLF and a BOM', `\uFEFF${RULE.replaceAll('\n', '\r\n')}`],
    ["Flux's key around it", `healthCheckExprs:\n${RULE}`],
    ['one rule without a list', 'apiVersion: example.com/v2\nkind: Widget\ncurrent: true\nfailed:'],
  ])('%s', (_, text) => {
    expect(parseRules(text)).toMatchObject([{ kind: { group: 'example.com', kind: 'Widget' } }])
  })

  test('only comments', () => {
    expect(parseRules('# none\n')).toEqual([])
  })
})

describe('refusals', () => {
  test.each([
    ['not a list', 'status.ready', /rule 1: expected a YAML list/],
    ['no current', HEAD, /rule 1 \(Widget\): current is missing/],
    ['a misspelt key', `${HEAD}  current: a\n  inprogress: b`, /Did you mean "inProgress"/],
    ['bad CEL', `${HEAD}  current: a\n  failed: a ==`, /rule 1 \(Widget\), failed: .*not valid CEL/],
    ['a list for an expression', `${HEAD}  current: [a]`, /current must be text/],
    ['a group without a version', '- { apiVersion: example.com, kind: Widget, current: a }', /GROUP\/VERSION/],
    ['a plural for the kind', '- { apiVersion: example.com/v1, kind: widgets, current: a }', /kind "widgets"/],
    ['two rules for one kind', RULE + RULE, /rule 2: rule 1 is for Widget.example.com too/],
  ])('%s', (_, text, message) => {
    expect(() => parseRules(text)).toThrow(InputError)
    expect(() => parseRules(text)).toThrow(message)
  })

  test('any YAML gives rules or an InputError', async () => {
    const value = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constantFrom('example.com/v1', 'Widget', 'status.open'))
    const rule = fc.record({ apiVersion: value, kind: value, current: value, failed: value }, { requiredKeys: [] })
    const property = fc.property(fc.oneof(fc.string(), fc.array(rule).map(JSON.stringify)), (text) => {
      try {
        return Array.isArray(parseRules(text))
      } catch (error) {
        return error instanceof InputError
      }
    })
    await expect(fc.assert(property, { seed: 1, numRuns: 300 })).resolves.toBeUndefined()
  })
})
