// Usage: npm run bench -- [--trace] [--write] [WORK...]
import { cpus, totalmem } from 'node:os'
import { parseArgs } from 'node:util'
import { startPlane } from '../../__tests__/support/index.js'
import { enterPrivateNetwork, NO_PRIVATE_NETWORK } from '../../__tests__/support/network/namespace.js'
import { crowdedWorks } from './crowded-works.js'
import { deploysOn, shopsOn } from './deploys.js'
import { distantWorks } from './distant-works.js'
import { featureWorks, probeWorks } from './feature-works.js'
import { loopbackWorks } from './loopback-works.js'
import { measure } from './measure.js'
import { detailsOf, figuresOf, tracesOf, writeFigures } from './tables.js'

const mayProbe = enterPrivateNetwork()
if (!mayProbe) console.error(`${NO_PRIVATE_NETWORK}, so probes are left out.`)

/** Each work by its name. Those that leave many objects behind come last. */
function worksOn(plane) {
  const [deploys, shops] = [deploysOn(plane), shopsOn(plane)]
  return {
    ...distantWorks(plane, deploys, shops),
    ...featureWorks(plane, shops),
    ...(mayProbe && probeWorks()),
    ...loopbackWorks(plane, deploys, shops),
    ...crowdedWorks(plane),
  }
}

const options = { trace: { type: 'boolean' }, write: { type: 'boolean' } }
const { values, positionals } = parseArgs({ options, allowPositionals: true })
const known = Object.keys(worksOn())
const chosen = positionals.length > 0 ? positionals : known
if (!chosen.every((name) => known.includes(name)) || (values.write && positionals.length > 0)) {
  console.error(`Choose from: ${known.join(', ')}. With --write, choose none.`)
  process.exit(2)
}

const secondsSince = (moment) => Math.round((performance.now() - moment) / 1000)
const plane = await startPlane()
try {
  const { gitVersion } = await plane.api.request('GET', '/version')
  const hardware = `${cpus().length} cores of ${cpus()[0].model} and ${Math.round(totalmem() / 2 ** 30)} GB`
  const machine = `The machine had ${hardware}, with Node ${process.version} and Kubernetes ${gitVersion}.`
  const works = worksOn(plane)
  const results = []
  for (const name of chosen) {
    const began = performance.now()
    try {
      const work = await works[name]()
      const rows = await measure(work).finally(work.finish)
      results.push({ name, work, rows })
      console.error(`${detailsOf(results.at(-1))}\n${values.trace ? tracesOf(rows) : ''}`)
    } catch (error) {
      // The other works' figures are still worth having.
      console.error(error)
      process.exitCode = 1
    }
    console.error(`${name} took ${secondsSince(began)} s, and all so far ${secondsSince(0)} s.\n`)
  }
  const figures = `${machine}\n\n${figuresOf(results)}`
  console.log(figures)
  if (values.write && !process.exitCode) await writeFigures(figures)
} finally {
  await plane.stop()
}
// The probed sites' servers are still listening.
process.exit()
