import { afterAll, describe, expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, dirname, join } from 'node:path'
import { Readable } from 'node:stream'
import { membersOfManifests } from '../../src/files/manifests.js'
import { loadSource } from '../../src/sources/index.js'
import { InputError } from '../../src/model/errors.js'
import { configMapYaml as yaml, pulumiResource, shown, stackExport } from './fixtures.js'

const root = mkdtempSync(join(tmpdir(), 'sources-'))
afterAll(() => rmSync(root, { recursive: true }))

function hostWith(files, { stdin = '', env, onNote = () => {}, signal = new AbortController().signal } = {}) {
  const workingDirectory = mkdtempSync(join(root, 'case-'))
  for (const [name, content] of Object.entries(files)) {
    const path = join(workingDirectory, name)
    mkdirSync(dirname(path), { recursive: true })
    writeFileSync(path, typeof content === 'string' ? content : JSON.stringify(content), { mode: 0o755 })
  }
  return {
    workingDirectory,
    env: { PATH: [join(workingDirectory, 'bin'), '/usr/bin', '/bin'].join(delimiter), ...env },
    stdin: () => Readable.from([Buffer.from(stdin)]),
    signal,
    onNote,
  }
}

const membersOf = async (subject, host) => (await loadSource(subject, host)).members
const load = (files, paths, { recursive = false, component, ...host } = {}) =>
  membersOf({ type: 'files', paths, recursive, component }, hostWith(files, host))
const names = async (...args) => (await load(...args)).map(({ name }) => name)
const object = (name) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name } })
const json = (name) => JSON.stringify(object(name), null, 2)

async function refusal(promise) {
  const error = await promise.catch((thrown) => thrown)
  expect(error).toBeInstanceOf(InputError)
  return error.message
}

describe('one file', () => {
  test.each(
    Object.entries({
      'several documents, some empty': `---\n${yaml('a')}---\n# nothing\n---\n${yaml('b')}...\n`,
      'a BOM and CRLF': `\ufeff${yaml('a')}---\n${yaml('b')}`.replaceAll('\n', '\r\n'),
      'a List': { apiVersion: 'v1', kind: 'List', items: [object('a'), { kind: 'List', items: [object('b')] }] },
      'a typed list as the server sends it': {
        apiVersion: 'v1',
        kind: 'ConfigMapList',
        items: [{ metadata: { name: 'a' } }, { metadata: { name: 'b' } }],
      },
      'an empty List among objects': `${yaml('a')}---\napiVersion: v1\nkind: List\nitems:\n---\n${yaml('b')}`,
      'a JSON array': [object('a'), object('b')],
      'JSON objects in a row': `${json('a')}\r\n${json('b')}\n`,
      'a Helm hook without a name': `${yaml('a')}---\nkind: Job\nmetadata:\n  annotations: {helm.sh/hook: test}\n---\n${yaml('b')}`,
      'a bracket level with its key': `${yaml('a')}  finalizers: [\n    "x"\n  ]\n---\n${yaml('b')}`,
      'a quoted string that runs on unindented': `${yaml('a')}data:\n  k: "one\ntwo"\n---\n${yaml('b')}`,
      'a binary value': `${yaml('a')}binaryData:\n  k: !!binary aGk=\n---\n${yaml('b')}`,
    }),
  )('reads %s', async (_, content) => {
    expect(shown(await load({ m: content }, ['m']))).toEqual(['ConfigMap/a', 'ConfigMap/b'])
  })

  test('a kind that merely ends in List is an object', async () => {
    const list = { apiVersion: 'example.io/v1', kind: 'AllowList', metadata: { name: 'a', namespace: 'n' } }
    expect(shown(await load({ m: list }, ['m']))).toEqual(['AllowList.example.io/n/a'])
  })

  test('keeps Pulumi annotations only, and lets only a Job with a TTL be absent', async () => {
    const annotations = { 'pulumi.com/timeoutSeconds': '5', other: 'x' }
    const job = (spec) => ({ apiVersion: 'batch/v1', kind: 'Job', metadata: { name: 'j', annotations }, spec })
    const [expiring, lasting] = await load({ m: [job({ ttlSecondsAfterFinished: 0 }), job({})] }, ['m'])
    expect(expiring.annotations).toEqual({ 'pulumi.com/timeoutSeconds': '5' })
    expect(expiring.ttlSeconds).toBe(0)
    expect(lasting.ttlSeconds).toBeUndefined()
  })

  test.each([
    ['no objects', '# nothing\n', /no Kubernetes object to wait for in m/],
    ['a generateName', 'apiVersion: batch/v1\nkind: Job\nmetadata: {generateName: x-}', /only a generateName/],
    ['a second document without a kind', `${yaml('a')}---\napiVersion: v1\n`, /document 2 has no kind/],
    ['a number for a namespace', yaml('a', '  namespace: 2024\n'), /namespace that is not a string/],
    ['a namespace in capitals', yaml('a', '  namespace: SHOP\n'), /metadata.namespace that cannot exist/],
    ['an export among manifests', `${yaml('a')}---\n${JSON.stringify(stackExport([]))}`, /export among manifests/],
    ['an unexpanded variable', yaml('${APP}'), /placeholder in metadata.name/],
    ['an unrendered template', yaml('{{ .Values.name }}'), /placeholder in metadata.name/],
    ['a values file', 'replicas: 2\n', /not a Kubernetes object/],
    ['a bad item', { kind: 'List', items: [object('a'), 7] }, /item 2 of document 1/],
    ['cut-off JSON', '{"version":3,"deployment":{"password":"hunter2', /^(?!.*hunter2).*Cannot read m/],
  ])('refuses %s', async (_, content, message) => {
    expect(await refusal(load({ m: content }, ['m']))).toMatch(message)
  })

  test('lists that aliases repeat are read once', async () => {
    const levels = Array.from({ length: 60 }, (_, n) => `- &l${n + 1} {kind: List, items: [*l${n}, *l${n}]}\n`)
    const text = `kind: List\nitems:\n- &l0 ${JSON.stringify(object('a'))}\n${levels.join('')}`
    expect(new Set(await names({ m: text }, ['m']))).toEqual(new Set(['a']))
  })

  test('any JSON gives named members or an InputError', async () => {
    const field = fc.oneof(fc.constantFrom('v1', 'List', 'PodList', 'Pod'), fc.jsonValue({ maxDepth: 1 }))
    const { document } = fc.letrec((tie) => ({
      document: fc.record(
        {
          apiVersion: field,
          kind: field,
          metadata: fc.record({ name: field, namespace: field, annotations: field }, { requiredKeys: [] }),
          items: fc.oneof({ maxDepth: 2 }, field, fc.array(tie('document'), { maxLength: 2 })),
        },
        { requiredKeys: [] },
      ),
    }))
    const isSound = (value) => {
      try {
        return membersOfManifests([value], 'm').every(({ kind, name }) => kind.kind && typeof name === 'string' && name)
      } catch (error) {
        return error instanceof InputError
      }
    }
    await fc.assert(fc.property(document, isSound), { seed: 1, numRuns: 500 })
  })
})

