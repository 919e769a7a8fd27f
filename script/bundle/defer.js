// Node spends a millisecond on each 25 kB of code that it loads, used or not. So a bundle loads each of these chunks
// when one of its exports is first read, as `import defer` would. Unlike `import()`, that leaves the source plain.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, posix, sep } from 'node:path'
import ts from 'typescript'

/** A module is in the first chunk that matches it. One that is in none goes with those that import it. */
const CHUNKS = {
  comment: /^action\/pull-request\.js/,
  summary: /^report\/(changes|markdown|resource-table|summary)\.js/,
  component: /^pulumi\/(?!index)/,
  terminal: /^cli\/(help|live-table)\.js/,
  conditions: /^options\/conditions\/parse\.js/,
  expressions: /^options\/(rules|conditions\/(cel|jsonpath|matches|pulumi))\.js/,
  operators: /^kinds\/operators\//,
  gitops: /^kinds\/(argo\/(?!rollout)|flux\/|gitops\.js|revisions\.js)/,
  conventions: /^kinds\/generic\/(?!rules)|^kinds\/network\/(gateway|listeners|route)\.js/,
  // With all that the rules of a Service and an Ingress ask for.
  resources: /^kinds\/(all\.js|argo|cert-manager|cluster|generic|gke|network|storage)/,
  helm: /^kinds\/helm\//,
  diagnosis: /^kinds\/workloads\/(change|job-events|nodes|pod-diagnosis|template-diff|way-back)\.js/,
  workloads: /^kinds\/workloads\/(?!deployment|rollback|workload)/,
  trouble: /^gate\/(changes|faults)\.js|^kinds\/missing\.js|^cluster\/role\.js/,
  sets: /^gate\/checks\/(departures|releases|set)\.js/,
  wait: /^gate\/(?!run|clusters)|^kinds\/(?!assess)|^cluster\/(cluster\.js|discovery\/|feeds\/)/,
}

/** The other chunks of the gate and the kinds are only ever loaded after this one. */
const FIRST = 'wait'

const chunkOf = (file) => Object.keys(CHUNKS).find((name) => CHUNKS[name].test(file))

// In a CommonJS bundle, `import()` has put the chunk's modules in place by the time that it returns.
const standIn = (name, target) => `let real
const load = () => (require('./${name}.cjs')(), __webpack_require__(require.resolveWeak('./${target}')))
module.exports = new Proxy({}, { get: (_, key) => (real ??= load())[key] })
`

/** Points each import that enters a chunk from outside at a stand-in, which loads the chunk. */
export function deferChunks(stage) {
  const entries = Object.fromEntries(Object.keys(CHUNKS).map((name) => [name, []]))
  const files = readdirSync(stage, { recursive: true }).map((file) => file.replaceAll(sep, '/'))
  for (const file of files.filter((one) => one.endsWith('.js') && !one.startsWith('node_modules/')).sort()) {
    // The first use of `performance` loads all of Node's tools for timing.
    let code = readFileSync(join(stage, file), 'utf8').replaceAll('performance.now()', '(process.uptime() * 1000)')
    for (const { fileName } of ts.preProcessFile(code).importedFiles) {
      const target = posix.join(posix.dirname(file), fileName)
      const name = fileName.startsWith('.') && chunkOf(target)
      if (!name || name === chunkOf(file) || (name === FIRST && /^(gate|kinds)\//.test(file) && chunkOf(file))) continue
      if (!entries[name].includes(target)) entries[name].push(target)
      const path = posix.relative(posix.dirname(file), `${name}-${entries[name].indexOf(target)}.cjs`)
      code = code.replaceAll(`from '${fileName}'`, `from './${path}'`)
    }
    writeFileSync(join(stage, file), code)
  }
  for (const [name, targets] of Object.entries(entries)) {
    const exports = targets.map((target, index) => `export * as module${index} from './${target}'\n`)
    writeFileSync(join(stage, `${name}.js`), exports.join(''))
    writeFileSync(join(stage, `${name}.cjs`), `module.exports = () => import('./${name}.js')\n`)
    for (const [index, target] of targets.entries())
      writeFileSync(join(stage, `${name}-${index}.cjs`), standIn(name, target))
  }
}
