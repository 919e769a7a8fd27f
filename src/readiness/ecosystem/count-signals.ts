import { at, numberAt, textAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import { counted } from '../wording.js'
import { objection, proof, type Signal } from './signal.js'

const WANTED_IN_SPEC = ['replicas', 'instances']
const WANTED_IN_STATUS = ['desiredReplicas', 'desiredNumberScheduled', 'replicas', 'instances', 'size']
const WORKING = ['readyReplicas', 'availableReplicas', 'numberReady', 'numberAvailable', 'readyInstances', 'ready']
const UPDATED = ['updatedReplicas', 'updatedNumberScheduled', 'upToDateReplicas']
const UPDATED_AND_WORKING = ['updatedReadyReplicas', 'updatedAvailableReplicas']
const MISSING = ['unavailableReplicas', 'numberUnavailable']

function countsIn(holder: unknown, keys: readonly string[]): (readonly [string, number])[] {
  return keys.flatMap((key) => {
    const count = numberAt(holder, key)
    return count === undefined ? [] : [[key, count] as const]
  })
}

/** How many replicas a partition keeps at the old revision. */
function heldBack(spec: unknown, wanted: number): number {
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

/** What the replica counts say. */
export function countSignals({ spec, status }: KubeObject): Signal[] {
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
  const old = updated[0] && total ? total - kept - updated[0][1] : 0
  if (old > 0) signals.push(objection(`${counted(old, 'old replica')} still running`))
  // Zeros alone are also what a controller writes before it has done anything.
  const enough = [...working, ...both].find(([, count]) => count >= wanted)
  if (wanted > 0 && enough) signals.push(proof(describe(enough)))
  if (inSpec && wanted === 0 && total === 0) signals.push(proof('scaled to zero'))
  return signals
}
