import type { GroupKind, Kind, KubeObject } from '../model/object.js'

export interface Filter {
  readonly name?: string
  /** Labels that must all be equal. */
  readonly labels?: Readonly<Record<string, string>>
  /**
   * The UID of one of their owners, in place of a name or labels. The server cannot select by that, so all of the
   * namespace is read. More than one page counts as unreadable, unless `isSet` is given too. For `peek` only.
   */
  readonly owner?: string
  /** Each object counts, so the verdict also rests on there being no others. */
  readonly isSet?: boolean
  /** A field selector, which the server applies. Each distinct one costs a request. */
  readonly fields?: string
  /** Only `metadata` is needed, so Secrets' data and large bodies stay on the server. */
  readonly metadataOnly?: boolean
  /** Some objects will be wanted, whose names are not known yet. If the namespace has few, all are read. For `prefetch` only. */
  readonly isGuess?: boolean
}

/** As a filter: all of the namespace, but only where that is at most one page. For `peek` only. */
export const ONE_PAGE = { owner: '*' } as const satisfies Filter

/**
 * One cluster, as a rule sees it. What has not been fetched yet reads as absent: the gate then drops the rule's answer,
 * fetches it and asks again, as it does whenever something that the rule read changes.
 *
 * The namespace is ignored for cluster-scoped kinds, and '' means all. A kind that is not served has no objects.
 */
export interface PeekView {
  /** Evidence that can be done without: `undefined` where it may not or cannot be read. */
  peek<T extends KubeObject>(kind: Kind<T>, namespace: string, filter?: Filter): readonly T[] | undefined
  /**
   * Names a read that is still to come, so that it shares the round trip of the next one that has to be fetched. Once
   * a rule has missed something, it gets nothing of another kind, so call this before the first read.
   */
  prefetch(kind: GroupKind, namespace: string, filter?: Filter): void
  /** Whether a moment, in epoch milliseconds, has come. If it is still ahead, the rule is asked again then. */
  hasPassed(moment: number): boolean
}

/** A kind has a status, or may get one that its schema does not name, or can hold none. */
export type StatusSchema = 'declared' | 'open' | 'none'

export interface View extends PeekView {
  /** Evidence that decides the verdict: a lasting refusal ends the run with an error. */
  get<T extends KubeObject>(kind: Kind<T>, namespace: string, name: string): T | undefined
  /** As `get`, for several objects. */
  list<T extends KubeObject>(kind: Kind<T>, namespace: string, filter?: Filter): readonly T[]
  /** `undefined` where nobody can tell. */
  statusSchema(kind: GroupKind): StatusSchema | undefined
  /** Fetches that together with the objects, if they are likely to have no status. */
  prefetchSchema(kind: GroupKind): void
}

type Lookup = <T extends KubeObject>(objects: readonly T[] | undefined, key: string) => readonly T[]

/**
 * Finds objects by keys of one's own. A list is indexed once however many rules search it, so that 500 objects do not
 * each scan their whole namespace.
 */
export function lookupBy(keysOf: (object: KubeObject) => readonly string[]): Lookup {
  const indexes = new WeakMap<readonly KubeObject[], Map<string, KubeObject[]>>()
  return <T extends KubeObject>(objects: readonly T[] | undefined, wanted: string) => {
    if (!objects) return []
    const index = indexes.get(objects) ?? indexBy(objects, keysOf)
    indexes.set(objects, index)
    return (index.get(wanted) ?? []) as T[]
  }
}

/** The items that have each key, in their order. */
export function indexBy<T>(items: readonly T[], keysOf: (item: T) => readonly string[]): Map<string, T[]> {
  const index = new Map<string, T[]>()
  for (const item of items) {
    for (const key of keysOf(item)) {
      const found = index.get(key)
      if (found) found.push(item)
      else index.set(key, [item])
    }
  }
  return index
}
