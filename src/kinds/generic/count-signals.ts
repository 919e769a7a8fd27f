import { at, numberAt, textAt, type Fields } from '../../model/json.js'
import { counted, oneLine } from '../../model/text.js'
import { doubt, objection, proof, wordsOf, type Signal } from './vocabulary.js'

const WANTED_IN_SPEC = ['replicas', 'replicaCount', 'instances']
const WANTED_IN_STATUS = [
  'desiredReplicas',
  'desiredNumberScheduled',
  'desired',
  'replicas',
  'instances',
  'size',
  'total',
  'all',
]
const WORKING = ['readyReplicas', 'availableReplicas', 'numberReady', 'numberAvailable', 'readyInstances', 'ready']
const UPDATED = ['updatedReplicas', 'updatedNumberScheduled', 'upToDateReplicas', 'upToDateNodes', 'upToDate']
const UPDATED_AND_WORKING = ['updatedReadyReplicas', 'updatedAvailableReplicas']
const MISSING = ['unavailableReplicas', 'numberUnavailable']

/** Go leaves a zero out, so a status with these and no ready count has none ready. `replicas` alone may be for scaling. */
const OF_A_WORKLOAD = [...UPDATED, ...MISSING, 'currentReplicas']

const DESIRED = /^(?:desired|matched)(?=[A-Z])/
const UNITS = /\b(?:replicas|instances|members|nodes|pods|workers|machines?|clusters|shards|groups)\b|^number$/
const WORKING_WORDS = ['ready', 'available', 'healthy', 'online', 'reconciled']
const WANTED_WORDS = ['desired', 'expected', 'total', 'matched', 'matching']

function countsIn(holder: unknown, keys: readonly string[]): (readonly [string, number])[] {
  return keys.flatMap((key) => {
    const count = numberAt(holder, key)
    return count === undefined ? [] : [[key, count] as const]
  })
}

/** How many replicas a partition keeps at the old revision. */
export function heldBack(spec: unknown, wanted: number): number {
  const strategy = at(spec, 'updateStrategy')
  const holder = at(strategy, 'rollingUpdate') ?? strategy
  const percent = /^(\d{1,3})%$/.exec(textAt(holder, 'partition'))?.[1]
  return percent ? Math.ceil((wanted * Number(percent)) / 100) : (numberAt(holder, 'partition') ?? 0)
}

/** Counts written for people, as `2/3`. */
export function fractionIn(text: string): { have: number; of: number } | undefined {
  const match = /^(\d{1,9})\/(\d{1,9})$/.exec(text)
  return match ? { have: Number(match[1]), of: Number(match[2]) } : undefined
}

/** What the counts of a status, or of a part of one, say. */
export function countSignals(status: Fields, spec?: unknown): Signal[] {
  return [...replicaSignals(status, spec), ...pairSignals(status), ...shortOfDesired(status), ...taskSignals(status)]
}

/** Work for each of several nodes or targets. Beside replicas or a total, `succeeded` is as often a tally of the past. */
function taskSignals(status: Fields): Signal[] {
  const [done, wanted] = [numberAt(status, 'succeeded'), numberAt(status, 'desired')]
  if (done === undefined || !wanted || countsIn(status, WORKING).length > 0) return []
  return [(done >= wanted ? proof : objection)(`succeeded is ${done} of ${wanted}`)]
}

/** Whatever is counted, `readyTablets` and `updatedTablets` have to reach `desiredTablets`. */
function shortOfDesired(status: Fields): Signal[] {
  // A partition can hold replicas back, which `replicaSignals` allows for.
  const desired = Object.keys(status).filter((key) => DESIRED.test(key) && !WANTED_IN_STATUS.includes(key))
  return countsIn(status, desired).flatMap(([key, wanted]) =>
    countsIn(status, [key.replace(DESIRED, 'ready'), key.replace(DESIRED, 'updated')])
      .filter(([, count]) => count < wanted)
      .map(([name, count]) => doubt(oneLine(`${name} is ${count} of ${wanted}`))),
  )
}

