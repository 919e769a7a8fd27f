import { fieldsAt, isFields } from '../model/json.js'
import { generationOf, type KubeObject } from '../model/object.js'
import type { Verdict } from '../model/verdict.js'
import type { PeekView } from '../view/view.js'
import { aboutEarlierSpec, SEEN_GENERATION } from './status.js'
import { freshEdit } from './generic/edits.js'

// For a controller that never updates the generation that it says it has seen.

function withSeen(value: unknown, generation: number): unknown {
  if (Array.isArray(value)) return value.map((item) => withSeen(item, generation))
  if (!isFields(value)) return value
  const seen = (old: unknown): unknown => (typeof old === 'string' ? String(generation) : generation)
  const entries = Object.entries(value)
  return Object.fromEntries(
    entries.map(([key, old]) => [key, SEEN_GENERATION.test(key) ? seen(old) : withSeen(old, generation)]),
  )
}

/** The object as it would be if its status named the present generation. */
export function asObserved(object: KubeObject): KubeObject {
  const generation = generationOf(object)
  if (generation === undefined || !object.status) return object
  return { ...object, status: withSeen(fieldsAt(object, 'status'), generation) }
}

/** Only the times of the writes are left to tell that a status is from before an edit. */
export function unansweredEdit(object: KubeObject, view: PeekView): Verdict | undefined {
  return aboutEarlierSpec(object) && freshEdit({ ...object, status: undefined }, view)
}
