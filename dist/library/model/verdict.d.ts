export type State = 'ready' | 'pending' | 'failed';
export interface Verdict {
    readonly state: State;
    /** One line. It does not repeat the object's name and holds nothing that changes with the clock. */
    readonly reason: string;
    /** On a pending verdict: it may be a leftover, so it becomes `failed` only if it stands for this long. */
    readonly failsAfterMs?: number;
    /** On a pending verdict about an object that may never show more: the reason, without its remedy. */
    readonly lack?: string;
    /** Beside `lack`: its kind is known to get a status, so the remedy is not to do without one. */
    readonly expectsStatus?: boolean;
    /** On a pending verdict: its own status reports an error, as opposed to work under way. */
    readonly inError?: boolean;
    /** The status is about another commit or spec, which no condition or rule of the user's outweighs. */
    readonly offRevision?: boolean;
    /** On a pending verdict: all else is ready, and only a slow health report objects. A probe's answer overrules it. */
    readonly probeOverrules?: boolean;
    /** On a pending verdict: the timeout that this state needs, where the user has given none. */
    readonly timeoutMs?: number;
    /** After a push, of an object that follows a repository: whether it was held to the push, or to `--revision`. */
    readonly isTied?: boolean;
    /** The key of the finding that says what the reason does, and more. */
    readonly causeKey?: string;
    /** The command that the reason ends with. */
    readonly command?: string;
    /** On a failed verdict: it could have healed, but did not within `failure-grace`. */
    readonly unhealed?: boolean;
    /** What the user should know if the run ends on this verdict. */
    readonly warnings?: readonly string[];
}
export declare const ready: (reason: string) => Verdict;
export declare const pending: (reason: string) => Verdict;
export declare const failed: (reason: string) => Verdict;
/** For an object that has nothing to become. */
export declare const EXISTS: Verdict;
/** The verdict with more warnings; those that are empty are left out. */
export declare function warned(verdict: Verdict, ...more: readonly (string | undefined)[]): Verdict;
/** A verdict by the user's conditions or rule, with what the kind's `own` says of the commit that it is about. */
export declare function atRevisionOf(own: Verdict | undefined, verdict: Verdict): Verdict;
/** The first that has failed or may have, else the first that is pending, else the first. */
export declare function worstOf(verdicts: readonly Verdict[]): Verdict | undefined;
