import type { Options } from './model/options.js';
import type { LogTail, Progress, Result } from './model/result.js';
export { assess } from './kinds/assess.js';
export type { Duration, Options } from './model/options.js';
export type { Address, Certificate, CertificateStatus, ContainerRef, Domain, Finding, LogTail, Outcome, Progress, Resource, Result, } from './model/result.js';
export type { State, Verdict } from './model/verdict.js';
export interface WaitOptions extends Options {
    /** Ends the wait with the outcome `cancelled`. */
    readonly signal?: AbortSignal;
    /** Called when something changes, and every 30 seconds. If it throws, the wait ends with the outcome `error`. */
    readonly onProgress?: (progress: Progress) => unknown;
    /** Called with each note, such as the server that a stack's provider chose. A throw ends the wait here too. */
    readonly onNote?: (note: string) => unknown;
}
/** Why `waitFor` rejected. `result.outcome` tells failure, timeout, error and cancellation apart. */
export declare class WaitError extends Error {
    readonly name = "WaitError";
    readonly result: Result;
    /** The containers' logs that `logLines` asked for. They can hold secrets. */
    readonly logs: readonly LogTail[];
    constructor(result: Result, logs: readonly LogTail[], options?: ErrorOptions);
}
/** Waits until everything is ready at the same time. Any other ending rejects with a `WaitError`. */
export declare function waitFor(options: WaitOptions): Promise<Result>;
