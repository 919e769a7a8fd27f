import { isConcrete, type Progress } from '../model/result.js'
import type { Graph } from './graph.js'
import type { Item } from './item.js'
import { rowOf, type RowContext } from './rows.js'

const REMINDER_MS = 30_000
const MAX_WAITING_ROWS = 20

export type Outlook = Pick<Progress, 'remainingMs' | 'holdingMs' | 'outage'>

/** Tells the caller what has changed, and every so often that nothing has. */
export class ProgressReporter {
  readonly #graph: Graph
  readonly #context: RowContext
  readonly #listener: (progress: Progress) => void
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
    const reminder = now >= this.#nextReminder
    if (!reminder && outlook.outage === this.#outage && changed.size === 0 && warnings.size === this.#warningsTold)
      return
    if (reminder) this.#nextReminder = now + REMINDER_MS
    const newWarnings = [...warnings].slice(this.#warningsTold)
    this.#warningsTold = warnings.size
    this.#outage = outlook.outage

    const total = items.filter((item) => isConcrete(item.check) || unready.has(item)).length
    const waitingFor = []
    for (const item of unready) if (waitingFor.push(rowOf(item, this.#context)) >= MAX_WAITING_ROWS) break
    this.#listener({
      elapsedMs: Math.round(now - this.#context.start),
      ...outlook,
      ready: total - unready.size,
      total,
      changed: [...changed].map((item) => rowOf(item, this.#context)),
      waitingFor,
      warnings: newWarnings,
      reminder,
    })
  }
}
