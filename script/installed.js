// Exits with 0 if node_modules holds what package-lock.json asks for.
import { existsSync, readFileSync } from 'node:fs'

const packagesIn = (lock) => (existsSync(lock) ? JSON.parse(readFileSync(lock, 'utf8')).packages : {})

const installed = packagesIn('node_modules/.package-lock.json')
const complete = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
)
process.exitCode = complete ? 0 : 1
