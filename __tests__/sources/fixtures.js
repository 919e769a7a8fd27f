import { gzipSync } from 'node:zlib'

export const configMapYaml = (name, metadata = '') =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n${metadata}`

export const shown = (members) =>
  members.map(({ kind, namespace, name }) =>
    [kind ? [kind.kind, kind.group].filter(Boolean).join('.') : 'release', namespace, name].filter(Boolean).join('/'),
  )

export function helmRecord(version, status, { driver = 'Secret', description = '', payload, ...release } = {}) {
  const json = JSON.stringify({
    name: 'web',
    namespace: 'shop',
    version,
    info: { status, description },
    chart: { metadata: { name: 'web', version: '1.2.0' } },
    manifest: configMapYaml(`v${version}`),
    ...release,
  })
  const stored = (payload ?? gzipSync(json)).toString('base64')
  return {
    apiVersion: 'v1',
    kind: driver,
    metadata: {
      name: `sh.helm.release.v1.web.v${version}`,
      namespace: 'shop',
      labels: { owner: 'helm', name: 'web', status, version: String(version) },
    },
    data: { release: driver === 'Secret' ? Buffer.from(stored).toString('base64') : stored },
  }
}

const ENVELOPE = { '4dabf18193072939515e22adb298388d': '1b47061264138c4ac30d75fd1eb44270' }
export const revealed = (value) => ({ ...ENVELOPE, plaintext: JSON.stringify(value) })
export const encrypted = () => ({ ...ENVELOPE, ciphertext: 'v1:AAAA:BBBB' })

export const urn = (type, name) => `urn:pulumi:prod::shop::${type}::${name}`

export function pulumiProvider(name, inputs = {}) {
  const type = 'pulumi:providers:kubernetes'
  return { urn: urn(type, name), type, custom: true, id: `id-${name}`, inputs }
}

/** A state entry such as `pulumiResource('apps/v1:Deployment', 'shop/web')`. */
export function pulumiResource(token, id, { provider, inputs, ...rest } = {}) {
  const type = `kubernetes:${token}`
  const [apiVersion, kind] = token.replace('core/', '').split(':')
  return {
    urn: urn(type, id.split('/').at(-1)),
    type,
    custom: true,
    id,
    inputs: { apiVersion, kind, ...inputs },
    ...(provider && { provider: `${provider.urn}::${provider.id}` }),
    ...rest,
  }
}

export const stackExport = (resources, deployment = {}) => ({
  version: 3,
  deployment: { manifest: {}, resources, ...deployment },
})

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

export function application(
  name,
  { sync = 'Synced', health = 'Healthy', commit = AFTER, source, destination, spec, compared, ...status } = {},
) {
  const placed = {
    source: { repoURL: `${REPOSITORY}.git`, path: 'deploy', targetRevision: 'main', ...source },
    destination: destination ?? { server: 'https://kubernetes.default.svc', namespace: 'shop' },
  }
  return {
    apiVersion: 'argoproj.io/v1alpha1',
    kind: 'Application',
    metadata: { name },
    spec: { ...placed, syncPolicy: { automated: {} }, ...spec },
    status: {
      sync: { status: sync, revision: commit, comparedTo: { ...placed, ...compared } },
      health: { status: health },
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
})

const fluxObject = (apiVersion, kind, name, { metadata, spec, ...status }) => ({
  apiVersion,
  kind,
  metadata: { name, generation: 1, ...metadata },
  spec,
  status: { observedGeneration: 1, conditions: [fluxCondition('Ready', 'True')], ...status },
})

export const onMain = (commit) => `main@sha1:${commit}`

export const kustomization = (name, { commit = AFTER, ids = [], spec, ...rest } = {}) =>
  fluxObject('kustomize.toolkit.fluxcd.io/v1', 'Kustomization', name, {
    spec: { sourceRef: { kind: 'GitRepository', name: 'repo' }, ...spec },
    lastAppliedRevision: onMain(commit),
    lastAttemptedRevision: onMain(commit),
    inventory: { entries: ids.map((id) => ({ id, v: 'v1' })) },
    ...rest,
  })

export const gitRepository = (commit, { fetched = sincePush(10), spec, ...rest } = {}) =>
  fluxObject('source.toolkit.fluxcd.io/v1', 'GitRepository', 'repo', {
    spec: { url: REPOSITORY, ref: { branch: 'main' }, ...spec },
    artifact: { revision: onMain(commit), lastUpdateTime: fetched },
    ...rest,
  })

export const helmChart = (version, commit) =>
  fluxObject('source.toolkit.fluxcd.io/v1', 'HelmChart', 'chart', {
    spec: { sourceRef: { kind: 'GitRepository', name: 'repo' } },
    artifact: { revision: version },
    observedSourceArtifactRevision: onMain(commit),
  })

export const helmRelease = (name, { spec = {}, ...rest } = {}) =>
  fluxObject('helm.toolkit.fluxcd.io/v2', 'HelmRelease', name, {
    spec,
    helmChart: 'flux/chart',
    lastAttemptedRevision: '1.2.0',
    history: [{ name, version: 2, status: 'deployed', chartVersion: '1.2.0' }],
    ...rest,
  })
