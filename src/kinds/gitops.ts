import type { ObjectMember } from '../model/member.js'
import type { GroupKind } from '../model/object.js'
import { oneLine } from '../model/text.js'
import type { Verdict } from '../model/verdict.js'
import type { KindBehavior } from './definition.js'

// What Argo CD and Flux have in common, besides following revisions: their members, and messages that quote values.

export const offRevision = (verdict: Verdict): Verdict => ({ ...verdict, offRevision: true })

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

/** An RFC 3339 time in epoch milliseconds. */
export const momentOf = (time: string): number | undefined => Date.parse(time) || undefined

/** Their events repeat their status, along with the values that their reasons leave out. */
export const GITOPS = {
  hasRevisions: true,
  diagnose: () => [],
  messageOf: ({ message }) => withoutValues(message),
} satisfies Partial<KindBehavior>
