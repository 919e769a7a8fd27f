import { expect, test } from '@jest/globals'
import { resultOf, withoutSecretExports } from '../../src/report/result.js'
import { pendingRow, report, row } from './reports.js'

const findings = [{ cause: 'image web:2 cannot be pulled', nextStep: 'Check the tag.' }]

test.each([
  ['ready', report([row('a'), row('b')]), 'Ready after 12s: 2 resources.'],
  [
    'the object with a known cause, not its parent or a bystander',
    report([pendingRow('app', { heldByMembers: true }), pendingRow('a'), pendingRow('b', { findings }), row('c')]),
    'Timed out after 12s: 3 of 4 resources not ready. Deployment shop/b: 0 of 1 ready. ' +
      'Cause: image web:2 cannot be pulled. Next: Check the tag.',
  ],
  [
    'a failure before all else',
    report([pendingRow('a', { findings }), row('b', { state: 'failed', reason: 'rolled back' })], {
      outcome: 'failed',
    }),
    'Failed after 12s: 2 of 2 resources not ready. Deployment shop/b: rolled back.',
  ],
  [
    'an error on one line',
    report([], { outcome: 'error', error: 'No access.\n  Add a Role.' }),
    'No access. Add a Role.',
  ],
  ['cancelled before any row', report([], { outcome: 'cancelled' }), 'Cancelled after 12s.'],
])('the message: %s', (_, found, message) => expect(resultOf(found).message).toBe(message))

test("a result has no logs, and its file no Secret's value", () => {
  const found = report([row('a')], {
    exports: [
      { name: 'host', value: 'db.shop', secret: false },
      { name: 'password', value: 'hunter22', secret: true },
    ],
    logs: [{ namespace: 'shop', pod: 'a', container: 'app', previous: false, lines: ['from the log'] }],
  })
  const result = resultOf(found)
  expect(result.outputs).toMatchObject({ host: 'db.shop', password: 'hunter22' })
  expect(JSON.stringify(result)).not.toContain('from the log')
  const file = JSON.stringify(withoutSecretExports(result, found))
  expect(file).toContain('db.shop')
  expect(file).not.toContain('hunter22')
})
