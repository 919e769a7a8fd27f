import type { V2HorizontalPodAutoscaler } from '@kubernetes/client-node/dist/gen/models/all.js'
import { numberAt } from '../../model/json.js'
import { groupOf, namespaceOf } from '../../model/object.js'
import { counted } from '../../model/text.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import type { View } from '../../view/view.js'
import { typedKind, type Json } from '../builtin.js'
import { defineKind, NO_READY_CONDITION, type RuleContext } from '../definition.js'
import { diagnoseWarnings } from '../events.js'
import { conditionOf, explanationOf, judgeCondition, staleGeneration } from '../status.js'

type Autoscaler = Json<V2HorizontalPodAutoscaler>

function readyReplicasOfTarget(autoscaler: Autoscaler, view: View): number {
  const { apiVersion = '', kind = '', name = '' } = autoscaler.spec?.scaleTargetRef ?? {}
  const target = view.peek({ group: groupOf(apiVersion), kind }, namespaceOf(autoscaler), { name })?.[0]
  return numberAt(target, 'status', 'readyReplicas') ?? 0
}

/** Ready when it can scale and has reached its minimum. Metrics lag behind new pods, so their lack is only noted. */
function judgeAutoscaler(autoscaler: Autoscaler, { view }: RuleContext): Verdict {
  const able = staleGeneration(autoscaler) ?? judgeCondition(autoscaler, 'AbleToScale')
  if (able.state !== 'ready') return able

  const active = conditionOf(autoscaler, 'ScalingActive')
  const minimum = autoscaler.spec?.minReplicas ?? 1
  const reported = autoscaler.status?.currentReplicas ?? 0
  if (active?.reason === 'ScalingDisabled' && reported === 0) return ready('idle: its target is scaled to zero')

  // Its own count is up to 15 seconds old.
  const current = reported < minimum ? Math.max(reported, readyReplicasOfTarget(autoscaler, view)) : reported
  const replicas = counted(current, 'replica')
  if (current < minimum) return pending(`${replicas}, below the minimum of ${minimum}`)
  const note = active?.status === 'False' ? `, but not scaling yet: ${explanationOf(active)}` : ''
  return ready(`able to scale, at ${replicas}${note}`)
}

export const autoscaler = defineKind(typedKind<Autoscaler>('HorizontalPodAutoscaler', 'autoscaling'), {
  ...NO_READY_CONDITION,
  judge: judgeAutoscaler,
  diagnose: (object, view) => diagnoseWarnings(object, view, /Metric/),
})
