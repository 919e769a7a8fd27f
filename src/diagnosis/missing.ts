import { NAMESPACE } from '../model/kinds.js'
import { nameOf, namespaceOf, type GroupKind } from '../model/object.js'
import type { Finding } from '../model/result.js'
import { nearest } from '../model/spelling.js'
import type { View } from '../model/view.js'

const MOST_NAMES = 3

function nearNames(kind: GroupKind, namespace: string, name: string, view: View): string[] {
  const names = (view.peek(kind, namespace, { metadataOnly: true }) ?? []).map(nameOf).sort()
  // Pulumi adds a random suffix to a name, and Helm charts put the release's name in front.
  const extended = names.filter((other) => other.startsWith(`${name}-`) || other.endsWith(`-${name}`))
  const misspelt = nearest(name, names)
  return [...new Set(misspelt === undefined ? extended : [misspelt, ...extended])].slice(0, MOST_NAMES)
}

function diagnoseNamespace(namespace: string, view: View): Finding[] {
  if (view.peek(NAMESPACE, '', { name: namespace, metadataOnly: true })?.length !== 0) return []
  const [near] = nearNames(NAMESPACE, '', namespace, view)
  const nextStep = near ? `Did you mean -n ${near}?` : 'Check the namespace, and that this is the right cluster.'
  return [{ cause: `namespace ${namespace} does not exist`, nextStep }]
}

function diagnoseElsewhere(kind: GroupKind, namespace: string, name: string, view: View): Finding[] {
  const namesakes = view.peek(kind, '', { name, metadataOnly: true }) ?? []
  const others = namesakes.map(namespaceOf).filter((other) => other && other !== namespace)
  const shown = others.sort().slice(0, MOST_NAMES)
  const [first] = shown
  if (first === undefined) return []
  const cause = `there is a ${kind.kind} ${name} in namespace ${shown.join(', ')}`
  return [{ cause, nextStep: `If that is the one, use -n ${first}.` }]
}

/** What the user may have meant by an object that does not exist. `namespace` is '' for a cluster-scoped kind. */
export function diagnoseMissing(kind: GroupKind, namespace: string, name: string, view: View): Finding[] {
  const place = namespace
    ? [...diagnoseNamespace(namespace, view), ...diagnoseElsewhere(kind, namespace, name, view)]
    : []
  const near = nearNames(kind, namespace, name, view)
  const [nearestName] = near
  if (nearestName === undefined) return place
  return [...place, { cause: `similar names exist: ${near.join(', ')}`, nextStep: `Did you mean ${nearestName}?` }]
}
