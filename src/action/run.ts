import { getInput, setOutput, setSecret, summary } from '@actions/core'
import { mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { runGate } from '../gate/run.js'
import { messageOf } from '../model/errors.js'
import type { Result } from '../model/result.js'
import type { Push } from '../model/target.js'
import { OPTIONS } from '../options/table.js'
import { onOrOff } from '../options/values.js'
import { exit, supervise } from '../process/lifetime.js'
import { resultOf, withoutSecretExports } from '../report/result.js'
import { Secrets } from '../report/secrets.js'
import { summaryOf } from '../report/summary.js'
import { plainJson } from '../report/text.js'
import { pushOf, readEvent } from './event.js'
import { StepLog } from './log.js'
import { commentOnPullRequest } from './pull-request.js'

export async function run(): Promise<void> {
  const log = new StepLog()
  const secrets = new Secrets()
  const wanted = { summary: true, comment: false }

  const found = await supervise(async (signal) => {
    for (const name of ['token', 'github-token']) secrets.add(getInput(name))
    wanted.summary = onOrOff(getInput('summary') || 'true', 'summary')
    wanted.comment = onOrOff(getInput('pr-comment') || 'false', 'pr-comment')
    // `getInput` trims, which YAML and line numbers mind, and cannot tell an empty kubeconfig from none.
    const options = Object.fromEntries(
      OPTIONS.map(({ name, input }) => [name, process.env[`INPUT_${input.toUpperCase()}`]]),
    )
    return runGate(options, {
      signal,
      push: await readPush(log),
      onSecret: (secret, origin) => {
        secrets.add(secret, origin)
        // An export's mask waits until the other outputs are known.
        if (!origin) setSecret(secret)
      },
      onLog: (part) => {
        log.log(secrets.redactLog(part))
      },
      onNote: (note) => {
        log.note(secrets.redact(note))
      },
      onProgress: (progress) => {
        log.progress(secrets.redactProgress(progress))
      },
    })
  })

  /** Only the outputs are part of the verdict. What else cannot be delivered is a warning. */
  const attempt = async (what: string, deliver: () => unknown): Promise<void> => {
    try {
      await deliver()
    } catch (error) {
      log.warn(secrets.redact(`Cannot ${what}: ${messageOf(error)}`))
    }
  }

  let report = secrets.redactReport(found)
  for (const mask of secrets.exportMasks(report)) setSecret(mask)
  const result = resultOf(report)
  report = { ...report, warnings: result.warnings }
  try {
    log.details(report)
    setOutputs({ ...result.outputs, 'results-file': writeResultsFile(withoutSecretExports(result, report)) })
  } catch (error) {
    const problem = `Cannot set the step's outputs: ${messageOf(error)}`
    report = { ...report, outcome: 'error', error: [report.error, problem].filter(Boolean).join('\n') }
    await attempt('set the outcome', () => {
      setOutputs(resultOf(report).outputs)
    })
  }
  if (wanted.summary && process.env.GITHUB_STEP_SUMMARY)
    await attempt('write the summary', () => summary.addRaw(summaryOf(report)).write())
  if (wanted.comment) await attempt('comment on the pull request', () => commentOnPullRequest(report))
  log.verdict(report)
  exit(report.outcome === 'ready' ? 0 : 1)
}

async function readPush(log: StepLog): Promise<Push | undefined> {
  if (process.env.GITHUB_EVENT_NAME !== 'push') return undefined
  try {
    return pushOf(await readEvent())
  } catch (error) {
    log.warn(`The pushed commit is unknown, so only --revision can check one: ${messageOf(error)}`)
    return undefined
  }
}

/** The verdict comes last, so that a later step never sees it without the rest. */
function setOutputs({ ready, outcome, ...others }: Readonly<Record<string, string>>): void {
  for (const [name, value] of Object.entries({ ...others, outcome, ready })) setOutput(name, value)
}

function writeResultsFile(result: Result): string {
  const path = join(mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), 'kube-await-')), 'results.json')
  writeFileSync(path, `${plainJson(result, 2)}\n`)
  return path
}
