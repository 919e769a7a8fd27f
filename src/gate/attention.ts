import { definitionOf } from '../kinds/index.js'
import type { Reading } from '../view/reading.js'
import type { Graph } from './graph.js'
import type { Item } from './item.js'

/** A reading that is not followed is repeated now and then, so that a failure does not have to wait for the end. */
const REVISIT_MS = 5000
const REVISIT_MS_PER_OBJECT = 100
/** However many there are, only one is repeated in this time. */
const REVISIT_PAUSE_MS = 3000

const revisitAt = ({ readUntil, size }: Reading): number => readUntil + REVISIT_MS + size * REVISIT_MS_PER_OBJECT

/** Decides which readings follow changes. What is ready only has to be so again on the last read. */
export class Attention {
  readonly #graph: Graph
  /** Objects can come and go in a set between two reads, and what runs to an end can end and go. */
  readonly #restless = new Set<Item>()
  #revisitedAt = -Infinity
  #parents: { readonly among: readonly Item[]; readonly found: readonly Item[] } | undefined

  constructor(graph: Graph) {
    this.#graph = graph
  }

  note(judged: readonly Item[]): void {
    for (const item of judged) {
      const { check, judgement } = item
      if (check.type === 'set' || (judgement?.object && definitionOf(check.ref).runsOnce)) this.#restless.add(item)
    }
  }

  update(readings: readonly Reading[]): void {
    const wanted = new Set<Reading>()
    for (const { computation } of this.#followed()) for (const one of computation.tracker.readings) wanted.add(one)
    for (const reading of readings)
      reading.follow(wanted.has(reading) || reading.uses.background > 0 || reading.isPaced)
  }

  /** Repeats the oldest of the reads that are not followed, unless a server has trouble enough. */
  revisit(readings: readonly Reading[], now: number): void {
    if (now < this.#revisitedAt + REVISIT_PAUSE_MS || readings.some((one) => one.used && one.inOutage)) return
    const due = readings.filter((one) => one.isResting && one.used && now >= revisitAt(one))
    if (due.length === 0) return
    due.reduce((oldest, one) => (one.readUntil < oldest.readUntil ? one : oldest)).refresh(now)
    this.#revisitedAt = now
  }

  /** Innermost first. The graph makes a new list of items whenever any members change. */
  #parentsAmong(items: readonly Item[]): readonly Item[] {
    if (this.#parents?.among !== items) {
      const found = items.filter(({ members, check }) => members.length > 0 && check.type !== 'set').reverse()
      this.#parents = { among: items, found }
    }
    return this.#parents.found
  }

  /** What is not ready, and all that decides whether it is still awaited. */
  #followed(): Set<Item> {
    const { items, unready } = this.#graph
    // What has yet to be read for the first time is most likely ready.
    const followed = new Set(
      [...unready].filter(({ judgement, computation }) => judgement ?? !computation.tracker.loading),
    )
    // What reads nothing itself goes by the rest of its lines.
    const overseers = [...unready].filter(({ check }) => check.type === 'set' && !check.cluster)
    const overseen = new Set(overseers.flatMap(({ lines }) => lines))
    if (overseen.size > 0) for (const item of items) if (item.lines.some((one) => overseen.has(one))) followed.add(item)
    const parents = this.#parentsAmong(items)
    for (let size = 0; size < followed.size;) {
      size = followed.size
      for (const parent of parents) if (parent.members.some((member) => followed.has(member))) followed.add(parent)
    }
    for (const item of this.#restless) {
      if (item.lines.length > 0) followed.add(item)
      else this.#restless.delete(item)
    }
    return followed
  }
}
