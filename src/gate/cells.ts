import type { Cluster } from '../cluster/cluster.js'
import type { Shelf } from '../cluster/shelf.js'
import { TrackedView, type Reader } from '../cluster/view.js'
import type { KubeObject } from '../model/object.js'

/** A computation over a view, which runs again when something that it read has changed. */
export class Cell implements Reader {
  view: TrackedView
  removed: KubeObject | undefined
  readonly #cells: Cells
  readonly #compute: (view: TrackedView) => void

  constructor(cells: Cells, cluster: Cluster, compute: (view: TrackedView) => void) {
    this.#cells = cells
    this.#compute = compute
    this.view = new TrackedView(cluster, this, cells.background)
    this.invalidate()
  }

  invalidate(removed?: KubeObject): void {
    this.removed = removed ?? this.removed
    this.#cells.stale.add(this)
  }

  run(): void {
    const previous = this.view
    this.view = new TrackedView(previous.cluster, this, this.#cells.background)
    this.#compute(this.view)
    previous.release()
    if (this.view.loading) this.#cells.loading.add(this)
    else this.#cells.loading.delete(this)
  }

  close(): void {
    this.view.release()
    this.#cells.stale.delete(this)
    this.#cells.loading.delete(this)
  }
}

export class Cells {
  /** What background cells read never decides a verdict. */
  readonly background: boolean
  readonly stale = new Set<Cell>()
  readonly loading = new Set<Cell>()

  constructor({ background }: { background: boolean }) {
    this.background = background
  }

  /** Runs what is stale, then opens feeds for all that was missed at once, so that they can be shared. */
  settle(afterPass?: () => void): void {
    while (this.stale.size > 0) {
      const cells = [...this.stale]
      this.stale.clear()
      for (const cell of cells) cell.run()
      afterPass?.()
      if (this.stale.size === 0) this.#openFeeds()
    }
  }

  #openFeeds(): void {
    const shelves = new Set<Shelf>()
    for (const cell of this.loading) {
      for (const { shelf, part } of cell.view.demands) {
        shelf.want(part)
        shelves.add(shelf)
        cell.invalidate()
      }
    }
    for (const shelf of shelves) shelf.openWanted()
  }
}
