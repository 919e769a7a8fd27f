import type { TrackedView } from '../cluster/view.js'
import { InputError } from '../model/errors.js'
import { pending } from '../model/verdict.js'
import { Cell, Cells } from './cells.js'
import { identityOf, type Check, type Judgement } from './checks/check.js'
import { Item } from './item.js'
import { walk, type Line } from './reach.js'
import { refuseEmptiedLines, skipWarnings } from './skipping.js'

const MAX_ITEMS = 50_000

function haveSameMembers(one: Judgement | undefined, other: Judgement): boolean {
  const [before, after] = [one?.members ?? [], other.members ?? []]
  return before.length === after.length && before.every((check, index) => check.key === after[index]?.key)
}

/** Everything that is awaited now: what the lines name, and their members, each once. */
export class Graph {
  /** In the order of the lines, each before its members. */
  items: Item[] = []
  /** Not ready by their own judgement. */
  readonly unready = new Set<Item>()
  /** With news for the user, until someone clears this. */
  readonly changed = new Set<Item>()
  readonly warnings = new Set<string>()
  readonly #lines: readonly Line[]
  readonly #cells = new Cells({ background: false })
  readonly #byKey = new Map<string, Item>()
  /** Items whose verdict depends on what else is awaited. */
  readonly #curious = new Set<Item>()
  #identities: Set<string> | undefined
  /** Some item's members have changed, so the lines may reach other things now. */
  #reshaped = false
  #hasCheckedSkips = false
  #lastId = 0

  constructor(lines: readonly Line[]) {
    this.#lines = lines
    this.#trace()
  }

  /** Some judgement waits for a first read, so nothing can be concluded from the rest. */
  get loading(): boolean {
    return this.#cells.loading.size > 0
  }

  /** Judges again whatever has read something that changed. */
  update(): void {
    this.#cells.settle(() => {
      if (this.#reshaped) this.#trace()
    })
    if (!this.#hasCheckedSkips && !this.loading) this.#warnOfSkips()
  }

  #warnOfSkips(): void {
    const skipping = this.#lines.filter(({ target }) => target.skips.length > 0)
    // What a skip means depends on the cluster's kinds.
    if (!skipping.every(({ checks }) => checks.every(({ cluster }) => cluster.discovery.loaded))) return
    this.#hasCheckedSkips = true
    for (const warning of skipWarnings(skipping, this.items)) this.warnings.add(warning)
  }

  #judge(item: Item, view: TrackedView): void {
    const { check, judgement: before } = item
    const judged = check.judge(view, {
      member: item.isMember,
      removed: item.cell.removed,
      isAwaited: (kind, namespace, name) => {
        this.#curious.add(item)
        return this.#isAwaited(identityOf(check.cluster, kind, namespace, name))
      },
    })
    if (view.blind && view.fault) {
      // Evidence could not be read: the fault is the reason, and the members stay as they were last known.
      const verdict = pending(view.fault.message)
      this.#record(item, { ...(judged ?? before), members: before?.members, warning: undefined, verdict })
    } else if (judged && !view.loading) {
      this.#record(item, judged)
    }
  }

  #isAwaited(identity: string): boolean {
    this.#identities ??= new Set(
      this.items.map(({ check }) => identityOf(check.cluster, check.kind, check.namespace, check.name)),
    )
    return this.#identities.has(identity)
  }

  #record(item: Item, after: Judgement): void {
    const before = item.judgement
    item.judgement = after
    this.#reshaped ||= !haveSameMembers(before, after)
    if (after.warning) this.warnings.add(after.warning)
    const { state, reason } = after.verdict
    if (state !== before?.verdict.state || reason !== before.verdict.reason) this.changed.add(item)
    if (state !== 'ready') this.unready.add(item)
    else if (this.unready.delete(item)) item.readyAt = performance.now()
  }

  #itemFor(check: Check): Item {
    const known = this.#byKey.get(check.key)
    if (known) return known
    const cellFor = (item: Item): Cell =>
      new Cell(this.#cells, check.cluster, (view) => {
        this.#judge(item, view)
      })
    const item = new Item(++this.#lastId, check, cellFor)
    this.#byKey.set(check.key, item)
    this.unready.add(item)
    return item
  }

  /** Finds what the lines reach now, and drops what they no longer do. */
  #trace(): void {
    for (const item of this.items) Object.assign(item, { lines: [], members: [], parent: undefined })
    const { reached, named } = walk(this.#lines, (check) => this.#itemFor(check))
    if (reached.size > MAX_ITEMS) {
      throw new InputError(`More than ${MAX_ITEMS} objects are awaited, which is the limit. Split the wait into steps.`)
    }

    for (const item of this.items) if (!reached.has(item)) this.#drop(item)
    this.items = [...reached]
    refuseEmptiedLines(this.items)
    for (const item of reached) {
      const isMember = !named.has(item)
      if (isMember !== item.isMember || this.#curious.has(item)) item.cell.invalidate()
      item.isMember = isMember
    }
    this.#identities = undefined
    this.#reshaped = false
  }

  #drop(item: Item): void {
    item.cell.close()
    for (const set of [this.unready, this.changed, this.#curious]) set.delete(item)
    // A resolved name still says what took its place.
    if (!item.judgement?.resolved) this.#byKey.delete(item.check.key)
  }
}
