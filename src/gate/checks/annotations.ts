import { InputError, locating } from '../../model/errors.js'
import { textAt, type Fields } from '../../model/json.js'
import type { ObjectRef } from '../../model/object.js'
import type { Expectation } from '../../model/target.js'
import { warned, type Verdict } from '../../model/verdict.js'
import { pulumiConditions } from '../../options/conditions/pulumi.js'

// Pulumi's annotations on an object. Anyone who can write the object can write these, so they get less say than a line.

/** A hosted job's limit. */
const LONGEST_TIMEOUT_MS = 6 * 3_600_000
const WAIT_FOR = 'pulumi.com/waitFor'

/** The user's expectation, or where that has no condition, with those of `pulumi.com/waitFor`. */
export function annotatedExpectation(
  expectation: Expectation,
  annotations: Fields,
  ref: ObjectRef,
  isSecret: boolean,
): Expectation {
  const waitFor = textAt(annotations, WAIT_FOR)
  if (!waitFor || expectation.conditions.length > 0) return expectation
  const conditions = locating(`${ref.kind} ${ref.name}`, () => unlessSecret(isSecret, () => pulumiConditions(waitFor)))
  return { ...expectation, conditions }
}

/** Runs what parses or evaluates the annotation, whose errors quote it. */
export function unlessSecret<T>(isSecret: boolean, work: () => T): T {
  try {
    return work()
  } catch (error) {
    if (!isSecret || !(error instanceof InputError)) throw error
    throw new InputError(`${WAIT_FOR} is not valid, or too costly. It is a secret, so it is not shown.`)
  }
}

/** The verdict by the annotation's conditions, beside that of the kind's `own` rule. */
export function annotatedVerdict(verdict: Verdict, own: Verdict, isSecret: boolean): Verdict {
  if (verdict.offRevision) return verdict
  if (own.state === 'failed' || own.failsAfterMs !== undefined) return own
  const reason = isSecret
    ? `its secret ${WAIT_FOR} ${verdict.state === 'ready' ? 'holds' : 'does not hold'}`
    : verdict.reason
  // Where the rule has nothing to go by, the annotation is just what it takes.
  const isOverruled = verdict.state === 'ready' && own.state !== 'ready' && !own.lack
  const warning = `it passes only by its ${WAIT_FOR} annotation; by its kind's rule: ${own.reason}`
  return warned({ ...verdict, reason }, isOverruled ? warning : undefined)
}

export function annotatedTimeoutMs(annotations: Fields): number | undefined {
  const seconds = textAt(annotations, 'pulumi.com/timeoutSeconds')
  return /^[1-9]\d*$/.test(seconds) ? Math.min(Number(seconds) * 1000, LONGEST_TIMEOUT_MS) : undefined
}

/** Says how to leave out a member that Pulumi did not wait for, or that may never give evidence. */
export function withSkipHint(verdict: Verdict, annotations: Fields, { kind, name }: ObjectRef): Verdict {
  if (verdict.state !== 'pending') return verdict
  const { reason, lack, expectsStatus } = verdict
  const skip = `--skip ${kind.toLowerCase()}/${name}`
  if (lack && !expectsStatus) {
    return { ...verdict, reason: `${lack}; if that is all it gets, use ${skip}, or add a rule for its kind` }
  }
  if (textAt(annotations, 'pulumi.com/skipAwait') !== 'true') return verdict
  return { ...verdict, reason: `${reason}; Pulumi did not wait for it, and ${skip} does the same`, lack: reason }
}
