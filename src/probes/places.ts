import { LONGEST_TIMER_MS } from '../view/pause.js'
import { pauseIdle } from './idle.js'

/** Lets only so many tasks start at once, in the order in which they came. */
export class Places {
  readonly #queue: (() => void)[] = []
  readonly #holdMs: number
  #free: number

  /** A task that is only waited for during `holdMs` goes on without its place. */
  constructor(count: number, holdMs = LONGEST_TIMER_MS) {
    this.#free = count
    this.#holdMs = holdMs
  }

  async inTurn<T>(task: () => Promise<T>): Promise<T> {
    if (this.#free > 0) this.#free--
    else await new Promise<void>((resolve) => this.#queue.push(resolve))
    const done = new AbortController()
    void pauseIdle(this.#holdMs, done.signal).then(() => {
      const next = this.#queue.shift()
      if (next) next()
      else this.#free++
    })
    try {
      return await task()
    } finally {
      done.abort()
    }
  }
}
