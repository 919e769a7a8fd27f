import { NAMESPACE, SECRET } from '../model/kinds.js'
import { labelOf, nameOf, namespaceOf, type GroupKind, type KubeObject } from '../model/object.js'
import type { Finding } from '../model/result.js'
import { nearest } from '../model/text.js'
import type { View } from '../model/view.js'

const MOST_NAMES = 3

function nearAmong(name: string, candidates: readonly string[]): string[] {
  const names = candidates.toSorted()
  // Pulumi adds a random suffix to a name, and Helm charts put the release's name in front.
  const extended = names.filter((other) => other.startsWith(`${name}-`) || other.endsWith(`-${name}`))
  const misspelt = nearest(name, names)
  return [...new Set(misspelt === undefined ? extended : [misspelt, ...extended])].slice(0, MOST_NAMES)
}

function nearNames(kind: GroupKind, namespace: string, name: string, view: View): string[] {
  return nearAmong(name, (view.peek(kind, namespace, { metadataOnly: true }) ?? []).map(nameOf))
}

function suggest(near: readonly string[]): Finding[] {
  const [first] = near
  return first ? [{ cause: `similar names exist: ${near.join(', ')}`, nextStep: `Did you mean ${first}?` }] : []
}

function diagnoseNamespace(namespace: string, view: View): Finding[] {
  if (view.peek(NAMESPACE, '', { name: namespace, metadataOnly: true })?.length !== 0) return []
  const [near] = nearNames(NAMESPACE, '', namespace, view)
  const nextStep = near ? `Did you mean -n ${near}?` : 'Check the namespace, and that this is the right cluster.'
  return [{ cause: `namespace ${namespace} does not exist`, nextStep }]
}

function diagnoseElsewhere(subject: string, namespace: string, namesakes: readonly KubeObject[] = []): Finding[] {
  const others = [...new Set(namesakes.map(namespaceOf))].filter((other) => other && other !== namespace)
  const shown = others.sort().slice(0, MOST_NAMES)
  const [first] = shown
  if (first === undefined) return []
  const cause = `there is a ${subject} in namespace ${shown.join(', ')}`
  return [{ cause, nextStep: `If that is the one, use -n ${first}.` }]
}

/** Whether the object was looked for in the wrong namespace. `namespace` is '' for a cluster-scoped kind. */
export function diagnoseMisplaced(kind: GroupKind, namespace: string, name: string, view: View): Finding[] {
  if (!namespace) return []
  const namesakes = view.peek(kind, '', { name, metadataOnly: true })
  return [...diagnoseNamespace(namespace, view), ...diagnoseElsewhere(`${kind.kind} ${name}`, namespace, namesakes)]
}

/** What someone may have meant who typed the name of an object that does not exist. */
export function diagnoseMissing(kind: GroupKind, namespace: string, name: string, view: View): Finding[] {
  return [...diagnoseMisplaced(kind, namespace, name, view), ...suggest(nearNames(kind, namespace, name, view))]
}

/** The same for a Helm release that has no record. */
export function diagnoseMissingRelease(name: string, namespace: string, view: View): Finding[] {
  const recordsIn = (place: string, labels = {}) =>
    view.peek(SECRET, place, { labels: { owner: 'helm', ...labels }, metadataOnly: true })
  const names = new Set(recordsIn(namespace)?.map((record) => labelOf(record, 'name')))
  if (names.has(name)) return []
  return [
    ...diagnoseNamespace(namespace, view),
    ...diagnoseElsewhere(`release ${name}`, namespace, recordsIn('', { name })),
    ...suggest(nearAmong(name, [...names])),
  ]
}
