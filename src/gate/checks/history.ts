import type { KindDefinition } from '../../kinds/definition.js'
import { fieldsAt } from '../../model/json.js'
import { generationOf, isTerminating, uidOf, type KubeObject } from '../../model/object.js'
import type { Verdict } from '../../model/verdict.js'
import type { PeekView } from '../../view/view.js'
import { missingImage } from './images.js'

/** What one object was earlier in the wait, where that decides what it is now. */
export class History {
  readonly #definition: KindDefinition
  #firstUid: string | undefined
  /** The object's latest state under the spec that it first had. */
  #first: KubeObject | undefined
  /** The latest state of one that runs to an end. */
  #run: KubeObject | undefined

  constructor(definition: KindDefinition) {
    this.#definition = definition
  }

  get existed(): boolean {
    return this.#firstUid !== undefined
  }

  /** Whether the object that was first seen has made way for another of its name. */
  isReplacedBy(object: KubeObject): boolean {
    return this.existed && uidOf(object) !== this.#firstUid
  }

  note(object: KubeObject, images: readonly string[]): void {
    this.#firstUid ??= uidOf(object)
    // One that is terminating when first seen is the last deploy's.
    if (this.#definition.runsOnce?.(object) && (!isTerminating(object) || this.#isKnownRun(object))) this.#run = object
    if (!this.#definition.compare) return
    const first = this.#first
    const isSameSpec = !first || uidOf(first) !== uidOf(object) || generationOf(first) === generationOf(object)
    // Going back to the image that the user waits for is no rollback.
    if (isSameSpec && !missingImage(object, images)) this.#first = object
  }

  /** A failure that only the earlier state can tell. */
  compare(object: KubeObject, view: PeekView): Verdict | undefined {
    const first = this.#first
    const isComparable = first && first !== object && uidOf(first) === uidOf(object)
    return isComparable ? this.#definition.compare?.(first, object, view) : undefined
  }

  /** A run that went away during the wait, as it last was, without the mark of its deletion. */
  departed(current: KubeObject | undefined, removed: KubeObject | undefined): KubeObject | undefined {
    if (current && !(isTerminating(current) && this.#isKnownRun(current))) return undefined
    if (!current && removed && this.#isKnownRun(removed)) this.#run = removed
    return this.#run && { ...this.#run, metadata: { ...fieldsAt(this.#run, 'metadata'), deletionTimestamp: null } }
  }

  #isKnownRun(object: KubeObject): boolean {
    return this.#run !== undefined && uidOf(this.#run) === uidOf(object)
  }
}
