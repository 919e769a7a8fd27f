import type { Cluster } from '../../cluster/cluster.js'
import type { ContainerRun, KindDefinition, Need, PodSelector, RuleContext, Stuck } from '../../kinds/definition.js'
import type { ObjectMember } from '../../model/member.js'
import { refKey, type KubeObject, type ObjectRef } from '../../model/object.js'
import type { Finding, Report, Resource } from '../../model/result.js'
import type { SecretListener } from '../../model/secrets.js'
import type { Site } from '../../model/site.js'
import type { Expectation, ProbeOptions, Push, Target } from '../../model/target.js'
import type { Verdict } from '../../model/verdict.js'
import type { Settings } from '../../options/settings.js'
import type { Tracker } from '../../view/computation.js'
import type { View } from '../../view/view.js'

/** What is the same for every check of a run. */
export interface Policy extends Pick<Settings, 'rules' | 'failureGraceMs' | 'budget'> {
  readonly push?: Push
  readonly probing?: Probing
  readonly onSecret: SecretListener
  readonly onNote: (note: string) => void
}

/** What a line asks of the things that it names. */
export interface CheckOptions {
  readonly expectation: Expectation
  readonly shallow: boolean
  readonly revision?: string
  /** Equal for equal options, and '' for the usual ones, so that an object that is reached twice is judged once. */
  readonly key: string
}

export const USUAL_OPTIONS: CheckOptions = {
  expectation: { conditions: [], failWhen: [], images: [], exports: [] },
  shallow: false,
  key: '',
}

/** Where objects are that do not say so themselves. */
export interface Home {
  readonly cluster: Cluster
  readonly namespace: string
}

/** What the graph knows of a check. */
export interface Standing extends Pick<RuleContext, 'member' | 'isAwaited'> {
  /** The last states of the objects that have gone away under the check since it was last asked. */
  readonly removed: readonly KubeObject[]
  /** What each file, release, stack or object that lists it says of it. */
  readonly declarations: readonly ObjectMember[]
  /** What the lines that reach it ask of its hosts. */
  readonly probes: readonly ProbeOptions[]
  /** What the lines that reach it ask of its old pods. */
  readonly drain: Target['drain']
  readonly showsLogs: boolean
  /** Some line names the object with `--ignore-generation`, which then holds wherever it is reached. */
  readonly ignoresGeneration: boolean
  /** All else that its lines reach. The check is asked again whenever any of that has been judged. */
  readonly peers: () => readonly Peer[]
}

export interface Peer {
  readonly check: Check
  /** `undefined` while it has not been read. */
  readonly judgement: Judgement | undefined
}

/** How to look behind something that is not ready. What these read never decides its own verdict. */
export interface Leads {
  readonly diagnose?: (tracker: Tracker) => Finding[]
  readonly stuck?: (tracker: Tracker) => Stuck | undefined
  readonly backends?: (tracker: Tracker) => readonly PodSelector[]
  /** All that it can give a stuck pod by becoming ready. Without this, it may heal any. */
  readonly supplies?: readonly Need[]
}

export interface Judgement extends Pick<Resource, 'address' | 'certificate' | 'urls' | 'probe'> {
  readonly verdict: Verdict
  /** What else must be ready. */
  readonly members?: readonly Check[]
  /** The check has found out what the line names, and its members take its place. */
  readonly resolved?: boolean
  readonly object?: KubeObject
  /** What it runs of the repositories that the `--image` of its file, release or stack names. */
  readonly images?: readonly string[]
  /** Given where a line shows its logs. */
  readonly runs?: readonly ContainerRun[]
  readonly leads?: Leads
  /** What is wrong with a host's DNS, which also keeps its certificate from being issued. */
  readonly dnsFinding?: Finding
  /** The timeout where the user has given none. */
  readonly timeoutMs?: number
  readonly exports?: Report['exports']
  /** Unlike a verdict's, it is told at once. */
  readonly warning?: string
}

/** One thing to wait for. It may remember what it has seen, since it lives as long as it is awaited. */
export interface Check extends Pick<Resource, 'type' | 'provides'> {
  /** Checks with one key are one check. */
  readonly key: string
  /** The same for all checks of one object, whatever their options. It is the key of the usual one. */
  readonly identity?: string
  /** It asks all that the usual check does, and can stand in for it. */
  readonly coversUsual?: boolean
  /** Its members count as if the line had named each, so none is excused for being idle. */
  readonly namesMembers?: boolean
  /** Absent for what is in no cluster. */
  readonly cluster?: Cluster
  readonly ref: ObjectRef
  readonly declaration?: ObjectMember
  /** `undefined` while what it reads has no answer. */
  judge(tracker: Tracker, standing: Standing): Judgement | undefined
}

/** An object that has hosts, as its own check sees it. */
export interface Server {
  readonly object: KubeObject
  readonly definition: KindDefinition
  readonly view: View
  readonly tracker: Tracker
  readonly member: boolean
  readonly shallow: boolean
  readonly backends: Leads['backends']
}

/** The sites of an object, under the options of one line that reaches it. */
export interface Demand {
  readonly options: ProbeOptions
  readonly sites: readonly Site[]
}

/** What makes probes. A run has it only if a line asks for any, since its code is loaded on demand. */
export interface Probing {
  /** The judgement with a member for each host. */
  extend(judgement: Judgement, server: Server, demands: readonly Demand[]): Judgement
  urlCheck(url: string, options: ProbeOptions | undefined): Check
}

export const identityOf = (cluster: Cluster | undefined, ref: ObjectRef): string =>
  `${cluster?.id ?? ''} ${refKey(ref)}`

let lastKey = 0

/** What a check has that belongs to one line, and is no object. */
export function ofOneLine(type: Check['type'], kind: string, name: string, namespace = '') {
  return { key: String(++lastKey), type, ref: { group: '', kind, namespace, name } }
}
