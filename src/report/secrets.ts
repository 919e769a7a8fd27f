import type { Progress, Report, Resource } from '../model/result.js'

// Hiding every `1` or `no` would wreck the text and give the value away besides.
const MIN_LENGTH = 4

/**
 * The secrets that a run has met. They are taken out before any text is escaped or cut, after which no masker would
 * recognise them.
 */
export class Secrets {
  readonly #known = new Set<string>()
  #longestFirst: readonly string[] = []

  add(secret: string): void {
    const forms = [secret, JSON.stringify(secret).slice(1, -1), ...secret.split(/[\r\n]/).map((line) => line.trim())]
    for (const form of forms) if (form.length >= MIN_LENGTH) this.#known.add(form)
  }

  redact(text: string): string {
    if (this.#longestFirst.length !== this.#known.size) {
      this.#longestFirst = [...this.#known].sort((a, b) => b.length - a.length)
    }
    return this.#longestFirst.reduce((rest, secret) => rest.replaceAll(secret, '***'), text)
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

  /** Exports stay as they are: the user asked for those values. */
  redactReport(report: Report): Report {
    return {
      ...report,
      error: report.error && this.redact(report.error),
      resources: report.resources.map((row) => this.#redactRow(row)),
      warnings: report.warnings.map((warning) => this.redact(warning)),
      logs: report.logs.map((tail) => ({ ...tail, lines: tail.lines.map((line) => this.redact(line)) })),
    }
  }

  #redactRow(row: Resource): Resource {
    return {
      ...row,
      // An object's name is no secret even where a Secret holds the same word, but a URL can carry one.
      name: row.type === 'path' ? this.redact(row.name) : row.name,
      reason: this.redact(row.reason),
      findings: row.findings.map((finding) => ({
        ...finding,
        cause: this.redact(finding.cause),
        ...(finding.nextStep && { nextStep: this.redact(finding.nextStep) }),
      })),
      ...(row.certificate && {
        certificate: {
          ...row.certificate,
          domains: row.certificate.domains.map((domain) =>
            domain.detail ? { ...domain, detail: this.redact(domain.detail) } : domain,
          ),
        },
      }),
    }
  }
}
