import { at, fieldsAt, listAt, textAt } from './json.js'
import { generationOf, type KubeObject } from './object.js'

interface Writes {
  /** In epoch milliseconds; -Infinity where none is recorded. */
  readonly spec: number
  readonly isAnswered: boolean
  /** The programs that own a part of the spec. */
  readonly managers: readonly string[]
}

/** By `metadata`, and beside it, so that conditions and exports see no field that the server did not send. */
const kept = new WeakMap<object, Writes>()

function readWrites(managedFields: unknown): Writes {
  let [spec, status] = [-Infinity, -Infinity]
  const managers = []
  for (const entry of listAt(managedFields)) {
    const time = Date.parse(textAt(entry, 'time')) || -Infinity
    const fields = Object.keys(fieldsAt(entry, 'fieldsV1'))
    if (fields.includes('f:spec')) managers.push(textAt(entry, 'manager'))
    if (fields.includes('f:status')) status = Math.max(status, time)
    else if (fields.some((field) => field !== 'f:metadata')) spec = Math.max(spec, time)
  }
  // The times are whole seconds, so a status of the same second may be the earlier write.
  return { spec, isAnswered: status > spec, managers }
}

const writesOf = (object: KubeObject): Writes =>
  kept.get(fieldsAt(object, 'metadata')) ?? readWrites(at(object, 'metadata', 'managedFields'))

export const managersOf = (object: KubeObject): readonly string[] => writesOf(object).managers

/** When the spec was last edited, in epoch milliseconds, if no status is known to have been written since. */
export function unansweredEditOf(object: KubeObject): number | undefined {
  const { spec, isAnswered } = writesOf(object)
  return (generationOf(object) ?? 1) > 1 && spec > -Infinity && !isAnswered ? spec : undefined
}

/** When the spec was last written, in epoch milliseconds, as far as is known. */
export function lastEditOf(object: KubeObject): number {
  const { spec } = writesOf(object)
  return spec > -Infinity ? spec : Date.parse(textAt(object, 'metadata', 'creationTimestamp')) || 0
}

/** Managed fields are half of an object's size. Only what the functions above need of them is kept. */
export function dropManagedFields(object: KubeObject): void {
  // To delete the field would turn the rest into a hash table of three times the size.
  const { managedFields, ...metadata } = fieldsAt(object, 'metadata')
  const { spec, isAnswered, managers } = readWrites(managedFields)
  // The server's clock may be ahead of ours, but the edit has happened.
  kept.set(metadata, { spec: Math.min(spec, Date.now()), isAnswered, managers: managers.slice() })
  Object.assign(object, { metadata })
}
