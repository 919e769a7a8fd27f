import { isLeftOut } from '../files/manifests.js'
import { controllerOf, isKind, kindKey, nameOf, namespaceOf, type GroupKind, type KubeObject } from '../model/object.js'
import { CRON_JOB, POD, SERVICE } from './builtin.js'
import { CERTIFICATE } from './cert-manager/certificate.js'
import { GATEWAY_API } from './network/sites.js'
import { isScheduledRun } from './workloads/job.js'
import { hasEnded } from './workloads/pod-status.js'

// What the target `all` stands for.

const GROUPS = {
  apps: 'Deployment StatefulSet DaemonSet ReplicaSet',
  batch: 'Job CronJob',
  'argoproj.io': 'Rollout',
  '': 'Pod Service PersistentVolumeClaim',
  'networking.k8s.io': 'Ingress',
  [GATEWAY_API]: 'Gateway HTTPRoute GRPCRoute TCPRoute TLSRoute UDPRoute',
  'cert-manager.io': 'Certificate',
  'networking.gke.io': 'ManagedCertificate',
}

export const KINDS_OF_ALL: readonly GroupKind[] = Object.entries(GROUPS).flatMap(([group, kinds]) =>
  kinds.split(' ').map((kind) => ({ group, kind })),
)

/** Those that answer for what they control, or whose runs are no part of a deploy. */
const ANSWERING = new Set([
  ...KINDS_OF_ALL.map(kindKey),
  // Steps on the way to a Certificate or through a Rollout. The failed ones of earlier deploys are kept.
  'Challenge.acme.cert-manager.io',
  'AnalysisRun.argoproj.io',
  'Experiment.argoproj.io',
  'ScaledJob.keda.sh',
])

/** The cluster makes it, so it would let a line pass in a namespace where nothing has been deployed. */
export const isClustersOwn = (object: KubeObject): boolean =>
  isKind(object, SERVICE) && namespaceOf(object) === 'default' && nameOf(object) === 'kubernetes'

/** What an operator makes counts, since the operator's own object is not among the kinds. Its ended pods do not. */
export function standsAlone(object: KubeObject): boolean {
  const owner = controllerOf(object)
  if (!owner) return !isLeftOut(object)
  // A Gateway is content with any Secret, even one from before a host was added.
  if (isKind(object, CERTIFICATE)) return true
  if (kindKey(owner) === kindKey(CRON_JOB)) return !isScheduledRun(object)
  return !ANSWERING.has(kindKey(owner)) && !(isKind(object, POD) && hasEnded(object))
}
