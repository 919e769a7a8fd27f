import { execFileSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'

const NEW_KEY = ['-newkey', 'rsa:2048', '-nodes']

const openssl = (cwd, args, input) => execFileSync('openssl', args, { cwd, input, encoding: 'utf8', stdio: 'pipe' })

/** Returns the path of the authority's certificate. */
export function createClientAuthority(folder) {
  const files = ['-keyout', 'client-ca.key', '-out', 'client-ca.crt']
  openssl(folder, ['req', '-x509', ...NEW_KEY, '-days', '30', '-subj', '/CN=test-clients', ...files])
  return join(folder, 'client-ca.crt')
}

export function issueClientCertificate(folder, name, groups) {
  const keyFile = join(folder, `${randomUUID()}.key`)
  const subject = `/CN=${name}${groups.map((group) => `/O=${group}`).join('')}`
  const request = openssl(folder, ['req', '-new', ...NEW_KEY, '-subj', subject, '-keyout', keyFile])
  const authority = ['-CA', 'client-ca.crt', '-CAkey', 'client-ca.key', '-set_serial', String(Date.now())]
  const cert = openssl(folder, ['x509', '-req', '-days', '30', ...authority], request)
  return { name, cert, key: readFileSync(keyFile, 'utf8') }
}
