import { at, numberAt, textAt } from '../../model/json.js'
import { annotationOf, type KubeObject } from '../../model/object.js'
import { failed, pending, type Verdict } from '../../model/verdict.js'
import { NO_READY_CONDITION, project } from '../definition.js'
import { judgeByConventions } from '../generic/conventions.js'
import { byPhase, judgePhase } from '../generic/rules.js'
import { conditionOf, explanationOf, outdated } from '../status.js'

const GIVEN_UP = ['RolloutAborted', 'ProgressDeadlineExceeded']

function judgeRollout(object: KubeObject): Verdict {
  const held = outdated(object) ?? staleWorkload(object)
  if (held) return held
  const phase = textAt(object, 'status', 'phase')
  const progress = conditionOf(object, 'Progressing')
  if (['Degraded', ''].includes(phase) && progress?.status === 'False' && GIVEN_UP.includes(progress.reason)) {
    return failed(explanationOf(progress))
  }
  const verdict = phase ? judgePhase(object, { ready: ['Healthy'] }) : judgeByConventions(object)
  // Any other degraded state, such as a Service that is not there yet, can heal.
  const isAborted = phase === 'Degraded' && at(object, 'status', 'abort') === true
  return isAborted ? failed(verdict.reason) : verdict
}

function staleWorkload(object: KubeObject): Verdict | undefined {
  const generation = Number(annotationOf(object, 'rollout.argoproj.io/workload-generation'))
  const observed = numberAt(object, 'status', 'workloadObservedGeneration')
  if (!at(object, 'spec', 'workloadRef') || !generation || observed === generation) return undefined
  return pending(
    `its workload is at generation ${generation}, but the status is about generation ${observed ?? 'none'}`,
  )
}

export const rolloutKinds = [
  ...project('Argo Rollouts', ['argoproj.io'], {
    Rollout: {
      meaning:
        'The phase is `Healthy`, for the present generation of the Rollout and of its `workloadRef`. An abort or a missed deadline fails; a pause waits.',
      ...NO_READY_CONDITION,
      judge: judgeRollout,
    },
    'AnalysisRun Experiment': {
      meaning: 'The phase is `Successful`. `Failed`, `Error` and `Inconclusive` fail.',
      ...NO_READY_CONDITION,
      judge: byPhase({ ready: ['Successful'], failed: ['Failed', 'Error', 'Inconclusive'], runsOnce: true }),
    },
  }),
]
