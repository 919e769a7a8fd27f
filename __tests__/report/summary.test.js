import { expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { marked } from 'marked'
import { summaryOf } from '../../src/report/summary.js'
import { hostileText, many, pendingRow, report, row } from './reports.js'

const unfolded = (summary) => summary.replace(/<details>.*?<\/details>/gs, '')

test('a green summary has the verdict, times, addresses and domains with expiry', () => {
  const domains = [{ domain: 'shop.example', status: 'Active' }]
  const summary = summaryOf(
    report([
      row('lb', { kind: 'Service', readyAfterMs: 4200, address: { ip: '192.0.2.1', hostname: '' } }),
      row('tls', { kind: 'Certificate', certificate: { status: 'Ready', domains, expires: '2030-04-01T10:00:00Z' } }),
    ]),
  )
  expect(summary).toMatch(/^### ✅ Ready after 12s: 2 resources\n/)
  expect(summary).toContain('| ✅ | Service shop/lb | up to date | 4.2s |')
  expect(summary).toContain('| Service shop/lb | `192.0.2.1` |\n')
  expect(summary).toContain('| `shop.example` | Active | Certificate shop/tls | 2030-04-01 |')
})

test('a red summary starts with the cause, and folds the members that are ready', () => {
  const release = pendingRow('shop', { type: 'release', kind: 'Release', reason: 'upgrading' })
  const findings = [
    { cause: 'exit code 1', nextStep: 'Read its log: kubectl logs web-1', command: 'kubectl logs web-1' },
  ]
  const logs = [{ namespace: 'shop', pod: 'web-1', container: 'app', previous: true, lines: ['panic: no database'] }]
  const members = [row('fine', { parent: release.id }), pendingRow('web', { parent: release.id, findings })]
  const summary = summaryOf(report([row('db'), release, ...members], { logs }))
  expect(unfolded(summary)).toMatch(
    /Timed out.*shop\/web.*exit code 1.*Read its log: `kubectl logs web-1`.*panic: no database.*Release shop\/shop.*1 of 2 members ready.*↳ Deployment shop\/web.*shop\/db/s,
  )
  expect(unfolded(summary)).not.toContain('shop/fine')
  expect(summary).toContain('shop/fine')
})

test('a cause that an Ingress passes on stands once, and the domain in trouble comes first', () => {
  const domains = [
    { domain: 'a.example', status: 'Active', state: 'ready' },
    { domain: 'b.example', status: 'FailedNotVisible', state: 'pending' },
  ]
  const summary = summaryOf(
    report([
      pendingRow('site', { relay: true, findings: [{ cause: 'Service web: pod web-1: exit code 1', key: 'web' }] }),
      pendingRow('web', { findings: [{ cause: 'pod web-1: exit code 1', key: 'web' }] }),
      pendingRow('tls', { certificate: { status: 'Provisioning', domains } }),
    ]),
  )
  expect(summary.match(/exit code 1/g)).toHaveLength(1)
  expect(summary).toMatch(/⏳ \| `b\.example`.*\n.*✅ \| `a\.example`/)
})

test.each([
  ['named', undefined],
  ['in one set', -1],
])('5,000 objects %s make a short page that says what it cut', (_, parent) => {
  const set = pendingRow('deploy --all', { id: -1, type: 'set', kind: 'Set', heldByMembers: true })
  const rows = [...many(4999, (index) => row(`web-${index}`, { parent })), pendingRow('last', { parent })]
  const summary = summaryOf(report(parent ? [set, ...rows] : rows))
  expect(unfolded(summary).split('\n').length).toBeLessThan(45)
  expect(unfolded(summary)).toMatch(/\| ⏳ \|.*shop\/last/)
  const shown = summary.match(/\| (?:↳ )?Deployment/g).length
  expect(summary).toContain(`${5000 - shown} more resources not shown`)
})

test.each([900_000, 60_000, 500])('the longest texts still fit in %d bytes', (maxBytes) => {
  const text = '|語'.repeat(1500)
  const fields = {
    reason: text,
    findings: many(20, () => ({ cause: text, nextStep: text })),
    address: { ip: text, hostname: text },
    certificate: { status: 'Failed', domains: [{ domain: text, status: text, detail: text }] },
  }
  const logs = [{ namespace: 'a', pod: 'b', container: 'c', lines: many(1000, () => text) }]
  const summary = summaryOf(
    report(
      many(600, () => pendingRow(text, fields)),
      { logs, warnings: [text] },
    ),
    maxBytes,
  )
  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(maxBytes)
  expect(summary).toMatch(/Timed out.*(?:not shown|too long)/s)
})

test('no field of a report changes the structure of the page', async () => {
  const structureWith = (text) => {
    const hostile = pendingRow(text, {
      kind: text,
      namespace: text,
      cluster: text,
      reason: text,
      findings: [{ cause: text, nextStep: text }],
      address: { ip: text, hostname: text },
      certificate: { status: 'Failed', expires: text, domains: [{ domain: text, status: text, detail: text }] },
    })
    const logs = [{ namespace: text, pod: text, container: text, lines: [text] }]
    const rows = [hostile, { ...hostile, id: -1, parent: hostile.id }]
    const html = marked.parse(summaryOf(report(rows, { error: text, warnings: [text], logs })))
    return html.match(/<(?!\/?code)[^>]*>/g)
  }
  const expected = structureWith('text')
  await fc.assert(
    fc.property(
      hostileText.filter((text) => text.trim()),
      (text) => {
        expect(structureWith(text)).toEqual(expected)
      },
    ),
    { seed: 1, numRuns: 300 },
  )
})
