import type { GroupKind } from '../../model/object.js'
import { Catalog, type ApiResource } from './catalog.js'

// Kubernetes' own kinds, at versions that every cluster since 1.23 prefers, so that reading them needs no discovery.

/** Each is `Kind`, or `Kind:shortName,shortName`. */
const KINDS: Readonly<Record<string, { readonly namespaced?: string; readonly global?: string }>> = {
  '/v1': {
    namespaced:
      'ConfigMap:cm Event:ev LimitRange:limits PersistentVolumeClaim:pvc Pod:po ReplicationController:rc ' +
      'ResourceQuota:quota Secret Service:svc ServiceAccount:sa',
    global: 'Namespace:ns Node:no PersistentVolume:pv',
  },
  'admissionregistration.k8s.io/v1': { global: 'MutatingWebhookConfiguration ValidatingWebhookConfiguration' },
  'apiextensions.k8s.io/v1': { global: 'CustomResourceDefinition:crd,crds' },
  'apiregistration.k8s.io/v1': { global: 'APIService' },
  'apps/v1': { namespaced: 'ControllerRevision DaemonSet:ds Deployment:deploy ReplicaSet:rs StatefulSet:sts' },
  'autoscaling/v2': { namespaced: 'HorizontalPodAutoscaler:hpa' },
  'batch/v1': { namespaced: 'CronJob:cj Job' },
  'discovery.k8s.io/v1': { namespaced: 'EndpointSlice' },
  'networking.k8s.io/v1': { namespaced: 'Ingress:ing NetworkPolicy:netpol', global: 'IngressClass' },
  'policy/v1': { namespaced: 'PodDisruptionBudget:pdb' },
  'rbac.authorization.k8s.io/v1': { namespaced: 'Role RoleBinding', global: 'ClusterRole ClusterRoleBinding' },
  'scheduling.k8s.io/v1': { global: 'PriorityClass:pc' },
  'storage.k8s.io/v1': { global: 'StorageClass:sc' },
}

function describe(groupVersion: string, entry: string, namespaced: boolean): ApiResource {
  const [group = '', version = ''] = groupVersion.split('/')
  const [kind = '', ...shortNames] = entry.split(/[:,]/)
  const singular = kind.toLowerCase()
  const plural = `${singular.replace(/s$/, 'se').replace(/y$/, 'ie')}s`
  return { group, version, kind, plural, names: [singular, plural], shortNames, categories: [], namespaced }
}

/** It tells neither categories nor subresources. */
export const BUILT_IN = new Catalog(
  Object.entries(KINDS).flatMap(([groupVersion, { namespaced, global }]) => [
    ...(namespaced?.split(' ') ?? []).map((entry) => describe(groupVersion, entry, true)),
    ...(global?.split(' ') ?? []).map((entry) => describe(groupVersion, entry, false)),
  ]),
  [],
)

/** Whether a kind, or a line's spelling of one, means the same on every cluster. */
export function isBuiltIn(kind: GroupKind | string): boolean {
  if (typeof kind !== 'string') return BUILT_IN.find(kind) !== undefined
  // The mere start of a group's name may be the whole of another's.
  const isExact = ({ group, version }: ApiResource): boolean => kind.toLowerCase().endsWith(`.${group || version}`)
  return BUILT_IN.candidates(kind).some((one) => !kind.includes('.') || isExact(one))
}
