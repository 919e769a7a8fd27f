import type { Push } from '../../model/judging.js'
import { shortRevision } from './revision.js'

/** `host/owner/name`, from an HTTPS, SSH or scp-like address. */
function repositoryAt(url: string): string {
  const hasScheme = url.includes('://')
  const [authority = '', ...path] = (hasScheme ? url.slice(url.indexOf('://') + 3) : url.replace(':', '/'))
    .trim()
    .toLowerCase()
    .split('/')
  const host = authority.slice(authority.lastIndexOf('@') + 1).replace(/^(ssh|www)\.|:\d+$/g, '')
  return [host, ...path.filter(Boolean)].join('/').replace(/\.git$/, '')
}

/** Whether a source that follows `reference` of the repository at `url` will get the push. */
export function tracks(push: Push, url: string, reference: string): boolean {
  if (repositoryAt(url) !== repositoryAt(push.repository)) return false
  return reference === 'HEAD' ? push.isDefaultBranch : reference.replace(/^refs\/heads\//, '') === push.branch
}

/** Whether the commit lacks some of the push; `undefined` for one that the event does not name. */
export function precedes(push: Push, commit: string): boolean | undefined {
  if (commit === push.after) return false
  return commit === push.before || push.commits.includes(commit) ? true : undefined
}

/** Whether an RFC 3339 time is earlier than the push plus a margin; `undefined` where either time is unknown. */
export function isBefore(push: Push, time: string, marginMs = 0): boolean | undefined {
  const moment = Date.parse(time)
  return push.pushedAt === undefined || Number.isNaN(moment) ? undefined : moment < push.pushedAt + marginMs
}

export function awaitingPush(push: Push, revision: string): string {
  return `still at ${shortRevision(revision)}, waiting for the pushed commit ${shortRevision(push.after)}`
}