describe('paths', () => {
  const tree = { 'k/a.yaml': yaml('a'), 'k/b.YML': yaml('b'), 'k/notes.md': ': :', 'k/sub/c.json': object('c') }

  test.each([
    ['a directory', ['k'], {}, ['a', 'b']],
    ['a directory with -R', ['k/'], { recursive: true }, ['a', 'b', 'c']],
    ['a glob', ['./k/**/*.{yaml,json}'], {}, ['a', 'c']],
    ['standard input beside a file', ['-', 'k/a.yaml'], { stdin: yaml('piped') }, ['piped', 'a']],
  ])('reads %s', async (_, paths, options, expected) => {
    expect(await names(tree, paths, options)).toEqual(expected)
  })

  test('hidden files and folders count, since kubectl applies them', async () => {
    const files = { '.a.yaml': yaml('a'), '.hidden/b.yaml': yaml('b'), '.git/c.yaml': yaml('c') }
    expect(await names(files, ['.'], { recursive: true })).toEqual(['a', 'b'])
  })

  test('a name with glob characters is taken as it is', async () => {
    expect(await names({ '[prod] (1)/a.yaml': yaml('a') }, ['[prod] (1)'])).toEqual(['a'])
  })

  test.each([
    ['a missing file beside a good one', ['k', 'gone.yaml'], /gone.yaml: it does not exist/],
    ['a glob without a match', ['k/*.txt'], /No file matches k\/\*.txt/],
    ['a directory with only directories', ['.'], /Add -R/],
    ['empty standard input', ['-'], /no Kubernetes object to wait for in standard input/],
    ['a URL', ['https://example.invalid/a.yaml'], /does not fetch URLs/],
  ])('refuses %s', async (_, paths, message) => {
    expect(await refusal(load(tree, paths))).toMatch(message)
  })

  test('passes over files in a directory that are plainly not manifests', async () => {
    const strays = {
      'Chart.yaml': 'apiVersion: v2\nname: web\n',
      'values.yaml': 'kind: DaemonSet\nreplicas: 2\n',
      'package.json': { name: 'web' },
      'patch.yaml': '- {op: remove, path: /spec}\n',
      'kustomization.yaml': 'resources: [./a.yaml]\nimages: [{name: web, newTag: v2}]\n',
    }
    expect(await names({ 'a.yaml': yaml('a'), ...strays }, ['.'])).toEqual(['a'])
  })

  test.each([
    ['a misspelt field', 'b.yaml', yaml('b').replace('apiVersion', 'apiversion'), /b.yaml: document 1 has no apiV/],
    ['broken YAML', 'b.yaml', 'kind: [', /b.yaml: invalid YAML/],
    ['a kustomization that moves objects', 'kustomization.yaml', 'namespace: prod\n', /Use -k \. in place/],
    ['a kustomization with a base elsewhere', 'kustomization.yaml', 'resources: [../base]\n', /Use -k \. in place/],
  ])('does not pass over %s', async (_, name, content, message) => {
    expect(await refusal(load({ 'a.yaml': yaml('a'), [name]: content }, ['.']))).toMatch(message)
  })

  test('says so where a directory holds only an export', async () => {
    const files = { 'k/state.json': stackExport([pulumiResource('core/v1:ConfigMap', 'shop/a')]) }
    expect(await refusal(load(files, ['k']))).toMatch(
      /no Kubernetes object .* in k\. Passed over k.state.json, a Pulumi/,
    )
  })

  test('--component needs an export', async () => {
    expect(await refusal(load(tree, ['k'], { component: 'x' }))).toMatch(/needs a Pulumi stack export/)
  })
})

