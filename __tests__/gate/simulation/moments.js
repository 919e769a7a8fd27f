// What a history's lines await at each moment, by docs/targets.md and docs/deploys.md.
import { isWorkload } from './objects.js'

export const isReady = ({ state }) => state === 'ready'
export const isStuck = ({ state }) => state === 'pulling' || state === 'crashing'

const isSkipped = ({ skips = [] }, { plural, name }) =>
  skips.some((skip) => skip.plural === plural && (skip.name ?? name) === name)

/** What a line names, by itself or in a set. */
function namedBy(line, world) {
  if (!line.plurals) return [world.get(line.name)]
  const matches = (object) => line.plurals.includes(object.plural) && (object.isLabelled || !line.byLabel)
  return [...world.values()].filter((one) => one.state !== 'absent' && matches(one) && !isSkipped(line, one))
}

/** What the lines reach, through the parents that `isOpen` accepts. A set's count stands among the objects. */
function reach(lines, world, isOpen) {
  return lines.flatMap((line) => {
    const found = new Set(namedBy(line, world))
    const state = found.size === 0 ? 'absent' : found.size < line.minCount ? 'pending' : 'ready'
    for (const object of found) {
      if (line.isShallow || object.state === 'absent' || !isOpen(object)) continue
      for (const member of object.members ?? []) if (!isSkipped(line, member)) found.add(world.get(member.name))
    }
    return [...found, ...(line.plurals ? [{ plural: 'sets', state }] : [])]
  })
}

/** A Service is ready when the workload behind it is. */
function worldOf(latest) {
  const lacksEndpoints = ({ backend }) => backend && !isReady(latest.get(backend))
  return new Map([...latest].map(([name, one]) => [name, lacksEndpoints(one) ? { ...one, state: 'pending' } : one]))
}

const missingFrom = (objects, others) => objects.filter(({ name }) => !others.some((other) => other.name === name))

/**
 * The times between changes, each with its `from` and `until`, and with:
 * - `awaited`: all that may count.
 * - `certain`: without the members of a parent that is not ready, which may be the last deploy's.
 * - `watched`: also without what has changed since it was ready and is in no set, which only the last read has to show.
 * - `sets`: each line's objects, if it is a set.
 * - `hasLostWorkload`: a workload that was once not ready has just left a set.
 * - `isUnclear`: it has no length, and marks where an object joins, gets stuck or heals, which takes several reads to tell.
 */
export function momentsOf({ lines, changes }) {
  const moments = []
  const latest = new Map()
  const [changedSinceReady, onceUnready] = [new Set(), new Set()]
  for (const [index, change] of changes.entries()) {
    if (latest.get(change.name)?.state === 'ready') changedSinceReady.add(change.name)
    if (!isReady(change) && change.state !== 'absent') onceUnready.add(change.name)
    latest.set(change.name, change)
    const [from, until] = [change.at, changes[index + 1]?.at ?? Infinity]
    if (from === until) continue

    const [world, before] = [worldOf(latest), moments.at(-1)]
    const sets = lines.map((line) => (line.plurals ? namedBy(line, world) : []))
    const left = before?.sets.flatMap((set, line) => missingFrom(set, sets[line])) ?? []
    const isWatched = (object) => sets.flat().includes(object) || !changedSinceReady.has(object.name)
    const moment = {
      from,
      until,
      awaited: reach(lines, world, () => true),
      certain: reach(lines, world, isReady),
      watched: reach(lines, world, (parent) => isReady(parent) && isWatched(parent)).filter(isWatched),
      sets,
      hasLostWorkload: left.some((one) => isWorkload(one) && onceUnready.has(one.name)),
    }
    const isAsBefore = (one) => before?.awaited.some((was) => was.name === one.name && isStuck(was) === isStuck(one))
    if (!moment.awaited.every(isAsBefore)) moments.push({ ...moment, until: from, isUnclear: true })
    moments.push(moment)
  }
  return moments
}

/** The stretches in which `holds` is true. One that follows another within `gapMs` is part of it. */
export function stretchesOf(moments, holds, gapMs = 0) {
  const stretches = []
  let held = false
  for (const moment of moments) {
    const [last, goesOn] = [stretches.at(-1), held]
    held = holds(moment)
    if (!held) continue
    if (goesOn || moment.from - last?.until < gapMs) last.until = moment.until
    else stretches.push({ from: moment.from, until: moment.until })
  }
  return stretches
}
