import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseEnv } from 'node:util'
import { expect, test } from '@jest/globals'
import {
  condition,
  deployment,
  deploymentStatus,
  job,
  readyDeployment,
  ROOT,
  runCli,
  service,
  sharedPlane,
} from '../support/index.js'

const plane = sharedPlane()

test.concurrent('--help and --version need no cluster, and no arguments is a mistake', async () => {
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'))
  expect(await runCli(['--version']).done).toMatchObject({ code: 0, stdout: `${version}\n` })
  expect(await runCli(['--help']).done).toMatchObject({ code: 0, stdout: expect.stringContaining('Examples:') })
  expect(await runCli([]).done).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining('Usage:') })
})

test.concurrent('in a pipe, progress is plain lines on standard error', async () => {
  const ns = await plane.api.namespace()
  const web = await ns.create(deployment('web', { ready: 0 }))
  const run = runCli(['deploy/web', '-n', ns.name], { plane })
  await run.waitForLog('pending')
  await ns.patchStatus(web, deploymentStatus())
  const { code, stdout, stderr } = await run.done
  expect([code, stdout]).toEqual([0, ''])
  expect(stderr).toMatch(/^ +\S+s {2}pending {2}Deployment .*\n.* ready {4}Deployment .*\nReady after .*\n$/)
})

test.concurrent.each([
  ['a failure', ['job/migrate'], 1, 'failed'],
  ['a timeout', ['deploy/missing', '--timeout=0'], 1, 'timeout'],
  ['a mistake in a flag', ['job/migrate', '--stable-fro', '1s'], 2, 'error'],
  ['a mistake in the line', ['job/migrate', '--for', 'jsonpath={'], 2, 'error'],
  ['no target', [], 2, 'error'],
  ['a missing file', ['--resources', 'missing.txt'], 2, 'error'],
  ['an empty --kubeconfig', ['job/migrate', '--kubeconfig', ''], 2, 'error'],
])('%s has its exit status, and -o json still prints a result', async (_, args, status, outcome) => {
  const ns = await plane.api.namespace()
  await ns.create(job('migrate', { state: 'failed' }))
  const { code, results, stderr } = await runCli([...args, '-n', ns.name, '-o', 'json'], { plane }).done
  expect(code).toBe(status)
  expect(results).toMatchObject({ ready: false, outcome, outputs: { outcome } })
  expect(stderr).toContain(results.error ?? results.message)
})

test.concurrent('SIGINT ends it with 130 and a result', async () => {
  const run = runCli(['deploy/never', '-o', 'json'], { plane })
  await run.waitForLog('pending')
  run.kill()
  expect(await run.done).toMatchObject({ code: 130, results: { outcome: 'cancelled' } })
})

test.concurrent.each([
  ['a file', 'targets.txt'],
  ['standard input', '-'],
])('--resources reads %s, and -n is only the default for its lines', async (_, source) => {
  const [first, second] = await Promise.all([plane.api.namespace(), plane.api.namespace()])
  await Promise.all([first.create(readyDeployment('a')), second.create(readyDeployment('b'))])
  const text = `\ufeff# both\r\ndeploy/a\r\n\r\ndeploy/b -n ${second.name}\r\n`
  const options = { plane, stdin: text, files: { 'targets.txt': text } }
  const { code, results } = await runCli(['--resources', source, '-n', first.name, '-ojson'], options).done
  expect(code).toBe(0)
  expect(results.resources.map(({ namespace }) => namespace)).toEqual([first.name, second.name])
})

test.concurrent("-o env is a dotenv file, and kubectl's flags connect without a kubeconfig", async () => {
  const ns = await plane.api.namespace()
  await ns.create(service('edge', { address: { ip: '192.0.2.1' } }))
  const access = ['-s', plane.server, '--token', plane.reader.token, '--certificate-authority', plane.caFile]
  const target = ['svc/edge', '-n', ns.name, '--for', 'address', '--export', 'first-port={.spec.ports[0].port}']
  const { code, stdout } = await runCli([...target, ...access, '-o', 'env']).done
  const variables = parseEnv(stdout)
  expect(code).toBe(0)
  expect({ ...variables }).toMatchObject({ READY: 'true', INGRESS_IP: '192.0.2.1', FIRST_PORT: '80' })
  expect(JSON.parse(variables.RESULTS)).toMatchObject([{ name: 'edge', address: '192.0.2.1' }])
})

test.concurrent('--rules reads a file, and -o markdown prints the summary', async () => {
  const ns = await plane.api.namespace()
  await ns.create(deployment('web', { ready: 0 }))
  const files = { 'rules.yaml': '- { apiVersion: apps/v1, kind: Deployment, current: spec.replicas == 1 }\n' }
  const args = ['deploy/web', '-n', ns.name, '--rules', 'rules.yaml', '--timeout', '0', '-o', 'markdown']
  expect(await runCli(args, { plane, files }).done).toMatchObject({ code: 0, stdout: expect.stringMatching(/^### ✅/) })
})

test.concurrent('a credential and terminal escapes in a status reach neither stream', async () => {
  const ns = await plane.api.namespace()
  const user = plane.claimReader()
  const failed = job('migrate', { state: 'failed' })
  const message = `saw ${user.token} \x1b]0;title\x07\x9b2J\u202e ##[error]`
  failed.status.conditions = ['FailureTarget', 'Failed'].map((type) => condition(type, 'True', 'Leaky', message))
  await ns.create(failed)
  const { log } = await runCli(['job/migrate', '-n', ns.name, '-o', 'json'], { plane, user }).done
  expect(log).toContain('saw ***')
  expect(log).not.toContain(user.token)
  expect(log.replaceAll('\n', '')).not.toMatch(/##\[|[\p{Cc}\p{Bidi_Control}]/u)
})
