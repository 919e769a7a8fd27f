import { readFileSync, writeFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { pathToFileURL } from 'node:url'
import ts from 'typescript'
import { compile } from './compile.js'

/** The modules that share the package's one bundle. */
const ENTRIES = { library: './index.js', command: './cli/run.js' }

const LAUNCHER = `#!/usr/bin/env node
require('../library/bundle.js').command.run(process.argv.slice(2))
`

/** index.d.ts and the declarations that it leads to. */
function declarations(stage) {
  const files = {}
  const wanted = new Set(['index.d.ts'])
  for (const file of wanted) {
    files[file] = readFileSync(join(stage, file), 'utf8')
    for (const { fileName } of ts.preProcessFile(files[file]).importedFiles) {
      if (!fileName.startsWith('.')) throw new Error(`The public types need ${fileName} (in ${file}), which users lack`)
      wanted.add(posix.join(posix.dirname(file), fileName.replace(/\.js$/, '.d.ts')))
    }
  }
  return files
}

/** The npm package as `{ folder: { file: text } }`. */
export async function packageFolders(stage) {
  const entry = join(stage, 'package.js')
  writeFileSync(
    entry,
    Object.entries(ENTRIES)
      .map(([name, path]) => `export * as ${name} from '${path}'\n`)
      .join(''),
  )
  const { 'index.js': bundle, ...others } = await compile(entry)
  const names = Object.keys(await import(pathToFileURL(join(stage, ENTRIES.library)).href))
  return {
    cli: { 'index.js': LAUNCHER, 'licenses.txt': others['licenses.txt'] },
    library: {
      ...others,
      ...declarations(stage),
      'bundle.js': bundle,
      'index.js': "module.exports = require('./bundle.js').library\n",
      // Node cannot see the names that a bundle exports.
      'index.mjs': `import library from './index.js'\n\nexport const { ${names.join(', ')} } = library\n`,
      'index.d.mts': "export * from './index.js'\n",
    },
  }
}
