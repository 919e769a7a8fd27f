import type { Finding } from '../model/result.js'
import type { Target } from '../model/target.js'
import { pending, type Verdict } from '../model/verdict.js'
import type { Stuck } from '../readiness/stuck.js'
import type { Cell } from './cells.js'
import type { Check, Judgement } from './checks/check.js'

const UNREAD = pending('not read yet')

/** A check in the graph, with all that the wait knows of it. */
export class Item {
  readonly id: number
  readonly check: Check
  readonly cell: Cell
  judgement: Judgement | undefined
  /** The item that this one was first reached through. */
  parent: Item | undefined
  members: Item[] = []
  lines: Target[] = []
  /** No line names it, by itself or in a set. */
  isMember = true
  readyAt: number | undefined
  stuck: Stuck | undefined
  findings: readonly Finding[] = []
  /** A failure that only time could tell. */
  givenUp: Verdict | undefined
  /** Its time ran out, as a fresh read has confirmed. */
  lapsed = false

  constructor(id: number, check: Check, cellFor: (item: Item) => Cell) {
    this.id = id
    this.check = check
    this.cell = cellFor(this)
  }

  get verdict(): Verdict {
    return this.givenUp ?? this.judgement?.verdict ?? UNREAD
  }
}
