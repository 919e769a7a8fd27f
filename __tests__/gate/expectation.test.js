import { beforeAll, expect, test } from '@jest/globals'
import { prepareCel } from '../../src/options/conditions/cel.js'
import { judgeExpectation, needsBody, wantsReady } from '../../src/gate/checks/expectation.js'
import { failed, pending, ready } from '../../src/model/verdict.js'
import { parseTargets } from '../../src/options/targets/lines.js'

beforeAll(prepareCel)

const expectationOf = (flags) => parseTargets(`thing/x ${flags}`)[0].expectation
const judge = (flags, object, own = ready('fine')) => judgeExpectation(object, expectationOf(flags), () => own)
const thing = (status, metadata) => ({
  apiVersion: 'example.com/v1',
  kind: 'Thing',
  metadata: { generation: 2, ...metadata },
  status,
})
const having = (type, status = 'True', more = {}) => ({ conditions: [{ type, status, ...more }] })
const workload = (kind, image, status = { updatedReplicas: 1 }) => ({
  apiVersion: 'apps/v1',
  kind,
  spec: { template: { spec: { containers: [{ image }] } } },
  status,
})
const deleting = { deletionTimestamp: '2026-01-01T00:00:00Z', finalizers: ['example.com/hold'] }
const DIGEST = `sha256:${'a'.repeat(64)}`

test.each([
  ['no condition follows the rule', '', thing({}), pending('0 of 1'), 'pending', '0 of 1'],
  ['create ignores a failure', '--for create', thing({ observedGeneration: 1 }), failed('x'), 'ready', 'exists'],
  ['a terminating object is not created', '--for create', thing({}, deleting), undefined, 'pending', 'being deleted'],
  ['delete names finalizers', '--for delete', thing({}, deleting), undefined, 'pending', 'example.com/hold'],
  ['any letter case', '--for synced=TRUE', thing(having('Synced')), pending('x'), 'ready', 'Synced is True'],
  [
    'an absent condition is not False',
    '--for Synched=False',
    thing(having('Synced')),
    undefined,
    'pending',
    'Did you mean Synced?',
  ],
  [
    'a stale condition',
    '--for A',
    thing(having('A', 'True', { observedGeneration: 1 })),
    undefined,
    'pending',
    'generation 1',
  ],
  [
    'a stale status',
    '--for jsonpath={.status.n}=1',
    thing({ n: 1, observedGeneration: 1 }),
    undefined,
    'pending',
    'generation 2',
  ],
  ['a final failure', '--for Complete', thing(having('Failed')), failed('gave up'), 'failed', 'gave up'],
  [
    'a failure that was asked for',
    '--for Failed',
    thing(having('Failed')),
    failed('gave up'),
    'ready',
    'Failed is True',
  ],
  [
    'Available in a rollout',
    '--for Available',
    workload('Deployment', 'a', having('Available')),
    pending('1 old'),
    'pending',
    '1 old',
  ],
  ['Ready on a Deployment', '--for condition=Ready', workload('Deployment', 'a'), undefined, 'ready', 'fine'],
  [
    'an empty object',
    '--for jsonpath={.status.lb}',
    thing({ lb: { ingress: [{}] } }),
    undefined,
    'pending',
    'is empty',
  ],
  ['a list with items', '--for jsonpath={.status.a}', thing({ a: [0] }), undefined, 'ready', 'is set'],
  [
    'only the case',
    '--for jsonpath={.status.a}=ACTIVE',
    thing({ a: 'Active' }),
    undefined,
    'pending',
    '"Active", expected "ACTIVE" (only the letter case differs)',
  ],
  [
    'one of several matches',
    '--for jsonpath={.status.a[*]}=true',
    thing({ a: [true, false] }),
    undefined,
    'pending',
    'all 2 matches',
  ],
  ['CEL shows its fields', `--for 'cel=status.n >= 3'`, thing({ n: 2 }), undefined, 'pending', 'status.n is 2'],
  ['fail-when wins', '--fail-when Degraded', thing(having('Degraded')), undefined, 'failed', 'Degraded is True'],
  [
    'fail-when on a stale status',
    '--for A --fail-when B',
    thing({ ...having('B'), observedGeneration: 1 }),
    undefined,
    'pending',
    'generation 1',
  ],
  [
    "the old image's failure",
    '--image a:2',
    workload('Deployment', 'a:1'),
    failed('x'),
    'pending',
    '"a:1", expected "a:2"',
  ],
  ['old pods under OnDelete', '--image a:2', workload('StatefulSet', 'a:2', {}), undefined, 'pending', '0 of 1 pods'],
  ['no pod template', '--image a:2', thing({}), undefined, 'failed', 'no pod template'],
  ['an export without a value', '--export ip={.status.ip}', thing({ ip: '' }), undefined, 'pending', 'output ip'],
])('%s', (_, flags, object, own, state, reason) => {
  expect(judge(flags, object, own)).toEqual({ state, reason: expect.stringContaining(reason) })
})

