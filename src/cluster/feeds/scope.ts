import { groupVersionPath, type ApiResource } from '../discovery/catalog.js'

/** The objects that one list or watch covers. */
export interface Scope {
  readonly resource: ApiResource
  /** '' for all namespaces, and for cluster-scoped kinds. */
  readonly namespace: string
  readonly name?: string
  readonly labelSelector?: string
  readonly fieldSelector?: string
  readonly metadataOnly?: boolean
}

const LABEL_VALUE = /^(?:[a-z\d](?:[\w.-]{0,61}[a-z\d])?)?$/i
const LABEL_PREFIX = /^(?=.{1,253}\/)[a-z\d](?:[a-z\d-]*[a-z\d])?(?:\.[a-z\d](?:[a-z\d-]*[a-z\d])?)*\//

/** Whether an object can have these. In a selector, any others would be refused, or would mean something else. */
export function canBeLabels(labels: Readonly<Record<string, string>> = {}): boolean {
  return Object.entries(labels).every(([key, value]) => {
    const name = key.replace(LABEL_PREFIX, '')
    return name !== '' && LABEL_VALUE.test(name) && LABEL_VALUE.test(value)
  })
}

export const nameSelector = (name: string): string => `metadata.name=${name.replace(/[\\,=]/g, '\\$&')}`

function collectionPath({ resource, namespace }: Scope): string {
  const within = namespace && `/namespaces/${encodeURIComponent(namespace)}`
  return `${groupVersionPath(resource)}${within}/${encodeURIComponent(resource.plural)}`
}

export function objectPath(scope: Scope, name: string): string {
  return `${collectionPath(scope)}/${encodeURIComponent(name)}`
}

export function listPath(scope: Scope, parameters: Readonly<Record<string, string | number>>): string {
  const byName = scope.name && nameSelector(scope.name)
  const query = Object.entries({
    labelSelector: scope.labelSelector,
    fieldSelector: [scope.fieldSelector, byName].filter(Boolean).join(','),
    ...parameters,
  }).flatMap(([key, value]) => (value ? [`${key}=${encodeURIComponent(value)}`] : []))
  return `${collectionPath(scope)}?${query.join('&')}`
}

export function acceptFor(scope: Scope, shape: 'PartialObjectMetadata' | 'PartialObjectMetadataList'): string {
  return scope.metadataOnly ? `application/json;as=${shape};g=meta.k8s.io;v=v1,application/json` : 'application/json'
}
