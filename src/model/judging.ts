import type { GroupKind, KubeObject } from './object.js'
import type { Verdict } from './verdict.js'

/** A user's readiness rule for one kind. */
export interface UserRule {
  readonly kind: GroupKind
  readonly judge: (object: KubeObject) => Verdict
}

/** The push that started the workflow. */
export interface Push {
  /** `https://github.com/owner/name` */
  readonly repository: string
  readonly branch: string
  readonly isDefaultBranch: boolean
  readonly before: string
  readonly after: string
  /** The commits that the push brought, oldest first. */
  readonly commits: readonly string[]
  /** Epoch milliseconds, where the event tells. */
  readonly pushedAt?: number
}
