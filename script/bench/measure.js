import { readFileSync } from 'node:fs'
import { startLink, traceOf } from './link.js'

const CLOCK_TICKS_PER_SECOND = 100
/** A contender that takes longer is run once. */
const SLOW_MS = 3000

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

/** Starts a contender with a user of its own, behind a link where the work has a round-trip time. */
async function start(contender, { options, roundTripMs, cluster }) {
  const all = { user: options.plane.claimReader(), limitMs: 600_000, ...options, ...contender.options }
  if (roundTripMs === undefined) return { run: contender.start(all) }
  const link = await startLink(cluster?.server ?? all.plane.server, roundTripMs)
  const kubeconfig = all.plane.kubeconfig({ ...all, cluster: { ...cluster, server: link.server } })
  return { link, run: contender.start({ ...all, files: { '.kube/config': kubeconfig, ...all.files } }) }
}

/** Runs a contender once. With `act`, the time counts from the moment that it returns, perhaps with a note's maker. */
async function runOnce(contender, work, isObserved) {
  const { prepare, act, roundTripMs, countRequests, code = 0 } = work
  await prepare?.()
  const { run, link } = await start(contender, work)
  let usage
  const sampler = isObserved ? setInterval(() => (usage = usageOf(run.pid) ?? usage), 2) : undefined
  const exited = run.done.then((done) => ({ ...done, at: Date.now() }))
  const noteOf = await act?.(run)
  const actedAt = Date.now()
  const done = await exited
  clearInterval(sampler)
  link?.close()
  if (done.code !== (contender.code ?? code))
    throw new Error(`${contender.name} exited with ${done.code}:\n${done.log.slice(-2000)}`)
  const requests = (isObserved || countRequests) && !contender.asAdmin ? await run.requests() : undefined
  return {
    ms: act ? done.at - actedAt : done.elapsedMs,
    note: await noteOf?.(),
    roundTrips: roundTripMs ? (done.at - (act ? actedAt : link.seen.firstAt)) / roundTripMs : undefined,
    requests: countRequests?.(run) ?? requests?.length,
    megabytesRead: link && link.seen.bytes / 1e6,
    megabytes: contender.spawns ? undefined : usage?.megabytes,
    trace: requests && roundTripMs ? traceOf(requests, link.seen.firstAt, roundTripMs) : undefined,
  }
}

/**
 * One observed run of each contender gives its memory and its trace, and warms the file cache. Timed runs follow in
 * turns, so that a noisy moment hits all alike. A work whose figure is no time may run its contenders `atOnce`.
 */
export async function measure(work) {
  const { contenders, rounds = 9, atOnce } = work
  const observed = atOnce ? await Promise.all(contenders.map((one) => runOnce(one, work, true))) : []
  for (const contender of contenders.slice(observed.length)) observed.push(await runOnce(contender, work, true))
  const timed = contenders.map(() => [])
  for (let round = 0; round < rounds; round++) {
    for (const [index, contender] of contenders.entries()) {
      if (observed[index].ms < SLOW_MS || work.countRequests) timed[index].push(await runOnce(contender, work, false))
    }
  }
  return contenders.map(({ name, door, variant }, index) => {
    const medians = ['ms', 'roundTrips', 'requests'].map((figure) => [
      figure,
      median(timed[index].flatMap((run) => run[figure] ?? [])) ?? observed[index][figure],
    ])
    return { name, door, variant, ...observed[index], ...Object.fromEntries(medians) }
  })
}
