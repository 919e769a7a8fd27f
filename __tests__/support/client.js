import { randomBytes } from 'node:crypto'
import { Agent, request } from 'node:https'
import { text } from 'node:stream/consumers'
import { until } from './lifetime.js'

const MERGE_PATCH = 'application/merge-patch+json'

/** Writes to a test control plane. A method that takes an object needs only its `apiVersion`, `kind` and name. */
export class Client {
  #access

  /** `name` is the namespace for objects that give none. */
  constructor(access, name = 'default') {
    this.#access = { agent: new Agent({ keepAlive: true, ca: access.ca }), groups: new Map(), ...access }
    this.name = name
  }

  /** Resolves to the parsed body. An HTTP error rejects, with `status`. */
  async request(method, path, body, type = 'application/json') {
    const { server, token, agent } = this.#access
    const payload = body === undefined ? '' : JSON.stringify(body)
    const headers = {
      authorization: `Bearer ${token}`,
      'content-type': type,
      'content-length': Buffer.byteLength(payload),
      'user-agent': 'test-client',
    }
    const response = await new Promise((resolve, reject) => {
      request(server + path, { method, agent, headers }, resolve)
        .on('error', reject)
        .end(payload)
    })
    const answer = await text(response)
    const status = response.statusCode
    if (status >= 300) throw Object.assign(new Error(`${method} ${path}: ${status} ${answer}`), { status })
    return response.headers['content-type']?.includes('json') ? JSON.parse(answer) : answer
  }

  async #find(path) {
    try {
      return await this.request('GET', path)
    } catch (error) {
      if (error.status === 404) return undefined
      throw error
    }
  }

  async #locate({ apiVersion, kind, metadata = {} }) {
    const { groups } = this.#access
    const root = apiVersion === 'v1' ? '/api/v1' : `/apis/${apiVersion}`
    const known = () => groups.get(root)?.resources.find((each) => each.kind === kind && !each.name.includes('/'))
    const discover = async () => groups.set(root, await this.#find(root)) && known()
    const resource = known() ?? (await until(discover, `${kind} to be served in ${apiVersion}`, 15_000))
    const scope = resource.namespaced ? `/namespaces/${metadata.namespace ?? this.name}` : ''
    const collection = `${root}${scope}/${resource.name}`
    const hasStatus = groups.get(root).resources.some(({ name }) => name === `${resource.name}/status`)
    return { collection, path: `${collection}/${metadata.name}`, hasStatus }
  }

  async #withStatus(written, { status }) {
    return status && (await this.#locate(written)).hasStatus ? this.patchStatus(written, status) : written
  }

  /** Creates the object, and writes its `status` if it has one. */
  async create(object) {
    const { collection } = await this.#locate(object)
    return this.#withStatus(await this.request('POST', collection, object), object)
  }

  /** As `create`, by server-side apply. */
  async apply(object) {
    const path = `${(await this.#locate(object)).path}?fieldManager=tests&force=true`
    return this.#withStatus(await this.request('PATCH', path, object, 'application/apply-patch+yaml'), object)
  }

  createAll(objects) {
    return Promise.all(objects.flat().map((object) => this.create(object)))
  }

  /** `undefined` if it does not exist. */
  async get(object) {
    return this.#find((await this.#locate(object)).path)
  }

  async list(apiVersion, kind, labelSelector = '') {
    const { collection } = await this.#locate({ apiVersion, kind })
    const { items } = await this.request('GET', `${collection}?${new URLSearchParams({ labelSelector })}`)
    return items.map((item) => ({ apiVersion, kind, ...item }))
  }

  async patch(object, patch, type = MERGE_PATCH) {
    return this.request('PATCH', (await this.#locate(object)).path, patch, type)
  }

  async patchStatus(object, status) {
    const { path, hasStatus } = await this.#locate(object)
    return this.request('PATCH', hasStatus ? `${path}/status` : path, { status }, MERGE_PATCH)
  }

  async delete(object, options = { propagationPolicy: 'Background' }) {
    return this.request('DELETE', (await this.#locate(object)).path, options)
  }

  /** A client for a new namespace. */
  async namespace(name = `test-${randomBytes(4).toString('hex')}`) {
    await this.create({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } })
    return new Client(this.#access, name)
  }

  /** Resolves once the kind is served and can be discovered. Installing it again does no harm. */
  async installCrd(definition) {
    await this.apply(definition)
    const { group, names, versions } = definition.spec
    for (const { name } of versions.filter(({ served }) => served)) {
      await this.#locate({ apiVersion: `${group}/${name}`, kind: names.kind })
      await until(() => this.#find(`/apis/${group}/${name}/${names.plural}?limit=1`), `${names.plural} to be listed`)
    }
  }

  close() {
    this.#access.agent.destroy()
  }
}
