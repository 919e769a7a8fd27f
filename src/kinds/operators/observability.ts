import { at, numberAt, textAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import { EXISTS, pending, ready, type Verdict } from '../../model/verdict.js'
import { NO_READY_CONDITION } from '../definition.js'
import { fractionIn } from '../generic/count-signals.js'
import { operator } from '../generic/evidence.js'
import { OWNS_WORKLOADS, workloadsOf } from '../generic/owned.js'
import { allOf, byConditions, byField, existsWithoutComplaint, judgeCount, lacking } from '../generic/rules.js'
import { staleGeneration } from '../status.js'

export const observabilityKinds = [
  ...operator('Fluent Operator', ['fluentbit.fluent.io'], {
    'Collector FluentBit': {
      source: 'fluent/fluent-operator/controllers',
      meaning: 'It exists, and the workload that it owns is ready. It gets no status.',
      ...NO_READY_CONDITION,
      ...OWNS_WORKLOADS,
      judge(object, context) {
        const { workloads, isComplete } = workloadsOf(object, context)
        return isComplete && workloads.length === 0 ? pending('its controller has not made its workload yet') : EXISTS
      },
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
      meaning: 'Its controller has written a version, and its Deployment is ready.',
      ...OWNS_WORKLOADS,
      judge: byField('version'),
    },
  }),
  ...operator('Prometheus Operator', ['monitoring.coreos.com'], {
    'Alertmanager Prometheus PrometheusAgent ThanosRuler': {
      source: 'prometheus-operator/prometheus-operator/pkg/prometheus/operator.go',
      meaning: '`Available` and `Reconciled` are true, and every replica is updated.',
      ...NO_READY_CONDITION,
      judge: allOf(byConditions({ all: ['Available'], ifPresent: ['Reconciled'] }), judgeShards),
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

/** The status counts the replicas of all shards together. */
function judgeShards(object: KubeObject): Verdict {
  const wanted = (numberAt(object, 'spec', 'replicas') ?? 1) * (numberAt(object, 'spec', 'shards') ?? 1)
  return judgeCount(object, 'updatedReplicas', Math.max(wanted, numberAt(object, 'status', 'replicas') ?? 0))
}

function judgeCollector(object: KubeObject): Verdict {
  if (textAt(object, 'spec', 'mode') === 'sidecar') return EXISTS
  const counts = fractionIn(textAt(object, 'status', 'scale', 'statusReplicas'))
  if (!counts) return lacking(object, 'count of replicas')
  const isScaled = textAt(object, 'spec', 'mode') === 'daemonset' || at(object, 'spec', 'autoscaler') !== undefined
  const wanted = Math.max(counts.of, isScaled ? 0 : (numberAt(object, 'spec', 'replicas') ?? 1))
  return staleGeneration(object) ?? (counts.have >= wanted ? ready : pending)(`${counts.have} of ${wanted} ready`)
}
