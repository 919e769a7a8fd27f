import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import ts from 'typescript'
import { compile } from './compile.js'

/** The modules that share the package's one bundle. */
const ENTRIES = { library: './index.js', command: './cli/run.js', component: './pulumi/load.cjs' }

const LAUNCHER = `#!/usr/bin/env node
require('../library/bundle.js').command.run(process.argv.slice(2))
`

const PEER = '@pulumi/pulumi'

/** The entries' declarations, and those that they lead to. */
function declarations(stage) {
  const files = {}
  const wanted = new Set(['index.d.ts', 'pulumi/index.d.ts'])
  for (const file of wanted) {
    files[file] = readFileSync(join(stage, file), 'utf8')
    for (const { fileName } of ts.preProcessFile(files[file]).importedFiles) {
      if (fileName === PEER && file.startsWith('pulumi/')) continue
      if (!fileName.startsWith('.')) throw new Error(`The public types need ${fileName} (in ${file}), which users lack`)
      wanted.add(posix.join(posix.dirname(file), fileName.replace(/\.js$/, '.d.ts')))
    }
  }
  return files
}

/**
 * Puts the component in the bundle as a function of the SDK, which only its own entry requires. The bundle then never
 * names the SDK, so a program without Pulumi can still load it.
 */
function stageComponent(stage) {
  const folder = join(stage, 'pulumi')
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.js'))) {
    writeFileSync(join(folder, file), readFileSync(join(folder, file), 'utf8').replace(`'${PEER}'`, "'./sdk.cjs'"))
  }
  writeFileSync(join(folder, 'sdk.cjs'), "module.exports = require('./load.cjs').sdk\n")
  const load = "exports.load = (sdk) => { exports.sdk = sdk; return require('./index.js') }\n"
  writeFileSync(join(folder, 'load.cjs'), load)
}

/** An entry's files for `require` and `import`. Node cannot see the names that a bundle exports. */
function entryFiles(folder, expression, names) {
  return {
    [`${folder}index.js`]: `module.exports = ${expression}\n`,
    [`${folder}index.mjs`]: `import library from './index.js'\n\nexport const { ${names.join(', ')} } = library\n`,
    [`${folder}index.d.mts`]: "export * from './index.js'\n",
  }
}

/** The npm package as `{ folder: { file: text } }`. */
export async function packageFolders(stage) {
  stageComponent(stage)
  const entry = join(stage, 'package.js')
  writeFileSync(
    entry,
    Object.entries(ENTRIES)
      .map(([name, path]) => `export * as ${name} from '${path}'\n`)
      .join(''),
  )
  const { 'index.js': bundle, ...others } = await compile(entry)
  return {
    cli: { 'index.js': LAUNCHER, 'licenses.txt': others['licenses.txt'] },
    library: {
      ...others,
      ...declarations(stage),
      'bundle.js': bundle,
      ...entryFiles('', "{ ...require('./bundle.js').library }", ['WaitError', 'assess', 'waitFor']),
      ...entryFiles('pulumi/', `require('../bundle.js').component.load(require('${PEER}'))`, ['Ready']),
    },
  }
}
