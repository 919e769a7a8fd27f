import { describe, expect, test } from '@jest/globals'
import { Journal } from '../../src/report/journal.js'
import { many, pendingRow, report, row } from './reports.js'

/** A journal that is told of changes to `rows`, as by the gate. */
function following(rows) {
  const journal = new Journal()
  const current = new Map(rows.map((entry) => [entry.id, entry]))
  const tell = (elapsedMs, changed, fields) => {
    for (const entry of changed) current.set(entry.id, entry)
    const waiting = [...current.values()].filter(({ state }) => state !== 'ready')
    const counts = { ready: current.size - waiting.length, total: current.size }
    const progress = { elapsedMs, ...counts, changed, waitingFor: waiting.slice(0, 20), warnings: [], ...fields }
    return journal.linesFor(progress).map((line) => line.trim().replace(/ +/g, ' '))
  }
  return { journal, tell, first: tell(200, rows) }
}

const turnedReady = (entry) => ({ ...entry, state: 'ready', reason: 'done' })
const findings = [{ cause: 'image cannot be pulled', nextStep: 'Check the tag.' }]

describe('with a few objects', () => {
  const web = pendingRow('web')

  test('an outage, its end and the start of stable-for each get one line', () => {
    const { tell } = following([web])
    const outage = 'Cannot reach the cluster'
    expect(tell(4000, [], { outage })).toEqual(['4.0s waiting Cannot reach the cluster. Trying again.'])
    expect(tell(5000, [], { outage })).toEqual([])
    expect(tell(6000, [])).toEqual(['6.0s waiting the cluster answers again'])
    expect(tell(7000, [], { holdingMs: 20_000 })).toEqual(['7.0s waiting all is ready, and has to stay so for 20s'])
    expect(tell(8000, [], { holdingMs: 19_000 })).toEqual([])
  })

  test('each change of state and each finding gets a line, once', () => {
    const { tell, first } = following([web])
    expect(first).toEqual(['0.2s pending Deployment shop/web: 0 of 1 ready'])
    expect(tell(1000, [{ ...web, findings }])).toEqual([
      '1.0s cause Deployment shop/web: image cannot be pulled',
      '1.0s next Check the tag.',
    ])
    expect(tell(2000, [web])).toEqual([])
    expect(tell(3000, [{ ...web, findings }])).toEqual([])
    expect(tell(4000, [turnedReady(web)])).toEqual(['4.0s ready Deployment shop/web: done'])
  })

  test('a count that keeps changing does not flood the log', () => {
    const { tell } = following([web])
    const lines = many(500, (index) => tell(index * 100, [{ ...web, reason: `${index} of 500 ready` }])).flat()
    expect(lines.length).toBeLessThan(20)
    expect(lines.at(-1)).toMatch(/4\d\d of 500/)
  })

  test.each([
    [[web, row('db')], 570_000, 'Deployment shop/web (1 of 2 ready, 9m30s left)'],
    [many(5, (index) => pendingRow(`w${index}`)), undefined, 'shop/w2 and 2 more (0 of 5 ready, no time limit)'],
    [[row('db')], 1000, 'everything to stay ready'],
  ])('reminder %#', (rows, remainingMs, words) => {
    const [line] = following(rows).tell(30_000, [], { reminder: true, remainingMs })
    expect(line).toContain('still waiting for')
    expect(line).toContain(words)
  })

  test.each([
    ['the grace', 30_000, '30s left to heal'],
    ['the timeout', 400_000, '5m29s left'],
    ['a grace that waits for one more crash', 0, 'on its last try'],
  ])('the reminder gives the cause, and %s as the nearer end', (_, graceMs, words) => {
    const stuck = pendingRow('api', { findings: [{ cause: 'pod api-1: no image', text: 'no image' }] })
    const outlook = { reminder: true, remainingMs: 329_000, grace: { id: stuck.id, remainingMs: graceMs } }
    expect(following([web, stuck]).tell(270_000, [], outlook)).toEqual([
      `4m30s waiting still waiting for Deployment shop/api and 1 more (0 of 2 ready, ${words}): no image`,
    ])
  })

  test('a recent cause and recent advice wait, until they have stood or the run ends', () => {
    const silent = pendingRow('silent', { reason: 'no status; use --skip', lack: 'no status', hasRemedy: true })
    const stuck = pendingRow('api', { findings })
    const recent = { ...stuck, findings: stuck.findings.map((one) => ({ ...one, recent: true })) }
    const { journal, tell, first } = following([{ ...silent, recent: true }, recent])
    expect(first.join()).not.toMatch(/--skip|image/)
    expect(tell(20_000, [silent])).toEqual(['20s pending Deployment shop/silent: no status; use --skip'])
    const ending = report([pendingRow('db', { state: 'failed' }), stuck])
    expect(journal.closingLines(ending).join()).toContain('shop/api: image cannot be pulled')
  })

  test('a long cause keeps its object and its root, and its command stays whole', () => {
    const nextStep = `kubectl ${'x'.repeat(300)}`
    const changed = [pendingRow('web', { findings: [{ cause: `${'wrapped: '.repeat(50)}denied`, nextStep }] })]
    const [, cause, next] = new Journal().linesFor({ elapsedMs: 0, ready: 0, total: 1, changed })
    expect(cause).toMatch(/shop\/web: wrapped.*….*denied$/)
    expect(cause.length).toBeLessThanOrEqual(200)
    expect(next).toContain(nextStep)
  })

  test('the way to a long cause is cut before the cause is', () => {
    const text = `${'exit '.repeat(28)}137`
    const cause = `pod web-${'x'.repeat(60)}: ${text}`
    const [, line] = following([pendingRow('web', { findings: [{ cause, text }] })]).first
    expect(line).toMatch(new RegExp(`shop/web: pod … ${text}$`))
  })

  test('the end adds only what has not been said', () => {
    const { journal } = following([web])
    expect(journal.closingLines(report([web]))).toEqual([])
    // The verdict has the first cause.
    expect(journal.closingLines(report([{ ...web, findings }]))).toEqual([])
    const second = pendingRow('db', { findings })
    expect(journal.closingLines(report([{ ...web, findings }, second]))).toHaveLength(3)
    expect([journal.newWarnings(['a']), journal.newWarnings(['a', 'b'])]).toEqual([['a'], ['b']])
  })
})

