import { definitionOf } from '../../kinds/index.js'
import {
  conditionOf,
  conditionsOf,
  describeCondition,
  staleCondition,
  staleGeneration,
  terminating,
} from '../../kinds/status.js'
import { generationOf, kindOf, type GroupKind, type KubeObject } from '../../model/object.js'
import { addressText } from '../../model/result.js'
import type { Condition, Expectation, Observation } from '../../model/target.js'
import { didYouMean, shorten } from '../../model/text.js'
import { failed, pending, ready, type Verdict } from '../../model/verdict.js'
import { missingImage, outdatedPods } from './images.js'

/** The verdict of the kind's own rule; `shallow` leaves out endpoints and webhooks. */
type Readiness = (shallow: boolean) => Verdict

export function waitsForDeletion({ conditions }: Expectation): boolean {
  return conditions.some(({ form }) => form === 'delete')
}

/** Whether the kind's own rule decides, and so the object's members count too. */
export function wantsReady({ conditions }: Expectation, kind: GroupKind): boolean {
  return conditions.length === 0 || conditions.some((condition) => meansReady(condition, kind))
}

/** False where metadata is enough for a kind that is ready once it exists. */
export function needsBody({ conditions, failWhen, images, exports }: Expectation): boolean {
  const readsFields = ({ form }: Condition): boolean => form === 'jsonpath' || form === 'cel'
  return [...conditions, ...failWhen].some(readsFields) || images.length > 0 || exports.length > 0
}

/** The verdict on an object that exists. */
export function judgeExpectation(object: KubeObject, expectation: Expectation, readiness: Readiness): Verdict {
  if (waitsForDeletion(expectation)) {
    return declaredFailure(object, expectation) ?? terminating(object) ?? pending('still exists')
  }
  const onlyExists = expectation.conditions.length > 0 && expectation.conditions.every(({ form }) => form === 'create')
  // The image and the commit come before any failure: that of the version being replaced is not this deploy's.
  const obstacle =
    terminating(object) ??
    missingImage(object, expectation.images) ??
    (onlyExists ? undefined : otherRevision(object, readiness)) ??
    declaredFailure(object, expectation)
  if (obstacle) return obstacle
  const verdict = onlyExists ? ready('exists') : judgeConditions(object, expectation, readiness)
  if (verdict.state !== 'ready') return verdict
  const outdated = expectation.images.length > 0 && !onlyExists ? outdatedPods(object) : undefined
  const unset = expectation.exports.find(({ read }) => read(object) === undefined)
  return outdated ?? (unset ? pending(`${shorten(unset.path)} has no value yet for the output ${unset.name}`) : verdict)
}

function otherRevision(object: KubeObject, readiness: Readiness): Verdict | undefined {
  const own = definitionOf(kindOf(object)).hasRevisions ? readiness(true) : undefined
  return own?.offRevision ? own : undefined
}

function judgeConditions(object: KubeObject, expectation: Expectation, readiness: Readiness): Verdict {
  const kind = kindOf(object)
  const own = wantsReady(expectation, kind) ? readiness(false) : undefined
  const explicit = expectation.conditions.filter(
    (condition) => condition.form !== 'create' && !meansReady(condition, kind),
  )
  if (own && (own.state !== 'ready' || explicit.length === 0)) return own
  const stale = staleGeneration(object)
  if (stale) return stale

  const observations = explicit.map((condition) => observe(condition, object))
  const unmet = observations.filter(({ holds }) => !holds)
  if (unmet.length > 0) return explained(reasonsOf(unmet), own ?? readiness(true))
  const lagging = definitionOf(kind).laggingConditions?.find((type) => explicit.some((one) => isTrue(one, type)))
  const rollout = lagging && (own ?? readiness(true))
  if (rollout && rollout.state !== 'ready') {
    return { ...rollout, reason: `${lagging}, but the rollout is not done: ${rollout.reason}` }
  }
  return ready(reasonsOf(own ? [own, ...observations] : observations))
}

/** An unmet condition is pending, unless the kind's own rule knows that the object has failed, or may have. */
function explained(unmet: string, own: Verdict): Verdict {
  return own.state === 'failed' || own.failsAfterMs !== undefined
    ? { ...own, reason: `${own.reason}; ${unmet}` }
    : pending(unmet)
}

function declaredFailure(object: KubeObject, { failWhen }: Expectation): Verdict | undefined {
  if (failWhen.length === 0 || staleGeneration(object)) return undefined
  const met = failWhen.map((condition) => observe(condition, object)).find(({ holds }) => holds)
  return met && failed(`--fail-when holds: ${met.reason}`)
}

function observe(condition: Condition, object: KubeObject): Observation {
  if (condition.form === 'condition') return observeStatus(condition.type, condition.status, object)
  if ('test' in condition) return condition.test(object)
  // The other keywords are judged before this, and refused after --fail-when.
  const address = addressText(definitionOf(kindOf(object)).address?.(object))
  return { holds: address !== '', reason: address ? `has the address ${address}` : 'has no IP or hostname yet' }
}

function observeStatus(type: string, status: string, object: KubeObject): Observation {
  const found = conditionOf(object, type)
  if (!found) {
    const types = conditionsOf(object).map((condition) => condition.type)
    const others = types.length > 0 ? `only ${shorten(types.join(', '))}` : 'nor any other'
    const hint = didYouMean(type, types)
    return { holds: false, reason: `has no ${type} condition yet, ${others}${hint && `.${hint}`}` }
  }
  const stale = staleCondition(found, generationOf(object))
  if (stale) return { holds: false, reason: stale }
  const holds = found.status.toLowerCase() === status.toLowerCase()
  const description = describeCondition({
    ...found,
    message: definitionOf(kindOf(object)).messageOf?.(found) ?? found.message,
  })
  return { holds, reason: holds ? description : `expected ${type}=${status}, but ${description}` }
}

function isTrue(condition: Condition, type: string): boolean {
  return (
    condition.form === 'condition' && condition.type.toLowerCase() === type.toLowerCase() && condition.status === 'True'
  )
}

function meansReady(condition: Condition, kind: GroupKind): boolean {
  return condition.form === 'ready' || definitionOf(kind).readyAliases?.some((type) => isTrue(condition, type)) === true
}

const reasonsOf = (parts: readonly { reason: string }[]): string => parts.map(({ reason }) => reason).join('; ')
