import { at, listAt } from '../../model/json.js'
import { annotationOf, type KubeObject } from '../../model/object.js'
import { chained } from '../../model/text.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import { NO_READY_CONDITION } from '../definition.js'
import { operator } from '../generic/evidence.js'
import { statusMessage } from '../generic/field-signals.js'
import { allOf, byConditions, byPhase, existsWithoutComplaint, lacking, needing } from '../generic/rules.js'
import { staleGeneration } from '../status.js'

export const platformKinds = [
  ...operator('Camel K', ['camel.apache.org'], {
    'Integration Pipe': {
      source: 'apache/camel-k/pkg/apis/camel/v1/integration_types.go',
      meaning: '`Ready` is true. The ways of running that it does not use stay unavailable, and do not block.',
      judge: byConditions({ all: ['Ready'] }),
    },
  }),
  ...operator('OpenShift', ['apps.openshift.io'], {
    DeploymentConfig: {
      source: 'openshift/api/apps/v1/types.go',
      meaning: 'It is `Available`, its rollout has finished, and the conventions agree.',
      judge: needing('Available', 'Progressing'),
    },
  }),
  ...operator(
    'Gatekeeper',
    ['constraints.gatekeeper.sh', 'expansion.gatekeeper.sh', 'mutations.gatekeeper.sh', 'templates.gatekeeper.sh'],
    {
      '*': {
        source: 'open-policy-agent/gatekeeper/apis/status/v1beta1',
        meaning: 'Every Gatekeeper pod that reports on it has taken in the present generation, without errors.',
        judge: judgeByPod,
      },
    },
  ),
  ...operator('KEDA', ['keda.sh'], {
    'ScaledJob ScaledObject': {
      source: 'kedacore/keda/controllers/keda',
      meaning: '`Ready` is true, and it is neither wholly paused nor on its fallback. It need not be `Active`.',
      judge: (object) =>
        byConditions({ all: ['Ready'], none: scalesOneWay(object) ? ['Fallback'] : ['Fallback', 'Paused'] })(object),
    },
  }),
  ...operator(
    'Knative',
    ['eventing', 'flows', 'messaging', 'operator', 'serving', 'sources'].map((name) => `${name}.knative.dev`),
    {
      '*': {
        source: 'knative/serving/pkg/apis/serving/v1',
        meaning: '`Ready` is true, also when it is scaled to zero.',
        judge: byConditions({ all: ['Ready'] }),
      },
    },
  ),
  ...operator('Operator Lifecycle Manager', ['operators.coreos.com'], {
    Subscription: {
      source: 'operator-framework/api/pkg/operators/v1alpha1/subscription_types.go',
      meaning: 'The state is `AtLatestKnown`, with no plan pending or failed and no failure to resolve it.',
      judge: allOf(
        byConditions({
          all: [],
          none: ['ResolutionFailed', 'InstallPlanFailed', 'InstallPlanPending', 'BundleUnpackFailed'],
        }),
        byPhase({ field: 'state', ready: ['AtLatestKnown'] }),
      ),
    },
    ClusterServiceVersion: {
      source: 'operator-framework/api/pkg/operators/v1alpha1/clusterserviceversion_types.go',
      meaning: 'The phase is `Succeeded`.',
      judge: byPhase({ ready: ['Succeeded'] }),
    },
    CatalogSource: {
      source: 'operator-framework/operator-lifecycle-manager/pkg/controller/operators/catalog/operator.go',
      meaning: 'Its connection is `READY`.',
      judge: byPhase({ field: 'connectionState.lastObservedState', ready: ['READY'] }),
    },
    OperatorGroup: {
      source: 'operator-framework/api/pkg/operators/v1/operatorgroup_types.go',
      meaning: 'It exists and reports no error.',
      skipsEditHold: true,
      judge: existsWithoutComplaint,
    },
  }),
  ...operator('Vertical Pod Autoscaler', ['autoscaling.k8s.io'], {
    VerticalPodAutoscaler: {
      source: 'kubernetes/autoscaler/vertical-pod-autoscaler/pkg/apis/autoscaling.k8s.io/v1/types.go',
      meaning: 'It exists and its configuration is not refused. It need not have a recommendation.',
      skipsEditHold: true,
      judge: byConditions({ all: [], none: ['ConfigUnsupported'] }),
    },
  }),
  ...operator('Volcano', ['scheduling.volcano.sh'], {
    Queue: {
      source: 'volcano-sh/apis/pkg/apis/scheduling/v1beta1/types.go',
      meaning: 'The state is `Open`.',
      ...NO_READY_CONDITION,
      skipsEditHold: true,
      judge: byPhase({ field: 'state', ready: ['Open'] }),
    },
  }),
]

/** KEDA also sets `Paused` where it is only told not to scale in, or out. */
function scalesOneWay(object: KubeObject): boolean {
  const setting = (name: string): string => annotationOf(object, `autoscaling.keda.sh/${name}`).toLowerCase()
  const isStopped = setting('paused') === 'true' || setting('paused-replicas') !== ''
  return !isStopped && [setting('paused-scale-in'), setting('paused-scale-out')].includes('true')
}

function judgeByPod(object: KubeObject): Verdict {
  const reports = listAt(object, 'status', 'byPod')
  if (reports.length === 0 || at(object, 'status', 'created') === false)
    return lacking(object, 'report from Gatekeeper')
  for (const report of reports) {
    const stale = staleGeneration({ ...object, status: report })
    if (stale) return stale
    const [error] = listAt(report, 'errors')
    if (error || at(report, 'enforced') === false) return pending(chained('not enforced', statusMessage(error)))
  }
  return ready('in force')
}
