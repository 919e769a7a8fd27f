import { kindKey, type GroupKind } from '../model/object.js'
import { builtinRules } from './builtin/index.js'
import { isBuiltinStatusless } from './builtin/statusless.js'
import { isStatusless } from './ecosystem/index.js'

const OTHER_PROJECTS = new Map([
  ['argoproj.io', ['AnalysisRun', 'Application', 'ApplicationSet', 'Experiment', 'Rollout', 'Workflow']],
  ['bitnami.com', ['SealedSecret']],
  ['flagger.app', ['Canary']],
  ['monitoring.coreos.com', ['Alertmanager', 'Prometheus', 'PrometheusAgent', 'ThanosRuler']],
  ['networking.gke.io', ['ManagedCertificate']],
  ['snapshot.storage.k8s.io', ['VolumeSnapshot', 'VolumeSnapshotContent']],
])

/** Whether the kind is known never to have a `Ready` condition, so that waiting for one can only mean `ready`. */
export function lacksReadyCondition(kind: GroupKind): boolean {
  const key = kindKey(kind)
  if (key === 'Pod' || key === 'Node') return false
  return (
    Object.hasOwn(builtinRules, key) ||
    isBuiltinStatusless(kind) ||
    isStatusless(kind) ||
    kind.group === 'gateway.networking.k8s.io' ||
    (OTHER_PROJECTS.get(kind.group)?.includes(kind.kind) ?? false)
  )
}
