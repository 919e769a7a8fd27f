import type { WriteStream } from 'node:tty'
import { styleText } from 'node:util'
import { isConcrete, type LogTail, type Progress, type Report, type Resource } from '../model/result.js'
import { counted, sentence } from '../model/text.js'
import type { State } from '../model/verdict.js'
import { Journal, noteLine, timeLeftOf } from '../report/journal.js'
import { liveLinesOf } from '../report/live-logs.js'
import { byUrgency, listedOf, isCulprit, titleOf, troublesOf, withoutRecent } from '../report/rows.js'
import { abridge, clip, phrase, timeSpan } from '../report/text.js'
import { closingMessage, reasonWith, shortVerdictOf } from '../report/verdict.js'
import { tailLines } from './plain-log.js'

const FRAME_MS = 200
const MOST_ROWS = 20
/** In a frame, a longer title is abridged to leave room for the reason. */
const MAX_TITLE_WIDTH = 44

type Style = 'green' | 'yellow' | 'red' | 'dim' | 'bold'
const STYLES: Readonly<Record<State, Style>> = { ready: 'green', pending: 'yellow', failed: 'red' }

const WRAP_OFF = '\x1b[?7l'
const WRAP_ON = '\x1b[?7h'
// Line by line, since terminals copy a screen that is cleared at once into their history.
const eraseLines = (count: number): string => '\r\x1b[A\x1b[K'.repeat(count)

/** Progress as a table that is drawn again in place, for a terminal. */
export class LiveTable {
  readonly #stream: WriteStream
  readonly #readyRows = new Map<number, Resource>()
  readonly #journal = new Journal()
  readonly #timer: NodeJS.Timeout
  #latest?: { readonly progress: Progress; readonly atMs: number }
  #frame: readonly string[] = []

  constructor(stream: WriteStream) {
    this.#stream = stream
    this.#timer = setInterval(() => {
      this.#draw()
    }, FRAME_MS).unref()
  }

  progress(progress: Progress): void {
    this.#latest = { progress, atMs: performance.now() }
    for (const row of progress.changed) {
      if (row.state !== 'ready' || row.heldByMembers || row.merelyExists) this.#readyRows.delete(row.id)
      else if (isConcrete(row) && (this.#readyRows.has(row.id) || this.#readyRows.size < MOST_ROWS)) {
        this.#readyRows.set(row.id, row)
      }
    }
    this.#printAbove(this.#warningLines(progress.warnings))
  }

  log(part: LogTail): void {
    this.#printAbove(liveLinesOf(part))
  }

  note(text: string): void {
    this.#printAbove([noteLine(text)])
  }

  finish(report: Report): void {
    clearInterval(this.#timer)
    const all = report.outcome === 'error' ? [] : byUrgency(listedOf(report.resources))
    const untold = new Map(troublesOf(report.resources).map(({ row }) => [row.id, row.findings]))
    const rows = all.filter((row) => !row.merelyExists).map((row) => ({ ...row, findings: untold.get(row.id) ?? [] }))
    const isReady = report.outcome === 'ready'
    const verdict = report.error ? `error: ${closingMessage(report)}` : sentence(shortVerdictOf(report))
    this.#printAbove([
      ...this.#warningLines(report.warnings),
      ...this.#tableLines(rows.slice(0, MOST_ROWS), Infinity),
      ...(rows.length > MOST_ROWS ? [this.#paint('dim', `… and ${rows.length - MOST_ROWS} more`)] : []),
      ...this.#existingLines(all.filter((row) => row.merelyExists)),
      ...tailLines(report),
      this.#paint(isReady ? 'green' : 'red', verdict),
    ])
  }

  #draw(): void {
    if (!this.#latest) return
    const { progress, atMs } = this.#latest
    const sinceMs = performance.now() - atMs
    const ahead = progress.holdingMs
      ? `has to stay so for ${timeSpan(progress.holdingMs - sinceMs, 0)}`
      : timeLeftOf(progress, sinceMs)
    const times = `${timeSpan(progress.elapsedMs + sinceMs, 0)} elapsed, ${ahead}`
    const width = this.#stream.columns || 80
    const outage = progress.outage ? [this.#paint('red', clip(phrase(progress.outage), width))] : []
    // Members of a set leave without a word, so only the count says how many ready rows there still are.
    const ready = [...this.#readyRows.values()].reverse().slice(0, progress.ready).reverse()
    const rows = [...byUrgency(progress.waitingFor.filter(isCulprit).map(withoutRecent)), ...ready].slice(0, MOST_ROWS)
    const frame = [
      // A frame taller than the screen could not be erased.
      ...[...outage, ...this.#tableLines(rows, width)].slice(0, Math.max(0, (this.#stream.rows || 24) - 2)),
      `${this.#paint('bold', `${progress.ready} of ${progress.total} ready`)}  ${this.#paint('dim', times)}`,
    ]
    if (frame.join() === this.#frame.join()) return
    this.#stream.write(`${eraseLines(this.#frame.length)}${WRAP_OFF}${frame.join('\n')}\n${WRAP_ON}`)
    this.#frame = frame
  }

  #tableLines(rows: readonly Resource[], width: number): string[] {
    const titles = rows.map((row) => abridge(titleOf(row), width === Infinity ? width : MAX_TITLE_WIDTH))
    const titleWidth = Math.max(...titles.map(({ length }) => length))
    const fitted = (text: string): string => clip(text, Math.max(10, width - 9))
    const note = (text: string): string => ' '.repeat(9) + this.#paint('dim', fitted(text))
    return rows.flatMap((row, index) => {
      // A frame has no room for a cause beside the title.
      const merged = width === Infinity && row.findings[0] ? reasonWith(row, row.findings[0]) : undefined
      const text = `${(titles[index] ?? '').padEnd(titleWidth)}  ${phrase(merged ?? row.reason)}`
      return [
        `${this.#paint(STYLES[row.state], row.state.padEnd(7))}  ${fitted(text)}`,
        ...row.findings.flatMap(({ cause, nextStep }) => [
          ...(merged?.includes(cause) ? [] : [note(`cause: ${phrase(cause)}`)]),
          ...(nextStep ? [note(`next:  ${phrase(nextStep)}`)] : []),
        ]),
      ]
    })
  }

  /** One line for all that has nothing to say but that it is there. */
  #existingLines(rows: readonly Resource[]): string[] {
    if (rows.length === 0) return []
    const kinds = [...new Set(rows.map(({ kind }) => kind))].join(', ')
    const text = `${counted(rows.length, 'object')} that only ${rows.length === 1 ? 'has' : 'have'} to exist: ${kinds}`
    return [`${this.#paint('green', 'ready  ')}  ${this.#paint('dim', phrase(text, (this.#stream.columns || 80) - 9))}`]
  }

  #warningLines(warnings: readonly string[]): string[] {
    return this.#journal.newWarnings(warnings).map((text) => `${this.#paint('yellow', 'warning:')} ${text}`)
  }

  /** Lines that stay. The next frame is drawn below them. */
  #printAbove(lines: readonly string[]): void {
    if (lines.length === 0) return
    this.#stream.write(`${eraseLines(this.#frame.length)}${lines.join('\n')}\n`)
    this.#frame = []
  }

  #paint(style: Style, text: string): string {
    return process.env.NO_COLOR ? text : styleText(style, text, { validateStream: false })
  }
}
