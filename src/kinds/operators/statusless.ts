import { NO_READY_CONDITION, type KindDefinition } from '../definition.js'
import { existsWithoutComplaint } from '../generic/rules.js'

interface StatuslessKinds {
  readonly project: string
  readonly groups: string
  /** Absent where it is every kind of the groups. A leading `*` stands for any start of a name. */
  readonly kinds?: string
}

/** Configuration that a controller reads and, as commonly installed, never answers. Names are separated by spaces. */
export const STATUSLESS: readonly StatuslessKinds[] = [
  { project: 'Actions Runner Controller', groups: 'actions.github.com', kinds: 'AutoscalingRunnerSet' },
  { project: 'Argo CD', groups: 'argoproj.io', kinds: 'AppProject' },
  { project: 'Argo Rollouts', groups: 'argoproj.io', kinds: 'AnalysisTemplate ClusterAnalysisTemplate' },
  {
    project: 'Argo Workflows',
    groups: 'argoproj.io',
    kinds: 'WorkflowTemplate ClusterWorkflowTemplate WorkflowEventBinding',
  },
  {
    project: 'AWS Load Balancer Controller',
    groups: 'eks.amazonaws.com elbv2.k8s.aws gateway.k8s.aws',
    kinds: 'IngressClassParams LoadBalancerConfiguration TargetGroupConfiguration',
  },
  {
    project: 'AWS VPC CNI',
    groups: 'crd.k8s.amazonaws.com vpcresources.k8s.aws',
    kinds: 'ENIConfig SecurityGroupPolicy',
  },
  { project: 'Azure', groups: 'aadpodidentity.k8s.io azmonitoring.coreos.com' },
  {
    project: 'Calico',
    groups: 'crd.projectcalico.org projectcalico.org',
    kinds:
      'BGPConfiguration BGPFilter BGPPeer FelixConfiguration GlobalNetworkPolicy GlobalNetworkSet HostEndpoint IPPool NetworkPolicy NetworkSet Tier',
  },
  {
    project: 'Cilium',
    groups: 'cilium.io',
    kinds: '*Advertisement *Config *Policy CiliumCIDRGroup CiliumPodIPPool',
  },
  { project: 'CloudNativePG', groups: 'postgresql.cnpg.io', kinds: 'ClusterImageCatalog ImageCatalog' },
  {
    project: 'Cluster API',
    groups: 'bootstrap.cluster.x-k8s.io controlplane.cluster.x-k8s.io infrastructure.cluster.x-k8s.io',
    kinds: '*Identity *Template',
  },
  { project: 'Contour', groups: 'projectcontour.io', kinds: 'TLSCertificateDelegation' },
  {
    project: 'Crossplane',
    groups: 'apiextensions.crossplane.io pkg.crossplane.io',
    kinds: 'Composition CompositionRevision ControllerConfig DeploymentRuntimeConfig EnvironmentConfig ImageConfig',
  },
  {
    project: 'Emissary',
    groups: 'getambassador.io',
    kinds: 'AuthService Listener LogService Mapping Module RateLimitService TCPMapping TLSContext TracingService',
  },
  { project: 'Envoy Gateway', groups: 'gateway.envoyproxy.io', kinds: 'EnvoyProxy HTTPRouteFilter' },
  { project: 'External Secrets', groups: 'generators.external-secrets.io' },
  { project: 'Flagger', groups: 'flagger.app', kinds: 'AlertProvider MetricTemplate' },
  {
    project: 'Fluent Operator',
    groups: 'fluentbit.fluent.io fluentd.fluent.io',
    kinds: '*Filter *FluentBitConfig *Input *Output *Parser',
  },
  { project: 'Flux', groups: 'notification.toolkit.fluxcd.io', kinds: 'Alert Provider' },
  { project: 'Gatekeeper', groups: 'config.gatekeeper.sh syncset.gatekeeper.sh' },
  { project: 'Gateway API', groups: 'gateway.networking.k8s.io', kinds: 'ReferenceGrant' },
  { project: 'GKE', groups: 'cloud.google.com networking.gke.io', kinds: 'BackendConfig FrontendConfig' },
  { project: 'Istio', groups: 'extensions.istio.io networking.istio.io security.istio.io telemetry.istio.io' },
  { project: 'KEDA', groups: 'keda.sh', kinds: 'ClusterTriggerAuthentication TriggerAuthentication' },
  { project: 'Knative', groups: 'caching.internal.knative.dev', kinds: 'Image' },
  {
    project: 'Kong',
    groups: 'configuration.konghq.com',
    kinds: 'KongClusterPlugin KongIngress KongPlugin KongUpstreamPolicy',
  },
  { project: 'KServe', groups: 'serving.kserve.io', kinds: '*ServingRuntime ClusterStorageContainer' },
  { project: 'Kyverno', groups: 'kyverno.io policies.kyverno.io', kinds: '*CleanupPolicy PolicyException' },
  {
    project: 'Linkerd',
    groups: 'linkerd.io policy.linkerd.io',
    kinds: 'AuthorizationPolicy MeshTLSAuthentication NetworkAuthentication Server ServerAuthorization ServiceProfile',
  },
  { project: 'Longhorn', groups: 'longhorn.io', kinds: 'RecurringJob' },
  {
    project: 'MetalLB',
    groups: 'metallb.io',
    kinds: 'BFDProfile BGPAdvertisement BGPPeer Community IPAddressPool L2Advertisement',
  },
  { project: 'Multus', groups: 'k8s.cni.cncf.io', kinds: 'NetworkAttachmentDefinition' },
  { project: 'Network Policy API', groups: 'policy.networking.k8s.io' },
  { project: 'Node Feature Discovery', groups: 'nfd.k8s-sigs.io', kinds: 'NodeFeatureRule' },
  {
    project: 'OpenShift',
    groups: 'build.openshift.io image.openshift.io security.openshift.io template.openshift.io',
    kinds: 'BuildConfig ImageStream SecurityContextConstraints Template',
  },
  { project: 'OpenTelemetry', groups: 'opentelemetry.io', kinds: 'Instrumentation' },
  {
    project: 'Prometheus Operator',
    groups: 'monitoring.coreos.com',
    kinds: 'AlertmanagerConfig PodMonitor Probe PrometheusRule ScrapeConfig ServiceMonitor',
  },
  { project: 'Pulumi operator', groups: 'pulumi.com', kinds: 'Program' },
  { project: 'Secrets Store CSI Driver', groups: 'secrets-store.csi.x-k8s.io', kinds: 'SecretProviderClass' },
  {
    project: 'Tekton',
    groups: 'tekton.dev triggers.tekton.dev',
    kinds: '*Interceptor *Task *TriggerBinding Pipeline StepAction Trigger TriggerTemplate',
  },
  { project: 'Traefik', groups: 'traefik.containo.us traefik.io' },
  { project: 'Trivy Operator', groups: 'aquasecurity.github.io', kinds: 'ClusterComplianceReport' },
  { project: 'Velero', groups: 'velero.io', kinds: 'VolumeSnapshotLocation' },
  {
    project: 'VictoriaMetrics',
    groups: 'operator.victoriametrics.com',
    kinds: '*Config *Scrape VMProbe VMRule VMUser',
  },
  { project: 'Volume snapshots', groups: 'snapshot.storage.k8s.io', kinds: 'VolumeSnapshotClass' },
  { project: 'Zalando Postgres Operator', groups: 'acid.zalan.do', kinds: 'OperatorConfiguration PostgresTeam' },
]

export const statuslessKinds = STATUSLESS.map(({ groups, kinds }): KindDefinition => ({
  ...NO_READY_CONDITION,
  groups: groups.split(' '),
  kinds: kinds?.split(' '),
  judge: existsWithoutComplaint,
}))
