import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { parseArguments } from '../../src/cli/arguments.js'
import { HELP } from '../../src/cli/help.js'
import { FLAGS } from '../../src/options/targets/flag-table.js'
import { actionManifest } from '../support/index.js'

const parse = (line) => parseArguments(line.split(' '))

test.each([
  ['deploy/web -n shop --timeout 5m', { namespace: 'shop', timeout: '5m' }, ['deploy/web']],
  ['-nshop pods -l app=web --context=eu', { namespace: 'shop', context: 'eu' }, ['pods', '-l', 'app=web']],
  ['-n=shop --timeout -1s job/a', { namespace: 'shop', timeout: '-1s' }, ['job/a']],
  ['--resources - --fail-fast=false', { resources: '-', failFast: 'false' }, []],
  ['--fail-fast job/a', { failFast: 'true' }, ['job/a']],
  ['--fail-fast False job/a', { failFast: 'False' }, ['job/a']],
  ['job/a --conditions A --conditions B', { conditions: 'A\nB' }, ['job/a']],
  ['-s https://a --certificate-authority ca.pem /readyz', { server: 'https://a', caCert: 'ca.pem' }, ['/readyz']],
  ['rollout status ds/a --timeout 0', { timeout: '0' }, ['rollout', 'status', 'ds/a', '--timeout=0']],
  ['--kubeconfig= job/a', { kubeconfig: '' }, ['job/a']],
  ['--pulumi-stack prod --for=condition=a=b', {}, ['--pulumi-stack', 'prod', '--for=condition=a=b']],
  ['pods --selectr a --as b', {}, ['pods', '--selectr', 'a', '--as', 'b']],
])('%s', (line, settings, words) => expect(parse(line)).toEqual({ settings, words }))

test.each([
  ['job/a --timeout', '--timeout needs a value.'],
  ['job/a -n --for create', '-n needs a value.'],
  ['job/a -n a --namespace b', '--namespace is given twice'],
  ['job/a --stable-fro 5s', 'Did you mean --stable-for?'],
  ['job/a --tokn=s3cret', 'Unknown flag --tokn. Did you mean --token?'],
  ['job/a -namespace shop', 'Write it with two dashes.'],
  ['job/a -token=s3cret', 'Unknown flag -token. Write'],
  ['job/a --pr-comment', 'GitHub Action alone'],
  ['job/a -o yaml', 'json, env, markdown'],
])('%s is a mistake', (line, words) => expect(parse(line).mistake).toContain(words))

test.each([
  ['job/a -ojson', { format: 'json' }],
  ['--tokn a --output=ENV', { format: 'env' }],
  ['job/a --tokn -h', { asksFor: 'help' }],
  ['--version', { asksFor: 'version' }],
])('%s asks for %j', (line, asked) => expect(parse(line)).toMatchObject(asked))

test('every input of the action is a flag in the help, or is refused by name', () => {
  for (const name of Object.keys(actionManifest().inputs)) {
    const { mistake, words } = parse(`--${name}=value`)
    if (mistake) expect(mistake).toContain('GitHub Action alone')
    else expect(words).toEqual(['pulumi-stack', 'probe', 'drain'].includes(name) ? [`--${name}=value`] : [])
    if (!mistake && name !== 'ca-cert') expect(HELP).toMatch(new RegExp(`--${name}[ =[]`))
  }
})

test('every flag of a line is in the help', () => {
  const flags = Object.entries(FLAGS).flatMap(([flag, { short }]) => (short ? [flag, `-${short}`] : flag))
  const words = HELP.split(/[\s,()=]+/)
  // --watch is only there for a pasted command.
  expect(flags.filter((flag) => !words.includes(flag))).toEqual(['--watch', '-w'])
})

test('any arguments are read without a throw, and the line gets no word that was not typed', async () => {
  const word = fc.oneof(fc.string(), fc.constantFrom('-n', '-o', '-', '--', '--for', '--fail-fast', '--timeout=', '-l'))
  await fc.assert(
    fc.property(fc.array(word), (args) => {
      expect(args).toEqual(expect.arrayContaining(parseArguments(args).words))
    }),
    { seed: 1, numRuns: 500 },
  )
})
