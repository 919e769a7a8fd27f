import type { WriteStream } from 'node:tty'
import { styleText } from 'node:util'
import { isConcrete, type Progress, type Report, type Resource } from '../model/result.js'
import type { State } from '../model/verdict.js'
import { Journal, timeLeftOf } from '../report/journal.js'
import { byUrgency, listedOf, isCulprit, titleOf } from '../report/rows.js'
import { clip, phrase, timeSpan } from '../report/text.js'
import { closingMessage, headlineOf } from '../report/verdict.js'
import { tailLines } from './plain-log.js'

const FRAME_MS = 200
const MOST_ROWS = 20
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
      if (row.state !== 'ready') this.#readyRows.delete(row.id)
      else if (isConcrete(row) && (this.#readyRows.has(row.id) || this.#readyRows.size < MOST_ROWS)) {
        this.#readyRows.set(row.id, row)
      }
    }
    this.#printAbove(this.#warningLines(progress.warnings))
  }

  finish(report: Report): void {
    clearInterval(this.#timer)
    const all = report.outcome === 'error' ? [] : byUrgency(listedOf(report.resources))
    const isReady = report.outcome === 'ready'
    // The rows above already give the causes.
    const verdict = report.error ? `error: ${closingMessage(report)}` : `${headlineOf(report)}.`
    this.#printAbove([
      ...this.#warningLines(report.warnings),
      ...this.#tableLines(all.slice(0, MOST_ROWS), Infinity),
      ...(all.length > MOST_ROWS ? [this.#paint('dim', `… and ${all.length - MOST_ROWS} more`)] : []),
      ...tailLines(report),
      this.#paint(isReady ? 'green' : 'red', verdict),
    ])
  }

  #draw(): void {
    if (!this.#latest) return
    const { progress, atMs } = this.#latest
    const sinceMs = performance.now() - atMs
    const remainingMs = progress.remainingMs === undefined ? undefined : progress.remainingMs - sinceMs
    const ahead = progress.holdingMs
      ? `has to stay so for ${timeSpan(progress.holdingMs - sinceMs, 0)}`
      : timeLeftOf(remainingMs)
    const times = `${timeSpan(progress.elapsedMs + sinceMs, 0)} elapsed, ${ahead}`
    const width = this.#stream.columns || 80
    const outage = progress.outage ? [this.#paint('red', clip(phrase(progress.outage), width))] : []
    // Members of a set leave without a word, so only the count says how many ready rows there still are.
    const ready = [...this.#readyRows.values()].reverse().slice(0, progress.ready).reverse()
    const rows = [...byUrgency(progress.waitingFor.filter(isCulprit)), ...ready].slice(0, MOST_ROWS)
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
    const titleWidth = Math.min(MAX_TITLE_WIDTH, Math.max(...rows.map((row) => titleOf(row).length)))
    const fitted = (text: string): string => clip(text, Math.max(10, width - 9))
    const note = (text: string): string => ' '.repeat(9) + this.#paint('dim', fitted(text))
    return rows.flatMap((row) => [
      `${this.#paint(STYLES[row.state], row.state.padEnd(7))}  ${fitted(`${titleOf(row).padEnd(titleWidth)}  ${phrase(row.reason)}`)}`,
      ...row.findings.flatMap(({ cause, nextStep }) => [
        note(`cause: ${phrase(cause)}`),
        ...(nextStep ? [note(`next:  ${phrase(nextStep)}`)] : []),
      ]),
    ])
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
