import { at, numberAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import { chained, counted } from '../../model/text.js'
import { failed, pending, ready, type Verdict } from '../../model/verdict.js'
import { explanationOf, trueCondition } from '../status.js'
import { countOf } from './replicas.js'

export const isSuspended = (object: KubeObject): boolean => at(object, 'spec', 'suspend') === true

/** Ready when it is complete. `FailureTarget` is the decision to fail, made before the last pods have stopped. */
export function judgeJob(job: KubeObject): Verdict {
  const failure = trueCondition(job, 'Failed') ?? trueCondition(job, 'FailureTarget')
  if (failure) return failed(chained('the Job has failed', explanationOf(failure)))
  if (trueCondition(job, 'Complete')) return ready('complete')
  if (isSuspended(job)) return pending('suspended')

  const completions = counted(numberAt(job, 'spec', 'completions') ?? 1, 'completion')
  const progress = `${countOf(job, 'succeeded')} of ${completions}, ${counted(countOf(job, 'active'), 'pod')} running`
  const failures = countOf(job, 'failed')
  return pending(`not complete: ${progress}${failures > 0 ? `, ${failures} failed` : ''}`)
}

/** Its runs are no part of a deploy. */
export function judgeCronJob(cronJob: KubeObject): Verdict {
  return ready(isSuspended(cronJob) ? 'exists, suspended' : 'exists')
}
