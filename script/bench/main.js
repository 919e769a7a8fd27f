// Usage: npm run bench -- [--trace] [WORK...]
import { cpus, totalmem } from 'node:os'
import { parseArgs } from 'node:util'
import { startPlane } from '../../__tests__/support/index.js'
import { crowdedWorks } from './crowded-works.js'
import { deploysOn } from './deploys.js'
import { distantWorks } from './distant-works.js'
import { loopbackWorks } from './loopback-works.js'
import { measure, tableOf, tracesOf } from './measure.js'

/** Each work by its name. A work's first contender is the one to beat. */
function worksOn(plane) {
  const deploys = deploysOn(plane)
  return { ...distantWorks(plane, deploys), ...loopbackWorks(plane, deploys), ...crowdedWorks(plane) }
}

const { values, positionals } = parseArgs({ options: { trace: { type: 'boolean' } }, allowPositionals: true })
const known = Object.keys(worksOn())
const chosen = positionals.length > 0 ? positionals : known
if (!chosen.every((name) => known.includes(name))) {
  console.error(`Choose from: ${known.join(', ')}.`)
  process.exit(2)
}

const plane = await startPlane()
try {
  const { gitVersion } = await plane.api.request('GET', '/version')
  const machine = `${cpus().length} cores of ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB`
  console.log(`${machine}; Node ${process.version}; Kubernetes ${gitVersion}\n`)
  const works = worksOn(plane)
  for (const name of chosen) {
    const began = performance.now()
    const work = await works[name]()
    const rows = await measure(work).finally(work.finish)
    console.log(tableOf(`${work.title} (\`${name}\`)`, rows))
    if (values.trace) console.log(tracesOf(rows))
    console.error(`${name} took ${Math.round((performance.now() - began) / 1000)} s.\n`)
  }
} finally {
  await plane.stop()
}
