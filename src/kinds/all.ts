import { isLeftOut } from '../files/manifests.js'
import { controllerOf, isKind, kindKey, nameOf, namespaceOf, type GroupKind, type KubeObject } from '../model/object.js'
import { POD, SERVICE } from './builtin.js'
import { GATEWAY_API } from './network/sites.js'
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

/** Those that answer for what they control. A Challenge's solver is part of getting a Certificate. */
const ANSWERING = new Set([...KINDS_OF_ALL.map(kindKey), 'Challenge.acme.cert-manager.io'])

/** The cluster makes it, so it would let a line pass in a namespace where nothing has been deployed. */
export const isClustersOwn = (object: KubeObject): boolean =>
  isKind(object, SERVICE) && namespaceOf(object) === 'default' && nameOf(object) === 'kubernetes'

/** What an operator makes counts, since the operator's own object is not among the kinds. Its ended pods do not. */
export function standsAlone(object: KubeObject): boolean {
  const owner = controllerOf(object)
  if (!owner) return !isLeftOut(object)
  return !ANSWERING.has(kindKey(owner)) && !(isKind(object, POD) && hasEnded(object))
}
