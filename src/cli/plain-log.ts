import type { LogTail, Progress, Report } from '../model/result.js'
import { Journal, noteLine } from '../report/journal.js'
import { liveLinesOf } from '../report/live-logs.js'
import { closingMessage, logLinesOf, logTitleOf } from '../report/verdict.js'

/** Progress as lines that are only ever added, for a pipe or a CI log. */
export class PlainLog {
  readonly #stream: NodeJS.WritableStream
  readonly #journal = new Journal()

  constructor(stream: NodeJS.WritableStream) {
    this.#stream = stream
  }

  progress(progress: Progress): void {
    this.#print([...this.#warningLines(progress.warnings), ...this.#journal.linesFor(progress)])
  }

  log(part: LogTail): void {
    this.#print(liveLinesOf(part))
  }

  note(text: string): void {
    this.#print([noteLine(text)])
  }

  finish(report: Report): void {
    this.#print([
      ...this.#warningLines(report.warnings),
      ...this.#journal.closingLines(report),
      ...tailLines(report),
      (report.outcome === 'error' ? 'error: ' : '') + closingMessage(report),
    ])
  }

  #warningLines(warnings: readonly string[]): string[] {
    return this.#journal.newWarnings(warnings).map((text) => `warning: ${text}`)
  }

  #print(lines: readonly string[]): void {
    if (lines.length > 0) this.#stream.write(`${lines.join('\n')}\n`)
  }
}

export function tailLines(report: Report): string[] {
  return report.logs.flatMap((tail) => [`${logTitleOf(tail)}:`, ...logLinesOf(tail)])
}
