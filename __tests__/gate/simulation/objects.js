// What controllers would write for each change of a history.
import { START } from './clock.js'

export const KINDS = {
  widgets: ['example.test/v1', 'Widget'],
  gadgets: ['example.test/v1', 'Gadget'],
  certificates: ['cert-manager.io/v1', 'Certificate'],
  kustomizations: ['kustomize.toolkit.fluxcd.io/v1', 'Kustomization'],
  gitrepositories: ['source.toolkit.fluxcd.io/v1', 'GitRepository'],
  jobs: ['batch/v1', 'Job'],
  deployments: ['apps/v1', 'Deployment'],
  replicasets: ['apps/v1', 'ReplicaSet'],
  statefulsets: ['apps/v1', 'StatefulSet'],
  daemonsets: ['apps/v1', 'DaemonSet'],
  pods: ['v1', 'Pod'],
  services: ['v1', 'Service'],
  endpointslices: ['discovery.k8s.io/v1', 'EndpointSlice'],
  events: ['v1', 'Event'],
}

export const WORKLOADS = ['deployments', 'statefulsets']
export const isWorkload = ({ plural }) => WORKLOADS.includes(plural)

/** What a change with `isLabelled` carries. */
export const LABEL = ['tier', 'front']

export const serviceOf = ({ name }) => ({ plural: 'services', name: `to-${name}`, backend: name })

const [HOUR_AGO, DAY_AGO] = [1, 24].map((hours) => new Date(START - hours * 3_600_000).toISOString())
const REVISION = `main@sha1:${'a'.repeat(40)}`
const CONTAINER = { name: 'app', image: 'registry.example/app:1' }
const PORTS = [{ name: 'http', port: 80 }]

function condition(type, holds, reason) {
  return { type, status: holds ? 'True' : 'False', reason, observedGeneration: 1, lastTransitionTime: HOUR_AGO }
}

function make(plural, name, metadata, body) {
  const [apiVersion, kind] = KINDS[plural]
  const usual = { name, namespace: 'default', generation: 1, creationTimestamp: DAY_AGO }
  return { plural, object: { apiVersion, kind, metadata: { ...usual, ...metadata }, ...body } }
}

function ownedBy({ object: { apiVersion, kind, metadata } }, labels) {
  const ownerReferences = [{ apiVersion, kind, name: metadata.name, uid: metadata.uid, controller: true }]
  return { uid: `of-${metadata.uid}`, labels, ownerReferences }
}

const CONDITIONS = {
  ready: [condition('Ready', true, 'Succeeded')],
  pending: [condition('Ready', false, 'Progressing')],
  erring: [condition('Ready', false, 'SyncFailed')],
  failed: [condition('Stalled', true, 'Invalid')],
}

function custom({ plural, name, state }, metadata, spec, status) {
  const conditions = CONDITIONS[state]
  return [make(plural, name, metadata, { spec, status: { observedGeneration: 1, conditions, ...status } })]
}

const SOURCE = custom({ plural: 'gitrepositories', name: 'source', state: 'ready' }, { uid: 'source' }, undefined, {
  artifact: { revision: REVISION },
})

function kustomization(change, metadata) {
  const entries = change.members.map(({ plural, name }) => {
    const [apiVersion, kind] = KINDS[plural]
    return { id: ['default', name, apiVersion.replace(/\/?v1$/, ''), kind].join('_'), v: 'v1' }
  })
  const status = { lastAppliedRevision: REVISION, lastAttemptedRevision: REVISION, inventory: { entries } }
  return custom(change, metadata, { sourceRef: { kind: 'GitRepository', name: 'source' } }, status)
}

function podsSpec(app, labels) {
  const template = { metadata: { labels: { app, ...labels } }, spec: { containers: [CONTAINER] } }
  return { selector: { matchLabels: { app, ...labels } }, template }
}

const JOB_STATUS = {
  ready: { succeeded: 1, conditions: [condition('Complete', true, 'CompletionsReached')] },
  pending: { active: 1 },
  failed: { failed: 1, conditions: [condition('Failed', true, 'BackoffLimitExceeded')] },
}

function job({ name, state }, metadata) {
  return [make('jobs', name, metadata, { spec: podsSpec(name), status: JOB_STATUS[state] })]
}

const WAITING = { pulling: 'ImagePullBackOff', invalid: 'InvalidImageName', crashing: 'CrashLoopBackOff' }

