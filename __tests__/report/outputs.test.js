import { describe, expect, test } from '@jest/globals'
import { outputsOf } from '../../src/report/outputs.js'
import { emptyReport } from '../../src/report/result.js'
import { many, pendingRow, report, row } from './reports.js'

const outputs = (...rows) => outputsOf(report(rows)).outputs
const service = (ip, fields) =>
  row('lb', { kind: 'Service', provides: 'address', address: { ip, hostname: '' }, ...fields })
const member = (ip) => service(ip, { parent: 0 })

test('a run without rows still has every output', () => {
  expect(outputsOf(emptyReport('error', 0, 'bad input')).outputs).toEqual({
    ready: 'false',
    outcome: 'error',
    'ingress-ip': '',
    url: '',
    urls: '[]',
    'ingress-hostname': '',
    'ingress-address': '',
    'cert-status': '',
    domains: '[]',
    results: '[]',
  })
})

describe('the address', () => {
  test.each([
    ['the first named one that has one', [service(''), service('192.0.2.1'), service('192.0.2.2')], '192.0.2.1'],
    ['a named one before an earlier member', [member('192.0.2.1'), service('192.0.2.2')], '192.0.2.2'],
    ['no member for a named load balancer without one', [service(''), member('192.0.2.1')], ''],
    [
      'no member for a named Ingress without one',
      [row('a', { kind: 'Ingress', provides: 'address', address: { ip: '', hostname: '' } }), member('192.0.2.1')],
      '',
    ],
    [
      'no member for a Service yet to come',
      [pendingRow('a', { kind: 'Service', provides: 'address' }), member('192.0.2.1')],
      '',
    ],
    [
      'a member beside a named ClusterIP Service',
      [row('a', { kind: 'Service', provides: 'address' }), member('192.0.2.1')],
      '192.0.2.1',
    ],
    ['the one that members share', [member('192.0.2.1'), member(''), member('192.0.2.1')], '192.0.2.1'],
    ['the hostname without an IP', [service('', { address: { ip: '', hostname: 'lb.example' } })], 'lb.example'],
  ])('is %s', (_, rows, address) => {
    expect(outputsOf(report(rows))).toMatchObject({ outputs: { 'ingress-address': address }, warnings: [] })
  })

  test('is empty where members have several, which a warning lists', () => {
    const { outputs, warnings } = outputsOf(report(many(12, (index) => member(`192.0.2.${index}`))))
    expect(outputs['ingress-ip']).toBe('')
    expect(warnings).toEqual([expect.stringMatching(/192\.0\.2\.0 \(Service shop\/lb\), 192\.0\.2\.1 .* and 2 more/)])
  })
})

describe('certificates', () => {
  const certificate = (status, domains = []) => row('tls', { kind: 'Certificate', certificate: { status, domains } })
  const absent = pendingRow('later', { kind: 'ManagedCertificate', provides: 'certificate' })

  test.each([
    ['none', [row('web')], ''],
    ['all ready', [certificate('Ready')], 'Ready'],
    ['one on its way', [certificate('Ready'), certificate('Provisioning')], 'Provisioning'],
    ['one failed', [certificate('Provisioning'), certificate('Failed'), certificate('Ready')], 'Failed'],
    ['one ready and one yet to be created', [certificate('Ready'), absent], 'Provisioning'],
  ])('%s', (_, rows, status) => expect(outputs(...rows)['cert-status']).toBe(status))

  test("domains keep the provider's word, and stand once where two lines reach their certificate", () => {
    const named = certificate('Provisioning', [{ domain: 'a.example', status: 'FailedNotVisible' }])
    const { domains } = outputs(named, { ...named, id: -1, parent: 0 })
    expect(JSON.parse(domains)).toEqual([
      { domain: 'a.example', status: 'FailedNotVisible', certificate: 'tls', namespace: 'shop' },
    ])
  })
})

describe('results', () => {
  test('list what is not ready first, and a heading only where it is the trouble', () => {
    const { results } = outputs(
      pendingRow('manifests', { type: 'files', heldByMembers: true }),
      service('192.0.2.1'),
      pendingRow('pods -l app=typo', { type: 'set' }),
      row('migrate', { state: 'failed', cluster: 'eu' }),
    )
    expect(JSON.parse(results)).toEqual([
      { kind: 'Deployment', namespace: 'shop', name: 'migrate', cluster: 'eu', state: 'failed', reason: 'up to date' },
      expect.objectContaining({ name: 'pods -l app=typo' }),
      {
        kind: 'Service',
        namespace: 'shop',
        name: 'lb',
        state: 'ready',
        reason: 'up to date',
        address: '192.0.2.1',
      },
    ])
  })

  test('are cut to valid JSON that still has the one that is not ready', () => {
    const { results } = outputs(
      ...many(5000, (index) => row(`web-${index}`, { reason: '準備完了' })),
      pendingRow('last'),
    )
    expect(Buffer.byteLength(results)).toBeLessThanOrEqual(100_000)
    expect(JSON.parse(results).length).toBeGreaterThan(500)
    expect(JSON.parse(results)[0].name).toBe('last')
  })
})
