// Small objects of the built-in kinds, all in namespace `shop`, each with its name as its uid.

export const make = (apiVersion, kind, name, { metadata, ...rest } = {}) => ({
  apiVersion,
  kind,
  metadata: { name, namespace: 'shop', uid: name, generation: 1, ...metadata },
  ...rest,
})

export const cond = (type, status = 'True', reason = '', message = '') => ({ type, status, reason, message })

const ownedBy = ({ apiVersion, kind, metadata }) => [
  { apiVersion, kind, name: metadata.name, uid: metadata.uid, controller: true },
]
const revised = (revision) => ({ 'deployment.kubernetes.io/revision': String(revision) })
const template = (image, labels) => ({
  metadata: { labels: { app: 'web', ...labels } },
  spec: { containers: [{ name: 'app', image }] },
})

export function workload(kind, status = {}, spec = {}, metadata = {}) {
  return make(kind === 'Job' ? 'batch/v1' : 'apps/v1', kind, 'web', {
    metadata,
    spec: { replicas: 2, selector: { matchLabels: { app: 'web' } }, template: template('app:2'), ...spec },
    status: { observedGeneration: 1, ...status },
  })
}

/** A Deployment whose controller has numbered image `app:N` as `revision`. */
export function rollout(version, revision = version, status = {}, spec = {}) {
  const metadata = { annotations: revised(revision) }
  return workload('Deployment', status, { template: template(`app:${version}`), ...spec }, metadata)
}

export function replicaSet(version, revision = version, annotations = {}) {
  const labels = { app: 'web', 'pod-template-hash': `v${version}` }
  return make('apps/v1', 'ReplicaSet', `web-v${version}`, {
    metadata: { labels, annotations: { ...revised(revision), ...annotations }, ownerReferences: ownedBy(rollout(1)) },
    spec: { selector: { matchLabels: labels }, template: template(`app:${version}`, labels) },
  })
}

export const waiting = (reason, message) => ({ state: { waiting: { reason, message } } })
export const crashing = (restartCount, terminated = { exitCode: 1, reason: 'Error' }) => ({
  ...waiting('CrashLoopBackOff', 'back-off 10s restarting failed container'),
  restartCount,
  lastState: { terminated },
})

/** A pod whose one container has the status `container`. */
export function pod(name, container, { owner, labels, spec, status, metadata } = {}) {
  return make('v1', 'Pod', name, {
    metadata: {
      labels: { app: 'web', ...owner?.spec.selector.matchLabels, ...labels },
      ownerReferences: owner && ownedBy(owner),
      ...metadata,
    },
    spec: { containers: [{ name: 'app', image: 'app:2' }], ...spec },
    status: { phase: 'Pending', containerStatuses: container && [{ name: 'app', ...container }], ...status },
  })
}

export const event = (about, reason, message, type = 'Warning') =>
  make('v1', 'Event', `${about}.${reason}`, { involvedObject: { uid: about }, type, reason, message })

export const balanced = (address) => ({ loadBalancer: { ingress: [address] } })

export const service = (spec = {}, status = {}) =>
  make('v1', 'Service', 'web', { spec: { selector: { app: 'web' }, ports: [{ port: 443 }], ...spec }, status })

/** Each argument is one endpoint's `conditions.ready`. */
export const slice = (...states) =>
  make('discovery.k8s.io/v1', 'EndpointSlice', 'web-1', {
    metadata: { labels: { 'kubernetes.io/service-name': 'web' } },
    endpoints: states.length > 0 ? states.map((ready) => ({ conditions: { ready } })) : null,
  })

export const ingress = (status, { port = { number: 443 }, metadata, spec } = {}) =>
  make('networking.k8s.io/v1', 'Ingress', 'edge', {
    metadata,
    spec: {
      rules: [{ host: 'a.example', http: { paths: [{ backend: { service: { name: 'web', port } } }] } }],
      ...spec,
    },
    status,
  })

export const claim = (phase, metadata) =>
  make('v1', 'PersistentVolumeClaim', 'data', { metadata, spec: { storageClassName: 'fast' }, status: { phase } })

export const MOUNTS_DATA = { volumes: [{ persistentVolumeClaim: { claimName: 'data' } }] }

export const CALLS_WEB = {
  service: { namespace: 'shop', name: 'web' },
  caBundle: btoa('-----BEGIN CERTIFICATE-----'),
}

export const webhooks = (clientConfig = CALLS_WEB, failurePolicy = 'Fail', metadata = {}) =>
  make('admissionregistration.k8s.io/v1', 'ValidatingWebhookConfiguration', 'guard', {
    metadata,
    webhooks: [{ name: 'guard.example', clientConfig, failurePolicy }],
  })
