// Kinds that run, queue or disturb pods.
import { at, listAt, numberAt, textAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import { NO_READY_CONDITION, type RuleContext } from '../definition.js'
import { asObserved, unansweredEdit } from '../generation.js'
import { judgeByConventions } from '../generic/conventions.js'
import { heldBack } from '../generic/count-signals.js'
import { operator } from '../generic/evidence.js'
import { ownedBy, prefetchOwned } from '../generic/owned.js'
import { allOf, byConditions, byField, byPhase, judgeCount, observedWithoutComplaint } from '../generic/rules.js'
import { trueCondition } from '../status.js'

const GAME_SERVER_SET = { group: 'agones.dev', kind: 'GameServerSet' }
// PodHttpChaos, PodIOChaos and PodNetworkChaos are the controller's notes on one pod, and get no conditions.
const EXPERIMENTS =
  'AWSChaos AzureChaos BlockChaos DNSChaos GCPChaos HTTPChaos IOChaos JVMChaos KernelChaos NetworkChaos PhysicalMachineChaos PodChaos StressChaos TimeChaos'

const inUseOf = (object: KubeObject): number =>
  (numberAt(object, 'status', 'allocatedReplicas') ?? 0) + (numberAt(object, 'status', 'reservedReplicas') ?? 0)

/** Servers that fail are deleted and made again, so a set may want some and have none. */
const keepsSpares = (set: KubeObject): boolean =>
  (numberAt(set, 'status', 'readyReplicas') ?? 0) > 0 || (numberAt(set, 'spec', 'replicas') ?? 0) > inUseOf(set)

/** Its counts add up all templates. A server that is in use is not counted as ready, and outlasts a rollout. */
function judgeFleet(fleet: KubeObject, context: RuleContext): Verdict {
  const inUse = inUseOf(fleet)
  const spare = Math.max((numberAt(fleet, 'spec', 'replicas') ?? 0) - inUse, 0)
  const serving = ownedBy(fleet, GAME_SERVER_SET, context)?.filter(keepsSpares)
  if (serving && serving.length > 1) return pending('game servers of an earlier template have yet to be replaced')
  return allOf(
    () => judgeCount(fleet, 'readyReplicas', spare),
    () => judgeCount(fleet, 'replicas', spare + inUse),
  )(fleet)
}

/** `AllRecovered` is also true before a fault is injected, and where it never could be. */
function judgeChaos(object: KubeObject): Verdict {
  const isOver = textAt(object, 'status', 'experiment', 'desiredPhase') === 'Stop'
  const verdict = byConditions({ all: ['Selected', isOver ? 'AllRecovered' : 'AllInjected'], none: ['Paused'] })(object)
  const records = listAt(object, 'status', 'experiment', 'containerRecords')
  const hasMissed = isOver && records.some((record) => at(record, 'injectedCount') === 0)
  return verdict.state === 'ready' && hasMissed ? pending('it ended before its fault reached every target') : verdict
}

/** A partition that is a share below 100% lets one of several pods through, even where it rounds up to all. */
function podsToUpdate(object: KubeObject, pods: number): number {
  const wanted = pods - heldBack(object.spec, pods)
  const share = textAt(object, 'spec', 'updateStrategy', 'partition')
  return wanted === 0 && pods > 1 && share !== '' && share !== '100%' ? 1 : wanted
}

function judgeSidecarSet(object: KubeObject): Verdict {
  const own = observedWithoutComplaint(object)
  if (own.state !== 'ready' || textAt(object, 'spec', 'updateStrategy', 'type') === 'NotUpdate') return own
  const pods = numberAt(object, 'status', 'matchedPods') ?? 0
  const wanted = podsToUpdate(object, pods)
  const isUpdated = (numberAt(object, 'status', 'updatedPods') ?? 0) >= wanted
  return isUpdated ? judgeCount(object, 'readyPods', pods) : judgeCount(object, 'updatedPods', wanted)
}

/** A stopped machine's `observedGeneration` does not follow its spec. */
function isSwitchedOff(machine: KubeObject): boolean {
  const isLeftOff =
    at(machine, 'spec', 'running') !== true && /^(?:|Halted|Manual)$/.test(textAt(machine, 'spec', 'runStrategy'))
  return isLeftOff && textAt(machine, 'status', 'printableStatus') === 'Stopped' && !trueCondition(machine, 'Failure')
}

export const computeKinds = [
  ...operator('Agones', ['agones.dev'], {
    Fleet: {
      source: 'googleforgames/agones/pkg/fleets/controller.go',
      meaning:
        'Every game server is ready, allocated or reserved, and the ready ones are all of one GameServerSet. Allocated ones may be of an earlier template.',
      ...NO_READY_CONDITION,
      prefetch: prefetchOwned(GAME_SERVER_SET),
      judge: judgeFleet,
    },
    GameServer: {
      source: 'googleforgames/agones/pkg/apis/agones/v1/gameserver.go',
      meaning: 'The state is `Ready`, `Allocated` or `Reserved`.',
      ...NO_READY_CONDITION,
      judge: byPhase({ field: 'state', ready: ['Ready', 'Allocated', 'Reserved'] }),
    },
  }),
  ...operator('Agones', ['autoscaling.agones.dev'], {
    FleetAutoscaler: {
      source: 'googleforgames/agones/pkg/fleetautoscalers/controller.go',
      meaning: '`ableToScale` is true.',
      ...NO_READY_CONDITION,
      judge: (object) =>
        at(object, 'status', 'ableToScale') === false
          ? pending('ableToScale is false')
          : byField('ableToScale')(object),
    },
  }),
  ...operator('Chaos Mesh', ['chaos-mesh.org'], {
    [EXPERIMENTS]: {
      source: 'chaos-mesh/chaos-mesh/controllers/common/condition/controller.go',
      meaning: 'Its fault is injected into every target, or was and has been taken back. It is not paused.',
      ...NO_READY_CONDITION,
      judge: judgeChaos,
    },
  }),
  ...operator('KubeVirt', ['kubevirt.io'], {
    VirtualMachine: {
      source: 'kubevirt/kubevirt/pkg/virt-controller/watch/vm/vm.go',
      meaning: 'The conventions hold. One that is stopped, and not set to start by itself, blocks only if you name it.',
      isAtRest: isSwitchedOff,
      judge: (machine, { member }) =>
        member && isSwitchedOff(machine) ? ready('stopped, as its spec asks') : judgeByConventions(machine),
    },
  }),
  ...operator('Kueue', ['kueue.x-k8s.io'], {
    AdmissionCheck: {
      source: 'kubernetes-sigs/kueue/pkg/controller/admissionchecks/provisioning/admissioncheck_reconciler.go',
      meaning: '`Active` is true. It is written only when it changes, so it may name an earlier generation.',
      ...NO_READY_CONDITION,
      judge: (object, { view }) =>
        unansweredEdit(object, view) ?? byConditions({ all: ['Active'] })(asObserved(object)),
    },
  }),
  ...operator('OpenKruise', ['apps.kruise.io', 'policy.kruise.io'], {
    SidecarSet: {
      source: 'openkruise/kruise/pkg/controller/sidecarset/sidecarset_processor.go',
      meaning:
        'Every pod that it matches is ready, and updated as far as the partition allows. It may match none, and with `NotUpdate` none counts.',
      ...NO_READY_CONDITION,
      judge: judgeSidecarSet,
    },
    'PodProbeMarker PodUnavailableBudget': {
      source: 'openkruise/kruise/pkg/controller',
      meaning: 'Its controller has seen the present generation.',
      ...NO_READY_CONDITION,
      judge: observedWithoutComplaint,
    },
  }),
]
