import { textAt } from '../model/json.js'
import { EVENT } from '../model/kinds.js'
import { nameOf, namespaceOf, uidOf, type KubeObject } from '../model/object.js'
import { oneLine } from '../model/text.js'
import type { View } from '../model/view.js'
import { lookupBy } from './lookup.js'

export interface Notice {
  readonly reason: string
  readonly message: string
}

const about = lookupBy((event) => [textAt(event, 'involvedObject', 'uid')])

// By first occurrence: two events that repeat in turn would otherwise keep changing places.
const orderOf = (event: KubeObject): string => `${textAt(event, 'metadata', 'creationTimestamp')} ${nameOf(event)}`

/** An object's events that match a field selector, newest first. All objects of a namespace share one read. */
export function eventsOf(object: KubeObject, view: View, fields: string): Notice[] {
  const events = about(view.peek(EVENT, namespaceOf(object) || 'default', { fields }), uidOf(object))
  return events
    .toSorted((a, b) => (orderOf(a) < orderOf(b) ? 1 : -1))
    .map((event) => ({
      reason: textAt(event, 'reason'),
      message: oneLine(textAt(event, 'message').replace('(combined from similar events): ', '')),
    }))
}

export function warningsOf(object: KubeObject, view: View): Notice[] {
  return eventsOf(object, view, 'type=Warning')
}
