import type { Batch } from '../../view/computation.js'
import { ONE_PAGE } from '../../view/view.js'
import type { Feed, FeedOptions } from './feed.js'
import type { Scope } from './scope.js'

/** Up to this many names or label sets get a feed each; more share one list. */
export const FEW = 3
/** A shared list is not worth it where it brings this many strangers for each object that is wanted. */
const STRANGERS_PER_OBJECT = 50
/** Nor where it is longer than this for each, unless it is short anyway. */
const LENGTH_PER_OBJECT = 100_000
const SHORT_LENGTH = 2_000_000
/** Looking for what an object owns, or for a hint, is worth one page of strangers. */
const MOST_SEARCHED = 500
const SEARCH = '^'
const GUESS = '?'
const GUESS_LIMITS = { maxObjects: STRANGERS_PER_OBJECT, pageSize: STRANGERS_PER_OBJECT, maxLength: SHORT_LENGTH }
/** A list of these would be megabytes of schemas, or the data of every Secret in the namespace. */
const NEVER_SHARED = ['CustomResourceDefinition', 'Secret']

/** Part of a scope: one name, the objects with some labels or an owner, or with none of these, all of it. */
export interface ScopePart {
  readonly name?: string
  readonly labels?: Readonly<Record<string, string>>
  readonly owner?: string
  readonly isSet?: boolean
  readonly isGuess?: boolean
}

type Limits = Omit<FeedOptions, 'onUnserved'>

export type OpenFeed = (scope: Scope, limits?: Limits) => Feed

function selectorOf(labels: ScopePart['labels']): string {
  const pairs = Object.entries(labels ?? {}).map(([key, value]) => `${key}=${value}`)
  return pairs.sort().join(',')
}

function keyOf({ name, labels, owner, isGuess }: ScopePart): string {
  if (isGuess) return GUESS
  if (owner !== undefined) return SEARCH
  return name === undefined ? selectorOf(labels) : `/${name}`
}

/** The feeds of one scope. It decides whether the parts that are wanted get a feed each or share one. */
export class FeedPool implements Batch {
  readonly scope: Scope
  readonly #openFeed: OpenFeed
  readonly #feeds = new Map<string, Feed>()
  readonly #wanted = new Map<string, ScopePart>()
  #shared: Feed | undefined
  #searched: Feed | undefined
  #guessed: Feed | undefined
  #mayShare: boolean

  constructor(scope: Scope, open: OpenFeed) {
    this.scope = scope
    this.#openFeed = open
    this.#mayShare = !NEVER_SHARED.includes(scope.resource.kind) || scope.metadataOnly === true
  }

  get whole(): Feed | undefined {
    return this.#feeds.get('')
  }

  get widest(): Feed | undefined {
    return this.whole ?? this.#searched
  }

  get isEmpty(): boolean {
    return this.#feeds.size === 0 && !this.#shared && !this.#searched && !this.#guessed
  }

  get #loadedWide(): Feed | undefined {
    return [this.#shared, this.whole, this.#searched, this.#guessed].find((wide) => wide?.loaded && !wide.tooWide)
  }

  get #searchLimits(): Limits {
    // Metadata can hold a copy of the whole object, as kubectl last applied it.
    return { maxObjects: MOST_SEARCHED, maxLength: this.scope.metadataOnly ? SHORT_LENGTH : Infinity }
  }

  /** The feed that covers a part, if one has been opened. */
  find(part: ScopePart): Feed | undefined {
    const key = keyOf(part)
    if (key === '') return this.whole
    if (key === SEARCH) return this.#loadedWide ?? this.widest
    // A server that is starting up refuses everyone for a moment, so a list that has worked is kept, or taken up again.
    const known = this.#loadedWide ?? this.#feeds.get(key)
    if (known) return known
    for (const wide of [this.#shared, this.whole]) {
      if (!wide) continue
      if (!wide.tooWide && wide.fault?.type !== 'forbidden' && wide.fault?.type !== 'fatal') return wide
      this.#mayShare = false
    }
    return this.#guessed?.isOnTrial ? this.#guessed : undefined
  }

  /** Sends the readers of single parts to the wide list, once that has loaded. */
  consolidate(): void {
    if (!this.#loadedWide) return
    for (const [key, feed] of this.#feeds) {
      if (key === '') continue
      this.#feeds.delete(key)
      feed.publishAll()
    }
  }

  want(part: ScopePart): this {
    this.#wanted.set(keyOf(part), part)
    return this
  }

  open(): void {
    // Parts that are known are most likely the ones that the guess is after.
    if (this.#wanted.delete(GUESS) && this.#wanted.size === 0 && this.isEmpty) {
      this.#guessed = this.#openFeed(this.scope, GUESS_LIMITS)
    }
    if (this.#wanted.has('') && !this.whole) this.#feeds.set('', this.#openFeed(this.scope))
    const search = this.#wanted.delete(SEARCH) && !this.find(ONE_PAGE) ? this.#searchLimits : undefined
    const missing = [...this.#wanted].filter(([, part]) => !this.find(part))
    this.#wanted.clear()
    const count = this.#feeds.size + missing.length
    if (missing.length > 0 && count > FEW && this.#mayShare) {
      this.#shared = this.#openFeed(this.scope, {
        maxObjects: Math.max(count * STRANGERS_PER_OBJECT, search?.maxObjects ?? 0),
        maxLength: Math.max(count * LENGTH_PER_OBJECT, search?.maxLength ?? SHORT_LENGTH),
      })
      // It would be the same list again.
      if (search) this.#searched = this.#shared
      return
    }
    if (search) this.#searched = this.#openFeed(this.scope, search)
    for (const [key, { name, labels }] of missing) {
      const labelSelector = [this.scope.labelSelector, name === undefined && selectorOf(labels)]
        .filter(Boolean)
        .join(',')
      this.#feeds.set(key, this.#openFeed({ ...this.scope, name, labelSelector }))
    }
  }

  forget(feeds: ReadonlySet<unknown>): void {
    for (const [key, feed] of this.#feeds) if (feeds.has(feed)) this.#feeds.delete(key)
    if (feeds.has(this.#shared)) this.#shared = undefined
    if (feeds.has(this.#guessed)) this.#guessed = undefined
    // One that was too wide has stopped, and is kept so that it is not tried again.
    if (feeds.has(this.#searched) && !this.#searched?.tooWide) this.#searched = undefined
  }
}
