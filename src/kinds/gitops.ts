import type { ObjectMember } from '../model/member.js'
import type { GroupKind } from '../model/object.js'
import type { Push } from '../model/target.js'
import { oneLine } from '../model/text.js'
import type { Verdict } from '../model/verdict.js'
import type { KindBehavior } from './definition.js'

// What Argo CD and Flux have in common: revisions, the push that they are to follow, and messages that quote values.

const HASH = /^[0-9a-f]+$/i
const SHOWN_DIGITS = 7

/** The hash in `main@sha1:HASH`, the older `main/HASH`, `sha256:HASH` or a bare hash; otherwise ''. */
export function hashIn(revision: string): string {
  const last = revision.split(/[:/]/).at(-1) ?? ''
  return HASH.test(last) ? last.toLowerCase() : ''
}

/** A hash can be given by a prefix; a chart version or a tag only in full. */
export function isRevision(actual: string, wanted: string): boolean {
  const prefix = hashIn(wanted)
  return actual === wanted || (prefix !== '' && hashIn(actual).startsWith(prefix))
}

export function shortRevision(revision: string): string {
  return revision.replace(/[0-9a-f]{40,64}/gi, (hash) => hash.slice(0, SHOWN_DIGITS))
}

export const offRevision = (verdict: Verdict): Verdict => ({ ...verdict, offRevision: true })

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

/** A GitOps controller's message without the Helm command lines, field values and objects that it can quote. */
export function withoutValues(message: string): string {
  return oneLine(
    message
      .replace(/`helm [^`]*`?/g, 'helm')
      .replace(/(Invalid value|Unsupported value|Duplicate value|error when applying patch):.*/s, '$1')
      .replace(/(\{\\*"|map\[|&\w{1,20}\.\w{1,40}\{).*/s, '…'),
  )
}

/** An object that a controller says it has applied, if the entry is whole. */
export function appliedMember(kind: GroupKind, namespace: string, name: string): ObjectMember[] {
  return kind.kind && name ? [{ type: 'object', kind, namespace, name, isApplied: true }] : []
}

/** Their events repeat their status, along with the values that their reasons leave out. */
export const GITOPS = {
  hasRevisions: true,
  diagnose: () => [],
  messageOf: ({ message }) => withoutValues(message),
} satisfies Partial<KindBehavior>
