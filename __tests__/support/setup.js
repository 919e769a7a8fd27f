import { planesVariable, sharedPlane, startSharedPlanes } from './shared.js'

export default async function setup() {
  const started = process.env.KUBE_AWAIT_PLANES ? [] : await startSharedPlanes()
  process.env.KUBE_AWAIT_PLANES ||= planesVariable(started)
  const planes = [sharedPlane(), sharedPlane({ controllers: true })]
  globalThis.sharedPlanes = { started, audits: planes.map((plane) => [plane.folder, plane.auditMark()]) }
}
