// Helm marks each object that it applies, so a release's objects can be found without its record.
import { annotationOf, isTerminating, type KubeObject, type ObjectRef } from '../../model/object.js'
import type { PeekView } from '../../view/view.js'
import { KINDS_OF_ALL } from '../all.js'
import { CONFIG_MAP, SECRET } from '../builtin.js'

export type Release = Pick<ObjectRef, 'name' | 'namespace'>

export const BY_HELM = { labels: { 'app.kubernetes.io/managed-by': 'Helm' }, metadataOnly: true }

/** To search every kind would take hundreds of requests on some clusters. */
const SEARCHED = [...KINDS_OF_ALL, CONFIG_MAP, SECRET]

export const markOf = (object: KubeObject): Release => ({
  name: annotationOf(object, 'meta.helm.sh/release-name'),
  namespace: annotationOf(object, 'meta.helm.sh/release-namespace'),
})

export function isOf({ name, namespace }: Release, object: KubeObject): boolean {
  const mark = markOf(object)
  return mark.name === name && mark.namespace === namespace
}

/**
 * Helm's objects that are being deleted, as far as they may be listed. Helm deletes a release's objects before its
 * record, so one that is not terminating by then has been left to stay.
 */
export function lingeringIn(namespace: string, view: PeekView): KubeObject[] {
  for (const kind of SEARCHED) view.prefetch(kind, namespace, BY_HELM)
  return SEARCHED.flatMap((kind) => view.peek(kind, namespace, BY_HELM)?.filter(isTerminating) ?? [])
}
