import type { WaitOptions } from './library/options.js';
import type { LogTail, Result } from './model/result.js';
export { assess } from './kinds/assess.js';
export type { WaitOptions } from './library/options.js';
export type { Duration, Options } from './model/options.js';
export type { Address, Certificate, CertificateStatus, Change, ContainerRef, Difference, Domain, Finding, LogTail, Outcome, Probe, ProbeLayer, Progress, Resource, Result, } from './model/result.js';
export type { State, Verdict } from './model/verdict.js';
/** Why `waitFor` rejected. `result.outcome` tells failure, timeout, error and cancellation apart. */
export declare class WaitError extends Error {
    readonly name = "WaitError";
    readonly result: Result;
    /** The containers' logs that `logLines` asked for. They can hold secrets. */
    readonly logs: readonly LogTail[];
    constructor(result: Result, logs: readonly LogTail[], options?: {
        cause?: unknown;
    });
}
/** Waits until everything is ready at the same time. Any other ending rejects with a `WaitError`. */
export declare function waitFor(options: WaitOptions): Promise<Result>;
