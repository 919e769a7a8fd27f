import { messageOf } from '../model/errors.js'
import type { KubeObject } from '../model/object.js'
import { Fault, type FaultType } from './fault.js'
import { backoffMs, pause } from './pause.js'

/** How long a connection may say nothing before it counts as dead. */
export const SILENCE_MS = 8000
const LONGEST_SILENCE_MS = 32_000
/** Timers count in whole milliseconds, so by `performance.now()` they often run early. */
const TIMER_SLACK_MS = 2
const LONGEST_RETRY_AFTER_MS = 30_000

/** `required` and `consulted` evidence goes into a verdict, but only the first must be readable. */
export type Reliance = 'required' | 'consulted' | 'background'

export interface Subscriber {
  readonly need: Reliance
  /** Both are absent when it is the reading itself that changed. */
  notify(before?: KubeObject, after?: KubeObject): void
}

export interface Attempt {
  readonly signal: AbortSignal
  readonly idleMs: number
  /** Given where `idleMs` is more than usual: after this long without an answer, the request may well be lost. */
  readonly doubtMs?: number
}

export interface ReadingChange {
  /** The version of the remote that it is no newer than; Infinity where that is unknown. */
  readonly version: number
  /** When the read that brought it ended. */
  readonly seenAt: number
}

/** The topic of those who read all of a reading. */
export const EVERYTHING = '*'

/** Something far away that is read, such as a cluster. What goes wrong with one is no outage of another. */
export abstract class Remote {
  readonly pollIntervalMs: number
  readonly readings = new Set<Reading>()
  /** Called when a reading has something new to say. */
  wake = (): void => undefined
  /** All is ready and has to stay so, which a reading that has come to rest must then go on to show. */
  holding = false
  /** Whether it has ever answered. */
  reached = false

  constructor(pollIntervalMs: number) {
    this.pollIntervalMs = pollIntervalMs
  }

  /** For messages. */
  abstract get name(): string
  /** Idle sockets may have been dropped on the way without a word. */
  abstract dropIdleSockets(): void
  /** Stops the readings that nobody has used for a while. */
  abstract closeUnused(now: number): void

  stop(): void {
    for (const reading of this.readings) reading.stop()
  }
}

/** Something that is read from a remote and kept up to date, through any fault, until it is stopped. */
export abstract class Reading {
  readonly remote: Remote
  /** When the last successful read began and ended; -Infinity before the first. */
  readFrom = -Infinity
  readUntil = -Infinity
  /** The version of the remote that the last read shows, where the server tells. */
  snapshot = -Infinity
  /** The newest change that any read has brought. */
  newestChange: ReadingChange | undefined
  /** How many objects the last read brought. */
  size = 0
  /** When the last failed read began. */
  failedFrom = -Infinity
  fault: Fault | undefined
  faultSince = 0
  failures = 0
  readonly uses: Record<Reliance, number> = { required: 0, consulted: 0, background: 0 }
  /** When it last had no subscriber left. */
  unusedSince = performance.now()

  readonly #subscribers = new Map<string, Set<Subscriber>>()
  #turn = new AbortController()
  #turnFrom = -Infinity
  #stopped = false
  #isFollowed = false
  #resume: (() => void) | undefined

  constructor(remote: Remote) {
    this.remote = remote
  }

  /** Whether it follows changes, so that a read before the end could show something else. */
  readonly isLive: boolean = false

  /**
   * Its reads cost somebody else, and can take long without being at fault. A pass has it read once, however often the
   * rest is read again, and a red ending goes by its last answer.
   */
  readonly isPaced: boolean = false

  /** One consistent read. */
  protected abstract read(attempt: Attempt): Promise<void>

  /** Keeps up with changes, and returns when the next read is due. */
  protected keepUp(signal: AbortSignal): Promise<void> {
    return pause(this.remote.pollIntervalMs, signal)
  }

  get loaded(): boolean {
    return this.readUntil > -Infinity
  }

  /** The remote cannot be asked, as opposed to having said no. */
  get inOutage(): boolean {
    return this.fault !== undefined && !['forbidden', 'backend', 'fatal'].includes(this.fault.type)
  }

  get used(): boolean {
    return this.#subscribers.size > 0
  }

  subscribe(topic: string, subscriber: Subscriber): void {
    const subscribers = this.#subscribers.get(topic)
    if (subscribers) subscribers.add(subscriber)
    else this.#subscribers.set(topic, new Set([subscriber]))
    this.uses[subscriber.need]++
  }

