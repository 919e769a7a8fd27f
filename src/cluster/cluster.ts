import { apiVersionOf, type ApiResource } from './catalog.js'
import type { Connection } from './connection.js'
import { Discovery } from './discovery.js'
import { Feed } from './feed.js'
import { Link } from './link.js'
import { Probe } from './probe.js'
import type { Reading } from './reading.js'
import { Schema } from './schema.js'
import type { Scope } from './scope.js'
import { Shelf } from './shelf.js'

/** A feed that nobody reads is kept this long, since what made someone read it tends to come back. */
const LINGER_MS = 10_000

const resourceKey = ({ resource, metadataOnly }: Scope): string =>
  `${apiVersionOf(resource)}/${resource.plural}${metadataOnly ? '/metadata' : ''}`

/** All that is being read from one cluster. Each reading starts when it is first asked for. */
export class Cluster {
  readonly id: number
  readonly link: Link
  readonly readings = new Set<Reading>()
  readonly #shelves = new Map<string, Shelf>()
  readonly #sets = new Map<string, Shelf[]>()
  readonly #probes = new Map<string, Probe>()
  readonly #schemas = new Map<string, Schema>()
  #discovery: Discovery | undefined

  constructor(id: number, connection: Connection, pollIntervalMs: number) {
    this.id = id
    this.link = new Link(connection, pollIntervalMs)
  }

  get discovery(): Discovery {
    return (this.#discovery ??= this.#start(new Discovery(this.link)))
  }

  probe(path: string): Probe {
    const probe = this.#probes.get(path) ?? this.#start(new Probe(this.link, path))
    this.#probes.set(path, probe)
    return probe
  }

  schema(resource: ApiResource): Schema {
    const key = resourceKey({ resource, namespace: '' })
    const schema = this.#schemas.get(key) ?? this.#start(new Schema(this.link, resource))
    this.#schemas.set(key, schema)
    return schema
  }

  shelf(scope: Scope): Shelf {
    const { resource, namespace, labelSelector = '', fieldSelector = '' } = scope
    const key = `${resourceKey(scope)}\n${namespace}\n${labelSelector}\n${fieldSelector}`
    const known = this.#shelves.get(key)
    if (known) return known
    const onUnserved = (): void => {
      if (!this.discovery.fault) this.discovery.refresh(performance.now() - this.link.pollIntervalMs)
    }
    const shelf = new Shelf(scope, (part, options) =>
      this.#start(new Feed(this.link, part, { ...options, onUnserved })),
    )
    this.#shelves.set(key, shelf)
    if (labelSelector || fieldSelector || (resource.namespaced && !namespace)) {
      this.#sets.set(resourceKey(scope), [...(this.#sets.get(resourceKey(scope)) ?? []), shelf])
    }
    return shelf
  }

  /** A set's feed that has the object. That an object is missing from one proves nothing. */
  setHolding(scope: Scope, topic: string): Feed | undefined {
    return this.#sets.get(resourceKey(scope))?.find(({ whole }) => whole?.index.byName.has(topic))?.whole
  }

  /** From now on, every reading watches or polls. */
  follow(): void {
    this.link.following = true
    for (const reading of this.readings) reading.resume()
  }

  closeUnused(now: number): void {
    for (const shelf of this.#shelves.values()) shelf.consolidate()
    const unused = new Set(
      [...this.readings].filter((one) => one instanceof Feed && !one.used && now - one.unusedSince > LINGER_MS),
    )
    if (unused.size === 0) return
    for (const feed of unused) {
      feed.stop()
      this.readings.delete(feed)
    }
    for (const [key, shelf] of this.#shelves) {
      shelf.forget(unused)
      if (shelf.isEmpty) this.#shelves.delete(key)
    }
    for (const [key, shelves] of this.#sets)
      this.#sets.set(
        key,
        shelves.filter((shelf) => !shelf.isEmpty),
      )
  }

  stop(): void {
    for (const reading of this.readings) reading.stop()
  }

  #start<T extends Reading>(reading: T): T {
    this.readings.add(reading)
    return reading.start()
  }
}
