// Workloads under the real controllers, whose pods the tests play.
import { deployment, runAction, until } from '../support/index.js'
import { play, podsOf, UP } from './kubelet.js'

export const imageAt = (version) => `registry.example/app:${version}`
export const [READ, GET] = [['get', 'list', 'watch'], ['get']]

/** An RBAC rule for resources such as `apps/deployments` or `pods`. */
export function allow(verbs, ...resources) {
  return resources.map((resource) => {
    const [plural, group = ''] = resource.split('/').reverse()
    return { apiGroups: [group], resources: [plural], verbs }
  })
}

/** A new namespace, and a way to wait in it. `rules` make the waiting user one with only that Role. */
export async function scene(plane) {
  const ns = await plane.api.namespace()
  async function start(resources, { rules, files, env, ...inputs } = {}) {
    const user = rules && (await plane.claimUser(rules, ns.name))
    return runAction({ resources, namespace: ns.name, timeout: '60s', ...inputs }, { plane, user, files, env })
  }
  const once = async (resources, options) => (await start(resources, { timeout: 0, ...options })).done
  return { ns, start, once }
}

export function statefulSet(name, options) {
  const { spec, ...rest } = deployment(name, options)
  return { ...rest, kind: 'StatefulSet', spec: { serviceName: name, ...spec } }
}

/** It runs on one Node of its own, which its taint keeps other tests' pods from. */
export async function daemonSetOnNode(ns, name, options) {
  const labels = { test: ns.name }
  const spec = { taints: [{ key: 'test', effect: 'NoSchedule' }] }
  await ns.create({ apiVersion: 'v1', kind: 'Node', metadata: { generateName: `${ns.name}-`, labels }, spec })
  const podSpec = { nodeSelector: labels, tolerations: [{ operator: 'Exists' }] }
  const set = deployment(name, { ...options, podSpec })
  return { ...set, kind: 'DaemonSet', spec: { ...set.spec, replicas: undefined } }
}

export const setImage = (ns, workload, image) =>
  ns.patch(workload, { spec: { template: { spec: { containers: [{ name: 'app', image }] } } } })

export async function bringUp(ns, app, options) {
  const pods = await podsOf(ns, app, options)
  await Promise.all(pods.map((pod) => play(ns, pod, UP)))
  return pods
}

/** Waits until the controller has acted on the present spec, and `holds` for the status. */
export function settled(ns, workload, holds = () => true) {
  return until(async () => {
    const { metadata, status } = await ns.get(workload)
    return status.observedGeneration === metadata.generation && holds(status)
  }, `the status of ${workload.metadata.name}`)
}

export const isRolledOut = (status) =>
  status.desiredNumberScheduled
    ? status.numberAvailable === status.desiredNumberScheduled &&
      status.updatedNumberScheduled === status.desiredNumberScheduled
    : status.readyReplicas > 0 && status.readyReplicas === status.replicas && status.updatedReplicas === status.replicas

/** Creates the workload, and plays its pods until it is ready. */
export async function deployed(ns, workload) {
  const created = await ns.create(workload)
  await bringUp(ns, workload.metadata.name, { count: workload.spec.replicas })
  await settled(ns, workload, isRolledOut)
  return created
}

/** Ends a Job's pod, so that the controller ends the Job. */
export async function endJob(ns, name, exitCode) {
  const [pod] = await podsOf(ns, name)
  await play(ns, pod, { state: { terminated: { exitCode } } }, exitCode === 0 ? 'Succeeded' : 'Failed')
}

export const gone = (ns, object) => until(async () => !(await ns.get(object)), `${object.metadata.name} to go`)

/** Waits until a Job has been removed and its last event written. */
export async function expired(ns, object) {
  await gone(ns, object)
  const isEnding = ({ involvedObject, reason }) =>
    involvedObject.name === object.metadata.name && /^(Completed|BackoffLimitExceeded)$/.test(reason)
  await until(async () => (await ns.list('v1', 'Event')).some(isEnding), 'the last event')
}

export const warningsOf = ({ results }) => results.warnings
