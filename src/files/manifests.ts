import { InputError } from '../model/errors.js'
import { containerImagesOf } from '../model/image.js'
import { at, fieldsAt, isFields, listAt, numberAt, textAt, type Fields } from '../model/json.js'
import type { ObjectMember } from '../model/member.js'
import { annotationOf, kindOf, nameOf, namespaceOf } from '../model/object.js'

const PLACEHOLDER = /\$[{(]|\{\{/

const hookEventsOf = (object: Fields): string[] => annotationOf(object, 'helm.sh/hook').match(/[^\s,]+/g) ?? []

/** A chart's tests are no part of a deploy, and local configuration is never applied. */
export function isLeftOut(object: Fields): boolean {
  const events = hookEventsOf(object)
  const isTest = events.length > 0 && events.every((event) => /^test(-success|-failure)?$/i.test(event))
  return isTest || annotationOf(object, 'config.kubernetes.io/local-config') === 'true'
}

/** The member, which now has to exist. */
export const required = (member: ObjectMember): ObjectMember =>
  member.isOptional ? { ...member, isOptional: undefined, mayBeAbsent: undefined } : member

/** What a member takes from its desired state besides its identity. */
export function traitsOf(object: Fields): Partial<ObjectMember> {
  const images = containerImagesOf(object)
  const annotations = Object.entries(fieldsAt(object, 'metadata', 'annotations')).flatMap(([key, value]) =>
    key.startsWith('pulumi.com/') && (typeof value === 'string' || typeof value === 'number')
      ? [[key, String(value)] as const]
      : [],
  )
  const ttlSeconds = numberAt(object, 'spec', 'ttlSecondsAfterFinished')
  return {
    ...(annotations.length > 0 && { annotations: Object.fromEntries(annotations) }),
    ...(ttlSeconds !== undefined && { ttlSeconds }),
    ...(images.length > 0 && { images }),
    // To kubectl and Pulumi a hook is an object like any other, but Helm removes it or never makes it.
    ...(hookEventsOf(object).length > 0 && { isOptional: true, mayBeAbsent: 'a Helm hook that does not exist' }),
  }
}

function flawOf(object: Fields): string | undefined {
  const missing = ['apiVersion', 'kind'].find((field) => !textAt(object, field))
  if (missing) return `has no ${missing}, so it is not a Kubernetes object`
  for (const field of ['name', 'namespace']) {
    const value = at(object, 'metadata', field) ?? ''
    // An unquoted {{ … }} parses as a mapping.
    if (isFields(value) || PLACEHOLDER.test(textAt(value))) {
      return `has a placeholder in metadata.${field}; render the template first`
    }
    if (typeof value !== 'string') return `has a metadata.${field} that is not a string; put it in quotes`
  }
  if (!/^[a-z\d-]{0,63}$/.test(namespaceOf(object))) {
    return 'has a metadata.namespace that cannot exist: a namespace has at most 63 small letters, digits and dashes'
  }
  if (nameOf(object)) return undefined
  return textAt(object, 'metadata', 'generateName')
    ? 'has only a generateName, so its name is unknown; wait for it by label, as in: jobs -l app=migrate --latest'
    : 'has no metadata.name'
}

function itemsOf(document: unknown): readonly unknown[] | undefined {
  if (Array.isArray(document)) return document as unknown[]
  const kind = textAt(document, 'kind')
  if (!kind.endsWith('List') || (nameOf(fieldsAt(document)) && !at(document, 'items'))) return undefined
  const items = at(document, 'items')
  if (items !== null && !Array.isArray(items)) return undefined
  // The API server leaves the type out of the items of a typed list.
  const type = { apiVersion: textAt(document, 'apiVersion'), kind: kind.slice(0, -'List'.length) }
  return listAt(document, 'items').map((item) => (isFields(item) && !item.kind ? { ...type, ...item } : item))
}

/** The objects in parsed manifests, out of their lists, and where each stands. */
function* objectsIn(documents: readonly unknown[]): Generator<{ object: Fields; where: string }> {
  // YAML aliases can repeat a list or nest it in itself.
  const opened = new Set<unknown>()
  const queue = documents.map((document, index) => ({ document, where: `document ${index + 1}` })).reverse()
  for (let next = queue.pop(); next; next = queue.pop()) {
    const { document, where } = next
    const list = at(document, 'items') ?? document
    if (opened.has(list)) continue
    const items = itemsOf(document)
    if (items) {
      opened.add(list)
      for (let index = items.length - 1; index >= 0; index--) {
        queue.push({ document: items[index], where: `item ${index + 1} of ${where}` })
      }
      continue
    }
    yield { object: fieldsAt(document), where }
  }
}

function memberOf(object: Fields): ObjectMember {
  const identity = { kind: kindOf(object), name: nameOf(object), namespace: namespaceOf(object) }
  return { type: 'object', ...identity, ...traitsOf(object) }
}

/** The objects of parsed manifests. Errors give a position and never quote the text. */
export function membersOfManifests(documents: readonly unknown[], label: string): ObjectMember[] {
  return [...objectsIn(documents)].flatMap(({ object, where }) => {
    const flaw = flawOf(object)
    if (isLeftOut(object) || (flaw && hookEventsOf(object).length > 0)) return []
    if (flaw) throw new InputError(`Cannot read ${label}: ${where} ${flaw}.`)
    return memberOf(object)
  })
}

/** The objects of manifests that a tool has installed, which nobody can correct any more. Some may have no name. */
export function membersOfInstalled(documents: readonly unknown[]): ObjectMember[] {
  return [...objectsIn(documents)].flatMap(({ object }) => {
    const isKept = annotationOf(object, 'helm.sh/resource-policy').trim().toLowerCase() === 'keep'
    const member: ObjectMember = { ...memberOf(object), ...(isKept && { isKept }) }
    const generateName = textAt(object, 'metadata', 'generateName')
    if (!member.kind.kind || !(member.name || generateName)) return []
    return member.name ? member : { ...member, generateName }
  })
}
