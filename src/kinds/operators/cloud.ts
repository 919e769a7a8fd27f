import { at, numberAt } from '../../model/json.js'
import { project } from '../definition.js'
import { judgeByConventions } from '../generic/conventions.js'
import {
  allOf,
  byConditions,
  byPhase,
  existsWithoutComplaint,
  judgeCount,
  needing,
  type ObjectRule,
} from '../generic/rules.js'
import { conditionOf, unobserved } from '../status.js'

const judgeManagedResource = byConditions({
  all: ['Ready', 'Synced'],
  ifPresent: ['LastAsyncOperation', 'AsyncOperation'],
})

// Cluster API's v1beta2 sums a cluster up in Available, where v1beta1 has Ready.
const judgeClusterSummary: ObjectRule = (object) =>
  needing(conditionOf(object, 'Available') ? 'Available' : 'Ready')(object)

export const cloudKinds = [
  ...project('ACK', ['*.services.k8s.aws'], {
    '*': {
      meaning: '`ACK.ResourceSynced` is true, with no recoverable error. `ACK.Terminal` fails.',
      judge: byConditions({
        all: ['ACK.ResourceSynced'],
        ifPresent: ['Ready'],
        none: ['ACK.Recoverable'],
        fatal: ['ACK.Terminal'],
      }),
    },
  }),
  ...project('Cluster API', ['cluster.x-k8s.io'], {
    Cluster: {
      meaning: 'The phase is `Provisioned`, `Available` or `Ready` is true, and the conventions agree. `Failed` fails.',
      judge: allOf(judgeClusterSummary, byPhase({ ready: ['Provisioned'], failed: ['Failed'] })),
    },
    'Machine MachineDeployment MachinePool': {
      meaning: 'The phase is `Running` and the conventions agree.',
      judge: allOf(judgeByConventions, byPhase({ ready: ['Running'] })),
    },
    MachineHealthCheck: {
      meaning: 'Every machine that it expects is healthy.',
      judge: (object) =>
        unobserved(object) ?? judgeCount(object, 'currentHealthy', numberAt(object, 'status', 'expectedMachines') ?? 0),
    },
  }),
  ...project('Config Connector', ['*.cnrm.cloud.google.com'], {
    '*': {
      meaning: "`Ready` is true. The operator's own objects, which have no conditions, are `healthy`.",
      judge: (object) =>
        (at(object, 'status', 'healthy') === undefined ? byConditions({ all: ['Ready'] }) : judgeByConventions)(object),
    },
  }),
  ...project('Crossplane', ['pkg.crossplane.io'], {
    'Configuration Function Provider': {
      meaning: '`Installed` and `Healthy` are true.',
      judge: byConditions({ all: ['Installed', 'Healthy'] }),
    },
  }),
  ...project('Crossplane', ['*.crossplane.io', '*.upbound.io'], {
    'ClusterProviderConfig ProviderConfig ProviderConfigUsage StoreConfig': {
      meaning: 'It exists and reports no error.',
      judge: existsWithoutComplaint,
    },
    '*': {
      meaning:
        'A managed resource is `Ready` and `Synced`, and its last operation has finished well. Other kinds follow the conventions.',
      judge: (object) => (at(object, 'spec', 'forProvider') ? judgeManagedResource : judgeByConventions)(object),
    },
  }),
  ...project('Karpenter', ['karpenter.azure.com', 'karpenter.k8s.aws', 'karpenter.sh'], {
    'AKSNodeClass EC2NodeClass NodeClaim NodePool': {
      meaning: '`Ready` is true, and a claim is not being disrupted.',
      judge: byConditions({ all: ['Ready'], none: ['DisruptionReason', 'InstanceTerminating'] }),
    },
  }),
]
