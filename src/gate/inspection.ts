import { isDeepStrictEqual } from 'node:util'
import type { PodSelector, Stuck } from '../kinds/definition.js'
import { withNextStep } from '../kinds/findings.js'
import type { Finding } from '../model/result.js'
import { Computation, Scheduler, type Tracker } from '../view/computation.js'
import type { Judgement, Leads } from './checks/check.js'
import { ownVerdict, type Item } from './item.js'

/** Besides those that heal nothing. While that many are on their way, no grace runs anyway. */
const MAX_WATCHED_FOR_STUCK = 500
const MAX_DIAGNOSED = 20
/** Time for a pod to shut down, and for its controller to report the failure. */
const RECENT_MS = 60_000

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

  /** Its value may be out of date. */
  isLoading(item: Item): boolean {
    return this.#entries.get(item)?.computation.tracker.loading === true
  }

  admit(item: Item, capacity = Infinity): void {
    if (this.#entries.size >= capacity || this.#entries.has(item) || !this.#leadOf(item.judgement?.leads ?? {})) return
    const computation = new Computation(this.#scheduler, (tracker) => {
      const value = this.#leadOf(item.judgement?.leads ?? {})?.(tracker)
      // What is known stands until the answer is in.
      if (tracker.loading) return
      if (this.#onChange && !isDeepStrictEqual(value ?? [], this.values.get(item) ?? [])) this.#onChange(item)
      if (value === undefined) this.values.delete(item)
      else this.values.set(item, value)
    })
    this.#entries.set(item, { computation, judgement: item.judgement })
  }
}

function asEarlier(found: Finding): Finding {
  const { cause, container, command } = found
  const earlier = { ...found, cause: `earlier: ${cause}` }
  return container
    ? withNextStep(earlier, {
        advice: 'The pod may be gone, and then only log-lines has its log. To try',
        command,
      })
    : earlier
}

/** Looks behind what is not ready, at pods and events. What it cannot read, it does without. */
export class Inspection {
  readonly #scheduler = new Scheduler({ background: true })
  readonly #changed: Item[] = []
  /** The last findings about each item's pods. */
  readonly #remembered = new Map<Item, { readonly findings: readonly Finding[]; goneAt?: number }>()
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

  /** Whether what is known of its pods waits for a first read, so that nothing may be given up on it. */
  isUnsure(item: Item): boolean {
    return this.#stuck.isLoading(item)
  }

  /** Once it has failed or is late, a cause that has gone with its pod counts again. */
  findingsOf(item: Item, ending?: 'failed' | 'late'): readonly Finding[] {
    const present = this.#findings.values.get(item) ?? []
    if (!ending) return present
    const { findings = [], goneAt = Infinity } = this.#remembered.get(item) ?? {}
    // What is merely late has most likely got over anything but a crash.
    const gone = findings.filter(
      ({ key, isCrash }) => (isCrash ?? ending === 'failed') && !present.some((one) => one.key === key),
    )
    const earlier = gone.map(asEarlier)
    // One that went long before the end may have healed, and must not hide what is wrong now.
    return performance.now() - goneAt < RECENT_MS ? [...earlier, ...present] : [...present, ...earlier]
  }

  #remember(item: Item): void {
    const findings = this.#findings.values.get(item)?.filter(({ isFleeting }) => isFleeting) ?? []
    // The pods that a rollback starts have nothing to do with its cause.
    const known = this.#remembered.get(item)
    const isAftermath = known && ownVerdict(item).state === 'failed' && !findings.some(({ isCrash }) => isCrash)
    if (findings.length > 0 && !isAftermath) this.#remembered.set(item, { findings })
    else if (known) known.goneAt ??= performance.now()
  }

  /** Returns the items whose findings have changed. */
  update(unready: ReadonlySet<Item>): Item[] {
    for (const roster of [this.#stuck, this.#backends, this.#findings]) roster.prune(unready)
    for (const item of this.#remembered.keys()) if (!unready.has(item)) this.#remembered.delete(item)
    const helpless = [...unready].filter((item) => this.stuck.has(item) || ownVerdict(item).inError)
    for (const item of unready) {
      this.#stuck.admit(item, MAX_WATCHED_FOR_STUCK + helpless.length)
      if (this.stuck.size > 0) this.#backends.admit(item)
      // Places are kept for what is known to be in trouble.
      const isInTrouble = this.stuck.has(item) || ownVerdict(item).state === 'failed'
      this.#findings.admit(item, MAX_DIAGNOSED * (isInTrouble ? 2 : 1))
    }
    this.#scheduler.settle()
    for (const item of this.#changed) this.#remember(item)
    return this.#changed.splice(0)
  }
}
