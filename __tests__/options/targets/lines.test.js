import { beforeAll, describe, expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { prepareCel } from '../../../src/options/conditions/cel.js'
import { InputError } from '../../../src/model/errors.js'
import { isLineFlag, takesValue } from '../../../src/options/targets/flags.js'
import { parseTargets, parseTargetWords } from '../../../src/options/targets/lines.js'

beforeAll(prepareCel)

const object = (kind, name) => ({ type: 'object', kind, name })
const set = (kinds, more) => ({
  type: 'set',
  kinds,
  labelSelector: '',
  fieldSelector: '',
  allNamespaces: false,
  minCount: 1,
  ...more,
})
const plain = (value) => JSON.parse(JSON.stringify(value))

function refusal(text) {
  try {
    parseTargets(text)
  } catch (error) {
    if (error instanceof InputError) return error.message
    throw error
  }
  return 'accepted'
}

test.each([
  ['deployments.apps/x', [object('deployments.apps', 'x')]],
  ['deployment web api', [object('deployment', 'web'), object('deployment', 'api')]],
  ['deploy,svc web', [object('deploy', 'web'), object('svc', 'web')]],
  ['deploy/a,sts/b job/c', [object('deploy', 'a'), object('sts', 'b'), object('job', 'c')]],
  ['deploy/a, sts/b', [object('deploy', 'a'), object('sts', 'b')]],
  ['clusterrole/system:node', [object('clusterrole', 'system:node')]],
  ['rollout web', [object('rollout', 'web')]],
  ['- "deploy/web -n shop"', [object('deploy', 'web')]],
  ['kubectl -n shop rollout status deployment web --watch=true', [object('deployment', 'web')]],
  ['pods', [set(['pods'])]],
  ['--all CustomResourceDefinition', [set(['CustomResourceDefinition'])]],
  [
    'deploy,sts -Ala=b --min-count 3',
    [set(['deploy', 'sts'], { labelSelector: 'a=b', allNamespaces: true, minCount: 3 })],
  ],
  [`pods -l '!job-name,env in (a, b)'`, [set(['pods'], { labelSelector: '!job-name,env in (a, b)' })]],
  ['pods --selector=app.kubernetes.io/name=x', [set(['pods'], { labelSelector: 'app.kubernetes.io/name=x' })]],
  ['pods --field-selector status.phase!=Succeeded', [set(['pods'], { fieldSelector: 'status.phase!=Succeeded' })]],
  ['/readyz?verbose', [{ type: 'path', path: '/readyz?verbose' }]],
  ['https://127.0.0.1:6443/readyz', [{ type: 'path', path: '/readyz', url: 'https://127.0.0.1:6443/readyz' }]],
  [
    '-Rf k8s -f a.yaml,b.yaml -f x/{a,b}.yml',
    [{ type: 'files', paths: ['k8s', 'a.yaml', 'b.yaml', 'x/{a,b}.yml'], recursive: true }],
  ],
  ['-f -', [{ type: 'files', paths: ['-'], recursive: false }]],
  ['kubectl wait -f k8s --for create', [{ type: 'files', paths: ['k8s'], recursive: true }]],
  ['--helm-release shop --revision 3', [{ type: 'release', name: 'shop' }]],
  ['--pulumi-stack org/app/prod --component web', [{ type: 'stack', name: 'org/app/prod', component: 'web' }]],
])('%s names its subjects', (line, subjects) => {
  expect(parseTargets(line).map((target) => target.subjects)).toEqual([subjects])
})

test.each([
  [
    '-n=shop deploy/web --context prod --timeout 90m --shallow',
    { namespace: 'shop', context: 'prod', timeoutMs: 5_400_000, shallow: true },
  ],
  ['deploy/web --timeout -1s', { timeoutMs: Infinity }],
  ['kubectl wait deploy/web --timeout=0', { timeoutMs: 0 }],
  ['kubectl rollout status deploy/web --timeout=0s', { timeoutMs: Infinity }],
  ['kubectl rollout status deploy/web -w=false', { timeoutMs: 0 }],
  ['app/x --revision abc --skip job,svc/a', { revision: 'abc', skips: [{ kind: 'job' }, { kind: 'svc', name: 'a' }] }],
])('%s sets its scope', (line, scope) => {
  expect(parseTargets(line)).toMatchObject([scope])
})

test.each([
  [`jsonpath='{.status.phase}'=Bound`, 'jsonpath={.status.phase}=Bound'],
  [`'jsonpath={.c[?(@.type=="Synced")].status}=True'`, 'jsonpath={.c[?(@.type=="Synced")].status}=True'],
  [`jsonpath={.c[?(@.type == "a }b")].status}`, 'jsonpath={.c[?(@.type == "a }b")].status}'],
  [`"jsonpath={.c[?(@.type==\\"A\\")].status}"`, 'jsonpath={.c[?(@.type=="A")].status}'],
  [`jsonpath='{.status.certificateStatus}'="Active"`, 'jsonpath={.status.certificateStatus}=Active'],
  ['jsonpath={.a.nvidia\\.com/gpu}', 'jsonpath={.a.nvidia\\.com/gpu}'],
  [`'cel=status.a > 1 || status.b.matches("x$")'`, 'cel=status.a > 1 || status.b.matches("x$")'],
])('--for=%s keeps what it should', (written, text) => {
  expect(parseTargets(`x/y --for=${written}`)[0].expectation.conditions).toMatchObject([{ text }])
})

test('a BOM, CRLF, comments and continuations change only the line numbers', () => {
  const text = "\uFEFF# it's a list\r\n\r\n- deploy/a \\ \r\n  -n x # no continuation \\\r\n\tjob/b\r\n"
  expect(parseTargets(text)).toMatchObject([
    { line: 3, namespace: 'x', subjects: [object('deploy', 'a')] },
    { line: 5, subjects: [object('job', 'b')] },
  ])
})

describe('refusals', () => {
  test.each([
    ['deploy/web --timout 5m', 'Unknown flag --timout. Did you mean --timeout?'],
    ['deploy/web -namespace shop', 'Did you mean --namespace?'],
    ['deploy/web –n shop', 'typographic dash'],
    ['deploy/web -n', '--namespace needs a value'],
    [`pods -l ''`, '--selector needs a value'],
    ['deploy/a -n x deploy/b -n y', '--namespace has two values'],
    ['deploy/web -o name', '--export'],
    ['kubectl get pods', '"kubectl get" cannot be pasted'],
    ['sleep 10', '"sleep" belongs to a script'],
    ['sudo systemctl start k3s', '"sudo" belongs to a script'],
    ['- run: kubectl wait pod/web', '"run:" belongs to a script'],
    ['pods -l env in (a,b)', 'needs quotes'],
    ['kubctl wait pods', 'Did you mean kubectl?'],
    ['kubectl rollout status deploy/web --revision 3', 'Use --image'],
    ['deploy/$APP', '"$APP" was not expanded'],
    ['deploy/web -n "${NS}"', '"${NS}" was not expanded'],
    [`deploy/web --context '$(cat x)'`, '"$(cat x)" was not expanded'],
    [`x/y --for 'jsonpath={.a}=$TAG'`, '"$TAG" was not expanded'],
    ['deploy/a && deploy/b', '"&&" needs a shell'],
    ['deploy/a | tee', '"|" needs a shell'],
    ['deploy/a; deploy/b', '";" needs a shell'],
    [`deploy/a --for 'ready`, 'is not closed'],
    ['deploy/a --for jsonpath={.a', 'is not closed'],
    ['-n shop', 'nothing to wait for'],
    ['deploy/', 'name is missing'],
    ['deploy/..', 'is not a name'],
    ['deploy/a%2Fb', 'is not a name'],
    ['pod/web-*', 'no wildcards'],
    ['shop/deploy/web', 'with -n'],
    ['deploy/a b', 'KIND/b'],
    ['deploy a,,b', 'empty item'],
    ['pods app=web', 'needs -l'],
    ['app.yaml', 'use -f'],
    ['deploy/web -n Shop', 'is not a namespace'],
    ['pods -l app=a=b', 'not a label selector'],
    ['pods -l app=a,', 'not a label selector'],
    ['pods --field-selector phase', 'not a field selector'],
    ['pods --min-count 0', 'from 1 up'],
    ['//127.0.0.1/x', 'not an API path'],
    ['/api/v1/%2e%2e/x', 'not an API path'],
    ['/api/v1/nodes/%ff', 'not an API path'],
    ['/api/v1/pods?watch=1', 'never ends'],
    ['job/x --for=condition=complete --for=condition=failed', 'Plain job/NAME'],
    ['job/x --for delete --for ready', 'nothing else can hold with delete'],
    ['job/x --for delete --image a:1', '--image cannot hold together'],
    ['x/y --for jsonpath={.a}=1 --for jsonpath={.a}=2', 'two values'],
    ['x/y --for Failed --fail-when condition=failed', 'ask the same'],
    ['x/y --fail-when delete', 'not delete'],
    ['deploy/web -l a=b', '--selector does not apply'],
    ['deploy/web -A', '--all-namespaces does not apply'],
    ['deploy/web --revision 3', '--revision does not apply'],
    ['deploy/web --skip job', '--skip does not apply'],
    ['deploy/web --image web:', 'is empty'],
    ['/readyz --for ready', '--for does not apply'],
    ['--helm-release a --for create', 'takes only ready, address, delete'],
    ['--helm-release a --revision abc', 'is a number'],
    ['--pulumi-stack a --fail-when Failed', 'does not apply to a Pulumi stack'],
    ['/readyz --image a:1', '--image does not apply to a path'],
    ['-f a.yaml b.yaml', 'Repeat -f'],
    ['pods --export a={.a}', '--export does not apply to a set'],
    ['svc/a svc/b --export a={.a}', 'needs one object'],
    ['svc/a --export 1a={.a}', 'cannot name an output'],
    ['svc/a --export {.a}', 'NAME=JSONPATH'],
    ['svc/a --export INGRESS_IP={.a}', 'built-in output ingress-ip'],
    ['svc/a --export First={.a}', 'the export first on line 1'],
  ])('%s', (line, message) => {
    const said = refusal(`svc/ok --export first={.a}\n${line}`)
    expect(said).toContain('resources, line 2: ')
    expect(said).toContain(message)
  })

  test.each([
    'pods --token hunter2',
    'pods --token=a$hunter2',
    'pods --password=hunter2',
    'pods --tokn=hunter2',
    'pods -thunter2',
    'pods -n --token=hunter2',
    'TOKEN=hunter2 kubectl wait pods',
    'https://me:hunter2@127.0.0.1/readyz',
    'secret/a --for jsonpth={.data.a}=hunter2',
    'secret/a --for jsonpath={.data.a}!=hunter2',
  ])('%s does not show the credential', (line) => {
    expect(refusal(line)).toMatch(/^resources, line 1: (?!.*unter2)/)
  })

  test('input past a limit', () => {
    expect(refusal('pods\n'.repeat(10_001))).toContain('limit of 10000 lines')
    expect(refusal('a'.repeat(70_000))).toContain('limit of 65536 characters')
    expect(refusal(`pods ${'abcdefgh \\\n'.repeat(9000)}`)).toContain('limit of 65536 characters')
  })
})

test.each([
  ['--for', true, true],
  ['--for=ready', true, false],
  ['-n', true, true],
  ['-nshop', true, false],
  ['-Al', true, true],
  ['--all', true, false],
  ['--token', false, false],
  ['pods', false, false],
  ['-', false, false],
])('%s is a line flag: %s; takes the next word: %s', (word, isFlag, hasValue) => {
  expect([isLineFlag(word), takesValue(word)]).toEqual([isFlag, hasValue])
})

describe('properties', () => {
  const groups = [
    ['deploy/web'],
    ['-n', 'shop'],
    ['--for', 'jsonpath={.a[?(@.b=="c d")].e}=f=g'],
    ['--timeout', '-1s'],
    ['--image', 'a:1'],
    ['--shallow'],
  ]

  test('the order, quoting and spelling of flags do not matter', async () => {
    const expected = plain(parseTargetWords(groups.flat()))
    const order = fc.shuffledSubarray(groups, { minLength: groups.length })
    const gap = fc.constantFrom(' ', '\t', ' \\\n  ', ' \\\r\n')
    const quoting = fc.constantFrom(
      (word) => `'${word}'`,
      JSON.stringify,
      (word) => word,
    )
    const property = fc.property(order, gap, quoting, fc.boolean(), (shuffled, space, quote, joined) => {
      const line = shuffled.map((group) => group.map((word) => quote(word)).join(joined ? '=' : space)).join(space)
      expect(plain(parseTargets(line))).toEqual([expected])
    })
    await fc.assert(property, { seed: 1 })
  })

  test('any text gives targets, or an error with a line number', async () => {
    const piece = fc.oneof(
      fc.constantFrom(...groups.flat(), ...' \n\\\'"{}[]$#,=/-', ' ', 'cel=', '-l', '-f'),
      fc.string({ maxLength: 3 }),
    )
    const property = fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      expect(refusal(pieces.join(''))).toMatch(/^accepted$|^resources, line \d+: /)
    })
    await fc.assert(property, { seed: 1, numRuns: 1000 })
  })
})

test('lines that name too many objects together are refused', () => {
  const line = `a,b,c,d,e ${[...Array(2000).keys()].join(' ')}\n`
  expect(parseTargets(line.repeat(5))).toHaveLength(5)
  expect(() => parseTargets(`${line.repeat(5)}deploy/web`)).toThrow('more than the limit of 50000 objects')
})
