import { MEGABYTE, readFile } from '../files/text.js'
import { at, listAt, numberAt, textAt } from '../model/json.js'
import type { Push } from '../model/target.js'

/** GitHub sends no payload over 25 MB. */
const MAX_EVENT_BYTES = 32 * MEGABYTE
const REF = /^refs\/(heads|tags)\/(.+)/

/** The payload of the event that started the workflow, or `undefined` outside a runner. */
export async function readEvent(): Promise<unknown> {
  const path = process.env.GITHUB_EVENT_PATH
  return path ? JSON.parse(await readFile(path, 'GITHUB_EVENT_PATH', MAX_EVENT_BYTES)) : undefined
}

/** What a push event says, unless it deleted a branch or a tag. */
export function pushOf(event: unknown): Push | undefined {
  const [, type, branch] = REF.exec(textAt(event, 'ref')) ?? []
  // For an annotated tag, `after` is the tag's own hash.
  const after = (type === 'tags' && textAt(event, 'head_commit', 'id')) || textAt(event, 'after')
  const repository = textAt(event, 'repository', 'html_url')
  if (!branch || at(event, 'deleted') === true || !after || !repository) return undefined
  const pushedAtSeconds = numberAt(event, 'repository', 'pushed_at')
  return {
    repository,
    branch,
    isDefaultBranch: type === 'heads' && branch === textAt(event, 'repository', 'default_branch'),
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
