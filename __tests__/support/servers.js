import { generateKeyPairSync, randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { AUDIT_POLICY, auditLogIn } from './audit.js'
import { createClientAuthority } from './certificates.js'
import { spawnOwned, temporaryFolder, until } from './lifetime.js'
import { Plane, tokenFile } from './plane.js'

const READ_EVERYTHING = [
  { apiGroups: ['*'], resources: ['*'], verbs: ['get', 'list', 'watch'] },
  { nonResourceURLs: ['*'], verbs: ['get'] },
]

export async function freePorts(count) {
  const servers = Array.from({ length: count }, () => createServer().listen(0, '127.0.0.1'))
  await Promise.all(servers.map((server) => once(server, 'listening')))
  const ports = servers.map((server) => server.address().port)
  await Promise.all(servers.map((server) => once(server.close(), 'close')))
  return ports
}

/** Programs that belong together, each with a log in `folder`. */
export class Programs {
  #folder
  #running = new Map()
  #failure

  constructor(folder) {
    this.#folder = folder
  }

  start(name, flags, variables) {
    const logFile = join(this.#folder, `${name}.log`)
    const log = openSync(logFile, 'a')
    const args = Object.entries(flags).map(([flag, value]) => `--${flag}=${value}`)
    const env = { PATH: process.env.PATH, ...variables }
    const child = spawnOwned(name, args, { env, stdio: ['ignore', log, log] })
    closeSync(log)
    this.#running.set(name, child)
    const fail = (why) => {
      if (this.#running.get(name) !== child) return
      this.#running.delete(name)
      this.#failure = new Error(`${name} ${why()}`)
    }
    child.on('error', ({ code }) => fail(() => `did not start (${code}). script/test installs it into .tools/bin.`))
    child.on('exit', () => fail(() => `stopped:\n${existsSync(logFile) ? readFileSync(logFile).subarray(-2000) : ''}`))
  }

  /** As `until`, but it gives up when a program dies. */
  until(probe, what) {
    const alive = () => {
      if (this.#failure) throw this.#failure
      return probe()
    }
    return until(alive, what, 180_000)
  }

  async stop(names = [...this.#running.keys()].reverse()) {
    for (const name of names) {
      const child = this.#running.get(name)
      this.#running.delete(name)
      if (child?.kill('SIGKILL')) await once(child, 'exit')
    }
  }
}

function etcdFlags(folder, clientPort, peerPort) {
  const [client, peer] = [clientPort, peerPort].map((port) => `http://127.0.0.1:${port}`)
  return {
    'data-dir': join(folder, 'etcd'),
    'listen-client-urls': client,
    'advertise-client-urls': client,
    'listen-peer-urls': peer,
    'initial-advertise-peer-urls': peer,
    'initial-cluster': `default=${peer}`,
    'unsafe-no-fsync': true,
  }
}

function apiServerFlags(folder, port, etcdPort, secret) {
  const write = (name, content) => {
    writeFileSync(join(folder, name), content)
    return join(folder, name)
  }
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 })
  const signingKey = write('service-account.key', privateKey.export({ type: 'pkcs1', format: 'pem' }))
  return {
    'etcd-servers': `http://127.0.0.1:${etcdPort}`,
    'bind-address': '127.0.0.1',
    'advertise-address': '127.0.0.1',
    'secure-port': port,
    'endpoint-reconciler-type': 'none',
    'cert-dir': join(folder, 'certs'),
    'client-ca-file': createClientAuthority(folder),
    'token-auth-file': write('tokens.csv', tokenFile(secret)),
    'authorization-mode': 'RBAC',
    'service-account-issuer': `https://127.0.0.1:${port}`,
    'service-account-key-file': signingKey,
    'service-account-signing-key-file': signingKey,
    'disable-admission-plugins': 'ServiceAccount',
    'feature-gates': 'DeploymentReplicaSetTerminatingReplicas=true',
    // Keeps the server's calls to webhooks and aggregated APIs on loopback.
    'service-cluster-ip-range': '127.96.0.0/16',
    'audit-policy-file': write('audit-policy.json', JSON.stringify(AUDIT_POLICY)),
    'audit-log-path': auditLogIn(folder),
    'audit-log-maxsize': 4000,
  }
}

function controllerFlags(plane) {
  return {
    kubeconfig: plane.kubeconfigFile({ user: plane.user('controllers') }),
    'leader-elect': false,
    'secure-port': 0,
    'kube-api-qps': 200,
    'kube-api-burst': 400,
    // With no kubelet, these two would evict or delete the pods that tests play.
    controllers: '*,-node-lifecycle-controller,-pod-garbage-collector-controller',
  }
}

/**
 * Starts etcd and kube-apiserver on loopback, and kube-controller-manager if asked. Resolves to a `Plane` that also
 * has `stop`, `stopApiServer` and `startApiServer`. `flags` are further flags for the API server.
 */
export async function startPlane({ controllers = false, flags = {} } = {}) {
  const { path: folder, remove } = temporaryFolder()
  const programs = new Programs(folder)
  let plane
  const stop = async () => {
    plane?.api.close()
    await programs.stop()
    remove()
  }
  try {
    const [port, etcdPort, peerPort] = await freePorts(3)
    const secret = randomBytes(16).toString('hex')
    mkdirSync(join(folder, 'claims'))
    writeFileSync(join(folder, 'plane.json'), JSON.stringify({ server: `https://127.0.0.1:${port}`, secret }))
    programs.start('etcd', etcdFlags(folder, etcdPort, peerPort))

    const serverFlags = { ...apiServerFlags(folder, port, etcdPort, secret), ...flags }
    const answers = (path) => plane.api.request('GET', path).catch(() => false)
    const startApiServer = async () => {
      programs.start('kube-apiserver', serverFlags)
      // The key is written after the certificate.
      await programs.until(() => existsSync(join(folder, 'certs', 'apiserver.key')), 'the serving certificate')
      plane ??= new Plane(folder)
      await programs.until(() => answers('/readyz'), 'kube-apiserver')
    }
    await startApiServer()
    await plane.grant({ kind: 'Group', name: 'readers' }, READ_EVERYTHING)

    if (controllers) {
      programs.start('kube-controller-manager', controllerFlags(plane))
      await programs.until(() => answers('/api/v1/namespaces/default/serviceaccounts/default'), 'the controllers')
    }
    return Object.assign(plane, { stop, startApiServer, stopApiServer: () => programs.stop(['kube-apiserver']) })
  } catch (error) {
    await stop()
    throw error
  }
}
