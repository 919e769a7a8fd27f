import { afterEach, beforeAll, expect, jest, test } from '@jest/globals'
import { Budget, timed } from '../../src/options/budget.js'
import { prepareCel } from '../../src/options/conditions/cel.js'
import { parseCondition } from '../../src/options/conditions/parse.js'
import { pulumiConditions } from '../../src/options/conditions/pulumi.js'
import { readyDeployment } from '../support/objects.js'

beforeAll(prepareCel)
afterEach(() => jest.restoreAllMocks())

const setClock = (ms) => jest.spyOn(performance, 'now').mockReturnValue(ms)
const [costly] = pulumiConditions(`jsonpath={.a${'[0,0,0,0]'.repeat(8)}}`)
const nested = { a: [[[[[[[[1]]]]]]]] }

/** How many evaluations the budget allows, up to `most`. */
function allowed(budget, condition, object, most) {
  for (let count = 0; count < most; count++) {
    try {
      budget.meter(() => condition.test(object))
    } catch (error) {
      expect(error.message).toContain('used up their reserve')
      return count
    }
  }
  return most
}

test("a run's reserve ends costly work, is its own, and fills again with time", () => {
  setClock(0)
  const [budget, other] = [new Budget(), new Budget()]
  const count = allowed(budget, costly, nested, 200)
  expect(count).toBeGreaterThan(10)
  expect(count).toBeLessThan(200)
  expect(allowed(budget, costly, nested, 1)).toBe(0)
  expect(allowed(other, costly, nested, 1)).toBe(1)
  setClock(1000)
  expect(allowed(budget, costly, nested, 5)).toBe(5)
})

test('work that a busy machine holds up is not taken for costly', () => {
  jest.spyOn(process, 'cpuUsage').mockReturnValue({ user: 1000, system: 0 })
  expect(timed(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600))).toBe('timed-out')
})

let drained
const web = readyDeployment('web')
const large = { status: { resources: Array(5000).fill({ kind: 'Service', name: 'web', status: 'Synced' }) } }

test.each([
  ['jsonpath={.status.conditions[?(@.type=="Available")].status}=True', web],
  ['jsonpath={..image}', web],
  ['jsonpath={.status.resources[?(@.kind=="Service")].status}=Synced', large],
  ['jsonpath={..name}=web', large],
  ['jsonpath={.status}', large],
  ['cel=status.resources.filter(r, r.status != "Synced").size() == 0', large],
])('%s needs no reserve', (text, object) => {
  setClock(0)
  drained ??= new Budget()
  allowed(drained, costly, nested, 200)
  expect(allowed(drained, parseCondition(text), object, 5)).toBe(5)
})