/** A workload's one pod, and its endpoint. A `pending` pod runs but is not ready, and its restarts are long past. */
function pod(change, owner, revision) {
  const { name, state, restarts = 0 } = change
  const ready = state === 'ready'
  const container = {
    ...CONTAINER,
    ready,
    restartCount: restarts,
    state: WAITING[state] ? { waiting: { reason: WAITING[state] } } : { running: { startedAt: DAY_AGO } },
    lastState: restarts > 0 ? { terminated: { exitCode: 1, reason: 'Error' } } : {},
  }
  const status = {
    phase: ['pulling', 'invalid'].includes(state) ? 'Pending' : 'Running',
    conditions: [condition('PodScheduled', true), condition('Ready', ready)],
    containerStatuses: [container],
  }
  const endpoints = [{ addresses: ['192.0.2.1'], conditions: { ready } }]
  const slice = {
    uid: `to-${owner.object.metadata.uid}`,
    labels: { 'kubernetes.io/service-name': serviceOf(change).name },
  }
  return [
    make('pods', `${name}-0`, ownedBy(owner, { app: name, ...revision }), {
      spec: { containers: [change.isUnprobed ? CONTAINER : { ...CONTAINER, readinessProbe: {} }] },
      status,
    }),
    make('endpointslices', name, slice, { ports: PORTS, endpoints }),
  ]
}

function replicaCounts({ state }) {
  const up = state === 'ready' ? 1 : 0
  return { observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: up, availableReplicas: up }
}

function statefulSet(change, metadata) {
  const { name } = change
  const status = { ...replicaCounts(change), currentRevision: `${name}-a`, updateRevision: `${name}-a` }
  const own = make('statefulsets', name, metadata, { spec: { replicas: 1, ...podsSpec(name) }, status })
  return [...pod(change, own, { 'controller-revision-hash': `${name}-a` }), own]
}

function deployment(change, metadata) {
  const { name, state } = change
  const [hash, annotations] = [{ 'pod-template-hash': 'a' }, { 'deployment.kubernetes.io/revision': '1' }]
  const body = (labels, conditions) => ({
    spec: { replicas: 1, ...podsSpec(name, labels) },
    status: { ...replicaCounts(change), conditions },
  })
  const conditions = [
    condition('Available', state === 'ready'),
    condition('Progressing', true, state === 'ready' ? 'NewReplicaSetAvailable' : 'ReplicaSetUpdated'),
  ]
  const own = make('deployments', name, { ...metadata, annotations }, body({}, conditions))
  const owned = { ...ownedBy(own, { app: name, ...hash }), annotations }
  const replicaSet = make('replicasets', `${name}-a`, owned, body(hash))
  return [...pod(change, replicaSet, hash), replicaSet, own]
}

function service({ name, backend }, metadata) {
  return [make('services', name, metadata, { spec: { type: 'ClusterIP', selector: { app: backend }, ports: PORTS } })]
}

const MAKERS = {
  kustomizations: kustomization,
  jobs: job,
  statefulsets: statefulSet,
  deployments: deployment,
  services: service,
}

/** Each write to the cluster's store, in order: `{ at, version, plural, name, before, after }`. */
export function writesOf(changes) {
  const writes = []
  const stored = new Map()
  /** What stands for each name of the history. */
  const made = new Map()

  function write(at, { plural, object }, isDeleted) {
    const { name } = object.metadata
    const [key, text] = [`${plural}/${name}`, isDeleted ? undefined : JSON.stringify(object)]
    const known = stored.get(key)
    if (known?.text === text) return
    const version = writes.length + 1
    const after = text && { ...object, metadata: { ...object.metadata, resourceVersion: String(version) } }
    writes.push({ at, version, plural, name, before: known?.after, after })
    stored.set(key, { text, after })
  }

  write(0, SOURCE[0])
  for (const [index, change] of changes.entries()) {
    const { at, plural, name, state, isLabelled } = change
    const { uid = `${name}-${index}`, objects = [] } = made.get(name) ?? {}
    if (state === 'absent') {
      for (const one of objects.toReversed()) write(at, one, true)
      made.delete(name)
    } else {
      const metadata = { uid, labels: Object.fromEntries(isLabelled ? [LABEL] : []) }
      made.set(name, { uid, objects: (MAKERS[plural] ?? custom)(change, metadata) })
      for (const one of made.get(name).objects) write(at, one)
    }
  }
  return writes
}
