import { execFileSync } from 'node:child_process'
import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { dotenvOf } from '../../src/report/outputs.js'
import { hostileText } from './reports.js'

test('simple values stay bare, and JSON needs no escaped quote', () => {
  expect(dotenvOf({ 'ingress-ip': '2001:db8::1', 'cert-status': '', results: '["it\'s"]' })).toBe(
    'INGRESS_IP=2001:db8::1\nCERT_STATUS=\nRESULTS=\'["it\\u0027s"]\'\n',
  )
})

const testWithShell = process.platform === 'win32' ? test.skip : test

testWithShell('a shell reads back every value as it was', async () => {
  const values = (await fc.sample(hostileText, { seed: 1, numRuns: 300 }))
    .map((text) => text.replaceAll('\0', '').toWellFormed())
    .concat('$(echo ran)', "'; echo ran; '", '~')
  const outputs = Object.fromEntries(values.map((value, index) => [`v-${index}`, value]))
  const script = `${dotenvOf(outputs)}printf '%s\\000' ${values.map((_, index) => `"$V_${index}"`).join(' ')}`
  expect(execFileSync('sh', { input: script, encoding: 'utf8' }).split('\0').slice(0, -1)).toEqual(values)
})
