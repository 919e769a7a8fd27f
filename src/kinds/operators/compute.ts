// Kinds that run, queue or disturb pods.
import { at, listAt, textAt } from '../../model/json.js'
import type { KubeObject } from '../../model/object.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import { NO_READY_CONDITION } from '../definition.js'
import { asObserved, unansweredEdit } from '../generation.js'
import { judgeByConventions } from '../generic/conventions.js'
import { operator } from '../generic/evidence.js'
import { byConditions } from '../generic/rules.js'
import { trueCondition } from '../status.js'
import { agonesKinds } from './agones.js'
import { kruiseKinds } from './kruise.js'

// PodHttpChaos, PodIOChaos and PodNetworkChaos are the controller's notes on one pod, and get no conditions.
const EXPERIMENTS =
  'AWSChaos AzureChaos BlockChaos DNSChaos GCPChaos HTTPChaos IOChaos JVMChaos KernelChaos NetworkChaos PhysicalMachineChaos PodChaos StressChaos TimeChaos'

/** `AllRecovered` is also true before a fault is injected, and where it never could be. */
function judgeChaos(object: KubeObject): Verdict {
  const isOver = textAt(object, 'status', 'experiment', 'desiredPhase') === 'Stop'
  const verdict = byConditions({ all: ['Selected', isOver ? 'AllRecovered' : 'AllInjected'], none: ['Paused'] })(object)
  const records = listAt(object, 'status', 'experiment', 'containerRecords')
  const hasMissed = isOver && records.some((record) => at(record, 'injectedCount') === 0)
  return verdict.state === 'ready' && hasMissed ? pending('it ended before its fault reached every target') : verdict
}

/** A stopped machine's `observedGeneration` does not follow its spec. */
function isSwitchedOff(machine: KubeObject): boolean {
  const isLeftOff =
    at(machine, 'spec', 'running') !== true && /^(?:|Halted|Manual)$/.test(textAt(machine, 'spec', 'runStrategy'))
  return isLeftOff && textAt(machine, 'status', 'printableStatus') === 'Stopped' && !trueCondition(machine, 'Failure')
}

export const computeKinds = [
  ...agonesKinds,
  ...kruiseKinds,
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
]
