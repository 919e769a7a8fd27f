const IMAGE = 'registry.example/app:1'

const podTemplate = (name, image, spec) => ({
  metadata: { labels: { app: name } },
  spec: { containers: [{ name: 'app', image }], ...spec },
})

export const condition = (type, status = 'True', reason = type, message = '') => ({
  type,
  status,
  reason,
  message,
  lastTransitionTime: new Date().toISOString(),
})

/** What the controller writes when `ready` of `replicas` pods, all of the current revision, are ready. */
export function deploymentStatus({ replicas = 1, ready = replicas, generation = 1 } = {}) {
  const done = ready === replicas
  return {
    observedGeneration: generation,
    replicas,
    updatedReplicas: replicas,
    readyReplicas: ready,
    availableReplicas: ready,
    unavailableReplicas: replicas - ready,
    conditions: [
      done
        ? condition('Available', 'True', 'MinimumReplicasAvailable')
        : condition('Available', 'False', 'MinimumReplicasUnavailable'),
      {
        ...condition('Progressing', 'True', done ? 'NewReplicaSetAvailable' : 'ReplicaSetUpdated'),
        // A real controller counts the progress deadline from here.
        lastUpdateTime: new Date().toISOString(),
      },
    ],
  }
}

/** It has a status only if `ready`, the number of ready pods, is given. */
export function deployment(name, { replicas = 1, ready, image = IMAGE, metadata, spec, podSpec } = {}) {
  return {
    apiVersion: 'apps/v1',
    kind: 'Deployment',
    metadata: { name, labels: { app: name }, ...metadata },
    spec: { replicas, selector: { matchLabels: { app: name } }, template: podTemplate(name, image, podSpec), ...spec },
    ...(ready !== undefined && { status: deploymentStatus({ replicas, ready }) }),
  }
}

export const readyDeployment = (name, options) => deployment(name, { ready: options?.replicas ?? 1, ...options })

/** `address` is `{ ip }` or `{ hostname }`. */
export const loadBalancerStatus = (address) => ({ loadBalancer: { ingress: [address] } })

export function service(name, { address, type = address ? 'LoadBalancer' : 'ClusterIP', metadata, spec } = {}) {
  return {
    apiVersion: 'v1',
    kind: 'Service',
    metadata: { name, ...metadata },
    spec: {
      type,
      selector: { app: name },
      ports: [{ name: 'http', port: 80 }],
      ...(type === 'LoadBalancer' && { allocateLoadBalancerNodePorts: false }),
      ...spec,
    },
    ...(address && { status: loadBalancerStatus(address) }),
  }
}

export function endpointSlice(serviceName, { ready = true } = {}) {
  return {
    apiVersion: 'discovery.k8s.io/v1',
    kind: 'EndpointSlice',
    metadata: { name: `${serviceName}-1`, labels: { 'kubernetes.io/service-name': serviceName } },
    addressType: 'IPv4',
    ports: [{ name: 'http', port: 80 }],
    endpoints: [{ addresses: ['192.0.2.200'], conditions: { ready } }],
  }
}

/** `state` is `running`, `complete` or `failed`. */
export function jobStatus(state) {
  const now = new Date().toISOString()
  const met = (types, ...why) => types.map((type) => condition(type, 'True', ...why))
  const counts = {
    running: { active: 1 },
    complete: {
      succeeded: 1,
      completionTime: now,
      conditions: met(['SuccessCriteriaMet', 'Complete'], 'CompletionsReached'),
    },
    failed: {
      failed: 1,
      conditions: met(
        ['FailureTarget', 'Failed'],
        'BackoffLimitExceeded',
        'Job has reached the specified backoff limit',
      ),
    },
  }
  // A Job's start time may not change once it is set.
  return { startTime: '2025-01-01T00:00:00Z', active: 0, ...counts[state] }
}

export function job(name, { state, image = IMAGE, metadata, spec, podSpec } = {}) {
  return {
    apiVersion: 'batch/v1',
    kind: 'Job',
    metadata: { name, ...metadata },
    spec: { backoffLimit: 0, template: podTemplate(name, image, { restartPolicy: 'Never', ...podSpec }), ...spec },
    ...(state && { status: jobStatus(state) }),
  }
}

/** A stand-in CRD that accepts any fields. `status` is `subresource`, `schema` (a plain field) or `none`. */
export function crd(apiVersion, kind, { plural, shortNames, scope = 'Namespaced', status = 'subresource' } = {}) {
  const [group, version] = apiVersion.split('/')
  const names = { kind, plural: plural ?? `${kind.toLowerCase()}s`, shortNames }
  const anything = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true }
  const openAPIV3Schema =
    status === 'none'
      ? { type: 'object', properties: { spec: anything } }
      : { ...anything, properties: { spec: anything, status: anything } }
  const subresources = status === 'subresource' ? { status: {} } : undefined
  const annotations = group.endsWith('.k8s.io') ? { 'api-approved.kubernetes.io': 'unapproved, a stand-in' } : {}
  return {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${names.plural}.${group}`, annotations },
    spec: {
      group,
      names,
      scope,
      versions: [{ name: version, served: true, storage: true, schema: { openAPIV3Schema }, subresources }],
    },
  }
}

export const managedCertificateCrd = crd('networking.gke.io/v1', 'ManagedCertificate', { shortNames: ['mcrt'] })

/** `domains` maps each domain to its status. */
export function certificateStatus(status, domains, expireTime) {
  const domainStatus = Object.entries(domains).map(([domain, state]) => ({ domain, status: state }))
  return { certificateStatus: status, domainStatus, expireTime }
}

/** With a `status`, such as `Active`, every domain has that status too. */
export function managedCertificate(name, domains, status) {
  return {
    apiVersion: 'networking.gke.io/v1',
    kind: 'ManagedCertificate',
    metadata: { name },
    spec: { domains },
    ...(status && { status: certificateStatus(status, Object.fromEntries(domains.map((each) => [each, status]))) }),
  }
}
