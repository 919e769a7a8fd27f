import type { PodSelector, Stuck } from '../kinds/definition.js'
import { rootCause, through } from '../kinds/findings.js'
import { fieldsAt } from '../model/json.js'
import { labelOf, namespaceOf, type KubeObject } from '../model/object.js'
import { UNHEALED, type Finding } from '../model/result.js'
import { failed, type Verdict } from '../model/verdict.js'
import { lookupBy } from '../view/view.js'
import type { Inspection } from './inspection.js'
import { ownVerdict, type Item } from './item.js'

interface Clock {
  readonly since: number
  readonly endsAt: number
  /** What the clock is timing: it starts again when that changes. */
  readonly subject: string
  readonly restarts?: number
  /** How long it goes on while the pod looks well, and since when that is so. */
  readonly provenAfterMs?: number
  readonly wellSince?: number
}

const withLabel = lookupBy((pod) =>
  Object.entries(fieldsAt(pod, 'metadata', 'labels')).map((pair) => `${namespaceOf(pod)} ${pair.join('=')}`),
)

function selectsAny({ namespace, labels }: PodSelector, pods: readonly KubeObject[]): boolean {
  const pairs = Object.entries(labels)
  const candidates = withLabel(pods, `${namespace} ${pairs[0]?.join('=') ?? ''}`)
  return candidates.some((pod) => pairs.every(([key, value]) => labelOf(pod, key) === value))
}

/** Whether it could give the pods what they wait for, if it became ready. */
const couldSupply = ({ judgement }: Item, { waitsFor }: Stuck): boolean =>
  waitsFor.some((need) => judgement?.leads?.supplies?.includes(need) ?? true)

/** Tells whether any of these may yet free a stuck pod. */
function healingBy(items: readonly Item[]): (stuck: Stuck) => boolean {
  const supplies = items.map(({ judgement }) => judgement?.leads?.supplies)
  if (supplies.includes(undefined)) return () => true
  const supplied = new Set(supplies.flat())
  return ({ waitsFor }) => waitsFor.some((need) => supplied.has(need))
}

/** Turns states that can heal into failures, once they have had their time. */
export class Grace {
  readonly #inspection: Inspection
  readonly #graceMs: number
  #clocks = new Map<Item, Clock>()
  #failures = new Map<Item, Verdict>()
  /** What might heal a pod, if it did not report an error itself. */
  #inError: readonly Item[] = []

  constructor(inspection: Inspection, graceMs: number) {
    this.#inspection = inspection
    this.#graceMs = graceMs
  }

  get failures(): ReadonlyMap<Item, Verdict> {
    return this.#failures
  }

  /** The item whose time to heal is over first, among those that have not failed. */
  get next(): { readonly item: Item; readonly endsAt: number } | undefined {
    const running = [...this.#clocks].flatMap(([item, { endsAt }]) =>
      this.#failures.has(item) ? [] : { item, endsAt },
    )
    return running.sort((one, other) => one.endsAt - other.endsAt)[0]
  }

  /** The findings of an item, behind the error of what its pods have waited for in vain, if there is such a thing. */
  withRootCause(item: Item, findings: readonly Finding[]): readonly Finding[] {
    const stuck = this.#failures.get(item)?.unhealed && !findings[0]?.isRoot && this.#inspection.stuck.get(item)
    const root = stuck ? this.#inError.find((one) => couldSupply(one, stuck)) : undefined
    const object = root?.judgement?.object
    if (!root || !object) return findings
    const error = rootCause(object, ownVerdict(root).reason, this.#inspection.findingsOf(root))
    const label = `it may be waiting for ${root.check.ref.kind} ${root.check.ref.name}, which reports an error`
    return [...through(object, [error], label), ...findings]
  }

  /** Runs the clocks of `pending`, and returns the items whose failures have changed. */
  update(now: number, pending: readonly Item[], isOnItsWay: (item: Item) => boolean, isLoading: boolean): Item[] {
    const isSuspect = (item: Item): boolean =>
      this.#inspection.stuck.has(item) || ownVerdict(item).failsAfterMs !== undefined
    const suspects = pending.filter(isSuspect)
    const others = suspects.length > 0 ? pending.filter((item) => !isSuspect(item) && isOnItsWay(item)) : []
    const helpers = this.#helpersAmong(others)
    this.#inError = helpers.filter((item) => ownVerdict(item).inError)
    const mayHeal = healingBy(helpers.filter((item) => !ownVerdict(item).inError))

    const [clocks, before] = [new Map<Item, Clock>(), this.#failures]
    this.#failures = new Map()
    for (const item of suspects) {
      const failure = this.#judge(item, now, mayHeal, clocks)
      // A first read may still bring help. It holds a failure back, but only its answer stops a clock.
      const isUnsure = this.#inspection.isUnsure(item) || (isLoading && failure?.unhealed === true)
      if (failure && !isUnsure) this.#failures.set(item, failure)
    }
    for (const [item, clock] of this.#clocks) {
      // A run between two crashes is no recovery, and what it makes ready for a moment is no help.
      const { provenAfterMs = 0, wellSince = now } = clock
      if (!clocks.has(item) && now < wellSince + provenAfterMs) clocks.set(item, { ...clock, wellSince })
    }
    this.#clocks = clocks
    return [...before.keys(), ...this.#failures.keys()].filter(
      (item) => before.get(item)?.reason !== this.#failures.get(item)?.reason,
    )
  }

  /** Leaves out what waits for stuck pods or for its members, and what a stuck parent has yet to create. */
  #helpersAmong(items: readonly Item[]): Item[] {
    const { stuck, backends } = this.#inspection
    const stuckPods = items.length > 0 ? [...stuck.values()].flatMap(({ pods }) => pods) : []
    return items
      .filter(({ judgement, parent }) => judgement && (judgement.object ?? !(parent && stuck.has(parent))))
      .filter(({ members }) => members.every((member) => ownVerdict(member).state === 'ready'))
      .filter((item) => !backends.get(item)?.some((selector) => selectsAny(selector, stuckPods)))
  }

  #judge(item: Item, now: number, mayHeal: (stuck: Stuck) => boolean, clocks: Map<Item, Clock>): Verdict | undefined {
    const [stuck, verdict] = [this.#inspection.stuck.get(item), ownVerdict(item)]
    if (stuck?.final) return { ...failed(stuck.reason), causeKey: stuck.causeKey }
    const clockFor = (subject: string, lengthMs = this.#graceMs): Clock => {
      const running = this.#clocks.get(item)
      const { since, restarts } = running?.subject === subject ? running : { since: now, restarts: stuck?.restarts }
      const clock = { since, endsAt: since + lengthMs, subject, restarts, provenAfterMs: stuck?.provenAfterMs }
      clocks.set(item, clock)
      return clock
    }
    if (verdict.failsAfterMs !== undefined) {
      const { endsAt } = clockFor('verdict', verdict.failsAfterMs)
      return now >= endsAt ? { ...verdict, state: 'failed' } : undefined
    }
    if (!stuck || mayHeal(stuck)) return undefined
    const { endsAt, restarts } = clockFor(stuck.restarts === undefined ? 'stuck' : 'crashing')
    // A container in a long back-off has not had the chance to find that all is well now.
    const hasTriedAgain = restarts === undefined || (stuck.restarts ?? 0) > restarts
    // A run that is under way may be the one that lasts.
    return now >= endsAt && hasTriedAgain && !stuck.isRetrying
      ? { ...failed(`${stuck.reason}; ${UNHEALED}`), causeKey: stuck.causeKey, unhealed: true }
      : undefined
  }
}
