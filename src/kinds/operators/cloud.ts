import { at, numberAt } from '../../model/json.js'
import type { KindDefinition } from '../definition.js'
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

const CROSSPLANE = ['*.crossplane.io', '*.upbound.io']
const CLUSTER_API = ['cluster.x-k8s.io']

const judgeManagedResource = byConditions({
  all: ['Ready', 'Synced'],
  ifPresent: ['LastAsyncOperation', 'AsyncOperation'],
})

// Cluster API's v1beta2 sums a cluster up in Available, where v1beta1 has Ready.
const judgeClusterSummary: ObjectRule = (object) =>
  needing(conditionOf(object, 'Available') ? 'Available' : 'Ready')(object)

export const cloudKinds: readonly KindDefinition[] = [
  {
    project: 'ACK',
    groups: ['*.services.k8s.aws'],
    meaning: '`ACK.ResourceSynced` is true, with no recoverable error. `ACK.Terminal` fails.',
    judge: byConditions({
      all: ['ACK.ResourceSynced'],
      ifPresent: ['Ready'],
      none: ['ACK.Recoverable'],
      fatal: ['ACK.Terminal'],
    }),
  },
  {
    project: 'Cluster API',
    groups: CLUSTER_API,
    kinds: ['Cluster'],
    meaning: 'The phase is `Provisioned`, `Available` or `Ready` is true, and the conventions agree. `Failed` fails.',
    judge: allOf(judgeClusterSummary, byPhase({ ready: ['Provisioned'], failed: ['Failed'] })),
  },
  {
    project: 'Cluster API',
    groups: CLUSTER_API,
    kinds: ['Machine', 'MachineDeployment', 'MachinePool'],
    meaning: 'The phase is `Running` and the conventions agree.',
    judge: allOf(judgeByConventions, byPhase({ ready: ['Running'] })),
  },
  {
    project: 'Cluster API',
    groups: CLUSTER_API,
    kinds: ['MachineHealthCheck'],
    meaning: 'Every machine that it expects is healthy.',
    judge: (object) =>
      unobserved(object) ?? judgeCount(object, 'currentHealthy', numberAt(object, 'status', 'expectedMachines') ?? 0),
  },
  {
    project: 'Config Connector',
    groups: ['*.cnrm.cloud.google.com'],
    meaning: "`Ready` is true. The operator's own objects, which have no conditions, are `healthy`.",
    judge: (object) =>
      (at(object, 'status', 'healthy') === undefined ? byConditions({ all: ['Ready'] }) : judgeByConventions)(object),
  },
  {
    project: 'Crossplane',
    groups: ['pkg.crossplane.io'],
    kinds: ['Configuration', 'Function', 'Provider'],
    meaning: '`Installed` and `Healthy` are true.',
    judge: byConditions({ all: ['Installed', 'Healthy'] }),
  },
  {
    project: 'Crossplane',
    groups: CROSSPLANE,
    kinds: ['ClusterProviderConfig', 'ProviderConfig', 'ProviderConfigUsage', 'StoreConfig'],
    meaning: 'It exists and reports no error.',
    judge: existsWithoutComplaint,
  },
  {
    project: 'Crossplane',
    groups: CROSSPLANE,
    meaning:
      'A managed resource is `Ready` and `Synced`, and its last operation has finished well. Other kinds follow the conventions.',
    judge: (object) => (at(object, 'spec', 'forProvider') ? judgeManagedResource : judgeByConventions)(object),
  },
  {
    project: 'Karpenter',
    groups: ['karpenter.azure.com', 'karpenter.k8s.aws', 'karpenter.sh'],
    kinds: ['AKSNodeClass', 'EC2NodeClass', 'NodeClaim', 'NodePool'],
    meaning: '`Ready` is true, and a claim is not being disrupted.',
    judge: byConditions({ all: ['Ready'], none: ['DisruptionReason', 'InstanceTerminating'] }),
  },
]
