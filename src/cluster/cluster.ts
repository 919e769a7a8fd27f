import { Client } from './client.js'
import type { Connection } from './connection.js'
import { apiVersionOf, groupVersionPath, type ApiResource } from './discovery/catalog.js'
import { Discovery } from './discovery/discovery.js'
import { Schema } from './discovery/schema.js'
import { Feed } from './feeds/feed.js'
import { FeedPool } from './feeds/pool.js'
import type { Scope } from './feeds/scope.js'
import { PathStatus } from './paths.js'

/** A feed that nobody reads is kept this long, since what made someone read it tends to come back. */
const LINGER_MS = 10_000

const resourceKey = ({ resource, metadataOnly }: Scope): string =>
  `${apiVersionOf(resource)}/${resource.plural}${metadataOnly ? '/metadata' : ''}`

/** All that is being read from one cluster. Each reading starts when it is first asked for. */
export class Cluster extends Client {
  readonly id: number
  readonly #pools = new Map<string, FeedPool>()
  readonly #sets = new Map<string, FeedPool[]>()
  readonly #statuses = new Map<string, PathStatus>()
  readonly #schemas = new Map<string, Schema>()
  #discovery: Discovery | undefined

  constructor(id: number, connection: Connection, pollIntervalMs: number) {
    super(connection, pollIntervalMs)
    this.id = id
  }

  get discovery(): Discovery {
    return (this.#discovery ??= new Discovery(this).start())
  }

  pathStatus(path: string): PathStatus {
    const status = this.#statuses.get(path) ?? new PathStatus(this, path).start()
    this.#statuses.set(path, status)
    return status
  }

  schema(resource: ApiResource): Schema {
    const key = groupVersionPath(resource)
    const schema = this.#schemas.get(key) ?? new Schema(this, key).start()
    this.#schemas.set(key, schema)
    return schema
  }

  pool(scope: Scope): FeedPool {
    const { resource, namespace, labelSelector = '', fieldSelector = '' } = scope
    const key = `${resourceKey(scope)}\n${namespace}\n${labelSelector}\n${fieldSelector}`
    const known = this.#pools.get(key)
    if (known) return known
    const onUnserved = (): void => {
      if (!this.discovery.fault) this.discovery.refresh(performance.now() - this.pollIntervalMs)
    }
    const pool = new FeedPool(scope, (part, options) => new Feed(this, part, { ...options, onUnserved }).start())
    this.#pools.set(key, pool)
    if (labelSelector || fieldSelector || (resource.namespaced && !namespace)) {
      this.#sets.set(resourceKey(scope), [...(this.#sets.get(resourceKey(scope)) ?? []), pool])
    }
    return pool
  }

  /** A set's feed that has the object. That an object is missing from one proves nothing. */
  setHolding(scope: Scope, topic: string): Feed | undefined {
    return this.#sets.get(resourceKey(scope))?.find(({ widest }) => widest?.index.byName.has(topic))?.widest
  }

  closeUnused(now: number): void {
    for (const pool of this.#pools.values()) pool.consolidate()
    const unused = new Set(
      [...this.readings].filter((one) => one instanceof Feed && !one.used && now - one.unusedSince > LINGER_MS),
    )
    if (unused.size === 0) return
    for (const feed of unused) {
      feed.stop()
      this.readings.delete(feed)
    }
    for (const [key, pool] of this.#pools) {
      pool.forget(unused)
      if (pool.isEmpty) this.#pools.delete(key)
    }
    for (const [key, pools] of this.#sets)
      this.#sets.set(
        key,
        pools.filter((pool) => !pool.isEmpty),
      )
  }
}
