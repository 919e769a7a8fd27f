import { isConcrete, type Progress, type Report, type Resource } from '../model/result.js'
import { sentence } from '../model/text.js'
import type { State } from '../model/verdict.js'
import { causeIdOf, isCulprit, titleOf, troublesOf } from './rows.js'
import { phrase, timeSpan } from './text.js'

/** Up to this many rows, each one is followed. */
const FEW_ROWS = 20
/** With more, so many rows with a cause, and as many without, are introduced between two reminders. */
const NEW_ROWS_PER_REMINDER = 10
/** After so many lines, a row whose reason keeps changing gets one only now and then. */
const PROMPT_LINES = 12
const QUIET_MS = 10_000
const COUNT_EVERY_MS = 5000
const MAX_FINDINGS_PER_ROW = 30
const NAMED_IN_REMINDER = 3

interface Followed {
  state?: State
  reason: string
  lines: number
  shownAtMs: number
  findings: number
}

const entry = (elapsedMs: number, word: string, text: string): string =>
  `${timeSpan(elapsedMs).padStart(6)}  ${word.padEnd(7)}  ${text}`

/** A reason that names a flag, such as `--skip`, tells what to do just as a finding does. */
const hasCause = (row: Resource): boolean => row.state === 'failed' || row.findings.length > 0 || row.hasRemedy === true

/** Turns a run's progress into log lines: what is new, once, and with many objects only what stands out. */
export class Journal {
  readonly #followed = new Map<number, Followed>()
  readonly #troubles = new Set<string>()
  /** The causes told so far, and whether only by a relay. */
  readonly #causes = new Map<string, boolean>()
  readonly #warned = new Set<string>()
  #introduced = { withCause: 0, without: 0, last: 0 }
  #outlook: Pick<Progress, 'holdingMs' | 'outage'> = {}
  #count = { text: '', shownAtMs: -Infinity }

