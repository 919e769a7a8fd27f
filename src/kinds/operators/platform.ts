import { at, fieldsAt, listAt, textAt } from '../../model/json.js'
import { annotationOf, generationOf, nameOf, namespaceOf, type GroupKind, type KubeObject } from '../../model/object.js'
import { chained, oneLine } from '../../model/text.js'
import { pending, ready, warned, type Verdict } from '../../model/verdict.js'
import { CONFIG_MAP } from '../builtin.js'
import { NO_READY_CONDITION, type KindBehavior, type RuleContext } from '../definition.js'
import { asObserved } from '../generation.js'
import { isAboutPresentSpec } from '../generic/edits.js'
import { operator } from '../generic/evidence.js'
import { statusMessage } from '../generic/field-signals.js'
import { ownedBy, ownedMembers, OWNS_WORKLOADS, prefetchOwned } from '../generic/owned.js'
import {
  allOf,
  byConditions,
  byField,
  byPhase,
  existsWithoutComplaint,
  lacking,
  needing,
  type ObjectRule,
} from '../generic/rules.js'
import { conditionOf, describeCondition, outdated, staleGeneration, trueCondition } from '../status.js'
import { openShiftKinds } from './openshift.js'

const INTEGRATION = { group: 'camel.apache.org', kind: 'Integration' }
const KNATIVE_SUBSCRIPTION = { group: 'messaging.knative.dev', kind: 'Subscription' }
const CLUSTER_SERVICE_VERSION = { group: 'operators.coreos.com', kind: 'ClusterServiceVersion' }

const judgeReady = byConditions({ all: ['Ready'] })

