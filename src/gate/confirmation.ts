import type { Reading, Remote } from '../view/reading.js'

/** A read that ended longer ago than this is no longer fresh. */
const SPREAD_MS = 1000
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

/** Whether a verdict rests on it, and it can be read at will. One that is only consulted drops out when it is refused, but not in an outage. */
function isEvidence({ uses, fault, inOutage, isPaced }: Reading): boolean {
  return !isPaced && (uses.required > 0 || (uses.consulted > 0 && (!fault || inOutage)))
}

/**
 * Whether nothing that the reads show is newer than the earliest of them, so that all of it was true at one moment.
 * Versions are compared only to find a reason to read again, so a cluster whose versions differ in kind loses nothing.
 */
function showOneMoment(readings: readonly Reading[]): boolean {
  const [earliest, next] = readings.toSorted((one, other) => one.snapshot - other.snapshot || 0)
  if (!earliest || !next) return true
  const isOneRemote = readings.every(({ remote }) => remote === earliest.remote)
  return readings.every(
    (one) => one.newestChange <= (isOneRemote ? (one === earliest ? next : earliest).snapshot : -Infinity),
  )
}

/** The fresh read that comes before every ending. */
export class Confirmation {
  readonly #remotes: readonly Remote[]
  readonly #began: number
  readonly #firstSince: number
  #since: number
  #rereads = 0

  /** Reads from `since` on count as fresh. */
  constructor(remotes: readonly Remote[], since: number, now: number) {
    this.#remotes = remotes
    this.#firstSince = since
    this.#since = since
    this.#began = now
  }

  /** Whether all evidence has been read afresh, and together. Starts the reads that are needed. */
  isFresh(now: number): boolean {
    const evidence = readingsOf(this.#remotes).filter(isEvidence)
    const paced = pacedOf(this.#remotes).filter(({ readFrom }) => readFrom < this.#firstSince)
    for (const reading of paced) reading.refresh(this.#firstSince)
    if (paced.length === 0 && evidence.every((reading) => this.#isRead(reading))) {
      const isRecent = evidence.every(({ readUntil }) => readUntil >= now - SPREAD_MS * 2 ** this.#rereads)
      if (isRecent && (this.#rereads >= MAX_REREADS || showOneMoment(evidence))) return true
      this.#since = now
      this.#rereads++
    }
    for (const reading of evidence) reading.refresh(this.#since)
    return false
  }

  /** Whether every read has come back, or has had its chances. Starts the reads that are needed. */
  isOver(now: number): boolean {
    const waited = now - this.#began
    const mayWaitForBackground = waited < BACKGROUND_PATIENCE_MS
    const readings = readingsOf(this.#remotes).filter(
      (one) => isEvidence(one) || (mayWaitForBackground && one.isLive && one.used && !one.fault),
    )
    for (const reading of readings) reading.refresh(this.#since)
    const hasFailed = ({ failedFrom, failures, inOutage }: Reading): boolean =>
      failedFrom >= this.#since && (!inOutage || failures >= RETRIES || waited >= RETRY_PATIENCE_MS)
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

  #isRead({ readFrom, fault }: Reading): boolean {
    return readFrom >= this.#since && !fault
  }
}
