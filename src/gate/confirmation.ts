import type { Reading, Remote } from '../view/reading.js'

/** A read that ended longer ago than this is no longer fresh. */
export const SPREAD_MS = 1000
/** Hundreds of reads take longer than that, and would take as long again. */
const SPREAD_MS_PER_READ = 10
/** Objects that never stop changing, and are ready on every read, have to pass some time. */
const MAX_REREADS = 3
const RETRIES = 3
const RETRY_PATIENCE_MS = 5000
/** For a read that is slow but has not failed, as behind a credential plugin. */
export const READ_PATIENCE_MS = 30_000
const BACKGROUND_PATIENCE_MS = 2000

export function readingsOf(remotes: readonly Remote[]): Reading[] {
  return remotes.flatMap((remote) => [...remote.readings])
}

const pacedOf = (remotes: readonly Remote[]): Reading[] => readingsOf(remotes).filter((one) => one.isPaced && one.used)

/** A proxy can answer 404 for a moment. So a `backend` fault counts only once it has lasted, `Retry-After` included. */
function isRefused({ fault, inOutage, faultSince, failedFrom }: Reading): boolean {
  if (!fault || inOutage) return false
  return fault.type !== 'backend' || failedFrom + fault.retryAfterMs - faultSince >= RETRY_PATIENCE_MS
}

/** Whether a verdict rests on it, and it can be read at will. One that is only consulted drops out when it is refused. */
function isEvidence(reading: Reading): boolean {
  const { uses, isPaced } = reading
  return !isPaced && (uses.required > 0 || (uses.consulted > 0 && !isRefused(reading)))
}

/**
 * Those that may be older than a change which another shows. Without any, all that they show was true at one moment.
 * Versions are compared only to find a reason to read again, so a cluster whose versions differ in kind loses nothing.
 */
function outdatedAmong(readings: readonly Reading[]): Reading[] {
  const changed = readings.flatMap((reading) => (reading.newestChange ? { reading, ...reading.newestChange } : []))
  const newestFirst = changed.toSorted((one, other) => other.seenAt - one.seenAt)
  return readings.filter((one) => {
    for (const { reading, version, seenAt } of newestFirst) {
      if (seenAt <= one.readFrom) return false
      if (reading !== one && (reading.remote !== one.remote || version > one.snapshot)) return true
    }
    return false
  })
}

/** The fresh read that comes before every ending. */
export class Confirmation {
  readonly #remotes: readonly Remote[]
  readonly #began: number
  readonly #since: number
  /** When each reading that was not read together with the rest was asked for again. */
  readonly #again = new Map<Reading, number>()
  #rereads = 0

  /** Reads from `since` on count as fresh. */
  constructor(remotes: readonly Remote[], since: number, now: number) {
    this.#remotes = remotes
    this.#since = since
    this.#began = now
  }

  /** Whether all evidence has been read afresh, and together. Starts the reads that are needed. */
  isFresh(now: number): boolean {
    const evidence = readingsOf(this.#remotes).filter(isEvidence)
    const paced = pacedOf(this.#remotes).filter(({ readFrom }) => readFrom < this.#since)
    for (const reading of paced) reading.refresh(this.#since)
    if (paced.length === 0 && evidence.every((reading) => this.#isRead(reading))) {
      const spreadMs = Math.max(SPREAD_MS, evidence.length * SPREAD_MS_PER_READ)
      const endedBefore = (moment: number): Reading[] => evidence.filter(({ readUntil }) => readUntil < moment)
      const outdated = this.#rereads < MAX_REREADS ? outdatedAmong(evidence) : []
      if (outdated.length === 0 && endedBefore(now - spreadMs * 2 ** this.#rereads).length === 0) return true
      for (const reading of [...outdated, ...endedBefore(now - spreadMs)]) this.#again.set(reading, now)
      this.#rereads++
    }
    for (const reading of evidence) reading.refresh(this.#sinceFor(reading))
    return false
  }

  /** Whether every read has come back, or has had its chances. Starts the reads that are needed. */
  isOver(now: number): boolean {
    const waited = now - this.#began
    const mayWaitForBackground = waited < BACKGROUND_PATIENCE_MS
    const readings = readingsOf(this.#remotes).filter(
      (one) => isEvidence(one) || (mayWaitForBackground && one.isLive && one.used && !one.fault),
    )
    for (const reading of readings) reading.refresh(this.#sinceFor(reading))
    const hasFailed = (one: Reading): boolean =>
      one.failedFrom >= this.#sinceFor(one) && (!one.inOutage || one.failures >= RETRIES || waited >= RETRY_PATIENCE_MS)
    return waited >= READ_PATIENCE_MS || readings.every((reading) => this.#isRead(reading) || hasFailed(reading))
  }

  /** Whether a paced reading has yet to give its first answer. */
  get lacksFirstAnswer(): boolean {
    return pacedOf(this.#remotes).some(({ readUntil }) => readUntil === -Infinity)
  }

  /** The required readings that have not been answered afresh. */
  unanswered(): Reading[] {
    return readingsOf(this.#remotes).filter(
      (one) => isEvidence(one) && !this.#isRead(one) && one.fault?.type !== 'backend',
    )
  }

  #sinceFor(reading: Reading): number {
    return this.#again.get(reading) ?? this.#since
  }

  #isRead(reading: Reading): boolean {
    return reading.readFrom >= this.#sinceFor(reading) && !reading.fault
  }
}
