import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { MEGABYTE, readFile } from '../../files/text.js'
import type { AccessSettings } from './settings.js'

const MAX_FILE_BYTES = 16 * MEGABYTE

type Place = Pick<AccessSettings, 'workingDirectory' | 'env'>

/** The absolute path, if there is something at it. No shell has expanded `~` in a workflow's input. */
export function existingPath(path: string, { workingDirectory, env }: Place): string | undefined {
  const expanded = /^~[/\\]/.test(path) ? join(env.HOME ?? env.USERPROFILE ?? homedir(), path.slice(2)) : path
  const absolute = resolve(workingDirectory, expanded)
  return existsSync(absolute) ? absolute : undefined
}

/** A value that names no file may be a mangled credential, so it is shown only if it is plainly a path. */
export function isPlainlyPath(value: string): boolean {
  return (
    value.length < 260 &&
    /^([A-Z]:)?[\w./\\~$@{} -]+$/i.test(value) &&
    /^(\.{1,2}|~|\$\w+|[A-Z]:)[/\\]|^\/[a-z]+\/|\.(ya?ml|json|conf|pem|crt)$|config$/.test(value) &&
    !/[A-Za-z\d]{24}/.test(value)
  )
}

/** For a path from a kubeconfig, where `client-key` in place of `client-key-data` makes the key itself a path. */
export function shownPath(path: string): string {
  return isPlainlyPath(path) ? path : 'at a path that may be the credential itself'
}

export function readAccessFile(path: string, label: string): Promise<string> {
  return readFile(path, label, MAX_FILE_BYTES)
}

/** Base64 as tools write it, wrapped or not, as text; '' for anything else. */
export function fromBase64(value: string): string {
  return /^[\w+/=\s-]+$/.test(value) ? new TextDecoder().decode(Buffer.from(value, 'base64')) : ''
}
