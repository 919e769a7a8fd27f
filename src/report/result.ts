import type { Outcome, Report, Result } from '../model/result.js'
import { outputsOf } from './outputs.js'
import { messageFor } from './verdict.js'

/** The report of a run that ended before, or without, a word from the gate. */
export function emptyReport(outcome: Outcome, elapsedMs: number, error?: string): Report {
  return { outcome, error, elapsedMs, resources: [], exports: [], warnings: [], logs: [] }
}

export function resultOf(report: Report): Result {
  const { outcome, error, elapsedMs, resources } = report
  const { outputs, warnings } = outputsOf(report)
  return {
    ready: outcome === 'ready',
    outcome,
    message: messageFor(report),
    ...(error === undefined ? {} : { error }),
    elapsedMs,
    outputs,
    warnings: [...report.warnings, ...warnings],
    resources,
  }
}

/** The result as it may be kept in a file, which later steps may upload. */
export function withoutSecretExports(result: Result, report: Report): Result {
  const secret = new Set(report.exports.filter((entry) => entry.secret).map((entry) => entry.name))
  return {
    ...result,
    outputs: Object.fromEntries(Object.entries(result.outputs).filter(([name]) => !secret.has(name))),
  }
}
