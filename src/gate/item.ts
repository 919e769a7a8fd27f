import type { Finding } from '../model/result.js'
import type { Target } from '../model/target.js'
import { pending, type Verdict } from '../model/verdict.js'
import type { Computation } from '../view/computation.js'
import type { Check, Judgement } from './checks/check.js'

export interface PlannedLine {
  readonly target: Target
  readonly checks: readonly Check[]
}

/** A check in the graph. Only the graph writes it. */
export interface Item {
  readonly id: number
  readonly check: Check
  readonly computation: Computation
  readonly judgement: Judgement | undefined
  /** The item that this one was first reached through. */
  readonly parent: Item | undefined
  readonly members: readonly Item[]
  /** Empty once nothing reaches it any more. */
  readonly lines: readonly Target[]
  readonly readyAt: number | undefined
  /** No line names it, by itself or in a set. */
  readonly isMember: boolean
}

/** What the whole wait makes of an item. */
export interface ItemStatus {
  /** Its own, or a failure that only time could tell. */
  readonly verdict: Verdict
  /** Its time ran out, as a fresh read has confirmed. */
  readonly timedOut: boolean
  readonly findings: readonly Finding[]
}

const UNREAD = pending('not read yet')

export const ownVerdict = ({ judgement }: Item): Verdict => judgement?.verdict ?? UNREAD
