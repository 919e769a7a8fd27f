import { definitionOf, mayBeOffRevision } from '../../kinds/index.js'
import {
  conditionOf,
  conditionsOf,
  describeCondition,
  staleCondition,
  staleGeneration,
  terminating,
} from '../../kinds/status.js'
import { fieldsAt } from '../../model/json.js'
import { generationOf, isSecret, kindOf, type GroupKind, type KubeObject } from '../../model/object.js'
import { addressText, type Address, type Report } from '../../model/result.js'
import type { SecretListener } from '../../model/secrets.js'
import type { Condition, Expectation, Export, Observation } from '../../model/target.js'
import { didYouMean, oneLine, shorten } from '../../model/text.js'
import { atRevisionOf, EXISTS, failed, pending, ready, warned, type Verdict } from '../../model/verdict.js'
import { missingImage, outdatedPods } from './images.js'

/** The verdict of the kind's own rule; `shallow` leaves out endpoints and webhooks. */
type Readiness = (shallow: boolean) => Verdict

export function waitsForDeletion({ conditions }: Expectation): boolean {
  return conditions.some(({ form }) => form === 'delete')
}

export const wantsAddress = ({ conditions }: Expectation): boolean => conditions.some(({ form }) => form === 'address')

/** Whether the kind's own rule decides, and so the object's members count too. */
export function wantsReady({ conditions }: Expectation, kind: GroupKind): boolean {
  return conditions.length === 0 || conditions.some((condition) => meansReady(condition, kind))
}

/** Whether what is asked holds only once a rollout is done. */
export function wantsRollout(expectation: Expectation, kind: GroupKind): boolean {
  return wantsReady(expectation, kind) || laggingIn(expectation.conditions, kind) !== undefined
}

const laggingIn = (conditions: readonly Condition[], kind: GroupKind): string | undefined =>
  definitionOf(kind).laggingConditions?.find((type) => conditions.some((one) => isTrue(one, type)))

/** False where metadata is enough for a kind that is ready once it exists. */
export function needsBody({ conditions, failWhen, images, exports }: Expectation): boolean {
  const readsFields = ({ form }: Condition): boolean => form === 'jsonpath' || form === 'cel'
  return [...conditions, ...failWhen].some(readsFields) || images.length > 0 || exports.length > 0
}

/** The verdict on an object that exists. `addressed` is its kind's verdict on `--for address`, where that is asked. */
export function judgeExpectation(
  object: KubeObject,
  expectation: Expectation,
  readiness: Readiness,
  addressed?: Verdict,
): Verdict {
  if (waitsForDeletion(expectation)) {
    return declaredFailure(object, expectation) ?? terminating(object) ?? pending('still exists')
  }
  const onlyExists = expectation.conditions.length > 0 && expectation.conditions.every(({ form }) => form === 'create')
  const own = !onlyExists && mayBeOffRevision(kindOf(object)) ? readiness(true) : undefined
  // The image and the commit come before any failure: that of the version being replaced is not this deploy's.
  const obstacle =
    terminating(object) ??
    missingImage(object, expectation) ??
    (own?.offRevision ? own : undefined) ??
    declaredFailure(object, expectation)
  if (obstacle) return obstacle
  const verdict = onlyExists ? EXISTS : atRevisionOf(own, judgeConditions(object, expectation, readiness, addressed))
  if (verdict.probeOverrules) {
    // A probe answers for that one objection, not for the line's other demands.
    const rest = judgeExpectation(object, expectation, () => ready(verdict.reason), addressed)
    return rest.state === 'ready' ? verdict : rest
  }
  if (verdict.state !== 'ready') return verdict
  const outdated = onlyExists ? undefined : outdatedPods(object, expectation)
  const unset = expectation.exports.find(({ read }) => read(object) === undefined)
  if (outdated || !unset) return outdated ?? verdict
  return pending(
    `${shorten(unset.path)} has no value yet for the output ${unset.name}${otherAddress(object, unset.path)}`,
  )
}

