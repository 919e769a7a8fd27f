import { textAt } from '../model/json.js'
import { nameOf, namespaceOf, uidOf, type KubeObject } from '../model/object.js'
import type { Finding } from '../model/result.js'
import { chained, oneLine } from '../model/text.js'
import { lookupBy, type PeekView } from '../view/view.js'
import { EVENT } from './builtin.js'
import { describing, finding } from './findings.js'

const MOST_WARNINGS = 2
const WARNINGS = 'type=Warning'

export interface Notice {
  readonly reason: string
  readonly message: string
  /** When it last occurred, in epoch milliseconds. */
  readonly time: number
  readonly version: number
}

/** Newest first. Times are whole seconds, in which a controller can fail and succeed, so the order of writing decides. */
export const byLastOccurrence = (a: Notice, b: Notice): number => b.time - a.time || b.version - a.version

const TIME_FIELDS = [
  ['series', 'lastObservedTime'],
  ['lastTimestamp'],
  ['eventTime'],
  ['metadata', 'creationTimestamp'],
]

/** When an event last occurred, in epoch milliseconds, by whichever of the two event APIs it was written. */
export const lastOccurrenceOf = (event: KubeObject): number =>
  TIME_FIELDS.map((path) => Date.parse(textAt(event, ...path))).find(Number.isFinite) ?? 0

const about = lookupBy((event) => [textAt(event, 'involvedObject', 'uid')])

// By first occurrence: two events that repeat in turn would otherwise keep changing places.
const orderOf = (event: KubeObject): string => `${textAt(event, 'metadata', 'creationTimestamp')} ${nameOf(event)}`

export function prefetchEvents(namespace: string, view: Pick<PeekView, 'prefetch'>, fields = WARNINGS): void {
  view.prefetch(EVENT, namespace, { fields })
}

/** An object's events that match a field selector, newest first. All objects of a namespace share one read. */
export function eventsOf(object: KubeObject, view: PeekView, fields: string): Notice[] {
  return about(view.peek(EVENT, namespaceOf(object) || 'default', { fields }), uidOf(object))
    .toSorted((a, b) => (orderOf(a) < orderOf(b) ? 1 : -1))
    .map((event) => ({
      reason: event.reason ?? '',
      message: oneLine(textAt(event, 'message').replace('(combined from similar events): ', '')),
      time: lastOccurrenceOf(event),
      version: Number(event.metadata?.resourceVersion) || 0,
    }))
}

export const warningsOf = (object: KubeObject, view: PeekView): Notice[] => eventsOf(object, view, WARNINGS)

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
