export type Fields = Readonly<Record<string, unknown>>;
export declare function isFields(value: unknown): value is Fields;
/** `undefined` for what is not JSON, since a syntax error would quote the text. */
export declare function parseJson(text: string): unknown;
export declare const at: (value: unknown, ...path: string[]) => unknown;
/** The string at a path, or '' where there is none. */
export declare function textAt(value: unknown, ...path: string[]): string;
/** The number at a path. Some operators write whole numbers as strings. */
export declare function numberAt(value: unknown, ...path: string[]): number | undefined;
export declare function listAt(value: unknown, ...path: string[]): readonly unknown[];
export declare const textsAt: (value: unknown, ...path: string[]) => string[];
export declare function fieldsAt(value: unknown, ...path: string[]): Fields;
export declare function childrenOf(value: unknown): readonly unknown[];
/** The value and all that it holds, in document order. */
export declare function descendantsOf(value: unknown): unknown[];
