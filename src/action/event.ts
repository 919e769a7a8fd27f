import { MEGABYTE, readFile } from '../files/text.js'
import { at, listAt, numberAt, textAt } from '../model/json.js'
import type { Push } from '../model/target.js'

/** GitHub sends no payload over 25 MB. */
const MAX_EVENT_BYTES = 32 * MEGABYTE
const BRANCH_PREFIX = 'refs/heads/'

/** The payload of the event that started the workflow, or `undefined` outside a runner. */
export async function readEvent(): Promise<unknown> {
  const path = process.env.GITHUB_EVENT_PATH
  return path ? JSON.parse(await readFile(path, 'GITHUB_EVENT_PATH', MAX_EVENT_BYTES)) : undefined
}

/** What a push event says, unless it moved a tag or deleted a branch. */
export function pushOf(event: unknown): Push | undefined {
  const ref = textAt(event, 'ref')
  const after = textAt(event, 'after')
  const repository = textAt(event, 'repository', 'html_url')
  if (!ref.startsWith(BRANCH_PREFIX) || at(event, 'deleted') === true || !after || !repository) return undefined
  const branch = ref.slice(BRANCH_PREFIX.length)
  const pushedAtSeconds = numberAt(event, 'repository', 'pushed_at')
  return {
    repository,
    branch,
    isDefaultBranch: branch === textAt(event, 'repository', 'default_branch'),
    before: textAt(event, 'before'),
    after,
    commits: listAt(event, 'commits').map((commit) => textAt(commit, 'id')),
    pushedAt: pushedAtSeconds === undefined ? undefined : pushedAtSeconds * 1000,
  }
}

/** The number of the pull request that an event is about. */
export function pullRequestOf(event: unknown): number | undefined {
  if (at(event, 'issue', 'pull_request')) return numberAt(event, 'issue', 'number')
  // A run also lists pull requests from this repository into others, whose numbers mean something else here.
  const isOurs = (listed: unknown): boolean => at(listed, 'base', 'repo', 'id') === at(event, 'repository', 'id')
  return numberAt(at(event, 'pull_request') ?? listAt(event, 'workflow_run', 'pull_requests').find(isOurs), 'number')
}
