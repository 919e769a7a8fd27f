import { NO_READY_CONDITION, type KindDefinition } from '../definition.js'
import { existsWithoutComplaint } from '../generic/rules.js'
import { answeredKinds } from './configuration.js'

/** Without kinds, it is every kind of the groups. A leading `*` stands for any start of a name. */
type StatuslessKinds = readonly [project: string, source: string, groups: string, kinds?: string]

/** Configuration that a controller reads and, as commonly installed, never answers. Names are separated by spaces. */
export const STATUSLESS: readonly StatuslessKinds[] = [
  ['AAD Pod Identity', 'Azure/aad-pod-identity/deploy/infra', 'aadpodidentity.k8s.io'],
  ['ACK', 'aws-controllers-k8s/runtime/pkg/runtime/field_export_reconciler.go', 'services.k8s.aws', 'FieldExport'],
  [
    'Actions Runner Controller',
    'actions/actions-runner-controller/controllers/actions.summerwind.net/horizontalrunnerautoscaler_controller.go',
    'actions.summerwind.dev',
    'HorizontalRunnerAutoscaler',
  ],
  ['Argo CD', 'argoproj/argo-cd/manifests/crds/appproject-crd.yaml', 'argoproj.io', 'AppProject'],
  ['Argo Rollouts', 'argoproj/argo-rollouts/manifests/crds', 'argoproj.io', 'AnalysisTemplate ClusterAnalysisTemplate'],
  [
    'Argo Workflows',
    'argoproj/argo-workflows/manifests/base/crds/full',
    'argoproj.io',
    'WorkflowTemplate ClusterWorkflowTemplate WorkflowEventBinding',
  ],
  [
    'AWS Load Balancer Controller',
    'kubernetes-sigs/aws-load-balancer-controller/config/crd',
    'eks.amazonaws.com elbv2.k8s.aws gateway.k8s.aws',
    'ALBTargetControlConfig IngressClassParams LoadBalancerConfiguration TargetGroupConfiguration',
  ],
  ['AWS VPC CNI', 'aws/amazon-vpc-cni-k8s/charts/aws-vpc-cni/crds', 'crd.k8s.amazonaws.com', 'ENIConfig'],
  [
    'AWS VPC Resource Controller',
    'aws/amazon-vpc-resource-controller-k8s/config/crd/bases',
    'vpcresources.k8s.aws',
    'SecurityGroupPolicy',
  ],
  [
    'Azure Monitor',
    'Azure/prometheus-collector/otelcollector/deploy/addon-chart/azure-monitor-metrics-addon/templates',
    'azmonitoring.coreos.com',
  ],
  [
    'Barman Cloud',
    'cloudnative-pg/plugin-barman-cloud/internal/cnpgi/instance/recovery_window.go',
    'barmancloud.cnpg.io',
    'ObjectStore',
  ],
  [
    'Calico',
    'projectcalico/calico/api/config/crd',
    'crd.projectcalico.org projectcalico.org',
    'BGPConfiguration BGPFilter BGPPeer FelixConfiguration GlobalNetworkPolicy GlobalNetworkSet HostEndpoint NetworkPolicy NetworkSet Tier',
  ],
  ['Chaos Mesh', 'chaos-mesh/chaos-mesh/api/v1alpha1/schedule_types.go', 'chaos-mesh.org', 'Schedule'],
  [
    'Cilium',
    'cilium/cilium/pkg/k8s/apis/cilium.io/client/crds',
    'cilium.io',
    'CiliumBGPAdvertisement CiliumBGPClusterConfig CiliumBGPPeerConfig CiliumBGPPeeringPolicy CiliumCIDRGroup CiliumClusterwideEnvoyConfig CiliumClusterwideNetworkPolicy CiliumEgressGatewayPolicy CiliumEnvoyConfig CiliumGatewayClassConfig CiliumL2AnnouncementPolicy CiliumLocalRedirectPolicy CiliumNetworkPolicy CiliumNodeConfig CiliumPodIPPool',
  ],
  [
    'CloudNativePG',
    'cloudnative-pg/cloudnative-pg/config/crd/bases',
    'postgresql.cnpg.io',
    'ClusterImageCatalog ImageCatalog',
  ],
  [
    'Cluster API',
    'kubernetes-sigs/cluster-api/docs/book/src/developer/providers/contracts',
    'bootstrap.cluster.x-k8s.io controlplane.cluster.x-k8s.io infrastructure.cluster.x-k8s.io',
    '*ClusterTemplate *ConfigTemplate *ControlPlaneTemplate *MachinePoolTemplate *MachineTemplate *RemediationTemplate AWSClusterControllerIdentity AWSClusterRoleIdentity AWSClusterStaticIdentity AzureClusterIdentity Metal3DataTemplate OpenStackClusterIdentity',
  ],
  [
    'Contour',
    'projectcontour/contour/examples/contour/01-crds.yaml',
    'projectcontour.io',
    'ContourConfiguration ContourDeployment TLSCertificateDelegation',
  ],
  [
    'Crossplane',
    'crossplane/crossplane/cluster/crds',
    'apiextensions.crossplane.io pkg.crossplane.io',
    'Composition CompositionRevision ControllerConfig DeploymentRuntimeConfig EnvironmentConfig ImageConfig',
  ],
  [
    'Emissary',
    'emissary-ingress/emissary/pkg/api/getambassador.io',
    'getambassador.io',
    '*Resolver AuthService DevPortal Listener LogService Mapping Module RateLimitService TCPMapping TLSContext TracingService',
  ],
  [
    'Envoy Gateway',
    'envoyproxy/gateway/internal/gatewayapi/status/envoyproxy.go',
    'gateway.envoyproxy.io',
    'EnvoyProxy HTTPRouteFilter',
  ],
  ['External Secrets', 'external-secrets/external-secrets/config/crds/bases', 'generators.external-secrets.io'],
  ['Flagger', 'fluxcd/flagger/artifacts/flagger', 'flagger.app', 'AlertProvider MetricTemplate'],
  [
    'Fluent Operator',
    'fluent/fluent-operator/config/crd/bases',
    'fluentbit.fluent.io fluentd.fluent.io',
    '*Filter *FluentBitConfig *Input *Output *Parser',
  ],
  ['Flux', 'fluxcd/notification-controller/api/v1beta3', 'notification.toolkit.fluxcd.io', 'Alert Provider'],
  ['Gatekeeper', 'open-policy-agent/gatekeeper/config/crd/bases', 'config.gatekeeper.sh syncset.gatekeeper.sh'],
  ['Gateway API', 'kubernetes-sigs/gateway-api/config/crd/standard', 'gateway.networking.k8s.io', 'ReferenceGrant'],
  ['GKE', 'kubernetes/ingress-gce/pkg/apis', 'cloud.google.com networking.gke.io', 'BackendConfig FrontendConfig'],
  [
    'Grafana Operator',
    'grafana/grafana-operator/controllers/notificationpolicy_controller.go',
    'grafana.integreatly.org',
    'GrafanaNotificationPolicyRoute',
  ],
  ['KEDA', 'kedacore/keda/config/crd/bases', 'keda.sh', 'ClusterTriggerAuthentication TriggerAuthentication'],
  ['Knative', 'knative/caching/config', 'caching.internal.knative.dev', 'Image'],
  [
    'Kong',
    'Kong/kubernetes-ingress-controller/hack/generators/controllers/networking/main.go',
    'configuration.konghq.com',
    'KongClusterPlugin KongIngress KongPlugin KongUpstreamPolicy',
  ],
  ['KServe', 'kserve/kserve/config/crd/full', 'serving.kserve.io', '*ServingRuntime ClusterStorageContainer'],
  ['kube-green', 'kube-green/kube-green/internal/controller/sleepinfo', 'kube-green.com', 'SleepInfo'],
  ['Kueue', 'kubernetes-sigs/kueue/pkg/controller/core/cohort_controller.go', 'kueue.x-k8s.io', 'Cohort'],
  [
    'Kyverno',
    'kyverno/kyverno/config/crds',
    'kyverno.io policies.kyverno.io',
    '*CleanupPolicy *DeletingPolicy PolicyException',
  ],
  [
    'Linkerd',
    'linkerd/linkerd2/charts/linkerd-crds/templates',
    'linkerd.io policy.linkerd.io',
    'AuthorizationPolicy MeshTLSAuthentication NetworkAuthentication Server ServerAuthorization ServiceProfile',
  ],
  [
    'Longhorn',
    'longhorn/longhorn-manager/k8s/pkg/apis/longhorn/v1beta2/recurringjob.go',
    'longhorn.io',
    'RecurringJob',
  ],
  [
    'MetalLB',
    'metallb/metallb/config/crd/bases',
    'metallb.io',
    'BFDProfile BGPAdvertisement BGPPeer Community IPAddressPool L2Advertisement',
  ],
  [
    'Multus',
    'k8snetworkplumbingwg/network-attachment-definition-client/artifacts',
    'k8s.cni.cncf.io',
    'NetworkAttachmentDefinition',
  ],
  [
    'Node Feature Discovery',
    'kubernetes-sigs/node-feature-discovery/deployment/base/nfd-crds',
    'nfd.k8s-sigs.io',
    'NodeFeatureRule',
  ],
  [
    'OpenShift',
    'openshift/api',
    'build.openshift.io security.openshift.io template.openshift.io',
    'BuildConfig SecurityContextConstraints Template',
  ],
  ['OpenTelemetry', 'open-telemetry/opentelemetry-operator/config/crd/bases', 'opentelemetry.io', 'Instrumentation'],
  [
    'Prometheus Operator',
    'prometheus-operator/prometheus-operator/pkg/operator/config_resource.go',
    'monitoring.coreos.com',
    'AlertmanagerConfig PodMonitor Probe PrometheusRule ScrapeConfig ServiceMonitor',
  ],
  [
    'Pulumi operator',
    'pulumi/pulumi-kubernetes-operator/operator/internal/controller/pulumi/program_controller.go',
    'pulumi.com',
    'Program',
  ],
  [
    'Secrets Store CSI Driver',
    'kubernetes-sigs/secrets-store-csi-driver/config/crd/bases',
    'secrets-store.csi.x-k8s.io',
    'SecretProviderClass',
  ],
  [
    'Tekton Pipelines',
    'tektoncd/pipeline/config/300-crds',
    'tekton.dev',
    '*Task Pipeline StepAction VerificationPolicy',
  ],
  [
    'Tekton Triggers',
    'tektoncd/triggers/pkg/reconciler',
    'triggers.tekton.dev',
    '*Interceptor *TriggerBinding Trigger TriggerTemplate',
  ],
  ['Traefik', 'traefik/traefik-helm-chart/traefik/crds', 'traefik.containo.us traefik.io'],
  [
    'Trivy Operator',
    'aquasecurity/trivy-operator/deploy/helm/crds',
    'aquasecurity.github.io',
    'ClusterComplianceReport',
  ],
  [
    'Vault Secrets Operator',
    'hashicorp/vault-secrets-operator/controllers',
    'secrets.hashicorp.com',
    'CSISecrets VaultAuthGlobal',
  ],
  ['Velero', 'vmware-tanzu/velero/config/crd/v1/bases', 'velero.io', 'VolumeSnapshotLocation'],
  [
    'Volume snapshots',
    'kubernetes-csi/external-snapshotter/client/config/crd',
    'snapshot.storage.k8s.io',
    'VolumeSnapshotClass',
  ],
  [
    'Zalando Postgres Operator',
    'zalando/postgres-operator/manifests',
    'acid.zalan.do',
    'OperatorConfiguration PostgresTeam',
  ],
]

const listedKinds = STATUSLESS.map(([project, source, groups, kinds]): KindDefinition => ({
  ...NO_READY_CONDITION,
  project,
  source,
  groups: groups.split(' '),
  kinds: kinds?.split(' '),
  judge: existsWithoutComplaint,
}))

/** The first match wins, so a kind with a rule goes before a pattern that covers it. */
export const statuslessKinds = [...answeredKinds, ...listedKinds]
