import { expect, test } from '@jest/globals'
import { Secrets } from '../../src/report/secrets.js'
import { pendingRow, report } from './reports.js'

function knowing(...values) {
  const secrets = new Secrets()
  for (const value of values) secrets.add(value)
  return secrets
}

test.each([
  ['every occurrence', ['s3cret'], 's3cret and s3cret', '*** and ***'],
  ['the longer of two first', ['s3cret', 's3cret-and-more'], 's3cret-and-more', '***'],
  ['each line of a key', ['first-line\r\n  second-line\n'], 'saw second-line', 'saw ***'],
  ['its form inside JSON', ['pa"ss\\word'], JSON.stringify({ a: 'pa"ss\\word' }), '{"a":"***"}'],
  ['nothing for a value that any text has', ['', '1'], '1 of 1', '1 of 1'],
])('redacts %s', (_, values, text, shown) => expect(knowing(...values).redact(text)).toBe(shown))

test('a secret leaves every text of a report and of progress, but not an export', () => {
  const text = 'with s3cret'
  const rows = [
    pendingRow(text, {
      type: 'path',
      reason: text,
      lack: text,
      changes: [{ advice: text, command: text, differences: [{ field: text, before: text, after: text }] }],
      findings: [{ cause: text, nextStep: text, key: text, text, advice: text, command: text }],
      certificate: { status: 'Failed', domains: [{ domain: 'a.example', status: 'Failed', detail: text }] },
    }),
  ]
  const exported = [{ name: 'password', value: 's3cret', secret: true }]
  const secrets = knowing('s3cret')
  const { exports, ...rest } = secrets.redactReport(
    report(rows, { error: text, warnings: [text], logs: [{ lines: [text] }], exports: exported }),
  )
  const progress = secrets.redactProgress({ changed: rows, waitingFor: rows, warnings: [text] })
  expect(JSON.stringify([rest, progress])).not.toContain('s3cret')
  expect(exports).toEqual(exported)
})

test.each([
  ['a password', 'hunter2', ['hunter2']],
  ['a common word', 'postgres', []],
  ['the namespace', 'shop-prod', []],
  ["part of an object's name", 'web-1a2b', []],
  ['the address', 'lb-1.elb.example', []],
  ['what another export is', 'db.shop.svc', []],
  ['what another export contains', 'corr3ct-horse', ['corr3ct-horse']],
])('the masks for a Secret that holds %s', (_, value, masks) => {
  const secrets = knowing('a-cr3dential')
  secrets.add(value, 'export')
  const address = { ip: '', hostname: 'lb-1.elb.example' }
  const rows = [pendingRow('web-1a2b3c', { kind: 'Service', namespace: 'shop-prod', address, reason: `saw ${value}` })]
  const exports = [
    { name: 'value', value, secret: true },
    { name: 'host', value: 'db.shop.svc', secret: false },
    { name: 'url', value: 'postgres://me:corr3ct-horse@db', secret: false },
  ]
  expect(secrets.exportMasks(secrets.redactReport(report(rows, { exports })))).toEqual(masks)
})
