import { isLeftOut, traitsOf } from '../../files/manifests.js'
import { InputError } from '../../model/errors.js'
import { containerImagesOf } from '../../model/image.js'
import { at, childrenOf, descendantsOf, fieldsAt, isFields, parseJson, textAt, type Fields } from '../../model/json.js'
import type { Member, ObjectMember, ProviderCluster } from '../../model/member.js'
import { kindOf } from '../../model/object.js'
import { masksOf } from '../../model/secrets.js'

// Reads single entries of a stack's state, in which any value can be in a secret's envelope.

export const PROVIDER_TYPE = 'pulumi:providers:kubernetes'
export const RELEASE_TYPE = /^kubernetes:helm\.sh\/v\d+:Release$/
export const CLEAR_CREATES = 'pulumi refresh --clear-pending-creates'
const WAIT_FOR = ['inputs', 'metadata', 'annotations', 'pulumi.com/waitFor']
const SIGNATURE_KEY = '4dabf18193072939515e22adb298388d'
const SECRET_SIGNATURE = '1b47061264138c4ac30d75fd1eb44270'
/** Stands for a value that the export holds only as ciphertext. */
const ENCRYPTED = Symbol('encrypted')

export const urnOf = (resource: unknown): string => textAt(resource, 'urn')
const isSecret = (value: unknown): boolean => textAt(value, SIGNATURE_KEY) === SECRET_SIGNATURE

/** The value at a path, through secret envelopes at any step. Nothing off the path is opened. */
function revealAt(value: unknown, ...path: string[]): unknown {
  if (isSecret(value)) {
    const plain = parseJson(textAt(value, 'plaintext'))
    return plain === undefined ? ENCRYPTED : revealAt(plain, ...path)
  }
  const [key, ...rest] = path
  return key === undefined ? value : revealAt(at(value, key), ...rest)
}

const revealTextAt = (value: unknown, ...path: string[]): string => textAt(revealAt(value, ...path))

/** Whether an envelope holds the value at a path, or may hold it as ciphertext. */
function isSecretAt(value: unknown, ...path: string[]): boolean {
  const isEnveloped = path.some((_, index) => isSecret(at(value, ...path.slice(0, index + 1))))
  return isEnveloped && revealAt(value, ...path) !== undefined
}

/** What the envelopes in the entries' inputs hold. */
export function secretValuesOf(resources: readonly unknown[]): unknown[] {
  // An export that is read as YAML can repeat a part, or nest it in itself.
  const parts = new Set(resources.map((resource) => at(resource, 'inputs')))
  for (const part of parts) for (const child of childrenOf(part)) if (typeof child === 'object') parts.add(child)
  return [...parts].filter(isSecret).map((envelope) => revealAt(envelope))
}

/**
 * The texts in secret values that a reason or a difference must not repeat, as it would an image. Pulumi keeps a whole
 * `spec` secret for the sake of one field, so this leaves out words such as `LoadBalancer`, and what the ids give away.
 */
export function secretTextsIn(values: readonly unknown[], ids: readonly string[]): string[] {
  const texts = descendantsOf(values).filter((value) => typeof value === 'string')
  const names = ids.join('\n')
  const isPublic = (part: string): boolean =>
    /^[a-z]{1,15}$/i.test(part) || (/^[a-z\d.-]+$/.test(part) && names.includes(part))
  return [...new Set(texts.flatMap(masksOf))].filter((part) => !isPublic(part))
}

export interface Provider {
  readonly cluster: ProviderCluster
  /** For objects that name none. */
  readonly namespace: string
  /** It writes YAML files instead of deploying. */
  readonly rendersOnly: boolean
}

const CLUSTER_SETTINGS = ['kubeconfig', 'context', 'cluster'] as const

/** The name in `urn:pulumi:STACK::PROJECT::TYPE::NAME`, which can itself hold `::`. */
export const nameInUrn = (urn: string): string => urn.split('::').slice(3).join('::')

function settingsOf(entry: unknown): Omit<ProviderCluster, 'label'> {
  if (!entry) return { unreadable: 'it is missing from the state' }
  const settings: Partial<Record<(typeof CLUSTER_SETTINGS)[number], string>> = {}
  for (const name of CLUSTER_SETTINGS) {
    const value = revealAt(entry, 'inputs', name)
    if (value === ENCRYPTED) return { unreadable: 'its settings are encrypted' }
    const text = isFields(value) ? JSON.stringify(value) : textAt(value)
    if (text) settings[name] = text
  }
  return settings
}

