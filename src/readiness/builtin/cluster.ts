import { textAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import { counted, oneLine } from '../../model/text.js'
import { failed, pending, ready, type Verdict } from '../../model/verdict.js'
import { conditionOf, describeCondition, trueCondition, unobserved } from '../status.js'
import { countOf } from './replicas.js'

/** Ready while the condition is true. */
export function judgeCondition(object: KubeObject, type: string): Verdict {
  const condition = conditionOf(object, type)
  if (!condition) return pending(`no ${type} condition yet`)
  return condition.status === 'True' ? ready(`${type} is True`) : pending(describeCondition(condition))
}

export function describePhase(object: KubeObject): string {
  const phase = textAt(object, 'status', 'phase')
  return phase ? oneLine(`phase is ${phase}`) : 'no phase yet'
}

export function judgeNamespace(namespace: KubeObject): Verdict {
  return (textAt(namespace, 'status', 'phase') === 'Active' ? ready : pending)(describePhase(namespace))
}

/** Allowing no disruption is a healthy state, as with one replica, so the budget only has to be in force. */
export function judgeDisruptionBudget(budget: KubeObject): Verdict {
  return (
    unobserved(budget) ?? ready(`in force, allowing ${counted(countOf(budget, 'disruptionsAllowed'), 'disruption')}`)
  )
}

export function judgeSigningRequest(request: KubeObject): Verdict {
  const refusal = trueCondition(request, 'Denied') ?? trueCondition(request, 'Failed')
  if (refusal) return failed(describeCondition(refusal))
  if (textAt(request, 'status', 'certificate')) return ready('issued')
  return pending(trueCondition(request, 'Approved') ? 'approved, but not issued yet' : 'not approved yet')
}