/** Counts that are paired by name, as `readyWorkers` is with `desiredWorkers`, `totalWorkers` or `workers`. */
function pairSignals(status: Fields): Signal[] {
  const counts = countsIn(status, Object.keys(status)).map(([key, count]) => {
    const words = wordsOf(key)
    const unit = words.filter((word) => !WORKING_WORDS.includes(word) && !WANTED_WORDS.includes(word)).join(' ')
    const isWorking = words.some((word) => WORKING_WORDS.includes(word))
    return { key, count, unit, isWanted: !isWorking || words.some((word) => WANTED_WORDS.includes(word)) }
  })
  const wantedOf = new Map<string, number>()
  for (const { unit, count, isWanted } of counts) {
    if (isWanted && UNITS.test(unit)) wantedOf.set(unit, Math.max(count, wantedOf.get(unit) ?? 0))
  }
  const hasNoneWorking = counts.every(({ isWanted }) => isWanted)
  return counts.flatMap(({ key, count, unit, isWanted }) => {
    const wanted = wantedOf.get(unit)
    // Go leaves a zero out. A bare `desiredReplicas` may be an autoscaler's, which counts nothing as ready.
    const isAlone = hasNoneWorking && key.startsWith('desired') && !WANTED_IN_STATUS.includes(key)
    if (isAlone && wanted) return doubt(oneLine(`${key} is ${count}, and none is ready`))
    if (isWanted || !wanted || WORKING.includes(key)) return []
    return (count >= wanted ? proof : objection)(oneLine(`${key} is ${count} of ${wanted}`))
  })
}

function replicaSignals(status: Fields, spec: unknown): Signal[] {
  const fraction = fractionIn(textAt(status, 'ready') || textAt(status, 'readyReplicas'))
  if (fraction) {
    const { have, of } = fraction
    return [(have >= of && of > 0 ? proof : objection)(`${have} of ${of} ready`)]
  }

  const [inSpec] = countsIn(spec, WANTED_IN_SPEC)
  const wanted = (inSpec ?? countsIn(status, WANTED_IN_STATUS)[0])?.[1]
  if (wanted === undefined) return []
  const describe = ([key, count]: readonly [string, number]): string => `${key} is ${count} of ${wanted}`
  const working = countsIn(status, WORKING)
  const updated = countsIn(status, UPDATED)
  const both = countsIn(status, UPDATED_AND_WORKING)
  const kept = heldBack(spec, wanted)
  const total = numberAt(status, 'replicas')
  const signals = [
    ...working.filter(([, count]) => count < wanted),
    ...[...updated, ...both].filter(([, count]) => count < wanted - kept),
    ...countsIn(status, MISSING).filter(([, count]) => count > 0),
  ].map((count) => objection(describe(count)))
  // An autoscaler counts the replicas of something else.
  const isWorkload = countsIn(status, OF_A_WORKLOAD).length > 0 && !at(spec, 'scaleTargetRef')
  if (wanted > 0 && working.length + both.length === 0 && isWorkload) {
    signals.push(doubt(`0 of ${wanted} ready`))
  }
  const old = updated[0] && total ? total - kept - updated[0][1] : 0
  if (old > 0) signals.push(objection(`${counted(old, 'old replica')} still running`))
  // Without a count of updated ones, a surge is all that shows a rolling update.
  const surge = !updated[0] && working[0] && total ? total - Math.max(wanted, working[0][1]) : 0
  if (surge > 0) signals.push(doubt(`${counted(surge, 'extra replica')} not ready`))
  // Zeros alone are also what a controller writes before it has done anything.
  const enough = [...working, ...both].find(([, count]) => count >= wanted)
  if (wanted > 0 && enough) signals.push(proof(describe(enough)))
  if (inSpec && wanted === 0 && total === 0) signals.push(proof('scaled to zero'))
  return signals
}
