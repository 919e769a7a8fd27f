import { at, listAt, numberAt, textAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import { chained } from '../../model/text.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import { NO_READY_CONDITION, project } from '../definition.js'
import { fractionIn } from '../generic/count-signals.js'
import { statusMessage } from '../generic/field-signals.js'
import { allOf, byConditions, byPhase, existsWithoutComplaint, judgeCount, lacking, needing } from '../generic/rules.js'
import { staleGeneration } from '../status.js'

export const platformKinds = [
  ...project('Camel K', ['camel.apache.org'], {
    'Integration Pipe': {
      meaning: '`Ready` is true. The ways of running that it does not use stay unavailable, and do not block.',
      judge: byConditions({ all: ['Ready'] }),
    },
  }),
  ...project('OpenShift', ['apps.openshift.io'], {
    DeploymentConfig: {
      meaning: 'It is `Available`, its rollout has finished, and the conventions agree.',
      judge: needing('Available', 'Progressing'),
    },
  }),
  ...project('OpenTelemetry', ['opentelemetry.io'], {
    OpenTelemetryCollector: { meaning: 'Every replica is ready. A sidecar only has to exist.', judge: judgeCollector },
  }),
  ...project('Gatekeeper', ['constraints.gatekeeper.sh', 'mutations.gatekeeper.sh', 'templates.gatekeeper.sh'], {
    '*': {
      meaning: 'Every Gatekeeper pod that reports on it has taken in the present generation, without errors.',
      judge: judgeByPod,
    },
  }),
  ...project('KEDA', ['keda.sh'], {
    'ScaledJob ScaledObject': {
      meaning: '`Ready` is true, and it is neither paused nor on its fallback. It need not be `Active`.',
      judge: byConditions({ all: ['Ready'], none: ['Fallback', 'Paused'] }),
    },
  }),
  ...project(
    'Knative',
    ['eventing', 'flows', 'messaging', 'operator', 'serving', 'sources'].map((name) => `${name}.knative.dev`),
    {
      '*': { meaning: '`Ready` is true, also when it is scaled to zero.', judge: byConditions({ all: ['Ready'] }) },
    },
  ),
  ...project('Operator Lifecycle Manager', ['operators.coreos.com'], {
    Subscription: {
      meaning: 'The state is `AtLatestKnown`, with no plan pending or failed and no failure to resolve it.',
      judge: allOf(
        byConditions({
          all: [],
          none: ['ResolutionFailed', 'InstallPlanFailed', 'InstallPlanPending', 'BundleUnpackFailed'],
        }),
        byPhase({ field: 'state', ready: ['AtLatestKnown'] }),
      ),
    },
    ClusterServiceVersion: { meaning: 'The phase is `Succeeded`.', judge: byPhase({ ready: ['Succeeded'] }) },
    CatalogSource: {
      meaning: 'Its connection is `READY`.',
      judge: byPhase({ field: 'connectionState.lastObservedState', ready: ['READY'] }),
    },
    OperatorGroup: { meaning: 'It exists and reports no error.', judge: existsWithoutComplaint },
  }),
  ...project('Prometheus Operator', ['monitoring.coreos.com'], {
    'Alertmanager Prometheus PrometheusAgent ThanosRuler': {
      meaning: '`Available` and `Reconciled` are true, and every replica is updated.',
      ...NO_READY_CONDITION,
      judge: allOf(byConditions({ all: ['Available'], ifPresent: ['Reconciled'] }), judgeShards),
    },
  }),
  ...project('Vertical Pod Autoscaler', ['autoscaling.k8s.io'], {
    VerticalPodAutoscaler: {
      meaning: 'It exists and its configuration is not refused. It need not have a recommendation.',
      judge: byConditions({ all: [], none: ['ConfigUnsupported'] }),
    },
  }),
]

/** The status counts the replicas of all shards together. */
function judgeShards(object: KubeObject): Verdict {
  const wanted = (numberAt(object, 'spec', 'replicas') ?? 1) * (numberAt(object, 'spec', 'shards') ?? 1)
  return judgeCount(object, 'updatedReplicas', Math.max(wanted, numberAt(object, 'status', 'replicas') ?? 0))
}

function judgeCollector(object: KubeObject): Verdict {
  if (textAt(object, 'spec', 'mode') === 'sidecar') return ready('exists')
  const counts = fractionIn(textAt(object, 'status', 'scale', 'statusReplicas'))
  if (!counts) return lacking(object, 'count of replicas')
  const isScaled = textAt(object, 'spec', 'mode') === 'daemonset' || at(object, 'spec', 'autoscaler') !== undefined
  const wanted = Math.max(counts.of, isScaled ? 0 : (numberAt(object, 'spec', 'replicas') ?? 1))
  return staleGeneration(object) ?? (counts.have >= wanted ? ready : pending)(`${counts.have} of ${wanted} ready`)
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
