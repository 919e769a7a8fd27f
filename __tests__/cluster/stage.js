import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterEach } from '@jest/globals'
import { loadAccess } from '../../src/cluster/access.js'
import { base64, selfSigned } from '../e2e/network/certificates.js'
import { listen, secureServer } from '../e2e/network/listener.js'
import { temporaryFolder } from '../support/lifetime.js'

export const TOKEN = 'tok3n-Zq81mXw0-never-shown'
export const identity = selfSigned('server')

const cleanups = []
afterEach(() => {
  for (const cleanup of cleanups.splice(0)) cleanup()
})

export function closing(thing) {
  cleanups.push(() => thing.close())
  return thing
}

export function folderWith(files = {}) {
  const { path, remove } = temporaryFolder()
  cleanups.push(remove)
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(path, name)), { recursive: true })
    writeFileSync(join(path, name), typeof content === 'string' ? content : JSON.stringify(content))
  }
  return path
}

export function kubeconfig({ name = 'one', cluster, user = { token: TOKEN }, context } = {}) {
  return {
    apiVersion: 'v1',
    kind: 'Config',
    'current-context': name,
    clusters: [{ name, cluster: { server: `https://${name}.test`, ...cluster } }],
    users: [{ name, user }],
    contexts: [{ name, context: { cluster: name, user: name, ...context } }],
  }
}

/** A connection, with the `secrets` that were reported and the folder that is its `home` and working directory. */
export async function connect({ files, env, choice = {}, kubeconfig = 'auto', ...settings } = {}) {
  const home = folderWith(files)
  const secrets = []
  const access = await loadAccess({
    kubeconfig: typeof kubeconfig === 'string' ? kubeconfig : JSON.stringify(kubeconfig),
    workingDirectory: home,
    env: { HOME: home, ...env },
    onSecret: (secret) => secrets.push(secret),
    ...settings,
  })
  return Object.assign(closing(await access.connect(choice)), { secrets, home })
}

/** A TLS server on loopback. `cluster` is its entry in a kubeconfig. */
export async function serve(
  handle = (request, response) => response.end('ok'),
  { tls = identity, protocol = 'h2', ...more } = {},
) {
  const requests = []
  const server = secureServer(
    protocol,
    { ...tls, ...more, requestCert: true, rejectUnauthorized: false },
    (request, response) => {
      const { url, method, headers, rawHeaders, httpVersion, socket } = request
      const holder = socket.getPeerCertificate().subject?.CN
      requests.push({ url, method, headers, rawHeaders, httpVersion, holder, port: socket.remotePort })
      handle(request, response)
    },
  )
  const listener = closing(await listen(server))
  const cluster = { server: `https://127.0.0.1:${listener.port}`, 'certificate-authority-data': base64(tls.cert) }
  return { ...listener, requests, cluster }
}

export function get(connection, path = '/x', options = {}) {
  return connection.get(path, { accept: '*/*', signal: new AbortController().signal, idleMs: 20_000, ...options })
}

export async function read(connection, path, options) {
  const { body, ...head } = await get(connection, path, options)
  let text = ''
  for await (const chunk of body) text += chunk
  return { ...head, text }
}

export const failureOf = (promise) =>
  promise.then(
    () => Promise.reject(new Error('It did not fail.')),
    (error) => error,
  )
