import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { temporaryFolder } from '../../support/lifetime.js'

/** `{ cert, key }` in PEM. The certificate signs itself, so it is also its own authority. */
export function selfSigned(name, names = 'IP:127.0.0.1,IP:0.0.0.0,DNS:localhost') {
  const { path: cwd, remove } = temporaryFolder()
  try {
    const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes', '-keyout', 'key']
    const subject = ['-subj', `/CN=${name}`, '-addext', `subjectAltName=${names}`]
    execFileSync('openssl', ['req', '-x509', '-days', '2', '-out', 'cert', ...key, ...subject], { cwd, stdio: 'pipe' })
    return { cert: readFileSync(join(cwd, 'cert'), 'utf8'), key: readFileSync(join(cwd, 'key'), 'utf8') }
  } finally {
    remove()
  }
}

export const base64 = (text) => Buffer.from(text).toString('base64')
