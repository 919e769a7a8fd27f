import type { CoreV1Event } from '@kubernetes/client-node/dist/gen/models/all.js'
import { textAt } from '../../model/json.js'
import type { ObjectMember } from '../../model/member.js'
import { chained, oneLine } from '../../model/text.js'
import { failed, pending, ready, type Verdict } from '../../model/verdict.js'
import { lookupBy, type Filter } from '../../view/view.js'
import { EVENT, type Job, type Json } from '../builtin.js'
import type { Absence, RuleContext } from '../definition.js'
import { lastOccurrenceOf } from '../events.js'

// What is left of a Job that has gone: its events, which expire after an hour, and what its source recorded.

type Event = Json<CoreV1Event>

export const ABOUT_JOBS: Filter = { fields: 'involvedObject.kind=Job' }

/** The controller reports a failure under the reason of the `Failed` condition. */
const FAILURE = /^(BackoffLimitExceeded|DeadlineExceeded|PodFailurePolicy|MaxFailedIndexesExceeded|FailedIndexes)$/
/** Where nothing says when this deploy began, a Job without a known TTL may have been deleted to be run again. */
const RECENT_MS = 5 * 60_000
const RECREATION_MS = 10_000
const WITHOUT_EVENTS = 'then use its --helm-release or --pulumi-stack, or raise ttlSecondsAfterFinished'
const EXPIRY = 'events expire after an hour'

const named = lookupBy((event) => [textAt(event, 'involvedObject', 'name')])

const versionOf = ({ metadata }: Event): number => Number(metadata?.resourceVersion)

/** The event that tells how the newest Job among these ended. */
function endingIn(events: readonly Event[]): Event | undefined {
  const newestFirst = events.toSorted(
    (a, b) => lastOccurrenceOf(b) - lastOccurrenceOf(a) || versionOf(b) - versionOf(a),
  )
  const uid = newestFirst[0]?.involvedObject?.uid
  return newestFirst.find(
    ({ involvedObject, reason = '' }) =>
      involvedObject?.uid === uid && (reason === 'Completed' || FAILURE.test(reason)),
  )
}

function isOfThisDeploy(ending: Event, absent: ObjectMember, { view, push }: RuleContext): boolean {
  if (absent.isApplied && absent.appliedAt === undefined) return true
  const since = absent.appliedAt ?? push?.pushedAt
  // Events have whole seconds.
  if (since !== undefined) return lastOccurrenceOf(ending) > since - 1000
  return absent.ttlSeconds !== undefined || !view.hasPassed(lastOccurrenceOf(ending) + RECENT_MS)
}

const remainsOf = ({ name, namespace }: ObjectMember, status: Job['status']): Job => ({
  apiVersion: 'batch/v1',
  kind: 'Job',
  metadata: { name, namespace },
  status,
})

function judgeEnding({ reason = '', message = '' }: Event, absent: ObjectMember): Absence {
  const type = reason === 'Completed' ? 'Complete' : 'Failed'
  const remains = remainsOf(absent, { conditions: [{ type, status: 'True', reason, message }] })
  if (type === 'Complete') return { verdict: ready('complete, as its event says, and since removed'), remains }
  const failure = oneLine(chained('the Job has failed, as its event says, and is gone', reason, message))
  const mayBeLeftover = absent.appliedAt === undefined && absent.ttlSeconds === undefined && !absent.isApplied
  return { verdict: mayBeLeftover ? { ...pending(failure), failsAfterMs: RECREATION_MS } : failed(failure), remains }
}

function judgeWithoutEnding(
  absent: ObjectMember,
  { view, member }: RuleContext,
  mayRead: boolean,
): Verdict | undefined {
  const { name, ttlSeconds, appliedAt, isApplied } = absent
  const silence = mayRead ? `no event of this deploy says how it ended (${EXPIRY})` : 'its events may not be read'
  if (!member) return pending(`does not exist yet; if a TTL has removed it, ${silence}; ${WITHOUT_EVENTS}`)
  const unknown = (how: string): Verdict => ({
    ...ready(`${how}; its result is unknown`),
    warnings: [`it passes with an unknown result: it is gone, and ${silence}`],
  })
  if (isApplied) return unknown('applied and since removed, as by a TTL')
  if (ttlSeconds === undefined) return undefined
  if (appliedAt !== undefined && view.hasPassed(appliedAt + ttlSeconds * 1000)) {
    return unknown('gone, as its ttlSecondsAfterFinished allows')
  }
  const doubt =
    appliedAt === undefined ? 'does not exist yet, or its TTL has removed it' : 'gone before its TTL was over'
  const lack = `${doubt}, and ${silence}`
  return pending(`${lack}; if it has run, use --skip job/${name}`)
}

/** A Job that does not exist passes only on evidence that it has run. `judge` is the rule for one that does. */
export function judgeAbsentJob(
  absent: ObjectMember,
  context: RuleContext,
  judge: (job: Job) => Verdict,
): Absence | undefined {
  const { view } = context
  const { name, namespace, ttlSeconds, appliedAt, isApplied, isOptional, recordedStatus } = absent
  const restsOnEvents = ttlSeconds !== undefined && appliedAt === undefined && !isApplied && !isOptional
  const events = restsOnEvents ? view.list(EVENT, namespace, ABOUT_JOBS) : view.peek(EVENT, namespace, ABOUT_JOBS)
  const ending = endingIn(named(events, name))
  if (ending && isOfThisDeploy(ending, absent, context)) return judgeEnding(ending, absent)

  const remains = remainsOf(absent, recordedStatus)
  const recorded = judge(remains)
  if (recorded.state !== 'pending') {
    return { verdict: { ...recorded, reason: `gone, and its stack recorded: ${recorded.reason}` }, remains }
  }
  const verdict = judgeWithoutEnding(absent, context, events !== undefined)
  return verdict && { verdict }
}
