// The objects that an Application manages, and whether they are in this cluster.
import { at, listAt, textAt } from '../../model/json.js'
import type { ObjectMember } from '../../model/member.js'
import { annotationOf, kindKey, labelOf, nameOf, namespaceOf, type KubeObject } from '../../model/object.js'
import type { PeekView } from '../../view/view.js'
import { JOB } from '../builtin.js'
import { appliedMember, momentOf } from '../gitops.js'

const LOCAL_SERVER = /^https:\/\/kubernetes\.default\.svc(\.cluster\.local)?(:443)?\/?$/
const IGNORE_HEALTH = 'argocd.argoproj.io/ignore-healthcheck'
/** The kinds that a Role for this gate is most likely to allow. */
const WITNESS_KINDS = ['Deployment', 'StatefulSet', 'DaemonSet', 'Rollout', 'Application', 'Service']
const MOST_WITNESSES = 3

/** The Application that manages an object, by argo-cd/util/argo/resource_tracking.go. Argo CD's own namespace is ''. */
export function managerOf(object: KubeObject): { readonly namespace: string; readonly name: string } {
  // Charts set the same label, so it says nothing of an object that Helm itself installed.
  const label = annotationOf(object, 'meta.helm.sh/release-name') ? '' : labelOf(object, 'app.kubernetes.io/instance')
  const [instance = ''] = (annotationOf(object, 'argocd.argoproj.io/tracking-id') || label).split(':')
  const [name = '', namespace = ''] = instance.split('_').reverse()
  return { namespace, name }
}

function memberOf(app: KubeObject, resource: unknown): ObjectMember[] {
  return appliedMember(
    { group: textAt(resource, 'group'), kind: textAt(resource, 'kind') },
    textAt(resource, 'namespace') || textAt(app, 'spec', 'destination', 'namespace'),
    textAt(resource, 'name'),
  )
}

/** Hooks, `hook: Skip` resources and other controllers' copies are listed without a status: argo-cd/controller/state.go. */
const managedBy = (app: KubeObject): unknown[] =>
  listAt(app, 'status', 'resources').filter(
    (resource) => textAt(resource, 'status') && !at(resource, 'hook') && !at(resource, 'requiresPruning'),
  )

export function hasLocalDestination(app: KubeObject): boolean {
  const destination = at(app, 'spec', 'destination')
  return textAt(destination, 'name') === 'in-cluster' || LOCAL_SERVER.test(textAt(destination, 'server'))
}

/** This cluster can be registered under any name or address. Then the app's objects are here, and marked as its own. */
export function deploysLocally(app: KubeObject, view: PeekView): boolean {
  if (hasLocalDestination(app)) return true
  const members = managedBy(app).flatMap((resource) => memberOf(app, resource))
  const kinds = members.map(({ kind }) => kind.kind)
  // One kind takes one round trip. A CRD carries no mark.
  const witnessKind =
    WITNESS_KINDS.find((kind) => kinds.includes(kind)) ?? kinds.find((kind) => kind !== 'CustomResourceDefinition')
  return members
    .filter(({ kind }) => kind.kind === witnessKind)
    .slice(0, MOST_WITNESSES)
    .flatMap(({ kind, namespace, name }) => view.peek(kind, namespace, { name, metadataOnly: true }) ?? [])
    .map(managerOf)
    .some(({ namespace, name }) => name === nameOf(app) && [namespaceOf(app), ''].includes(namespace))
}

/** argo-cd/controller/health.go */
const leftOutBy = (live: KubeObject): string | undefined =>
  annotationOf(live, IGNORE_HEALTH) === 'true' ? `left out, as its annotation ${IGNORE_HEALTH} asks` : undefined

/** Whether all that is out of sync are Jobs that the last sync created and that have gone since, as by their TTL. */
export function lacksOnlyJobs(app: KubeObject, view: PeekView): boolean {
  const operation = at(app, 'status', 'operationState')
  if (textAt(operation, 'phase') !== 'Succeeded' || at(operation, 'operation', 'sync', 'dryRun')) return false
  const jobsIn = (resources: readonly unknown[]): ObjectMember[] =>
    resources.flatMap((resource) => memberOf(app, resource)).filter(({ kind }) => kindKey(kind) === kindKey(JOB))
  const pathOf = ({ namespace, name }: ObjectMember): string => `${namespace}/${name}`
  const outOfSync = listAt(app, 'status', 'resources').filter((entry) => textAt(entry, 'status') === 'OutOfSync')
  const created = new Set(jobsIn(listAt(operation, 'syncResult', 'resources')).map(pathOf))
  const jobs = jobsIn(outOfSync).filter((job) => created.has(pathOf(job)))
  if (jobs.length === 0 || jobs.length < outOfSync.length) return false
  return jobs.map(({ namespace, name }) => view.peek(JOB, namespace, { name })).every((found) => found?.length === 0)
}

/** When the last full sync began. One of a few resources, as in self-healing, starts no new deploy. */
function syncStartOf(app: KubeObject): number | undefined {
  const operation = at(app, 'status', 'operationState')
  const isPartial = listAt(operation, 'operation', 'sync', 'resources').length > 0
  const lastSuccess = listAt(app, 'status', 'history').at(-1)
  return momentOf((!isPartial && textAt(operation, 'startedAt')) || textAt(lastSuccess, 'deployStartedAt'))
}

/** Until the app `isSettled`, what is out of sync is the last deploy's, and a Job may be about to be replaced. */
export function resourcesOf(app: KubeObject, isSettled: boolean): ObjectMember[] {
  const appliedAt = syncStartOf(app)
  return managedBy(app)
    .filter((entry) => isSettled || (textAt(entry, 'status') === 'Synced' && textAt(entry, 'kind') !== JOB.kind))
    .flatMap((resource) => memberOf(app, resource))
    .map((member) => ({ ...member, appliedAt, leftOutBy }))
}

/** The hooks and resources that the last sync is waiting for, or that made it fail. */
export function unfinishedOfSync(app: KubeObject): ObjectMember[] {
  return listAt(app, 'status', 'operationState', 'syncResult', 'resources')
    .filter((resource) => ['Running', 'Failed'].includes(textAt(resource, 'hookPhase')))
    .flatMap((resource) => memberOf(app, resource))
}
