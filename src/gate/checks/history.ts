import { fieldsAt } from '../../model/json.js'
import { DEPLOYMENT, JOB } from '../../model/kinds.js'
import { isKind, isTerminating, uidOf, type KubeObject } from '../../model/object.js'
import type { Verdict } from '../../model/verdict.js'
import type { View } from '../../model/view.js'
import { generationOf } from '../../readiness/ecosystem/freshness.js'
import { missingImage } from '../../readiness/image.js'
import { rolledBack } from '../../readiness/rollback.js'

/** What one object was earlier in the wait, where that decides what it is now. */
export class History {
  #firstUid: string | undefined
  #deployment: KubeObject | undefined
  #job: KubeObject | undefined

  get existed(): boolean {
    return this.#firstUid !== undefined
  }

  /** Whether the object that was first seen has made way for another of its name. */
  isReplacedBy(object: KubeObject): boolean {
    return this.existed && uidOf(object) !== this.#firstUid
  }

  note(object: KubeObject, images: readonly string[]): void {
    this.#firstUid ??= uidOf(object)
    // A Job that is terminating when first seen is the last deploy's.
    if (isKind(object, JOB) && (!isTerminating(object) || this.#isKnownJob(object))) this.#job = object
    if (!isKind(object, DEPLOYMENT)) return
    const first = this.#deployment
    const isSameSpec = !first || uidOf(first) !== uidOf(object) || generationOf(first) === generationOf(object)
    // Going back to the image that the user waits for is no rollback.
    if (isSameSpec && !missingImage(object, images)) this.#deployment = object
  }

  rollback(object: KubeObject, view: View): Verdict | undefined {
    return this.#deployment && rolledBack(this.#deployment, object, view)
  }

  /** A Job that went away during the wait, as it last was, without the mark of its deletion. */
  departedJob(current: KubeObject | undefined, removed: KubeObject | undefined): KubeObject | undefined {
    if (current && !(isTerminating(current) && this.#isKnownJob(current))) return undefined
    if (!current && removed && this.#isKnownJob(removed)) this.#job = removed
    return this.#job && { ...this.#job, metadata: { ...fieldsAt(this.#job, 'metadata'), deletionTimestamp: null } }
  }

  #isKnownJob(object: KubeObject): boolean {
    return this.#job !== undefined && uidOf(this.#job) === uidOf(object)
  }
}
