import type { ContainerRef, LogTail, Outcome, Report, Resource } from '../model/result.js'
import { counted } from '../readiness/wording.js'
import { listedOf, culpritsOf, titleOf } from './rows.js'
import { phrase, plainLine, plainLines, sentence, timeSpan } from './text.js'

const OPENINGS: Readonly<Record<Outcome, string>> = {
  ready: 'Ready',
  failed: 'Failed',
  timeout: 'Timed out',
  error: 'Error',
  cancelled: 'Cancelled',
}

/** `Failed after 12s: 2 of 5 resources not ready`. It holds no outside text. */
export function headlineOf({ outcome, elapsedMs, resources }: Report): string {
  const opening = `${OPENINGS[outcome]} after ${timeSpan(elapsedMs)}`
  const rows = listedOf(resources)
  const all = counted(rows.length, 'resource')
  const unready = rows.filter((row) => row.state !== 'ready').length
  if (outcome === 'ready' && rows.length > 0) return `${opening}: ${all}`
  return unready === 0 || outcome === 'error' ? opening : `${opening}: ${unready} of ${all} not ready`
}

/** Object, cause and next step, on one line. */
export function explain(row: Resource): string {
  const [finding] = row.findings
  const parts = [`${titleOf(row)}: ${phrase(row.reason)}`]
  if (finding && !row.reason.includes(finding.cause)) parts.push(`Cause: ${phrase(finding.cause)}`)
  // A next step gets no full stop, since it can end in a command to copy.
  return parts.map(sentence).join(' ') + (finding?.nextStep ? ` Next: ${phrase(finding.nextStep)}` : '')
}

/** The whole verdict on one line. */
export function messageFor(report: Report): string {
  if (report.error) return phrase(report.error, 4000)
  const [first] = culpritsOf(report.resources)
  return `${headlineOf(report)}.${first ? ` ${explain(first)}` : ''}`
}

/** As `messageFor`, but an error keeps its lines, since it can hold a Role to apply. */
export function closingMessage(report: Report): string {
  return report.error ? plainLines(report.error).join('\n') : messageFor(report)
}

export function logTitleOf({ namespace, pod, container, previous }: ContainerRef): string {
  return phrase(`Log of container ${container} in pod ${namespace}/${pod}${previous ? ' (previous run)' : ''}`)
}

export function logLinesOf(tail: LogTail): string[] {
  return tail.lines.map((line) => `  | ${plainLine(line)}`)
}
