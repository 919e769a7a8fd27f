import { execFile } from 'node:child_process'
import { randomUUID, X509Certificate } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'

const NEW_KEY = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes']

/** A certificate authority. `file` is for NODE_EXTRA_CA_CERTS. */
export async function createAuthority(folder, name) {
  const openssl = (...args) => promisify(execFile)('openssl', args, { cwd: folder })
  const [file, keyFile] = ['crt', 'key'].map((ending) => join(folder, `${name}.${ending}`))
  await openssl('req', '-x509', ...NEW_KEY, '-days', '365', '-subj', `/CN=${name}`, '-keyout', keyFile, '-out', file)

  /** `{ cert, key, expires }`. With no days, it has expired at once. */
  async function issue(hosts, days = 90) {
    const id = randomUUID()
    const names = ['-subj', '/CN=site', '-addext', `subjectAltName=${hosts.map((host) => `DNS:${host}`).join()}`]
    await openssl('req', '-new', ...NEW_KEY, ...names, '-keyout', `${id}.key`, '-out', `${id}.csr`)
    const signer = ['-CA', file, '-CAkey', keyFile, '-set_serial', `0x${id.slice(0, 8)}`, '-days', String(days)]
    const { stdout: cert } = await openssl('x509', '-req', '-in', `${id}.csr`, '-copy_extensions', 'copy', ...signer)
    const expires = new X509Certificate(cert).validToDate.toISOString().replace('.000', '')
    return { cert, key: readFileSync(join(folder, `${id}.key`), 'utf8'), expires }
  }
  return { file, issue }
}

export const tlsSecret = (name, { cert, key }) => ({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name },
  type: 'kubernetes.io/tls',
  data: { 'tls.crt': btoa(cert), 'tls.key': btoa(key) },
})
