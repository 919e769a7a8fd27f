import { expect, test } from '@jest/globals'
import { ROOT, runProgram } from '../support/index.js'

const env = { KUBE_AWAIT_DIST: process.env.KUBE_AWAIT_DIST }

test.concurrent.each([
  ['healthy', ['outcome: ready', 'ingress-ip: 203.0.113.10', 'cert-status: Ready', 'exited with status 0']],
  ['broken', ['outcome: failed', 'shop/web:2.4.O', 'OOMKilled', 'FailedNotVisible', 'exited with status 1']],
])('the demo plays a %s deploy', async (name, words) => {
  const { code, log } = await runProgram(process.execPath, ['script/play/demo.js', name], { cwd: ROOT, env }).done
  for (const word of words) expect(log).toContain(word)
  expect(code).toBe(0)
})
