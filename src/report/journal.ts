import { isConcrete, UNHEALED, type Finding, type Progress, type Report, type Resource } from '../model/result.js'
import { chained, sentence } from '../model/text.js'
import type { State } from '../model/verdict.js'
import { byUrgency, causeIdOf, isCulprit, titleOf, troublesOf, withoutRecent } from './rows.js'
import { abridge, clipWords, phrase, timeSpan } from './text.js'
import { reasonWith } from './verdict.js'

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
/** With its time and its word, such a line has 200 characters. */
const MAX_TEXT_LENGTH = 183
/** What a cause keeps beside a long name. */
const MIN_CAUSE_LENGTH = 60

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

const isRelaying = (row: Resource): boolean => row.relay === true && row.state !== 'ready'

/** Turns a run's progress into log lines: what is new, once, and with many objects only what stands out. */
export class Journal {
  readonly #isVerbose: boolean
  readonly #followed = new Map<number, Followed>()
  readonly #troubles = new Set<string>()
  /** The causes told so far, and whether only by a relay. */
  readonly #causes = new Map<string, boolean>()
  readonly #commands = new Set<string>()
  readonly #warned = new Set<string>()
  #introduced = { withCause: 0, without: 0, last: 0 }
  #outlook: Pick<Progress, 'holdingMs' | 'outage'> = {}
  #count = { text: '', shownAtMs: -Infinity }

  /** A verbose journal tells each cause at once, and whole. */
  constructor({ verbose = false } = {}) {
    this.#isVerbose = verbose
  }

