import type { Judging } from '../model/judging.js';
import { type KubeObject } from '../model/object.js';
import { type State, type Verdict } from '../model/verdict.js';
/** What `ready` means for any object. Each kind's rule checks the generation itself, as kinds differ in that. */
export declare function judgeReadiness(object: KubeObject, judging: Judging): Verdict;
/** Judges one object by itself, without reading anything else. */
export declare function assess(object: unknown): {
    state: State;
    reason: string;
};
