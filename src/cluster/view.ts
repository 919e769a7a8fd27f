import { kindKey, nameOf, namespaceOf, type GroupKind, type Kind, type KubeObject } from '../model/object.js'
import type { Classify, Tracker } from '../view/computation.js'
import { EVERYTHING } from '../view/reading.js'
import type { Filter, StatusSchema, View } from '../view/view.js'
import type { Cluster } from './cluster.js'
import { isBuiltIn } from './discovery/built-in.js'
import type { ApiResource, Catalog } from './discovery/catalog.js'
import type { Feed } from './feeds/feed.js'
import { nameTopic } from './feeds/object-index.js'
import type { ScopePart } from './feeds/pool.js'
import { canBeLabels, nameSelector, type Scope } from './feeds/scope.js'

function locate(resource: ApiResource, namespace: string, filter: Filter): [Scope, ScopePart] {
  const { fields, metadataOnly, ...part } = filter
  const { name, labels } = part
  const scope = { resource, namespace: resource.namespaced ? namespace : '', fieldSelector: fields, metadataOnly }
  if (name === undefined || !resource.namespaced || namespace !== '') return [scope, part]
  return [{ ...scope, fieldSelector: [fields, nameSelector(name)].filter(Boolean).join(',') }, { labels }]
}

const matchesNothing = ({ name, labels }: Filter): boolean => name === '' || !canBeLabels(labels)

/** A cluster as one run of a computation sees it. */
export class ClusterView implements View {
  readonly #cluster: Cluster
  readonly #tracker: Tracker
  #firstMiss: GroupKind | undefined

  constructor(cluster: Cluster, tracker: Tracker) {
    this.#cluster = cluster
    this.#tracker = tracker
  }

  get<T extends KubeObject>(kind: Kind<T>, namespace: string, name: string): T | undefined {
    return this.list(kind, namespace, { name })[0]
  }

