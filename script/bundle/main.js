// Usage: npm run bundle -- [FOLDER] [action | package]
import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { compile } from './compile.js'
import { deferChunks } from './defer.js'
import { overlayPackages } from './overlay.js'
import { packageFolders } from './package.js'

const BUNDLES = { action: actionFolders, package: packageFolders }

const root = fileURLToPath(new URL('../..', import.meta.url))
const [folder = join(root, 'dist'), only] = process.argv.slice(2)
const output = resolve(folder)
if (only && !Object.hasOwn(BUNDLES, only)) {
  console.error(`There is no bundle "${only}". Choose from: ${Object.keys(BUNDLES).join(', ')}.`)
  process.exit(2)
}

async function actionFolders(stage) {
  return { action: await compile(join(stage, 'action/main.js')) }
}

function write(name, files) {
  rmSync(join(output, name), { recursive: true, force: true })
  for (const [file, text] of Object.entries({ ...files, 'package.json': '{ "type": "commonjs" }\n' })) {
    const path = join(output, name, file)
    mkdirSync(dirname(path), { recursive: true })
    // Git would change the CRLF in a licence, and a checkout would then differ from a build.
    writeFileSync(path, text.replaceAll('\r\n', '\n'), { mode: text.startsWith('#!') ? 0o755 : 0o644 })
  }
  const kilobytes = (text) => Math.round(Buffer.byteLength(text) / 1000)
  const total = kilobytes(Object.values(files).join(''))
  console.log(`${name}: ${kilobytes(files['bundle.js'] ?? files['index.js'])} kB at start-up, ${total} kB in all`)
}

mkdirSync(join(root, '.build'), { recursive: true })
const stage = mkdtempSync(join(root, '.build', 'stage-'))
try {
  // `npm run lint` checks the types.
  const tsc = [join(root, 'node_modules/typescript/bin/tsc'), '-p', root, '--noCheck', '--declaration']
  execFileSync(process.execPath, [...tsc, '--outDir', stage], { stdio: 'inherit' })
  overlayPackages(root, stage)
  deferChunks(stage)
  // Module ids are hashes of paths from the working directory, so this keeps them the same in every build.
  process.chdir(stage)
  for (const bundle of only ? [only] : Object.keys(BUNDLES)) {
    for (const [name, files] of Object.entries(await BUNDLES[bundle](stage))) write(name, files)
  }
} finally {
  process.chdir(root)
  rmSync(stage, { recursive: true })
}
