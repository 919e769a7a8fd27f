import type { Cluster } from '../cluster/cluster.js'
import { messageOf } from '../model/errors.js'
import type { Progress, Report } from '../model/result.js'
import { Graph } from './graph.js'
import type { Item } from './item.js'
import { Narrator } from './narrator.js'
import type { Line } from './reach.js'
import { Referee, type Ending, type Timing } from './referee.js'
import { rowsOf } from './rows.js'

const TICK_MS = 200
/** Under a flood of changes, rounds rest for this many times what they cost, up to the longest rest. */
const REST_FACTOR = 5
const LONGEST_REST_MS = 50

export interface Plan {
  readonly lines: readonly Line[]
  readonly clusters: readonly Cluster[]
  /** Empty unless the run spans clusters. */
  readonly clusterNames: ReadonlyMap<Cluster, string>
  readonly timing: Timing
  /** On the clock of `performance.now()`. */
  readonly start: number
}

export interface Audience {
  readonly signal?: AbortSignal
  readonly onProgress?: (progress: Progress) => void
}

export interface Findings extends Omit<Report, 'elapsedMs' | 'logs'> {
  readonly items: readonly Item[]
}

/** The one loop: judge what has changed, ask the referee, and sleep until a reading or the clock has news. */
export function wait(plan: Plan, { signal, onProgress }: Audience): Promise<Findings> {
  const { lines, clusters, clusterNames, timing, start } = plan
  const graph = new Graph(lines)
  const referee = new Referee(graph, clusters, timing, start)
  const context = { start, clusterNames }
  const narrator = new Narrator(graph, context, onProgress)

  return new Promise((resolve) => {
    let cancelRound = (): void => undefined
    let roundAt = Infinity
    let restUntil = 0
    let isOver = false

    function finish(ending: Ending): void {
      isOver = true
      cancelRound()
      signal?.removeEventListener('abort', cancel)
      for (const cluster of clusters) cluster.stop()
      const { items, warnings } = graph
      const exports = items.flatMap(({ judgement }) => judgement?.exports ?? [])
      resolve({ ...ending, resources: rowsOf(items, context), exports, warnings: [...warnings], items })
    }

    function cancel(): void {
      finish({ outcome: 'cancelled' })
    }

    function guarded(step: () => void): void {
      try {
        if (!isOver) step()
      } catch (error) {
        finish({ outcome: 'error', error: messageOf(error) })
      }
    }

    function round(): void {
      roundAt = Infinity
      const began = performance.now()
      graph.update()
      const now = performance.now()
      const ending = referee.round(now)
      narrator.tell(now, referee.outlook(now))
      if (isOver) return
      if (ending) {
        finish(ending)
        return
      }
      for (const cluster of clusters) cluster.closeUnused(now)
      const ended = performance.now()
      restUntil = ended + Math.min((ended - began) * REST_FACTOR, LONGEST_REST_MS)
      schedule(Math.min(ended + TICK_MS, referee.nextDue > now ? referee.nextDue : Infinity))
    }

    function schedule(at: number): void {
      if (at >= roundAt) return
      cancelRound()
      roundAt = at
      const delay = at - performance.now()
      if (delay > 0) {
        const timer = setTimeout(guarded, Math.ceil(delay), round)
        cancelRound = () => {
          clearTimeout(timer)
        }
      } else {
        const immediate = setImmediate(guarded, round)
        cancelRound = () => {
          clearImmediate(immediate)
        }
      }
    }

    for (const { link } of clusters) {
      link.wake = () => {
        guarded(() => {
          referee.noticeChange()
          // First reads are no flood, and neither is the change that may be the last.
          schedule(link.following && graph.unready.size > 1 ? restUntil : 0)
        })
      }
    }
    signal?.addEventListener('abort', cancel)
    guarded(signal?.aborted ? cancel : round)
  })
}
