import { type State } from '../model/verdict.js';
/** Judges one object by itself. Unlike the API server, a caller can hand in fields of any type. */
export declare function assess(object: unknown): {
    state: State;
    reason: string;
};