export const platformKinds = [
  ...operator('Camel K', ['camel.apache.org'], {
    Integration: {
      source: 'apache/camel-k/pkg/controller/integration/monitor.go',
      meaning: '`Ready` is true, and its Deployment is ready. The ways of running that it does not use do not block.',
      // `Ready` counts the pods of earlier versions too.
      ...OWNS_WORKLOADS,
      judge: judgeReady,
    },
    Pipe: {
      source: 'apache/camel-k/pkg/controller/pipe/monitor.go',
      meaning: '`Ready` is true, and its Integration is ready.',
      // It copies the Integration's `Ready` without looking at which generation that is about.
      ...followedBy(judgeReady, INTEGRATION, nameOf),
      prefetch(ref, view) {
        view.prefetch(INTEGRATION, ref.namespace, { name: ref.name })
        OWNS_WORKLOADS.prefetch?.(ref, view)
      },
    },
  }),
  ...operator('Cluster API Operator', ['operator.cluster.x-k8s.io'], {
    '*Provider': {
      source: 'kubernetes-sigs/cluster-api-operator/internal/controller/healthcheck/healthcheck_controller.go',
      meaning: '`Ready` and `ProviderInstalled` are true, the conventions agree, and its Deployment is ready.',
      ...OWNS_WORKLOADS,
      // `Ready` is written only when it changes, so only the status as a whole names the present generation.
      judge: (object) => outdated(object) ?? needing('Ready', 'ProviderInstalled')(asObserved(object)),
    },
  }),
  ...openShiftKinds,
  ...operator(
    'Gatekeeper',
    ['constraints.gatekeeper.sh', 'expansion.gatekeeper.sh', 'mutations.gatekeeper.sh', 'templates.gatekeeper.sh'],
    {
      '*': {
        source: 'open-policy-agent/gatekeeper/pkg/controller/constraint/constraint_controller.go',
        meaning: 'Every Gatekeeper pod that reports on it has taken in the present generation, without errors.',
        judge: judgeByPod,
      },
    },
  ),
  ...operator('KEDA', ['keda.sh'], {
    'ScaledJob ScaledObject': {
      source: 'kedacore/keda/controllers/keda/scaledobject_controller.go',
      meaning:
        '`Ready` is true, and it is not on its fallback. It need not be `Active`. If you name it, it must not be wholly paused.',
      // A chart may ship it paused, and Flagger keeps that of a canary paused between releases.
      judge: (object, { member }) =>
        byConditions({ all: ['Ready'], none: member || scalesOneWay(object) ? ['Fallback'] : ['Fallback', 'Paused'] })(
          object,
        ),
    },
  }),
  ...operator('Knative', ['serving.knative.dev'], {
    '*': {
      source: 'knative/serving/pkg/reconciler/service/service.go',
      meaning: '`Ready` is true, also when it is scaled to zero.',
      judge: judgeReady,
    },
  }),
  ...operator('Knative', ['eventing.knative.dev', 'messaging.knative.dev'], {
    'Broker Channel EventPolicy EventType InMemoryChannel RequestReply Subscription Trigger': {
      source: 'knative/eventing/pkg/reconciler',
      meaning: '`Ready` is true.',
      judge: judgeReady,
    },
    EventTransform: {
      source: 'knative/eventing/pkg/apis/eventing/v1alpha1/eventtransform_lifecycle.go',
      meaning: '`Ready` is true, and its Deployment is ready.',
      // `Ready` counts the pods of earlier versions too.
      ...OWNS_WORKLOADS,
      judge: judgeReady,
    },
  }),
  ...operator('Knative', ['flows.knative.dev'], {
    'Parallel Sequence': {
      source: 'knative/eventing/pkg/reconciler/sequence/sequence.go',
      meaning: '`Ready` is true, and its Subscriptions are ready.',
      // It copies the `Ready` of a Subscription that it has only just edited.
      prefetch: prefetchOwned(KNATIVE_SUBSCRIPTION),
      members: ownedMembers((flow, context) => ownedBy(flow, KNATIVE_SUBSCRIPTION, context)),
      judge: judgeReady,
    },
  }),
  ...operator('Knative', ['operator.knative.dev', 'sources.knative.dev'], {
    '*': {
      source: 'knative/operator/pkg/reconciler/common/deployments.go',
      meaning: '`Ready` is true, and its workloads are ready.',
      // `Ready` only asks that its Deployments be available, as they are on their old pods.
      ...OWNS_WORKLOADS,
      judge: judgeReady,
    },
  }),
  ...operator('KubeVela', ['core.oam.dev'], {
    'ComponentDefinition PolicyDefinition TraitDefinition WorkflowStepDefinition': {
      source: 'kubevela/kubevela/pkg/controller/core.oam.dev/v1beta1/core',
      meaning:
        'Its schema is stored, as `configMapRef` says, and `Synced` is not false, or is left from an earlier revision.',
      ...NO_READY_CONDITION,
      judge: judgeVelaDefinition,
    },
  }),
  ...operator('Mattermost', ['installation.mattermost.com'], {
    Mattermost: {
      source: 'mattermost/mattermost-operator/controllers/mattermost/mattermost/health_check.go',
      meaning:
        'The state is `stable`, with no error or refused patch, and its workloads are ready. `ready` comes with the first new pod.',
      ...NO_READY_CONDITION,
      ...OWNS_WORKLOADS,
      judge: allOf(byPhase({ field: 'state', ready: ['stable'] }), existsWithoutComplaint, judgeResourcePatches),
    },
  }),
  ...operator('Operator Lifecycle Manager', ['operators.coreos.com'], {
    Subscription: {
      source: 'operator-framework/operator-lifecycle-manager/pkg/controller/operators/catalog/operator.go',
      meaning:
        'The state is `AtLatestKnown`, nothing is pending or has failed, and its ClusterServiceVersion is ready. An upgrade that awaits approval blocks only if it is to `startingCSV`, or follows an edit while that is not installed.',
      // The state only says that the ClusterServiceVersion exists.
      ...followedBy(judgeSubscription, CLUSTER_SERVICE_VERSION, installedVersionOf),
    },
    ClusterServiceVersion: {
      source: 'operator-framework/operator-lifecycle-manager/pkg/controller/operators/olm/operator.go',
      meaning: 'The phase is `Succeeded`.',
      judge: byPhase({ ready: ['Succeeded'] }),
    },
    CatalogSource: {
      source: 'operator-framework/operator-lifecycle-manager/pkg/controller/operators/catalog/operator.go',
      meaning: 'Its connection is `READY`, and it reports no error.',
      judge: allOf(byPhase({ field: 'connectionState.lastObservedState', ready: ['READY'] }), judgeCatalogError),
    },
    OperatorGroup: {
      source: 'operator-framework/operator-lifecycle-manager/pkg/controller/operators/olm/operatorgroup.go',
      meaning: 'It exists, is the only one in its namespace, and does not lack its ServiceAccount.',
      skipsEditHold: true,
      judge: byConditions({ all: [], none: ['MultipleOperatorGroup', 'OperatorGroupServiceAccount'] }),
    },
  }),
  ...operator('Vertical Pod Autoscaler', ['autoscaling.k8s.io'], {
    VerticalPodAutoscaler: {
      source: 'kubernetes/autoscaler/vertical-pod-autoscaler/pkg/recommender/input/cluster_feeder.go',
      meaning: 'It exists and its configuration is not refused. It need not have a recommendation.',
      skipsEditHold: true,
      judge: byConditions({ all: [], none: ['ConfigUnsupported'] }),
    },
  }),
  ...operator('Volcano', ['scheduling.volcano.sh'], {
    Queue: {
      source: 'volcano-sh/volcano/pkg/controllers/queue/queue_controller_action.go',
      meaning: 'The state is `Open`.',
      ...NO_READY_CONDITION,
      skipsEditHold: true,
      judge: byPhase({ field: 'state', ready: ['Open'] }),
    },
  }),
]