  linesFor(progress: Progress): string[] {
    const { elapsedMs, total, ready } = progress
    const lines = total > FEW_ROWS ? this.#countLines(progress) : []
    // The last few of many may have stood unchanged, and unmentioned, from the start.
    const stragglers = total > FEW_ROWS && total - ready <= NEW_ROWS_PER_REMINDER ? progress.waitingFor : []
    // A workload tells its pods' trouble ahead of the Services in front of it.
    for (const row of this.#fitToTell(progress.changed, total).sort(
      (a, b) => Number(isRelaying(a)) - Number(isRelaying(b)),
    )) {
      if (this.#followed.has(row.id) || this.#deservesFollowing(row, total)) lines.push(...this.#news(row, elapsedMs))
      // Of many, one that breaks again has to earn its lines again.
      if (total > FEW_ROWS && row.state === 'ready') this.#followed.delete(row.id)
    }
    for (const row of this.#fitToTell(stragglers, total)) {
      if (!isCulprit(row) || this.#followed.has(row.id)) continue
      if (this.#introduced.last++ < NEW_ROWS_PER_REMINDER) lines.push(...this.#news(row, elapsedMs))
    }
    lines.push(...this.#outlookLines(progress))
    if (progress.reminder) {
      this.#introduced = { withCause: 0, without: 0, last: 0 }
      lines.push(this.#reminder(progress))
    }
    return lines
  }

  /** What the end of the run has found out about the first culprits, as far as it has not been said. */
  closingLines({ resources, elapsedMs, error }: Report): string[] {
    // An error has its own message, and leaves rows that were never read.
    return (error ? [] : troublesOf(resources)).slice(0, NEW_ROWS_PER_REMINDER).flatMap(({ row }, index) =>
      // The verdict, which follows, has the very first cause.
      this.#news(index === 0 ? { ...row, findings: row.findings.slice(1) } : row, elapsedMs),
    )
  }

  /** Those that have not been shown yet, each fit for a line. */
  newWarnings(warnings: readonly string[]): string[] {
    const fresh = warnings.filter((text) => !this.#warned.has(text))
    for (const text of fresh) this.#warned.add(text)
    return fresh.map((text) => phrase(text, 4000))
  }

  /** A row is not ready before its members, and one of many is no news until it has kept the run waiting. */
  #fitToTell(rows: readonly Resource[], total: number): Resource[] {
    const own = rows.filter(({ heldByMembers }) => !heldByMembers)
    return this.#isVerbose ? own : own.filter(({ recent }) => total <= FEW_ROWS || !recent).map(withoutRecent)
  }

  #fitted(text: string): string {
    return this.#isVerbose ? text : abridge(text, MAX_TEXT_LENGTH)
  }

  /** The way to a cause gives up its room before the cause does. */
  #causeText(title: string, { cause, text }: Finding): string {
    const whole = `${title}: ${phrase(cause)}`
    if (this.#fitted(whole) === whole || !cause.endsWith(text)) return this.#fitted(whole)
    const root = abridge(phrase(text), Math.max(MAX_TEXT_LENGTH - title.length - 4, MIN_CAUSE_LENGTH))
    const room = Math.max(MAX_TEXT_LENGTH - root.length - 1, title.length + 3)
    return this.#fitted(`${clipWords(`${title}: ${phrase(cause.slice(0, -text.length))}`, room)} ${root}`)
  }

  #deservesFollowing(row: Resource, total: number): boolean {
    if (total <= FEW_ROWS) return isCulprit(row) || (isConcrete(row) && !row.merelyExists)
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
    const title = titleOf(row)
    let said = row.reason
    const mayRepeat = seen.lines < PROMPT_LINES || elapsedMs - seen.shownAtMs >= QUIET_MS
    if (row.state !== seen.state || (row.state !== 'ready' && row.reason !== seen.reason && mayRepeat)) {
      said = this.#reasonOf(row)
      const text = `${title}: ${phrase(said)}`
      // What is to be typed stays whole.
      lines.push(entry(elapsedMs, row.state, row.hasRemedy || row.command ? text : this.#fitted(text)))
      Object.assign(seen, { state: row.state, reason: row.reason, lines: seen.lines + 1, shownAtMs: elapsedMs })
    }
    for (const finding of row.findings) {
      const { cause, nextStep, command } = finding
      const gist = causeIdOf(row, finding)
      const isNews = !this.#causes.has(gist) || (this.#causes.get(gist) === true && !row.relay)
      if (!isNews || seen.findings >= MAX_FINDINGS_PER_ROW) continue
      this.#causes.set(gist, row.relay === true)
      seen.findings++
      if (!said.includes(cause)) lines.push(entry(elapsedMs, 'cause', this.#causeText(title, finding)))
      // Two causes with one root have one way out.
      if (!nextStep || (command && this.#commands.has(command))) continue
      if (command) this.#commands.add(command)
      lines.push(entry(elapsedMs, 'next', `${lines.length > 0 ? '' : `${title}: `}${phrase(nextStep)}`))
    }
    return lines
  }

  /** Where the reason and a cause say the same, only one of them does. */
  #reasonOf(row: Resource): string {
    const same = row.findings.find(({ key }) => key === row.causeKey)
    if (!same) return row.reason
    if (!this.#causes.has(causeIdOf(row, same))) return reasonWith(row, same) ?? row.reason
    return row.unhealed ? UNHEALED : row.reason
  }

  #reminder(progress: Progress): string {
    const { elapsedMs, ready, total, waitingFor, grace } = progress
    const culprits = byUrgency(waitingFor.filter(isCulprit).map(withoutRecent))
    const first = culprits.find(({ id }) => id === grace?.id) ?? culprits[0]
    const cause = waitingFor.find(({ id }) => id === first?.id)?.findings[0]?.text
    // One name leaves room for its cause.
    const named = (first && cause ? [first] : culprits.slice(0, NAMED_IN_REMINDER)).map(titleOf)
    const others = total - ready - named.length
    const unnamed = total > 0 && ready === total ? 'everything to stay ready' : 'the cluster'
    const what = named.length > 0 ? `${named.join(', ')}${others > 0 ? ` and ${others} more` : ''}` : unnamed
    const opening = `still waiting for ${what} (${ready} of ${total} ready, ${timeLeftOf(progress)})`
    const why = phrase(cause ?? (named.length === 1 ? (first?.lack ?? first?.reason ?? '') : ''))
    const room = Math.max(MAX_TEXT_LENGTH - opening.length - 2, MIN_CAUSE_LENGTH)
    return entry(elapsedMs, 'waiting', chained(opening, abridge(why, room)))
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

/** Until the nearer of the next timeout and the end of a grace, `sinceMs` after the progress was told. */
export function timeLeftOf({ remainingMs = Infinity, grace }: Progress, sinceMs = 0): string {
  // A crash loop outlasts its grace until it has crashed once more.
  if (grace && grace.remainingMs < remainingMs) {
    return grace.remainingMs > sinceMs ? `${timeSpan(grace.remainingMs - sinceMs, 0)} left to heal` : 'on its last try'
  }
  return remainingMs === Infinity ? 'no time limit' : `${timeSpan(remainingMs - sinceMs, 0)} left`
}