/** The exports that have a value. One from a Secret is reported before anything can show it. */
export function exportsOf(object: KubeObject, exports: readonly Export[], onSecret: SecretListener): Report['exports'] {
  const secret = isSecret(object)
  return exports.flatMap(({ name, read }) => {
    const value = read(object)
    if (value === undefined) return []
    if (secret) {
      onSecret(value, 'export')
      for (const encoded of Object.values(fieldsAt(object, 'data'))) {
        if (typeof encoded !== 'string' || !encoded || !value.includes(encoded)) continue
        if (encoded !== value) onSecret(encoded, 'export')
        onSecret(Buffer.from(encoded, 'base64').toString(), 'export')
      }
    }
    return [{ name, value, secret }]
  })
}

/** What to add to a reason where `text` asks for an IP and the object has a hostname, or the other way round. */
function otherAddress(object: KubeObject, text: string): string {
  const address = definitionOf(kindOf(object)).address?.(object)
  const lacks = (field: keyof Address): boolean => new RegExp(`\\.${field}\\b`).test(text) && !address?.[field]
  if (!addressText(address) || !(lacks('ip') || lacks('hostname'))) return ''
  return `; its address is ${shorten(addressText(address))}, so use --for address and the output ingress-address`
}

function judgeConditions(
  object: KubeObject,
  expectation: Expectation,
  readiness: Readiness,
  addressed?: Verdict,
): Verdict {
  const kind = kindOf(object)
  const own = wantsReady(expectation, kind) ? readiness(false) : undefined
  const explicit = expectation.conditions.filter(
    (condition) => condition.form !== 'create' && !meansReady(condition, kind),
  )
  if (own && (own.state !== 'ready' || explicit.length === 0)) return own
  const stale = staleGeneration(object)
  if (stale) return stale
  if (addressed && addressed.state !== 'ready') return addressed

  const observations = explicit.flatMap((condition) => observe(condition, object) ?? [])
  const unmet = observations.filter(({ holds }) => !holds)
  if (unmet.length > 0) return explained(reasonsOf(unmet), own ?? readiness(true))
  const lagging = laggingIn(explicit, kind)
  const rollout = lagging && (own ?? readiness(true))
  if (rollout && rollout.state !== 'ready') {
    return { ...rollout, reason: `${lagging}, but the rollout is not done: ${rollout.reason}` }
  }
  const ruled = own ?? addressed
  return warned(ready(reasonsOf(ruled ? [ruled, ...observations] : observations)), ...(ruled?.warnings ?? []))
}

/** An unmet condition is pending, unless the kind's own rule knows that the object has failed, or may have. */
function explained(unmet: string, own: Verdict): Verdict {
  return own.state === 'failed' || own.failsAfterMs !== undefined
    ? { ...own, reason: `${own.reason}; ${unmet}` }
    : pending(unmet)
}

function declaredFailure(object: KubeObject, { failWhen }: Expectation): Verdict | undefined {
  if (failWhen.length === 0 || staleGeneration(object)) return undefined
  const met = failWhen.flatMap((condition) => observe(condition, object, true) ?? []).find(({ holds }) => holds)
  return met && failed(`--fail-when holds: ${met.reason}`)
}

/** Nothing for a keyword: those are judged before this, and refused after `--fail-when`. */
function observe(condition: Condition, object: KubeObject, onePartWillDo = false): Observation | undefined {
  if ('test' in condition) {
    const { holds, reason } = condition.test(object)
    return { holds, reason: holds ? reason : reason + otherAddress(object, condition.text) }
  }
  if (condition.form !== 'condition') return undefined
  const { type, status } = condition
  const parts = definitionOf(kindOf(object)).conditionParts?.(object) ?? []
  const observations = parts.map(({ label, conditions }) => {
    const { holds, reason } = observeStatus(type, status, object, conditions)
    return { holds, reason: `${oneLine(label)}: ${reason}` }
  })
  const decisive = observations.find(({ holds }) => holds === onePartWillDo)
  return decisive ?? observations[0] ?? observeStatus(type, status, object, object)
}

function observeStatus(type: string, status: string, object: KubeObject, conditions: unknown): Observation {
  const found = conditionOf(conditions, type)
  if (!found) {
    const types = conditionsOf(conditions).map((condition) => condition.type)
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
