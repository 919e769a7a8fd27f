import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { assess } from '../../src/kinds/assess.js'
import { definitionOf, diagnose, judgeReadiness, stuckOf } from '../../src/kinds/index.js'
import { allDefinitions } from '../../src/kinds/registry.js'
import { conditionOf, conditionsOf, staleGeneration } from '../../src/kinds/status.js'
import { kindKey, kindOf } from '../../src/model/object.js'
import { AFTER, application, LATER } from './gitops-objects.js'
import { fakeContext, fakeView } from './fake-view.js'
import { balanced, cond, make, service, workload } from './objects.js'

const lacksReadyCondition = (kind) => definitionOf(kind).readyAliases?.includes('Ready') ?? false
const addressOf = (object) => definitionOf(kindOf(object)).address?.(object)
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
  const judge = (generation) => judgeReadiness(workload('Deployment', {}, {}, { generation }), fakeContext(), rules)
  expect([judge(1).reason, judge(2).state]).toEqual(['mine', 'pending'])
})

test.each([
  ['has no status', 'none', 'ready'],
  ['has a status', 'declared', 'pending'],
  ['may have a status', undefined, 'pending'],
])('a blank object whose kind %s', (_name, Widget, state) => {
  expect(judgeReadiness(widget(), fakeContext([], { view: fakeView([], { statusSchema: { Widget } }) })).state).toBe(
    state,
  )
})

test('a built-in kind without a status needs no request', () => {
  const context = fakeContext()
  expect(judgeReadiness(make('rbac.authorization.k8s.io/v1', 'Role', 'r'), context).state).toBe('ready')
  expect(context.view.reads).toEqual([])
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
  const keys = allDefinitions().flatMap(({ groups, kinds = ['Widget'] }) =>
    kinds.map((kind) => kindKey({ group: groups[0], kind })),
  )
  const object = fc
    .tuple(fc.constantFrom(...keys), fc.record({ metadata: value, spec: value, status: value, webhooks: value }))
    .map(([key, body]) => {
      const [kind, ...group] = key.split('.')
      return { apiVersion: group.length > 0 ? `${group.join('.')}/v1` : 'v1', kind, ...body }
    })
  const property = fc.property(object, fc.jsonValue(), (shaped, anything) => {
    for (const input of [shaped, anything]) expect(assess(input).reason).toMatch(/^.+$/)
    // The API server checks the fields of its own kinds, and only those.
    if (!/^[^/]+\.(?!k8s\.io)\w+\//.test(shaped.apiVersion) || /(?<!gateway)\.k8s\.io/.test(shaped.apiVersion)) return
    judgeReadiness(shaped, fakeContext())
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
  [
    'an IP with its mode',
    service({ type: 'LoadBalancer' }, balanced({ ip: '192.0.2.1', ipMode: 'VIP' })),
    { ip: '192.0.2.1', hostname: '' },
  ],
  ['an empty entry', service({ type: 'LoadBalancer' }, balanced({})), { ip: '', hostname: '' }],
  ['a Service that gets none', service(), undefined],
  [
    'a Gateway',
    gateway({ type: 'Hostname', value: 'a.example' }, { value: '::1' }),
    { ip: '::1', hostname: 'a.example' },
  ],
  ['a named address', gateway({ type: 'NamedAddress', value: 'mine' }), { ip: '', hostname: '' }],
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
  const stateAt = (revision) => judgeReadiness(application('shop'), fakeContext([], { rules, revision })).state
  expect([AFTER, LATER].map(stateAt)).toEqual(['ready', 'pending'])
})
