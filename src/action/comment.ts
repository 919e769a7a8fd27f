// Octokit is large, so this file is loaded only by a step that comments.
import { context, getOctokit } from '@actions/github'
import { messageOf } from '../model/errors.js'
import { numberAt } from '../model/json.js'

const PAGE_SIZE = 100

export interface Comment {
  readonly token: string
  readonly pullRequest: number
  /** The comment's first line, which no other step's comment has. */
  readonly marker: string
  readonly text: string
  readonly timeLimitMs: number
}

type Api = ReturnType<typeof getOctokit>['rest']
type Author = { readonly login: string; readonly type: string } | null

/** Anyone can post a comment with our marker, and a token that may write could edit theirs. */
async function ownAuthorTest(api: Api, signal: AbortSignal): Promise<(author: Author) => boolean> {
  try {
    const { data } = await api.users.getAuthenticated({ request: { signal } })
    return (author) => author?.login === data.login
  } catch (error) {
    // An app's token, as the job's own is, may not ask who it is.
    if (numberAt(error, 'status') === 403) return (author) => author?.type === 'Bot'
    throw error
  }
}

async function findOwn(api: Api, { pullRequest, marker }: Comment, signal: AbortSignal): Promise<number | undefined> {
  let isOwn
  // Octokit's own paging drops the signal.
  for (let page = 1; ; page++) {
    const where = { ...context.repo, issue_number: pullRequest, per_page: PAGE_SIZE, page }
    const { data } = await api.issues.listComments({ ...where, request: { signal } })
    for (const { id, body, user } of data) {
      if (!body?.startsWith(marker)) continue
      isOwn ??= await ownAuthorTest(api, signal)
      if (isOwn(user)) return id
    }
    if (data.length < PAGE_SIZE) return undefined
  }
}

/** Updates the step's comment, or writes it for the first time. What it throws names the remedy. */
export async function keepComment(comment: Comment): Promise<void> {
  const api = getOctokit(comment.token).rest
  const signal = AbortSignal.timeout(comment.timeLimitMs)
  try {
    const id = await findOwn(api, comment, signal)
    const content = { ...context.repo, body: `${comment.marker}\n${comment.text}`, request: { signal } }
    if (id === undefined) await api.issues.createComment({ ...content, issue_number: comment.pullRequest })
    else await api.issues.updateComment({ ...content, comment_id: id })
  } catch (error) {
    const problem = signal.aborted ? `GitHub did not answer in ${comment.timeLimitMs / 1000}s` : messageOf(error)
    throw new Error(
      `${problem}. The job needs the permission "pull-requests: write", which runs from forks and Dependabot lack.`,
      { cause: error },
    )
  }
}
