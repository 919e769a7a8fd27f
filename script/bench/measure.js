import { readFileSync } from 'node:fs'

const CLOCK_TICKS_PER_SECOND = 100

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)]

/** Peak memory and CPU time so far, from Linux's /proc; nothing elsewhere, or once the process has gone. */
export function usageOf(pid) {
  try {
    const [, kilobytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))
    const [user, system] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11, 13)
    return { megabytes: kilobytes / 1024, cpuSeconds: (Number(user) + Number(system)) / CLOCK_TICKS_PER_SECOND }
  } catch {
    return undefined
  }
}

/** Runs a contender once. With `act`, the time counts from the moment that `act` returns. */
async function runOnce(contender, { options, prepare, act, code = 0 }, isObserved) {
  await prepare?.()
  const run = contender.start({ user: options.plane.claimReader(), limitMs: 600_000, ...options, ...contender.options })
  let usage
  const sampler = isObserved ? setInterval(() => (usage = usageOf(run.pid) ?? usage), 2) : undefined
  const exited = run.done.then((done) => ({ ...done, at: performance.now() }))
  const note = await act?.(run)
  const actedAt = performance.now()
  const done = await exited
  clearInterval(sampler)
  if (done.code !== (contender.code ?? code))
    throw new Error(`${contender.name} exited with ${done.code}:\n${done.log.slice(-2000)}`)
  return {
    ms: act ? done.at - actedAt : done.elapsedMs,
    note,
    megabytes: contender.spawns ? undefined : usage?.megabytes,
    requests: isObserved && !contender.asAdmin ? (await run.requests()).length : undefined,
  }
}

/**
 * One observed run of each contender gives its requests and memory, and warms the file cache. Timed runs follow in
 * turns, so that a noisy moment hits all alike. A slow contender's observed run is its only one.
 */
export async function measure(work) {
  const { contenders, rounds = 9 } = work
  const rows = []
  for (const contender of contenders) rows.push({ contender, ...(await runOnce(contender, work, true)), times: [] })
  for (let round = 0; round < rounds; round++) {
    for (const row of rows) if (row.ms < 10_000) row.times.push((await runOnce(row.contender, work, false)).ms)
  }
  return rows.map(({ contender, times, ms, ...rest }) => ({ ...rest, name: contender.name, ms: median(times) ?? ms }))
}

/** The first row is the one that the others are compared with. */
export function tableOf(title, rows) {
  const cells = ({ name, ms, requests, megabytes, note }) => [
    [name, note].filter(Boolean).join(': '),
    Math.round(ms),
    (rows[0].ms / ms).toFixed(2),
    requests,
    megabytes ? Math.round(megabytes) : '',
  ]
  const lines = [['Run', 'ms', 'Speed', 'Requests', 'Peak MB'], ['---', '--:', '--:', '--:', '--:'], ...rows.map(cells)]
  return `### ${title}\n\n${lines.map((line) => `| ${line.join(' | ')} |`).join('\n')}\n`
}
