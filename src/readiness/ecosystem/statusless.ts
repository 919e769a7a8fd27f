import type { GroupKind } from '../../model/object.js'

interface StatuslessKinds {
  readonly project: string
  readonly groups: string
  /** Absent where it is every kind of the groups. */
  readonly kinds?: string
}

/** Configuration that a controller reads and, as commonly installed, never answers. Names are separated by spaces. */
export const STATUSLESS: readonly StatuslessKinds[] = [
  { project: 'Argo CD', groups: 'argoproj.io', kinds: 'AppProject' },
  { project: 'Argo Rollouts', groups: 'argoproj.io', kinds: 'AnalysisTemplate ClusterAnalysisTemplate' },
  {
    project: 'Argo Workflows',
    groups: 'argoproj.io',
    kinds: 'WorkflowTemplate ClusterWorkflowTemplate WorkflowEventBinding',
  },
  { project: 'AWS Load Balancer Controller', groups: 'elbv2.k8s.aws', kinds: 'IngressClassParams' },
  {
    project: 'AWS VPC CNI',
    groups: 'crd.k8s.amazonaws.com vpcresources.k8s.aws',
    kinds: 'ENIConfig SecurityGroupPolicy',
  },
  {
    project: 'Calico',
    groups: 'crd.projectcalico.org projectcalico.org',
    kinds:
      'BGPConfiguration BGPPeer FelixConfiguration GlobalNetworkPolicy GlobalNetworkSet HostEndpoint IPPool NetworkPolicy NetworkSet',
  },
  {
    project: 'Cilium',
    groups: 'cilium.io',
    kinds:
      'CiliumCIDRGroup CiliumClusterwideEnvoyConfig CiliumClusterwideNetworkPolicy CiliumEgressGatewayPolicy CiliumEnvoyConfig CiliumL2AnnouncementPolicy CiliumNetworkPolicy',
  },
  { project: 'CloudNativePG', groups: 'postgresql.cnpg.io', kinds: 'ClusterImageCatalog ImageCatalog' },
  {
    project: 'Cluster API',
    groups: 'bootstrap.cluster.x-k8s.io controlplane.cluster.x-k8s.io',
    kinds: 'KubeadmConfigTemplate KubeadmControlPlaneTemplate',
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
  { project: 'Flux', groups: 'notification.toolkit.fluxcd.io', kinds: 'Alert Provider' },
  { project: 'Gatekeeper', groups: 'config.gatekeeper.sh', kinds: 'Config' },
  { project: 'Gateway API', groups: 'gateway.networking.k8s.io', kinds: 'ReferenceGrant' },
  { project: 'GKE', groups: 'cloud.google.com networking.gke.io', kinds: 'BackendConfig FrontendConfig' },
  { project: 'Istio', groups: 'extensions.istio.io networking.istio.io security.istio.io telemetry.istio.io' },
  { project: 'KEDA', groups: 'keda.sh', kinds: 'ClusterTriggerAuthentication TriggerAuthentication' },
  {
    project: 'Kong',
    groups: 'configuration.konghq.com',
    kinds: 'KongClusterPlugin KongIngress KongPlugin KongUpstreamPolicy',
  },
  { project: 'Kyverno', groups: 'kyverno.io', kinds: 'PolicyException' },
  {
    project: 'Linkerd',
    groups: 'linkerd.io policy.linkerd.io',
    kinds: 'AuthorizationPolicy MeshTLSAuthentication NetworkAuthentication Server ServerAuthorization ServiceProfile',
  },
  {
    project: 'MetalLB',
    groups: 'metallb.io',
    kinds: 'BFDProfile BGPAdvertisement BGPPeer Community IPAddressPool L2Advertisement',
  },
  { project: 'Multus', groups: 'k8s.cni.cncf.io', kinds: 'NetworkAttachmentDefinition' },
  { project: 'Node Feature Discovery', groups: 'nfd.k8s-sigs.io', kinds: 'NodeFeatureRule' },
  { project: 'OpenShift', groups: 'security.openshift.io', kinds: 'SecurityContextConstraints' },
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
    kinds: 'ClusterTask ClusterTriggerBinding Pipeline StepAction Task Trigger TriggerBinding TriggerTemplate',
  },
  { project: 'Traefik', groups: 'traefik.containo.us traefik.io' },
  { project: 'Velero', groups: 'velero.io', kinds: 'VolumeSnapshotLocation' },
  { project: 'Volume snapshots', groups: 'snapshot.storage.k8s.io', kinds: 'VolumeSnapshotClass' },
]

export function isStatusless({ group, kind }: GroupKind): boolean {
  return STATUSLESS.some(
    ({ groups, kinds }) => groups.split(' ').includes(group) && (kinds?.split(' ').includes(kind) ?? true),
  )
}
