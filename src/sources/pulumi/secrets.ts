import { at, textAt } from '../../model/json.js'

const SIGNATURE_KEY = '4dabf18193072939515e22adb298388d'
const SECRET_SIGNATURE = '1b47061264138c4ac30d75fd1eb44270'

/** Stands for a value that the export holds only as ciphertext. */
export const ENCRYPTED = Symbol('encrypted')

const isSecret = (value: unknown): boolean => textAt(value, SIGNATURE_KEY) === SECRET_SIGNATURE

function opened(value: unknown): unknown {
  let current = value
  while (isSecret(current)) {
    try {
      current = JSON.parse(textAt(current, 'plaintext'))
    } catch {
      return ENCRYPTED
    }
  }
  return current
}

/** The value at a path, through secret envelopes at any step. Nothing off the path is opened. */
export function revealAt(value: unknown, ...path: string[]): unknown {
  let current = opened(value)
  for (const key of path) {
    if (current === ENCRYPTED) break
    current = opened(at(current, key))
  }
  return current
}

/** Whether an envelope holds the value at a path, or may hold it as ciphertext. */
export function isSecretAt(value: unknown, ...path: string[]): boolean {
  const isEnveloped = path.some((_, index) => isSecret(at(value, ...path.slice(0, index + 1))))
  return isEnveloped && revealAt(value, ...path) !== undefined
}

export function revealTextAt(value: unknown, ...path: string[]): string {
  return textAt(revealAt(value, ...path))
}
