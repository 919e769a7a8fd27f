import { stat } from 'node:fs/promises'
import { resolve, sep } from 'node:path'
import { InputError } from '../model/errors.js'

export interface ManifestFile {
  readonly path: string
  /** Found in a directory or by a glob, where files that are not manifests are to be expected. */
  readonly swept: boolean
}

const EXTENSIONS = '*.{[yY][aA][mM][lL],[yY][mM][lL],[jJ][sS][oO][nN]}'

async function sweep(pattern: string, cwd: string): Promise<ManifestFile[]> {
  const { glob } = await import('tinyglobby')
  const paths = await glob(pattern, { cwd, absolute: true, expandDirectories: false, ignore: '**/node_modules/**' })
  return paths.sort().map((path) => ({ path: resolve(path), swept: true }))
}

/** The files that one `-f` value stands for; never none. */
export async function filesAt(given: string, recursive: boolean, workingDirectory: string): Promise<ManifestFile[]> {
  if (/^https?:\/\//i.test(given)) throw new InputError('-f does not fetch URLs. Download the file first.')
  const path = resolve(workingDirectory, given)
  const found = await stat(path).catch(() => undefined)
  if (found?.isDirectory()) {
    const files = await sweep(recursive ? `**/${EXTENSIONS}` : EXTENSIONS, path)
    if (files.length > 0) return files
    const hint = recursive ? '' : ' Add -R to look in its subdirectories.'
    throw new InputError(`The directory ${given} has no .yaml, .yml or .json file.${hint}`)
  }
  const pattern = given.replaceAll(sep, '/')
  if (found || !/[*?[{(]/.test(pattern)) return [{ path, swept: false }]
  const files = await sweep(pattern, workingDirectory)
  if (files.length === 0) throw new InputError(`No file matches ${given} in ${resolve(workingDirectory)}.`)
  return files
}
