import { isKind, type GroupKind, type KubeObject } from '../model/object.js'
import type { Filter, View } from '../model/view.js'
import type { ApiResource, Catalog } from './catalog.js'
import type { Cluster } from './cluster.js'
import type { Fault } from './fault.js'
import { Feed } from './feed.js'
import { EVERYTHING, nameTopic } from './object-index.js'
import type { Need, Reading, Subscriber } from './reading.js'
import type { Scope } from './scope.js'
import type { Part, Shelf } from './shelf.js'

/** Sorts a set's objects into classes, so that only a change of class counts as a change of the set. */
export type Classify = (object: KubeObject) => string

export interface Reader {
  /** `removed` is the last state of an object that was read by name and has gone. */
  invalidate(removed?: KubeObject): void
}

class Subscription implements Subscriber {
  readonly need: Need
  readonly reading: Reading
  readonly topic: string
  readonly #reader: Reader
  readonly #classify: Classify | undefined

  constructor(reader: Reader, reading: Reading, topic: string, need: Need, classify?: Classify) {
    this.need = need
    this.reading = reading
    this.topic = topic
    this.#reader = reader
    this.#classify = classify
  }

  notify(before?: KubeObject, after?: KubeObject): void {
    if (this.#classify && before && after && this.#classify(before) === this.#classify(after)) return
    this.#reader.invalidate(after ? undefined : before)
  }
}

/** A view for one judgement. It notes what was read, to tell the reader of changes, and what is still to be fetched. */
export class TrackedView implements View {
  /** Something that was asked for has not arrived, so the judgement is void. */
  loading = false
  /** The fault of a required reading. With `blind`, there was not even an older answer to go by. */
  fault: Fault | undefined
  blind = false
  /** What no feed covers yet. */
  readonly demands: { shelf: Shelf; part: Part }[] = []
  readonly cluster: Cluster
  readonly #reader: Reader
  readonly #background: boolean
  readonly #subscriptions: Subscription[] = []
  #firstMiss: ApiResource | undefined

  constructor(cluster: Cluster, reader: Reader, background: boolean) {
    this.cluster = cluster
    this.#reader = reader
    this.#background = background
  }

  get(kind: GroupKind, namespace: string, name: string): KubeObject | undefined {
    return this.#query(kind, namespace, { name }, true)?.[0]
  }

  list(kind: GroupKind, namespace: string, filter: Filter = {}): readonly KubeObject[] {
    return this.#query(kind, namespace, filter, true) ?? []
  }

  peek(kind: GroupKind, namespace: string, filter: Filter = {}): readonly KubeObject[] | undefined {
    return this.#query(kind, namespace, filter, false)
  }

  hasStatus(kind: GroupKind): boolean | undefined {
    const resource = this.catalog()?.find(kind)
    if (!resource || resource.hasStatusSubresource) return resource?.hasStatusSubresource
    const schema = this.cluster.schema(resource)
    this.#subscribe(schema, EVERYTHING, 'background')
    if (!schema.loaded && !schema.fault) this.loading = true
    return schema.hasStatus
  }

  /** The cluster's kinds, once they are known. */
  catalog(required = true): Catalog | undefined {
    const { discovery } = this.cluster
    // A kind that was found needs no fresh proof: reading its objects is one.
    if (discovery.loaded) this.#subscribeOnce(discovery)
    else this.#use(discovery, EVERYTHING, required)
    return discovery.loaded ? discovery.catalog : undefined
  }

  /** Says that the judgement rests on a kind not being served, which keeps discovery fresh. */
  missKind(): void {
    this.#use(this.cluster.discovery, EVERYTHING, true)
  }

  /** The HTTP status of a path. */
  status(path: string): number | undefined {
    const probe = this.cluster.probe(path)
    return this.#use(probe, EVERYTHING, true) ? probe.status : undefined
  }

  /** `undefined` where the answer is not known, as opposed to empty. */
  read(scope: Scope, part: Part, required = true, classify?: Classify): readonly KubeObject[] | undefined {
    // After a miss the rule is on a path that it would not take, so only more of the same is worth fetching.
    if (this.#firstMiss && this.#firstMiss !== scope.resource && !classify) return undefined
    const name = part.name === undefined ? undefined : nameTopic(scope.namespace, part.name)
    const feed = (name === undefined ? undefined : this.cluster.setHolding(scope, name)) ?? this.#feedFor(scope, part)
    let found: readonly KubeObject[] | undefined
    if (feed && name !== undefined) {
      const object = feed.index.byName.get(name)
      if (this.#use(feed, name, required)) found = object ? [object] : []
    } else if (feed) {
      const { topic, objects } = feed.index.labelled(part.labels ?? {})
      if (this.#use(feed, topic, required, classify)) found = objects
    }
    if (this.loading) this.#firstMiss = scope.resource
    return found
  }

  /** The objects of a kind that the judgement read by name. */
  objectsRead(kind: GroupKind): KubeObject[] {
    return this.#subscriptions
      .flatMap(({ reading, topic }) => (reading instanceof Feed ? [reading.index.byName.get(topic)] : []))
      .filter((object) => object !== undefined)
      .filter((object) => isKind(object, kind))
  }

  hasRead(reading: Reading): boolean {
    return this.#subscriptions.some((one) => one.reading === reading && one.need !== 'background')
  }

  release(): void {
    for (const one of this.#subscriptions) one.reading.unsubscribe(one.topic, one)
  }

  #query(kind: GroupKind, namespace: string, filter: Filter, required: boolean): readonly KubeObject[] | undefined {
    const catalog = this.catalog(required)
    const resource = catalog?.find(kind)
    if (!resource) {
      if (catalog && required) this.missKind()
      return catalog && []
    }
    const { name, labels, fields, metadataOnly } = filter
    if (name === '') return []
    const scope = { resource, namespace: resource.namespaced ? namespace : '', fieldSelector: fields, metadataOnly }
    if (name !== undefined && resource.namespaced && namespace === '') {
      const fieldSelector = [fields, `metadata.name=${name}`].filter(Boolean).join(',')
      return this.read({ ...scope, fieldSelector }, { labels }, required)
    }
    return this.read(scope, { name, labels }, required)
  }

  #feedFor(scope: Scope, part: Part): Feed | undefined {
    const shelf = this.cluster.shelf(scope)
    const feed = shelf.find(part)
    if (feed) return feed
    this.demands.push({ shelf, part })
    this.loading = true
    return undefined
  }

  /** Subscribes, and returns whether the reading has an answer to give. */
  #use(reading: Reading, topic: string, required: boolean, classify?: Classify): boolean {
    const need = this.#background ? 'background' : required ? 'required' : 'consulted'
    this.#subscribe(reading, topic, need, classify)
    const { fault, loaded } = reading
    if (!fault) {
      this.loading ||= !loaded
      return loaded
    }
    // Through an outage the last answer stands: it cannot pass without a fresh read, and must not start a timeout.
    if (need !== 'required') return loaded && reading.inOutage
    const stands = loaded && fault.type !== 'backend'
    if (!this.blind) this.fault = fault
    this.blind ||= !stands
    return stands
  }

  #subscribeOnce(reading: Reading): void {
    if (!this.#subscriptions.some((one) => one.reading === reading)) this.#subscribe(reading, EVERYTHING, 'background')
  }

  #subscribe(reading: Reading, topic: string, need: Need, classify?: Classify): void {
    const subscription = new Subscription(this.#reader, reading, topic, need, classify)
    this.#subscriptions.push(subscription)
    reading.subscribe(topic, subscription)
  }
}
