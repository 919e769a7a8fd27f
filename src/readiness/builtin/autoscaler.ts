import { numberAt, textAt } from '../../model/json.js'
import type { Judging } from '../../model/judging.js'
import { groupOf, namespaceOf, type KubeObject } from '../../model/object.js'
import { counted } from '../../model/text.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import type { View } from '../../model/view.js'
import { conditionOf, explanationOf, staleGeneration } from '../status.js'
import { judgeCondition } from './cluster.js'
import { countOf } from './replicas.js'

function readyReplicasOfTarget(autoscaler: KubeObject, view: View): number {
  const field = (name: string) => textAt(autoscaler, 'spec', 'scaleTargetRef', name)
  const kind = { group: groupOf(field('apiVersion')), kind: field('kind') }
  const target = view.peek(kind, namespaceOf(autoscaler), { name: field('name') })?.[0]
  return target ? countOf(target, 'readyReplicas') : 0
}

/** Ready when it can scale and has reached its minimum. Metrics lag behind new pods, so their lack is only noted. */
export function judgeAutoscaler(autoscaler: KubeObject, { view }: Judging): Verdict {
  const able = staleGeneration(autoscaler) ?? judgeCondition(autoscaler, 'AbleToScale')
  if (able.state !== 'ready') return able

  const active = conditionOf(autoscaler, 'ScalingActive')
  const minimum = numberAt(autoscaler, 'spec', 'minReplicas') ?? 1
  const reported = countOf(autoscaler, 'currentReplicas')
  if (active?.reason === 'ScalingDisabled' && reported === 0) return ready('idle: its target is scaled to zero')

  // Its own count is up to 15 seconds old.
  const current = reported < minimum ? Math.max(reported, readyReplicasOfTarget(autoscaler, view)) : reported
  const replicas = counted(current, 'replica')
  if (current < minimum) return pending(`${replicas}, below the minimum of ${minimum}`)
  const note = active?.status === 'False' ? `, but not scaling yet: ${explanationOf(active)}` : ''
  return ready(`able to scale, at ${replicas}${note}`)
}
