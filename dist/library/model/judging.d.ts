import type { GroupKind, KubeObject } from './object.js';
import type { Verdict } from './verdict.js';
import type { View } from './view.js';
/** A user's readiness rule for one kind. */
export interface UserRule {
    readonly kind: GroupKind;
    readonly judge: (object: KubeObject) => Verdict;
}
/** The push that started the workflow. */
export interface Push {
    /** `https://github.com/owner/name` */
    readonly repository: string;
    readonly branch: string;
    readonly isDefaultBranch: boolean;
    readonly before: string;
    readonly after: string;
    /** The commits that the push brought, oldest first. */
    readonly commits: readonly string[];
    /** Epoch milliseconds, where the event tells. */
    readonly pushedAt?: number;
}
/** All that a readiness rule may know besides its object. */
export interface Judging {
    readonly view: View;
    /** Judge the object alone, without endpoints or webhooks. */
    readonly shallow: boolean;
    /** The object was not named by the user but reached through a source, where a few idle states do not block. */
    readonly member: boolean;
    readonly rules: readonly UserRule[];
    readonly revision?: string;
    readonly push?: Push;
    /** Whether this run also waits for that object, on the same cluster. */
    readonly isAwaited: (kind: GroupKind, namespace: string, name: string) => boolean;
}
export type Rule = (object: KubeObject, judging: Judging) => Verdict;
/** Rules by `kindKey`. */
export type RuleTable = Readonly<Record<string, Rule>>;
