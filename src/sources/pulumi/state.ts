import { MEGABYTE } from '../../files/text.js'
import { InputError } from '../../model/errors.js'
import { at, fieldsAt, listAt, numberAt, textAt, type Fields } from '../../model/json.js'
import type { Member } from '../../model/member.js'
import { didYouMean } from '../../model/text.js'
import { memberOfEntry, nameInUrn, providersOf, RELEASE_TYPE, urnOf } from './entry.js'

export const MAX_STATE_BYTES = 256 * MEGABYTE
const VERSIONS = [3, 4]
const WRITING_OPERATIONS = new Set(['creating', 'updating', 'importing'])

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
    const hint = didYouMean(component, [...children.keys()].map(nameInUrn))
    throw new InputError(`There is no component ${component} in ${label}.${hint}`)
  }
  for (const urn of within) for (const child of children.get(urn) ?? []) within.add(child)
  return resources.filter((resource) => within.has(urnOf(resource)))
}

/** The Kubernetes objects and Helm releases that a stack manages, in the order of its state. */
export function membersOfStack(state: unknown, label: string, component?: string): Member[] {
  const version = numberAt(state, 'version') ?? 0
  if (!VERSIONS.includes(version)) {
    throw new InputError(`Cannot read ${label}: it is not a stack export of version ${VERSIONS.join(' or ')}.`)
  }
  const deployment = fieldsAt(state, 'deployment')
  const providerOf = providersOf(listAt(deployment, 'resources'))
  const resources = intendedResources(deployment)
  return (component ? withinComponent(resources, component, label) : resources).flatMap(
    (resource) => memberOfEntry(resource, providerOf(textAt(resource, 'provider')), label) ?? [],
  )
}