describe('with many objects', () => {
  const rows = many(1000, (index) => pendingRow(`web-${index}`))

  test('it counts, and names one for all that wait alike', () => {
    const { tell, first } = following(rows)
    expect(first).toEqual(['0.2s waiting 0 of 1000 ready', '0.2s pending Deployment shop/web-0: 0 of 1 ready'])
    const lines = rows.slice(0, 900).flatMap((entry, index) => tell(300 + index * 20, [turnedReady(entry)]))
    expect(lines.length).toBeLessThan(6)
  })

  test('a cause or a hint shows at once, however many others wait', () => {
    const word = (index) => String.fromCharCode(97 + (index % 26), 97 + Math.floor(index / 26))
    const unlike = many(500, (index) => pendingRow(`job-${index}`, { reason: `waiting for ${word(index)}` }))
    const hinted = pendingRow('idle', {
      reason: 'never ready; leave it out with --skip deployment/idle',
      hasRemedy: true,
    })
    const { tell, first } = following([...unlike, hinted])
    expect(first.length).toBeLessThan(15)
    expect(first.at(-1)).toContain('--skip')
    expect(tell(900, [{ ...unlike[400], findings }]).join('\n')).toContain('job-400: image cannot be pulled')
  })

  test('objects that break and recover by turns do not fill the log', () => {
    const { tell } = following(rows.map(turnedReady))
    const lines = [...rows, ...rows].flatMap((entry, index) => [
      ...tell(300 + index, [entry]),
      ...tell(300 + index, [turnedReady(entry)]),
    ])
    expect(lines.length).toBeLessThan(25)
  })

  test('the last ones are named', () => {
    const lines = following(rows).tell(900, rows.slice(0, 998).map(turnedReady))
    expect(lines.join('\n')).toMatch(/web-998.*\n.*web-999/)
  })
})
