import { expect, test } from '@jest/globals'
import { Journal } from '../../src/report/journal.js'
import { summaryOf } from '../../src/report/summary.js'
import { furtherErrors, messageFor, shortVerdictOf } from '../../src/report/verdict.js'
import { many, pendingRow, report } from './reports.js'

const CRASH = 'container app keeps exiting (CrashLoopBackOff): exit code 1'
const GAVE_UP = '; it did not heal within failure-grace'
const crash = (key, restarts = 3) => [{ key, cause: `${CRASH}, ${restarts} restarts`, nextStep: 'Read its log' }]
const late = (name, fields) => pendingRow(name, { overdue: true, ...fields })
const errorsOf = (rows) => [messageFor(report(rows)), ...furtherErrors(report(rows))]
const logOf = (...rounds) => {
  const journal = new Journal()
  return rounds.flatMap((changed) => journal.linesFor({ elapsedMs: 0, total: 9, ready: 0, changed })).join('\n')
}

test('fifty pods with one cause are one finding, whichever of them have used up their grace', () => {
  const pods = many(50, (index) =>
    late(`web-7c-${index}`, {
      kind: 'Pod',
      causeKey: 'web',
      ...(index === 7 ? { state: 'failed', reason: CRASH + GAVE_UP, unhealed: true } : { reason: CRASH }),
      findings: index < 20 ? crash('web', index) : [],
    }),
  )
  const other = late('api-5d-0', { kind: 'Pod', reason: CRASH, causeKey: 'api', findings: crash('api') })
  expect(errorsOf([...pods, other])).toEqual([
    expect.stringContaining(`Pod shop/web-7c-7 and 49 more like it: ${CRASH}, 7 restarts${GAVE_UP}. Next: Read`),
    `Pod shop/api-5d-0: ${CRASH}, 3 restarts. Next: Read its log`,
  ])
  expect(summaryOf(report(pods)).match(/Read its log/g)).toHaveLength(1)
  expect(logOf(pods.slice(0, 9)).match(/Read its log/g)).toHaveLength(1)
})

test.each([
  ['pods', (restarts) => `2 pods, such as web-7c-a: ${CRASH}, ${restarts} restarts`, ''],
  ['a quota', () => 'its pods cannot be created: exceeded quota', 'Deployment web: '],
])("a workload's trouble with %s is told once, by the workload", (_, causeAt, via) => {
  const rowsAt = (restarts) => [
    late('web', { kind: 'Service', relay: true, findings: [{ key: 'web', cause: via + causeAt(restarts) }] }),
    late('site', {
      kind: 'Ingress',
      relay: true,
      findings: [{ key: 'web', cause: `Service web: ${via}${causeAt(restarts)}` }],
    }),
    late('web', { findings: [{ key: 'web', cause: causeAt(restarts) }] }),
  ]
  expect(errorsOf(rowsAt(3))).toEqual([expect.stringContaining('Deployment shop/web: 0 of 1 ready. Cause:')])
  expect(logOf(rowsAt(3), rowsAt(4)).match(/cause .*/g)).toEqual([`cause    Deployment shop/web: ${causeAt(3)}`])
  expect(logOf(rowsAt(3).slice(0, 2), rowsAt(4)).match(/(?<=cause +)\w+/g)).toEqual(['Service', 'Deployment'])
})

test('equal words about two objects are two causes', () => {
  const findings = [{ cause: 'Warning SyncFailed: no subnet' }]
  expect(errorsOf([late('a', { findings }), late('b', { findings })])).toHaveLength(2)
})

test('what was still on its way when something else failed is no error', () => {
  expect(errorsOf([pendingRow('web'), pendingRow('migrate', { state: 'failed' })])).toHaveLength(1)
})

test('a finding that only adds a command to the reason does not repeat it', () => {
  const command = 'kubectl describe deployment/web'
  const rows = [late('web', { findings: [{ cause: '0 of 1 ready', nextStep: command, command }] })]
  expect(errorsOf(rows)[0]).toMatch(/shop\/web: 0 of 1 ready\. Next: kubectl describe deployment\/web$/)
  expect(summaryOf(report(rows))).toContain('— 0 of 1 ready<br>**Next:** `kubectl describe deployment/web`\n')
})

test('a reason that ends in a command gets no full stop', () => {
  expect(errorsOf([late('web', { reason: 'failed; run: helm history web', command: 'helm history web' })])[0]).toMatch(
    /helm history web$/,
  )
})

const hop = (kind, name) => ({ kind, name })
test.each([
  [
    'the hook that a pod belongs to',
    { path: [hop('Job', 'migrate'), hop('Pod', 'migrate-x')], isFleeting: true },
    'Job migrate: ',
  ],
  ['the object whose words they are', { path: [hop('Issuer', 'acme')] }, 'Issuer acme: '],
  ["none of the row's own pods", { path: [hop('Pod', 'web-x')], isFleeting: true }, ''],
])('the heading names %s', (_, finding, owner) => {
  const rows = [late('web', { findings: [{ cause: 'on the way: broken', text: 'broken', ...finding }] })]
  expect(shortVerdictOf(report(rows)).split('. ')[1]).toBe(`Deployment shop/web: ${owner}broken`)
})

test('the log gives a command once, although two causes lead to it', () => {
  const step = { nextStep: 'See: kubectl describe es/db', command: 'kubectl describe es/db' }
  const rows = ['db', 'web'].map((name) => late(name, { findings: [{ cause: `${name} is broken`, ...step }] }))
  expect(logOf(rows).match(/is broken|kubectl/g)).toEqual(['is broken', 'kubectl', 'is broken'])
})
