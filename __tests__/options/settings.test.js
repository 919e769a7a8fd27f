import { expect, test } from '@jest/globals'
import { readSettings } from '../../src/options/settings.js'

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
