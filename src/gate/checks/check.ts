import type { Cluster } from '../../cluster/cluster.js'
import type { TrackedView } from '../../cluster/view.js'
import type { Judging, Push, UserRule } from '../../model/judging.js'
import type { GroupKind, KubeObject } from '../../model/object.js'
import type { Address, Certificate, Report, Resource } from '../../model/result.js'
import type { Expectation } from '../../model/target.js'
import type { Verdict } from '../../model/verdict.js'
import type { Budget } from '../../options/budget.js'

/** What is the same for every check of a run. */
export interface Policy {
  readonly rules: readonly UserRule[]
  readonly push?: Push
  readonly failureGraceMs: number
  readonly budget?: Budget
  readonly onSecret: (secret: string) => void
  readonly onNote: (note: string) => void
}

/** What a line asks of the things that it names. */
export interface Terms {
  readonly expectation: Expectation
  readonly shallow: boolean
  readonly revision?: string
  /** Equal for equal terms, and '' for the usual ones, so that an object that is reached twice is judged once. */
  readonly key: string
}

export const USUAL_TERMS: Terms = {
  expectation: { conditions: [], failWhen: [], images: [], exports: [] },
  shallow: false,
  key: '',
}

/** What the graph knows of a check. */
export interface Standing extends Pick<Judging, 'member' | 'isAwaited'> {
  /** The last state of the object that most recently went away under the check. */
  readonly removed?: KubeObject
}

export interface Judgement {
  readonly verdict: Verdict
  /** What else must be ready. */
  readonly members?: readonly Check[]
  /** The check has found out what the line names, and its members take its place. */
  readonly resolved?: boolean
  readonly object?: KubeObject
  /** The object should exist but does not. */
  readonly missing?: boolean
  /** It runs pods of the spec that is awaited, so their troubles can end the wait. */
  readonly mayBeStuck?: boolean
  /** The timeout where the user has given none. */
  readonly timeoutMs?: number
  readonly address?: Address
  readonly certificate?: Certificate
  readonly exports?: Report['exports']
  readonly warning?: string
}

/** One thing to wait for. It may remember what it has seen, since it lives as long as it is awaited. */
export interface Check {
  /** Checks with one key are one check. */
  readonly key: string
  /** The key of the usual check on the same thing, where this one asks all that it does and can stand in for it. */
  readonly covers?: string
  readonly cluster: Cluster
  readonly type: Resource['type']
  readonly kind: GroupKind
  readonly namespace: string
  readonly name: string
  /** `undefined` while the view has no answer. */
  judge(view: TrackedView, standing: Standing): Judgement | undefined
}

export function identityOf(cluster: Cluster, kind: GroupKind, namespace: string, name: string): string {
  return `${cluster.id} ${kind.group} ${kind.kind} ${namespace} ${name}`
}

let lastKey = 0

/** For a check that belongs to one line. */
export const uniqueKey = (): string => String(++lastKey)
