import { readFileSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { formatted, replaceBetween, table } from '../tables.js'
import { DOORS } from './contenders.js'

const PAGE = fileURLToPath(new URL('../../docs/performance.md', import.meta.url))

const fixed = (value, digits = 0) =>
  value?.toLocaleString('en', { minimumFractionDigits: digits, maximumFractionDigits: digits }) ?? ''

/** `columns` give each heading its cell. One that is empty in every row is left out. */
function tableOf(rows, columns) {
  const shown = Object.entries(columns).filter(([, cell]) => rows.some((row) => cell(row)))
  return table(
    shown.map(([heading]) => heading),
    rows.map((row) => shown.map(([, cell]) => cell(row))),
  )
}

/** Every contender of one work. */
export function detailsOf({ name, work, rows }) {
  const details = tableOf(rows, {
    Run: ({ name, note }) => [name, note].filter(Boolean).join(': '),
    ms: ({ ms }) => fixed(ms),
    'Round trips': ({ roundTrips }) => fixed(roundTrips, 1),
    Requests: ({ requests }) => fixed(requests),
    'MB read': ({ megabytesRead }) => fixed(megabytesRead, 2),
    'Peak MB': ({ megabytes }) => fixed(megabytes),
  })
  return `### ${work.title} (${name})\n\n${details}\n`
}

export function tracesOf(rows) {
  const traced = rows.filter(({ trace }) => trace)
  return traced.map(({ name, trace }) => `${name}\n\n\`\`\`\n${trace.join('\n')}\n\`\`\`\n`).join('\n')
}

/** One line for each variant of a work, with its runs through each door. The first also has the peers. */
function linesOf({ name, work, rows }) {
  const variants = Map.groupBy(
    rows.filter(({ door }) => door),
    ({ variant }) => variant,
  )
  const peers = rows.filter(({ door }) => !door).map((peer) => `${peer.name}: ${fixed(peer.ms)}`)
  return [...variants].map(([variant, runs], index) => ({
    title: index === 0 ? `${[work.title, variant].filter(Boolean).join(', ')} (\`${name}\`)` : `The same, ${variant}`,
    runs,
    notes: [...(index === 0 ? peers : []), ...[...new Set(runs.flatMap(({ note }) => note ?? []))].sort().slice(-1)],
  }))
}

function summaryOf(results) {
  const worst = (figure, digits) => (line) => {
    const values = line.runs.flatMap((run) => run[figure] ?? [])
    return values.length > 0 ? fixed(Math.max(...values), digits) : ''
  }
  const timeThrough = (door) => [door, ({ runs }) => fixed(runs.find((run) => run.door === door)?.ms)]
  return tableOf(results.flatMap(linesOf), {
    Work: ({ title }) => title,
    ...Object.fromEntries(DOORS.map(timeThrough)),
    'Round trips': worst('roundTrips', 1),
    Requests: worst('requests'),
    'MB read': worst('megabytesRead', 1),
    'Peak MB': worst('megabytes'),
    'Beside it': ({ notes }) => notes.join('; '),
  })
}

/** The manual's two tables. */
export function figuresOf(results) {
  const places = Map.groupBy(results, ({ work }) => (work.roundTripMs ? 'Across a network' : 'On loopback'))
  return [...places].map(([place, own]) => `### ${place}\n\n${summaryOf(own)}`).join('\n\n')
}

export async function writeFigures(figures) {
  writeFileSync(PAGE, await formatted(replaceBetween(readFileSync(PAGE, 'utf8'), 'figures', figures), PAGE))
}
