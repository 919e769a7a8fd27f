import type { Target } from '../model/target.js'
import type { Item } from './item.js'

const DEFAULT_TIMEOUT_MS = 600_000

/** For each line and each timeout on it, since when something under that timeout has not been ready. */
type Stretches = Map<Target, Map<number, number>>

/** An application is not healthy before its certificate is, so it gets as long as its slowest member. */
function inheritedTimeoutMs(item: Item): number {
  let longest = DEFAULT_TIMEOUT_MS
  if (item.members.length === 0) return longest
  const below = new Set(item.members)
  for (const { judgement, members } of below) {
    longest = Math.max(longest, judgement?.timeoutMs ?? 0)
    for (const member of members) below.add(member)
  }
  return longest
}

/** Tells whose time has run out. */
export class Deadlines {
  /** Past their time, as far as is known. */
  overdue: readonly Item[] = []
  /** When the last of those ran out of time. */
  overdueSince = -Infinity
  /** When the next item's time runs out. */
  next = Infinity
  readonly #timedOut = new Set<Item>()
  readonly #start: number
  readonly #timeoutMs: number | undefined
  #longestMs = 0
  #stretches: Stretches | undefined

  constructor(start: number, timeoutMs: number | undefined) {
    this.#start = start
    this.#timeoutMs = timeoutMs
  }

  /** After this, nothing gets more time, however briefly it has not been ready. */
  get last(): number {
    return this.#start + this.#longestMs
  }

  /** Those whose time a fresh read has shown to be over. */
  get timedOut(): ReadonlySet<Item> {
    return this.#timedOut
  }

  confirm(items: readonly Item[]): void {
    for (const item of items) this.#timedOut.add(item)
  }

  /** Every item counts towards the longest timeout, also one that has been ready all along. */
  note(items: Iterable<Item>): void {
    for (const item of items) {
      for (const line of item.lines) this.#longestMs = Math.max(this.#longestMs, this.#timeoutOf(item, line))
    }
  }

  update(pending: readonly Item[], now: number): void {
    this.note(pending)
    const stretches: Stretches = new Map()
    const overdue = []
    this.next = Infinity
    this.overdueSince = -Infinity
    for (const item of pending) {
      if (this.#timedOut.has(item)) continue
      let due = this.last
      for (const line of item.lines) {
        const timeoutMs = this.#timeoutOf(item, line)
        const since = this.#stretches ? (this.#stretches.get(line)?.get(timeoutMs) ?? now) : this.#start
        stretches.set(line, (stretches.get(line) ?? new Map<number, number>()).set(timeoutMs, since))
        due = Math.min(due, since + timeoutMs)
      }
      if (due <= now) {
        overdue.push(item)
        this.overdueSince = Math.max(this.overdueSince, due)
      } else this.next = Math.min(this.next, due)
    }
    this.overdue = overdue
    this.#stretches = stretches
  }

  #timeoutOf(item: Item, line: Target): number {
    return line.timeoutMs ?? this.#timeoutMs ?? item.judgement?.timeoutMs ?? inheritedTimeoutMs(item)
  }
}
