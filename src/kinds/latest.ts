import { uidOf, type KubeObject } from '../model/object.js'
import { creationOf } from './workloads/rollback.js'

/** Tells which of a set's objects was created last. Once one has been seen, no earlier one counts again. */
export class Latest {
  #createdAt = -Infinity
  #uids = new Set<string>()
  readonly #seen = new Set<string>()

  /** Times are whole seconds. Of objects of one second, one that joins later is the later; else they all count. */
  note(objects: readonly KubeObject[]): void {
    const unseen = objects.filter((object) => !this.#seen.has(uidOf(object)))
    const createdAt = unseen.reduce((latest, object) => Math.max(latest, creationOf(object)), this.#createdAt)
    const newest = unseen.filter((object) => creationOf(object) === createdAt)
    for (const object of unseen) this.#seen.add(uidOf(object))
    if (newest.length > 0) [this.#createdAt, this.#uids] = [createdAt, new Set(newest.map(uidOf))]
  }

  get exists(): boolean {
    return this.#uids.size > 0
  }

  is(object: KubeObject): boolean {
    return this.#uids.has(uidOf(object))
  }
}
