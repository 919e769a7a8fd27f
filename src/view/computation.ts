import type { KubeObject } from '../model/object.js'
import type { Fault } from './fault.js'
import { EVERYTHING, type Reading, type Reliance, type Subscriber } from './reading.js'

/** Opens, all at once, what it has been asked for. */
export interface Batch {
  open(): void
}

/** What a run has asked for, and no reading covers yet. */
interface Demand {
  /** Called once all that is stale has run, so that reads can be shared. */
  want(): Batch
  /** The reading that covers it, once the batch is open. */
  reading(): Reading | undefined
  readonly required: boolean
}

/** The topic of those who only wait for a reading's first answer. */
const FIRST_ANSWER = ''

/** Sorts objects into classes, so that only a change of class counts as a change. */
export type Classify = (object: KubeObject) => string

class Subscription implements Subscriber {
  readonly need: Reliance
  readonly reading: Reading
  readonly topic: string
  readonly #computation: Computation
  readonly #classify: Classify | undefined

  constructor(computation: Computation, reading: Reading, topic: string, need: Reliance, classify?: Classify) {
    this.need = need
    this.reading = reading
    this.topic = topic
    this.#computation = computation
    this.#classify = classify
  }

  notify(before?: KubeObject, after?: KubeObject): void {
    if (this.#classify && before && after && this.#classify(before) === this.#classify(after)) return
    this.#computation.invalidate(after ? undefined : before)
  }
}

/** Notes what one run of a computation has read, to tell it of changes, and what is still to be fetched. */
export class Tracker {
  /** Something that was asked for has not arrived, so the answer is void. */
  loading = false
  /** The fault of a required reading. With `blind`, there was not even an older answer to go by. */
  fault: Fault | undefined
  blind = false
  /** A refused reading is then no fault, even if it is required, and only sets `refused`. */
  acceptsRefusal = false
  refused = false
  /** When the clock alone changes the answer, in epoch milliseconds. */
  dueAt = Infinity
  readonly #demands: Demand[] = []
  readonly #anticipated: (() => Batch)[] = []
  readonly #computation: Computation
  readonly #subscriptions: Subscription[] = []

  constructor(computation: Computation) {
    this.#computation = computation
  }

  /** Subscribes, and returns whether the reading has an answer to give. */
  use(reading: Reading, topic: string, required: boolean, classify?: Classify): boolean {
    const isWaived = required && this.acceptsRefusal && !reading.loaded && reading.fault?.type === 'forbidden'
    this.refused ||= isWaived
    const need = this.#computation.background ? 'background' : required && !isWaived ? 'required' : 'consulted'
    this.#subscribe(reading, topic, need, classify)
    const { fault, loaded } = reading
    if (!fault) {
      this.loading ||= !loaded
      return loaded
    }
    // Through an outage the last answer stands: it cannot pass without a fresh read, and must not start a timeout.
    if (need !== 'required') return loaded && reading.inOutage
    const stands = loaded && fault.type !== 'backend'
    if (!this.blind) this.fault = fault
    this.blind ||= !stands
    return stands
  }

  /** As `use`, for what needs no fresh read before the wait ends. */
  glance(reading: Reading): void {
    if (!this.#subscriptions.some((one) => one.reading === reading)) this.#subscribe(reading, EVERYTHING, 'background')
    this.loading ||= !reading.loaded && !reading.fault
  }

  demand(demand: Demand): void {
    this.#demands.push(demand)
    this.loading = true
  }

  /** As `demand`, but only if this run has to wait anyway. */
  anticipate(want: () => Batch): void {
    this.#anticipated.push(want)
  }

  /** Has it run again at a reading's first answer, but only if this run has to wait anyway. */
  expect(reading: Reading): void {
    this.anticipate(() => ({ open: () => this.use(reading, FIRST_ANSWER, false) }))
  }

  addWantedTo(batches: Set<Batch>): void {
    for (const want of this.#anticipated.splice(0)) batches.add(want())
    for (const demand of this.#demands) batches.add(demand.want())
  }

  /** Waits for the readings that were opened for it. If one has an answer already, the computation runs again. */
  awaitDemanded(): void {
    for (const demand of this.#demands.splice(0)) {
      const reading = demand.reading()
      if (reading && !reading.loaded && !reading.fault) this.use(reading, FIRST_ANSWER, demand.required)
      else this.#computation.invalidate()
    }
  }

  hasPassed(moment: number): boolean {
    if (moment > Date.now()) this.dueAt = Math.min(this.dueAt, moment)
    return moment <= Date.now()
  }

  get readings(): Reading[] {
    return this.#subscriptions.map(({ reading }) => reading)
  }

  hasRead(reading: Reading): boolean {
    return this.#subscriptions.some((one) => one.reading === reading && one.need !== 'background')
  }

  release(): void {
    for (const one of this.#subscriptions) one.reading.unsubscribe(one.topic, one)
  }

  #subscribe(reading: Reading, topic: string, need: Reliance, classify?: Classify): void {
    const subscription = new Subscription(this.#computation, reading, topic, need, classify)
    this.#subscriptions.push(subscription)
    reading.subscribe(topic, subscription)
  }
}

/** A function of what it reads, which runs again when any of that has changed. */
export class Computation {
  tracker = new Tracker(this)
  /** The last states of the objects that have gone away under it since it last ran. */
  removed: KubeObject[] = []
  readonly #scheduler: Scheduler
  readonly #compute: (tracker: Tracker) => void

  constructor(scheduler: Scheduler, compute: (tracker: Tracker) => void) {
    this.#scheduler = scheduler
    this.#compute = compute
    this.invalidate()
  }

  get background(): boolean {
    return this.#scheduler.background
  }

  invalidate(removed?: KubeObject): void {
    if (removed) this.removed.push(removed)
    this.#scheduler.stale.add(this)
  }

  run(): void {
    const previous = this.tracker
    this.#leaveQueues()
    this.tracker = new Tracker(this)
    this.#compute(this.tracker)
    this.removed = []
    previous.release()
    if (this.tracker.loading) this.#scheduler.loading.add(this)
    if (this.tracker.dueAt < Infinity) this.#scheduler.timed.add(this)
  }

  close(): void {
    this.tracker.release()
    this.#leaveQueues()
  }

  #leaveQueues(): void {
    const { stale, loading, timed } = this.#scheduler
    for (const queue of [stale, loading, timed]) queue.delete(this)
  }
}

export class Scheduler {
  /** What background computations read never decides a verdict. */
  readonly background: boolean
  readonly stale = new Set<Computation>()
  readonly loading = new Set<Computation>()
  readonly timed = new Set<Computation>()

  constructor({ background }: { background: boolean }) {
    this.background = background
  }

  /** Runs what is stale, until `deadline` at most, and then opens readings for all that was missed. */
  settle(afterPass?: () => void, deadline = Infinity): void {
    for (const computation of this.timed) if (computation.tracker.dueAt <= Date.now()) computation.invalidate()
    while (this.stale.size > 0) {
      for (const computation of [...this.stale]) {
        computation.run()
        if (deadline < Infinity && this.stale.size > 0 && performance.now() > deadline) return
      }
      afterPass?.()
      if (this.stale.size === 0) this.#openDemanded()
    }
  }

  #openDemanded(): void {
    const batches = new Set<Batch>()
    for (const { tracker } of this.loading) tracker.addWantedTo(batches)
    if (batches.size === 0) return
    for (const batch of batches) batch.open()
    for (const { tracker } of this.loading) tracker.awaitDemanded()
  }
}
