// Every definition. Where two name the same kind, or the same group and no kind, a test fails.
import { application } from './argo/application.js'
import { applicationSet } from './argo/application-set.js'
import { rolloutKinds } from './argo/rollout.js'
import { certManagerKinds } from './cert-manager/certificate.js'
import { configurationKinds } from './cluster/configuration.js'
import { administrationKinds } from './cluster/administration.js'
import { webhookKinds } from './cluster/webhooks.js'
import type { KindDefinition } from './definition.js'
import { helmRelease } from './flux/helm-release.js'
import { kustomization } from './flux/kustomization.js'
import { fluxSources } from './flux/source.js'
import { managedCertificate } from './gke/managed-certificate.js'
import { gatewayKinds } from './network/gateway.js'
import { ingress } from './network/ingress.js'
import { routeKinds } from './network/route.js'
import { service } from './network/service.js'
import { cloudKinds } from './operators/cloud.js'
import { computeKinds } from './operators/compute.js'
import { dataKinds } from './operators/data.js'
import { databaseKinds } from './operators/databases.js'
import { deliveryKinds } from './operators/delivery.js'
import { observabilityKinds } from './operators/observability.js'
import { platformKinds } from './operators/platform.js'
import { secretKinds } from './operators/secrets.js'
import { statuslessKinds } from './operators/statusless.js'
import { trafficKinds } from './operators/traffic.js'
import { storageKinds } from './storage/volumes.js'
import { autoscaler } from './workloads/autoscaler.js'
import { daemonSet } from './workloads/daemon-set.js'
import { deployment } from './workloads/deployment.js'
import { cronJob, job } from './workloads/job.js'
import { pod } from './workloads/pod.js'
import { replicaSets } from './workloads/replica-set.js'
import { statefulSet } from './workloads/stateful-set.js'

interface Family {
  /** Where it is given, no other API group has a kind in the family. */
  readonly groups?: RegExp
  /** A function, since a bundle loads a family's code only when a kind may be in it, and is in none before it. */
  readonly load: () => (KindDefinition | readonly KindDefinition[])[]
}

/** The commonest first. */
const FAMILIES: readonly Family[] = [
  { load: () => [deployment] },
  {
    groups: /^(?:apps|batch|autoscaling|)$/,
    load: () => [statefulSet, daemonSet, replicaSets, job, cronJob, pod, autoscaler],
  },
  { load: () => [configurationKinds, administrationKinds, webhookKinds, storageKinds, service, ingress] },
  {
    groups: /(?:k8s|cert-manager|gke)\.io$/,
    load: () => [gatewayKinds, routeKinds, certManagerKinds, managedCertificate],
  },
  {
    groups: /(?:argoproj|fluxcd)\.io$/,
    load: () => [application, applicationSet, rolloutKinds, helmRelease, kustomization, fluxSources],
  },
  { load: () => [cloudKinds, dataKinds, deliveryKinds, observabilityKinds, platformKinds, secretKinds, trafficKinds] },
  { load: () => [computeKinds, databaseKinds, statuslessKinds] },
]

export const allDefinitions = (): KindDefinition[] => FAMILIES.flatMap(({ load }) => load().flat())

/** Those that may be about kinds of this API group. */
export function* definitionsFor(group: string): Generator<KindDefinition> {
  for (const { groups, load } of FAMILIES) if (groups?.test(group) ?? true) yield* load().flat()
}
