import { randomInt, randomUUID } from 'node:crypto'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { auditedRequests, auditMark } from './audit.js'
import { issueClientCertificate } from './certificates.js'
import { Client } from './client.js'
import { until } from './lifetime.js'

const POOL_SIZE = 10_000
const RBAC = 'rbac.authorization.k8s.io'
const base64 = (text) => Buffer.from(text).toString('base64')
const userOf = (name, secret) => ({ name, token: `${secret}-${name}` })

export function tokenFile(secret) {
  const line = (name, group) => `${userOf(name, secret).token},${name},${name},${group}\n`
  const pool = (prefix, group) => Array.from({ length: POOL_SIZE }, (_, index) => line(`${prefix}-${index}`, group))
  const masters = ['admin', 'controllers'].map((name) => line(name, 'system:masters'))
  return [...masters, line('reader', 'readers'), ...pool('reader', 'readers'), ...pool('user', 'unbound')].join('')
}

/** A running control plane, which any process can open by its folder. */
export class Plane {
  #secret

  constructor(folder) {
    const { server, secret } = JSON.parse(readFileSync(join(folder, 'plane.json'), 'utf8'))
    this.#secret = secret
    this.folder = folder
    this.server = server
    this.caFile = join(folder, 'certs', 'apiserver.crt')
    this.ca = readFileSync(this.caFile, 'utf8')
    this.admin = this.user('admin')
    this.reader = this.user('reader')
    this.api = new Client({ server, ca: this.ca, token: this.admin.token })
  }

  user(name) {
    return userOf(name, this.#secret)
  }

  #claim(pool) {
    for (let attempt = 0; attempt < POOL_SIZE; attempt++) {
      const name = `${pool}-${randomInt(POOL_SIZE)}`
      try {
        writeFileSync(join(this.folder, 'claims', name), '', { flag: 'wx' })
        return this.user(name)
      } catch (error) {
        if (error.code !== 'EEXIST') throw error
      }
    }
    throw new Error(`The pool of ${pool}s is used up; start a new control plane.`)
  }

  /** A user that may read everything and that nobody else has. */
  claimReader() {
    return this.#claim('reader')
  }

  /** A user with only these RBAC rules, in `namespace` or else everywhere. */
  async claimUser(rules = [], namespace) {
    const user = this.#claim('user')
    if (rules.length > 0) await this.grant(user, rules, namespace)
    return user
  }

  /** Resolves to the binding once it is in force. */
  async grant({ name, kind = 'User' }, rules, namespace) {
    const role = namespace ? 'Role' : 'ClusterRole'
    const head = { apiVersion: `${RBAC}/v1`, metadata: { name: `grant-${randomUUID()}`, namespace } }
    await this.api.create({ ...head, kind: role, rules })
    const binding = await this.api.create({
      ...head,
      kind: `${role}Binding`,
      roleRef: { apiGroup: RBAC, kind: role, name: head.metadata.name },
      subjects: [{ apiGroup: RBAC, kind, name }],
    })
    const spec = { ...(kind === 'User' ? { user: name } : { groups: [name] }), ...requestUnder(rules[0], namespace) }
    const review = { apiVersion: 'authorization.k8s.io/v1', kind: 'SubjectAccessReview', spec }
    await until(async () => (await this.api.create(review)).status.allowed, `the role of ${name}`)
    return binding
  }

  /** A user with a client certificate, `{ name, cert, key }`. By default it may read everything. */
  certificateUser(name = `holder-${randomUUID()}`, groups = ['readers']) {
    return issueClientCertificate(this.folder, name, groups)
  }

  /** A kubeconfig as an object. `cluster` adds to or replaces the cluster's fields. */
  kubeconfig({ user = this.reader, namespace, context = 'test', cluster } = {}) {
    const credential = user.cert
      ? { 'client-certificate-data': base64(user.cert), 'client-key-data': base64(user.key) }
      : { token: user.token }
    const endpoint = { server: this.server, 'certificate-authority-data': base64(this.ca), ...cluster }
    return {
      apiVersion: 'v1',
      kind: 'Config',
      'current-context': context,
      clusters: [{ name: context, cluster: endpoint }],
      users: [{ name: context, user: credential }],
      contexts: [{ name: context, context: { cluster: context, user: context, ...(namespace && { namespace }) } }],
    }
  }

  /** The path of such a kubeconfig, for kubectl and helm. */
  kubeconfigFile(options) {
    const path = join(this.folder, `kubeconfig-${randomUUID()}.json`)
    writeFileSync(path, JSON.stringify(this.kubeconfig(options)))
    return path
  }

  auditMark() {
    return auditMark(this.folder)
  }

  /** `filter` is `{ user, since }`: a user's name and an `auditMark()`. */
  requests(filter) {
    return auditedRequests(this.folder, filter)
  }
}

function requestUnder({ verbs: [verb], apiGroups, resources, resourceNames, nonResourceURLs }, namespace) {
  if (nonResourceURLs) return { nonResourceAttributes: { verb, path: nonResourceURLs[0] } }
  const [resource, subresource] = resources[0].split('/')
  const name = resourceNames?.[0]
  return { resourceAttributes: { verb, group: apiGroups[0], resource, subresource, name, namespace } }
}
