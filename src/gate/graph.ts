import { isDeepStrictEqual } from 'node:util'
import { InputError } from '../model/errors.js'
import type { ObjectMember } from '../model/member.js'
import type { ProbeOptions, Target } from '../model/target.js'
import { pending, ready } from '../model/verdict.js'
import { Computation, Scheduler, type Tracker } from '../view/computation.js'
import { identityOf, type Check, type Judgement, type Peer } from './checks/check.js'
import { drainFrom } from './checks/drain.js'
import type { Item, PlannedLine } from './item.js'
import { asksForProbes, checkProbedLines, probesFrom } from './probed-lines.js'
import { isSkipped, refuseEmptiedLines, skipWarnings } from './skips.js'

const MAX_ITEMS = 50_000
const NONE: readonly never[] = []
const UNCHECKED: Judgement = { verdict: ready('not checked, since the Role does not allow it') }

interface Entry extends Item {
  judgement: Judgement | undefined
  parent: Entry | undefined
  members: readonly Entry[]
  lines: Target[]
  readyAt: number | undefined
  isMember: boolean
  /** Every way to it leads through a member that may be unreadable. */
  mayBeUnreadable: boolean
  declarations: readonly ObjectMember[]
  probes: readonly ProbeOptions[]
  drain: Target['drain']
  showsLogs: boolean
  ignoresGeneration: boolean
}

const isEqual = (one: unknown, other: unknown): boolean => one === other || isDeepStrictEqual(one, other)
const areEqual = (some: readonly unknown[], others: readonly unknown[]): boolean =>
  some.length === others.length && some.every((one, index) => isEqual(one, others[index]))

function haveSameMembers(one: Judgement | undefined, other: Judgement): boolean {
  const [before, after] = [one?.members ?? [], other.members ?? []]
  const isSame = (check: Check, index: number): boolean =>
    check.key === after[index]?.key && isEqual(check.declaration, after[index].declaration)
  return before.length === after.length && before.every(isSame)
}

/** Everything that is awaited now: what the lines name, and their members, each once. */
export class Graph {
  readonly #lines: readonly PlannedLine[]
  readonly #scheduler = new Scheduler({ background: false })
  readonly #byKey = new Map<string, Entry>()
  readonly #unready = new Set<Item>()
  readonly #changed = new Set<Item>()
  readonly #warnings = new Set<string>()
  /** Items whose verdict depends on what else is awaited. */
  readonly #curious = new Set<Item>()
  /** Items whose verdict depends on the judgements of their lines' other items. */
  readonly #overseers = new Set<Item>()
  #items: Entry[] = []
  #identities: Set<string | undefined> | undefined
  /** Some item's members have changed, so the lines may reach other things now. */
  #reshaped = false
  #hasCheckedSkips = false
  /** The lines that ask for a probe, and have none yet. */
  #unprobed: readonly Target[]
  #lastId = 0

  constructor(lines: readonly PlannedLine[]) {
    this.#lines = lines
    this.#unprobed = lines.flatMap(({ target }) => (asksForProbes(target) ? target : []))
    this.#reshape()
  }

  /** In the order of the lines, each before its members. */
  get items(): readonly Item[] {
    return this.#items
  }

  /** Not ready by their own judgement. */
  get unready(): ReadonlySet<Item> {
    return this.#unready
  }

  get warnings(): ReadonlySet<string> {
    return this.#warnings
  }

  /** The last update ran out of time before it had judged everything. */
  get busy(): boolean {
    return this.#scheduler.stale.size > 0
  }

  /** Some judgement waits for a first read, or for its turn, so nothing can be concluded from the rest. */
  get loading(): boolean {
    return this.#scheduler.loading.size > 0 || this.busy
  }

  /** Judges again whatever has read something that changed. */
  update(deadline?: number): void {
    this.#scheduler.settle(() => {
      if (this.#reshaped) this.#reshape()
    }, deadline)
    if (!this.#hasCheckedSkips && !this.loading) this.#warnOfSkips()
    if (!this.loading) this.#unprobed = checkProbedLines(this.#unprobed, this.#items)
  }

