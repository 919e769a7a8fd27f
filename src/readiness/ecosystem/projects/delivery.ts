import { textAt } from '../../../model/json.js'
import { failed, ready } from '../../../model/verdict.js'
import { conditionOf, describeCondition } from '../../status.js'
import { judgeCanary } from '../flagger.js'
import {
  allOf,
  byConditions,
  byPhase,
  judgeConditions,
  judgePhase,
  judgeSchedule,
  type KindRule,
} from '../kind-rule.js'
import { judgePromotions } from '../promoter.js'
import { judgeRollout } from '../rollout.js'

const judgeFluxObject = byConditions({ all: ['Ready'], none: ['Reconciling'], fatal: ['Stalled'] })

export const DELIVERY_RULES: readonly KindRule[] = [
  {
    project: 'Argo CD',
    groups: ['argoproj.io'],
    kinds: ['ApplicationSet'],
    meaning:
      'Its Applications are generated and up to date, with no error or rollout under way. Their health is not checked.',
    judge: byConditions({
      all: ['ResourcesUpToDate'],
      ifPresent: ['ParametersGenerated'],
      none: ['ErrorOccurred', 'RolloutProgressing'],
    }),
  },
  {
    project: 'Argo Rollouts',
    groups: ['argoproj.io'],
    kinds: ['Rollout'],
    meaning:
      'The phase is `Healthy`, for the present generation of the Rollout and of its `workloadRef`. An abort or a missed deadline fails; a pause waits.',
    judge: judgeRollout,
  },
  {
    project: 'Argo Rollouts',
    groups: ['argoproj.io'],
    kinds: ['AnalysisRun', 'Experiment'],
    meaning: 'The phase is `Successful`. `Failed`, `Error` and `Inconclusive` fail.',
    judge: byPhase({ ready: ['Successful'], failed: ['Failed', 'Error', 'Inconclusive'], runsOnce: true }),
  },
  {
    project: 'Argo Workflows',
    groups: ['argoproj.io'],
    kinds: ['Workflow'],
    meaning: 'The phase is `Succeeded`. `Failed` and `Error` fail.',
    judge: (object) => judgePhase(object, { ready: ['Succeeded'], failed: ['Failed', 'Error'], runsOnce: true }),
  },
  {
    project: 'Argo Workflows',
    groups: ['argoproj.io'],
    kinds: ['CronWorkflow'],
    meaning: 'It exists and reports no error. If you name it, it must not be suspended.',
    judge: judgeSchedule,
  },
  {
    project: 'Flagger',
    groups: ['flagger.app'],
    kinds: ['Canary'],
    meaning:
      'The phase is `Initialized` or `Succeeded`, and the target Deployment has not changed since. `Failed` fails.',
    judge: judgeCanary,
  },
  {
    project: 'Flux',
    groups: ['source.toolkit.fluxcd.io'],
    kinds: ['HelmRepository'],
    meaning: 'As other Flux sources. One of type `oci` gets no status, and only has to exist.',
    judge: (object) => (textAt(object, 'spec', 'type') === 'oci' ? ready('exists') : judgeFluxObject(object)),
  },
  {
    project: 'Flux',
    groups: ['image.toolkit.fluxcd.io', 'source.toolkit.fluxcd.io'],
    meaning: '`Ready` is true, and it is neither reconciling nor suspended. `Stalled` fails.',
    judge: judgeFluxObject,
  },
  {
    project: 'GitOps Promoter',
    groups: ['promoter.argoproj.io'],
    kinds: ['ChangeTransferPolicy', 'PromotionStrategy'],
    meaning: '`Ready` is true, and in every environment the proposed commit is the active one.',
    judge: allOf(byConditions({ all: ['Ready'] }), judgePromotions),
  },
  {
    project: 'Pulumi operator',
    groups: ['pulumi.com'],
    kinds: ['Stack'],
    meaning:
      '`Ready` is true and it is not reconciling. It fails if it stalls on its own spec; a missing source waits.',
    judge: byConditions({
      all: ['Ready'],
      none: ['Stalled', 'Reconciling'],
      finalReasons: /^(?:SpecInvalid|CrossNamespaceRefForbidden)$/,
    }),
  },
  {
    project: 'Tekton',
    groups: ['tekton.dev'],
    kinds: ['PipelineRun', 'TaskRun'],
    meaning: '`Succeeded` is true. If it is false, the run fails.',
    judge: (object) => {
      const condition = conditionOf(object, 'Succeeded')
      return condition?.status === 'False'
        ? failed(describeCondition(condition))
        : judgeConditions(object, object, { all: ['Succeeded'] })
    },
  },
]
