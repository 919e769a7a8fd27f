import type { RuleContext } from '../../kinds/definition.js'
import { definitionOf } from '../../kinds/index.js'
import { controllerOf, isTerminating, kindOf, nameOf, refKey, refOf, type KubeObject } from '../../model/object.js'
import { failed, pending, type Verdict } from '../../model/verdict.js'
import { History, isFinished, withoutDeletion } from './history.js'

/** How long a set waits for what left it unready, in case that is being created again. */
const HOLD_MS = 10_000

/** An object in a set. */
export interface Entrant {
  readonly object: KubeObject
  /** It counts only where a label selects nothing else. */
  readonly isRoutine: boolean
}

interface Departure {
  readonly history: History
  /** As the set last had it. */
  entrant: Entrant
  leftAt?: number
}

export interface Departed {
  /** Runs that ended and left, as they last were. They keep their verdicts. */
  readonly finished: Entrant[]
  /** Those that keep the set from being ready, for a moment or for good. */
  readonly held: (Entrant & { readonly verdict: Verdict })[]
  readonly warnings: string[]
}

interface SetTerms {
  readonly context: RuleContext
  /** An object's verdict by itself, under the line's conditions. */
  readonly judge: (object: KubeObject) => Verdict
  /** Whether the set would take it. */
  readonly admits: (object: KubeObject) => boolean
}

const keyOf = (object: KubeObject): string => refKey(refOf(object))
const byKey = (objects: readonly KubeObject[]) => new Map(objects.map((object) => [keyOf(object), object]))

/** What a set remembers of the objects that have left it. */
export class Departures {
  readonly #entries = new Map<string, Departure>()

  noteRemoved(removed: readonly KubeObject[]): void {
    for (const object of removed) this.#entries.get(keyOf(object))?.history.noteRemoved([object])
  }

  /** Takes note of the set's present `entrants`, among all that its selector is `matching`. */
  update(entrants: readonly Entrant[], matching: readonly KubeObject[], terms: SetTerms): Departed {
    const present = new Set(entrants.map((entrant) => this.#enter(entrant)))
    const departed: Departed = { finished: [], held: [], warnings: [] }
    let current: Map<string, KubeObject> | undefined
    for (const [key, entry] of this.#entries) {
      if (present.has(key)) continue
      current ??= byKey(matching)
      if (!follow(entry, current.get(key), terms, departed)) this.#entries.delete(key)
    }
    return departed
  }

  #enter(entrant: Entrant): string {
    const { object } = entrant
    const [key, definition] = [keyOf(object), definitionOf(kindOf(object))]
    if (!definition.runsOnce && !definition.set?.mayReturn) return key
    const history = this.#entries.get(key)?.history ?? new History(definition)
    history.note(object, false)
    this.#entries.set(key, { history, entrant })
    return key
  }
}

/** Adds what follows from an object having left, and returns whether it is still worth remembering. */
function follow(entry: Departure, current: KubeObject | undefined, terms: SetTerms, departed: Departed): boolean {
  const { history, entrant } = entry
  const { context, judge, admits } = terms
  const ref = refOf(entrant.object)
  if (current) history.note(current, false)
  const last = withoutDeletion(history.last ?? entrant.object)
  const rules = definitionOf(ref).set
  const mayReturn = rules?.mayReturn
  const runOf = (): KubeObject | undefined => history.departed(undefined)

  if (mayReturn && !isFinished(last)) {
    if (!runOf() && judge(last).state === 'ready') return false
    // One that has only lost its label has not been deleted.
    const live = current ?? context.view.peek(ref, ref.namespace, { name: ref.name })?.[0]
    if (live && !isTerminating(live)) return true
    if (!live) history.recall(context)
  }
  const run = runOf()
  const hasEnded = run !== undefined && isFinished(run)
  // A run of another image, say, was not this deploy's.
  if (hasEnded && judge(run).state !== 'pending' && (isFinished(entrant.object) || admits(run))) {
    departed.finished.push({ ...entrant, object: run })
    return true
  }
  const part = rules?.afterRun?.(last, context)
  const ending = part && part !== last ? judge(part).state : undefined
  // A part can outlast its run, so only the run is said to have gone.
  const { kind = '', name = '' } = controllerOf(last) ?? {}
  const whole = `${kind} ${name} of ${ref.kind} ${ref.name}`
  if (ending === 'failed') departed.held.push({ ...entrant, verdict: failed(`${whole} has failed`) })
  if (ending !== 'pending' && (hasEnded || !mayReturn)) return hasEnded || part !== undefined

  const what =
    ending === 'pending'
      ? `${whole} was deleted before it was seen to finish`
      : `${ref.kind} ${nameOf(last)} was deleted before it ${run ? 'finished' : 'was ready'}`
  entry.leftAt ??= Date.now()
  const isOver = context.view.hasPassed(entry.leftAt + HOLD_MS)
  if (!isOver) departed.held.push({ ...entrant, verdict: pending(`${what}, and may be created again`) })
  else if (!entrant.isRoutine) departed.warnings.push(`${what}, so the set went on without it`)
  return true
}
