import { readdir, stat } from 'node:fs/promises'
import { join, relative, resolve, sep } from 'node:path'
import { InputError } from '../model/errors.js'
import type { SourceHost } from './source.js'

interface ManifestFile {
  readonly path: string
  readonly label: string
  /** Found in a directory or by a glob, where files that are not manifests are to be expected. */
  readonly swept: boolean
}

export const STANDARD_INPUT = '-'
const NOT_ENTERED = /^(\.git(hub)?|node_modules)$/
const MANIFEST_FILE = /\.(ya?ml|json)$/i

/** As with kubectl, a link to a directory is not entered. It could lead anywhere. */
async function pathsIn(directory: string, recursive: boolean): Promise<string[]> {
  const paths: string[][] = []
  for (const entry of await readdir(directory, { withFileTypes: true })) {
    const path = join(directory, entry.name)
    if (entry.isDirectory()) paths.push(recursive && !NOT_ENTERED.test(entry.name) ? await pathsIn(path, true) : [])
    else if (MANIFEST_FILE.test(path) || (recursive && (await statOf(path))?.isDirectory())) paths.push([path])
  }
  return paths.flat()
}

async function pathsMatching(pattern: string, { workingDirectory: cwd, signal }: SourceHost): Promise<string[]> {
  const { glob } = await import('tinyglobby')
  return glob(pattern, { cwd, signal, absolute: true, expandDirectories: false, ignore: '**/node_modules/**' })
}

const statOf = (path: string) => stat(path).catch(() => undefined)

/** Reading a pipe or a device that nobody named could block for good, or take another program's input. */
async function plainFiles(paths: string[], host: SourceHost): Promise<ManifestFile[]> {
  const files: ManifestFile[] = []
  for (const path of paths.sort()) {
    const label = relative(host.workingDirectory, path)
    if ((await statOf(path))?.isFile()) files.push({ path: resolve(path), label, swept: true })
    else host.onNote(`Passed over ${label}, which is not a plain file.`)
  }
  return files
}

/** The files that one `-f` value stands for; never none. */
export async function filesAt(given: string, recursive: boolean, host: SourceHost): Promise<ManifestFile[]> {
  if (given === STANDARD_INPUT) return [{ path: given, label: 'standard input', swept: false }]
  if (/^https?:\/\//i.test(given)) throw new InputError('-f does not fetch URLs. Download the file first.')
  const path = resolve(host.workingDirectory, given)
  const found = await statOf(path)
  if (found?.isDirectory()) {
    const files = await plainFiles(await pathsIn(path, recursive), host)
    if (files.length > 0) return files
    const hint = recursive ? '' : ' Add -R to look in its subdirectories.'
    throw new InputError(`The directory ${given} has no .yaml, .yml or .json file.${hint}`)
  }
  const pattern = given.replaceAll(sep, '/')
  if (found || !/[*?[{(]/.test(pattern)) return [{ path, label: relative(host.workingDirectory, path), swept: false }]
  const files = await plainFiles(await pathsMatching(pattern, host), host)
  if (files.length === 0) throw new InputError(`No file matches ${given} in ${resolve(host.workingDirectory)}.`)
  return files
}
