import type { GroupKind, KubeObject } from './object.js';
export interface Filter {
    readonly name?: string;
    /** Labels that must all be equal. */
    readonly labels?: Readonly<Record<string, string>>;
    /** A field selector, which the server applies. Each distinct one costs a request. */
    readonly fields?: string;
    /** Only `metadata` is needed, so Secrets' data and large bodies stay on the server. */
    readonly metadataOnly?: boolean;
}
/**
 * One cluster, as a rule sees it. What has not been fetched yet reads as absent: the gate then drops the rule's answer,
 * fetches it and asks again, as it does whenever something that the rule read changes.
 *
 * The namespace is ignored for cluster-scoped kinds, and '' means all. A kind that is not served has no objects.
 */
export interface View {
    /** Evidence that decides the verdict: a lasting refusal ends the run with an error. */
    get(kind: GroupKind, namespace: string, name: string): KubeObject | undefined;
    /** As `get`, for several objects. */
    list(kind: GroupKind, namespace: string, filter?: Filter): readonly KubeObject[];
    /** Evidence that can be done without: `undefined` where it may not or cannot be read. */
    peek(kind: GroupKind, namespace: string, filter?: Filter): readonly KubeObject[] | undefined;
    /** Whether the kind has a status subresource or a status in its schema; `undefined` where nobody can tell. */
    hasStatus(kind: GroupKind): boolean | undefined;
}
