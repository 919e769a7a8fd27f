import { listAt, textAt } from '../../model/json.js'
import { namespaceOf, type KubeObject } from '../../model/object.js'
import { chained, oneLine } from '../../model/text.js'
import { failed, pending, ready, type Verdict } from '../../model/verdict.js'
import { DEPLOYMENT } from '../builtin.js'
import { NO_READY_CONDITION, type RuleContext } from '../definition.js'
import { operator } from '../generic/evidence.js'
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
import { conditionOf, describeCondition } from '../status.js'

export const deliveryKinds = [
  ...operator('Argo Workflows', ['argoproj.io'], {
    Workflow: {
      source: 'argoproj/argo-workflows/pkg/apis/workflow/v1alpha1/workflow_phase.go',
      meaning: 'The phase is `Succeeded`. `Failed` and `Error` fail.',
      ...NO_READY_CONDITION,
      judge: (object) => judgePhase(object, { ready: ['Succeeded'], failed: ['Failed', 'Error'], runsOnce: true }),
    },
    CronWorkflow: {
      source: 'argoproj/argo-workflows/pkg/apis/workflow/v1alpha1/cron_workflow_types.go',
      meaning: 'It exists and reports no error. If you name it, it must not be suspended.',
      skipsEditHold: true,
      judge: judgeSchedule,
    },
  }),
  ...operator('Flagger', ['flagger.app'], {
    Canary: {
      source: 'fluxcd/flagger/pkg/apis/flagger/v1beta1/status.go',
      meaning:
        'The phase is `Initialized` or `Succeeded`, and the target Deployment has not changed since. `Failed` fails.',
      ...NO_READY_CONDITION,
      judge: judgeCanary,
    },
  }),
  ...operator('GitOps Promoter', ['promoter.argoproj.io'], {
    'ChangeTransferPolicy PromotionStrategy': {
      source: 'argoproj-labs/gitops-promoter/api/v1alpha1',
      meaning: '`Ready` is true, and in every environment the proposed commit is the active one.',
      judge: allOf(byConditions({ all: ['Ready'] }), judgePromotions),
    },
  }),
  ...operator('Jenkins', ['jenkins.io'], {
    Jenkins: {
      source: 'jenkinsci/kubernetes-operator/internal/controller/jenkins_controller.go',
      meaning: '`userConfigurationCompletedTime` is set. The operator clears it when it replaces the pod.',
      ...NO_READY_CONDITION,
      judge: byField('userConfigurationCompletedTime'),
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
      source: 'tektoncd/pipeline/pkg/apis/pipeline/v1',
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

const judgeLastAnalysis = byPhase({ ready: ['Initialized', 'Succeeded'], failed: ['Failed'] })

/** Flagger looks at its target once an interval. Until then, the phase is that of the previous release. */
function judgeCanary(canary: KubeObject, { view, shallow }: RuleContext): Verdict {
  const verdict = judgeLastAnalysis(canary)
  const name = textAt(canary, 'spec', 'targetRef', 'name')
  const isSettled = verdict.state !== 'pending' || verdict.failsAfterMs !== undefined
  if (isSettled && !shallow && name && textAt(canary, 'spec', 'targetRef', 'kind') === DEPLOYMENT.kind) {
    const [target] = view.peek(DEPLOYMENT, namespaceOf(canary), { name }) ?? []
    const progress = target?.status?.conditions?.find(({ type }) => type === 'Progressing')
    if (Date.parse(progress?.lastUpdateTime ?? '') > Date.parse(textAt(canary, 'status', 'lastTransitionTime'))) {
      return pending(`Deployment ${oneLine(name)} has changed since the last analysis, and the next has not begun`)
    }
  }
  return { ...verdict, reason: chained(verdict.reason, oneLine(conditionOf(canary, 'Promoted')?.message ?? '')) }
}

/** GitOps Promoter's `Ready` only says that it could reconcile, also while a change waits to be promoted. */
function judgePromotions(object: KubeObject): Verdict {
  const environments = object.kind === 'PromotionStrategy' ? listAt(object, 'status', 'environments') : [object.status]
  if (environments.length === 0) return lacking(object, 'environments')
  for (const environment of environments) {
    const [active, proposed] = ['active', 'proposed'].map((side) => textAt(environment, side, 'dry', 'sha'))
    const branch = oneLine(textAt(environment, 'branch')) || 'its environment'
    if (!active || active !== proposed) return pending(`the proposed commit is not active in ${branch} yet`)
  }
  return ready('the proposed commit is active')
}
