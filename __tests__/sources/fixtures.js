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
