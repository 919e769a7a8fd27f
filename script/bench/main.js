// Usage: npm run bench -- [WORK...]
import { cpus, totalmem } from 'node:os'
import { startPlane } from '../../__tests__/support/index.js'
import { measure, tableOf } from './measure.js'
import { worksOn } from './works.js'

const known = Object.keys(worksOn())
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known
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
    const work = await works[name]()
    console.log(tableOf(work.title, await measure(work)))
  }
} finally {
  await plane.stop()
}
