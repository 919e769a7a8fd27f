import type { State } from './verdict.js';
export type Outcome = 'ready' | 'failed' | 'timeout' | 'error' | 'cancelled';
export interface Address {
    /** '' where there is none. */
    readonly ip: string;
    readonly hostname: string;
}
export type CertificateStatus = 'Ready' | 'Provisioning' | 'Failed';
export interface Domain {
    readonly domain: string;
    /** The provider's own word, such as `Active` or `FailedNotVisible`. */
    readonly status: string;
    /** What the provider says is wrong, or what to do about it. */
    readonly detail?: string;
}
export interface Certificate {
    readonly status: CertificateStatus;
    readonly domains: readonly Domain[];
    /** RFC 3339. */
    readonly expires?: string;
}
export interface ContainerRef {
    readonly namespace: string;
    readonly pod: string;
    readonly container: string;
    /** The container has restarted, so the failure is in its previous run. */
    readonly previous: boolean;
}
/** One cause of an object not being ready. */
export interface Finding {
    readonly cause: string;
    readonly nextStep?: string;
    /** The container whose log would tell more. */
    readonly container?: ContainerRef;
}
/** The end of a container's log. It can hold secrets, so it is no part of a `Result`'s outputs or file. */
export interface LogTail extends ContainerRef {
    readonly lines: readonly string[];
}
/** One row of a result: an object, or a set, path, file, release or stack. */
export interface Resource {
    /** Unique in a run. */
    readonly id: number;
    /** The row that this one was first reached through; absent on what a line names. */
    readonly parent?: number;
    /** `object` and `release` rows exist in the cluster; the others only stand for their members or a URL. */
    readonly type: 'object' | 'release' | 'set' | 'path' | 'files' | 'stack';
    /** The object's kind, or `Release`, `Set`, `Path`, `Files` or `Stack`. */
    readonly kind: string;
    readonly namespace: string;
    readonly name: string;
    /** Given where a run spans clusters. */
    readonly cluster?: string;
    /** A row with members is ready only if they all are. */
    readonly state: State;
    readonly reason: string;
    /** True where the row is fine itself and is not ready only because a member is not. */
    readonly heldByMembers?: boolean;
    /** True where its time ran out. */
    readonly overdue?: boolean;
    /** From the start of the run until it last became ready. */
    readonly readyAfterMs?: number;
    readonly address?: Address;
    readonly certificate?: Certificate;
    readonly findings: readonly Finding[];
}
/** Whether the row is a thing of its own, rather than a heading for its members. */
export declare function isConcrete({ type }: Pick<Resource, 'type'>): boolean;
/** What a run found. */
export interface Report {
    readonly outcome: Outcome;
    /** With `error`: what is wrong and what to do. It can span lines, as when it holds a Role. */
    readonly error?: string;
    readonly elapsedMs: number;
    /** In the order of the lines, each row before its members. */
    readonly resources: readonly Resource[];
    readonly exports: readonly {
        readonly name: string;
        readonly value: string;
        readonly secret: boolean;
    }[];
    readonly warnings: readonly string[];
    readonly logs: readonly LogTail[];
}
export interface Result extends Omit<Report, 'exports' | 'logs'> {
    readonly ready: boolean;
    /** The verdict on one line; when it is not ready, with the first object, its cause and the next step. */
    readonly message: string;
    /** As the action sets them, but for `results-file`. */
    readonly outputs: Readonly<Record<string, string>>;
}
export interface Progress {
    readonly elapsedMs: number;
    /** Until the next timeout; absent without a limit. */
    readonly remainingMs?: number;
    /** Rows that are ready themselves, whatever their members do, out of `total`. */
    readonly ready: number;
    readonly total: number;
    /** While all is ready, how much longer it has to stay so under `stable-for`. */
    readonly holdingMs?: number;
    /** Why the cluster cannot be read, once that has lasted a few seconds. */
    readonly outage?: string;
    /** Rows that are new, or whose own state, reason or findings have changed. Members' states are not rolled up. */
    readonly changed: readonly Resource[];
    /** The first rows that are not ready. */
    readonly waitingFor: readonly Resource[];
    /** New since the last call. */
    readonly warnings: readonly string[];
    /** Set every 30 seconds, even if nothing has changed. */
    readonly reminder: boolean;
}
