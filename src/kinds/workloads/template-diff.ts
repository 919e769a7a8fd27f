import { isDeepStrictEqual } from 'node:util'
import { fieldsAt, isFields, textAt } from '../../model/json.js'
import type { Difference } from '../../model/result.js'
import { shorten } from '../../model/text.js'

// How two pod templates differ. Any text may be a secret, so only that of the fields listed here is shown.

const oneOf = (...patterns: string[]): string => `(${patterns.join('|')})`

const OF_CONTAINER = oneOf(
  'name|image|imagePullPolicy|restartPolicy',
  'resources\\..+',
  'ports\\.(name|protocol)',
  'env\\.(name|valueFrom\\..+)',
  'envFrom\\..+',
  'volumeMounts\\.(name|mountPath|subPath)',
  '\\w+Probe\\.(httpGet|tcpSocket|grpc)\\.(path|port|scheme)',
  'securityContext\\.capabilities\\..+',
)
const OF_POD = oneOf(
  `(containers|initContainers)\\.${OF_CONTAINER}`,
  'volumes\\.(name|(secret|configMap|persistentVolumeClaim|projected|emptyDir|hostPath)\\..+)',
  '(imagePullSecrets|nodeSelector|affinity|tolerations|topologySpreadConstraints)\\..+',
  'serviceAccountName|priorityClassName|runtimeClassName|schedulerName|dnsPolicy',
)
const SHOWN = new RegExp(`^${OF_POD}$`)

interface Place {
  /** For the reader: `containers[app].args[2]`. */
  readonly field: string
  /** The same without names and positions, which are the user's and so must not decide what is shown. */
  readonly schema: string
}

const join = (path: string, key: string): string => (path ? `${path}.${key}` : key)

/** A list's entries go by their names, if each has its own, and else by their positions. */
function keysFor(lists: readonly (readonly unknown[])[]): (entry: unknown, index: number) => string {
  const namesOf = (list: readonly unknown[]) => new Set(list.map((entry) => textAt(entry, 'name')).filter(Boolean))
  const isNamed = lists.every((list) => namesOf(list).size === list.length)
  return (entry, index) => (isNamed ? textAt(entry, 'name') : String(index))
}

/** The parts of two values side by side. */
function partsOf(values: readonly unknown[], { field, schema }: Place): [Place, unknown[]][] {
  const isList = values.some(Array.isArray)
  const lists = values.map((value): readonly unknown[] => (Array.isArray(value) ? value : []))
  const keyOf = keysFor(lists)
  const sides = isList
    ? lists.map((list) => new Map(list.map((entry, index) => [keyOf(entry, index), entry])))
    : values.map((value) => new Map(Object.entries(fieldsAt(value))))
  return [...new Set(sides.flatMap((side) => [...side.keys()]))].map((key) => [
    isList ? { field: `${field}[${key}]`, schema } : { field: join(field, key), schema: join(schema, key) },
    sides.map((side) => side.get(key)),
  ])
}

/** What may be shown of a value, as `field=value` for each part of one that has parts. */
function shownOf(value: unknown, place: Place): string[] {
  if (typeof value === 'object') return partsOf([value], place).flatMap(([part, [inner]]) => shownOf(inner, part))
  if (typeof value === 'string' ? !SHOWN.test(place.schema) : value === undefined) return []
  // A probe's query can hold a token.
  const text = typeof value === 'string' ? value.replace(/\?.*/s, '?…') : JSON.stringify(value)
  return [place.field ? `${place.field}=${text}` : text]
}

function compare(before: unknown, after: unknown, place: Place): Difference[] {
  if (isDeepStrictEqual(before, after)) return []
  if ([before, after].every(isFields) || [before, after].some(Array.isArray)) {
    return partsOf([before, after], place).flatMap(([part, [one, other]]) => compare(one, other, part))
  }
  const show = (value: unknown): string | undefined => {
    const parts = shownOf(value, { ...place, field: '' })
    // The field has the entry's name already.
    const name = place.field.endsWith(`[${textAt(value, 'name')}]`) && `name=${textAt(value, 'name')}`
    return shorten(parts.filter((part) => part !== name).join(', '), 300) || undefined
  }
  const type = before === undefined ? 'added' : after === undefined ? 'removed' : 'changed'
  return [{ field: place.field, type, before: show(before), after: show(after) }]
}

function comparedOf(holder: unknown): unknown {
  const template = fieldsAt(holder, 'spec', 'template')
  const labels = Object.entries(fieldsAt(template, 'metadata', 'labels'))
  return {
    ...fieldsAt(template, 'spec'),
    // The server keeps this alias equal to `serviceAccountName`.
    serviceAccount: undefined,
    labels: Object.fromEntries(labels.filter(([key]) => !key.endsWith('pod-template-hash'))),
    annotations: fieldsAt(template, 'metadata', 'annotations'),
  }
}

/** Of two objects with a `spec.template`. Images come first, and labels and annotations last. */
export function differencesOf(before: unknown, after: unknown): Difference[] {
  const rankOf = ({ field }: Difference): number =>
    /^(labels|annotations)\./.test(field) ? 2 : Number(!field.endsWith('].image'))
  return compare(comparedOf(before), comparedOf(after), { field: '', schema: '' }).sort(
    (one, other) => rankOf(one) - rankOf(other),
  )
}
