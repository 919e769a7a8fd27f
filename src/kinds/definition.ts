import type { Member, ObjectMember, Pin } from '../model/member.js'
import type { GroupKind, Kind, KubeObject, ObjectRef } from '../model/object.js'
import type { Address, Certificate, Change, ContainerRef, Finding } from '../model/result.js'
import type { Site } from '../model/site.js'
import type { Push } from '../model/target.js'
import type { Verdict } from '../model/verdict.js'
import type { PeekView, View } from '../view/view.js'
import type { StatusCondition } from './status.js'

/** All that a rule may know besides its object. */
export interface RuleContext {
  readonly view: View
  /** Judge the object alone, without endpoints or webhooks. */
  readonly shallow: boolean
  /** The object was not named by the user but reached through a source, where a few idle states do not block. */
  readonly member: boolean
  /** A rule of the user's judges the object, in place of its kind's. */
  readonly hasUserRule?: boolean
  readonly revision?: string
  /** What it inherits from the `--revision` of an object that it is a member of. */
  readonly pins?: readonly Pin[]
  /** The `revisions` that it has shown in this wait, oldest first, each with when it first did. */
  readonly seen?: ReadonlyMap<string, number>
  readonly push?: Push
  /** Whether this run also waits for that object, on the same cluster. */
  readonly isAwaited: (ref: ObjectRef) => boolean
}

/** A view that can read but never decide, and that knows every kind, so that a cause can be followed into any. */
export interface Inspector extends PeekView {
  definitionOf(kind: GroupKind): KindDefinition
  /** The object's verdict by itself. */
  assess(object: KubeObject): Verdict
  diagnose(object: KubeObject): Finding[]
  stuck(object: KubeObject): Stuck | undefined
  /** The object whose controller writes that Secret or ConfigMap. */
  makerOf(made: ObjectRef): KubeObject | undefined
}

/** What a kind may know when it tells its hosts. */
export interface SiteContext extends Pick<RuleContext, 'member'> {
  readonly view: Inspector
  /** An object without which there is nothing to probe. A probe must be able to read it; a URL does without. */
  readonly find: (ref: ObjectRef) => KubeObject | undefined
  /** Absent where only the URLs are wanted. */
  readonly probe?: {
    /** To take the place of its own, if there are any. */
    readonly hosts: readonly string[]
    /** The line asks for a path, a status or a text, so a connection alone will not do. */
    readonly wantsHttp: boolean
  }
}

/** Something that a stuck pod may be waiting for: `TRAFFIC`, or the `refKey` of an object. */
export type Need = string

/** An address, a route or a certificate, by which pods reach each other or their own public URL. */
export const TRAFFIC: Need = 'traffic'

/** A state that waiting alone will not end. */
export interface Stuck extends Pick<Verdict, 'reason' | 'causeKey'> {
  /** Nothing but a new spec can heal it. */
  readonly final: boolean
  /** The one that the reason is about. */
  readonly pod: KubeObject
  readonly pods: readonly KubeObject[]
  /** What may heal it, besides objects that do not say what they supply. */
  readonly waitsFor: readonly Need[]
  /** Given for a crash loop: the restarts of all current pods together. */
  readonly restarts?: number
  /** Given for a crash loop: every container in it is running again, and this may be the run that lasts. */
  readonly isRetrying?: boolean
  /** Given for a crash loop that looks ready whenever it runs, for want of a probe: how long a run must last to count. */
  readonly provenAfterMs?: number
}

/** A list of conditions that is not the object's own, such as what one parent says of a route. */
export interface ConditionPart {
  readonly label: string
  readonly conditions: readonly unknown[]
}

export interface PodSelector {
  readonly namespace: string
  readonly labels: Readonly<Record<string, string>>
}

export interface AddressJudgement {
  readonly verdict: Verdict
  readonly address?: Address
  /** As it is declared, it will never get one. */
  readonly getsNone?: boolean
}

/** One start of a container. */
export interface ContainerRun {
  readonly id: string
  readonly container: ContainerRef
  readonly hasEnded: boolean
}

export interface Absence {
  readonly verdict: Verdict
  /** Where it is known how a run ended: an object with that status, and no more. */
  readonly remains?: KubeObject
}

/** Which of the objects that a set's selector matches count, and what else holds the set back. */
export interface Selection<T = KubeObject> {
  readonly members: readonly T[]
  readonly obstacle?: Verdict
  /** The object whose diagnosis explains the obstacle. */
  readonly blamed?: KubeObject
  /** Scheduled runs, which count only where a label selects nothing else. */
  readonly routine?: Selection<T>
}

export interface SetRules<T> {
  /** The set is looked at again only when an object comes, goes, or changes its class. */
  classify?(object: T): string
  select?(objects: readonly T[], view: View): Selection<T>
  /** Of the objects that do not count, those that `--drain` waits to see gone. */
  old?(others: readonly T[]): readonly T[]
  /** For one that was part of a larger run and has left: as failed if that has, pending if it cannot be told, or as it was. */
  afterRun?(last: T, context: RuleContext): T | undefined
  /** One that is deleted before it is ready may be about to be created again, so the set waits a moment for it. */
  readonly mayReturn?: boolean
}

/** Everything that the product knows about a kind. The gate asks only through this. */
export interface KindBehavior<T extends KubeObject = KubeObject> {
  /** Whether it is ready. Each rule checks the generation itself, as kinds differ in that. */
  judge(object: T, context: RuleContext): Verdict
  /** Whether it is switched off as its spec asks, so that a false `Ready` does not overrule its rule. */
  isAtRest?(object: T): boolean
  /** What its rule will surely read, as far as its name tells. That is then fetched together with the object. */
  prefetch?(ref: ObjectRef, view: Pick<View, 'prefetch' | 'prefetchSchema'>): void
  /** Why it is not ready, most telling first. Without this, its Warning events say. */
  diagnose?(object: T, view: Inspector): Finding[]
  /** What holds back its deletion, where that is more than its finalizers. */
  diagnoseDeletion?(object: T, view: PeekView): Finding[]
  /** What must be ready with it. A member's failure ends the wait, so give none while it describes an earlier deploy. */
  members?(object: T, context: RuleContext): readonly Member[]

