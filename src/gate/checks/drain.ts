import { definitionOf } from '../../kinds/index.js'
import { finalizersOf } from '../../kinds/status.js'
import { isTerminating, kindOf, nameOf, type KubeObject } from '../../model/object.js'
import type { Expectation, Target } from '../../model/target.js'
import { counted, oneLine } from '../../model/text.js'
import { pending, type Verdict } from '../../model/verdict.js'
import type { View } from '../../view/view.js'
import { wantsRollout } from './expectation.js'

/** What holds for an object that these lines reach. A line's own word counts before the input. */
export function drainFrom(lines: readonly Target[], naming: readonly Target[]): Target['drain'] {
  const has = (among: readonly Target[], value: Target['drain']): boolean => among.some(({ drain }) => drain === value)
  if (has(lines, true)) return true
  return has(lines, 'input') && !has(naming, false) && 'input'
}

/** The input leaves alone a line that waits for something else than the end of a rollout, such as a pause. */
export const wantsDrain = (drain: Target['drain'], expectation: Expectation, object: KubeObject): boolean =>
  drain === 'input' ? wantsRollout(expectation, kindOf(object)) : drain === true

/** A ready verdict, held back while there are old pods. */
export function heldByOldPods(verdict: Verdict, old: readonly KubeObject[]): Verdict {
  const [first] = old.toSorted((one, other) => (nameOf(one) < nameOf(other) ? -1 : 1))
  if (verdict.state !== 'ready' || !first) return verdict
  const finalizers = finalizersOf(first).join(', ')
  const state = isTerminating(first) ? 'is shutting down' : 'has not been told to stop yet'
  const held = isTerminating(first) && finalizers ? `, with the finalizers ${finalizers}` : ''
  return pending(oneLine(`${counted(old.length, 'old pod')} left: ${nameOf(first)} ${state}${held}`))
}

/** Pods are read only once all else is ready. */
export function drained(verdict: Verdict, object: KubeObject, view: View): Verdict {
  if (verdict.state !== 'ready') return verdict
  return heldByOldPods(verdict, definitionOf(kindOf(object)).oldPods?.(object, view) ?? [])
}
