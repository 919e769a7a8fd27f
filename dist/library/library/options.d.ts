import type { Options } from '../model/options.js';
import type { LogTail, Progress } from '../model/result.js';
export interface WaitOptions extends Options {
    /** Ends the wait with the outcome `cancelled`. */
    readonly signal?: AbortSignal;
    /** Called when something changes, and every 30 seconds. If it throws, the wait ends with the outcome `error`. */
    readonly onProgress?: (progress: Progress) => unknown;
    /** Called with each note, such as the server that a stack's provider chose. A throw ends the wait here too. */
    readonly onNote?: (note: string) => unknown;
    /** Called with the next lines of each log that `--logs` asks for. They can hold secrets. Without it, none is read. */
    readonly onLog?: (part: LogTail) => unknown;
}
export declare const LISTENERS: ["onProgress", "onNote", "onLog"];
/** What a caller without a type checker can get wrong, and the gate cannot see. */
export declare function misuseOf(options: unknown): string | undefined;
