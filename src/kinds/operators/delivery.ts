import { listAt, textAt } from '../../model/json.js'
import { unansweredEditOf } from '../../model/managed-fields.js'
import { annotationOf, isTerminating, nameOf, namespaceOf, type KubeObject } from '../../model/object.js'
import { chained, oneLine } from '../../model/text.js'
import { failed, pending, ready, type Verdict } from '../../model/verdict.js'
import { DEPLOYMENT, POD } from '../builtin.js'
import { NO_READY_CONDITION, type RuleContext } from '../definition.js'
import { operator } from '../generic/evidence.js'
import { OWNS_WORKLOADS } from '../generic/owned.js'
import {
  allOf,
  byConditions,
  byField,
  byPhase,
  judgeConditions,
  judgePhase,
  judgeSchedule,
  lacking,
} from '../generic/rules.js'
import {
  conditionOf,
  conditionsOf,
  describeCondition,
  staleGeneration,
  trueCondition,
  withoutConditions,
} from '../status.js'

/** Flagger's own step from a refreshed `Failed` to the next analysis is a few requests. */
const NEXT_ANALYSIS_MS = 10_000

export const deliveryKinds = [
  ...operator('Argo Workflows', ['argoproj.io'], {
    Workflow: {
      source: 'argoproj/argo-workflows/workflow/controller/operator.go',
      meaning: 'The phase is `Succeeded`. `Failed` and `Error` fail.',
      ...NO_READY_CONDITION,
      judge: (object) => judgePhase(object, { ready: ['Succeeded'], failed: ['Failed', 'Error'], runsOnce: true }),
    },
    CronWorkflow: {
      source: 'argoproj/argo-workflows/workflow/cron/operator.go',
      meaning: 'It exists and reports no error. If you name it, it must not be suspended or stopped.',
      skipsEditHold: true,
      judge: judgeCronWorkflow,
    },
  }),
  ...operator('Flagger', ['flagger.app'], {
    Canary: {
      source: 'fluxcd/flagger/pkg/controller/scheduler.go',
      meaning:
        'The phase is `Initialized` or `Succeeded`, the target Deployment has not changed since, and the primary workload is ready. `Failed` fails.',
      ...NO_READY_CONDITION,
      ...OWNS_WORKLOADS,
      judge: judgeCanary,
      // With `skipAnalysis`, Flagger does not wait for the primary. Until the promotion, that runs the last release.
      members: (canary, context) =>
        judgeCanary(canary, context).state === 'ready' ? (OWNS_WORKLOADS.members?.(canary, context) ?? []) : [],
    },
  }),
  ...operator('GitOps Promoter', ['promoter.argoproj.io'], {
    'ChangeTransferPolicy PromotionStrategy': {
      source: 'argoproj-labs/gitops-promoter/internal/controller/changetransferpolicy_controller.go',
      meaning:
        '`Ready` is true, and in every environment the proposed commit is the active one and has passed its active checks.',
      judge: allOf(byConditions({ all: ['Ready'] }), judgePromotions),
    },
  }),
  ...operator('Jenkins', ['jenkins.io'], {
    Jenkins: {
      source: 'jenkinsci/kubernetes-operator/internal/controller/jenkins_controller.go',
      meaning: '`userConfigurationCompletedTime` is set, and its pod is ready and not being replaced.',
      ...NO_READY_CONDITION,
      prefetch({ namespace, name }, view) {
        view.prefetch(POD, namespace, { name: jenkinsPodName(name) })
      },
      judge: judgeJenkins,
    },
  }),
  ...operator('Pulumi operator', ['pulumi.com'], {
    Stack: {
      source: 'pulumi/pulumi-kubernetes-operator/operator/internal/controller/pulumi/stack_controller.go',
      meaning:
        '`Ready` is true and it is not reconciling. It fails if it stalls on its own spec; a missing source waits.',
      judge: byConditions({
        all: ['Ready'],
        none: ['Stalled', 'Reconciling'],
        finalReasons: /^(?:SpecInvalid|CrossNamespaceRefForbidden)$/,
      }),
    },
  }),
  ...operator('Tekton', ['tekton.dev'], {
    'PipelineRun TaskRun': {
      source: 'tektoncd/pipeline/pkg/reconciler/pipelinerun/pipelinerun.go',
      meaning: '`Succeeded` is true. If it is false, the run fails.',
      judge: (object) => {
        const condition = conditionOf(object, 'Succeeded')
        return condition?.status === 'False'
          ? failed(describeCondition(condition))
          : judgeConditions(object, object, { all: ['Succeeded'] })
      },
    },
  }),
]

