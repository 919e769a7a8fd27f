import { isDeepStrictEqual } from 'node:util'
import type { Absence, KindDefinition, RuleContext } from '../../kinds/definition.js'
import { definitionOf, judgeAlone } from '../../kinds/index.js'
import { fieldsAt, textAt } from '../../model/json.js'
import type { ObjectMember } from '../../model/member.js'
import { generationOf, isTerminating, kindOf, refOf, uidOf, type KubeObject } from '../../model/object.js'
import { failed, type Verdict } from '../../model/verdict.js'
import type { PeekView } from '../../view/view.js'

export const withoutDeletion = (object: KubeObject): KubeObject => ({
  ...object,
  metadata: { ...fieldsAt(object, 'metadata'), deletionTimestamp: null },
})

/** Whether it runs to an end, and has. */
export const isFinished = (object: KubeObject): boolean =>
  definitionOf(kindOf(object)).runsOnce?.(object) === true && judgeAlone(withoutDeletion(object)).state !== 'pending'

const isSameObject = (one: KubeObject | undefined, other: KubeObject): boolean =>
  one !== undefined && uidOf(one) === uidOf(other)

const NO_REVISIONS: ReadonlyMap<string, number> = new Map()

/** What one object was earlier in the wait, where that decides what it is now. Each has one, so its maps come late. */
export class History {
  readonly #definition: KindDefinition
  #firstUid: string | undefined
  #last: KubeObject | undefined
  /** The object's latest state under the spec that it first had. */
  #first: KubeObject | undefined
  /** The latest state of one that runs to an end. */
  #run: KubeObject | undefined
  /** The pod templates that it is known to have had before its present one. */
  #former: unknown[] = []
  #hasReadFormer = false
  #hasGoneBack = false
  /** How an object that was never seen ended, for each time at which a source says that it was applied. */
  #endings: Map<number | undefined, Absence> | undefined
  #revisions: Map<string, number> | undefined

  constructor(definition: KindDefinition) {
    this.#definition = definition
  }

  get existed(): boolean {
    return this.#firstUid !== undefined
  }

  get last(): KubeObject | undefined {
    return this.#last
  }

  get revisions(): ReadonlyMap<string, number> {
    return this.#revisions ?? NO_REVISIONS
  }

  /** Whether the object that was first seen has made way for another of its name. */
  isReplacedBy(object: KubeObject): boolean {
    return this.existed && uidOf(object) !== this.#firstUid
  }

  /** `isAwaited` is false for a spec that lacks the image that the user waits for: to go back to that is no rollback. */
  note(object: KubeObject, isAwaited = true): void {
    if (object === this.#last || this.#lags(object)) return
    const last = isSameObject(this.#last, object) ? this.#last : undefined
    this.#firstUid ??= uidOf(object)
    this.#last = object
    if (!last)
      [this.#first, this.#run, this.#former, this.#hasReadFormer, this.#hasGoneBack] = [
        undefined,
        undefined,
        [],
        false,
        false,
      ]
    // One that someone has deleted when it is first seen is the last deploy's, and a pod that ends after that was stopped.
    const isDeleted = isTerminating(object) && !this.#definition.hasExpired?.(object)
    const isLeftover = isDeleted && !this.#run && (!last || isTerminating(last))
    if (!isLeftover && this.#definition.runsOnce?.(object)) this.#run = object
    if (last && generationOf(last) !== generationOf(object)) this.#noteTemplate(last, object)
    const specOf = (one: KubeObject) => this.#definition.generation?.(one) ?? generationOf(one)
    if (isAwaited && (!this.#first || specOf(this.#first) === specOf(object))) this.#first = object
    for (const revision of this.#definition.revisions?.(object) ?? []) {
      this.#revisions ??= new Map()
      if (!this.#revisions.has(revision)) this.#revisions.set(revision, Date.now())
    }
  }

  /** Takes the last state from among objects that have gone away, which may be all that shows how a run ended. */
  noteRemoved(removed: readonly KubeObject[]): void {
    for (const object of removed) if (isSameObject(this.#last, object)) this.note(object, false)
  }

  /** An object can move from one read to another that is behind, where an old spec would look like a rollback. */
  #lags(object: KubeObject): boolean {
    const last = this.#last
    return last !== undefined && isSameObject(last, object) && (generationOf(object) ?? 0) < (generationOf(last) ?? 0)
  }

  #noteTemplate(last: KubeObject, object: KubeObject): void {
    const [before, present] = [last, object].map((one) => this.#definition.templates?.present(one))
    if (isDeepStrictEqual(before, present)) return
    const isFormer = this.#former.some((one) => isDeepStrictEqual(one, present))
    this.#hasGoneBack = isFormer && this.#first !== undefined
    this.#former.push(before)
  }

  /** A failure that only an earlier state can tell. `verdict` is the object's own. */
  compare(object: KubeObject, view: PeekView, verdict?: Verdict): Verdict | undefined {
    const first = this.#first
    if (!first || !isSameObject(first, object) || this.#lags(object)) return undefined
    // Old revisions are pruned or renumbered, so they are read while there is time: on the way to ready, nothing is.
    if (verdict?.state === 'pending' && !this.#hasReadFormer) {
      const former = this.#definition.templates?.former(object, view)
      this.#hasReadFormer = former !== undefined
      this.#former = [...this.#former, ...(former ?? [])]
    }
    const own = first === object ? undefined : this.#definition.compare?.(first, object, view)
    return (
      own ??
      (this.#hasGoneBack ? failed('rolled back during the wait, to a pod template that it had before') : undefined)
    )
  }

  /** A run that went away during the wait, as it last was, without the mark of its deletion. */
  departed(current: KubeObject | undefined): KubeObject | undefined {
    return this.#run && (!current || isTerminating(current)) ? withoutDeletion(this.#run) : undefined
  }

  /** Asks what is left of a run that has gone, if it was not seen to end: it can end and go between two reads. */
  recall(context: RuleContext): void {
    const run = this.#run
    if (!run || isFinished(run)) return
    const ref = refOf(run)
    const appliedAt = Date.parse(textAt(run, 'metadata', 'creationTimestamp')) || undefined
    const remains = this.#definition.judgeAbsent?.({ ...ref, type: 'object', kind: ref, appliedAt }, context)?.remains
    if (remains) this.#run = { ...run, status: remains.status }
  }

  /** The kind's word on an object that was never seen. Evidence of how it ended stands after it has expired. */
  absence(absent: ObjectMember, context: RuleContext): Absence | undefined {
    const absence = this.#definition.judgeAbsent?.(absent, context)
    if (absence?.remains) (this.#endings ??= new Map()).set(absent.appliedAt, absence)
    return this.#endings?.get(absent.appliedAt) ?? absence
  }
}
