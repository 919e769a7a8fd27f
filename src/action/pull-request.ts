import { getInput, info } from '@actions/core'
import { createHash } from 'node:crypto'
import type { Report } from '../model/result.js'
import { inert } from '../report/markdown.js'
import { summaryOf } from '../report/summary.js'
import { pullRequestOf, readEvent } from './event.js'

/** GitHub takes 65,536 characters, marker and footer included. */
const MAX_SUMMARY_BYTES = 60_000
const TIME_LIMIT_MS = 15_000
/** A cancelled step has 7.5 s in all. */
const TIME_LIMIT_WHEN_CANCELLED_MS = 4000

const variable = (name: string): string => process.env[name] ?? ''

/** The hidden first line by which a step finds its own comment again in a later run. */
function markerOf(key: string): string {
  const workflow = variable('GITHUB_WORKFLOW_REF').replace(/@.*/s, '') || variable('GITHUB_WORKFLOW')
  const step = JSON.stringify([workflow, variable('GITHUB_JOB'), variable('GITHUB_ACTION'), key])
  return `<!-- kube-await ${createHash('sha256').update(step).digest('hex').slice(0, 32)} -->`
}

function footerOf(key: string): string {
  // Outside a matrix, the default key is `null`.
  const variant = key === 'null' ? '' : key.replace(/[{}"]/g, '')
  const where = [variable('GITHUB_WORKFLOW'), variable('GITHUB_JOB'), variant].filter((part) => part.trim())
  const run = `${variable('GITHUB_SERVER_URL')}/${variable('GITHUB_REPOSITORY')}/actions/runs/${variable('GITHUB_RUN_ID')}`
  return `<sub>${['kube-await', ...where.map((part) => inert(part, 200)), `[run](${run})`].join(' · ')}</sub>`
}

export async function commentOnPullRequest(report: Report): Promise<void> {
  const pullRequest = pullRequestOf(await readEvent())
  if (pullRequest === undefined) {
    info('No comment was written, since this run is not about a pull request.')
    return
  }
  const token = getInput('github-token')
  if (!token) throw new Error("github-token is empty. Leave it out to use the job's own token.")

  const key = getInput('comment-key')
  const { keepComment } = await import('./comment.js')
  await keepComment({
    token,
    pullRequest,
    marker: markerOf(key),
    text: `${summaryOf({ ...report, logs: [] }, MAX_SUMMARY_BYTES)}\n${footerOf(key)}`,
    timeLimitMs: report.outcome === 'cancelled' ? TIME_LIMIT_WHEN_CANCELLED_MS : TIME_LIMIT_MS,
  })
}
