import { EXISTS } from '../../model/verdict.js'
import { NO_READY_CONDITION, type KindDefinition } from '../definition.js'

// Kubernetes' own kinds that have no status, or one that only keeps accounts.
const KINDS = new Map([
  ['', ['Endpoints', 'Event', 'LimitRange', 'PodTemplate', 'ResourceQuota', 'ServiceAccount']],
  [
    'admissionregistration.k8s.io',
    [
      'MutatingAdmissionPolicy',
      'MutatingAdmissionPolicyBinding',
      'ValidatingAdmissionPolicy',
      'ValidatingAdmissionPolicyBinding',
    ],
  ],
  ['apps', ['ControllerRevision']],
  ['certificates.k8s.io', ['ClusterTrustBundle']],
  ['coordination.k8s.io', ['Lease', 'LeaseCandidate']],
  ['discovery.k8s.io', ['EndpointSlice']],
  ['events.k8s.io', ['Event']],
  ['flowcontrol.apiserver.k8s.io', ['FlowSchema', 'PriorityLevelConfiguration']],
  ['networking.k8s.io', ['IPAddress', 'IngressClass', 'NetworkPolicy']],
  ['node.k8s.io', ['RuntimeClass']],
  ['policy', ['PodSecurityPolicy']],
  ['rbac.authorization.k8s.io', ['ClusterRole', 'ClusterRoleBinding', 'Role', 'RoleBinding']],
  ['resource.k8s.io', ['DeviceClass', 'DeviceTaintRule', 'ResourceClaim', 'ResourceClaimTemplate', 'ResourceSlice']],
  ['scheduling.k8s.io', ['PriorityClass']],
  ['storage.k8s.io', ['CSIDriver', 'CSINode', 'CSIStorageCapacity', 'StorageClass', 'VolumeAttributesClass']],
])

const BY_EXISTING = { ...NO_READY_CONDITION, judge: () => EXISTS }

export const configurationKinds: readonly KindDefinition[] = [
  { ...BY_EXISTING, groups: [''], kinds: ['ConfigMap', 'Secret'], metadataOnly: true },
  ...[...KINDS].map(([group, kinds]) => ({ ...BY_EXISTING, groups: [group], kinds })),
]
