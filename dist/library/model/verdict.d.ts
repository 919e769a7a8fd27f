export type State = 'ready' | 'pending' | 'failed';
export interface Verdict {
    readonly state: State;
    /** One line. It does not repeat the object's name and holds nothing that changes with the clock. */
    readonly reason: string;
    /** On a pending verdict: it may be a leftover, so it becomes `failed` only if it stands for this long. */
    readonly failsAfterMs?: number;
    /** On a pending verdict about an object that may never show more: the reason, without its remedy. */
    readonly lack?: string;
}
export declare const ready: (reason: string) => Verdict;
export declare const pending: (reason: string) => Verdict;
export declare const failed: (reason: string) => Verdict;
