// The names and types of the built-in kinds, by which modules read each other's objects.
import type * as models from '@kubernetes/client-node/dist/gen/models/all.js'
import type { Kind, KubeObject } from '../model/object.js'

/** One of client-node's models as it arrives in JSON: timestamps are strings, and any field may be left out. */
export type Json<T> = T extends Date
  ? string
  : T extends readonly (infer Item)[]
    ? readonly Json<Item>[]
    : T extends Record<string, string> | string | number | boolean
      ? T
      : { readonly [Field in keyof T]?: Json<T[Field]> }

export type DaemonSet = Json<models.V1DaemonSet>
export type Deployment = Json<models.V1Deployment>
export type EndpointSlice = Json<models.V1EndpointSlice>
export type Ingress = Json<models.V1Ingress>
export type Job = Json<models.V1Job>
export type PersistentVolumeClaim = Json<models.V1PersistentVolumeClaim>
export type Pod = Json<models.V1Pod>
export type ReplicaSet = Json<models.V1ReplicaSet>
export type Service = Json<models.V1Service>
export type StatefulSet = Json<models.V1StatefulSet>

export const typedKind = <T extends KubeObject>(kind: string, group = ''): Kind<T> => ({ group, kind })

export const CONFIG_MAP = typedKind<Json<models.V1ConfigMap>>('ConfigMap')
export const CRON_JOB = typedKind<Json<models.V1CronJob>>('CronJob', 'batch')
export const DAEMON_SET = typedKind<DaemonSet>('DaemonSet', 'apps')
export const DEPLOYMENT = typedKind<Deployment>('Deployment', 'apps')
export const ENDPOINT_SLICE = typedKind<EndpointSlice>('EndpointSlice', 'discovery.k8s.io')
export const EVENT = typedKind<Json<models.CoreV1Event>>('Event')
export const INGRESS = typedKind<Ingress>('Ingress', 'networking.k8s.io')
export const JOB = typedKind<Job>('Job', 'batch')
export const NAMESPACE = typedKind<Json<models.V1Namespace>>('Namespace')
export const PERSISTENT_VOLUME_CLAIM = typedKind<PersistentVolumeClaim>('PersistentVolumeClaim')
export const POD = typedKind<Pod>('Pod')
export const REPLICA_SET = typedKind<ReplicaSet>('ReplicaSet', 'apps')
export const SECRET = typedKind<Json<models.V1Secret>>('Secret')
export const SERVICE = typedKind<Service>('Service')
export const STATEFUL_SET = typedKind<StatefulSet>('StatefulSet', 'apps')
export const STORAGE_CLASS = typedKind<Json<models.V1StorageClass>>('StorageClass', 'storage.k8s.io')