  linesFor(progress: Progress): string[] {
    const { elapsedMs, total, ready } = progress
    const lines = total > FEW_ROWS ? this.#countLines(progress) : []
    // The last few of many may have stood unchanged, and unmentioned, from the start.
    const stragglers = total > FEW_ROWS && total - ready <= NEW_ROWS_PER_REMINDER ? progress.waitingFor : []
    // A workload tells its pods' trouble ahead of the Services in front of it.
    for (const row of progress.changed.toSorted((a, b) => Number(a.relay ?? 0) - Number(b.relay ?? 0))) {
      if (this.#followed.has(row.id) || this.#deservesFollowing(row, total)) lines.push(...this.#news(row, elapsedMs))
      // Of many, one that breaks again has to earn its lines again.
      if (total > FEW_ROWS && row.state === 'ready') this.#followed.delete(row.id)
    }
    for (const row of stragglers) {
      if (!isCulprit(row) || this.#followed.has(row.id)) continue
      if (this.#introduced.last++ < NEW_ROWS_PER_REMINDER) lines.push(...this.#news(row, elapsedMs))
    }
    lines.push(...this.#outlookLines(progress))
    if (progress.reminder) {
      this.#introduced = { withCause: 0, without: 0, last: 0 }
      lines.push(reminderOf(progress))
    }
    return lines
  }

  /** What the end of the run has found out about the first culprits, as far as it has not been said. */
  closingLines({ resources, elapsedMs }: Report): string[] {
    return troublesOf(resources)
      .slice(0, NEW_ROWS_PER_REMINDER)
      .flatMap(({ row }) => this.#news(row, elapsedMs))
  }

  /** Those that have not been shown yet, each fit for a line. */
  newWarnings(warnings: readonly string[]): string[] {
    const fresh = warnings.filter((text) => !this.#warned.has(text))
    for (const text of fresh) this.#warned.add(text)
    return fresh.map((text) => phrase(text, 4000))
  }

  #deservesFollowing(row: Resource, total: number): boolean {
    if (total <= FEW_ROWS) return isConcrete(row) || isCulprit(row)
    if (!isCulprit(row)) return false
    const budget = hasCause(row) ? 'withCause' : 'without'
    if (this.#introduced[budget] >= NEW_ROWS_PER_REMINDER) return false
    // Of hundreds that wait for the same thing, one speaks for all.
    const trouble = `${row.kind} ${row.state} ${row.reason} ${row.findings[0]?.cause ?? ''}`.replace(/\d+/g, '')
    if (this.#troubles.has(trouble)) return false
    this.#troubles.add(trouble)
    this.#introduced[budget]++
    return true
  }

  #news(row: Resource, elapsedMs: number): string[] {
    const seen = this.#followed.get(row.id) ?? { reason: '', lines: 0, shownAtMs: 0, findings: 0 }
    this.#followed.set(row.id, seen)
    const lines: string[] = []
    const mayRepeat = seen.lines < PROMPT_LINES || elapsedMs - seen.shownAtMs >= QUIET_MS
    if (row.state !== seen.state || (row.state !== 'ready' && row.reason !== seen.reason && mayRepeat)) {
      lines.push(entry(elapsedMs, row.state, `${titleOf(row)}: ${phrase(row.reason)}`))
      Object.assign(seen, { state: row.state, reason: row.reason, lines: seen.lines + 1, shownAtMs: elapsedMs })
    }
    for (const finding of row.findings) {
      const { cause, nextStep } = finding
      const gist = causeIdOf(row, finding)
      const isNews = !this.#causes.has(gist) || (this.#causes.get(gist) === true && !row.relay)
      if (!isNews || seen.findings >= MAX_FINDINGS_PER_ROW) continue
      this.#causes.set(gist, row.relay === true)
      seen.findings++
      if (!row.reason.includes(cause)) lines.push(entry(elapsedMs, 'cause', `${titleOf(row)}: ${phrase(cause)}`))
      if (nextStep) lines.push(entry(elapsedMs, 'next', phrase(nextStep)))
    }
    return lines
  }

  #outlookLines({ elapsedMs, holdingMs, outage }: Progress): string[] {
    const before = this.#outlook
    this.#outlook = { holdingMs, outage }
    const texts = []
    if (outage && !before.outage) texts.push(`${sentence(phrase(outage))} Trying again.`)
    if (before.outage && !outage) texts.push('the cluster answers again')
    if (holdingMs && !before.holdingMs) texts.push(`all is ready, and has to stay so for ${timeSpan(holdingMs)}`)
    return texts.map((text) => entry(elapsedMs, 'waiting', text))
  }

  #countLines({ elapsedMs, ready, total, reminder }: Progress): string[] {
    const text = `${ready} of ${total} ready`
    const isDue = text !== this.#count.text && elapsedMs - this.#count.shownAtMs >= COUNT_EVERY_MS
    if (!isDue || reminder || ready === total) return []
    this.#count = { text, shownAtMs: elapsedMs }
    return [entry(elapsedMs, 'waiting', text)]
  }
}

export const noteLine = (note: string): string => `note: ${phrase(note)}`

export function timeLeftOf(remainingMs: number | undefined): string {
  return remainingMs === undefined ? 'no time limit' : `${timeSpan(remainingMs, 0)} left`
}

function reminderOf(progress: Progress): string {
  const { elapsedMs, ready, total, waitingFor } = progress
  const named = waitingFor.filter(isCulprit).slice(0, NAMED_IN_REMINDER).map(titleOf)
  const others = total - ready - named.length
  const unnamed = total > 0 && ready === total ? 'everything to stay ready' : 'the cluster'
  const what = named.length > 0 ? `${named.join(', ')}${others > 0 ? ` and ${others} more` : ''}` : unnamed
  return entry(
    elapsedMs,
    'waiting',
    `still waiting for ${what} (${ready} of ${total} ready, ${timeLeftOf(progress.remainingMs)})`,
  )
}
