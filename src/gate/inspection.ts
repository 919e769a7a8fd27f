import { isDeepStrictEqual } from 'node:util'
import type { PodSelector, Stuck } from '../kinds/definition.js'
import type { Finding } from '../model/result.js'
import { Computation, Scheduler, type Tracker } from '../view/computation.js'
import type { Judgement, Leads } from './checks/check.js'
import { ownVerdict, type Item } from './item.js'

const MAX_WATCHED_FOR_STUCK = 500
const MAX_DIAGNOSED = 20

/** Follows one kind of lead for the items that it has admitted, for as long as they are not ready. */
class Roster<T> {
  readonly values = new Map<Item, T>()
  readonly #scheduler: Scheduler
  readonly #leadOf: (leads: Leads) => ((tracker: Tracker) => T | undefined) | undefined
  readonly #onChange: ((item: Item) => void) | undefined
  readonly #entries = new Map<Item, { computation: Computation; judgement?: Judgement }>()

  constructor(
    scheduler: Scheduler,
    leadOf: (leads: Leads) => ((tracker: Tracker) => T | undefined) | undefined,
    onChange?: (item: Item) => void,
  ) {
    this.#scheduler = scheduler
    this.#leadOf = leadOf
    this.#onChange = onChange
  }

  prune(unready: ReadonlySet<Item>): void {
    for (const [item, entry] of this.#entries) {
      if (!unready.has(item)) {
        entry.computation.close()
        this.#entries.delete(item)
        this.values.delete(item)
      } else if (entry.judgement !== item.judgement) {
        entry.judgement = item.judgement
        entry.computation.invalidate()
      }
    }
  }

  admit(item: Item, capacity = Infinity): void {
    if (this.#entries.size >= capacity || this.#entries.has(item) || !this.#leadOf(item.judgement?.leads ?? {})) return
    const computation = new Computation(this.#scheduler, (tracker) => {
      const value = this.#leadOf(item.judgement?.leads ?? {})?.(tracker)
      // A cause stands until a better one is known, but nothing is given up on what may be old.
      if (tracker.loading && this.#onChange) return
      if (this.#onChange && !isDeepStrictEqual(value ?? [], this.values.get(item) ?? [])) this.#onChange(item)
      if (value === undefined || tracker.loading) this.values.delete(item)
      else this.values.set(item, value)
    })
    this.#entries.set(item, { computation, judgement: item.judgement })
  }
}

/** Looks behind what is not ready, at pods and events. What it cannot read, it does without. */
export class Inspection {
  readonly #scheduler = new Scheduler({ background: true })
  readonly #changed: Item[] = []
  readonly #stuck = new Roster(this.#scheduler, ({ stuck }) => stuck)
  readonly #backends = new Roster(this.#scheduler, ({ backends }) => backends)
  readonly #findings = new Roster(
    this.#scheduler,
    ({ diagnose }) => diagnose,
    (item) => this.#changed.push(item),
  )

  get loading(): boolean {
    return this.#scheduler.loading.size > 0
  }

  get stuck(): ReadonlyMap<Item, Stuck> {
    return this.#stuck.values
  }

  /** Known only while something is stuck. */
  get backends(): ReadonlyMap<Item, readonly PodSelector[]> {
    return this.#backends.values
  }

  get findings(): ReadonlyMap<Item, readonly Finding[]> {
    return this.#findings.values
  }

  /** Returns the items whose findings have changed. */
  update(unready: ReadonlySet<Item>): Item[] {
    for (const roster of [this.#stuck, this.#backends, this.#findings]) roster.prune(unready)
    for (const item of unready) {
      this.#stuck.admit(item, MAX_WATCHED_FOR_STUCK)
      if (this.stuck.size > 0) this.#backends.admit(item)
      // Places are kept for what is known to be in trouble.
      const isInTrouble = this.stuck.has(item) || ownVerdict(item).state === 'failed'
      this.#findings.admit(item, MAX_DIAGNOSED * (isInTrouble ? 2 : 1))
    }
    this.#scheduler.settle()
    return this.#changed.splice(0)
  }
}
