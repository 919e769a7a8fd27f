import { afterAll, beforeAll, describe, expect, test } from '@jest/globals'
import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { VERSION } from '../../src/model/version.js'
import {
  actionManifest,
  bundlePath,
  deployment,
  deploymentStatus,
  readyDeployment,
  ROOT,
  runAction,
  runProgram,
  sharedPlane,
  temporaryFolder,
} from '../support/index.js'
import { endingOf, ENGINE } from './pulumi-program.js'

const plane = sharedPlane()
const dist = dirname(dirname(bundlePath('action')))
const read = (...path) => readFileSync(join(...path), 'utf8')
const manifest = JSON.parse(read(ROOT, 'package.json'))

// Outside the checkout, so that nothing can come from its node_modules.
const scratch = temporaryFolder()
const source = join(scratch.path, 'source')
let ns

/** This Node, and each other on the PATH that the package claims to run on, by version. */
function nodesOnPath() {
  const paths = process.env.PATH.split(delimiter).map((folder) => join(folder, 'node'))
  const versionOf = (path) => execFileSync(path, ['--version'], { encoding: 'utf8' }).trim().slice(1)
  const nodes = new Map([process.execPath, ...paths.filter(existsSync)].map((path) => [versionOf(path), path]))
  const oldest = manifest.engines.node.replace('>=', '')
  return [...nodes].filter(([version]) => version.localeCompare(oldest, 'en', { numeric: true }) >= 0)
}

async function succeed(command, args, cwd, options) {
  const { code, log, stdout } = await runProgram(command, args, { cwd, ...options }).done
  if (code !== 0) throw new Error(`${command} ${args.join(' ')} ended with ${code}:\n${log}`)
  return stdout
}

const tsc = [join(ROOT, 'node_modules/typescript/bin/tsc'), '--noEmit', '--strict', '--skipDefaultLibCheck']
const npm = (args, cwd) => succeed('npm', [...args, '--offline', '--no-audit', '--no-update-notifier'], cwd)

beforeAll(async () => {
  for (const file of ['package.json', 'package-lock.json', '.gitignore', 'LICENSE', 'action.yml', 'src']) {
    cpSync(join(ROOT, file), join(source, file), { recursive: true })
  }
  cpSync(dist, join(source, 'dist'), { recursive: true })
  ns = await plane.api.namespace()
  await ns.createAll([readyDeployment('web'), deployment('stuck', { ready: 0 })])
})

afterAll(() => scratch.remove())

