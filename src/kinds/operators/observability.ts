import { at, numberAt, textAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import { EXISTS, pending, ready, type Verdict } from '../../model/verdict.js'
import { NO_READY_CONDITION, type RuleContext } from '../definition.js'
import { fractionIn } from '../generic/count-signals.js'
import { operator } from '../generic/evidence.js'
import { OWNS_WORKLOADS, workloadsOf } from '../generic/owned.js'
import { allOf, byConditions, byField, existsWithoutComplaint, judgeCount, lacking } from '../generic/rules.js'
import { staleGeneration } from '../status.js'

const judgeStatefulSets = allOf(byConditions({ all: ['Available'], ifPresent: ['Reconciled'] }), judgeShards)
const judgeReconciled = byConditions({ all: ['Reconciled'] })
const judgeVersion = byField('version')

export const observabilityKinds = [
  ...operator('Fluent Operator', ['fluentbit.fluent.io'], {
    'Collector FluentBit': {
      source: 'fluent/fluent-operator/controllers/fluentbit_controller.go',
      meaning: 'It exists, and the workload that it owns is ready. It gets no status.',
      ...NO_READY_CONDITION,
      ...OWNS_WORKLOADS,
      judge: judgeByWorkload,
    },
  }),
  ...operator('Logging operator', ['logging.banzaicloud.io'], {
    '*Flow *Output': {
      source: 'kube-logging/logging-operator/pkg/resources/model/reconciler.go',
      meaning: 'Its controller has looked at it and lists no problems. It need not be in use.',
      ...NO_READY_CONDITION,
      judge: (object) =>
        at(object, 'status', 'active') === undefined ? lacking(object, 'active') : existsWithoutComplaint(object),
    },
  }),
  ...operator('OpenTelemetry', ['opentelemetry.io'], {
    OpenTelemetryCollector: {
      source: 'open-telemetry/opentelemetry-operator/internal/status/collector',
      meaning: 'Every replica is ready, and so is its workload. A sidecar only has to exist.',
      ...OWNS_WORKLOADS,
      judge: judgeCollector,
    },
    'OpAMPBridge TargetAllocator': {
      source: 'open-telemetry/opentelemetry-operator/internal/status',
      meaning: 'Its controller has made its Deployment, and that is ready.',
      ...OWNS_WORKLOADS,
      // Newer versions write no status for an image of the user's.
      judge: (object, context) =>
        at(object, 'spec', 'image') && !at(object, 'status', 'version')
          ? judgeByWorkload(object, context)
          : judgeVersion(object),
    },
  }),
  ...operator('Prometheus Operator', ['monitoring.coreos.com'], {
    'Alertmanager Prometheus ThanosRuler': {
      source: 'prometheus-operator/prometheus-operator/pkg/prometheus/operator.go',
      meaning: '`Available` and `Reconciled` are true, and every replica is updated.',
      ...NO_READY_CONDITION,
      judge: judgeStatefulSets,
    },
    PrometheusAgent: {
      source: 'prometheus-operator/prometheus-operator/pkg/prometheus/agent/operator.go',
      meaning: 'As a Prometheus, and its workloads are ready. As a DaemonSet it is never `Available`, and need not be.',
      ...NO_READY_CONDITION,
      ...OWNS_WORKLOADS,
      judge(object, context) {
        if (textAt(object, 'spec', 'mode') !== 'DaemonSet') return judgeStatefulSets(object)
        return allOf(judgeReconciled, () => judgeByWorkload(object, context))(object)
      },
    },
  }),
  ...operator('Pyrra', ['pyrra.dev'], {
    ServiceLevelObjective: {
      source: 'pyrra-dev/pyrra/kubernetes/controllers/servicelevelobjective.go',
      meaning: 'Its `type` says in which form the rules were written.',
      ...NO_READY_CONDITION,
      judge: byField('type'),
    },
  }),
  ...operator('Sloth', ['sloth.slok.dev'], {
    PrometheusServiceLevel: {
      source: 'slok/sloth/internal/storage/k8s/k8s.go',
      meaning: '`promOpRulesGenerated` is true.',
      ...NO_READY_CONDITION,
      judge: byField('promOpRulesGenerated'),
    },
  }),
]

/** The workload is a member, so it only has to be there. */
function judgeByWorkload(object: KubeObject, context: RuleContext): Verdict {
  const { workloads, isComplete } = workloadsOf(object, context)
  const isAwaited = isComplete && workloads.length === 0 && numberAt(object, 'spec', 'replicas') !== 0
  return isAwaited ? pending('its controller has not made its workload yet') : EXISTS
}

/** The status counts the replicas of all shards together. Zero shards are taken for one. */
function judgeShards(object: KubeObject): Verdict {
  const wanted = (numberAt(object, 'spec', 'replicas') ?? 1) * Math.max(numberAt(object, 'spec', 'shards') ?? 1, 1)
  return judgeCount(object, 'updatedReplicas', Math.max(wanted, numberAt(object, 'status', 'replicas') ?? 0))
}

function judgeCollector(object: KubeObject): Verdict {
  const mode = textAt(object, 'spec', 'mode')
  if (mode === 'sidecar') return EXISTS
  const counts = fractionIn(textAt(object, 'status', 'scale', 'statusReplicas'))
  // Older versions do not count the pods of a DaemonSet.
  if (!counts) return mode === 'daemonset' ? judgeVersion(object) : lacking(object, 'count of replicas')
  const isScaled = mode === 'daemonset' || at(object, 'spec', 'autoscaler') !== undefined
  const wanted = Math.max(counts.of, isScaled ? 0 : (numberAt(object, 'spec', 'replicas') ?? 1))
  return staleGeneration(object) ?? (counts.have >= wanted ? ready : pending)(`${counts.have} of ${wanted} ready`)
}
