import { NO_READY_CONDITION, type KindDefinition } from '../definition.js'
import { existsWithoutComplaint } from '../generic/rules.js'

/** Without kinds, it is every kind of the groups. A leading `*` stands for any start of a name. */
type StatuslessKinds = readonly [project: string, groups: string, kinds?: string]

/** Configuration that a controller reads and, as commonly installed, never answers. Names are separated by spaces. */
export const STATUSLESS: readonly StatuslessKinds[] = [
  ['Actions Runner Controller', 'actions.github.com', 'AutoscalingRunnerSet'],
  ['Argo CD', 'argoproj.io', 'AppProject'],
  ['Argo Rollouts', 'argoproj.io', 'AnalysisTemplate ClusterAnalysisTemplate'],
  ['Argo Workflows', 'argoproj.io', 'WorkflowTemplate ClusterWorkflowTemplate WorkflowEventBinding'],
  [
    'AWS Load Balancer Controller',
    'eks.amazonaws.com elbv2.k8s.aws gateway.k8s.aws',
    'IngressClassParams LoadBalancerConfiguration TargetGroupConfiguration',
  ],
  ['AWS VPC CNI', 'crd.k8s.amazonaws.com vpcresources.k8s.aws', 'ENIConfig SecurityGroupPolicy'],
  ['Azure', 'aadpodidentity.k8s.io azmonitoring.coreos.com'],
  [
    'Calico',
    'crd.projectcalico.org projectcalico.org',
    'BGPConfiguration BGPFilter BGPPeer FelixConfiguration GlobalNetworkPolicy GlobalNetworkSet HostEndpoint IPPool NetworkPolicy NetworkSet Tier',
  ],
  ['Cilium', 'cilium.io', '*Advertisement *Config *Policy CiliumCIDRGroup CiliumPodIPPool'],
  ['CloudNativePG', 'postgresql.cnpg.io', 'ClusterImageCatalog ImageCatalog'],
  [
    'Cluster API',
    'bootstrap.cluster.x-k8s.io controlplane.cluster.x-k8s.io infrastructure.cluster.x-k8s.io',
    '*Identity *Template',
  ],
  ['Contour', 'projectcontour.io', 'TLSCertificateDelegation'],
  [
    'Crossplane',
    'apiextensions.crossplane.io pkg.crossplane.io',
    'Composition CompositionRevision ControllerConfig DeploymentRuntimeConfig EnvironmentConfig ImageConfig',
  ],
  [
    'Emissary',
    'getambassador.io',
    'AuthService Listener LogService Mapping Module RateLimitService TCPMapping TLSContext TracingService',
  ],
  ['Envoy Gateway', 'gateway.envoyproxy.io', 'EnvoyProxy HTTPRouteFilter'],
  ['External Secrets', 'generators.external-secrets.io'],
  ['Flagger', 'flagger.app', 'AlertProvider MetricTemplate'],
  ['Fluent Operator', 'fluentbit.fluent.io fluentd.fluent.io', '*Filter *FluentBitConfig *Input *Output *Parser'],
  ['Flux', 'notification.toolkit.fluxcd.io', 'Alert Provider'],
  ['Gatekeeper', 'config.gatekeeper.sh syncset.gatekeeper.sh'],
  ['Gateway API', 'gateway.networking.k8s.io', 'ReferenceGrant'],
  ['GKE', 'cloud.google.com networking.gke.io', 'BackendConfig FrontendConfig'],
  ['Istio', 'extensions.istio.io networking.istio.io security.istio.io telemetry.istio.io'],
  ['KEDA', 'keda.sh', 'ClusterTriggerAuthentication TriggerAuthentication'],
  ['Knative', 'caching.internal.knative.dev', 'Image'],
  ['Kong', 'configuration.konghq.com', 'KongClusterPlugin KongIngress KongPlugin KongUpstreamPolicy'],
  ['KServe', 'serving.kserve.io', '*ServingRuntime ClusterStorageContainer'],
  ['Kyverno', 'kyverno.io policies.kyverno.io', '*CleanupPolicy PolicyException'],
  [
    'Linkerd',
    'linkerd.io policy.linkerd.io',
    'AuthorizationPolicy MeshTLSAuthentication NetworkAuthentication Server ServerAuthorization ServiceProfile',
  ],
  ['Longhorn', 'longhorn.io', 'RecurringJob'],
  ['MetalLB', 'metallb.io', 'BFDProfile BGPAdvertisement BGPPeer Community IPAddressPool L2Advertisement'],
  ['Multus', 'k8s.cni.cncf.io', 'NetworkAttachmentDefinition'],
  ['Network Policy API', 'policy.networking.k8s.io'],
  ['Node Feature Discovery', 'nfd.k8s-sigs.io', 'NodeFeatureRule'],
  [
    'OpenShift',
    'build.openshift.io image.openshift.io security.openshift.io template.openshift.io',
    'BuildConfig ImageStream SecurityContextConstraints Template',
  ],
  ['OpenTelemetry', 'opentelemetry.io', 'Instrumentation'],
  [
    'Prometheus Operator',
    'monitoring.coreos.com',
    'AlertmanagerConfig PodMonitor Probe PrometheusRule ScrapeConfig ServiceMonitor',
  ],
  ['Pulumi operator', 'pulumi.com', 'Program'],
  ['Secrets Store CSI Driver', 'secrets-store.csi.x-k8s.io', 'SecretProviderClass'],
  [
    'Tekton',
    'tekton.dev triggers.tekton.dev',
    '*Interceptor *Task *TriggerBinding Pipeline StepAction Trigger TriggerTemplate',
  ],
  ['Traefik', 'traefik.containo.us traefik.io'],
  ['Trivy Operator', 'aquasecurity.github.io', 'ClusterComplianceReport'],
  ['Velero', 'velero.io', 'VolumeSnapshotLocation'],
  ['VictoriaMetrics', 'operator.victoriametrics.com', '*Config *Scrape VMProbe VMRule VMUser'],
  ['Volume snapshots', 'snapshot.storage.k8s.io', 'VolumeSnapshotClass'],
  ['Zalando Postgres Operator', 'acid.zalan.do', 'OperatorConfiguration PostgresTeam'],
]

export const statuslessKinds = STATUSLESS.map(([, groups, kinds]): KindDefinition => ({
  ...NO_READY_CONDITION,
  groups: groups.split(' '),
  kinds: kinds?.split(' '),
  judge: existsWithoutComplaint,
}))
