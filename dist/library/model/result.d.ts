import type { ObjectRef } from './object.js';
import type { State } from './verdict.js';
export type Outcome = 'ready' | 'failed' | 'timeout' | 'error' | 'cancelled';
export interface Address {
    /** '' where there is none. */
    readonly ip: string;
    readonly hostname: string;
}
/** The IP, else the hostname, else ''. */
export declare const addressText: (address: Address | undefined) => string;
export type CertificateStatus = 'Ready' | 'Provisioning' | 'Failed';
export interface Domain {
    readonly domain: string;
    /** The provider's own word, such as `Active` or `FailedNotVisible`. */
    readonly status: string;
    /** What that word means for the wait. */
    readonly state: State;
    /** What the provider says is wrong, or what to do about it. */
    readonly detail?: string;
}
export interface Certificate {
    readonly status: CertificateStatus;
    readonly domains: readonly Domain[];
    /** RFC 3339. */
    readonly expires?: string;
}
export interface ProbeLayer {
    readonly ok: boolean;
    /** What was found, or what is wrong. */
    readonly text: string;
}
/** What a probe found out about one host. A layer that it did not get to is absent. */
export interface Probe {
    readonly host: string;
    /** Why it is not probed. */
    readonly skipped?: string;
    readonly dns?: ProbeLayer;
    readonly tls?: ProbeLayer;
    /** HTTP, or the connection where there is no more. */
    readonly http?: ProbeLayer;
    /** The statuses that it has passed with. */
    readonly statuses?: readonly number[];
    /** When the certificate that it serves expires, in RFC 3339. */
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
    /** `text`, behind the objects that it was found through. */
    readonly cause: string;
    /** `advice`, and then `command`. */
    readonly nextStep?: string;
    /** The object that has the problem. */
    readonly subject: ObjectRef;
    /** The objects that lead from the row's own to the problem. */
    readonly path: readonly ObjectRef[];
    /** Equal for one problem on one cluster, whichever way it was found and whichever of like pods shows it. */
    readonly key: string;
    readonly text: string;
    readonly advice?: string;
    readonly command?: string;
    /** The container whose log would tell more. */
    readonly container?: ContainerRef;
    /** True where it is about a pod, and so can go when that does. */
    readonly isFleeting?: boolean;
    /** True where the container has exited with an error. */
    readonly isCrash?: boolean;
    /** True where it names the object behind a pod's trouble, such as the one that should make its Secret. */
    readonly isRoot?: boolean;
    /** In progress only: it can heal, and has stood for less than 20 seconds. */
    readonly recent?: boolean;
}
/** The end of a container's log. It can hold secrets, so it is no part of a `Result`'s outputs or file. */
export interface LogTail extends ContainerRef {
    readonly lines: readonly string[];
    /** True where it holds nothing that the container wrote. */
    readonly isUnread?: boolean;
}
/** A field in which two pod templates differ. */
export interface Difference {
    /** Such as `containers[app].image` or `containers[app].args[2]`. */
    readonly field: string;
    readonly type: 'added' | 'removed' | 'changed';
    /** Absent where there is none, or where it may be a secret, as a variable's or an argument's value may. */
    readonly before?: string;
    readonly after?: string;
}
/** How a workload that is not ready differs from an earlier revision. */
export interface Change {
    readonly workload: ObjectRef;
    readonly revision: number;
    /** It is the last revision that was ready. If none is known to have been, it is the one before the present. */
    readonly wasReady: boolean;
    readonly differences: readonly Difference[];
    /** How many more differences there are. */
    readonly omitted: number;
    /** How to roll back. `command` follows it. */
    readonly advice: string;
    readonly command?: string;
}
/** One row of a result: an object, or a set, path, file, release or stack. */
export interface Resource {
    /** Unique in a run. */
    readonly id: number;
    /** The row that this one was first reached through; absent on what a line names. */
    readonly parent?: number;
    /** `object` and `release` rows exist in the cluster; the others only stand for their members or a URL. */
    readonly type: 'object' | 'release' | 'set' | 'path' | 'files' | 'stack' | 'probe';
    /** The object's kind, or `Release`, `Set`, `Path`, `Files`, `Stack`, `Host` or `URL`. */
    readonly kind: string;
    /** The kind's API group; '' for the core group and for rows that are no objects. */
    readonly group: string;
    readonly namespace: string;
    readonly name: string;
    /** Given where a run spans clusters. */
    readonly cluster?: string;
    /** A row with members is ready only if they all are. */
    readonly state: State;
    readonly reason: string;
    /** The key of the finding that says what the reason does, and more. */
    readonly causeKey?: string;
    /** The command that the reason ends with. */
    readonly command?: string;
    /** True where the reason says which flag or rule settles it. */
    readonly hasRemedy?: boolean;
    /** The reason without that remedy. */
    readonly lack?: string;
    /** True where it is ready just by existing. */
    readonly merelyExists?: boolean;
    /** In progress only: it has been pending for less than 20 seconds. */
    readonly recent?: boolean;
    /** True where it failed because it did not heal within `failure-grace`. */
    readonly unhealed?: boolean;
    /** True where it stands in front of pods, and so mostly passes on their problems. */
    readonly relay?: boolean;
    /** True where the row is fine itself and is not ready only because a member is not. */
    readonly heldByMembers?: boolean;
    /** True where its time ran out. */
    readonly overdue?: boolean;
    /** From the start of the run until it last became ready. */
    readonly readyAfterMs?: number;
    /** What an object of its kind hands on, even while there is none. */
    readonly provides?: 'address' | 'certificate';
    readonly address?: Address;
    readonly certificate?: Certificate;
    /** Those of its hosts. */
    readonly urls?: readonly string[];
    readonly probe?: Probe;
    readonly findings: readonly Finding[];
    /** On a red ending, for the workloads that the row is, or that hold it back. */
    readonly changes?: readonly Change[];
}
export declare const UNHEALED = "it did not heal within failure-grace";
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
/** The built-in outputs with their types. The action's are these in kebab-case and as text, and `Ready` has each. */
export interface Outputs {
    readonly ready: boolean;
    readonly outcome: Outcome;
    /** '' where there is none. */
    readonly ingressIp: string;
    readonly ingressHostname: string;
    /** The IP, else the hostname. */
    readonly ingressAddress: string;
    /** The worst of all certificates, or '' where there is none. */
    readonly certStatus: CertificateStatus | '';
    /** The first host of the first named object that has one, else the first of `urls`, else ''. */
    readonly url: string;
    /** Those of all hosts, sorted. */
    readonly urls: string[];
    readonly domains: DomainOutput[];
    readonly results: ResultOutput[];
}
export interface DomainOutput extends Pick<Domain, 'domain' | 'status'> {
    /** The certificate's name and namespace. Like `status`, they are '' for a host without a certificate object. */
    readonly certificate: string;
    readonly namespace: string;
    /** In a run with probes: `ok`, what is wrong, or '' for what was not checked. */
    readonly dns?: string;
    readonly tls?: string;
    /** As `dns`, but with the status in place of `ok`. */
    readonly http?: string;
    /** Why the host was not probed. */
    readonly skipped?: string;
}
export interface ResultOutput extends Pick<Resource, 'kind' | 'namespace' | 'name' | 'cluster' | 'state' | 'reason'> {
    readonly address?: string;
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
    /** The row that fails first unless it heals, and how long it has for that. */
    readonly grace?: {
        readonly id: number;
        readonly remainingMs: number;
    };
    /** Rows that are ready themselves, whatever their members do, out of `total`. */
    readonly ready: number;
    readonly total: number;
    /** While all is ready, how much longer it has to stay so under `stable-for`. */
    readonly holdingMs?: number;
    /** Why the cluster cannot be read, once that has lasted a few seconds. */
    readonly outage?: string;
    /**
     * Rows that are new, whose own state, reason or findings have changed, or are no longer `recent`. Members' states are
     * not rolled up: a row that waits only for its members is `ready` and `heldByMembers`, and comes again once it is free.
     */
    readonly changed: readonly Resource[];
    /** The first rows that have been read and are not ready, beginning with those that have a cause. */
    readonly waitingFor: readonly Resource[];
    /** New since the last call. */
    readonly warnings: readonly string[];
    /** Set every 30 seconds, even if nothing has changed. */
    readonly reminder: boolean;
}
