import type { RuleTable } from '../../model/judging.js'
import { judgeAutoscaler } from './autoscaler.js'
import { judgeCronJob, judgeJob } from './batch.js'
import { judgeCondition, judgeDisruptionBudget, judgeNamespace, judgeSigningRequest } from './cluster.js'
import { judgeDeployment } from './deployment.js'
import { judgeIngress } from './ingress.js'
import { judgePod } from './pod.js'
import { judgeService } from './service.js'
import { judgeAttachment, judgeClaim, judgeVolume } from './storage.js'
import { judgeApiService, judgeDefinition, judgeWebhookConfiguration } from './webhooks.js'
import { judgeDaemonSet, judgeReplicaSet, judgeStatefulSet } from './workloads.js'

export const builtinRules: RuleTable = {
  Namespace: judgeNamespace,
  Node: (node) => judgeCondition(node, 'Ready'),
  PersistentVolume: judgeVolume,
  PersistentVolumeClaim: judgeClaim,
  Pod: judgePod,
  ReplicationController: judgeReplicaSet,
  Service: judgeService,
  'APIService.apiregistration.k8s.io': judgeApiService,
  'CertificateSigningRequest.certificates.k8s.io': judgeSigningRequest,
  'CronJob.batch': judgeCronJob,
  'CustomResourceDefinition.apiextensions.k8s.io': judgeDefinition,
  'DaemonSet.apps': judgeDaemonSet,
  'Deployment.apps': judgeDeployment,
  'HorizontalPodAutoscaler.autoscaling': judgeAutoscaler,
  'Ingress.networking.k8s.io': judgeIngress,
  'Job.batch': judgeJob,
  'MutatingWebhookConfiguration.admissionregistration.k8s.io': judgeWebhookConfiguration,
  'PodDisruptionBudget.policy': judgeDisruptionBudget,
  'ReplicaSet.apps': judgeReplicaSet,
  'StatefulSet.apps': judgeStatefulSet,
  'ValidatingWebhookConfiguration.admissionregistration.k8s.io': judgeWebhookConfiguration,
  'VolumeAttachment.storage.k8s.io': judgeAttachment,
}