function judgeCronWorkflow(object: KubeObject, context: RuleContext): Verdict {
  // Only the next scheduled run clears this error, however long ago an edit has mended it.
  const isEdited = unansweredEditOf(object) !== undefined
  // The phase only tells whether its `stopStrategy` has ended the schedule.
  const shown = context.member ? { ...object, status: { conditions: conditionsOf(object) } } : object
  return judgeSchedule(
    withoutConditions(shown, ({ type }) => isEdited && type === 'SubmissionError'),
    context,
  )
}

const jenkinsPodName = (name: string): string => `jenkins-${name}`

/** After an edit, the operator deletes the pod. It clears the status only once it has made the next. */
function judgeJenkins(jenkins: KubeObject, { view, shallow }: RuleContext): Verdict {
  const verdict = byField('userConfigurationCompletedTime')(jenkins)
  if (verdict.state !== 'ready' || shallow) return verdict
  const name = jenkinsPodName(nameOf(jenkins))
  const pods = view.peek(POD, namespaceOf(jenkins), { name })
  const isUp = pods?.some((pod) => trueCondition(pod, 'Ready') && !isTerminating(pod)) ?? true
  return isUp ? verdict : pending(`Pod ${oneLine(name)} is not ready, or is being replaced`)
}

const judgeLastAnalysis = byPhase({ ready: ['Initialized', 'Succeeded'], failed: ['Failed'] })

/** Flagger looks at its target once an interval. Until then, the phase is that of the previous release. */
function judgeCanary(canary: KubeObject, { view, shallow }: RuleContext): Verdict {
  const last = judgeLastAnalysis(canary)
  const verdict = { ...last, reason: chained(last.reason, oneLine(conditionOf(canary, 'Promoted')?.message ?? '')) }
  const name = textAt(canary, 'spec', 'targetRef', 'name')
  const isSettled = last.state !== 'pending' || last.failsAfterMs !== undefined
  if (!isSettled || shallow || !name || textAt(canary, 'spec', 'targetRef', 'kind') !== DEPLOYMENT.kind) return verdict
  const [target] = view.peek(DEPLOYMENT, namespaceOf(canary), { name }) ?? []
  if (!target) return verdict
  if (staleGeneration(target)) return pending(`Deployment ${oneLine(name)} has just been edited`)
  // To be scaled to zero in its first rollout is progress too, but no new release.
  const isFirst = annotationOf(target, 'deployment.kubernetes.io/revision') === '1'
  const progress = target.status?.conditions?.find(({ type }) => type === 'Progressing')
  const changedAt = isFirst ? textAt(target, 'metadata', 'creationTimestamp') : (progress?.lastUpdateTime ?? '')
  const hasChangedSince = (time: string): boolean => Date.parse(changedAt) > Date.parse(time)
  if (hasChangedSince(textAt(canary, 'status', 'lastTransitionTime'))) {
    return pending(`Deployment ${oneLine(name)} has changed since the last analysis, and the next has not begun`)
  }
  // Flagger renews the time of a `Failed` status just before it looks for a new release, but not that of its condition.
  const endedAt = textAt(listAt(canary, 'status', 'conditions')[0], 'lastUpdateTime')
  return verdict.state === 'failed' && hasChangedSince(endedAt)
    ? { ...pending(verdict.reason), failsAfterMs: NEXT_ANALYSIS_MS }
    : verdict
}

/** GitOps Promoter's `Ready` only says that it could reconcile, also while a change waits to be promoted. */
function judgePromotions(object: KubeObject): Verdict {
  const environments = object.kind === 'PromotionStrategy' ? listAt(object, 'status', 'environments') : [object.status]
  if (environments.length === 0) return lacking(object, 'environments')
  for (const environment of environments) {
    const [active, proposed] = ['active', 'proposed'].map((side) => textAt(environment, side, 'dry', 'sha'))
    const branch = oneLine(textAt(environment, 'branch')) || 'its environment'
    if (!active || active !== proposed) return pending(`the proposed commit is not active in ${branch} yet`)
    // To be active is only to be merged. These checks say whether it runs.
    const check = listAt(environment, 'active', 'commitStatuses').find((one) => textAt(one, 'phase') !== 'success')
    if (check) return pending(oneLine(`the check ${textAt(check, 'key')} in ${branch} says ${textAt(check, 'phase')}`))
  }
  return ready('the proposed commit is active')
}
