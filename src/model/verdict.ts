export type State = 'ready' | 'pending' | 'failed'

export interface Verdict {
  readonly state: State
  /** One line. It does not repeat the object's name and holds nothing that changes with the clock. */
  readonly reason: string
  /** On a pending verdict: it may be a leftover, so it becomes `failed` only if it stands for this long. */
  readonly failsAfterMs?: number
  /** On a pending verdict about an object that may never show more: the reason, without its remedy. */
  readonly lack?: string
}

export const ready = (reason: string): Verdict => ({ state: 'ready', reason })
export const pending = (reason: string): Verdict => ({ state: 'pending', reason })
export const failed = (reason: string): Verdict => ({ state: 'failed', reason })