  unsubscribe(topic: string, subscriber: Subscriber): void {
    const subscribers = this.#subscribers.get(topic)
    if (!subscribers?.delete(subscriber)) return
    this.uses[subscriber.need]--
    if (subscribers.size === 0) this.#subscribers.delete(topic)
    if (!this.used) this.unusedSince = performance.now()
  }

  protected noteChange(version: number, seenAt = performance.now()): void {
    const known = this.newestChange ?? { version, seenAt }
    this.newestChange = { version: Math.max(version, known.version), seenAt: Math.max(seenAt, known.seenAt) }
  }

  protected publish(topic: string, before?: KubeObject, after?: KubeObject): void {
    for (const subscriber of this.#subscribers.get(topic) ?? []) subscriber.notify(before, after)
  }

  /** Has every subscriber look again. */
  publishAll(): void {
    for (const topic of this.#subscribers.keys()) this.publish(topic)
  }

  start(): this {
    this.remote.readings.add(this)
    void this.#run()
    return this
  }

  /** Makes sure that a read begins at or after `moment`. */
  refresh(moment: number): void {
    if (this.#turnFrom < moment) this.#interrupt()
  }

  /** Whether it is to watch or poll after its read. At first, nothing does. */
  follow(isWanted: boolean): void {
    this.#isFollowed = isWanted
    if (isWanted) this.#resume?.()
  }

  get isResting(): boolean {
    return this.#resume !== undefined
  }

  /** Waits until it is followed, and returns whether its turn goes on. */
  protected async rest(signal: AbortSignal): Promise<boolean> {
    if (!this.#isFollowed && !signal.aborted) await new Promise<void>((resolve) => (this.#resume = resolve))
    this.#resume = undefined
    return !signal.aborted
  }

  stop(): void {
    this.#stopped = true
    this.#interrupt()
  }

  #interrupt(): void {
    this.#turn.abort()
    this.#resume?.()
  }

  async #run(): Promise<void> {
    let usualIdleMs = SILENCE_MS
    let silences = 0
    while (!this.#stopped) {
      this.#turn = new AbortController()
      this.#turnFrom = performance.now()
      const { signal } = this.#turn
      // A large list can be slow rather than dead, so every second try has more patience.
      const idleMs = Math.min(usualIdleMs * (silences % 2 === 1 ? silences + 1 : 1), LONGEST_SILENCE_MS)
      try {
        await this.read({ signal, idleMs, doubtMs: idleMs > usualIdleMs ? usualIdleMs : undefined })
        if (silences > 0) usualIdleMs = Math.max(SILENCE_MS, 1.5 * (performance.now() - this.#turnFrom))
        silences = 0
        this.#succeed()
        if (await this.rest(signal)) await this.keepUp(signal)
        await this.rest(signal)
      } catch (error) {
        if (signal.aborted) continue
        const fault = error instanceof Fault ? error : new Fault('fatal', messageOf(error))
        if (performance.now() - this.#turnFrom >= Math.min(idleMs, usualIdleMs) - TIMER_SLACK_MS) silences++
        this.#fail(fault)
        await pause(this.retryDelayMs(this.failures, fault), signal)
      }
    }
  }

  protected retryDelayMs(failures: number, fault: Fault): number {
    if (fault.type === 'unreachable') this.remote.dropIdleSockets()
    const onlyNiceToHave = fault.type === 'forbidden' && this.uses.required === 0
    const asked = Math.min(fault.retryAfterMs, LONGEST_RETRY_AFTER_MS)
    return asked + backoffMs(onlyNiceToHave ? Infinity : failures, onlyNiceToHave ? 8000 : 2000)
  }

  #succeed(): void {
    const isNews = !this.loaded || this.fault !== undefined
    this.readFrom = this.#turnFrom
    this.readUntil = performance.now()
    this.fault = undefined
    this.failures = 0
    this.remote.reached = true
    if (isNews) this.publishAll()
    this.remote.wake()
  }

  #fail(fault: Fault): void {
    const previous = this.fault
    const isUnanswered = (type?: FaultType): boolean => type === 'unreachable' || type === 'server'
    const goesOn = previous?.type === fault.type || (isUnanswered(previous?.type) && isUnanswered(fault.type))
    if (!goesOn) this.faultSince = this.#turnFrom
    this.fault = fault
    this.failedFrom = this.#turnFrom
    this.failures++
    if (previous?.message !== fault.message) this.publishAll()
    this.remote.wake()
  }
}
