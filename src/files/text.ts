import { close, fstatSync, open, read } from 'node:fs'
import { promisify } from 'node:util'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { InputError, messageOf } from '../model/errors.js'
import { textAt } from '../model/json.js'

export const MEGABYTE = 2 ** 20

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'it does not exist',
  EISDIR: 'it is a directory',
  EACCES: 'permission denied',
}

/** As kubectl reads a file: UTF-8, or what a byte order mark says. A byte that is neither becomes U+FFFD. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes)

/** All of a stream as text. `label` names it in errors. */
export async function readStream(stream: AsyncIterable<Uint8Array>, label: string, maxBytes: number): Promise<string> {
  try {
    const chunks: Uint8Array[] = []
    let size = 0
    for await (const chunk of stream) {
      size += chunk.length
      if (size > maxBytes) throw new Error(`it is larger than the limit of ${maxBytes / MEGABYTE} MB`)
      chunks.push(chunk)
    }
    return decodeText((chunks.length === 1 && chunks[0]) || Buffer.concat(chunks))
  } catch (error) {
    // Node's message ends with the path, which can be a credential put in the wrong field.
    const cause = CAUSES[textAt(error, 'code')] ?? messageOf(error).replace(/, \w+ '.*/s, '')
    throw new InputError(`Cannot read ${label}: ${cause}.`)
  }
}

/** A file stream would do the same, but takes longer to load than a kubeconfig does to read. */
async function* chunksOf(path: string, maxBytes: number): AsyncGenerator<Uint8Array> {
  const file = await promisify(open)(path, 'r')
  try {
    // A file comes in one piece, which is not copied. A pipe has no size.
    for (let size = Math.min(fstatSync(file).size || MEGABYTE, maxBytes); ; size = MEGABYTE) {
      const { buffer, bytesRead } = await promisify(read)(file, Buffer.allocUnsafe(size), 0, size, null)
      if (bytesRead === 0) return
      yield buffer.subarray(0, bytesRead)
    }
  } finally {
    close(file)
  }
}

export function readFile(path: string, label: string, maxBytes: number): Promise<string> {
  return readStream(chunksOf(path, maxBytes), label, maxBytes)
}
