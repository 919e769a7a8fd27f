import { afterAll, beforeAll, describe, expect, test } from '@jest/globals'
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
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

const plane = sharedPlane()
const dist = dirname(dirname(bundlePath('action')))
const read = (...path) => readFileSync(join(...path), 'utf8')
const manifest = JSON.parse(read(ROOT, 'package.json'))

// Outside the checkout, so that nothing can come from its node_modules.
const scratch = temporaryFolder()
const source = join(scratch.path, 'source')
let ns

async function succeed(command, args, cwd, options) {
  const { code, log, stdout } = await runProgram(command, args, { cwd, ...options }).done
  if (code !== 0) throw new Error(`${command} ${args.join(' ')} ended with ${code}:\n${log}`)
  return stdout
}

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

describe.each(Object.keys(ORIGINS))('installed from a %s', (origin) => {
  const project = join(scratch.path, `from ${origin}`)
  const command = join(project, 'node_modules/.bin/kube-await')
  const onCluster = () => ({ plane, namespace: ns.name })

  beforeAll(async () => {
    mkdirSync(project)
    writeFileSync(join(project, 'package.json'), '{ "private": true }')
    await npm(['install', await ORIGINS[origin]()], project)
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

  test.each([
    ['import', 'gate.mjs', "import { assess, waitFor, WaitError } from 'kube-await'"],
    ['require', 'gate.cjs', "const { assess, waitFor, WaitError } = require('kube-await')"],
  ])('the library gates a Deployment by %s', async (_, file, header) => {
    writeFileSync(join(project, file), header + PROGRAM)
    expect(await succeed(process.execPath, [file], project, onCluster())).toBe('ready true timeout pending\n')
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
    const tsc = [join(ROOT, 'node_modules/typescript/bin/tsc'), '--noEmit', '--strict', '--skipDefaultLibCheck']
    expect(await succeed(process.execPath, [...tsc, '--module', 'node16', ...files], project)).toBe('')
  })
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

  test('the command and the library share one bundle, without the large libraries', () => {
    for (const name of ['cli', 'library']) expect(statSync(bundlePath(name)).size).toBeLessThan(1000)
    const bundle = read(dist, 'library/bundle.js')
    expect(bundle.length).toBeLessThan(1_000_000)
    expect(bundle).not.toMatch(/UND_ERR_SOCKET|CoreV1Api|octokit/)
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