const onPosix = process.platform === 'win32' ? describe.skip : describe

onPosix('what a sweep finds besides plain files', () => {
  test.each([
    ['a directory', 'k', ['dangling.yaml', 'device.yaml', 'elsewhere', 'pipe.yaml', 'to-pipe.yaml']],
    ['a glob', 'k/*.yaml', ['device.yaml', 'to-pipe.yaml']],
  ])('%s reads a link to a file, and nothing that could block', async (_, path, passedOver) => {
    const notes = []
    const files = { 'k/a.yaml': yaml('a'), 'other/b.yaml': yaml('b'), 'other/c.yaml': yaml('c') }
    const host = hostWith(files, { onNote: (note) => notes.push(/k\/(.*), which is not a plain file/.exec(note)[1]) })
    const at = (name) => join(host.workingDirectory, 'k', name)
    execFileSync('mkfifo', [at('pipe.yaml')])
    const links = { 'b.yaml': '../other/b.yaml', elsewhere: '../other', 'to-pipe.yaml': 'pipe.yaml' }
    for (const [name, target] of Object.entries({ ...links, 'device.yaml': '/dev/zero', 'dangling.yaml': 'gone' })) {
      symlinkSync(target, at(name))
    }
    const members = await membersOf({ type: 'files', paths: [path], recursive: true }, host)
    expect([members.map(({ name }) => name), notes]).toEqual([['a', 'b'], passedOver])
  })
})

onPosix('pulumi stack export, through a stand-in', () => {
  const state = stackExport([pulumiResource('core/v1:ConfigMap', 'shop/a')])
  const run = (script, options, name = 'prod') =>
    membersOf({ type: 'stack', name }, hostWith({ 'bin/pulumi': `#!/bin/sh\n${script}\n`, state }, options))

  test('runs in the working directory, with the name as one word and no input', async () => {
    const script = `cat; [ "$#:$*" = '5:stack export --show-secrets --stack a b; $(c)' ] && cat state`
    expect(shown(await run(script, {}, 'a b; $(c)'))).toEqual(['ConfigMap/shop/a'])
  })

  test.each([
    ['its error', 'cat state; echo "error: no stack named prod" >&2; exit 255', /status 255 \(error: no stack named/],
    ['output that is not JSON', 'echo "{hunter2"', /is not JSON/],
    ['a backend URL', 'echo "error: postgres://me:hunter2@db/state" >&2; exit 1', /postgres:\/\/\*\*\*@db/],
    ['a token', 'echo "error: bad $PULUMI_ACCESS_TOKEN" >&2; exit 1', /bad \*\*\*/],
    ['a stack without objects', `echo '{"version":3,"deployment":{}}'`, /no Kubernetes object .* stack prod/],
  ])('reports %s without a secret', async (_, script, expected) => {
    const message = await refusal(run(script, { env: { PULUMI_ACCESS_TOKEN: 'pul-hunter2' } }))
    expect(message).toMatch(expected)
    expect(message).not.toMatch(/hunter2|urn:/)
  })

  test('says when pulumi is not installed', async () => {
    expect(await refusal(run('', { env: { PATH: root } }))).toMatch(/not on the PATH/)
  })

  test('an empty entry of the PATH does not run a file of the checkout', async () => {
    const host = hostWith({ pulumi: '#!/bin/sh\necho ran' }, { env: { PATH: `${delimiter}${root}` } })
    expect(await refusal(loadSource({ type: 'stack', name: 'prod' }, host))).toMatch(/not on the PATH/)
  })

  test('stops when the run is cancelled', async () => {
    await expect(run('exec sleep 60', { signal: AbortSignal.timeout(50) })).rejects.toMatchObject({
      name: 'TimeoutError',
    })
  })
})
