import type { Member, ProviderCluster } from './member.js'
import type { GroupKind, KubeObject } from './object.js'
import type { Verdict } from './verdict.js'

/** What a path, an expression or a condition type says about one object. */
export interface Observation {
  readonly holds: boolean
  /** Expected beside observed, on one line. Never a Secret's data. */
  readonly reason: string
}

export type Condition =
  | { readonly form: 'ready' | 'create' | 'delete' | 'address'; readonly text: string }
  | { readonly form: 'condition'; readonly text: string; readonly type: string; readonly status: string }
  | { readonly form: 'jsonpath' | 'cel'; readonly text: string; readonly test: (object: KubeObject) => Observation }

export interface Export {
  readonly name: string
  readonly path: string
  /** The output's value, or `undefined` while the match is empty. */
  readonly read: (object: KubeObject) => string | undefined
}

/** What must be true of an object. With no conditions, it must be ready. */
export interface Expectation {
  readonly conditions: readonly Condition[]
  readonly failWhen: readonly Condition[]
  readonly images: readonly string[]
  /** The images are for a file's, release's or stack's workloads together, so this object need not run any. */
  readonly sharesImages?: boolean
  /** `address` is for those of a deploy's objects that get one, and asks nothing of the others. */
  readonly sharesAddress?: boolean
  readonly exports: readonly Export[]
}

/** Kinds are as the user spelt them; discovery resolves them. */
export type Subject =
  | { readonly type: 'object'; readonly kind: string; readonly name: string }
  | {
      readonly type: 'set'
      readonly kinds: readonly string[]
      readonly labelSelector: string
      readonly fieldSelector: string
      readonly allNamespaces: boolean
      readonly minCount: number
      /** Only the member that was created last counts. */
      readonly latest?: true
      /** It is `all`: a whole deploy, whose objects count as members do. `kinds` is then empty. */
      readonly isAll?: true
    }
  /** `path` has its query. `url` is the whole URL, where one was given. */
  | { readonly type: 'path'; readonly path: string; readonly url?: string }
  | {
      readonly type: 'files'
      readonly paths: readonly string[]
      readonly recursive: boolean
      readonly component?: string
    }
  | { readonly type: 'kustomization'; readonly path: string }
  /** A URL of `--url`, which is in no cluster. */
  | { readonly type: 'site'; readonly url: string }
  | { readonly type: 'release'; readonly name: string }
  /** In the pattern, `*` stands for any text. */
  | { readonly type: 'releases'; readonly pattern: string; readonly allNamespaces: boolean; readonly minCount: number }
  | {
      readonly type: 'stack'
      readonly name: string
      readonly component?: string
      /** A part of the stack that is being deployed, such as a Chart, as its own program knows it. */
      readonly part?: { readonly kind: string; readonly members: readonly Member[] }
    }

/** Whether it stands for the objects of a deploy, which are of many kinds and do not all take every demand. */
export const isDeploy = (subject: Subject): boolean =>
  subject.type === 'set' ? subject.isAll === true : !['object', 'path', 'site'].includes(subject.type)

export interface Skip {
  readonly kind: string
  readonly name?: string
}

export const PROBE_MODES = ['true', 'dns', 'direct', 'proxied', 'false'] as const
export type ProbeMode = (typeof PROBE_MODES)[number]

export interface ProbeOptions {
  readonly mode: ProbeMode
  /** What has asked for it: the input, the line's `--probe`, or only its other flags. */
  readonly origin: 'input' | 'mode' | 'flags'
  readonly hosts: readonly string[]
  readonly path?: string
  /** Statuses, or classes such as `2xx`. */
  readonly statuses: readonly string[]
  readonly texts: readonly string[]
}

/** One line of `resources`. */
export interface Target {
  readonly line: number
  readonly subjects: readonly Subject[]
  readonly expectation: Expectation
  readonly namespace?: string
  readonly context?: string
  /** In a Pulumi program: where the line is, unless the user has chosen a cluster. */
  readonly provider?: ProviderCluster
  /** `Infinity` for no limit. */
  readonly timeoutMs?: number
  readonly revision?: string
  readonly skips: readonly Skip[]
  readonly shallow: boolean
  readonly probe?: ProbeOptions
  /** What the line says of old pods, or `input` where it leaves that to the input, and the input is on. */
  readonly drain?: boolean | 'input'
  readonly ignoresGeneration?: boolean
  readonly showsLogs?: boolean
}

/** A user's readiness rule for one kind. */
export interface UserRule {
  readonly kind: GroupKind
  readonly judge: (object: KubeObject) => Verdict
}

/** The push that started the workflow. */
export interface Push {
  /** `https://github.com/owner/name` */
  readonly repository: string
  /** Or the tag. */
  readonly branch: string
  readonly isDefaultBranch: boolean
  readonly before: string
  readonly after: string
  /** The commits that the push brought, oldest first. */
  readonly commits: readonly string[]
  /** Epoch milliseconds, where the event tells. */
  readonly pushedAt?: number
}
