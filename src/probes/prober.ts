import { setMaxListeners } from 'node:events'
import type { Tracker } from '../view/computation.js'
import { pause } from '../view/pause.js'
import { EVERYTHING, Reading, Remote, type Attempt } from '../view/reading.js'
import { Names } from './dns/names.js'
import { pauseIdle } from './idle.js'
import { Places } from './places.js'
import { runRound, type RoundResult, type RoundContext } from './round.js'
import type { Visit } from './visit.js'

const ROUND_INTERVAL_MS = 1000
const PATIENCE_MS = 5000
/** After a round without an answer, all later ones allow for a slow page, which has to pass the confirming read too. */
const LONG_PATIENCE_MS = 20_000
/** A round that has been waited for so long gets shorter ones beside it. */
const OVERLAP_AFTER_MS = 1500
const SHORT_PATIENCE_MS = 3000
const SKIPPED_INTERVAL_MS = 5000
/** When no round has ended for this long, first rounds stop holding up the rest of the wait. */
const STALL_MS = 2500
/** So many rounds start at once. One that is only waiting gives up its place after a while. */
const PLACES = 48
const PLACE_MS = 400
const LINGER_MS = 10_000

/** The first round is still under way. */
export const UNANSWERED: RoundResult = { problems: [] }

const isSilent = (outcome: RoundResult | undefined): boolean =>
  outcome?.problems.some(({ cause }) => cause === 'silence') === true

/** One host, a round at a time. What the host says, or that it says nothing, is its value. */
class HostReading extends Reading {
  declare readonly remote: Prober
  override readonly isPaced = true
  outcome: RoundResult | undefined
  readonly #visit: Visit
  #lastRoundAt = -Infinity
  #patienceMs = PATIENCE_MS

  constructor(prober: Prober, visit: Visit) {
    super(prober)
    this.#visit = visit
  }

  override get loaded(): boolean {
    return this.outcome !== undefined
  }

  show(outcome: RoundResult): void {
    if (!this.loaded) this.remote.watchForStall()
    this.outcome = outcome
    this.publishAll()
  }

  protected async read({ signal }: Attempt): Promise<void> {
    // `keepUp` goes on knocking, so that no ending has to wait for a silence.
    if (this.outcome?.skipped) return
    if (isSilent(this.outcome)) this.#patienceMs = LONG_PATIENCE_MS
    this.show(await this.#overlappingRounds(signal))
  }

  protected override async keepUp(signal: AbortSignal): Promise<void> {
    while (this.outcome?.skipped) {
      await pause(SKIPPED_INTERVAL_MS, signal)
      this.show(await this.#round(signal, PATIENCE_MS, this.remote.places))
      this.remote.wake()
    }
    const isDue = (): boolean => this.used && (this.outcome?.problems.length !== 0 || this.remote.holding)
    do await this.#interval(signal, isDue() ? 0 : ROUND_INTERVAL_MS)
    while (!isDue() && !signal.aborted)
  }

  /** Until the next round may start, and at least `leastMs`. */
  #interval(signal: AbortSignal, leastMs = 0): Promise<void> {
    return pause(Math.max(leastMs, Math.ceil(this.#lastRoundAt + ROUND_INTERVAL_MS - performance.now())), signal)
  }

  async #round(signal: AbortSignal, patienceMs: number, places: Places, onStart?: () => void): Promise<RoundResult> {
    setMaxListeners(0, signal)
    if (performance.now() < this.#lastRoundAt + ROUND_INTERVAL_MS) await this.#interval(signal)
    return places.inTurn(() => {
      signal.throwIfAborted()
      this.#lastRoundAt = performance.now()
      onStart?.()
      return runRound(this.#visit, this.remote.surroundings, { signal, patienceMs })
    })
  }

  /** A round, and while it hangs another each second: a connection that hangs shows nothing of a site that has come up. */
  #overlappingRounds(outer: AbortSignal): Promise<RoundResult> {
    const { places, sparePlaces } = this.remote
    const over = new AbortController()
    const signal = AbortSignal.any([outer, over.signal])
    return new Promise<RoundResult>((resolve, reject) => {
      const unlessSilent = (outcome: RoundResult): void => {
        if (!isSilent(outcome)) resolve(outcome)
      }
      const overlap = (): void => {
        this.#round(signal, SHORT_PATIENCE_MS, sparePlaces, overlap).then(unlessSilent, reject)
      }
      const overlapLater = (): void => {
        void pauseIdle(OVERLAP_AFTER_MS, signal).then(() => {
          if (!signal.aborted) overlap()
        })
      }
      this.#round(signal, this.#patienceMs, places, overlapLater).then(resolve, reject)
    }).finally(() => {
      over.abort()
    })
  }
}

/** The sites of a run. None of them can cause an outage. */
export class Prober extends Remote {
  readonly name = 'the sites'
  readonly surroundings: RoundContext
  /** Keeps hundreds of handshakes from using up each other's patience. */
  readonly places = new Places(PLACES, PLACE_MS)
  /** For the rounds beside one that hangs. If the runner is what is slow, each of them makes it slower. */
  readonly sparePlaces = new Places(PLACES)
  readonly #ending = new AbortController()
  readonly #hosts = new Map<string, HostReading>()
  #stall: AbortController | undefined

  constructor() {
    super(ROUND_INTERVAL_MS)
    setMaxListeners(0, this.#ending.signal)
    this.surroundings = { names: new Names(this.#ending.signal), reached: new Set() }
  }

  /** What the host has last said. `key` is equal for equal visits. */
  outcomeOf(key: string, visit: Visit, tracker: Tracker): RoundResult | undefined {
    let reading = this.#hosts.get(key)
    if (!reading) {
      this.surroundings.names.hosts.add(visit.host)
      reading = new HostReading(this, visit).start()
      this.#hosts.set(key, reading)
      this.watchForStall()
    }
    return tracker.use(reading, EVERYTHING, true) ? reading.outcome : undefined
  }

  /** Called when a first round begins or ends. */
  watchForStall(): void {
    this.#stall?.abort()
    if (this.#ending.signal.aborted) return
    const { signal } = (this.#stall = new AbortController())
    void pauseIdle(STALL_MS, signal).then(() => {
      if (signal.aborted) return
      for (const reading of this.#hosts.values()) if (!reading.loaded) reading.show(UNANSWERED)
      this.wake()
    })
  }

  dropIdleSockets(): void {
    // No connection is kept.
  }

  closeUnused(now: number): void {
    for (const [key, reading] of this.#hosts) {
      if (reading.used || now - reading.unusedSince < LINGER_MS) continue
      reading.stop()
      this.readings.delete(reading)
      this.#hosts.delete(key)
    }
  }

  override stop(): void {
    super.stop()
    this.#ending.abort()
    this.#stall?.abort()
  }
}
