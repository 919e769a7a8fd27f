import { at, numberAt } from '../../model/json.js'
import { NO_READY_CONDITION } from '../definition.js'
import { judgeByConventions } from '../generic/conventions.js'
import { operator } from '../generic/evidence.js'
import {
  allOf,
  byConditions,
  byPhase,
  existsWithoutComplaint,
  judgeCount,
  needing,
  observedWithoutComplaint,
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
  ...operator('ACK', ['*.services.k8s.aws'], {
    '*': {
      source: 'aws-controllers-k8s/runtime/apis/core/v1alpha1/conditions.go',
      meaning: '`ACK.ResourceSynced` is true, with no recoverable error. `ACK.Terminal` fails.',
      judge: byConditions({
        all: ['ACK.ResourceSynced'],
        ifPresent: ['Ready'],
        none: ['ACK.Recoverable'],
        fatal: ['ACK.Terminal'],
      }),
    },
  }),
  ...operator('Cluster API', ['cluster.x-k8s.io'], {
    Cluster: {
      source: 'kubernetes-sigs/cluster-api/core/reconcilers/cluster/cluster_controller_status.go',
      meaning: 'The phase is `Provisioned`, `Available` or `Ready` is true, and the conventions agree. `Failed` fails.',
      judge: allOf(judgeClusterSummary, byPhase({ ready: ['Provisioned'], failed: ['Failed'] })),
    },
    'Machine MachineDeployment MachinePool': {
      source: 'kubernetes-sigs/cluster-api/core/reconcilers',
      meaning: 'The phase is `Running` and the conventions agree.',
      judge: allOf(judgeByConventions, byPhase({ ready: ['Running'] })),
    },
    MachineHealthCheck: {
      source: 'kubernetes-sigs/cluster-api/core/reconcilers/machinehealthcheck/machinehealthcheck_controller.go',
      meaning: 'Every machine that it expects is healthy.',
      judge: (object) =>
        unobserved(object) ?? judgeCount(object, 'currentHealthy', numberAt(object, 'status', 'expectedMachines') ?? 0),
    },
  }),
  ...operator('Config Connector', ['*.cnrm.cloud.google.com'], {
    '*': {
      source: 'GoogleCloudPlatform/k8s-config-connector/pkg/apis/k8s/v1alpha1/condition_types.go',
      meaning: "`Ready` is true. The operator's own objects, which have no conditions, are `healthy`.",
      judge: (object) =>
        (at(object, 'status', 'healthy') === undefined ? byConditions({ all: ['Ready'] }) : judgeByConventions)(object),
    },
  }),
  ...operator('Crossplane', ['pkg.crossplane.io'], {
    'Configuration Function Provider': {
      source: 'crossplane/crossplane/apis/pkg/v1/conditions.go',
      meaning: '`Installed` and `Healthy` are true.',
      judge: byConditions({ all: ['Installed', 'Healthy'] }),
    },
  }),
  ...operator('Crossplane', ['*.crossplane.io', '*.upbound.io'], {
    'ClusterProviderConfig ProviderConfig ProviderConfigUsage StoreConfig': {
      source: 'crossplane/crossplane-runtime/pkg/reconciler/providerconfig/reconciler.go',
      meaning: 'It exists and reports no error.',
      skipsEditHold: true,
      judge: existsWithoutComplaint,
    },
    '*': {
      source: 'crossplane/crossplane-runtime/pkg/reconciler/managed/reconciler.go',
      meaning:
        'A managed resource is `Ready` and `Synced`, and its last operation has finished well. Other kinds follow the conventions.',
      judge: (object) => (at(object, 'spec', 'forProvider') ? judgeManagedResource : judgeByConventions)(object),
    },
  }),
  ...operator('HCP Terraform', ['app.terraform.io'], {
    Module: {
      source: 'hashicorp/hcp-terraform-operator/internal/controller/module_controller.go',
      meaning: 'Its run is `applied` or `planned_and_finished`. `errored`, `canceled` and `discarded` fail.',
      ...NO_READY_CONDITION,
      judge: byPhase({
        field: 'run.status',
        ready: ['applied', 'planned_and_finished'],
        failed: ['errored', 'canceled', 'discarded'],
      }),
    },
    Workspace: {
      source: 'hashicorp/hcp-terraform-operator/internal/controller/workspace_controller.go',
      meaning: 'Its controller has reconciled the present generation. Its runs do not count.',
      ...NO_READY_CONDITION,
      judge: observedWithoutComplaint,
    },
  }),
  ...operator('Karpenter', ['karpenter.azure.com', 'karpenter.k8s.aws', 'karpenter.sh'], {
    'AKSNodeClass EC2NodeClass NodeClaim NodePool': {
      source: 'kubernetes-sigs/karpenter/pkg/apis/v1',
      meaning: '`Ready` is true, and a claim is not being disrupted.',
      judge: byConditions({ all: ['Ready'], none: ['DisruptionReason', 'InstanceTerminating'] }),
    },
  }),
]
