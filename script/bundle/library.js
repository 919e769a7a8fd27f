import { readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { pathToFileURL } from 'node:url'
import ts from 'typescript'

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

/** The types, and a wrapper for `import`, since Node cannot see the names that a bundle exports. */
export async function libraryFiles(stage) {
  const names = Object.keys(await import(pathToFileURL(join(stage, 'index.js')).href))
  return {
    ...declarations(stage),
    'index.mjs': `import library from './index.js'\n\nexport const { ${names.join(', ')} } = library\n`,
    'index.d.mts': "export * from './index.js'\n",
  }
}
