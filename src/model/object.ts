import { at, listAt, numberAt, textAt, type Fields } from './json.js'

/** An object as the API server sent it, with `apiVersion` and `kind` filled in. Never changed in place. */
export type KubeObject = Fields

/** A kind without its version, which is discovery's business. The core group is ''. */
export interface GroupKind {
  readonly group: string
  readonly kind: string
}

/** A kind whose objects have the type `T`. */
export interface Kind<T extends KubeObject = KubeObject> extends GroupKind {
  /** Never set: it only carries the type. */
  readonly model?: T
}

export interface ObjectRef extends GroupKind {
  /** '' for a cluster-scoped kind. */
  readonly namespace: string
  readonly name: string
}

export function groupOf(apiVersion: string): string {
  return apiVersion.slice(0, Math.max(0, apiVersion.indexOf('/')))
}

export function kindOf(object: KubeObject): GroupKind {
  return { group: groupOf(textAt(object, 'apiVersion')), kind: textAt(object, 'kind') }
}

/** `Deployment.apps`, or `Pod` in the core group. */
export function kindKey({ group, kind }: GroupKind): string {
  return group ? `${kind}.${group}` : kind
}

/** A value for each kind. It is looked up for every object, so it makes no string to find one. */
export class KindMap<T> {
  readonly #byGroup = new Map<string, Map<string, T>>()

  get({ group, kind }: GroupKind): T | undefined {
    return this.#byGroup.get(group)?.get(kind)
  }

  set({ group, kind }: GroupKind, value: T): T {
    this.#byGroup.set(group, (this.#byGroup.get(group) ?? new Map<string, T>()).set(kind, value))
    return value
  }
}

export function isKind(object: KubeObject, wanted: GroupKind): boolean {
  const { group, kind } = kindOf(object)
  return kind === wanted.kind && group === wanted.group
}

export const nameOf = (object: KubeObject): string => textAt(object, 'metadata', 'name')
export const namespaceOf = (object: KubeObject): string => textAt(object, 'metadata', 'namespace')
export const uidOf = (object: KubeObject): string => textAt(object, 'metadata', 'uid')
export const labelOf = (object: KubeObject, key: string): string => textAt(object, 'metadata', 'labels', key)
export const annotationOf = (object: KubeObject, key: string): string => textAt(object, 'metadata', 'annotations', key)
export const generationOf = (object: KubeObject): number | undefined => numberAt(object, 'metadata', 'generation')
export const isSecret = (object: KubeObject): boolean => isKind(object, { group: '', kind: 'Secret' })
export const isTerminating = (object: KubeObject): boolean => Boolean(at(object, 'metadata', 'deletionTimestamp'))

export const refOf = (object: KubeObject): ObjectRef => refTo(kindOf(object), namespaceOf(object), nameOf(object))

export function refTo({ group, kind }: GroupKind, namespace: string, name: string): ObjectRef {
  return { group, kind, namespace, name }
}

export const refKey = (ref: ObjectRef): string => `${kindKey(ref)} ${ref.namespace} ${ref.name}`

export const ownerUidsOf = (object: KubeObject): string[] =>
  listAt(object, 'metadata', 'ownerReferences').map((owner) => textAt(owner, 'uid'))

export function controllerOf(object: KubeObject): (ObjectRef & { readonly uid: string }) | undefined {
  const owner = listAt(object, 'metadata', 'ownerReferences').find((entry) => at(entry, 'controller') === true)
  if (!owner) return undefined
  const kind = { group: groupOf(textAt(owner, 'apiVersion')), kind: textAt(owner, 'kind') }
  return { ...refTo(kind, namespaceOf(object), textAt(owner, 'name')), uid: textAt(owner, 'uid') }
}
