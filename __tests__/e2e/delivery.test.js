import { expect, test } from '@jest/globals'
import { loadAll } from 'js-yaml'
import { bundlePath, deployment, readyDeployment, runAction, runProgram, sharedPlane } from '../support/index.js'

const plane = sharedPlane()
const onLinux = process.platform === 'linux' ? test.concurrent : test.skip

/** Runs a shell line, in which `gate` is the command, on a ready Deployment `web`. */
async function inShell(line, files) {
  const ns = await plane.api.namespace()
  await ns.create(readyDeployment('web'))
  const gate = `#!/bin/sh\nexec '${process.execPath}' '${bundlePath('cli')}' "$@"\n`
  return runProgram('bash', ['-o', 'pipefail', '-c', line], { plane, namespace: ns.name, files: { gate, ...files } })
    .done
}

onLinux.each([
  ['./gate deploy/web -o env >/dev/full', 'ENOSPC'],
  ['./gate deploy/web -o json >/dev/full', 'ENOSPC'],
  ['./gate deploy/never --timeout 0 -o markdown >/dev/full', 'ENOSPC'],
  ['./gate --help >/dev/full', 'ENOSPC'],
  ['./gate --version 1<gate', 'EBADF'],
  ['ulimit -f 1; ./gate --help >cut', 'EFBIG'],
])('%s is an error', async (line, cause) => {
  const { code, stderr } = await inShell(line)
  expect([code, stderr]).toEqual([2, expect.stringMatching(`error: Cannot write to standard output: .*${cause}`)])
})

onLinux.each([
  ['./gate deploy/web -o json | true', 0],
  ['./gate deploy/never --timeout 0 -o json 2>&1 | true', 1],
  ['./gate deploy/web >/dev/full', 0],
  ['./gate deploy/web -o env 2>/dev/full >out && grep READY=true out', 0],
])('%s keeps the status %d', async (line, status) => {
  const { code, stderr } = await inShell(line)
  expect([code, stderr]).toEqual([status, expect.not.stringContaining('error')])
})

onLinux('in a terminal, a note stands above the table', async () => {
  const files = { 'k8s/late.json': deployment('late'), 'k8s/state.json': { version: 3, deployment: { resources: [] } } }
  const { stdout } = await inShell("script -qec './gate -f k8s --timeout 2s' /dev/null", files)
  expect(stdout).toMatch(/^note: Passed over [^\n]*\n[^]*0 of 1 ready/)
})

test.concurrent('a results file that cannot be written fails the step, and the outputs say so', async () => {
  const ns = await plane.api.namespace()
  await ns.create(readyDeployment('web'))
  const options = { plane, namespace: ns.name, env: { RUNNER_TEMP: 'no/such/folder' } }
  const { code, log, outputs } = await runAction({ resources: 'deploy/web' }, options).done
  expect([code, outputs.ready, outputs.outcome]).toEqual([1, 'false', 'error'])
  expect(log).toMatch(/::error::Cannot set the step's outputs: ENOENT/)
})

test.concurrent('Roles too long for an annotation are printed whole in the log', async () => {
  const names = Array.from({ length: 16 }, (_, index) => `service-${index}-${'x'.repeat(50)}`)
  const namespaces = ['north', 'east', 'south', 'west']
  const resources = namespaces.map((namespace) => `deploy ${names.join(' ')} -n ${namespace}`)
  const { log } = await runAction({ resources, timeout: 0 }, { plane, user: await plane.claimUser() }).done
  const annotation = /^::error::.*/m.exec(log)[0]
  expect(annotation).toMatch(/^.{1,2000}whole message is in the step's log/)
  const roles = loadAll(/^apiVersion: [^]*verbs: .*$/m.exec(log)[0])
  expect(roles.map(({ metadata }) => metadata.namespace).sort()).toEqual(namespaces.toSorted())
  for (const { rules } of roles) expect(rules[0].resourceNames.toSorted()).toEqual(names.toSorted())
})
