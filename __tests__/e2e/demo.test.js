import { expect, test } from '@jest/globals'
import { ROOT, runProgram } from '../support/index.js'
import { allowsPrivateNetwork } from '../support/network/namespace.js'

const env = { KUBE_AWAIT_DIST: process.env.KUBE_AWAIT_DIST }
const isProbed = allowsPrivateNetwork()
const probed = (...words) => (isProbed ? ['| DNS | Certificate | HTTP |', ...words] : ['runs without probes'])

test.concurrent.each([
  ['healthy', ['outcome: ready', 'ingress-ip: 203.0.113.10', 'cert-status: Ready', 'status 0', ...probed('✅ 200')]],
  [
    'broken',
    [
      'outcome: failed',
      'shop/worker:2.4.O',
      'OOMKilled',
      'FailedNotVisible',
      'status 1',
      ...probed('points at 198.51.100.9'),
    ],
  ],
])('the demo plays a %s deploy', async (name, words) => {
  const { code, log } = await runProgram(process.execPath, ['script/play/demo.js', name], { cwd: ROOT, env }).done
  for (const word of words) expect(log).toContain(word)
  expect(code).toBe(0)
})
