import { isConcrete, type Finding, type Progress, type Resource } from '../model/result.js'
import type { Graph } from './graph.js'
import { ownVerdict, type Item } from './item.js'
import { rowOf, type RowContext } from './rows.js'

const REMINDER_MS = 30_000
/** What has stood for less than this is usual in a healthy deploy. */
const RECENT_MS = 20_000
const MAX_WAITING_ROWS = 20

export type Outlook = Pick<Progress, 'remainingMs' | 'grace' | 'holdingMs' | 'outage'>

/** A message that counts attempts or nodes is still the same cause. */
const gistOf = ({ key }: Finding): string => key.replace(/\d+/g, '')

/** Tells the caller what has changed, and every so often that nothing has. */
export class ProgressReporter {
  readonly #graph: Graph
  readonly #context: RowContext
  readonly #listener: (progress: Progress) => void
  /** When each pending item, and each of its causes, stops being recent. */
  readonly #waits = new Map<Item, number>()
  readonly #causes = new Map<Item, ReadonlyMap<string, number>>()
  /** When each item has to be told again, since something of it is then no longer recent. */
  readonly #due = new Map<Item, number>()
  /** Ready themselves, with a member that is not. */
  readonly #held = new Set<Item>()
  #nextReminder: number
  #warningsTold = 0
  #outage: string | undefined

  constructor(graph: Graph, context: RowContext, listener: (progress: Progress) => void) {
    this.#graph = graph
    this.#context = context
    this.#listener = listener
    this.#nextReminder = context.start + REMINDER_MS
  }

  report(now: number, changed: ReadonlySet<Item>, outlook: Outlook): void {
    const { unready, items, warnings } = this.#graph
    const news = this.#newsAmong(changed, now)
    const reminder = now >= this.#nextReminder
    if (!reminder && outlook.outage === this.#outage && news.length === 0 && warnings.size === this.#warningsTold)
      return
    if (reminder) this.#nextReminder = now + REMINDER_MS
    const newWarnings = [...warnings].slice(this.#warningsTold)
    this.#warningsTold = warnings.size
    this.#outage = outlook.outage

    const total = items.filter((item) => isConcrete(item.check) || unready.has(item)).length
    this.#listener({
      elapsedMs: Math.round(now - this.#context.start),
      ...outlook,
      ready: total - unready.size,
      total,
      changed: news.map((item) => this.#rowOf(item, now)),
      waitingFor: this.#mostTelling(outlook).map((item) => this.#rowOf(item, now)),
      warnings: newWarnings,
      reminder,
    })
  }

  /** What has changed, what is no longer recent, and what its last member has let go. */
  #newsAmong(changed: ReadonlySet<Item>, now: number): Item[] {
    const news = new Set(changed)
    for (const [item, due] of this.#due) if (due <= now) news.add(item)
    for (const item of news) this.#age(item, now)
    const holders = [...this.#held, ...news].filter((item) => this.#held.has(item) || item.members.length > 0)
    // A holder comes after its members, and an inner one before an outer.
    for (const item of new Set(holders.toReversed())) {
      if (ownVerdict(item).state === 'ready' && this.#waitsForMember(item)) this.#held.add(item)
      else if (this.#held.delete(item) || news.delete(item)) news.add(item)
    }
    return [...news].filter(({ lines }) => lines.length > 0)
  }

  #waitsForMember(item: Item): boolean {
    // This runs in each round on a set of thousands, so only those with members of their own are collected.
    const holders = new Set([item])
    for (const { members } of holders) {
      for (const member of members) {
        if (this.#graph.unready.has(member)) return true
        if (member.members.length > 0) holders.add(member)
      }
    }
    return false
  }

  #age(item: Item, now: number): void {
    if (!this.#waits.has(item) && ownVerdict(item).state === 'ready') return
    const { verdict, findings } = this.#context.statusOf(item)
    const wait = this.#waits.get(item) ?? now + RECENT_MS
    // A cause has one age wherever it shows, so that all who have it come of age together and one can speak for them.
    const ageOf = (gist: string): number =>
      [...this.#causes.values()].find((known) => known.has(gist))?.get(gist) ?? now + RECENT_MS
    const causes = new Map(findings.map(gistOf).map((gist) => [gist, ageOf(gist)]))
    for (const known of [this.#waits, this.#causes, this.#due]) known.delete(item)
    if (verdict.state !== 'pending' || item.lines.length === 0) return
    this.#waits.set(item, wait)
    if (causes.size > 0) this.#causes.set(item, causes)
    const ahead = [wait, ...causes.values()].filter((moment) => moment > now)
    if (ahead.length > 0) this.#due.set(item, Math.min(...ahead))
  }

  #rowOf(item: Item, now: number): Resource {
    const row = rowOf(item, this.#context)
    if (this.#held.has(item)) return { ...row, heldByMembers: true }
    const wait = this.#waits.get(item)
    if (wait === undefined || row.overdue) return row
    const isRecent = (found: Finding): boolean => (this.#causes.get(item)?.get(gistOf(found)) ?? Infinity) > now
    return {
      ...row,
      recent: wait > now || undefined,
      findings: row.findings.map((found) => (isRecent(found) ? { ...found, recent: true } : found)),
    }
  }

  /** Of what has been read and is not ready: what fails next, then what has a cause, then the rest. */
  #mostTelling({ grace }: Outlook): Item[] {
    const rankOf = (item: Item): number => (item.id === grace?.id ? 2 : Number(this.#causes.has(item)))
    return [...this.#graph.unready]
      .filter(({ judgement }) => judgement)
      .sort((one, other) => rankOf(other) - rankOf(one))
      .slice(0, MAX_WAITING_ROWS)
  }
}
