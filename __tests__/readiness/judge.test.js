import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { diagnose } from '../../src/diagnosis/diagnose.js'
import { addressOf } from '../../src/readiness/address.js'
import { builtinRules } from '../../src/readiness/builtin/index.js'
import { assess, judgeReadiness } from '../../src/readiness/judge.js'
import { lacksReadyCondition } from '../../src/readiness/ready-condition.js'
import { conditionOf, conditionsOf, staleGeneration } from '../../src/readiness/status.js'
import { stuckOf } from '../../src/readiness/stuck.js'
import { AFTER, application, LATER } from '../sources/fixtures.js'
import { fakeJudging, fakeView } from './fake-view.js'
import { balanced, cond, make, service, workload } from './objects.js'

const widget = (rest) => make('example.test/v1', 'Widget', 'w', rest)

test('a terminating object is pending, and names its finalizers', () => {
  const metadata = { deletionTimestamp: '2025-01-01T00:00:00Z', finalizers: ['example.test/keep'] }
  expect(assess(make('v1', 'ConfigMap', 'c', { metadata }))).toEqual({
    state: 'pending',
    reason: 'being deleted, held by finalizers: example.test/keep',
  })
})

test("a user's rule wins over the kind's, but not over the generation", () => {
  const rules = [{ kind: { group: 'apps', kind: 'Deployment' }, judge: () => ({ state: 'ready', reason: 'mine' }) }]
  const judge = (generation) =>
    judgeReadiness(workload('Deployment', {}, {}, { generation }), fakeJudging([], { rules }))
  expect([judge(1).reason, judge(2).state]).toEqual(['mine', 'pending'])
})

test.each([
  ['has no status', false, 'ready'],
  ['has a status', true, 'pending'],
  ['may have a status', undefined, 'pending'],
])('a blank object whose kind %s', (_name, Widget, state) => {
  expect(judgeReadiness(widget(), fakeJudging([], { view: fakeView([], { hasStatus: { Widget } }) })).state).toBe(state)
})

test('a built-in kind without a status needs no request', () => {
  const judging = fakeJudging()
  expect(judgeReadiness(make('rbac.authorization.k8s.io/v1', 'Role', 'r'), judging).state).toBe('ready')
  expect(judging.view.reads).toEqual([])
})

test.each([[null], ['text'], [[]], [{}], [{ kind: 'Deployment' }], [{ kind: 'constructor' }]])(
  '%j is pending',
  (value) => {
    expect(assess(value).state).toBe('pending')
  },
)

test('no JSON makes a rule or a diagnosis throw', async () => {
  const fields = `conditions containerStatuses initContainerStatuses containers state waiting terminated reason type status
    phase replicas observedGeneration selector template metadata rules loadBalancer ingress conversion service`
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.jsonValue({ maxDepth: 1 }),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom(...fields.split(/\s+/)), tie('value'), { maxKeys: 6 }),
    ),
  }))
  const keys = [...Object.keys(builtinRules), 'Widget.example.test', 'ManagedCertificate.networking.gke.io']
  const object = fc
    .tuple(fc.constantFrom(...keys), fc.record({ metadata: value, spec: value, status: value, webhooks: value }))
    .map(([key, body]) => {
      const [kind, ...group] = key.split('.')
      return { apiVersion: group.length > 0 ? `${group.join('.')}/v1` : 'v1', kind, ...body }
    })
  const property = fc.property(object, fc.jsonValue(), (shaped, anything) => {
    for (const input of [shaped, anything]) expect(assess(input).reason).toMatch(/^.+$/)
    judgeReadiness(shaped, fakeJudging())
    stuckOf(shaped, fakeView())
    diagnose(shaped, fakeView())
  })
  await fc.assert(property, { seed: 1, numRuns: 1000 })
})

const at = (year, status) => ({ ...cond('Ready', status), lastTransitionTime: `${year}-01-01T00:00:00Z` })

test.each([
  ['the later entry', [cond('Ready', 'Unknown'), cond('Ready', 'True')], 'True'],
  ['the later time', [at(2025, 'False'), at(2024, 'True')], 'False'],
  ['any letter case', [cond('READY', 'true')], 'True'],
  ['a boolean', [cond('Ready', false)], 'False'],
  ['junk beside it', [null, 3, cond('Ready')], 'True'],
  ['null', null, undefined],
])('a condition is read from %s', (_name, conditions, status) => {
  expect(conditionOf({ status: { conditions } }, 'ready')?.status).toBe(status)
  expect(conditionsOf(conditions)[0]?.status).toBe(status)
})

test.each([
  [1, true],
  ['1', true],
  [2, false],
  ['5d8f7c', false],
  [undefined, false],
])('at generation 2, observed generation %j is stale: %s', (observedGeneration, isStale) => {
  const object = widget({ metadata: { generation: 2 }, status: { observedGeneration } })
  expect(staleGeneration(object) !== undefined).toBe(isStale)
})

const gateway = (...addresses) => make('gateway.networking.k8s.io/v1', 'Gateway', 'g', { status: { addresses } })

test.each([
  ['an IP with its mode', service({}, balanced({ ip: '192.0.2.1', ipMode: 'VIP' })), { ip: '192.0.2.1', hostname: '' }],
  ['an empty entry', service({}, balanced({})), undefined],
  [
    'a Gateway',
    gateway({ type: 'Hostname', value: 'a.example' }, { value: '::1' }),
    { ip: '::1', hostname: 'a.example' },
  ],
  ['a named address', gateway({ type: 'NamedAddress', value: 'mine' }), undefined],
])('the address of %s', (_name, object, address) => {
  expect(addressOf(object)).toEqual(address)
})

test.each([
  ['', 'Pod', false],
  ['', 'Node', false],
  ['', 'Service', true],
  ['', 'ConfigMap', true],
  ['serving.knative.dev', 'Service', false],
  ['argoproj.io', 'Application', true],
  ['gateway.networking.k8s.io', 'HTTPRoute', true],
])('%s %s lacks a Ready condition: %s', (group, kind, lacks) => {
  expect(lacksReadyCondition({ group, kind })).toBe(lacks)
})

test("a user's rule for an Application does not outweigh --revision", () => {
  const kind = { group: 'argoproj.io', kind: 'Application' }
  const rules = [{ kind, judge: () => ({ state: 'ready', reason: 'mine' }) }]
  const stateAt = (revision) => judgeReadiness(application('shop'), fakeJudging([], { rules, revision })).state
  expect([AFTER, LATER].map(stateAt)).toEqual(['ready', 'pending'])
})
