import { describe, expect, test } from '@jest/globals'
import { outputsOf } from '../../src/report/outputs.js'
import { summaryOf } from '../../src/report/summary.js'
import { report, row } from './reports.js'

const good = (text) => ({ ok: true, text })
const bad = (text) => ({ ok: false, text })
const UP = { dns: good('up'), tls: good('valid'), expires: '2100-01-02T00:00:00Z', http: good('200'), statuses: [200] }

function host(name, layers) {
  const state = Object.values(layers).some(({ ok }) => ok === false) ? 'pending' : 'ready'
  return row(name, { type: 'probe', kind: 'Host', namespace: '', state, probe: { host: name, ...layers } })
}

function certificate(domain, status = 'Active') {
  const state = status === 'Active' ? 'ready' : 'pending'
  return row('tls', {
    kind: 'Certificate',
    state,
    certificate: { status: 'Ready', domains: [{ domain, status, state }] },
  })
}

const outputs = (rows) => outputsOf(report(rows)).outputs

describe.each([
  [
    'a host without a certificate object',
    [host('a.test', UP)],
    ['| ✅ | `a.test` | ✅ up | ✅ until 2100-01-02 | ✅ 200 |'],
    [{ domain: 'a.test', status: '', certificate: '', dns: 'ok', tls: 'ok', http: '200' }],
  ],
  [
    'a host and its certificate are one row',
    [certificate('A.test', 'FailedNotVisible'), host('a.test', { dns: bad('has no DNS record') })],
    [expect.stringMatching(/`A.test` \| ❌ has no DNS record \| . FailedNotVisible \|$/u)],
    [{ status: 'FailedNotVisible', certificate: 'tls', dns: 'has no DNS record', tls: '', http: '' }],
  ],
  [
    'the worst of two probes of a host',
    [host('a.test', UP), host('a.test', { dns: good('up'), http: bad('answers 502') })],
    [expect.stringMatching(/✅ up \| ✅ until 2100-01-02 \| ❌ answers 502 \|$/)],
    [{ dns: 'ok', tls: 'ok', http: 'answers 502' }],
  ],
  [
    'a wildcard certificate stands beside the host that has it',
    [certificate('*.a.test'), host('b.a.test', UP)],
    [expect.stringMatching(/^\| ✅ \| `b.a.test`/), expect.stringMatching(/^\| ➖ \| `\*.a.test`/)],
    [
      { domain: '*.a.test', http: '' },
      { domain: 'b.a.test', certificate: 'tls', http: '200' },
    ],
  ],
  [
    'what was left out says why',
    [host('a.test', { skipped: 'it is far' })],
    [expect.stringMatching(/^\| ➖ .* not probed: it is far \|$/)],
    [{ domain: 'a.test', skipped: 'it is far' }],
  ],
  [
    'an address is no domain',
    [host('192.0.2.1', { http: good('port 80 is open') })],
    [expect.stringContaining('✅ port 80 is open')],
    [],
  ],
])('%s', (_, rows, lines, entries) => {
  test('in the summary', () => {
    const [, table] = /\| Domain \|.*\n.*\n((?:\|.*\n)+)/.exec(summaryOf(report(rows)))
    expect(table.trim().split('\n')).toEqual(lines)
  })

  test('in the output', () => {
    expect(JSON.parse(outputs(rows).domains)).toMatchObject(entries)
  })
})

describe('url and urls', () => {
  const named = (...urls) => row('web', { kind: 'Ingress', urls })
  const member = (...urls) => ({ ...named(...urls), parent: 0 })
  const [A, B, PLAIN] = ['https://a.test', 'https://b.test', 'http://a.test']

  test.each([
    ["a named object's first host", [member(A), row('api'), named(B, A)], B, [A, B]],
    ['or else the first in order', [member(B), member(A)], A, [A, B]],
    ['HTTPS stands for HTTP', [member(PLAIN), member(A)], A, [A]],
    ['also where the redirect is named first', [named(PLAIN), named(A)], A, [A]],
  ])('%s', (_, rows, url, urls) => {
    expect(outputs(rows)).toMatchObject({ url, urls: JSON.stringify(urls) })
  })
})
