// Argo CD's and Flux's objects, with the fields that their CRDs require.
export const [OLD, BEFORE, MIDDLE, AFTER, LATER] = ['0a', '1b', '2c', '3d', '4e'].map((pair) => pair.repeat(20))
export const REPOSITORY = 'https://github.com/example/shop'
export const PUSHED_AT = Date.parse('2026-05-01T12:00:00Z')
export const sincePush = (seconds) => new Date(PUSHED_AT + seconds * 1000).toISOString()
export const PUSH = {
  repository: REPOSITORY,
  branch: 'main',
  isDefaultBranch: true,
  before: BEFORE,
  after: AFTER,
  commits: [MIDDLE, AFTER],
  pushedAt: PUSHED_AT,
}

export const gitSource = (fields) => ({
  repoURL: `${REPOSITORY}.git`,
  path: 'deploy',
  targetRevision: 'main',
  ...fields,
})

export const CHART = { repoURL: 'https://charts.invalid', chart: 'redis', targetRevision: '1.2.0', path: undefined }

export function application(name, state = {}) {
  const { sync = 'Synced', health = 'Healthy', commit = AFTER, ...rest } = state
  const { metadata, source, destination, spec, compared, healthMessage, operationState, ...status } = rest
  const placed = {
    source: gitSource(source),
    destination: destination ?? { server: 'https://kubernetes.default.svc', namespace: 'shop' },
  }
  return {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'Application',
    metadata: { name, ...metadata },
    spec: { project: 'default', ...placed, syncPolicy: { automated: {} }, ...spec },
    status: {
      sync: { status: sync, revision: commit, comparedTo: { ...placed, ...compared } },
      health: { status: health, message: healthMessage },
      operationState: operationState && { operation: { sync: {} }, startedAt: sincePush(5), ...operationState },
      ...status,
    },
  }
}

/** An entry of an Application's history. */
export const deployed = (revision, seconds = -600, source = undefined) => ({
  id: 1,
  revision,
  source: gitSource(source),
  deployStartedAt: sincePush(seconds),
  deployedAt: sincePush(seconds + 1),
})

export const hydratedOf = (commit) => `ff${commit.slice(2)}`

/** An Application with a source hydrator, which has hydrated and synced the commit `dry`. */
export function hydratedApplication(name, { dry = AFTER, hydrator, operation, lastCompared = dry, ...state } = {}) {
  const syncSource = { targetBranch: 'env/prod', path: 'shop' }
  const sourceHydrator = { drySource: gitSource(), syncSource, ...hydrator }
  const result = { drySHA: dry, hydratedSHA: hydratedOf(dry), sourceHydrator }
  const times = { startedAt: sincePush(10), finishedAt: sincePush(12) }
  return application(name, {
    commit: result.hydratedSHA,
    source: { path: syncSource.path, targetRevision: syncSource.targetBranch },
    spec: { source: undefined, sourceHydrator },
    reconciledAt: sincePush(13),
    sourceHydrator: {
      currentOperation: { phase: 'Hydrated', message: '', ...times, ...result, ...operation },
      lastSuccessfulOperation: result,
      lastComparedDryRevision: lastCompared,
    },
    ...state,
  })
}

export function applicationSet(name, apps, { metadata, source, upToDate = 'True', ...status } = {}) {
  const entryOf = ({ metadata: { name }, status: { sync, health } }) => ({
    ...{ group: 'argoproj.io', version: 'v1alpha1', kind: 'Application', name },
    ...{ status: sync.status, health: { status: health.status } },
  })
  const conditions = [{ type: 'ResourcesUpToDate', status: upToDate, reason: 'ApplicationSetUpToDate', message: '' }]
  return {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'ApplicationSet',
    metadata: { name, ...metadata },
    spec: { generators: [], template: { metadata: {}, spec: application('', { source }).spec } },
    status: { conditions, resources: apps.map(entryOf), resourcesCount: apps.length, ...status },
  }
}

export const podTemplate = (image) => ({
  metadata: { labels: { app: 'web' } },
  spec: { containers: [{ name: 'web', image }] },
})

