import type { TrackedView } from '../cluster/view.js'
import { diagnose, diagnoseMisplaced, diagnoseMissing, diagnoseRelease } from '../diagnosis/diagnose.js'
import type { Finding } from '../model/result.js'
import { stuckOf } from '../readiness/stuck.js'
import { Cell, Cells } from './cells.js'
import type { Judgement } from './checks/check.js'
import type { Graph } from './graph.js'
import type { Item } from './item.js'

const MAX_WATCHED_FOR_STUCK = 500
const MAX_DIAGNOSED = 20

/** Runs one computation for each of a bounded number of items, for as long as they are not ready. */
class Roster {
  readonly #cells: Cells
  readonly #compute: (item: Item, view: TrackedView) => void
  readonly #entries = new Map<Item, { cell: Cell; judgement?: Judgement }>()

  constructor(cells: Cells, compute: (item: Item, view: TrackedView) => void) {
    this.#cells = cells
    this.#compute = compute
  }

  prune(unready: ReadonlySet<Item>): void {
    for (const [item, entry] of this.#entries) {
      if (!unready.has(item)) {
        entry.cell.close()
        this.#entries.delete(item)
        Object.assign(item, { stuck: undefined, findings: [] })
      } else if (entry.judgement !== item.judgement) {
        entry.judgement = item.judgement
        entry.cell.invalidate()
      }
    }
  }

  admit(item: Item, capacity: number): void {
    if (this.#entries.size >= capacity || this.#entries.has(item)) return
    const cell = new Cell(this.#cells, item.check.cluster, (view) => {
      this.#compute(item, view)
    })
    this.#entries.set(item, { cell, judgement: item.judgement })
  }
}

function findingsOf({ judgement, check, isMember, parent }: Item, view: TrackedView): Finding[] {
  if (check.type === 'release') return diagnoseRelease(check.name, check.namespace, view)
  if (judgement?.object) return diagnose(judgement.object, view)
  if (!judgement?.missing) return []
  // Only what the user typed can be a slip: the name of what a line names, and the namespace of a file's objects.
  if (!isMember) return diagnoseMissing(check.kind, check.namespace, check.name, view)
  return parent?.check.type === 'files' ? diagnoseMisplaced(check.kind, check.namespace, check.name, view) : []
}

const isDiagnosable = ({ judgement, check }: Item): boolean =>
  judgement !== undefined && (check.type === 'release' || judgement.object !== undefined || judgement.missing === true)

/** Looks behind what is not ready, at pods and events. What it cannot read, it does without. */
export class Inspection {
  readonly #graph: Graph
  readonly #cells = new Cells({ background: true })
  readonly #stuck: Roster
  readonly #diagnosed: Roster

  constructor(graph: Graph) {
    this.#graph = graph
    this.#stuck = new Roster(this.#cells, (item, view) => {
      const object = item.judgement?.object
      const stuck = object && item.judgement?.mayBeStuck ? stuckOf(object, view) : undefined
      item.stuck = view.loading ? undefined : stuck
    })
    this.#diagnosed = new Roster(this.#cells, (item, view) => {
      const findings = findingsOf(item, view)
      if (view.loading || JSON.stringify(findings) === JSON.stringify(item.findings)) return
      item.findings = findings
      graph.changed.add(item)
    })
  }

  get loading(): boolean {
    return this.#cells.loading.size > 0
  }

  update(): void {
    const { unready } = this.#graph
    this.#stuck.prune(unready)
    this.#diagnosed.prune(unready)
    for (const item of unready) {
      if (item.judgement?.mayBeStuck) this.#stuck.admit(item, MAX_WATCHED_FOR_STUCK)
      // Places are kept for what is known to be in trouble.
      const isInTrouble = item.stuck !== undefined || item.verdict.state === 'failed'
      if (isDiagnosable(item)) this.#diagnosed.admit(item, MAX_DIAGNOSED * (isInTrouble ? 2 : 1))
    }
    this.#cells.settle()
  }
}
