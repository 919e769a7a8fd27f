import type { Target } from '../model/target.js'
import type { Check } from './checks/check.js'
import { isSkipped } from './checks/skips.js'
import type { Item } from './item.js'

export interface Line {
  readonly target: Target
  readonly checks: readonly Check[]
}

/** The one item for a check's key. */
type ItemFor = (check: Check) => Item

export interface Reach {
  /** In the order of the lines, each before its members. */
  readonly reached: ReadonlySet<Item>
  /** What a line names, by itself or in a set. All else is a member. */
  readonly named: ReadonlySet<Item>
}

/** The items that stand for a line. Once a name is resolved, the object takes its place. */
function rootsOf({ checks }: Line, itemFor: ItemFor): Item[] {
  return checks.map(itemFor).flatMap((item) => {
    const { resolved, members = [] } = item.judgement ?? {}
    return resolved ? members.map(itemFor) : [item]
  })
}

/** Walks from the lines to all that they reach, and fills in each item's `lines`, `members` and `parent`. */
export function walk(lines: readonly Line[], itemFor: ItemFor): Reach {
  const starts = lines.map((line) => ({ target: line.target, own: new Set(rootsOf(line, itemFor)) }))
  const roots = new Set(starts.flatMap(({ own }) => [...own]))
  // A member that a line also names is judged once, under that line's terms.
  const standIns = new Map([...roots].map((item) => [item.check.covers, item]))
  const named = new Set(roots)
  const reached = new Set<Item>()

  const membersOf = ({ judgement }: Item, { skips }: Target): Item[] =>
    (judgement?.members ?? [])
      .filter(({ cluster, kind, name }) => !isSkipped(skips, cluster, kind, name))
      .map((check) => standIns.get(check.key) ?? itemFor(check))

  for (const { target, own } of starts) {
    const stack = [...own].reverse()
    for (let item = stack.pop(); item; item = stack.pop()) {
      // This line has been here before, by another way or through a cycle.
      if (item.lines.at(-1) === target) continue
      item.lines.push(target)
      // What a line names keeps its place, even if an earlier line has it as a member.
      if (!roots.has(item) || own.has(item)) reached.add(item)
      const members = membersOf(item, target)
      item.members = item.members.length > 0 ? [...new Set([...item.members, ...members])] : members
      for (const member of members.toReversed()) {
        if (!roots.has(member) && member.lines.length === 0) member.parent = item
        if (item.check.type === 'set') named.add(member)
        stack.push(member)
      }
    }
  }
  return { reached, named }
}
