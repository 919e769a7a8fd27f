import {
  UNHEALED,
  type ContainerRef,
  type Finding,
  type LogTail,
  type Outcome,
  type Report,
  type Resource,
} from '../model/result.js'
import { counted, sentence } from '../model/text.js'
import { listedOf, titleOf, troublesOf } from './rows.js'
import { abridge, phrase, plainLine, plainLines, timeSpan } from './text.js'

const GIST_LENGTH = 140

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

/** The root cause, and whose it is if not the row's: a release's hook, say. A pod's name would only take room. */
function gistOf({ reason, findings: [finding] }: Resource): string {
  const nearest = finding?.path.at(finding.isFleeting ? -2 : -1)
  const gist = abridge(phrase(finding?.text ?? reason), GIST_LENGTH)
  return nearest ? `${phrase(`${nearest.kind} ${nearest.name}`)}: ${gist}` : gist
}

/** The headline with the first culprit and its root cause, short enough for a heading. */
export function shortVerdictOf(report: Report): string {
  const row = troublesOf(report.resources)[0]?.row
  const blame = row && `${titleOf(row)}: ${gistOf(row)}`
  const gist = report.error ? phrase(report.error.split('\n', 1).join(), GIST_LENGTH) : blame
  return [headlineOf(report), gist].filter(Boolean).join('. ')
}

export const andAlike = (alike: number): string => (alike > 0 ? ` and ${alike} more like it` : '')

/** The reason with the cause in its place, where the cause says the same and more. */
export function reasonWith({ reason, causeKey, unhealed }: Resource, { cause, key }: Finding): string | undefined {
  if (reason.includes(cause)) return reason
  return key === causeKey ? `${cause}${unhealed ? `; ${UNHEALED}` : ''}` : undefined
}

/** Object, cause and next step, on one line. */
export function explain(row: Resource, alike = 0): string {
  const [finding] = row.findings
  const merged = finding && reasonWith(row, finding)
  const parts = [`${titleOf(row)}${andAlike(alike)}: ${phrase(merged ?? row.reason)}`]
  if (finding && !merged) parts.push(`Cause: ${phrase(finding.cause)}`)
  if (finding?.nextStep) return `${parts.map(sentence).join(' ')} Next: ${phrase(finding.nextStep)}`
  // A command to copy gets no full stop at the end of the line.
  const last = parts.pop() ?? ''
  return [...parts.map(sentence), row.command && last.endsWith(row.command) ? last : sentence(last)].join(' ')
}

/** What else has failed or is overdue, each cause once, besides the first trouble that `messageFor` tells. */
export function furtherErrors({ resources }: Report): string[] {
  return troublesOf(resources)
    .slice(1)
    .filter(({ row, isEcho }) => !isEcho && (row.state === 'failed' || row.overdue))
    .map(({ row, alike }) => explain(row, alike))
}

/** The whole verdict on one line. */
export function messageFor(report: Report): string {
  if (report.error) return phrase(report.error, 4000)
  const [first] = troublesOf(report.resources)
  return `${headlineOf(report)}.${first ? ` ${explain(first.row, first.alike)}` : ''}`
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
