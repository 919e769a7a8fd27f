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

/** The commonest first. Each is a function, since a bundle loads its code only when a kind is in none before it. */
export const FAMILIES: readonly (() => KindDefinition[])[] = [
  () => [deployment, statefulSet, daemonSet, replicaSets, job, cronJob, pod, autoscaler].flat(),
  () => [configurationKinds, administrationKinds, webhookKinds, storageKinds, service, ingress].flat(),
  () => [gatewayKinds, routeKinds, certManagerKinds, managedCertificate].flat(),
  () => [application, applicationSet, rolloutKinds, helmRelease, kustomization, fluxSources].flat(),
  () => [cloudKinds, dataKinds, deliveryKinds, observabilityKinds, platformKinds, secretKinds, trafficKinds].flat(),
  () => [computeKinds, databaseKinds].flat(),
  () => statuslessKinds,
]

export const allDefinitions = (): KindDefinition[] => FAMILIES.flatMap((family) => family())
