import { crd, deployment, deploymentStatus, job, jobStatus, service } from '../support/index.js'
import { configMap, cronJob, object } from './deploy-objects.js'

const RBAC = 'rbac.authorization.k8s.io/v1'

/** Installs 500 objects of 15 kinds as the release `web`, and makes them ready. */
export async function installLargeRelease(plane, ns, helm) {
  const apiVersion = `${ns.name}.example.io/v1`
  await plane.api.installCrd(crd(apiVersion, 'Setting', { status: 'none' }))
  const idle = (kind) => (name) => ({ ...deployment(name, { replicas: 0 }), kind })
  const roleRef = { apiGroup: 'rbac.authorization.k8s.io', kind: 'Role', name: 'a' }
  const makers = [
    idle('Deployment'),
    idle('StatefulSet'),
    job,
    cronJob,
    configMap,
    (name) => service(name, { spec: { clusterIP: 'None' } }),
    (name) => object('v1', 'Secret', name),
    (name) => object('v1', 'ServiceAccount', name),
    (name) => object('v1', 'LimitRange', name, { spec: { limits: [] } }),
    (name) => object(RBAC, 'Role', name),
    (name) => object(RBAC, 'RoleBinding', name, { roleRef }),
    (name) => object(RBAC, 'ClusterRole', `${ns.name}-${name}`),
    (name) => object('networking.k8s.io/v1', 'NetworkPolicy', name, { spec: { podSelector: {} } }),
    (name) => object('policy/v1', 'PodDisruptionBudget', name, { spec: { maxUnavailable: 1 } }),
    (name) => object(apiVersion, 'Setting', name, { spec: {} }),
  ]
  const objects = Array.from({ length: 500 }, (_, index) => makers[index % makers.length](`o${index}`))
  const flags = ['--qps', '500', '--burst-limit', '1000']
  await helm.upgrade(objects, { flags })
  const statuses = {
    Deployment: deploymentStatus({ replicas: 0 }),
    StatefulSet: { observedGeneration: 1, replicas: 0 },
    Job: jobStatus('complete'),
    PodDisruptionBudget: { observedGeneration: 1 },
  }
  await Promise.all(objects.map((each) => statuses[each.kind] && ns.patchStatus(each, statuses[each.kind])))
  return { objects, flags }
}