  /** The items whose verdicts have changed since the last call. */
  takeChanged(): Item[] {
    const changed = [...this.#changed]
    this.#changed.clear()
    return changed
  }

  #warnOfSkips(): void {
    const skipping = this.#lines.filter(({ target }) => target.skips.length > 0)
    // What a skip means depends on the cluster's kinds.
    if (skipping.some(({ checks }) => checks.some(({ cluster }) => cluster?.discovery.loaded === false))) return
    this.#hasCheckedSkips = true
    for (const warning of skipWarnings(skipping, this.#items)) this.#warnings.add(warning)
  }

  #judge(item: Entry, tracker: Tracker): void {
    const { check, judgement: before } = item
    this.#overseers.delete(item)
    tracker.acceptsRefusal = item.mayBeUnreadable
    const judged = check.judge(tracker, {
      member: item.isMember,
      removed: item.computation.removed,
      declarations: item.declarations,
      probes: item.probes,
      drain: item.drain,
      showsLogs: item.showsLogs,
      ignoresGeneration: item.ignoresGeneration,
      peers: () => this.#peersOf(item),
      isAwaited: (ref) => {
        this.#curious.add(item)
        this.#identities ??= new Set(this.#items.map((one) => one.check.identity))
        return this.#identities.has(identityOf(check.cluster, ref))
      },
    })
    if (tracker.blind && tracker.fault) {
      // Evidence could not be read: the fault is the reason, and the members stay as they were last known.
      const verdict = pending(tracker.fault.message)
      this.#record(item, { ...(judged ?? before), members: before?.members, warning: undefined, verdict })
    } else if (tracker.refused && !tracker.loading) {
      this.#record(item, UNCHECKED)
    } else if (judged && !tracker.loading) {
      this.#record(item, judged)
    }
  }

  #peersOf(item: Entry): Peer[] {
    this.#overseers.add(item)
    return this.#items
      .filter((other) => other !== item && other.lines.some((line) => item.lines.includes(line)))
      .map(({ check, judgement, computation }) => ({
        check,
        // Until the graph has taken in new members, they would seem not to exist.
        judgement: computation.tracker.blind || this.#reshaped ? undefined : judgement,
      }))
  }

