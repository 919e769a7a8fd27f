import { numberAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import { counted } from '../../model/text.js'

/** A counter of the status. Controllers leave out those that are zero. */
export const countOf = (object: KubeObject, field: string): number => numberAt(object, 'status', field) ?? 0

export const share = (count: number, wanted: number, state: string): string =>
  `${count} of ${counted(wanted, 'replica')} ${state}`

/** What a counter lacks of the wanted number, if anything. */
export function shortfall(object: KubeObject, field: string, wanted: number, state: string): string | undefined {
  const count = countOf(object, field)
  return count < wanted ? share(count, wanted, state) : undefined
}

export function surplus(object: KubeObject, wanted: number): string | undefined {
  const extra = countOf(object, 'replicas') - wanted
  return extra > 0 ? `${counted(extra, 'surplus replica')} still to be removed` : undefined
}

export const allUp = (wanted: number, state: string): string =>
  wanted === 0 ? 'scaled to zero' : share(wanted, wanted, state)
