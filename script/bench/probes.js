// Usage: script/with-tools node script/bench/probes.js
// Measures probes against Traefik and CoreDNS, which share the machine with the action.
import { cpus } from 'node:os'
import { setTimeout as sleep } from 'node:timers/promises'
import { answering, ending, startWorld } from '../../__tests__/e2e/probes/shop.js'
import { until } from '../../__tests__/support/index.js'
import { BALANCER } from '../../__tests__/support/network/index.js'
import { enterPrivateNetwork, NO_PRIVATE_NETWORK } from '../../__tests__/support/network/namespace.js'
import { median, usageOf } from './measure.js'

const RUNS = 5

if (!enterPrivateNetwork()) throw new Error(`${NO_PRIVATE_NETWORK}.`)
const world = await startWorld()

async function healthy(count, probe = true) {
  const site = await world.shop({ hosts: (host) => Array.from({ length: count }, (_, index) => `n${index}.${host}`) })
  const run = site.start(undefined, { probe })
  let usage
  const sampler = setInterval(() => (usage = usageOf(run.pid) ?? usage), 10)
  const { elapsedMs } = await ending('ready', run)
  clearInterval(sampler)
  return { seconds: elapsedMs / 1000, ...usage }
}

/** The time from the mending to the exit. Each turn mends at another moment of the rounds. */
async function afterMending(turn, options, breaks, mends = (site) => (site.app.answer = answering(200))) {
  const site = await world.shop(options)
  site.app.answer = breaks
  const run = site.start()
  await until(() => site.app.requests.length > 0 || run.log().includes('DNS'))
  await sleep(300 + turn * 620)
  await mends(site)
  const mendedAt = performance.now()
  await ending('ready', run)
  return { seconds: (performance.now() - mendedAt) / 1000 }
}

const WORKS = {
  '1 host, without a probe': () => healthy(1, false),
  '1 host': () => healthy(1),
  '200 hosts': () => healthy(200),
  'after a record appears': (turn) =>
    afterMending(turn, { record: null }, answering(200), ({ host }) => world.dns.point(host, BALANCER)),
  'after a 502 ends': (turn) => afterMending(turn, {}, answering(502)),
  'after a silence ends': (turn) => afterMending(turn, {}, () => {}),
}

console.log(`${cpus().length} cores of ${cpus()[0].model}; Node ${process.version}; ${RUNS} runs each`)
for (const [name, work] of Object.entries(WORKS)) {
  const runs = []
  for (let turn = 0; turn < RUNS; turn++) runs.push(await work(turn))
  const figure = (key, unit) => {
    const values = runs.flatMap((run) => run[key] ?? [])
    return values.length > 0 ? `${median(values).toFixed(2)} ${unit} (at most ${Math.max(...values).toFixed(2)})` : []
  }
  const figures = [figure('seconds', 's'), figure('cpuSeconds', 's of processor'), figure('megabytes', 'MB')]
  console.log(`${name}: ${figures.flat().join(', ')}`)
}
await world.stop()
process.exit()