/** For a kind that hands its work to one other object. Until the rule holds, that one may be the last deploy's. */
function followedBy(
  judge: ObjectRule,
  kind: GroupKind,
  nameIn: (object: KubeObject) => string,
): Pick<KindBehavior, 'judge' | 'members'> {
  return {
    judge,
    members(object, { hasUserRule, view }) {
      const name = nameIn(object)
      if (!name || hasUserRule || judge(object).state !== 'ready' || !isAboutPresentSpec(object, view)) return []
      return [{ type: 'object', kind, namespace: namespaceOf(object), name, mayBeUnreadable: true }]
    },
  }
}

/** An edit that mends a schema does not clear its error. The latest revision's own ConfigMap tells of that. */
function judgeVelaDefinition(object: KubeObject, { view, shallow }: RuleContext): Verdict {
  const stored = byField('configMapRef')(object)
  const synced = conditionOf(object, 'Synced')
  if (!synced || synced.status === 'True') return stored
  const revision = textAt(object, 'status', 'latestRevision', 'name')
  const name = textAt(object, 'status', 'configMapRef').slice(0, -nameOf(object).length) + revision
  const mayBeMended =
    stored.state === 'ready' && revision !== '' && synced.message.startsWith('cannot store capability')
  const copies =
    mayBeMended && !shallow ? view.peek(CONFIG_MAP, namespaceOf(object), { name, metadataOnly: true }) : undefined
  return copies?.length ? stored : pending(describeCondition(synced))
}

/** The operator goes on without a patch that it cannot apply. */
function judgeResourcePatches(object: KubeObject): Verdict {
  const refused = Object.entries(fieldsAt(object, 'status', 'resourcePatch')).find(([, patch]) => at(patch, 'error'))
  return refused ? pending(oneLine(chained(refused[0], textAt(refused[1], 'error')))) : ready('no patch is refused')
}

function installedVersionOf(subscription: KubeObject): string {
  return textAt(subscription, 'status', 'installedCSV')
}

function judgeSubscription(object: KubeObject): Verdict {
  const installed = installedVersionOf(object)
  // Manual approval is how a version is pinned. After an edit, though, the upgrade may be what this deploy asks for.
  const starting = textAt(object, 'spec', 'startingCSV')
  const isAskedFor = starting !== '' && starting === textAt(object, 'status', 'currentCSV')
  const isPinned =
    installed !== '' &&
    trueCondition(object, 'InstallPlanPending')?.reason === 'RequiresApproval' &&
    (installed === starting || (generationOf(object) === 1 && !isAskedFor))
  const failures = ['ResolutionFailed', 'InstallPlanFailed', 'BundleUnpackFailed']
  if (isPinned) {
    const verdict = byConditions({ all: [], none: failures })(object)
    return warned(verdict, oneLine(`it stays at ${installed}, as an upgrade awaits approval`))
  }
  return allOf(
    byConditions({ all: [], none: [...failures, 'BundleUnpacking', 'InstallPlanPending'] }),
    byPhase({ field: 'state', ready: ['AtLatestKnown'] }),
  )(object)
}

/** An error leaves the state of the last connection in place. With a bad polling interval, the catalog still serves. */
function judgeCatalogError(object: KubeObject): Verdict {
  const reason = textAt(object, 'status', 'reason')
  return reason && reason !== 'InvalidIntervalError'
    ? pending(oneLine(chained(reason, textAt(object, 'status', 'message'))))
    : ready('it reports no error')
}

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
