import type { LogTail, Progress, Report, Resource } from '../model/result.js'
import { masksOf, partsOf, Redactor, type SecretOrigin } from '../model/secrets.js'
import { outputsOf } from './outputs.js'

/**
 * The secrets that a run has met. They are taken out before any text is escaped, after which no masker would
 * recognise them.
 */
export class Secrets {
  readonly #known = new Redactor()
  readonly #exported = new Set<string>()

  add(secret: string, origin?: SecretOrigin): void {
    for (const part of partsOf(secret))
      for (const form of [part, JSON.stringify(part).slice(1, -1)]) this.#known.add(form)
    if (origin === 'export') this.#exported.add(secret)
  }

  redact(text: string): string {
    return this.#known.redact(text)
  }

  /**
   * The masks for exported secrets, given the redacted report. What is also a name, an address or another export is
   * public, and its mask would make GitHub drop that output. An export that merely contains a secret is one itself.
   */
  exportMasks(report: Report): string[] {
    if (this.#exported.size === 0) return []
    const builtIn = Object.values(outputsOf({ ...report, exports: [] }).outputs).join('\n')
    const plain = report.exports.flatMap(({ value, secret }) => (secret ? [] : value))
    const masks = new Set([...this.#exported].flatMap(masksOf))
    return [...masks].filter((mask) => !builtIn.includes(mask) && !plain.includes(mask))
  }

  redactProgress(progress: Progress): Progress {
    return {
      ...progress,
      outage: progress.outage && this.redact(progress.outage),
      changed: progress.changed.map((row) => this.#redactRow(row)),
      waitingFor: progress.waitingFor.map((row) => this.#redactRow(row)),
      warnings: progress.warnings.map((warning) => this.redact(warning)),
    }
  }

  redactLog(tail: LogTail): LogTail {
    return { ...tail, lines: tail.lines.map((line) => this.redact(line)) }
  }

  /** Exports stay as they are: the user asked for those values. */
  redactReport(report: Report): Report {
    return {
      ...report,
      error: report.error && this.redact(report.error),
      resources: report.resources.map((row) => this.#redactRow(row)),
      warnings: report.warnings.map((warning) => this.redact(warning)),
      logs: report.logs.map((tail) => this.redactLog(tail)),
    }
  }

  #redactFields<T extends object>(holder: T, ...fields: (keyof T)[]): T {
    let copy = holder
    for (const field of fields) {
      const text = holder[field]
      const redacted = typeof text === 'string' ? this.redact(text) : text
      if (redacted !== text) copy = { ...copy, [field]: redacted }
    }
    return copy
  }

  #redactRow(row: Resource): Resource {
    const { findings, certificate, probe, changes } = row
    const domains = certificate?.domains.map((one) => this.#redactFields(one, 'detail'))
    return {
      ...this.#redactFields(row, 'reason', 'lack', 'causeKey', 'command'),
      // An object's name is no secret even where a Secret holds the same word, but a URL can carry one.
      name: row.type === 'path' || row.kind === 'URL' ? this.redact(row.name) : row.name,
      findings: findings.map((one) => this.#redactFields(one, 'cause', 'nextStep', 'key', 'text', 'advice', 'command')),
      ...(changes && {
        changes: changes.map((change) => ({
          ...this.#redactFields(change, 'advice', 'command'),
          differences: change.differences.map((one) => this.#redactFields(one, 'field', 'before', 'after')),
        })),
      }),
      ...(probe && { probe: probe.http ? { ...probe, http: this.#redactFields(probe.http, 'text') } : probe }),
      ...(certificate && domains && { certificate: { ...certificate, domains } }),
    }
  }
}