/** Looks up a resource's `provider` reference. Providers with equal settings share one cluster. */
export function providersOf(resources: readonly unknown[]): (reference: string) => Provider {
  const clusters = new Map<string, ProviderCluster>()
  function read(reference: string, entry?: unknown): Provider {
    const settings = reference ? settingsOf(entry) : {}
    const key = settings.unreadable ? reference : JSON.stringify(settings)
    const label = nameInUrn(reference.slice(0, reference.lastIndexOf('::'))) || 'default'
    const cluster = clusters.get(key) ?? { label, ...settings }
    clusters.set(key, cluster)
    const rendersOnly = Boolean(revealAt(entry, 'inputs', 'renderYamlToDirectory'))
    return { cluster, namespace: revealTextAt(entry, 'inputs', 'namespace'), rendersOnly }
  }
  const own = resources.filter((entry) => textAt(entry, 'type') === PROVIDER_TYPE)
  const entries = new Map(own.map((entry) => [`${urnOf(entry)}::${textAt(entry, 'id')}`, entry]))
  const providers = new Map<string, Provider>()
  return (reference) => {
    const provider = providers.get(reference) ?? read(reference, entries.get(reference))
    providers.set(reference, provider)
    return provider
  }
}

const wasCreated = (resource: unknown): boolean => textAt(resource, 'id') !== '' && !at(resource, 'pendingReplacement')

/** What the state says of the object that Pulumi made, and of the images that it was given. */
function recordOf(resource: unknown, hasTtl: boolean): Partial<ObjectMember> {
  const inputs = at(resource, 'inputs')
  const plain = new Set(containerImagesOf(inputs).map(({ image }) => image))
  const images = containerImagesOf(inputs, revealAt).map((one) =>
    plain.has(one.image) ? one : { ...one, isSecret: true },
  )
  const live = (name: string): string =>
    wasCreated(resource) ? revealTextAt(resource, 'outputs', 'metadata', name) : ''
  return {
    uid: live('uid') || undefined,
    // Pulumi takes its own time only once it has waited for the object.
    appliedAt: Date.parse(live('creationTimestamp') || textAt(resource, 'created')) || undefined,
    recordedStatus: hasTtl ? fieldsAt(resource, 'outputs', 'status') : undefined,
    images: images.length > 0 ? images : undefined,
  }
}

/** The parts of a resource's object that a member needs, out of their envelopes. */
function outlineOf(resource: unknown): Fields {
  const field = (name: string): string =>
    revealTextAt(resource, 'outputs', name) || revealTextAt(resource, 'inputs', name)
  const [, apiVersion = '', typeName = ''] = textAt(resource, 'type').split(':')
  const annotations = fieldsAt(revealAt(resource, 'inputs', 'metadata', 'annotations'))
  return {
    apiVersion: field('apiVersion') || apiVersion.replace(/^core\//, ''),
    // The type of a patch is its kind with a suffix, but a real kind can end in Patch too.
    kind: field('kind') || typeName.replace(/Patch$/, ''),
    metadata: {
      annotations: Object.fromEntries(Object.keys(annotations).map((key) => [key, revealAt(annotations, key)])),
    },
    // One that has yet to be created cannot have expired.
    spec: wasCreated(resource) && {
      ttlSecondsAfterFinished: revealAt(resource, 'inputs', 'spec', 'ttlSecondsAfterFinished'),
    },
  }
}

/** The id is never encrypted. Only a resource that is still being created has none. */
function placeOf(resource: unknown, provider: Provider, label: string, ...inputs: string[]) {
  const id = textAt(resource, 'id')
  const slash = id.indexOf('/')
  const name = id.slice(slash + 1) || revealTextAt(resource, 'inputs', ...inputs, 'name')
  if (!name) {
    throw new InputError(
      `Cannot read ${label}: ${nameInUrn(urnOf(resource))} was still being created and its name is unknown. ` +
        `Let "pulumi up" finish, or run "${CLEAR_CREATES}".`,
    )
  }
  const namespace =
    id.slice(0, Math.max(0, slash)) || revealTextAt(resource, 'inputs', ...inputs, 'namespace') || provider.namespace
  return { name, namespace, provider: provider.cluster }
}

export const isManaged = (resource: unknown): boolean =>
  textAt(resource, 'type').startsWith('kubernetes:') && Boolean(at(resource, 'custom')) && !at(resource, 'external')

/** The object or Helm release that an entry manages, if any. */
export function memberOfEntry(resource: unknown, provider: Provider, label: string): Member | undefined {
  if (!isManaged(resource) || provider.rendersOnly) return undefined
  if (RELEASE_TYPE.test(textAt(resource, 'type'))) {
    const hasSecretValues = secretValuesOf([resource]).length > 0 || undefined
    return { type: 'release', ...placeOf(resource, provider, label), hasSecretValues }
  }

  const object = outlineOf(resource)
  if (isLeftOut(object)) return undefined
  const place = placeOf(resource, provider, label, 'metadata')
  const traits = traitsOf(object)
  const record = recordOf(resource, traits.ttlSeconds !== undefined)
  const member = { type: 'object', kind: kindOf(object), ...place, ...traits, ...record } as const
  return isSecretAt(resource, ...WAIT_FOR) ? { ...member, hasSecretCondition: true } : member
}