  list<T extends KubeObject>(kind: Kind<T>, namespace: string, filter: Filter = {}): readonly T[] {
    return (this.#query(kind, namespace, filter, true) ?? []) as readonly T[]
  }

  peek<T extends KubeObject>(kind: Kind<T>, namespace: string, filter: Filter = {}): readonly T[] | undefined {
    return this.#query(kind, namespace, filter, false) as readonly T[] | undefined
  }

  prefetch(kind: GroupKind, namespace: string, filter: Filter = {}): void {
    const resource = (isBuiltIn(kind) ? this.#cluster.discovery : this.#cluster.discover()).catalog.find(kind)
    if (!resource || matchesNothing(filter) || this.#isOffPath(resource)) return
    const [scope, part] = locate(resource, namespace, filter)
    if (part.name !== undefined && this.#cluster.setHolding(scope, nameTopic(scope.namespace, part.name))) return
    const pool = this.#cluster.pool(scope)
    const feed = pool.find(part)
    if (!feed) this.#tracker.anticipate(() => pool.want(part))
    // A list may prove too wide, and the part has to be asked for at once then.
    else if (feed.isOnTrial) this.#tracker.expect(feed)
  }

  hasPassed(moment: number): boolean {
    return this.#tracker.hasPassed(moment)
  }

  statusSchema(kind: GroupKind): StatusSchema | undefined {
    const resource = this.catalog()?.find(kind)
    if (!resource) return undefined
    const schema = this.#cluster.schema(resource)
    this.#tracker.glance(schema)
    return schema.statusOf(resource)
  }

  prefetchSchema(kind: GroupKind): void {
    const resource = this.#cluster.discovery.catalog.find(kind)
    if (resource?.hasStatusSubresource !== false) return
    this.#tracker.anticipate(() => ({ open: () => this.#cluster.schema(resource) }))
  }

  /** The cluster's kinds, once they are known. */
  catalog(required = true): Catalog | undefined {
    const discovery = this.#cluster.discover()
    // A kind that was found needs no fresh proof: reading its objects is one.
    if (discovery.loaded) this.#tracker.glance(discovery)
    else this.#tracker.use(discovery, EVERYTHING, required)
    return discovery.loaded ? discovery.catalog : undefined
  }

  /** As `catalog`, for these kinds or spellings alone. */
  catalogFor(kinds: readonly (GroupKind | string)[], required = true): Catalog | undefined {
    return this.#cluster.knows(kinds) ? this.#cluster.discovery.catalog : this.catalog(required)
  }

  /** Says that the judgement rests on a kind not being served, which keeps discovery fresh. */
  missKind(): void {
    this.#tracker.use(this.#cluster.discover(), EVERYTHING, true)
  }

  /** The HTTP status of a path. */
  status(path: string): number | undefined {
    const reading = this.#cluster.pathStatus(path)
    return this.#tracker.use(reading, EVERYTHING, true) ? reading.status : undefined
  }

  /** `undefined` where the answer is not known, as opposed to empty. */
  read(scope: Scope, part: ScopePart, required = true, classify?: Classify): readonly KubeObject[] | undefined {
    if (this.#isOffPath(scope.resource) && !classify) return undefined
    const name = part.name === undefined ? undefined : nameTopic(scope.namespace, part.name)
    const holder = name === undefined ? undefined : this.#cluster.setHolding(scope, name)
    const feed = holder ?? this.#feedFor(scope, part, required)
    let found: readonly KubeObject[] | undefined
    if (feed && name !== undefined) {
      const object = feed.index.byName.get(name)
      if (this.#tracker.use(feed, name, required)) found = object ? [object] : []
    } else if (feed && !feed.tooWide) {
      const { topic, objects } =
        part.owner === undefined ? feed.index.labelled(part.labels ?? {}) : feed.index.ownedBy(part.owner)
      if (this.#tracker.use(feed, topic, required, classify)) found = objects
    } else if (feed && part.owner !== undefined && part.isSet) {
      found = this.#ownedAmongMany(scope, part.owner)
    }
    // A cluster may serve one of Kubernetes' own kinds at another version, or be no cluster at all.
    if (feed?.fault?.type === 'backend') this.catalog(required)
    if (required && (classify || part.isSet || found?.length === 0)) feed?.relyOnAbsence()
    if (this.#tracker.loading) this.#firstMiss = scope.resource
    return found
  }

  #query(kind: GroupKind, namespace: string, filter: Filter, required: boolean): readonly KubeObject[] | undefined {
    if (this.#isOffPath(kind)) return undefined
    const catalog = this.catalogFor([kind], required)
    if (!catalog && this.#tracker.loading) this.#firstMiss = kind
    const resource = catalog?.find(kind)
    if (!resource) {
      if (catalog && required) this.missKind()
      return catalog && []
    }
    return matchesNothing(filter) ? [] : this.read(...locate(resource, namespace, filter), required)
  }

  /** Where the scope is too long to read whole, its metadata tells which names to read. */
  #ownedAmongMany(scope: Scope, owner: string): readonly KubeObject[] | undefined {
    const feed = this.#feedFor({ ...scope, metadataOnly: true }, {}, false)
    if (!feed) return undefined
    const { topic, objects } = feed.index.ownedBy(owner)
    if (!this.#tracker.use(feed, topic, false)) return undefined
    const each = objects.map((one) =>
      this.read({ ...scope, namespace: namespaceOf(one) }, { name: nameOf(one) }, false),
    )
    return each.every((found) => found !== undefined) ? each.flat() : undefined
  }

  /** After a miss the rule is on a path that it would not take, so only more of the same is worth fetching. */
  #isOffPath(kind: GroupKind): boolean {
    return this.#firstMiss !== undefined && kindKey(this.#firstMiss) !== kindKey(kind)
  }

  #feedFor(scope: Scope, part: ScopePart, required: boolean): Feed | undefined {
    const pool = this.#cluster.pool(scope)
    const feed = pool.find(part)
    if (!feed) this.#tracker.demand({ want: () => pool.want(part), reading: () => pool.find(part), required })
    return feed
  }
}
