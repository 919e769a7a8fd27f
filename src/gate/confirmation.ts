import type { Cluster } from '../cluster/cluster.js'
import { Feed } from '../cluster/feed.js'
import type { Reading } from '../cluster/reading.js'

/** Reads that ended further apart than this do not show one moment. */
const SPREAD_MS = 1000
const RETRIES = 3
const RETRY_PATIENCE_MS = 5000
/** For a read that is slow but has not failed, as behind a credential plugin. */
export const READ_PATIENCE_MS = 30_000
const BACKGROUND_PATIENCE_MS = 2000

export function readingsOf(clusters: readonly Cluster[]): Reading[] {
  return clusters.flatMap((cluster) => [...cluster.readings])
}

/** Whether a verdict rests on it. One that is only consulted drops out when it has nothing to say. */
function isEvidence({ uses, fault, loaded, inOutage }: Reading): boolean {
  return uses.required > 0 || (uses.consulted > 0 && (!fault || (loaded && inOutage)))
}

/** The fresh read that comes before every ending. */
export class Confirmation {
  readonly #clusters: readonly Cluster[]
  readonly #began: number
  #since: number
  #spreadMs = SPREAD_MS

  /** Reads from `since` on count as fresh. */
  constructor(clusters: readonly Cluster[], since: number, now: number) {
    this.#clusters = clusters
    this.#since = since
    this.#began = now
  }

  /** Whether all evidence has been read afresh, and together. Starts the reads that are needed. */
  isFresh(now: number): boolean {
    const evidence = readingsOf(this.#clusters).filter(isEvidence)
    if (evidence.every((reading) => this.#isRead(reading))) {
      if (evidence.every(({ readUntil }) => readUntil >= now - this.#spreadMs)) return true
      this.#since = now
      this.#spreadMs *= 2
    }
    for (const reading of evidence) reading.refresh(this.#since)
    return false
  }

  /** Whether every read has come back, or has had its chances. Starts the reads that are needed. */
  isOver(now: number): boolean {
    const waited = now - this.#began
    const mayWaitForBackground = waited < BACKGROUND_PATIENCE_MS
    const readings = readingsOf(this.#clusters).filter(
      (one) => isEvidence(one) || (mayWaitForBackground && one instanceof Feed && one.used && !one.fault),
    )
    for (const reading of readings) reading.refresh(this.#since)
    const hasFailed = ({ failedFrom, failures, inOutage }: Reading): boolean =>
      failedFrom >= this.#since && (!inOutage || failures >= RETRIES || waited >= RETRY_PATIENCE_MS)
    return waited >= READ_PATIENCE_MS || readings.every((reading) => this.#isRead(reading) || hasFailed(reading))
  }

  /** The required readings that the cluster has not answered afresh. */
  unanswered(): Reading[] {
    return readingsOf(this.#clusters).filter(
      (one) => isEvidence(one) && !this.#isRead(one) && one.fault?.type !== 'backend',
    )
  }

  #isRead({ readFrom, fault }: Reading): boolean {
    return readFrom >= this.#since && !fault
  }
}