  #record(item: Entry, after: Judgement): void {
    // Overseers do not wake each other, which would never end.
    if (!this.#overseers.has(item)) for (const { computation } of this.#overseers) computation.invalidate()
    const before = item.judgement
    item.judgement = after
    this.#reshaped ||= !haveSameMembers(before, after)
    if (after.warning) this.#warnings.add(after.warning)
    const { state, reason } = after.verdict
    if (state !== before?.verdict.state || reason !== before.verdict.reason) this.#changed.add(item)
    if (state !== 'ready') this.#unready.add(item)
    else if (this.#unready.delete(item)) item.readyAt = performance.now()
  }

  readonly #itemFor = (check: Check): Entry => {
    const known = this.#byKey.get(check.key)
    if (known) return known
    const item: Entry = {
      id: ++this.#lastId,
      check,
      computation: new Computation(this.#scheduler, (tracker) => {
        this.#judge(item, tracker)
      }),
      judgement: undefined,
      parent: undefined,
      members: NONE,
      lines: [],
      readyAt: undefined,
      isMember: true,
      mayBeUnreadable: false,
      declarations: NONE,
      probes: NONE,
      drain: false,
      showsLogs: false,
      ignoresGeneration: false,
    }
    this.#byKey.set(check.key, item)
    this.#unready.add(item)
    return item
  }

  /** Finds what the lines reach now, and drops what they no longer do. */
  #reshape(): void {
    for (const item of this.#items) Object.assign(item, { lines: [], members: NONE, parent: undefined })
    const { reached, named, declared, needed } = traverse(this.#lines, this.#itemFor)
    if (reached.size > MAX_ITEMS) {
      throw new InputError(`More than ${MAX_ITEMS} objects are awaited, which is the limit. Split the wait into steps.`)
    }

    for (const item of this.#items) if (!reached.has(item)) this.#drop(item)
    this.#items = [...reached]
    refuseEmptiedLines(this.#items)
    const believed = new Set<string | undefined>()
    for (const [{ check }, lines] of named)
      if (lines.some((line) => line.ignoresGeneration)) believed.add(check.identity)
    for (const item of reached) {
      const [isMember, declarations] = [!named.has(item), declared.get(item.check.identity) ?? NONE]
      const probes = probesFrom(item.lines, named.get(item) ?? NONE)
      const drain = drainFrom(item.lines, named.get(item) ?? NONE)
      const showsLogs = item.lines.some((line) => line.showsLogs)
      const ignoresGeneration = believed.has(item.check.identity)
      const mayBeUnreadable = !needed.has(item)
      const isSame =
        isMember === item.isMember &&
        drain === item.drain &&
        showsLogs === item.showsLogs &&
        ignoresGeneration === item.ignoresGeneration &&
        mayBeUnreadable === item.mayBeUnreadable &&
        areEqual(declarations, item.declarations) &&
        areEqual(probes, item.probes)
      if (!isSame || this.#curious.has(item) || this.#overseers.has(item)) item.computation.invalidate()
      Object.assign(item, { isMember, mayBeUnreadable, declarations, probes, drain, showsLogs, ignoresGeneration })
    }
    this.#identities = undefined
    this.#reshaped = false
  }

  #drop(item: Entry): void {
    item.computation.close()
    for (const set of [this.#unready, this.#changed, this.#curious, this.#overseers]) set.delete(item)
    // A resolved name still says what took its place.
    if (!item.judgement?.resolved) this.#byKey.delete(item.check.key)
  }
}

/** Goes from the lines to all that they reach, and fills in each item's `lines`, `members` and `parent`. */
function traverse(lines: readonly PlannedLine[], itemFor: (check: Check) => Entry) {
  // Once a name is resolved, the object takes its place.
  const rootsOf = ({ checks }: PlannedLine): Entry[] =>
    checks
      .map(itemFor)
      .flatMap((item) => (item.judgement?.resolved ? (item.judgement.members ?? []).map(itemFor) : item))
  const starts = lines.map((line) => ({ target: line.target, own: new Set(rootsOf(line)) }))
  const roots = new Set(starts.flatMap(({ own }) => [...own]))
  // A member that a line also names is judged once, under that line's options.
  const standIns = new Map(
    [...roots].filter(({ check }) => check.coversUsual).map((item) => [item.check.identity, item]),
  )
  const named = new Map<Entry, Target[]>()
  const name = (item: Entry, line: Target): unknown => named.get(item)?.push(line) ?? named.set(item, [line])
  const reached = new Set<Entry>()
  const declared = new Map<string | undefined, ObjectMember[]>()
  /** The members of each item that it cannot do without. */
  const needs = new Map<Entry, Entry[]>()

  function memberFor(check: Check, parent: Entry): Entry {
    const { identity, declaration } = check
    if (declaration && !declared.get(identity)?.push(declaration)) declared.set(identity, [declaration])
    const member = standIns.get(check.key) ?? itemFor(check)
    if (!declaration?.mayBeUnreadable && !needs.get(parent)?.push(member)) needs.set(parent, [member])
    return member
  }

  for (const { target, own } of starts) {
    const stack = [...own].reverse()
    for (const item of own) name(item, target)
    for (let item = stack.pop(); item; item = stack.pop()) {
      // This line has been here before, by another way or through a cycle.
      if (item.lines.at(-1) === target) continue
      item.lines.push(target)
      // What a line names keeps its place, even if an earlier line has it as a member.
      if (!roots.has(item) || own.has(item)) reached.add(item)
      const members =
        item.judgement?.members
          ?.filter((check) => !isSkipped(target.skips, check))
          .map((check) => memberFor(check, item)) ?? NONE
      if (members.length > 0) item.members = [...new Set([...item.members, ...members])]
      for (const member of members.toReversed()) {
        if (!roots.has(member) && member.lines.length === 0) member.parent = item
        if (item.check.namesMembers) name(member, target)
        stack.push(member)
      }
    }
  }
  const needed = new Set(roots)
  for (const item of needed) for (const member of needs.get(item) ?? NONE) needed.add(member)
  return { reached, named, declared, needed }
}
