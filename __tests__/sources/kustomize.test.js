import { afterAll, expect, test } from '@jest/globals'
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { loadSource } from '../../src/sources/index.js'
import { temporaryFolder } from '../support/lifetime.js'
import { configMapYaml } from './fixtures.js'

const root = temporaryFolder()
afterAll(root.remove)

/** The names that `-k` finds, or its refusal. The only programs are those in `files`. */
async function render(files, path = 'app') {
  const workingDirectory = mkdtempSync(join(root.path, 'case-'))
  for (const [name, text] of Object.entries({ 'app/kustomization.yaml': '', ...files })) {
    mkdirSync(dirname(join(workingDirectory, name)), { recursive: true })
    writeFileSync(join(workingDirectory, name), text, { mode: 0o755 })
  }
  const host = { workingDirectory, env: { PATH: join(workingDirectory, 'bin') }, signal: new AbortController().signal }
  return loadSource({ type: 'kustomization', path }, host).then(
    ({ members }) => members.map(({ name }) => name).join(),
    ({ message }) => message,
  )
}

const printing = (name) => `#!/bin/sh\necho "${configMapYaml(name)}"`
const failing = (text) => ({ 'bin/kubectl': '#!/bin/sh\n/bin/cat said >&2\nexit 1', said: text })

test.each([
  [
    'kubectl first',
    { 'bin/kubectl': printing('$1-$#-$KUBERC-$GIT_TERMINAL_PROMPT'), 'bin/kustomize': printing('b') },
    'kustomize-2-off-0',
  ],
  ['kustomize where there is no kubectl', { 'bin/kustomize': printing('$1-$#') }, 'build-2'],
  ['neither, and says so', {}, expect.stringContaining('neither is on the PATH')],
  ['one that renders nothing, and refuses', { 'bin/kubectl': '#!/bin/sh' }, expect.stringContaining('no Kubernetes')],
])('-k runs %s', async (_, files, expected) => {
  expect(await render(files)).toEqual(expected)
})

test.each([
  ['https://user:hunter2@example.com/repo', '-k cannot read a URL. Check the repository out first.'],
  ['example.com/org/repo', expect.stringContaining('is no directory')],
  ['app/kustomization.yaml', expect.stringContaining('is no directory')],
])('-k %s starts no program', async (path, expected) => {
  expect(await render({ 'bin/kubectl': printing('ran') }, path)).toEqual(expected)
})

// As kubectl 1.34 words them.
test.each([
  ['literal sources', 'loading KV pairs: literal sources [a=hunter2 b]: invalid literal source b, expected key=value'],
  ['[a.env]', 'loading KV pairs: env source files: [a.env]: line [120 61] has invalid utf8 bytes : x= hunter2'],
  ['unknown anchor', "MalformedYAMLError: yaml: unknown anchor 'hunter2' referenced in File: a.yaml"],
  [
    'PatchTransformer',
    "trouble configuring builtin PatchTransformer with config: `\npatch: 'password: hunter2'\n`: no",
  ],
  ['give the file to -f', 'with config: `\nvaluesInline: hunter2\n`: must specify --enable-helm'],
  ['give the file to -f', 'loading generator plugins: failed to load generator: external plugins disabled; unable'],
  ['a.yaml?ref=v1&sig=***', "accumulating resources from 'https://example.com/a.yaml?ref=v1&sig=hunter2': 403"],
  ['no such file', "accumulating resources from 'b.yaml': lstat b.yaml: no such file or directory"],
])('an error says "%s", and quotes no value', async (expected, said) => {
  const message = await render(failing(`error: ${said}\n`))
  expect(message).toContain(expected)
  expect(message).not.toMatch(/hunter2|120 61/)
})
