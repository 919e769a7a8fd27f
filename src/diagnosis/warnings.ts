import type { KubeObject } from '../model/object.js'
import type { Finding } from '../model/result.js'
import { chained } from '../model/text.js'
import type { View } from '../model/view.js'
import { warningsOf, type Notice } from '../readiness/events.js'
import { kubectlOn } from './command.js'

export const MOST_FINDINGS = 4
const MOST_WARNINGS = 2

/** An object's newest Warning events, one for each reason. */
export function diagnoseWarnings(
  object: KubeObject,
  view: View,
  isRelevant: (warning: Notice) => boolean = () => true,
): Finding[] {
  const newest = new Map<string, string>()
  for (const { reason, message } of warningsOf(object, view).filter(isRelevant)) {
    if (!newest.has(reason)) newest.set(reason, message)
  }
  return [...newest].slice(0, MOST_WARNINGS).map(([reason, message]) => ({
    cause: chained(`Warning ${reason}`, message),
    nextStep: `See all of its events: ${kubectlOn(object, 'describe')}`,
  }))
}

/** The findings, as being about another object than the one that is awaited. */
export function about(subject: string, findings: readonly Finding[]): Finding[] {
  return findings.map((finding) => ({ ...finding, cause: `${subject}: ${finding.cause}` }))
}
