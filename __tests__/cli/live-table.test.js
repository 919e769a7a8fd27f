import { afterEach, beforeEach, expect, jest, test } from '@jest/globals'
import { LiveTable } from '../../src/cli/live-table.js'
import { many, pendingRow, report, row } from '../report/reports.js'

const ESCAPE = '\x1b'
const colourWas = process.env.NO_COLOR

beforeEach(() => {
  jest.useFakeTimers()
  process.env.NO_COLOR = '1'
})
afterEach(() => {
  jest.useRealTimers()
  if (colourWas === undefined) delete process.env.NO_COLOR
  else process.env.NO_COLOR = colourWas
})

/** A table on a terminal that knows the one way in which it erases. */
function onTerminal(size) {
  const screen = []
  const write = (text) => {
    const parts = text.split(`\r${ESCAPE}[A${ESCAPE}[K`)
    const lines = parts.pop().replaceAll(`${ESCAPE}[?7l`, '').replaceAll(`${ESCAPE}[?7h`, '').split('\n')
    screen.splice(screen.length - parts.length, Infinity, ...lines.slice(0, -1))
  }
  const table = new LiveTable({ write, columns: 80, rows: 24, ...size })
  const show = (rows, warnings = []) => {
    const waitingFor = rows.filter(({ state }) => state !== 'ready')
    const counts = { ready: rows.length - waitingFor.length, total: rows.length }
    table.progress({ elapsedMs: 0, remainingMs: 60_000, ...counts, changed: rows, waitingFor, warnings })
    jest.advanceTimersByTime(1000)
  }
  return { table, screen, show }
}

test('the table is drawn again in place, below the warnings, and ends as the result', () => {
  const { table, screen, show } = onTerminal()
  const [database, web] = [row('db'), pendingRow('web')]
  show([database, web])
  show([database, { ...web, findings: [{ cause: 'no image' }] }], ['Mind this.'])
  expect(screen).toEqual([
    'warning: Mind this.',
    'pending  Deployment shop/web  0 of 1 ready',
    '         cause: no image',
    'ready    Deployment shop/db   up to date',
    '1 of 2 ready  1s elapsed, 59s left',
  ])
  table.finish(report([database], { warnings: ['Mind this.'] }))
  expect(screen).toEqual([
    'warning: Mind this.',
    'ready    Deployment shop/db  up to date',
    'Ready after 12s: 1 resource.',
  ])
  expect(jest.getTimerCount()).toBe(0)
})

test('a frame fits a small terminal', () => {
  const { screen, show } = onTerminal({ columns: 50, rows: 8 })
  show(many(30, (index) => pendingRow(`web-${index}`, { reason: 'long '.repeat(40) })))
  expect(screen).toHaveLength(7)
  expect(Math.max(...screen.map((line) => line.length))).toBe(50)
})

test('it has colour unless NO_COLOR is set', () => {
  process.env.NO_COLOR = ''
  const { screen, show } = onTerminal()
  show([row('db')])
  expect(screen[0]).toContain(`${ESCAPE}[32mready`)
})

test.each([
  [{ outage: 'Cannot reach the cluster.' }, ['Cannot reach the cluster.', '1 of 1 ready  1s elapsed, no time limit']],
  [{ holdingMs: 30_000 }, ['1 of 1 ready  1s elapsed, has to stay so for 29s']],
])('a frame says why the wait goes on with %j', (outlook, lines) => {
  const { table, screen } = onTerminal()
  table.progress({ elapsedMs: 0, ready: 1, total: 1, changed: [], waitingFor: [], warnings: [], ...outlook })
  jest.advanceTimersByTime(1000)
  expect(screen).toEqual(lines)
})

test('a note goes above the table, which is then drawn whole', () => {
  const { table, screen, show } = onTerminal()
  const rows = [pendingRow('web')]
  show(rows)
  table.note('Mind this.')
  show(rows)
  expect(screen).toEqual(['note: Mind this.', 'pending  Deployment shop/web  0 of 1 ready', expect.any(String)])
})

test('a frame shows neither a recent cause nor a release that waits for its members', () => {
  const { screen, show } = onTerminal()
  const release = row('shop', { type: 'release', kind: 'Release', heldByMembers: true })
  show([release, pendingRow('web', { findings: [{ cause: 'not up yet', recent: true }] })])
  expect(screen.slice(0, -1)).toEqual(['pending  Deployment shop/web  0 of 1 ready'])
})

test('the last table is aligned, folds what merely exists, and ends with the cause', () => {
  const { table, screen } = onTerminal()
  const long = 'a-name-that-is-longer-than-a-frame-has-room-for'
  const existing = ['Secret', 'ConfigMap', 'Secret'].map((kind) => row('x', { kind, merelyExists: true }))
  const web = pendingRow('web', { findings: [{ cause: 'pod web-1: no image', text: 'no image' }] })
  table.finish(report([...existing, row(long), web]))
  expect(screen).toEqual([
    `pending  Deployment shop/${'web'.padEnd(long.length)}  0 of 1 ready`,
    '         cause: pod web-1: no image',
    `ready    Deployment shop/${long}  up to date`,
    'ready    3 objects that only have to exist: Secret, ConfigMap',
    'Timed out after 12s: 1 of 5 resources not ready. Deployment shop/web: no image.',
  ])
})