/** A Rollout of `image`, which also stands for its template's hash. */
export function rollout(image, { generation = 1, revision = generation, annotations, spec, ...status } = {}) {
  return {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'Rollout',
    metadata: {
      ...{ name: 'web', namespace: 'shop', uid: 'rollout', generation },
      annotations: { 'rollout.argoproj.io/revision': String(revision), ...annotations },
    },
    spec: { selector: { matchLabels: { app: 'web' } }, template: podTemplate(image), ...spec },
    status: {
      observedGeneration: String(generation),
      phase: 'Healthy',
      currentPodHash: image,
      stableRS: image,
      ...status,
    },
  }
}

export const fluxCondition = (type, status, reason = 'Succeeded', message = '', observedGeneration = 1) => ({
  type,
  status,
  reason,
  message,
  observedGeneration,
  lastTransitionTime: sincePush(20),
})

const fluxObject = (apiVersion, kind, name, { metadata, spec, ...status }) => ({
  apiVersion,
  kind,
  metadata: { name, generation: 1, ...metadata },
  spec: { interval: '10m', ...spec },
  status: { observedGeneration: 1, conditions: [fluxCondition('Ready', 'True')], ...status },
})

export const onMain = (commit) => `main@sha1:${commit}`
export const digestOf = (commit) => `sha256:${commit.slice(0, 2).repeat(32).replace(/^../, 'dd')}`

export const kustomization = (name, { commit = AFTER, revision = onMain(commit), ids = [], spec, ...rest } = {}) =>
  fluxObject('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', name, {
    spec: { prune: true, sourceRef: { kind: 'GitRepository', name: 'repo' }, ...spec },
    lastAppliedRevision: revision,
    lastAttemptedRevision: revision,
    inventory: { entries: ids.map((id) => ({ id, v: 'v1' })) },
    ...rest,
  })

/** An entry of a Kustomization's history. */
export const reconciled = (commit, seconds) => ({
  ...{ digest: digestOf(commit), firstReconciled: sincePush(seconds), lastReconciled: sincePush(seconds + 60) },
  ...{ lastReconciledDuration: '2s', lastReconciledStatus: 'ReconciliationSucceeded', totalReconciliations: 1 },
  metadata: { revision: onMain(commit) },
})

export function fluxSource(kind, name, revision, { fetched = sincePush(10), annotations, ...rest } = {}) {
  const stored = { path: 'a.tgz', url: 'http://source.invalid/a.tgz', digest: digestOf(OLD) }
  const artifact = { ...stored, revision, lastUpdateTime: fetched, metadata: annotations }
  return fluxObject('source.toolkit.fluxcd.io/v1', kind, name, { artifact, ...rest })
}

export const gitRepository = (commit, { name = 'repo', spec, ...rest } = {}) =>
  fluxSource('GitRepository', name, onMain(commit), {
    spec: { url: REPOSITORY, ref: { branch: 'main' }, ...spec },
    ...rest,
  })

/** With the artifact that was built from `commit`. */
export const ociRepository = (commit, { tag = 'latest', spec, ...rest } = {}) =>
  fluxSource('OCIRepository', 'oci', `${tag}@${digestOf(commit)}`, {
    spec: { url: 'oci://registry.invalid/shop', ref: { tag }, ...spec },
    annotations: { 'org.opencontainers.image.revision': onMain(commit), 'org.opencontainers.image.source': REPOSITORY },
    ...rest,
  })

export const helmChart = (version, commit, { spec, ...rest } = {}) =>
  fluxSource('HelmChart', 'chart', version, {
    spec: { chart: 'web', sourceRef: { kind: 'GitRepository', name: 'repo' }, ...spec },
    observedSourceArtifactRevision: commit && onMain(commit),
    ...rest,
  })

export const snapshot = (name, fields) => ({
  ...{ name, namespace: 'shop', version: 2, status: 'deployed', chartName: 'web', chartVersion: '1.2.0' },
  ...{
    digest: digestOf(OLD),
    configDigest: digestOf(OLD),
    firstDeployed: sincePush(-600),
    lastDeployed: sincePush(20),
  },
  ...fields,
})

export function helmRelease(name, { spec, ...rest } = {}) {
  const chart = spec?.chartRef
    ? undefined
    : { spec: { chart: 'web', sourceRef: { kind: 'GitRepository', name: 'repo' } } }
  return fluxObject('helm.toolkit.fluxcd.io/v2', 'HelmRelease', name, {
    spec: { chart, ...spec },
    helmChart: chart && 'flux/chart',
    lastAttemptedRevision: '1.2.0',
    history: [snapshot(name)],
    ...rest,
  })
}
