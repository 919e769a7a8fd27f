/** One thing that a status says about readiness. */
export interface Signal {
  /**
   * An `objection` keeps the object pending. A `doubt` does so unless a summary such as `Ready` is true.
   * A `gap` is a part that says nothing, so that the other parts cannot speak for the whole.
   */
  readonly weight: 'objection' | 'doubt' | 'gap' | 'proof'
  readonly reason: string
}

export const objection = (reason: string): Signal => ({ weight: 'objection', reason })
export const doubt = (reason: string): Signal => ({ weight: 'doubt', reason })
export const proof = (reason: string): Signal => ({ weight: 'proof', reason })
