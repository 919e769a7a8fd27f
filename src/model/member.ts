import type { ContainerImage } from './image.js'
import type { Fields } from './json.js'
import type { GroupKind, KubeObject } from './object.js'

/** The cluster that a Pulumi provider deploys to. Objects of one provider share one of these. */
export interface ProviderCluster {
  /** The provider's name in the stack: the only field that may be shown. */
  readonly label: string
  /** YAML, JSON or a path; absent where the provider used the ambient kubeconfig. */
  readonly kubeconfig?: string
  readonly context?: string
  readonly cluster?: string
  /** Why the settings above are unknown, as a clause. The provider's cluster can then be any. */
  readonly unreadable?: string
}

/** The commit that everything which follows one source must have got to. */
export interface Pin {
  /** Names the source, as by its repository and branch. */
  readonly track: string
  /** The one of `--revision`, then others that will do. */
  readonly commits: readonly [string, ...string[]]
  /** By when the source was known to have it, in epoch milliseconds. */
  readonly knownAt?: number
}

interface Placed {
  readonly name: string
  /** '' where the source names none, so the line's namespace applies. Ignored for cluster-scoped kinds. */
  readonly namespace: string
  readonly provider?: ProviderCluster
}

export interface ObjectMember extends Placed {
  readonly type: 'object'
  readonly kind: GroupKind
  /** The source's `pulumi.com/*` annotations, which apply until the live object shows its own. */
  readonly annotations?: Readonly<Record<string, string>>
  /** Its `pulumi.com/waitFor` is a secret of the stack, or may be: neither it nor what it observes may be shown. */
  readonly hasSecretCondition?: true
  /** Its manifest's `spec.ttlSecondsAfterFinished`. Absent where the source knows that it has yet to be created. */
  readonly ttlSeconds?: number
  /** The images in its manifest. */
  readonly images?: readonly ContainerImage[]
  /** The uid that it had when its stack made it. */
  readonly uid?: string
  /** The status that its stack last saw, where its TTL may have removed it since. */
  readonly recordedStatus?: Fields
  /** Its manifest has this in place of a name. */
  readonly generateName?: string
  /** Helm leaves it in place when its release is uninstalled. */
  readonly isKept?: true
  /** A controller says that it has applied it. Its manifest is unknown. */
  readonly isApplied?: boolean
  /**
   * When the release, update or sync that last made or changed it began, in epoch milliseconds. What happened to an
   * object of its name before then belongs to an earlier deploy.
   */
  readonly appliedAt?: number
  /** Its namespace may be a slip of the user's. */
  readonly mayBeMisplaced?: boolean
  /** Present where the object need not exist: the reason to give while it does not. */
  readonly mayBeAbsent?: string
  /** It counts only while it exists and may be read. */
  readonly isOptional?: true
  /** Its parent's status is evidence enough, so it and its own members are judged only as far as the Role allows. */
  readonly mayBeUnreadable?: boolean
  /** The reason to leave it out, where the live object tells its controller to. */
  readonly leftOutBy?: (live: KubeObject) => string | undefined
  /** What it inherits of a `--revision`. */
  readonly pins?: readonly Pin[]
}

export interface ReleaseMember extends Placed {
  readonly type: 'release'
  /** Its stack gives it secrets, which can be anywhere in its manifest. */
  readonly hasSecretValues?: true
}

/** Something reached through a file, a release, a stack or another object. */
export type Member = ObjectMember | ReleaseMember
