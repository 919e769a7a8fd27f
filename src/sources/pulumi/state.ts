import { isLeftOut, traitsOf } from '../../files/manifests.js'
import { MEGABYTE } from '../../files/text.js'
import { InputError } from '../../model/errors.js'
import { at, fieldsAt, listAt, numberAt, textAt, type Fields } from '../../model/json.js'
import type { Member } from '../../model/member.js'
import { kindOf } from '../../model/object.js'
import { nearest } from '../../model/text.js'
import { nameInUrn, providersOf, type Provider } from './providers.js'
import { isSecretAt, revealAt, revealTextAt } from './secrets.js'

export const MAX_STATE_BYTES = 256 * MEGABYTE
const VERSIONS = [3, 4]
const RELEASE_TYPE = /^kubernetes:helm\.sh\/v\d+:Release$/
const WRITING_OPERATIONS = new Set(['creating', 'updating', 'importing'])
const WAIT_FOR = ['inputs', 'metadata', 'annotations', 'pulumi.com/waitFor']

const urnOf = (resource: unknown): string => textAt(resource, 'urn')

export function isStackExport(document: unknown): boolean {
  const hasState = ['manifest', 'resources'].some((field) => at(document, 'deployment', field) !== undefined)
  return hasState && numberAt(document, 'version') !== undefined && !at(document, 'kind')
}

/** What the stack means to exist: its current resources, and those that an interrupted update was writing. */
function intendedResources(deployment: Fields): unknown[] {
  const operations = listAt(deployment, 'pending_operations')
  const resourcesOf = (wanted: (type: string) => boolean): unknown[] =>
    operations.filter((operation) => wanted(textAt(operation, 'type'))).map((operation) => at(operation, 'resource'))
  const identity = (resource: unknown): string => `${urnOf(resource)}::${textAt(resource, 'id')}`
  const writing = resourcesOf((type) => WRITING_OPERATIONS.has(type))
  const rewritten = new Set(writing.map(urnOf))
  const deleting = new Set(resourcesOf((type) => type === 'deleting').map(identity))
  const current = listAt(deployment, 'resources').filter(
    (resource) =>
      !at(resource, 'delete') &&
      !deleting.has(identity(resource)) &&
      !(at(resource, 'pendingReplacement') && rewritten.has(urnOf(resource))),
  )
  return [...current, ...writing]
}

function withinComponent(resources: readonly unknown[], component: string, label: string): unknown[] {
  const children = new Map<string, string[]>()
  for (const resource of resources) {
    const parent = textAt(resource, 'parent')
    const siblings = children.get(parent) ?? []
    siblings.push(urnOf(resource))
    children.set(parent, siblings)
  }
  const named = resources.filter((resource) => [urnOf(resource), nameInUrn(urnOf(resource))].includes(component))
  // A Namespace or the like often shares its name with the component that is meant.
  const groups = named.filter((resource) => !at(resource, 'custom') || RELEASE_TYPE.test(textAt(resource, 'type')))
  const within = new Set((groups.length > 0 ? groups : named).map(urnOf))
  if (within.size === 0) {
    const near = nearest(component, [...children.keys()].map(nameInUrn))
    throw new InputError(`There is no component ${component} in ${label}.${near ? ` Did you mean ${near}?` : ''}`)
  }
  for (const urn of within) for (const child of children.get(urn) ?? []) within.add(child)
  return resources.filter((resource) => within.has(urnOf(resource)))
}

/** The parts of a resource's object that a member needs, out of their envelopes. */
function outlineOf(resource: unknown): Fields {
  const field = (name: string): string =>
    revealTextAt(resource, 'outputs', name) || revealTextAt(resource, 'inputs', name)
  const [, apiVersion = '', typeName = ''] = textAt(resource, 'type').split(':')
  const annotations = fieldsAt(revealAt(resource, 'inputs', 'metadata', 'annotations'))
  const wasCreated = textAt(resource, 'id') !== '' && !at(resource, 'pendingReplacement')
  return {
    apiVersion: field('apiVersion') || apiVersion.replace(/^core\//, ''),
    // The type of a patch is its kind with a suffix, but a real kind can end in Patch too.
    kind: field('kind') || typeName.replace(/Patch$/, ''),
    metadata: {
      annotations: Object.fromEntries(Object.keys(annotations).map((key) => [key, revealAt(annotations, key)])),
    },
    // One that has yet to be created cannot have expired.
    spec: wasCreated && { ttlSecondsAfterFinished: revealAt(resource, 'inputs', 'spec', 'ttlSecondsAfterFinished') },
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
        'Let "pulumi up" finish, or run "pulumi refresh".',
    )
  }
  const namespace =
    id.slice(0, Math.max(0, slash)) || revealTextAt(resource, 'inputs', ...inputs, 'namespace') || provider.namespace
  return { name, namespace, provider: provider.cluster }
}

/** The Kubernetes objects and Helm releases that a stack manages, in the order of its state. */
export function membersOfStack(
  state: unknown,
  label: string,
  component: string | undefined,
  onSecret: (secret: string) => void,
): Member[] {
  const version = numberAt(state, 'version') ?? 0
  if (!VERSIONS.includes(version)) {
    throw new InputError(`Cannot read ${label}: it is not a stack export of version ${VERSIONS.join(' or ')}.`)
  }
  const deployment = fieldsAt(state, 'deployment')
  const providerOf = providersOf(listAt(deployment, 'resources'))
  const resources = intendedResources(deployment)
  return (component ? withinComponent(resources, component, label) : resources).flatMap((resource): Member[] => {
    const type = textAt(resource, 'type')
    if (!type.startsWith('kubernetes:') || !at(resource, 'custom') || at(resource, 'external')) return []
    const provider = providerOf(textAt(resource, 'provider'))
    if (provider.rendersOnly) return []
    if (RELEASE_TYPE.test(type)) return [{ type: 'release', ...placeOf(resource, provider, label) }]

    const object = outlineOf(resource)
    if (isLeftOut(object)) return []
    const hasSecretCondition = isSecretAt(resource, ...WAIT_FOR)
    if (hasSecretCondition && revealTextAt(resource, ...WAIT_FOR)) onSecret(revealTextAt(resource, ...WAIT_FOR))
    return [
      {
        type: 'object',
        kind: kindOf(object),
        ...placeOf(resource, provider, label, 'metadata'),
        ...traitsOf(object),
        ...(hasSecretCondition && { hasSecretCondition }),
      },
    ]
  })
}
