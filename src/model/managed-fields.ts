import { fieldsAt, listAt, textAt } from './json.js'
import { generationOf, type KubeObject } from './object.js'

/** By `metadata`, and beside it, so that conditions and exports see no field that the server did not send. */
const unansweredEdits = new WeakMap<object, number>()

function readUnansweredEdit(object: KubeObject): number | undefined {
  if ((generationOf(object) ?? 1) <= 1) return undefined
  let [spec, status] = [-Infinity, -Infinity]
  for (const entry of listAt(object, 'metadata', 'managedFields')) {
    const time = Date.parse(textAt(entry, 'time')) || -Infinity
    const fields = Object.keys(fieldsAt(entry, 'fieldsV1'))
    if (fields.includes('f:status')) status = Math.max(status, time)
    else if (fields.some((field) => field !== 'f:metadata')) spec = Math.max(spec, time)
  }
  // The times are whole seconds, so a status of the same second may be the earlier write.
  return spec > -Infinity && spec >= status ? spec : undefined
}

/** When the spec was last edited, in epoch milliseconds, if no status is known to have been written since. */
export function unansweredEditOf(object: KubeObject): number | undefined {
  return unansweredEdits.get(fieldsAt(object, 'metadata')) ?? readUnansweredEdit(object)
}

/** Managed fields are half of an object's size. Only what `unansweredEditOf` needs of them is kept. */
export function dropManagedFields(object: KubeObject): void {
  const metadata = fieldsAt(object, 'metadata')
  const edit = readUnansweredEdit(object)
  // The server's clock may be ahead of ours, but the edit has happened.
  if (edit !== undefined) unansweredEdits.set(metadata, Math.min(edit, Date.now()))
  Reflect.deleteProperty(metadata, 'managedFields')
}
