import { join } from 'node:path'
import { bundlePath, ROOT, runProgram } from '../support/index.js'

export const ENGINE = join(ROOT, '__tests__/e2e/pulumi-engine.cjs')

const printed = (log, word) =>
  Object.fromEntries(
    [...log.matchAll(new RegExp(`^${word} (\\S+) (.*)$`, 'gm'))].map(([, name, json]) => [name, JSON.parse(json)]),
  )

/** What the engine has printed. A secret output is `{ secret: VALUE }`, and `log` is without the outputs. */
export const endingOf = ({ code, log }) => ({
  code,
  outputs: printed(log, 'output'),
  dependencies: printed(log, 'dependencies of'),
  log: log.replace(/^output .*\n/gm, ''),
})

const entry = (path) => `module.exports = require(${JSON.stringify(join(bundlePath('library'), '..', path))})`

/** Runs CommonJS source as a Pulumi program. `engine` has the settings of pulumi-engine.cjs. */
export function runPulumi(source, engine, options = {}) {
  const files = {
    'program.cjs': source,
    'node_modules/kube-await/index.js': entry('index.js'),
    'node_modules/kube-await/pulumi.js': entry('pulumi/index.js'),
    ...options.files,
  }
  const env = { NODE_PATH: join(ROOT, 'node_modules') }
  const run = runProgram(process.execPath, [ENGINE, 'program.cjs', JSON.stringify(engine)], { ...options, files, env })
  return { ...run, done: run.done.then(endingOf) }
}
