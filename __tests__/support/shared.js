import { delimiter } from 'node:path'
import { Plane } from './plane.js'
import { startPlane } from './servers.js'

/** The planes that all end-to-end tests share: one without controllers, then one with them. */
export const startSharedPlanes = () => Promise.all([startPlane(), startPlane({ controllers: true })])

export const planesVariable = (planes) => planes.map(({ folder }) => folder).join(delimiter)

export function sharedPlane({ controllers = false } = {}) {
  const folders = process.env.KUBE_AWAIT_PLANES?.split(delimiter)
  if (!folders) throw new Error('Only tests in __tests__/e2e have a control plane.')
  return new Plane(folders[controllers ? 1 : 0])
}
