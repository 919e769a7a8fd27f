import { locating } from '../../model/errors.js'
import { textAt, type Fields } from '../../model/json.js'
import type { Expectation } from '../../model/target.js'
import { pending, type Verdict } from '../../model/verdict.js'
import { pulumiConditions } from '../../options/conditions/pulumi.js'
import { NO_STATUS } from '../../readiness/ecosystem/conventions.js'

/** The user's expectation, or where that has no condition, with those of `pulumi.com/waitFor`. */
export function withAnnotatedConditions(expectation: Expectation, annotations: Fields, title: string): Expectation {
  const waitFor = textAt(annotations, 'pulumi.com/waitFor')
  if (!waitFor || expectation.conditions.length > 0) return expectation
  return { ...expectation, conditions: locating(title, () => pulumiConditions(waitFor)) }
}

export function annotatedTimeoutMs(annotations: Fields): number | undefined {
  const seconds = textAt(annotations, 'pulumi.com/timeoutSeconds')
  return /^[1-9]\d{0,8}$/.test(seconds) ? Number(seconds) * 1000 : undefined
}

/** Says how to leave out a member that Pulumi did not wait for, or that may never give evidence. */
export function withSkipHint(verdict: Verdict, annotations: Fields, reference: string): Verdict {
  if (verdict.state !== 'pending') return verdict
  const lack = verdict.lack ?? (verdict.reason === NO_STATUS ? NO_STATUS : undefined)
  if (lack) return pending(`${lack}; if that is all it gets, use --skip ${reference}, or add a rule for its kind`)
  if (textAt(annotations, 'pulumi.com/skipAwait') !== 'true') return verdict
  return { ...verdict, reason: `${verdict.reason}; Pulumi did not wait for it, and --skip ${reference} does the same` }
}
