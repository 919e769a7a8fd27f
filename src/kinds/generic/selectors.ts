// The label selectors in a custom resource's spec.
import { at, fieldsAt, listAt, textAt, textsAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'

/** The part of a selector that a read can filter by. */
export function requiredLabels(selector: unknown): Record<string, string> {
  const labels = fieldsAt(selector, 'matchLabels')
  return Object.fromEntries(Object.keys(labels).map((key) => [key, textAt(labels, key)]))
}

export function selects(selector: unknown, object: KubeObject): boolean {
  const valueOf = (key: string): unknown => at(object, 'metadata', 'labels', key)
  const holds = (term: unknown): boolean => {
    const [operator, value] = [textAt(term, 'operator'), valueOf(textAt(term, 'key'))]
    if (operator === 'Exists' || operator === 'DoesNotExist') return (value !== undefined) === (operator === 'Exists')
    return textsAt(term, 'values').some((one) => one === value) === (operator === 'In')
  }
  return (
    Object.entries(requiredLabels(selector)).every(([key, value]) => valueOf(key) === value) &&
    listAt(selector, 'matchExpressions').every(holds)
  )
}
