import type { Outcome } from '../model/result.js'
import type { Verdict } from '../model/verdict.js'
import type { Settings } from '../options/settings.js'
import { SILENCE_MS, type Reading, type Remote } from '../view/reading.js'
import { Attention } from './attention.js'
import { Confirmation, READ_PATIENCE_MS, readingsOf, SPREAD_MS } from './confirmation.js'
import { Deadlines } from './deadlines.js'
import { explainFaults, isHopeless } from './faults.js'
import { Grace } from './grace.js'
import type { Graph } from './graph.js'
import { Inspection } from './inspection.js'
import { ownVerdict, type Item, type ItemStatus } from './item.js'
import type { Outlook } from './progress.js'

/** How long a red ending waits for first reads that would tell its causes. */
const EXPLANATION_PATIENCE_MS = 2000
const NOTABLE_OUTAGE_MS = 3000

export type Timing = Pick<Settings, 'timeoutMs' | 'stableForMs' | 'failFast' | 'failureGraceMs'>

export interface Ending {
  readonly outcome: Outcome
  readonly error?: string
}

/** The ending that what is known so far points to. */
type Leaning = 'ready' | 'failed' | 'timeout'

/** A leaning, while a fresh read puts it to the test. */
interface Trial {
  readonly leaning: Leaning
  readonly since: number
  readonly confirmation: Confirmation
}

/**
 * Decides when the wait is over. Each round runs the clocks, leans towards an ending or none, and ends only on a
 * leaning that has survived a fresh read.
 */
export class Decider {
  readonly #deadlines: Deadlines
  readonly #graph: Graph
  readonly #remotes: readonly Remote[]
  readonly #timing: Timing
  readonly #start: number
  readonly #inspection = new Inspection()
  readonly #grace: Grace
  readonly #attention: Attention
  /** The first reads did not settle it, so readings watch or poll. */
  following = false
  /** When the first reads were all in. */
  #loadedAt: number | undefined
  /** `stable-for`, or longer once a crash loop has been seen that looks ready between its crashes. */
  #stableForMs: number
  /** Since when all has been ready without a break. */
  #readySince: number | undefined
  /** A timeout has been confirmed. It stands, though without fail-fast the wait goes on. */
  #hasTimedOut = false
  /** The required readings that have a fault. */
  #faulty: readonly Reading[] = []
  #trial: Trial | undefined

  constructor(graph: Graph, remotes: readonly Remote[], timing: Timing, start: number) {
    this.#graph = graph
    this.#attention = new Attention(graph)
    this.#remotes = remotes
    this.#timing = timing
    this.#stableForMs = timing.stableForMs
    this.#start = start
    this.#deadlines = new Deadlines(start, timing.timeoutMs)
    this.#grace = new Grace(this.#inspection, timing.failureGraceMs)
  }

