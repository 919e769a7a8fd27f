import { at, listAt, numberAt, textAt } from '../../model/json.js'
import {
  annotationOf,
  controllerOf,
  generationOf,
  groupOf,
  labelOf,
  nameOf,
  namespaceOf,
  uidOf,
  type KubeObject,
} from '../../model/object.js'
import type { Change } from '../../model/result.js'
import { failed, pending, type Verdict } from '../../model/verdict.js'
import type { PeekView } from '../../view/view.js'
import { REPLICA_SET, type ReplicaSet } from '../builtin.js'
import { NO_READY_CONDITION, project, type RuleContext } from '../definition.js'
import { kubectl } from '../findings.js'
import { judgeByConventions } from '../generic/conventions.js'
import { byPhase, judgePhase } from '../generic/rules.js'
import { offRevision } from '../gitops.js'
import { aboutEarlierSpec, conditionOf, explanationOf, outdated, trueCondition } from '../status.js'
import { changeByReplicaSets } from '../workloads/change.js'
import { haveSameTemplate, rolledBackTo, UNDONE } from '../workloads/rollback.js'
import { isNamedAfter, livePodsOf, podsOf, replicasOf, runningPods, type Update } from '../workloads/workload.js'

export const ROLLOUT = { group: 'argoproj.io', kind: 'Rollout' }

const HASH = 'rollouts-pod-template-hash'
const GIVEN_UP = ['RolloutAborted', 'ProgressDeadlineExceeded']

const noteOf = (object: KubeObject, name: string): string => annotationOf(object, `rollout.argoproj.io/${name}`)
const hashOf = (rollout: KubeObject): string => textAt(rollout, 'status', 'currentPodHash')
const observedWorkload = (rollout: KubeObject) => numberAt(rollout, 'status', 'workloadObservedGeneration')

/** What its pods have besides its template's labels, as `key=value`. Its controller adds the hash to Services' selectors. */
export function labelsGivenBy(rollout: KubeObject): string[] {
  const hashes = [hashOf(rollout), textAt(rollout, 'status', 'stableRS')].map((hash) => `${HASH}=${hash}`)
  // With a workloadRef, it may have neither a template nor a selector of its own.
  return [...textAt(rollout, 'status', 'selector').split(','), ...hashes]
}

function staleWorkload(rollout: KubeObject, view?: PeekView): Verdict | undefined {
  const reference = at(rollout, 'spec', 'workloadRef')
  if (!reference) return undefined
  // The annotation follows the workload only once the controller has noticed the change.
  const kind = { group: groupOf(textAt(reference, 'apiVersion')), kind: textAt(reference, 'kind') }
  const [workload] = view?.peek(kind, namespaceOf(rollout), { name: textAt(reference, 'name') }) ?? []
  const generation = (workload && generationOf(workload)) ?? Number(noteOf(rollout, 'workload-generation'))
  const observed = observedWorkload(rollout)
  if (!generation || observed === generation) return undefined
  return offRevision(
    pending(`its workload is at generation ${generation}, but the status is about generation ${observed ?? 'none'}`),
  )
}

const pauseCauseOf = (rollout: KubeObject): string => textAt(listAt(rollout, 'status', 'pauseConditions')[0], 'reason')
const stepsOf = (rollout: KubeObject) => listAt(rollout, 'spec', 'strategy', 'canary', 'steps')
const stepIndexOf = (rollout: KubeObject): number => numberAt(rollout, 'status', 'currentStepIndex') ?? 0

/** Whether its pause ends by itself: argo-rollouts/rollout/pause.go. */
function isTimedPause(rollout: KubeObject): boolean {
  const cause = pauseCauseOf(rollout)
  if (at(rollout, 'spec', 'paused') === true) return false
  return cause === 'CanaryPauseStep'
    ? at(stepsOf(rollout)[stepIndexOf(rollout)], 'pause', 'duration') !== undefined
    : cause === 'BlueGreenPause' && at(rollout, 'spec', 'strategy', 'blueGreen', 'autoPromotionEnabled') !== false
}

function judgePause(rollout: KubeObject, { member }: RuleContext): Verdict {
  const cause = pauseCauseOf(rollout)
  const step = `step ${stepIndexOf(rollout) + 1} of ${stepsOf(rollout).length}`
  const position = cause === 'CanaryPauseStep' ? `paused at ${step}` : cause ? `paused (${cause})` : 'paused'
  if (isTimedPause(rollout)) return pending(`${position}, and will go on by itself`)

  const isInconclusive = cause.startsWith('Inconclusive')
  const verb = isInconclusive ? ['get', 'rollout'] : ['promote']
  const command = kubectl(namespaceOf(rollout), 'argo', 'rollouts', ...verb, nameOf(rollout))
  if (isInconclusive) return { ...pending(`${position} until it is promoted or aborted; see why: ${command}`), command }
  const flag = `${member ? `use --skip rollout/${nameOf(rollout)} and give it a line with` : 'use'} --for jsonpath={.status.phase}=Paused`
  const reason = `${position} until it is promoted; to wait only for the pause, ${flag}; to go on, run: ${command}`
  return { ...pending(reason), command }
}

