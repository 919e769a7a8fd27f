import * as pulumi from '@pulumi/pulumi'
import { runWait } from '../library/run.js'
import { InputError } from '../model/errors.js'
import type { LogTail, Progress, Report } from '../model/result.js'
import type { Target } from '../model/target.js'
import type { Settings } from '../options/settings.js'
import { Journal } from '../report/journal.js'
import { liveLinesOf } from '../report/live-logs.js'
import { resultOf } from '../report/result.js'
import { closingMessage, furtherErrors, headlineOf, logLinesOf, logTitleOf } from '../report/verdict.js'
import type { ReadyRequest } from './request.js'

const ERROR_POLL_MS = 1000

/** Pulumi's display takes `<{%…%}>` for a colour, whoever wrote it. */
export const plain = (text: string): string => text.replaceAll('<{%', '<{ %')

/** No line may wait, whatever its own flags say. */
function checkedOnce(settings: Settings): Settings {
  const targets = settings.targets.map((target) => ({ ...target, timeoutMs: 0, showsLogs: false }))
  return { ...settings, targets, timeoutMs: 0, stableForMs: 0, logLines: 0 }
}

const withheld = (what: string, secretInput: string): string =>
  `${what} is not shown, since ${secretInput} is secret and it could quote that. ` +
  'If it holds no secret, pass it through pulumi.unsecret().'

function explanationOf(report: Report, { secretInput }: ReadyRequest): string {
  if (secretInput) return `${headlineOf(report)}. ${withheld('The reason', secretInput)}`
  const tails = report.logs.flatMap((tail) => [`${logTitleOf(tail)}:`, ...logLinesOf(tail)])
  return [closingMessage(report), ...furtherErrors(report), ...tails].join('\n')
}

/** The report of a wait that has passed. A preview checks once, and has none unless that passes. */
export async function waitOrCheck(request: ReadyRequest, component: pulumi.Resource): Promise<Report | undefined> {
  const { options, secretInput } = request
  const isPreview = pulumi.runtime.isDryRun()
  const journal = new Journal()
  // An ephemeral line is the component's status in Pulumi's table, and is not repeated at the end.
  const status = (text: string): void => void pulumi.log.info(plain(text), component, undefined, true)
  const warn = (texts: readonly string[]): void => {
    for (const text of secretInput ? [] : journal.newWarnings(texts)) void pulumi.log.warn(plain(text), component)
  }
  const onProgress = (progress: Progress): unknown => {
    warn(progress.warnings)
    if (!isPreview) {
      const count = `${progress.ready} of ${progress.total} ready`
      for (const line of secretInput ? [count] : journal.linesFor(progress)) status(line.trim())
    }
    return options.onProgress?.(progress)
  }

  const onLog = (part: LogTail): unknown => {
    const lines = secretInput ? journal.newWarnings([withheld('The log', secretInput)]) : liveLinesOf(part)
    if (lines.length > 0) void pulumi.log.info(plain(lines.join('\n')), component)
    return options.onLog?.(part)
  }

  // Pulumi reports a failure only once the program ends, so one wait's must not sit behind another wait.
  const doomed = new AbortController()
  const timer = setInterval(() => {
    if (pulumi.log.hasErrors()) doomed.abort()
  }, ERROR_POLL_MS)
  const signal = AbortSignal.any([doomed.signal, ...(options.signal ? [options.signal] : [])])
  const planned: Target[] = []
  const amend = (settings: Settings): Settings => {
    const whole = request.complete(settings)
    planned.push(...whole.targets)
    return isPreview ? checkedOnce(whole) : whole
  }
  const { report } = await runWait({ ...options, signal, onProgress, onLog }, { amend }, request.secrets).finally(
    () => {
      clearInterval(timer)
    },
  )

  warn(resultOf(report).warnings)
  if (report.outcome === 'ready') {
    status(headlineOf(report))
    const hidden = planned.filter(request.hasSecretExports).flatMap(({ expectation }) => expectation.exports)
    const isHidden = (name: string): boolean => hidden.some((one) => one.name === name)
    return { ...report, exports: report.exports.map((one) => ({ ...one, secret: one.secret || isHidden(one.name) })) }
  }
  const explanation = doomed.signal.aborted
    ? 'Stopped waiting, since the program has failed.'
    : explanationOf(report, request)
  // The update may mend whatever the cluster says now, but not a mistake in the arguments.
  if (!isPreview || planned.length === 0) throw new InputError(explanation)
  const say = report.outcome === 'error' ? pulumi.log.warn : pulumi.log.info
  void say(plain(`The update will wait for this, so its outputs are unknown. ${explanation}`), component)
  return undefined
}
