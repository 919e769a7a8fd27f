import ncc from '@vercel/ncc'
import { minify } from 'terser'
import { licensesOf } from './licenses.js'
import { withQuickModules } from './modules.js'
import { replaced } from './replace.js'

// ncc calls `fs.existsSync` in a way that Node warns about.
process.noDeprecation = true

// ncc's own minifier skips lazy chunks. Lines are short because Node prints the whole line of an uncaught error.
// A function that was moved to where it is used would be made anew at each call.
const MINIFY = {
  compress: { inline: false, reduce_funcs: false },
  keep_classnames: true,
  format: { ascii_only: true, max_line_len: 160 },
}

/**
 * webpack works out a chunk's path at run time, and notes its own folder for assets, of which we have none. The bundler
 * of a user's program could follow neither.
 */
function withStaticPaths(code, chunks) {
  const loaders = chunks.map((name) => `${parseInt(name)}: () => require('./${name}')`)
  const changes = [
    ['require("./" + __nccwpck_require__.u(chunkId))', `({ ${loaders.sort().join(', ')} })[chunkId]()`],
    ['__nccwpck_require__.ab = __dirname + "/"', ''],
  ]
  return replaced(code, changes, "ncc's runtime")
}

/** A CommonJS bundle as `{ file: text }`: index.js, a chunk for each `import()`, and the licences. */
export async function compile(entry) {
  const { code, assets, stats } = await ncc(entry, { esm: false, cache: false, quiet: true })
  // Where webpack has joined several modules into one, that one stands in for its root.
  const { modules, chunkGraph } = stats.compilation
  const sourceOf = (module) => (module.rootModule ?? module).resource ?? []
  const isOwn = (module) => !String(sourceOf(module)).includes('node_modules')
  const ownIds = new Set([...modules].filter(isOwn).map((module) => chunkGraph.getModuleId(module)))
  const files = { 'licenses.txt': licensesOf([...modules].flatMap(sourceOf)) }
  const index = { source: withStaticPaths(code, Object.keys(assets)) }
  for (const [name, { source }] of Object.entries({ 'index.js': index, ...assets })) {
    if (!/^(\d+\.)?index\.js$/.test(name)) throw new Error(`ncc took ${name} for an asset of ${entry}`)
    // ncc leaves what it cannot resolve to fail at run time.
    const missing = /eval\("require"\)\((.*?)\)/.exec(source)
    if (missing) throw new Error(`${entry} needs ${missing[1]}, which cannot be found`)
    files[name] = `${withQuickModules((await minify(String(source), MINIFY)).code, ownIds)}\n`
  }
  return files
}
