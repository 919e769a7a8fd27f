import { MEGABYTE } from '../../files/text.js'
import { InputError } from '../../model/errors.js'
import { at, fieldsAt, listAt, numberAt, textAt, type Fields } from '../../model/json.js'
import type { Member } from '../../model/member.js'
import type { SecretListener } from '../../model/secrets.js'
import { didYouMean, shorten } from '../../model/text.js'
import {
  CLEAR_CREATES,
  isManaged,
  memberOfEntry,
  nameInUrn,
  providersOf,
  RELEASE_TYPE,
  secretTextsIn,
  secretValuesOf,
  urnOf,
} from './entry.js'

export const MAX_STATE_BYTES = 256 * MEGABYTE
const VERSIONS = [3, 4]
const WRITING_OPERATIONS = new Set(['creating', 'updating', 'importing'])

export function isStackExport(document: unknown): boolean {
  const hasState = ['manifest', 'resources'].some((field) => at(document, 'deployment', field) !== undefined)
  return hasState && numberAt(document, 'version') !== undefined && !at(document, 'kind')
}

const identityOf = (resource: unknown): string => `${urnOf(resource)}::${textAt(resource, 'id')}`

function operandsOf(deployment: Fields, wanted: (type: string) => boolean): unknown[] {
  return listAt(deployment, 'pending_operations')
    .filter((operation) => wanted(textAt(operation, 'type')))
    .map((operation) => at(operation, 'resource'))
}

/** What the stack means to exist: its current resources, and those that an interrupted update was writing. */
function intendedResources(deployment: Fields): unknown[] {
  const writing = operandsOf(deployment, (type) => WRITING_OPERATIONS.has(type))
  const rewritten = new Set(writing.map(urnOf))
  const deleting = new Set(operandsOf(deployment, (type) => type === 'deleting').map(identityOf))
  const current = listAt(deployment, 'resources').filter(
    (resource) =>
      !at(resource, 'delete') &&
      !(deleting.size > 0 && deleting.has(identityOf(resource))) &&
      !(at(resource, 'pendingReplacement') && rewritten.has(urnOf(resource))),
  )
  return [...current, ...writing]
}

/** Every later state carries a create that was interrupted. This tells those that a later update has made void. */
function supersededIn(deployment: Fields): (creating: unknown) => boolean {
  const resources = listAt(deployment, 'resources')
  const identities = new Set(resources.map(identityOf))
  const live = resources.filter((one) => !at(one, 'delete') && !at(one, 'pendingReplacement'))
  const creations = new Map(live.map((one) => [urnOf(one), textAt(one, 'created')]))
  return (creating) => {
    const [provider, created] = [textAt(creating, 'provider'), creations.get(urnOf(creating))]
    // Until a replacement exists, it has the time of what it is to replace.
    const isReplacing = created !== '' && created === textAt(creating, 'created')
    return (provider !== '' && !identities.has(provider)) || (created !== undefined && !isReplacing)
  }
}

function interruptionWarnings(interrupted: readonly unknown[], outcome: string): string[] {
  const names = shorten([...new Set(interrupted.map((one) => nameInUrn(urnOf(one))))].join(', '))
  return names ? [`An interrupted update was creating ${names}. ${outcome} "${CLEAR_CREATES}".`] : []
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
export function membersOfStack(
  state: unknown,
  label: string,
  component?: string,
  { onWarning, onSecret }: { onWarning?: (warning: string) => void; onSecret?: SecretListener } = {},
): Member[] {
  const version = numberAt(state, 'version') ?? 0
  if (!VERSIONS.includes(version)) {
    throw new InputError(`Cannot read ${label}: it is not a stack export of version ${VERSIONS.join(' or ')}.`)
  }
  const deployment = fieldsAt(state, 'deployment')
  const providerOf = providersOf(listAt(deployment, 'resources'))
  const intended = intendedResources(deployment)
  // Also outside the component, since another line can reach those objects.
  const managed = intended.filter(isManaged)
  const ids = managed.map((resource) => textAt(resource, 'id'))
  for (const text of secretTextsIn(secretValuesOf(managed), ids)) onSecret?.(text, 'stack')
  const resources = component ? withinComponent(intended, component, label) : intended

  const creating = new Set(operandsOf(deployment, (type) => type === 'creating'))
  const interrupted = resources.filter((resource) => creating.has(resource) && isManaged(resource))
  const superseded = new Set(interrupted.length > 0 ? interrupted.filter(supersededIn(deployment)) : [])
  const awaited = interrupted.filter((resource) => !superseded.has(resource))
  const warnings = [
    ...interruptionWarnings([...superseded], 'A later one has superseded that, so it is left out. To clear it, run'),
    ...interruptionWarnings(awaited, 'That is waited for. If it is no longer meant to exist, run'),
  ]
  for (const warning of warnings) onWarning?.(warning)
  return resources
    .filter((resource) => !superseded.has(resource))
    .flatMap((resource) => memberOfEntry(resource, providerOf(textAt(resource, 'provider')), label) ?? [])
}
