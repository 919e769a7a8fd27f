import { at, fieldsAt, listAt, numberAt } from '../../model/json.js'
import { NO_READY_CONDITION } from '../definition.js'
import { judgeByConventions } from '../generic/conventions.js'
import { operator } from '../generic/evidence.js'
import { OWNS_WORKLOADS } from '../generic/owned.js'
import {
  allOf,
  byConditions,
  byPhase,
  existsWithoutComplaint,
  judgeConditions,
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

// v1beta1 stays `Ready` through an upgrade and without workers, and only a side list tells of that.
const judgeClusterRollout: ObjectRule = (object) => {
  // One is `Unknown` for as long as a kind of machine group does not report it.
  const known = listAt(object, 'status', 'v1beta2', 'conditions').filter((one) => at(one, 'status') !== 'Unknown')
  return judgeConditions(object, known, {
    all: [],
    ifPresent: ['WorkersAvailable'],
    none: ['RollingOut', 'ScalingUp', 'ScalingDown'],
  })
}

const judgeAckResource: ObjectRule = (object) =>
  byConditions({
    all: ['ACK.ResourceSynced'],
    // An unresolved reference ends the work before any other condition is set. An adopted resource can do without it.
    ifPresent: [conditionOf(object, 'ACK.ResourceSynced') ? 'Ready' : 'ACK.ReferencesResolved'],
    none: ['ACK.Recoverable'],
    fatal: ['ACK.Terminal'],
  })(object)

/** For most of its customizations, Config Connector's operator leaves `observedGeneration` at the default of 0. */
const judgeHealthyFlag: ObjectRule = (object) =>
  judgeByConventions(
    numberAt(object, 'status', 'observedGeneration') === 0
      ? { ...object, status: { ...fieldsAt(object, 'status'), observedGeneration: undefined } }
      : object,
  )

export const cloudKinds = [
  ...operator('ACK', ['*.services.k8s.aws'], {
    '*': {
      source: 'aws-controllers-k8s/runtime/pkg/runtime/reconciler.go',
      meaning: '`ACK.ResourceSynced` is true, with no recoverable error. `ACK.Terminal` fails.',
      judge: judgeAckResource,
    },
  }),
  ...operator('Cluster API', ['cluster.x-k8s.io'], {
    Cluster: {
      source: 'kubernetes-sigs/cluster-api/core/reconcilers/cluster/cluster_controller_status.go',
      meaning:
        'The phase is `Provisioned`, `Available` or `Ready` is true, its workers are available, no machines are being replaced or scaled, and the conventions agree. `Failed` fails.',
      judge: allOf(judgeClusterSummary, judgeClusterRollout, byPhase({ ready: ['Provisioned'], failed: ['Failed'] })),
    },
    'Machine MachineDeployment MachinePool': {
      source: 'kubernetes-sigs/cluster-api/core/reconcilers/machinedeployment/machinedeployment_status.go',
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
    ConfigConnector: {
      source:
        'GoogleCloudPlatform/k8s-config-connector/operator/pkg/controllers/configconnector/configconnector_controller.go',
      meaning: 'It is `healthy`, and the workloads that it installs are ready.',
      ...OWNS_WORKLOADS,
      judge: judgeHealthyFlag,
    },
    '*': {
      source: 'GoogleCloudPlatform/k8s-config-connector/pkg/controller/lifecyclehandler/handler.go',
      meaning: "`Ready` is true. The operator's own objects, which have no conditions, are `healthy`.",
      judge: (object) =>
        (at(object, 'status', 'healthy') === undefined ? byConditions({ all: ['Ready'] }) : judgeHealthyFlag)(object),
    },
  }),
  ...operator('Crossplane', ['pkg.crossplane.io'], {
    'Configuration Function Provider': {
      source: 'crossplane/crossplane/internal/controller/pkg/manager/reconciler.go',
      meaning: '`Installed` and `Healthy` are true.',
      judge: byConditions({ all: ['Installed', 'Healthy'] }),
    },
  }),
  ...operator('Crossplane', ['apiextensions.crossplane.io'], {
    CompositeResourceDefinition: {
      source: 'crossplane/crossplane/internal/controller/apiextensions/offered/reconciler.go',
      meaning: '`Established` is true, and so is `Offered` if it defines a claim.',
      judge: (object) => needing('Established', ...(at(object, 'spec', 'claimNames') ? ['Offered'] : []))(object),
    },
  }),
  ...operator('Crossplane', ['ops.crossplane.io'], {
    CronOperation: {
      source: 'crossplane/crossplane/internal/controller/ops/cronoperation/reconciler.go',
      meaning: '`Scheduling` is true. Its operations do not count.',
      judge: byConditions({ all: ['Scheduling'] }),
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
      source: 'kubernetes-sigs/karpenter/pkg/controllers/nodepool/readiness/controller.go',
      meaning: '`Ready` is true, and a claim is not being disrupted.',
      judge: byConditions({ all: ['Ready'], none: ['DisruptionReason', 'InstanceTerminating'] }),
    },
  }),
]