function judgeRollout(object: KubeObject, context: RuleContext): Verdict {
  const phase = textAt(object, 'status', 'phase')
  const held = (phase === 'Paused' ? aboutEarlierSpec(object) : outdated(object)) ?? staleWorkload(object, context.view)
  if (held) return held
  if (phase === 'Paused') return judgePause(object, context)
  const progress = conditionOf(object, 'Progressing')
  if (['Degraded', ''].includes(phase) && progress?.status === 'False' && GIVEN_UP.includes(progress.reason)) {
    return failed(explanationOf(progress))
  }
  const verdict = phase ? judgePhase(object, { ready: ['Healthy'] }) : judgeByConventions(object)
  // Any other degraded state, such as a Service that is not there yet, can heal.
  const isAborted = phase === 'Degraded' && at(object, 'status', 'abort') === true
  return isAborted ? failed(verdict.reason) : verdict
}

const isUnobserved = (rollout: KubeObject): boolean => Boolean(aboutEarlierSpec(rollout) ?? staleWorkload(rollout))

/** The ReplicaSet of the template that the status is about; `undefined` where they may not be read. */
function currentReplicaSets(rollout: KubeObject, view: PeekView): ReplicaSet[] | undefined {
  if (!hashOf(rollout) || isUnobserved(rollout)) return []
  return view
    .peek(REPLICA_SET, namespaceOf(rollout), { labels: { [HASH]: hashOf(rollout) } })
    ?.filter((replicaSet) => controllerOf(replicaSet)?.uid === uidOf(rollout))
}

const RUNS_PODS = runningPods({
  pods(rollout, view) {
    const replicaSets = currentReplicaSets(rollout, view)
    return replicaSets?.[0] ? podsOf(replicaSets[0], view) : replicaSets && []
  },
  refusal: (rollout, view) => trueCondition(currentReplicaSets(rollout, view)?.[0], 'ReplicaFailure')?.message,
})

/** Failed, if it has gone back to an earlier pod template: argo-rollouts/utils/annotations/annotations.go. */
function rolledBack(first: KubeObject, now: KubeObject, view: PeekView): Verdict | undefined {
  const hash = hashOf(now)
  if (!hash || isUnobserved(now)) return undefined
  if (at(now, 'spec', 'workloadRef') ? hash === hashOf(first) : haveSameTemplate(first, now)) {
    // To change the template and put it back takes two revision numbers.
    const revisions = Number(noteOf(now, 'revision')) - Number(noteOf(first, 'revision') || NaN)
    return revisions >= (isUnobserved(first) ? 3 : 2) ? UNDONE : undefined
  }
  // The controller notes the numbers that a ReplicaSet had when it takes it up again.
  const former = currentReplicaSets(now, view)?.map((replicaSet) =>
    noteOf(replicaSet, 'revision-history').split(',').at(-1),
  )[0]
  if (former) return rolledBackTo(`revision ${former} (ReplicaSet ${nameOf(now)}-${hash})`)
  const wasStable = hash === textAt(first, 'status', 'stableRS')
  return wasStable ? rolledBackTo(`its stable ReplicaSet ${nameOf(now)}-${hash}`) : undefined
}

/** The command is that of argo-rollouts/pkg/kubectl-argo-rollouts/cmd/undo/undo.go. */
function changeOf(rollout: KubeObject, view: PeekView): Change | undefined {
  const undo = (flag: string) => ({
    advice: 'Run',
    command: kubectl(namespaceOf(rollout), 'argo', 'rollouts', 'undo', nameOf(rollout), flag),
  })
  const hasHash = (hash: string) => (replicaSet: KubeObject) => labelOf(replicaSet, HASH) === hash
  const [isPresent, isStable] = [hasHash(hashOf(rollout)), hasHash(textAt(rollout, 'status', 'stableRS'))]
  const numberOf = (replicaSet: KubeObject): number => Number(noteOf(replicaSet, 'revision'))
  return changeByReplicaSets(rollout, { numberOf, isPresent, isStable, undo }, view)
}

export const rolloutUpdate: Update<KubeObject> = {
  kind: ROLLOUT,
  replaces(replicaSet, rollout) {
    if (aboutEarlierSpec(rollout)) return true
    const awaitsPromotion = textAt(rollout, 'status', 'phase') === 'Paused' && !isTimedPause(rollout)
    return !awaitsPromotion && labelOf(replicaSet, HASH) !== hashOf(rollout)
  },
  wanted: replicasOf,
}

export const rolloutKinds = [
  ...project('Argo Rollouts', ['argoproj.io'], {
    Rollout: {
      meaning:
        'The phase is `Healthy`, for the present generation of the Rollout and of its `workloadRef`. An abort, a missed deadline or a rollback during the wait fails; a pause waits.',
      source: 'argoproj/argo-rollouts/utils/rollout/rolloututil.go',
      ...RUNS_PODS,
      judge: judgeRollout,
      compare: rolledBack,
      change: changeOf,
      oldPods: (rollout, view) =>
        livePodsOf(rollout, view).filter(
          (pod) => isNamedAfter(pod, rollout, HASH) && labelOf(pod, HASH) !== hashOf(rollout),
        ),
      generation(rollout) {
        const workload = Math.max(Number(noteOf(rollout, 'workload-generation')), observedWorkload(rollout) ?? 0)
        return `${generationOf(rollout) ?? 0} ${workload}`
      },
    },
    'AnalysisRun Experiment': {
      meaning: 'The phase is `Successful`. `Failed`, `Error` and `Inconclusive` fail.',
      source: 'argoproj/argo-rollouts/pkg/apis/rollouts/v1alpha1/analysis_types.go',
      ...NO_READY_CONDITION,
      judge: byPhase({ ready: ['Successful'], failed: ['Failed', 'Error', 'Inconclusive'], runsOnce: true }),
    },
  }),
]
