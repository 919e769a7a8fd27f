import ncc from '@vercel/ncc'
import { minify } from 'terser'
import ts from 'typescript'
import { licensesOf } from './licenses.js'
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
 * V8 skims a function first, and parses it again when it is called, unless it stands in parentheses. Each module is such
 * a function. The minifier drops the parentheses, which costs a tenth of a short run.
 */
function withEagerModules(code) {
  const pieces = []
  let done = 0
  const visit = (node) => {
    if (!ts.isPropertyAssignment(node) || !ts.isNumericLiteral(node.name) || !ts.isFunctionLike(node.initializer)) {
      return ts.forEachChild(node, visit)
    }
    const { pos, end } = node.initializer
    pieces.push(code.slice(done, pos), `(${code.slice(pos, end)})`)
    done = end
  }
  visit(ts.createSourceFile('bundle.js', code, ts.ScriptTarget.Latest))
  return pieces.join('') + code.slice(done)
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
  const sources = [...stats.compilation.modules].flatMap((module) => (module.rootModule ?? module).resource ?? [])
  const files = { 'licenses.txt': licensesOf(sources) }
  const index = { source: withStaticPaths(code, Object.keys(assets)) }
  for (const [name, { source }] of Object.entries({ 'index.js': index, ...assets })) {
    if (!/^(\d+\.)?index\.js$/.test(name)) throw new Error(`ncc took ${name} for an asset of ${entry}`)
    // ncc leaves what it cannot resolve to fail at run time.
    const missing = /eval\("require"\)\((.*?)\)/.exec(source)
    if (missing) throw new Error(`${entry} needs ${missing[1]}, which cannot be found`)
    files[name] = `${withEagerModules((await minify(String(source), MINIFY)).code)}\n`
  }
  return files
}
