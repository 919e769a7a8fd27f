import { createSecureContext } from 'node:tls'
import { InputError } from '../../model/errors.js'
import { textAt } from '../../model/json.js'
import { fromBase64, readAccessFile, shownPath } from '../kubeconfig/paths.js'

const WHOLE_CERTIFICATE = /-----BEGIN CERTIFICATE-----[ \r]*\n[\w+/=\s]+\n-----END CERTIFICATE-----/

/** PEM text from a kubeconfig's pair of fields: base64 data, or else a file. */
export async function readPem(
  data: string | undefined,
  file: string | undefined,
  label: string,
): Promise<string | undefined> {
  if (!data && !file) return undefined
  const text = file ? await readAccessFile(file, `${label} (${shownPath(file)})`) : fromBase64(data ?? '')
  if (!text.includes('-----BEGIN ')) {
    throw new InputError(`Cannot read ${label}: it is not ${file ? 'PEM' : 'base64 of PEM'}.`)
  }
  // OpenSSL passes over a block that is indented.
  return text.replace(/^[ \t]+/gm, '')
}

export async function readAuthority(
  data: string | undefined,
  file: string | undefined,
  label: string,
): Promise<string | undefined> {
  const pem = await readPem(data, file, label)
  // Node would take a damaged authority without a word, and then trust nobody.
  if (pem && !WHOLE_CERTIFICATE.test(pem)) {
    throw new InputError(`Cannot read ${label}: it holds no whole certificate. Check that its line breaks were kept.`)
  }
  return pem
}

export function checkKeyPair(cert: string, key: string, label: string): void {
  try {
    createSecureContext({ cert, key, ca: cert })
  } catch (error) {
    const mismatch = textAt(error, 'code').includes('MISMATCH')
    throw new InputError(
      `Cannot use ${label}: ${mismatch ? 'its key belongs to another' : 'it or its key is damaged'}.`,
    )
  }
}