test('a failure that has yet to be confirmed keeps its delay', () => {
  expect(judge('--for A', thing({}), { ...pending('stuck'), failsAfterMs: 5 })).toMatchObject({
    state: 'pending',
    failsAfterMs: 5,
  })
})

test.each([
  ['nginx', 'docker.io/library/nginx:latest', 'ready'],
  ['index.docker.io/a/b:1', 'a/b:1', 'ready'],
  ['a:1', `a:1@${DIGEST}`, 'ready'],
  [`a@${DIGEST}`, `a:1@${DIGEST}`, 'ready'],
  ['localhost:5000/a', 'localhost:5000/a:latest', 'ready'],
  ['a:1', 'a:10', 'pending'],
  ['a', `a@${DIGEST}`, 'pending'],
  [`a:1@${DIGEST}`, 'a:1', 'pending'],
  ['a:1', 'example.com/a:1', 'pending'],
])('--image %s on %s is %s', (wanted, image, state) => {
  expect(judge(`--image ${wanted}`, workload('Deployment', image)).state).toBe(state)
})

test.each([
  '--for jsonpath={.data.a}=hunter1',
  '--for jsonpath={.data.a}=hunter2',
  '--for jsonpath={.metadata.annotations.*}=x',
  '--fail-when jsonpath={..a}=hunter2',
  `--for 'cel=data.a == "hunter1"'`,
  `--for 'cel=data[data.a] == ""'`,
])("%s shows nothing of a Secret's data", (flags) => {
  const secret = {
    apiVersion: 'v1',
    kind: 'Secret',
    metadata: { annotations: { applied: 'hunter2' } },
    data: { a: 'hunter2' },
  }
  expect(judge(flags, secret).reason).not.toContain('hunter')
})

test('exports give scalars as text and the rest as JSON', () => {
  const { exports } = expectationOf(
    '--export a={.status.a} --export b={.status.b} --export c={.status.b[*]} --export d={.x}',
  )
  expect(exports.map(({ read }) => read(thing({ a: false, b: ['x', 1] })))).toEqual([
    'false',
    '["x",1]',
    '["x",1]',
    undefined,
  ])
})

test.each([
  ['', true, false],
  ['--for create', false, false],
  ['--for condition=Ready', true, false],
  ['--for jsonpath={.data.a}', false, true],
  ['--export a={.data.a}', true, true],
])('"%s" on a ConfigMap wants ready: %s; needs the body: %s', (flags, wants, needs) => {
  const expectation = expectationOf(flags)
  expect([wantsReady(expectation, { group: '', kind: 'ConfigMap' }), needsBody(expectation)]).toEqual([wants, needs])
})

test("a probe may overrule the rule's objection only once the line's other demands hold", () => {
  const doubt = { ...pending('unhealthy'), probeOverrules: true }
  const flags = '--for ready --for condition=Open'
  expect(judge(flags, thing(having('Open')), doubt)).toEqual(doubt)
  expect(judge(flags, thing(having('Open', 'False')), doubt)).toEqual(pending(expect.stringContaining('Open is False')))
})

test("the rule's warnings outlast the line's other conditions", () => {
  const own = { ...ready('fine'), warnings: ['mind this'] }
  expect(judge('--for ready --for condition=Open', thing(having('Open')), own).warnings).toEqual(own.warnings)
})

test.each([
  ['True', 'ready'],
  ['False', 'pending'],
])("a Gateway API policy's condition is read for each ancestor, the last of which says %s", (status, state) => {
  const ancestors = ['True', status].map((one) => ({ ancestorRef: { name: 'edge' }, ...having('Accepted', one) }))
  const policy = { apiVersion: 'gateway.networking.k8s.io/v1', kind: 'BackendTLSPolicy', status: { ancestors } }
  expect(judge('--for condition=Accepted', policy).state).toBe(state)
})