const ORIGINS = {
  tarball: async () => join(source, JSON.parse(await npm(['pack', '--json'], source))[0].filename),
  'git URL': async () => {
    const author = ['-c', 'user.name=test', '-c', 'user.email=test@example.com']
    for (const args of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Release']])
      await succeed('git', args, source)
    return `git+${pathToFileURL(source)}`
  },
}

const PROGRAM = `
async function main() {
  const { outcome } = await waitFor({ resources: ['deploy/web'], timeout: '30s' })
  const error = await waitFor({ resources: ['deploy/stuck'], timeout: 0 }).catch((error) => error)
  const { state } = assess({ apiVersion: 'apps/v1', kind: 'Deployment', metadata: { name: 'new' } })
  console.log(outcome, error instanceof WaitError, error.result.outcome, state)
}
main()`

const TYPED_PROGRAM = `
import { assess, waitFor, WaitError } from 'kube-await'

export async function address(signal: AbortSignal): Promise<string | undefined> {
  const result = await waitFor({ resources: ['svc/web'], signal, onProgress: ({ ready }) => void ready.toFixed() })
  return result.outputs['ingress-ip']
}
export const state: 'ready' | 'pending' | 'failed' = assess({ kind: 'Pod' }).state
export const outcome = (error: unknown) => error instanceof WaitError && error.result.outcome
// @ts-expect-error: there is no such option
void waitFor({ resorces: [] })
`

const COMPONENT = `
const { outcome } = new Ready('web', { resources: ['deploy/web'] })`

const TYPED_COMPONENT = `
import * as pulumi from '@pulumi/pulumi'
import { waitFor } from 'kube-await'
import { Ready, ReadyArgs } from 'kube-await/pulumi'

declare const resource: pulumi.CustomResource
const text = pulumi.output('text')
const args: ReadyArgs = {
  kubeconfig: text,
  resources: [resource, 'deploy/web', text, pulumi.output(resource), { resource, flags: text }],
  conditions: ['address', text],
  timeout: 60,
  failFast: pulumi.output(false),
  onProgress: ({ ready }) => ready.toFixed(),
}
const ready = new Ready('web', args, { dependsOn: resource })
export const texts: pulumi.Output<string>[] = [ready.ingressIp, ready.domains[0].status, ready.exports.ip, ready.getExport('ip')]
export const isReady: pulumi.Output<boolean> = ready.ready
export const outcome = text.apply(async (resources) => (await waitFor({ resources })).outcome)
// @ts-expect-error: there is no such option
new Ready('web', { resorces: [] })
// @ts-expect-error: a list is no duration
new Ready('web', { timeout: ['5m'] })
// @ts-expect-error: there is no such output
void ready.ingressIP
`

describe.each(Object.keys(ORIGINS))('installed from a %s', (origin) => {
  const project = join(scratch.path, `from ${origin}`)
  const command = join(project, 'node_modules/.bin/kube-await')
  // The project's own folder stays free of Pulumi.
  const stack = `${project} with Pulumi`
  const onCluster = () => ({ plane, namespace: ns.name })

  beforeAll(async () => {
    mkdirSync(project)
    writeFileSync(join(project, 'package.json'), '{ "private": true }')
    await npm(['install', await ORIGINS[origin]()], project)
    cpSync(join(project, 'node_modules/kube-await'), join(stack, 'node_modules/kube-await'), { recursive: true })
    for (const name of ['@pulumi', '@types']) {
      symlinkSync(join(ROOT, 'node_modules', name), join(stack, 'node_modules', name), 'junction')
    }
  })

  test('brings no other package, and neither source nor the action', () => {
    const visible = (...path) => readdirSync(join(project, ...path)).filter((name) => !name.startsWith('.'))
    expect(visible('node_modules')).toEqual(['kube-await'])
    expect(visible('node_modules/kube-await').sort()).toEqual(['LICENSE', 'dist', 'package.json'])
    expect(visible('node_modules/kube-await/dist').sort()).toEqual(['cli', 'library'])
  })

  test('the command gives the version', async () => {
    expect(await succeed(command, ['--version'], project)).toContain(manifest.version)
  })

  test('the command waits for a Deployment', async () => {
    const own = await plane.api.namespace()
    const late = await own.create(deployment('late', { ready: 0 }))
    const run = runProgram(command, ['deploy/late', '-n', own.name], { plane })
    await run.waitForLog('late')
    expect(run.running()).toBe(true)
    await own.patchStatus(late, deploymentStatus())
    expect(await run.done).toMatchObject({ code: 0 })
  })

  describe.each(nodesOnPath())('on Node %s', (_, node) => {
    test('the command gates a Deployment', async () => {
      expect(await succeed(node, [command, 'deploy/web', '-o', 'env'], project, onCluster())).toContain('READY=true')
    })

    test.each([
      ['import', 'gate.mjs', "import { assess, waitFor, WaitError } from 'kube-await'"],
      ['require', 'gate.cjs', "const { assess, waitFor, WaitError } = require('kube-await')"],
    ])('the library gates it by %s', async (_, file, header) => {
      writeFileSync(join(project, file), header + PROGRAM)
      expect(await succeed(node, [file], project, onCluster())).toBe('ready true timeout pending\n')
    })

    test.each([
      ['import', 'stack.mjs', `import { Ready } from 'kube-await/pulumi'${COMPONENT}\nexport { outcome }`],
      ['require', 'stack.cjs', `const { Ready } = require('kube-await/pulumi')${COMPONENT}\nexports.outcome = outcome`],
    ])('Ready gates it by %s', async (_, file, program) => {
      writeFileSync(join(stack, file), program)
      const ending = endingOf(await runProgram(node, [ENGINE, file], { cwd: stack, ...onCluster() }).done)
      expect(ending).toMatchObject({ code: 0, outputs: { outcome: 'ready' } })
    })
  })

  test('an uncaught rejection prints its message, not a page of minified code', async () => {
    const program = "require('kube-await').waitFor({ resorces: [] })"
    const { stderr } = await runProgram(process.execPath, ['-e', program], { cwd: project }).done
    expect(stderr).toContain('WaitError: Unknown option')
    expect(stderr.length).toBeLessThan(3000)
  })

  test('the types check under import and under require', async () => {
    const files = ['typed.mts', 'typed.cts']
    for (const file of files) writeFileSync(join(project, file), TYPED_PROGRAM)
    expect(await succeed(process.execPath, [...tsc, '--module', 'node16', ...files], project)).toBe('')
  })

  // Both origins give the same files, and these checks are slow.
  if (origin === 'tarball') {
    test('a program that is bundled takes along all that it loads', async () => {
      const [ncc, output] = [join(ROOT, 'node_modules/@vercel/ncc/dist/ncc/cli.js'), join(scratch.path, 'bundled')]
      writeFileSync(
        join(project, 'bundled.cjs'),
        `const { assess, waitFor, WaitError } = require('kube-await')${PROGRAM}`,
      )
      await succeed(process.execPath, [ncc, 'build', 'bundled.cjs', '--no-cache', '-o', output], project)
      expect(await succeed(process.execPath, ['index.cjs'], output, onCluster())).toBe('ready true timeout pending\n')
    })

    test.concurrent.each([
      ['nodenext', ['--module', 'nodenext'], ['typed.mts', 'typed.cts']],
      ['node', ['--module', 'commonjs', '--moduleResolution', 'node', '--ignoreDeprecations', '6.0'], ['typed.ts']],
    ])('the types of Ready check under the module resolution %s', async (_, flags, files) => {
      for (const file of files) writeFileSync(join(stack, file), TYPED_COMPONENT)
      const settings = ['--target', 'es2020', '--types', 'node', ...flags]
      expect(await succeed(process.execPath, [...tsc, ...settings, ...files], stack)).toBe('')
    })
  }
})

describe('dist/', () => {
  const files = readdirSync(dist, { recursive: true }).filter((file) => statSync(join(dist, file)).isFile())

  test('the action runs without node_modules, lazy parts included', async () => {
    const inputs = { resources: ['deploy/web --for "cel=status.readyReplicas == 1"', '-f "deploy/*.json"'] }
    const run = runAction(inputs, {
      plane,
      namespace: ns.name,
      bundle: join(source, actionManifest().runs.main),
      files: { 'deploy/web.json': deployment('web') },
    })
    expect(await run.done).toMatchObject({ code: 0, outputs: { ready: 'true' } })
  })

  test.each(['action', 'cli', 'library'])('the %s starts from under 1 MB, without the large libraries', (name) => {
    expect(statSync(bundlePath(name)).size).toBeLessThan(1_000_000)
    const marks = ['UND_ERR_SOCKET', 'CoreV1Api', 'octokit.js', 'octokit-core.js']
    expect(marks.filter((mark) => read(bundlePath(name)).includes(mark))).toEqual([])
  })

  test('the command, the library and Ready share one bundle, without the large libraries', () => {
    for (const name of ['cli', 'library', 'library/pulumi']) expect(statSync(bundlePath(name)).size).toBeLessThan(1000)
    const bundle = read(dist, 'library/bundle.js')
    expect(bundle.length).toBeLessThan(1_000_000)
    expect(bundle).not.toMatch(/UND_ERR_SOCKET|CoreV1Api|octokit|@pulumi\/pulumi|__pulumiOutput/)
  })

  test.each([
    ['action', '@actions/core'],
    ['action', 'undici'],
    ['cli', 'js-yaml'],
    ['cli', 'tinyglobby'],
    ['library', '@marcbachmann/cel-js'],
  ])('the %s carries the licence of %s', (name, dependency) => {
    expect(read(dist, name, 'licenses.txt').split('\n')).toContain(dependency)
  })

  test('holds no path of the build', () => {
    expect(
      files.filter((file) => [join(ROOT, 'node_modules'), '.build/'].some((path) => read(dist, file).includes(path))),
    ).toEqual([])
  })
})

test('the source has the version of package.json', () => {
  expect(VERSION).toBe(manifest.version)
})

test('the lock file names no registry', () => {
  expect(read(ROOT, 'package-lock.json')).not.toContain('"resolved"')
})
