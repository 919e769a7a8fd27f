import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import { decodeText, MEGABYTE, readFile } from '../../files/text.js'
import { InputError } from '../../model/errors.js'
import { textAt } from '../../model/json.js'
import { loadTls } from '../http/route.js'

const MAX_FILE_BYTES = 16 * MEGABYTE
const WHOLE_CERTIFICATE = /-----BEGIN CERTIFICATE-----[ \r]*\n[\w+/=\s]+\n-----END CERTIFICATE-----/

export interface AccessSettings {
  /** YAML, JSON, base64 of either, a path, or `auto`. */
  readonly kubeconfig: string
  readonly server?: string
  readonly token?: string
  readonly caCert?: string
  readonly workingDirectory: string
  readonly env: NodeJS.ProcessEnv
  /** Called once with each part of a credential that is worth a mask, as soon as it is known. */
  readonly onSecret: (secret: string) => void
}

/** The absolute path, if there is something at it. No shell has expanded `~` in a workflow's input. */
export function existingPath(path: string, { workingDirectory, env }: AccessSettings): string | undefined {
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

/** The error for an input that is neither the text that it should be nor the path of a file. */
export function notFound(input: string, expected: string, value: string, settings: AccessSettings): InputError {
  return new InputError(
    isPlainlyPath(value)
      ? `The ${input} file "${value}" does not exist. Relative paths start at ${settings.workingDirectory}.`
      : `\`${input}\` is not ${expected}, nor the path of a file that exists. It is not shown, as it may hold a ` +
          'credential. If it comes from a secret, store the whole file there again.',
  )
}

/** For a path from a kubeconfig, where `client-key` in place of `client-key-data` makes the key itself a path. */
export const shownPath = (path: string) => (isPlainlyPath(path) ? path : 'at a path that may be the credential itself')

export const readAccessFile = (path: string, label: string): Promise<string> => readFile(path, label, MAX_FILE_BYTES)

/** Base64 as tools write it, wrapped or not, as text; '' for anything else. */
export function fromBase64(value: string): string {
  return /^[\w+/=\s-]+$/.test(value) ? decodeText(Buffer.from(value, 'base64')) : ''
}

/** PEM text from a kubeconfig's pair of fields: base64 data, or else a file. */
export async function readPem(label: string, data?: string, file?: string): Promise<string | undefined> {
  if (!data && !file) return undefined
  const text = file ? await readAccessFile(file, `${label} (${shownPath(file)})`) : fromBase64(data ?? '')
  if (!text.includes('-----BEGIN ')) {
    throw new InputError(`Cannot read ${label}: it is not ${file ? 'PEM' : 'base64 of PEM'}.`)
  }
  // OpenSSL passes over a block that is indented.
  return text.replace(/^[ \t]+/gm, '')
}

export async function readAuthority(label: string, data?: string, file?: string): Promise<string | undefined> {
  const pem = await readPem(label, data, file)
  // Node would take a damaged authority without a word, and then trust nobody.
  if (pem && !WHOLE_CERTIFICATE.test(pem)) {
    throw new InputError(`Cannot read ${label}: it holds no whole certificate. Check that its line breaks were kept.`)
  }
  return pem
}

export function flawOfKeyPair(cert: string, key: string): string | undefined {
  try {
    loadTls().createSecureContext({ cert, key, ca: cert })
    return undefined
  } catch (error) {
    return textAt(error, 'code').includes('MISMATCH') ? 'its key belongs to another' : 'it or its key is damaged'
  }
}
