import type { TrackedView } from '../cluster/view.js'
import { InputError } from '../model/errors.js'
import type { Target } from '../model/target.js'
import { pending } from '../model/verdict.js'
import { Cell, Cells } from './cells.js'
import { identityOf, type Check, type Judgement } from './checks/check.js'
import { isSkipped } from './checks/skips.js'
import { Item } from './item.js'

const MAX_ITEMS = 50_000

export interface Line {
  readonly target: Target
  readonly checks: readonly Check[]
}

function haveSameMembers(one: Judgement | undefined, other: Judgement): boolean {
  const [before, after] = [one?.members ?? [], other.members ?? []]
  return before.length === after.length && before.every((check, index) => check.key === after[index]?.key)
}

/** Everything that is awaited now: what the lines name, and their members, each once. */
export class Graph {
  /** In the order of the lines, each before its members. */
  items: Item[] = []
  /** Not ready by their own judgement. */
  readonly unready = new Set<Item>()
  /** With news for the user, until someone clears this. */
  readonly changed = new Set<Item>()
  readonly warnings = new Set<string>()
  readonly #lines: readonly Line[]
  readonly #cells = new Cells({ background: false })
  readonly #byKey = new Map<string, Item>()
  /** Items whose verdict depends on what else is awaited. */
  readonly #curious = new Set<Item>()
  #identities: Set<string> | undefined
  #reshaped = false
  #lastId = 0

  constructor(lines: readonly Line[]) {
    this.#lines = lines
    this.#trace()
  }

  /** Some judgement waits for a first read, so nothing can be concluded from the rest. */
  get loading(): boolean {
    return this.#cells.loading.size > 0
  }

  update(): void {
    this.#cells.settle(() => {
      if (this.#reshaped) this.#trace()
    })
  }

  #judge(item: Item, view: TrackedView): void {
    const { check, judgement: before } = item
    const judged = check.judge(view, {
      member: item.isMember,
      removed: item.cell.removed,
      isAwaited: (kind, namespace, name) => {
        this.#curious.add(item)
        this.#identities ??= new Set(
          this.items.map(({ check }) => identityOf(check.cluster, check.kind, check.namespace, check.name)),
        )
        return this.#identities.has(identityOf(check.cluster, kind, namespace, name))
      },
    })
    const blindness = view.blind ? view.fault : undefined
    if (view.loading && !blindness) return
    const after = blindness
      ? { ...(judged ?? before), members: before?.members, warning: undefined, verdict: pending(blindness.message) }
      : judged
    if (!after) return

    item.judgement = after
    this.#reshaped ||= !haveSameMembers(before, after)
    if (after.warning) this.warnings.add(after.warning)
    const { state, reason } = after.verdict
    if (state !== before?.verdict.state || reason !== before.verdict.reason) this.changed.add(item)
    if (state !== 'ready') this.unready.add(item)
    else if (this.unready.delete(item)) item.readyAt = performance.now()
  }

  #itemFor(check: Check): Item {
    const known = this.#byKey.get(check.key)
    if (known) return known
    const cellFor = (item: Item): Cell =>
      new Cell(this.#cells, check.cluster, (view) => {
        this.#judge(item, view)
      })
    const item = new Item(++this.#lastId, check, cellFor)
    this.#byKey.set(check.key, item)
    this.unready.add(item)
    return item
  }

  /** Walks from the lines to all that they reach, and drops what they no longer do. */
  #trace(): void {
    for (const item of this.items) Object.assign(item, { lines: [], members: [], parent: undefined })
    const reached = new Set<Item>()
    const named = new Set<Item>()
    const roots = this.#lines.map(({ checks }) =>
      checks.flatMap((check) => {
        const item = this.#itemFor(check)
        return item.judgement?.resolved ? (item.judgement.members ?? []).map((one) => this.#itemFor(one)) : [item]
      }),
    )
    const isRoot = new Set(roots.flat())
    const standIns = new Map([...isRoot].map((item) => [item.check.covers, item]))

    for (const [index, { target }] of this.#lines.entries()) {
      const own = new Set(roots[index])
      const stack = [...own].reverse()
      for (let item = stack.pop(); item; item = stack.pop()) {
        if (item.lines.at(-1) === target) continue
        item.lines.push(target)
        // What a line names keeps its place, even if an earlier line has it as a member.
        if (!isRoot.has(item) || own.has(item)) reached.add(item)
        const members = (item.judgement?.members ?? [])
          .filter(({ cluster, kind, name }) => !isSkipped(target.skips, cluster, kind, name))
          .map((check) => standIns.get(check.key) ?? this.#itemFor(check))
        item.members = item.members.length > 0 ? [...new Set([...item.members, ...members])] : members
        for (const member of members.toReversed()) {
          if (!isRoot.has(member) && member.lines.length === 0) member.parent = item
          if (item.check.type === 'set') named.add(member)
          stack.push(member)
        }
      }
    }
    if (reached.size > MAX_ITEMS) {
      throw new InputError(`More than ${MAX_ITEMS} objects are awaited, which is the limit. Split the wait into steps.`)
    }

    for (const item of this.items) if (!reached.has(item)) this.#drop(item)
    this.items = [...reached]
    for (const item of reached) {
      const isMember = !isRoot.has(item) && !named.has(item)
      if (isMember !== item.isMember || this.#curious.has(item)) item.cell.invalidate()
      item.isMember = isMember
    }
    this.#identities = undefined
    this.#reshaped = false
  }

  #drop(item: Item): void {
    item.cell.close()
    for (const set of [this.unready, this.changed, this.#curious]) set.delete(item)
    // A resolved name still says what took its place.
    if (!item.judgement?.resolved) this.#byKey.delete(item.check.key)
  }
}
