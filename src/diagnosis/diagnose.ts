import { ARGO_APPLICATION, FLUX_HELM_RELEASE, FLUX_KUSTOMIZATION } from '../model/kinds.js'
import { isTerminating, kindKey, kindOf, type KubeObject } from '../model/object.js'
import type { Finding } from '../model/result.js'
import type { View } from '../model/view.js'
import { isWorkload } from '../readiness/revision.js'
import { diagnoseCertificate, diagnoseManagedCertificate } from './certificates.js'
import { diagnoseClaim } from './claims.js'
import { diagnoseDeletion } from './deletion.js'
import { diagnoseApplication, diagnoseHelmRelease } from './deploys.js'
import { diagnosePod } from './pods.js'
import { diagnoseCallees, diagnoseIngress, diagnoseService } from './services.js'
import { diagnoseWarnings, MOST_FINDINGS } from './warnings.js'
import { diagnoseWorkload } from './workloads.js'

export { diagnoseRelease } from './deploys.js'
export { diagnoseMisplaced, diagnoseMissing } from './missing.js'

const BY_KIND = new Map<string, (object: KubeObject, view: View) => Finding[]>([
  ['PersistentVolumeClaim', diagnoseClaim],
  ['Pod', diagnosePod],
  ['Service', diagnoseService],
  ['APIService.apiregistration.k8s.io', diagnoseCallees],
  ['Certificate.cert-manager.io', diagnoseCertificate],
  ['CustomResourceDefinition.apiextensions.k8s.io', diagnoseCallees],
  // Missing metrics do not hold an autoscaler back.
  [
    'HorizontalPodAutoscaler.autoscaling',
    (autoscaler, view) => diagnoseWarnings(autoscaler, view, ({ reason }) => !reason.includes('Metric')),
  ],
  ['Ingress.networking.k8s.io', diagnoseIngress],
  ['ManagedCertificate.networking.gke.io', diagnoseManagedCertificate],
  ['MutatingWebhookConfiguration.admissionregistration.k8s.io', diagnoseCallees],
  ['ValidatingWebhookConfiguration.admissionregistration.k8s.io', diagnoseCallees],
  // The events of these three repeat their status, along with the values that their reasons leave out.
  [kindKey(ARGO_APPLICATION), diagnoseApplication],
  [kindKey(FLUX_HELM_RELEASE), diagnoseHelmRelease],
  [kindKey(FLUX_KUSTOMIZATION), () => []],
])

function findingsOf(object: KubeObject, view: View): Finding[] {
  if (isTerminating(object)) return diagnoseDeletion(object)
  if (isWorkload(object)) return diagnoseWorkload(object, view)
  return (BY_KIND.get(kindKey(kindOf(object))) ?? diagnoseWarnings)(object, view)
}

/** Why an object is not ready, most telling first. It only peeks, so it cannot change a verdict. */
export function diagnose(object: KubeObject, view: View): Finding[] {
  const distinct = new Map(findingsOf(object, view).map((finding) => [finding.cause, finding]))
  return [...distinct.values()].slice(0, MOST_FINDINGS)
}
