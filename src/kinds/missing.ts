import { kindKey, nameOf, namespaceOf, refTo, type ObjectRef } from '../model/object.js'
import type { Finding } from '../model/result.js'
import { nearest } from '../model/text.js'
import { ONE_PAGE, type PeekView } from '../view/view.js'
import { NAMESPACE, SECRET } from './builtin.js'
import { findingOn } from './findings.js'

// What someone may have meant who named something that does not exist.

const MOST_NAMES = 3

function nearAmong(name: string, candidates: readonly string[]): string[] {
  const names = candidates.toSorted()
  // Pulumi adds a random suffix to a name, and Helm charts put the release's name in front.
  const extended = names.filter((other) => other.startsWith(`${name}-`) || other.endsWith(`-${name}`))
  const misspelt = nearest(name, names)
  return [...new Set(misspelt === undefined ? extended : [misspelt, ...extended])].slice(0, MOST_NAMES)
}

/** Even a Secret's metadata can hold its data, in the annotation that `kubectl apply` writes. */
const mayList = (ref: ObjectRef): boolean => kindKey(ref) !== kindKey(SECRET)

function namesBeside(ref: ObjectRef, view: PeekView): string[] {
  return mayList(ref) ? (view.peek(ref, ref.namespace, { ...ONE_PAGE, metadataOnly: true }) ?? []).map(nameOf) : []
}

function diagnoseName(ref: ObjectRef, candidates: readonly string[]): Finding[] {
  const near = nearAmong(ref.name, candidates)
  return near[0] ? [findingOn(ref, `similar names exist: ${near.join(', ')}`, `Did you mean ${near[0]}?`)] : []
}

export function isMissingNamespace(name: string, view: PeekView): boolean {
  return name !== '' && view.peek(NAMESPACE, '', { name, metadataOnly: true })?.length === 0
}

export function diagnoseNamespace(name: string, view: PeekView): Finding[] {
  if (!isMissingNamespace(name, view)) return []
  const ref = refTo(NAMESPACE, '', name)
  const [near] = nearAmong(name, namesBeside(ref, view))
  const advice = near ? `Did you mean -n ${near}?` : 'Check the namespace, and that this is the right cluster.'
  return [findingOn(ref, `namespace ${name} does not exist`, advice)]
}

/** Whether it was looked for in the wrong namespace. */
export function diagnoseMisplaced(ref: ObjectRef, view: PeekView): Finding[] {
  const namesakes = ref.namespace && mayList(ref) ? view.peek(ref, '', { name: ref.name, metadataOnly: true }) : []
  const others = [...new Set(namesakes?.map(namespaceOf))].filter((other) => other && other !== ref.namespace)
  const shown = others.sort().slice(0, MOST_NAMES)
  const text = `there is a ${ref.kind} ${ref.name} in namespace ${shown.join(', ')}`
  const elsewhere = shown[0] ? [findingOn(ref, text, `If that is the one, use -n ${shown[0]}.`)] : []
  return [...diagnoseNamespace(ref.namespace, view), ...elsewhere]
}

export function diagnoseMissing(ref: ObjectRef, view: PeekView): Finding[] {
  return [...diagnoseMisplaced(ref, view), ...diagnoseName(ref, namesBeside(ref, view))]
}

/** An object that the name may be a slip for. Numbered names, as of pods and previews, are near each other on purpose. */
export function misspeltAs(ref: ObjectRef, view: PeekView): string | undefined {
  const letters = (name: string): string => name.replace(/\d/g, '')
  return nearest(
    ref.name,
    namesBeside(ref, view).filter((name) => letters(name) !== letters(ref.name)),
  )
}
