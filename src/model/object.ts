import { at, textAt, type Fields } from './json.js'

/** An object as the API server sent it, with `apiVersion` and `kind` filled in. Never changed in place. */
export type KubeObject = Fields

/** A kind without its version, which is discovery's business. The core group is ''. */
export interface GroupKind {
  readonly group: string
  readonly kind: string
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

export function isKind(object: KubeObject, wanted: GroupKind): boolean {
  const { group, kind } = kindOf(object)
  return kind === wanted.kind && group === wanted.group
}

export const nameOf = (object: KubeObject): string => textAt(object, 'metadata', 'name')
export const namespaceOf = (object: KubeObject): string => textAt(object, 'metadata', 'namespace')
export const uidOf = (object: KubeObject): string => textAt(object, 'metadata', 'uid')
export const labelOf = (object: KubeObject, key: string): string => textAt(object, 'metadata', 'labels', key)
export const annotationOf = (object: KubeObject, key: string): string => textAt(object, 'metadata', 'annotations', key)
export const isTerminating = (object: KubeObject): boolean => Boolean(at(object, 'metadata', 'deletionTimestamp'))
