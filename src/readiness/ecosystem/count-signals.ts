import { at, numberAt, textAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import { objection, proof, type Signal } from './signal.js'

const WANTED_IN_SPEC = ['replicas', 'instances']
const WANTED_IN_STATUS = ['desiredReplicas', 'desiredNumberScheduled', 'replicas', 'instances', 'size']
const WORKING = ['readyReplicas', 'availableReplicas', 'numberReady', 'numberAvailable', 'readyInstances', 'ready']
const UPDATED = ['updatedReplicas', 'updatedNumberScheduled', 'upToDateReplicas', 'updatedReadyReplicas']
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

/** What the replica counts say. */
export function countSignals({ spec, status }: KubeObject): Signal[] {
  const [, have, of] = /^(\d{1,9})\/(\d{1,9})$/.exec(textAt(status, 'ready')) ?? []
  if (have && of) return [(Number(have) >= Number(of) && Number(of) > 0 ? proof : objection)(`${have} of ${of} ready`)]

  const [inSpec] = countsIn(spec, WANTED_IN_SPEC)
  const wanted = (inSpec ?? countsIn(status, WANTED_IN_STATUS)[0])?.[1]
  if (wanted === undefined) return []
  const describe = ([key, count]: readonly [string, number]): string => `${key} is ${count} of ${wanted}`
  const working = countsIn(status, WORKING)
  const updated = countsIn(status, UPDATED)
  const total = numberAt(status, 'replicas')
  const signals = [
    ...working.filter(([, count]) => count < wanted),
    ...updated.filter(([, count]) => count < wanted - heldBack(spec, wanted)),
    ...countsIn(status, MISSING).filter(([, count]) => count > 0),
  ].map((count) => objection(describe(count)))
  if (updated.length > 0 && total !== undefined && total > wanted) {
    signals.push(objection(`${total - wanted} of ${total} replicas have yet to stop`))
  }
  // Zeros alone are also what a controller writes before it has done anything.
  if (wanted > 0 && working[0]) signals.push(proof(describe(working[0])))
  if (inSpec && wanted === 0 && total === 0) signals.push(proof('scaled to zero'))
  return signals
}
