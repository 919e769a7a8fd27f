import type { KubeObject } from '../model/object.js'

export type Lookup = (objects: readonly KubeObject[] | undefined, key: string) => readonly KubeObject[]

/**
 * Finds objects by keys of one's own. A list is indexed once however many rules search it, so that 500 objects do not
 * each scan their whole namespace.
 */
export function lookupBy(keysOf: (object: KubeObject) => readonly string[]): Lookup {
  const indexes = new WeakMap<readonly KubeObject[], Map<string, KubeObject[]>>()
  return (objects, wanted) => {
    if (!objects) return []
    let index = indexes.get(objects)
    if (!index) {
      index = new Map()
      for (const object of objects) {
        for (const key of keysOf(object)) {
          const found = index.get(key)
          if (found) found.push(object)
          else index.set(key, [object])
        }
      }
      indexes.set(objects, index)
    }
    return index.get(wanted) ?? []
  }
}
