import { at, fieldsAt, numberAt } from '../../model/json.js'
import { annotationOf, generationOf, type KubeObject } from '../../model/object.js'
import { failed, pending, type Verdict } from '../../model/verdict.js'
import { conditionsOf, staleGeneration, type StatusCondition } from '../status.js'

const SEEN_GENERATION =
  /^(?:last|(?:last|latest)?(?:observed|handled|reconciled|applied|synced|processed|successful))Generation$/i
const PAUSING_FIELDS = ['paused', 'pause', 'suspend', 'suspended']
const PAUSING_ANNOTATIONS = ['crossplane.io/paused', 'cluster.x-k8s.io/paused', 'strimzi.io/pause-reconciliation']
const LEFTOVER_MS = 30_000

/** Pending, where the status does not follow the spec: it is about an earlier one, or the controller is told to rest. */
export function outdated(object: KubeObject): Verdict | undefined {
  const field = PAUSING_FIELDS.find((key) => at(object, 'spec', key) === true)
  if (field) return pending(`spec.${field} is true, so its controller leaves it as it is`)
  const annotation = PAUSING_ANNOTATIONS.find((key) => annotationOf(object, key) === 'true')
  if (annotation) return pending(`the annotation ${annotation} tells its controller to leave it as it is`)
  return aboutEarlierSpec(object)
}

/** Pending, where the status or its newest condition names an earlier generation. */
export function aboutEarlierSpec(object: KubeObject): Verdict | undefined {
  const status = fieldsAt(object, 'status')
  const key = ['observedGeneration', ...Object.keys(status)].find(
    (name) => name in status && SEEN_GENERATION.test(name),
  )
  const seen = conditionsOf(object).flatMap(({ observedGeneration }) => observedGeneration ?? [])
  const observedGeneration = key ? status[key] : seen.toSorted((a, b) => b - a)[0]
  return staleGeneration({ ...object, status: { observedGeneration } })
}

/** A failure that the controller does not retry. Where nothing ties it to the present spec, it may be a leftover. */
export function finalFailure(object: KubeObject, reason: string, condition?: StatusCondition): Verdict {
  const generation = generationOf(object) ?? 1
  const observed = condition?.observedGeneration ?? numberAt(object, 'status', 'observedGeneration')
  if (observed === undefined && generation > 1) return { ...pending(reason), failsAfterMs: LEFTOVER_MS }
  return (observed ?? 1) >= generation ? failed(reason) : pending(reason)
}
