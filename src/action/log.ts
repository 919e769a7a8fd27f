import { endGroup, error, info, isDebug, startGroup, warning } from '@actions/core'
import type { LogTail, Progress, Report } from '../model/result.js'
import { Journal, noteLine } from '../report/journal.js'
import { liveLinesOf } from '../report/live-logs.js'
import { phrase } from '../report/text.js'
import { closingMessage, furtherErrors, logLinesOf, logTitleOf } from '../report/verdict.js'

/** GitHub shows ten errors for a step. */
const MAX_ANNOTATIONS = 10
/** The runner cuts an annotation at 4,096 characters, in the log too. Its masks can make a text longer. */
const MAX_ANNOTATION_LENGTH = 4000

/** The step's log and annotations. */
export class StepLog {
  readonly #journal = new Journal({ verbose: isDebug() })

  progress(progress: Progress): void {
    for (const text of progress.warnings) this.warn(text)
    print(this.#journal.linesFor(progress))
  }

  log(part: LogTail): void {
    print(liveLinesOf(part))
  }

  note(text: string): void {
    info(noteLine(text))
  }

  warn(text: string): void {
    for (const line of this.#journal.newWarnings([text])) warning(line)
  }

  /** All that is left to say but the verdict. */
  details(report: Report): void {
    for (const text of report.warnings) this.warn(text)
    print(this.#journal.closingLines(report))
    for (const tail of report.logs) {
      startGroup(logTitleOf(tail))
      print(logLinesOf(tail))
      endGroup()
    }
  }

  verdict(report: Report): void {
    if (report.outcome === 'ready') {
      info(closingMessage(report))
      return
    }
    // The first culprit is in the closing message. After an error or a cancellation, none is to blame.
    const isVerdict = report.outcome === 'failed' || report.outcome === 'timeout'
    if (isVerdict) for (const text of furtherErrors(report).slice(0, MAX_ANNOTATIONS - 1)) annotate(text)
    annotate(closingMessage(report))
  }
}

function annotate(text: string): void {
  const fits = text.length <= MAX_ANNOTATION_LENGTH
  if (!fits) info(text)
  error(fits ? text : `${phrase(text.split('\n', 1).join())}\nThe whole message is in the step's log, just above.`)
}

function print(lines: readonly string[]): void {
  if (lines.length > 0) info(lines.join('\n'))
}
