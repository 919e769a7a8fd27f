import { textAt } from '../model/json.js'
import { nameOf, namespaceOf, uidOf, type KubeObject } from '../model/object.js'
import type { Finding } from '../model/result.js'
import { chained, oneLine } from '../model/text.js'
import { lookupBy, type PeekView } from '../view/view.js'
import { EVENT } from './builtin.js'
import { describing, finding } from './findings.js'

const MOST_WARNINGS = 2

export interface Notice {
  readonly reason: string
  readonly message: string
}

const about = lookupBy((event) => [textAt(event, 'involvedObject', 'uid')])

// By first occurrence: two events that repeat in turn would otherwise keep changing places.
const orderOf = (event: KubeObject): string => `${textAt(event, 'metadata', 'creationTimestamp')} ${nameOf(event)}`

/** An object's events that match a field selector, newest first. All objects of a namespace share one read. */
export function eventsOf(object: KubeObject, view: PeekView, fields: string): Notice[] {
  return about(view.peek(EVENT, namespaceOf(object) || 'default', { fields }), uidOf(object))
    .toSorted((a, b) => (orderOf(a) < orderOf(b) ? 1 : -1))
    .map(({ reason = '', message = '' }) => ({
      reason,
      message: oneLine(message.replace('(combined from similar events): ', '')),
    }))
}

export const warningsOf = (object: KubeObject, view: PeekView): Notice[] => eventsOf(object, view, 'type=Warning')

/** An object's newest Warning events, one for each reason. */
export function diagnoseWarnings(object: KubeObject, view: PeekView, ignored?: RegExp): Finding[] {
  const newest = new Map<string, string>()
  for (const { reason, message } of warningsOf(object, view)) {
    if (!newest.has(reason) && !ignored?.test(reason)) newest.set(reason, message)
  }
  const step = describing(object, 'See all of its events')
  return [...newest]
    .slice(0, MOST_WARNINGS)
    .map(([reason, message]) => finding(object, chained(`Warning ${reason}`, message), step))
}
