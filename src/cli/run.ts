import { resolve } from 'node:path'
import { addAbortSignal } from 'node:stream'
import { MEGABYTE, readFile, readStream } from '../files/text.js'
import { runGate } from '../gate/run.js'
import { InputError, messageOf } from '../model/errors.js'
import type { Options } from '../model/options.js'
import type { Outcome, Report } from '../model/result.js'
import { VERSION } from '../model/version.js'
import { exit, print, supervise } from '../process/lifetime.js'
import { dotenvOf } from '../report/outputs.js'
import { resultOf } from '../report/result.js'
import { Secrets } from '../report/secrets.js'
import { summaryOf } from '../report/summary.js'
import { plainJson } from '../report/text.js'
import { parseArguments, type Format, type Invocation } from './arguments.js'
import { HELP } from './help.js'
import { LiveTable } from './live-table.js'
import { PlainLog } from './plain-log.js'

const MAX_FILE_BYTES = 16 * MEGABYTE

const STATUSES: Readonly<Record<Outcome, number>> = { ready: 0, failed: 1, timeout: 1, error: 2, cancelled: 130 }

const PRINTERS: Readonly<Record<Format, (report: Report) => string>> = {
  json: (report) => `${plainJson(resultOf(report), 2)}\n`,
  env: (report) => dotenvOf(resultOf(report).outputs),
  markdown: (report) => summaryOf({ ...report, warnings: resultOf(report).warnings, logs: [] }),
}

export async function run(args: readonly string[]): Promise<void> {
  const invocation = parseArguments(args)
  if (invocation.asksFor) return printAndExit(invocation.asksFor === 'version' ? `${VERSION}\n` : HELP, 0)
  if (args.length === 0) {
    process.stderr.write(HELP)
    exit(STATUSES.error)
    return
  }

  const { stderr } = process
  const display = stderr.isTTY && process.env.TERM !== 'dumb' ? new LiveTable(stderr) : new PlainLog(stderr)
  const secrets = new Secrets()
  secrets.add(invocation.settings.token ?? '')

  const found = await supervise(async (signal) =>
    runGate(await optionsOf(invocation, signal), {
      signal,
      words: invocation.words,
      onSecret: (secret) => {
        secrets.add(secret)
      },
      onLog: (part) => {
        display.log(secrets.redactLog(part))
      },
      onNote: (note) => {
        display.note(secrets.redact(note))
      },
      onProgress: (progress) => {
        display.progress(secrets.redactProgress(progress))
      },
    }),
  )

  const report = secrets.redactReport(found)
  display.finish({ ...report, warnings: resultOf(report).warnings })
  if (invocation.format) return printAndExit(PRINTERS[invocation.format](report), STATUSES[report.outcome])
  exit(STATUSES[report.outcome])
}

async function printAndExit(text: string, status: number): Promise<void> {
  try {
    await print(text)
    exit(status)
  } catch (error) {
    process.stderr.write(`error: Cannot write to standard output: ${messageOf(error)}\n`)
    exit(STATUSES.error)
  }
}

async function optionsOf({ settings, words, mistake }: Invocation, signal: AbortSignal): Promise<Options> {
  if (mistake) throw new InputError(mistake)
  const { resources, rules, workingDirectory = '' } = settings
  if (!resources && words.length === 0) {
    throw new InputError('There is nothing to wait for. Name a target, such as deploy/web, or see kube-await --help.')
  }
  if (resources === '-' && rules === '-')
    throw new InputError('--resources and --rules cannot both read standard input.')

  const read = (flag: string, path: string): Promise<string> =>
    path === '-'
      ? readStream(addAbortSignal(signal, process.stdin), 'standard input', MAX_FILE_BYTES)
      : readFile(resolve(workingDirectory, path), `the ${flag} file "${path}"`, MAX_FILE_BYTES)
  // No file's name has a line break or starts a YAML list, and the action takes the rules as text.
  const areRulesInline = !rules || /\n|^- |^\[/.test(rules)
  return {
    ...settings,
    resources: resources && (await read('--resources', resources)),
    rules: areRulesInline ? rules : await read('--rules', rules),
  }
}
