import type { GroupKind } from '../model/object.js'
import { SILENCE_MS, type Reading } from '../view/reading.js'
import { ONE_PAGE } from '../view/view.js'
import { Client } from './client.js'
import type { Connection } from './connection.js'
import { isBuiltIn } from './discovery/built-in.js'
import { apiVersionOf, groupVersionPath, type ApiResource } from './discovery/catalog.js'
import { Discovery } from './discovery/discovery.js'
import { Schema } from './discovery/schema.js'
import { Feed } from './feeds/feed.js'
import { FEW, FeedPool } from './feeds/pool.js'
import type { Scope } from './feeds/scope.js'
import { PathStatus } from './paths.js'
import { isRefusal } from './replies.js'

/** A feed that nobody reads is kept this long, since what made someone read it tends to come back. */
const LINGER_MS = 10_000

const resourceKey = ({ resource, metadataOnly }: Scope): string =>
  `${apiVersionOf(resource)}/${resource.plural}${metadataOnly ? '/metadata' : ''}`

/** All that is being read from one cluster. Each reading starts when it is first asked for. */
export class Cluster extends Client {
  readonly id: number
  /** The run speaks of kinds that it may never read, and whose spellings have to be known before anything passes. */
  readonly #needsAllKinds: boolean
  readonly discovery = new Discovery(this)
  readonly #pools = new Map<string, FeedPool>()
  readonly #sets = new Map<string, FeedPool[]>()
  /** The kinds that have been tried as one list, each with its pool until that has loaded. */
  readonly #gathered = new Map<string, FeedPool | undefined>()
  readonly #statuses = new Map<string, PathStatus>()
  readonly #schemas = new Map<string, Schema>()

  constructor(id: number, connection: Connection, pollIntervalMs: number, needsAllKinds: boolean) {
    super(connection, pollIntervalMs)
    this.id = id
    this.#needsAllKinds = needsAllKinds
  }

  /** Whether these kinds or spellings are known without asking, as Kubernetes' own are. */
  knows(kinds: readonly (GroupKind | string)[]): boolean {
    return !this.#needsAllKinds && kinds.every(isBuiltIn)
  }

  /** Starts discovery, unless it has begun. */
  discover(): Discovery {
    return this.readings.has(this.discovery) ? this.discovery : this.discovery.start()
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
      if (!this.discovery.fault) this.discover().refresh(performance.now() - this.pollIntervalMs)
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

  /** Once the server throttles, a kind that is read in many namespaces is tried as one list, if that is short. */
  #gather(): void {
    const feeds = [...this.readings].filter((one) => one instanceof Feed).filter(({ scope }) => scope.namespace)
    const feedsOf = (key: string): Feed[] => feeds.filter(({ scope }) => resourceKey(scope) === key)
    for (const { scope, fault } of feeds) {
      const { resource, metadataOnly } = scope
      if (!isRefusal(fault, 429) || resource.kind === 'Secret' || this.#gathered.has(resourceKey(scope))) continue
      if (new Set(feedsOf(resourceKey(scope)).map((one) => one.scope.namespace)).size <= FEW) continue
      const pool = this.pool({ resource, namespace: '', metadataOnly }).want(ONE_PAGE)
      pool.open()
      this.#gathered.set(resourceKey(scope), pool)
    }
    for (const [key, pool] of this.#gathered) {
      if (!pool?.widest?.loaded) continue
      this.#gathered.set(key, undefined)
      for (const feed of feedsOf(key)) feed.publishAll()
    }
  }

  /** A cluster that never answers is given up early. One whose storage is down or busy still answers discovery. */
  #seekAnswer(now: number): void {
    if (this.reached) return
    if ([...this.readings].some((one) => one.inOutage && now - one.faultSince >= SILENCE_MS)) this.discover()
  }

  closeUnused(now: number): void {
    this.#seekAnswer(now)
    this.#gather()
    for (const pool of this.#pools.values()) pool.consolidate()
    // A schema that has loaded costs nothing to keep.
    const isCostly = (one: Reading): boolean => one instanceof Feed || (one instanceof Schema && !one.loaded)
    const unused = new Set(
      [...this.readings].filter((one) => isCostly(one) && !one.used && now - one.unusedSince > LINGER_MS),
    )
    if (unused.size === 0) return
    for (const reading of unused) {
      reading.stop()
      this.readings.delete(reading)
    }
    for (const [key, schema] of this.#schemas) if (unused.has(schema)) this.#schemas.delete(key)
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