  /** What holds back the pods that it runs. The grace turns that into a failure. */
  stuck?(object: T, view: Inspector): Stuck | undefined
  /** The pods that it stands in front of. It waits for them, so it cannot heal them. */
  backends?(object: T, view: PeekView): readonly PodSelector[]
  /** All that it can give a stuck pod by becoming ready. Without this, it may heal any. */
  supplies?(object: T | undefined, ref: ObjectRef): readonly Need[]
  /** What its controller writes for pods to use. Only for kinds that are named in full. */
  readonly makes?: { readonly kinds: readonly GroupKind[]; name(object: T): string }

  /** A failure that only the object as it `first` was in this wait can tell, such as a rollback. */
  compare?(first: T, now: T, view: PeekView): Verdict | undefined
  /** To go back to a template that it had is a rollback. `former` is `undefined` while those cannot be told. */
  readonly templates?: {
    present(object: T): unknown
    former(object: T, view: PeekView): readonly unknown[] | undefined
  }
  /** What changes with its spec, where part of that is in another object. By default, its generation. */
  generation?(object: T): string
  /** How it differs from its last revision that was ready. Asked only on a red ending. */
  change?(object: T, view: PeekView): Change | undefined
  /** Whether it runs to an end, so that its last state stands when it is removed during the wait. */
  runsOnce?(object: T): boolean
  /** Whether it is being deleted only because it ended long enough ago, and not to make way for another run. */
  hasExpired?(object: T): boolean
  /** What can be told of one that is not there, where that is not simply "does not exist yet". */
  judgeAbsent?(absent: ObjectMember, context: RuleContext): Absence | undefined
  /** Whether an object that it controls was made from its present template. */
  isCurrent?(child: KubeObject, owner: T): boolean
  readonly set?: SetRules<T>

  /** Condition types that it never has, so that waiting for one can only mean `ready`. */
  readonly readyAliases?: readonly string[]
  /** Condition types that stay true on the old pods all through a rollout, and so hold only with the rule. */
  readonly laggingConditions?: readonly string[]
  /** Where its conditions are, if not in `status.conditions`. One that is awaited must hold in each part. */
  conditionParts?(object: T): readonly ConditionPart[] | undefined
  /** What may be shown of a condition's message, where that can quote values. */
  messageOf?(condition: StatusCondition): string
  /** The images that it runs, where they are not those of a pod template in it. */
  images?(object: T): readonly string[]
  /** How many pods should be of the present template, and how many are. */
  rollout?(object: T): { readonly updated: number; readonly total: number }
  /** Its pods of an earlier template that go away unasked, terminating ones included. `--drain` waits for that. */
  oldPods?(object: T, view: View): readonly KubeObject[]
  /** The containers whose logs `--logs` shows; `undefined` where its pods may not be read. */
  runs?(object: T, view: PeekView): readonly ContainerRun[] | undefined
  /** It follows a commit or a chart, so it takes `--revision`. */
  readonly hasRevisions?: boolean
  /** The commits that it has had and has, oldest first, so that a later one can be told from a rollback. */
  revisions?(object: T): readonly string[]
  /** Its rule reads nothing but `metadata`, so its data can stay on the server. */
  readonly metadataOnly?: boolean

  /** Blank while it is owed one; `undefined` for one that will get none. */
  address?(object: T): Address | undefined
  /** Whether `--for address` holds, with the address where that is another object's. */
  judgeAddress?(object: T, context: RuleContext): AddressJudgement
  /** The hosts that it serves, the main one first. */
  sites?(object: T, context: SiteContext): readonly Site[]
  certificate?(object: T, view: PeekView): Omit<Certificate, 'status'>
  /** Its timeout where the user has given none. */
  readonly timeoutMs?: number
}

export interface KindDefinition extends KindBehavior {
  /** A leading `*` stands for any start of a name, here and in `kinds`. */
  readonly groups: readonly string[]
  /** Absent where it is every kind of the groups that has no definition of its own. */
  readonly kinds?: readonly string[]
  /** For the manual's table of other projects' kinds. */
  readonly project?: string
  /** What ready means, for that table, in Markdown. */
  readonly meaning?: string
  /** The upstream code that the rule was checked against, as `owner/repository/path`. */
  readonly source?: string
}

export type Rule = KindBehavior['judge']

export const CERTIFICATE_TIMEOUT_MS = 3_600_000
export const NO_READY_CONDITION = { readyAliases: ['Ready'] } as const

export function defineKind<T extends KubeObject>(
  { group, kind }: Kind<T>,
  behavior: NoInfer<KindBehavior<T>> & Pick<KindDefinition, 'project' | 'meaning' | 'source'>,
): KindDefinition {
  return { ...behavior, groups: [group], kinds: [kind] }
}

/** A project's kinds as a table. A key is the names of some kinds, or `*` for all that have no row. */
export function project(
  name: string,
  groups: readonly string[],
  rows: Readonly<Record<string, KindBehavior & { readonly meaning: string; readonly source?: string }>>,
): KindDefinition[] {
  return Object.entries(rows).map(([key, row]) => ({
    ...row,
    project: name,
    groups,
    kinds: key === '*' ? undefined : key.split(' '),
  }))
}
