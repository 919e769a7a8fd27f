export type State = 'ready' | 'pending' | 'failed';
export interface Verdict {
    readonly state: State;
    /** One line. It does not repeat the object's name and holds nothing that changes with the clock. */
    readonly reason: string;
    /** On a pending verdict: it may be a leftover, so it becomes `failed` only if it stands for this long. */
    readonly failsAfterMs?: number;
    /** On a pending verdict about an object that may never show more: the reason, without its remedy. */
    readonly lack?: string;
    /** The status is about another commit or spec, which no condition or rule of the user's outweighs. */
    readonly offRevision?: boolean;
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
/** The first that has failed or may have, else the first that is pending, else the first. */
export declare function worstOf(verdicts: readonly Verdict[]): Verdict | undefined;
