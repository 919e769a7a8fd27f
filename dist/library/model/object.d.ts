import { type Fields } from './json.js';
/** An object as the API server sent it, with `apiVersion` and `kind` filled in. Never changed in place. */
export type KubeObject = Fields;
/** A kind without its version, which is discovery's business. The core group is ''. */
export interface GroupKind {
    readonly group: string;
    readonly kind: string;
}
/** A kind whose objects have the type `T`. */
export interface Kind<T extends KubeObject = KubeObject> extends GroupKind {
    /** Never set: it only carries the type. */
    readonly model?: T;
}
export interface ObjectRef extends GroupKind {
    /** '' for a cluster-scoped kind. */
    readonly namespace: string;
    readonly name: string;
}
export declare function groupOf(apiVersion: string): string;
export declare function kindOf(object: KubeObject): GroupKind;
/** `Deployment.apps`, or `Pod` in the core group. */
export declare function kindKey({ group, kind }: GroupKind): string;
/** A value for each kind. It is looked up for every object, so it makes no string to find one. */
export declare class KindMap<T> {
    #private;
    get({ group, kind }: GroupKind): T | undefined;
    set({ group, kind }: GroupKind, value: T): T;
}
export declare function isKind(object: KubeObject, wanted: GroupKind): boolean;
export declare const nameOf: (object: KubeObject) => string;
export declare const namespaceOf: (object: KubeObject) => string;
export declare const uidOf: (object: KubeObject) => string;
export declare const labelOf: (object: KubeObject, key: string) => string;
export declare const annotationOf: (object: KubeObject, key: string) => string;
export declare const generationOf: (object: KubeObject) => number | undefined;
export declare const isSecret: (object: KubeObject) => boolean;
export declare const isTerminating: (object: KubeObject) => boolean;
export declare const refOf: (object: KubeObject) => ObjectRef;
export declare function refTo({ group, kind }: GroupKind, namespace: string, name: string): ObjectRef;
export declare const refKey: (ref: ObjectRef) => string;
export declare const ownerUidsOf: (object: KubeObject) => string[];
export declare function controllerOf(object: KubeObject): (ObjectRef & {
    readonly uid: string;
}) | undefined;
