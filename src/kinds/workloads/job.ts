import { annotationOf, controllerOf, isTerminating, type KubeObject } from '../../model/object.js'
import { chained, counted } from '../../model/text.js'
import { failed, pending, ready, type Verdict } from '../../model/verdict.js'
import { CRON_JOB, JOB, POD, type Job } from '../builtin.js'
import { defineKind, NO_READY_CONDITION } from '../definition.js'
import { finding } from '../findings.js'
import { explanationOf, trueCondition } from '../status.js'
import { judgeAbsentJob } from './job-events.js'
import { runsOf } from './runs.js'
import { ownedBy, refusedCreation, runningPods } from './workload.js'

/** Ready when it is complete. `FailureTarget` is the decision to fail, made before the last pods have stopped. */
export function judgeJob(job: Job): Verdict {
  const failure = trueCondition(job, 'Failed') ?? trueCondition(job, 'FailureTarget')
  if (failure) return failed(chained('the Job has failed', explanationOf(failure)))
  if (trueCondition(job, 'Complete')) return ready('complete')
  if (job.spec?.suspend) return pending('suspended')

  const { succeeded = 0, active = 0, failed: failures = 0 } = job.status ?? {}
  const progress = `${succeeded} of ${counted(job.spec?.completions ?? 1, 'completion')}, ${counted(active, 'pod')} running`
  return pending(`not complete: ${progress}${failures > 0 ? `, ${failures} failed` : ''}`)
}

/** A run that `kubectl create job --from` made is someone's doing, and often a deploy's. */
export const isScheduledRun = (job: KubeObject): boolean =>
  controllerOf(job)?.kind === CRON_JOB.kind && annotationOf(job, 'cronjob.kubernetes.io/instantiate') !== 'manual'

/** kubernetes/pkg/controller/ttlafterfinished deletes it in the foreground, so it stays until its pods have gone. */
function hasExpired(job: Job): boolean {
  const ending = job.status?.conditions?.find(
    ({ type, status }) => /^(Complete|Failed)$/.test(type ?? '') && status === 'True',
  )
  const expiry = Date.parse(ending?.lastTransitionTime ?? '') + (job.spec?.ttlSecondsAfterFinished ?? NaN) * 1000
  return Date.parse(job.metadata?.deletionTimestamp ?? '') >= expiry
}

const isLeftover = (job: Job): boolean => isTerminating(job) && !hasExpired(job)

export const job = defineKind(JOB, {
  ...runningPods<Job>({
    refusal: (object, view) =>
      object.status?.active || trueCondition(object, 'Complete') ? undefined : refusedCreation(object, view),
    hold: (object) =>
      object.spec?.suspend
        ? finding(object, 'the Job is suspended', 'Set spec.suspend to false, or let its queue admit it.')
        : undefined,
  }),
  judge: judgeJob,
  runsOnce: () => true,
  runs: (object, view) => ownedBy(object, POD, view)?.flatMap(runsOf),
  hasExpired,
  judgeAbsent: (absent, context) => judgeAbsentJob(absent, context, judgeJob),
  set: {
    mayReturn: true,
    classify: (object) => String(isLeftover(object)),
    select(jobs) {
      const staying = jobs.filter((object) => !isLeftover(object))
      const routine = { members: staying.filter(isScheduledRun) }
      return { members: staying.filter((object) => !isScheduledRun(object)), routine }
    },
  },
})

/** Its runs are no part of a deploy. */
export const cronJob = defineKind(CRON_JOB, {
  ...NO_READY_CONDITION,
  judge: ({ spec }) => ready(spec?.suspend ? 'exists, suspended' : 'exists'),
})
