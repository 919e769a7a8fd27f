import { getInput, setOutput, setSecret, summary } from '@actions/core'
import { mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { runGate } from '../gate/run.js'
import { messageOf } from '../model/errors.js'
import type { Push } from '../model/judging.js'
import type { Report, Result } from '../model/result.js'
import { exit, supervise } from '../process/lifetime.js'
import { resultOf, withoutSecretExports } from '../report/result.js'
import { Secrets } from '../report/secrets.js'
import { summaryOf } from '../report/summary.js'
import { plainJson } from '../report/text.js'
import { pushOf, readEvent } from './event.js'
import { gateOptions, getSwitch } from './inputs.js'
import { StepLog } from './log.js'
import { commentOnPullRequest } from './pull-request.js'

export async function run(): Promise<void> {
  const log = new StepLog()
  const secrets = new Secrets()
  const wanted = { summary: true, comment: false }

  const found = await supervise(async (signal) => {
    for (const name of ['token', 'github-token']) secrets.add(getInput(name))
    wanted.summary = getSwitch('summary', true)
    wanted.comment = getSwitch('pr-comment', false)
    return runGate(gateOptions(), {
      signal,
      push: await readPush(log),
      onSecret: (secret) => {
        secrets.add(secret)
        setSecret(secret)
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
  try {
    const result = resultOf(report)
    report = { ...report, warnings: result.warnings }
    log.details(report)
    for (const [name, value] of Object.entries(result.outputs)) setOutput(name, value)
    await attempt('write the results file', () => {
      setOutput('results-file', writeResultsFile(withoutSecretExports(result, report)))
    })
  } catch (error) {
    report = { ...report, outcome: 'error', error: `Cannot set the step's outputs: ${messageOf(error)}` }
  }
  if (wanted.summary && process.env.GITHUB_STEP_SUMMARY) await attempt('write the summary', () => writeSummary(report))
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

function writeResultsFile(result: Result): string {
  const path = join(mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), 'kube-await-')), 'results.json')
  writeFileSync(path, `${plainJson(result, 2)}\n`)
  return path
}

function writeSummary(report: Report): Promise<unknown> {
  return summary.addRaw(summaryOf(report)).write()
}