  /** When time alone can next change the answer. */
  get nextDue(): number {
    return Math.min(this.#deadlines.next, (this.#readySince ?? Infinity) + this.#stableForMs)
  }

  readonly statusOf = (item: Item): ItemStatus => {
    const [verdict, timedOut] = [this.#verdictOf(item), this.#deadlines.timedOut.has(item)]
    const ending = verdict.state === 'failed' ? 'failed' : timedOut ? 'late' : undefined
    return { verdict, timedOut, findings: this.#grace.withRootCause(item, this.#inspection.findingsOf(item, ending)) }
  }

  outlook(now: number): Outlook {
    const stableForMs = this.#stableForMs
    const due = Math.min(this.#deadlines.next, this.#deadlines.last + stableForMs)
    const holding = (this.#readySince ?? -Infinity) + stableForMs - now
    const outage = this.#faulty.find((one) => one.inOutage && now - one.faultSince >= NOTABLE_OUTAGE_MS)
    const grace = this.#grace.next
    return {
      grace: grace && { id: grace.item.id, remainingMs: Math.max(0, Math.round(grace.endsAt - now)) },
      remainingMs: Number.isFinite(due) ? Math.max(0, Math.round(due - now)) : undefined,
      holdingMs: holding > 0 ? Math.round(holding) : undefined,
      outage: outage?.fault?.message,
    }
  }

  /** Under `stable-for`, even a break that is over by the next round counts, so each change is judged as it comes. */
  noticeChange(): void {
    if (this.#readySince === undefined || this.#stableForMs === 0) return
    this.#graph.update()
    if (this.#isBroken) this.#readySince = undefined
  }

  /** The ending, if there is one, and the items that have news for the user. */
  round(now: number): { ending?: Ending; changed: ReadonlySet<Item> } {
    const readings = readingsOf(this.#remotes)
    this.#faulty = readings.filter(({ fault, uses }) => fault && uses.required > 0)
    const changed = this.#runClocks(readings, now)
    const ending = this.#decide(now)
    if (this.following && this.#stableForMs > 0) for (const reading of readings) reading.follow(true)
    else if (this.following) this.#attention.update(readings)
    // A trial reads for itself, and would never be over if further reads kept beginning.
    if (this.following && !this.#trial) this.#attention.revisit(readings, now)
    return { ending, changed }
  }

  #verdictOf(item: Item): Verdict {
    return this.#grace.failures.get(item) ?? ownVerdict(item)
  }

  #hasFailed(item: Item): boolean {
    return item.judgement !== undefined && this.#verdictOf(item).state === 'failed'
  }

  #isAwaited(item: Item): boolean {
    return !this.#hasFailed(item) && !this.#deadlines.timedOut.has(item)
  }

  #decide(now: number): Ending | undefined {
    const hopeless = this.#faulty.find((reading) => isHopeless(reading, now))
    if (hopeless) return this.#error([hopeless, ...this.#faulty])

    const leaning = this.#leaning(now)
    if (leaning !== this.#trial?.leaning) this.#trial = leaning && this.#beginTrial(leaning, now)
    // A read that fails is tried again by itself, so a brief fault is no reason to watch the rest.
    const isFaulty = this.#faulty.some(({ faultSince }) => now - faultSince >= SILENCE_MS)
    // A watch that began during a red trial would replay old states over the reads that are to decide it.
    this.following ||= leaning ? leaning === 'ready' && isFaulty : isFaulty || this.#hasToWait
    return this.#trial && this.#conclude(this.#trial, now)
  }

  get #hasToWait(): boolean {
    const { unready, loading } = this.#graph
    if (unready.size === 0) return !loading
    return [...unready].some(({ judgement, computation }) => !computation.tracker.blind && (judgement ?? !loading))
  }

  /** A judgement that waits for a first read has met something new, which may be a break. */
  get #isBroken(): boolean {
    return this.#graph.unready.size > 0 || this.#graph.loading
  }

  /** The graces, the timeouts and `stable-for`. */
  #runClocks(readings: readonly Reading[], now: number): Set<Item> {
    const graph = this.#graph
    const inOutage = this.#faulty.some((reading) => reading.inOutage)
    const judged = graph.takeChanged()
    const unready = [...graph.unready]
    // In a large deploy, most only wait for their first read, and have nothing to look into.
    const troubled = unready.filter(({ judgement }) => judgement)
    const diagnosed = this.#inspection.update(new Set(troubled))
    for (const { provenAfterMs = 0 } of this.#inspection.stuck.values()) {
      this.#stableForMs = Math.max(this.#stableForMs, provenAfterMs)
    }
    const pending = troubled.filter((item) => ownVerdict(item).state === 'pending')
    // No grace runs in an outage: pods that were stuck when they could last be read may have healed since.
    const isBlind = inOutage || readings.some((one) => one.used && one.loaded && one.inOutage)
    const isOnItsWay = (item: Item): boolean => !this.#deadlines.timedOut.has(item)
    const givenUp = this.#grace.update(now, isBlind ? [] : pending, isOnItsWay, graph.loading)
    this.#deadlines.note(judged)
    this.#attention.note(judged)
    this.#deadlines.update(
      unready.filter((item) => !this.#hasFailed(item)),
      now,
    )
    if (!graph.loading) this.#loadedAt ??= now
    if (this.#isBroken || (inOutage && this.#stableForMs > 0)) this.#readySince = undefined
    else this.#readySince ??= now
    const isHolding = now < (this.#readySince ?? -Infinity) + this.#stableForMs
    for (const remote of this.#remotes) remote.holding = isHolding
    return new Set([...judged, ...diagnosed, ...givenUp].filter(({ lines }) => lines.length > 0))
  }

  /** The end of the longest timeout and of `stable-for`, which cannot begin before the first reads are in. */
  get #lastMoment(): number {
    const stableForMs = this.#stableForMs
    return Math.max(this.#deadlines.last, stableForMs > 0 ? (this.#loadedAt ?? 0) : 0) + stableForMs
  }

  #leaning(now: number): Leaning | undefined {
    const unready = [...this.#graph.unready]
    const hasFailed = unready.some((item) => this.#hasFailed(item))
    const isWaiting = this.#graph.loading || unready.some((item) => this.#isAwaited(item))
    if (hasFailed && (this.#timing.failFast || !isWaiting)) return 'failed'
    if (this.#deadlines.overdue.length > 0 || (this.#hasTimedOut && !isWaiting)) return 'timeout'
    const isStable = this.#readySince !== undefined && now >= this.#readySince + this.#stableForMs
    // An ending that flips at each fresh read must not go on for ever.
    if (isStable && !isWaiting && now < this.#lastMoment + 2 * READ_PATIENCE_MS) return 'ready'
    return now >= this.#lastMoment ? 'timeout' : undefined
  }

  #beginTrial(leaning: Leaning, now: number): Trial {
    if (leaning === 'timeout' && (this.following || this.#faulty.length > 0)) {
      for (const remote of this.#remotes) remote.dropIdleSockets()
    }
    return { leaning, since: now, confirmation: new Confirmation(this.#remotes, this.#freshFrom(leaning, now), now) }
  }

  /** Reads that no waiting has followed may still be fresh. A pass checks their age itself, when the last is in. */
  #freshFrom(leaning: Leaning, now: number): number {
    if (this.following) return now
    if (leaning === 'ready') return this.#start
    return Math.max(this.#start, now - SPREAD_MS, leaning === 'timeout' ? this.#deadlines.overdueSince : 0)
  }

  /** The ending, once the trial's reads are in. Had they shown otherwise, the leaning would have changed. */
  #conclude({ leaning, since, confirmation }: Trial, now: number): Ending | undefined {
    if (leaning === 'ready') {
      if (confirmation.isFresh(now)) return { outcome: 'ready' }
      const isLost = now >= this.#lastMoment && confirmation.isOver(now) && confirmation.unanswered().length > 0
      return isLost ? this.#error(confirmation.unanswered()) : undefined
    }
    if (!confirmation.isOver(now)) return undefined
    // What has not been judged yet is not known to be late.
    const isUnjudged = this.#graph.loading || (leaning === 'timeout' && confirmation.lacksFirstAnswer)
    if (isUnjudged && now - since < READ_PATIENCE_MS) return undefined
    // A cause is looked for only once its object has been read, which a slow login can put off.
    const lookingSince = Math.max(since, this.#loadedAt ?? since)
    if (this.#inspection.loading && now - lookingSince < EXPLANATION_PATIENCE_MS) return undefined
    return leaning === 'failed' ? { outcome: 'failed' } : this.#timeOut(confirmation.unanswered(), now)
  }

  /** Marks what is late. Without fail-fast, the wait may go on for the rest. */
  #timeOut(unanswered: readonly Reading[], now: number): Ending | undefined {
    const { overdue } = this.#deadlines
    // What could not be read is not known to be late.
    const late = overdue.filter(({ computation }) => !unanswered.some((one) => computation.tracker.hasRead(one)))
    if (unanswered.length > 0 && late.length === 0) return this.#error(unanswered)
    this.#deadlines.confirm(overdue.length > 0 || this.#hasTimedOut ? overdue : this.#lastToBeReady())
    this.#hasTimedOut = true
    const unready = [...this.#graph.unready]
    const isWaiting = unready.some((item) => this.#isAwaited(item))
    if (this.#timing.failFast || !isWaiting || now >= this.#lastMoment) {
      return { outcome: unready.some((item) => this.#hasFailed(item)) ? 'failed' : 'timeout' }
    }
    this.#trial = undefined
    this.following = true
    return undefined
  }

  /** What to blame when all is ready, but came too late for `stable-for`. */
  #lastToBeReady(): Item[] {
    return this.#graph.items.toSorted((one, other) => (other.readyAt ?? 0) - (one.readyAt ?? 0)).slice(0, 1)
  }

  #error(readings: readonly Reading[]): Ending {
    return { outcome: 'error', error: explainFaults(readings, this.#graph.items) }
  }
}
