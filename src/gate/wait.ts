import type { Cluster } from '../cluster/cluster.js'
import { messageOf } from '../model/errors.js'
import type { Change, ContainerRef, Progress, Report } from '../model/result.js'
import type { Remote } from '../view/reading.js'
import { readChanges } from './changes.js'
import { Decider, type Ending, type Timing } from './decider.js'
import { Graph } from './graph.js'
import type { PlannedLine } from './item.js'
import type { LiveLogs } from './live-logs.js'
import type { LogTails } from './logs.js'
import { unprobedWarning } from './probed-lines.js'
import { ProgressReporter } from './progress.js'
import { closingWarningsOf, rowsOf } from './rows.js'

const TICK_MS = 200
/** Under a flood of changes, rounds rest for this many times what they cost, up to the longest rest. */
const REST_FACTOR = 5
const LONGEST_REST_MS = 50
/** Judging stops this often to let signals in, and at least this often for the clocks. */
const SLICE_MS = 50
const LONGEST_UNDECIDED_MS = 2000

export interface Plan {
  readonly lines: readonly PlannedLine[]
  readonly remotes: readonly Remote[]
  /** Empty unless the run spans clusters. */
  readonly clusterNames: ReadonlyMap<Cluster, string>
  readonly timing: Timing
  readonly logs?: LogTails
  readonly liveLogs?: LiveLogs
  /** On the clock of `performance.now()`. */
  readonly start: number
}

export interface Audience {
  readonly signal?: AbortSignal
  readonly onProgress?: (progress: Progress) => void
}

export interface WaitResult extends Omit<Report, 'elapsedMs' | 'logs'> {
  /** The containers whose logs would tell more. */
  readonly containers: readonly (readonly [Cluster, ContainerRef])[]
}

/** The one loop: judge what has changed, ask the decider, and sleep until a reading or the clock has news. */
export function wait(plan: Plan, { signal, onProgress }: Audience): Promise<WaitResult> {
  const { lines, remotes, clusterNames, timing, start } = plan
  const graph = new Graph(lines)
  const decider = new Decider(graph, remotes, timing, start)
  const context = { start, clusterNames, statusOf: decider.statusOf }
  const reporter = onProgress && new ProgressReporter(graph, context, onProgress)

  return new Promise((resolve) => {
    let cancelRound = (): void => undefined
    let roundAt = Infinity
    let restUntil = 0
    let decidedAt = start
    let isOver = false

    function finish(ending: Ending): void {
      isOver = true
      cancelRound()
      signal?.removeEventListener('abort', cancel)
      const { items } = graph
      const unprobed = ending.outcome === 'ready' ? unprobedWarning(lines, items) : []
      const warnings = [...new Set([...graph.warnings, ...closingWarningsOf(items), ...unprobed])]
      const containers = items.flatMap((item) =>
        decider
          .statusOf(item)
          .findings.flatMap(({ container }) =>
            container && item.check.cluster ? [[item.check.cluster, container] as const] : [],
          ),
      )
      const exports = items.flatMap(({ judgement }) => judgement?.exports ?? [])
      const rows = rowsOf(items, context)
      const isRed = ending.outcome === 'failed' || ending.outcome === 'timeout'
      const conclude = (changes?: ReadonlyMap<number, Change[]>): void => {
        for (const remote of remotes) remote.stop()
        const resources = rows.map((row) => (changes?.has(row.id) ? { ...row, changes: changes.get(row.id) } : row))
        resolve({ ...ending, resources, exports, warnings, containers })
      }
      // The verdict stands whatever becomes of this last look.
      if (isRed)
        readChanges(items, context, remotes).then(conclude, () => {
          conclude()
        })
      else conclude()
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
      graph.update(began + SLICE_MS)
      const now = performance.now()
      if (graph.busy && now < decidedAt + LONGEST_UNDECIDED_MS) {
        schedule(now)
        return
      }
      decidedAt = now
      const { ending, changed } = decider.round(now)
      for (const item of changed) plan.logs?.note(item, decider.statusOf(item).findings)
      reporter?.report(now, changed, decider.outlook(now))
      if (isOver) return
      plan.liveLogs?.update(graph.items)
      if (ending) {
        finish(ending)
        return
      }
      for (const remote of remotes) remote.closeUnused(now)
      const ended = performance.now()
      restUntil = ended + Math.min((ended - began) * REST_FACTOR, LONGEST_REST_MS)
      schedule(Math.min(graph.busy ? now : ended + TICK_MS, decider.nextDue > now ? decider.nextDue : Infinity))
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

    for (const remote of remotes) {
      remote.wake = () => {
        guarded(() => {
          decider.noticeChange()
          // First reads are no flood, and neither is the change that may be the last.
          schedule(decider.following && graph.unready.size > 1 ? restUntil : 0)
        })
      }
    }
    signal?.addEventListener('abort', cancel)
    guarded(signal?.aborted ? cancel : round)
  })
}
