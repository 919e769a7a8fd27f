import { expect, test } from '@jest/globals'
import { readSettings } from '../../src/options/settings.js'
import { OPTIONS } from '../../src/options/table.js'
import { actionManifest } from '../support/index.js'

const read = (options) => readSettings({ resources: 'deploy/web', ...options })

test.each([
  [
    'empty inputs are defaults',
    { timeout: '', failFast: '', stableFor: ' ' },
    { timeoutMs: undefined, failFast: true, stableForMs: 0 },
  ],
  ['a number is seconds', { timeout: 90 }, { timeoutMs: 90_000 }],
  ['a negative timeout is no limit', { timeout: '-1s' }, { timeoutMs: Infinity }],
  ['a switch in any letter case', { failFast: 'False\r\n' }, { failFast: false }],
  ['auto in any letter case', { kubeconfig: ' Auto\n' }, { kubeconfig: 'auto' }],
  ['an empty kubeconfig stays empty', { kubeconfig: '\n' }, { kubeconfig: '' }],
  ['a parsed kubeconfig', { kubeconfig: { clusters: [] } }, { kubeconfig: '{"clusters":[]}' }],
  [
    'a stack alone',
    { resources: '', pulumiStack: 'acme/prod' },
    { targets: [{ subjects: [{ type: 'stack', name: 'acme/prod' }] }] },
  ],
])('%s', async (_, options, expected) => {
  expect(await read(options)).toMatchObject(expected)
})

test('conditions go to the lines that have none, and not to members', async () => {
  const { targets } = await read({ resources: ['svc/a', 'svc/b --for create', '-f app.yaml'], conditions: 'address' })
  expect(targets.map(({ expectation }) => expectation.conditions.map(({ form }) => form))).toEqual([
    ['address'],
    ['create'],
    [],
  ])
})

test.each([
  ['no targets', { resources: '# none\n' }, /Give resources/],
  ['a switch that is neither', { failFast: 'maybe' }, /fail-fast must be true or false/],
  ['a negative stable-for', { stableFor: '-5s' }, /stable-for must be at least/],
  ['a poll-interval of 0', { pollInterval: '0' }, /poll-interval must be at least/],
  ['too many log lines', { logLines: 1001 }, /log-lines must be a whole number from 0 to 1000/],
  ['a namespace that cannot be one', { namespace: 'a/b' }, /^namespace: /],
  ['a missing working directory', { workingDirectory: 'no/such/folder' }, /working-directory .* is not a directory/],
  [
    'conditions with nothing to apply to',
    { resources: '--helm-release web', conditions: 'ready' },
    /nothing to apply to/,
  ],
  ['an export from what is to be deleted', { resources: 'cm/a --export x={.data.x}', conditions: 'delete' }, /line 1/],
  ['a kubeconfig that is still a promise', { kubeconfig: Promise.resolve('') }, /kubeconfig must be a string/],
])('refuses %s', async (_, options, message) => {
  await expect(read(options)).rejects.toThrow(message)
})

test("action.yml has each option with its default, and beside them only the action's own inputs", () => {
  const inputs = Object.entries(actionManifest().inputs)
  const own = ['summary', 'pr-comment', 'comment-key', 'github-token']
  const defaults = inputs.filter(([name]) => !own.includes(name)).map(([name, input]) => [name, input.default])
  const declared = OPTIONS.map((option) => [option.input, option.input === 'kubeconfig' ? 'auto' : option.default])
  expect(Object.fromEntries(defaults)).toStrictEqual(Object.fromEntries(declared))
})

test.each([
  ['--stable-for 5s', 'stable-for'],
  ['--certificate-authority ca.pem', 'ca-cert'],
  ['-shttps://a', 'server'],
  ['--conditions Ready', 'conditions'],
])('%s on a line names the input %s', async (flag, input) => {
  await expect(read({ resources: `deploy/web ${flag}` })).rejects.toThrow(`Use the ${input} input`)
})

test.each([
  { resources: 'x/y --fail-when jsonpath={.x}=“3”' },
  { resources: `x/y --fail-when "jsonpath='{.x}=‘3’'"` },
  { resources: 'x/y --for ‘cel=status.a > 1’' },
  { resources: `x/y --for 'cel=status.a == “b”'` },
  { resources: 'x/y --for condition=„Ready“' },
  { resources: 'x/y --for jsonpath={.a[?(@.b==“c”)]}' },
  { resources: 'x/y --export a=“{.b}”' },
  { resources: 'x/y --export a={.b.“c”}' },
  { resources: 'pods -l ‘env in (a,b)’' },
  { resources: 'pods --field-selector status.phase=“Running”' },
  { resources: 'deploy/“web”' },
  { resources: '“deploy/web -n shop”' },
  { resources: 'deploy/web -n“shop”' },
  { resources: 'app/web --revision «abc»' },
  { resources: '-f “a b.yaml”' },
  { conditions: 'jsonpath={.x}=“3”' },
  { conditions: 'jsonpath={.x}="3”' },
  { context: '“prod”' },
  { rules: '- { apiVersion: a.io/v1, kind: A, current: status.a == “b” }' },
])('%j is refused for its quotes', async (options) => {
  await expect(read(options)).rejects.toThrow(/[‘’“”„«] is a typographic quote/)
})

test.each([
  { conditions: 'jsonpath={.x}="“3”"' },
  { conditions: 'jsonpath={.x}=it’s “done”' },
  { conditions: 'cel=status.a == "“b”"' },
  { resources: '-f Bob’s/app.yaml --context Bob’s' },
])('%j means its typographic quotes', async (options) => {
  expect((await read(options)).targets).toHaveLength(1)
})
