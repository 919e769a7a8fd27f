// Configuration that would need only to exist, but for an answer that the conventions miss or misread.
import { at, listAt, numberAt, textAt } from '../../model/json.js'
import { annotationOf, type KubeObject } from '../../model/object.js'
import { oneLine } from '../../model/text.js'
import { EXISTS, pending, type Verdict } from '../../model/verdict.js'
import { NO_READY_CONDITION, project } from '../definition.js'
import { asObserved } from '../generation.js'
import { allOf, byField, byPhase, existsWithoutComplaint } from '../generic/rules.js'
import { conditionOf, conditionsOf, describeCondition, withoutConditions, type StatusCondition } from '../status.js'

/** With a wrong token or URL, older versions write no status at all. */
function judgeRegistration(object: KubeObject): Verdict {
  const isRegistered = Boolean(annotationOf(object, 'runner-scale-set-id'))
  return isRegistered ? EXISTS : pending("it is not registered with GitHub yet; its controller's log says why")
}

function judgeAllocation(object: KubeObject): Verdict {
  const condition = conditionOf(object, 'Allocatable')
  const isRefused = condition?.status === 'False' && at(object, 'spec', 'disabled') !== true
  return isRefused ? pending(describeCondition(condition)) : EXISTS
}

/** The type ends in the name of a node, whose words mean nothing. */
function judgeZones(object: KubeObject): Verdict {
  const isOfZone = ({ type }: StatusCondition): boolean => type.startsWith('Ready-In-Zone-')
  const unmet = conditionsOf(object).find((condition) => isOfZone(condition) && condition.status !== 'True')
  return unmet ? pending(describeCondition(unmet)) : existsWithoutComplaint(withoutConditions(object, isOfZone))
}

/** Each tag has a generation of its own, and its newest item names the one that was imported. */
function judgeImports(object: KubeObject): Verdict {
  const imported = new Map(
    listAt(object, 'status', 'tags').map((tag) => [at(tag, 'tag'), numberAt(listAt(tag, 'items')[0], 'generation')]),
  )
  const awaited = listAt(object, 'spec', 'tags').find(
    (tag) =>
      at(tag, 'from', 'kind') === 'DockerImage' &&
      at(tag, 'reference') !== true &&
      (imported.get(at(tag, 'name')) ?? -1) < (numberAt(tag, 'generation') ?? 0),
  )
  return awaited ? pending(oneLine(`the tag ${textAt(awaited, 'name')} has not been imported yet`)) : EXISTS
}

/** Its condition is written only when the errors change, so it may name an earlier generation. */
function judgePeers(object: KubeObject): Verdict {
  const peers = listAt(object, 'status', 'bgpInstances').flatMap((instance) => listAt(instance, 'peers'))
  const down = peers.find((peer) => at(peer, 'peeringState') !== 'established')
  if (!down) return existsWithoutComplaint(asObserved(object))
  return pending(oneLine(`the session with ${textAt(down, 'name')} is ${textAt(down, 'peeringState') || 'not begun'}`))
}

export const answeredKinds = [
  ...project('AAD Pod Identity', ['aadpodidentity.k8s.io'], {
    AzureAssignedIdentity: {
      source: 'Azure/aad-pod-identity/pkg/mic/mic.go',
      meaning: 'The status is `Assigned`.',
      ...NO_READY_CONDITION,
      judge: byPhase({ field: 'status', ready: ['Assigned'] }),
    },
  }),
  ...project('Actions Runner Controller', ['actions.github.com'], {
    AutoscalingRunnerSet: {
      source: 'actions/actions-runner-controller/controllers/actions.github.com/autoscalingrunnerset_controller.go',
      meaning: 'It is registered with GitHub. Its phase, where it has one, is `Running`.',
      ...NO_READY_CONDITION,
      judge: allOf(existsWithoutComplaint, judgeRegistration),
    },
  }),
  ...project('Calico', ['crd.projectcalico.org', 'projectcalico.org'], {
    IPPool: {
      source: 'projectcalico/calico/kube-controllers/pkg/controllers/ippool/pool_controller.go',
      meaning: 'It exists. Unless you have disabled it, `Allocatable` must not be false.',
      ...NO_READY_CONDITION,
      judge: judgeAllocation,
    },
  }),
  ...project('Cilium', ['cilium.io'], {
    CiliumBGPNodeConfig: {
      source: 'cilium/cilium/pkg/bgp/manager/reconciler/crd_status.go',
      meaning: 'It exists, reports no error, and every session that it lists is `established`.',
      ...NO_READY_CONDITION,
      judge: judgePeers,
    },
  }),
  ...project('Cluster API', ['infrastructure.cluster.x-k8s.io'], {
    HCloudMachineTemplate: {
      source: 'syself/cluster-api-provider-hetzner/controllers/hcloudmachinetemplate_controller.go',
      meaning: 'It exists and reports no problem. No cluster has to use it yet.',
      ...NO_READY_CONDITION,
      judge: (object) =>
        conditionOf(object, 'Available')?.reason === 'WaitingForOwnerCluster' ? EXISTS : existsWithoutComplaint(object),
    },
    VSphereClusterIdentity: {
      source: 'kubernetes-sigs/cluster-api-provider-vsphere/controllers/vsphereclusteridentity_controller.go',
      meaning: '`ready` is true, and no condition reports a problem.',
      ...NO_READY_CONDITION,
      judge: allOf(existsWithoutComplaint, byField('ready')),
    },
  }),
  ...project('Network Policy API', ['policy.networking.k8s.io'], {
    '*': {
      source: 'ovn-kubernetes/ovn-kubernetes/go-controller/pkg/ovn/controller/admin_network_policy/status.go',
      meaning: 'It exists, and no zone or other condition reports a problem.',
      ...NO_READY_CONDITION,
      judge: judgeZones,
    },
  }),
  ...project('OpenShift', ['image.openshift.io'], {
    ImageStream: {
      source: 'openshift/openshift-controller-manager/pkg/image/controller/imagestream_controller.go',
      meaning: 'It exists, and each tag that names an image in a registry has been imported.',
      ...NO_READY_CONDITION,
      judge: allOf(existsWithoutComplaint, judgeImports),
    },
  }),
  ...project('VictoriaMetrics', ['operator.victoriametrics.com'], {
    '*Config *Scrape VMProbe VMRule VMUser': {
      source: 'VictoriaMetrics/operator/internal/controller/operator/factory/reconcile/status.go',
      meaning: 'It exists, and whatever selects it has applied the present generation.',
      ...NO_READY_CONDITION,
      // Only what selects it writes its status, so that of an ignored one never follows an edit.
      judge: (object) => (at(object, 'status', 'updateStatus') === 'ignored' ? EXISTS : existsWithoutComplaint(object)),
    },
  }),
]
