import { assertOnlyReads } from './audit.js'

export default async function teardown() {
  const { started, audits } = globalThis.sharedPlanes
  try {
    for (const [folder, since] of audits) await assertOnlyReads(folder, since)
  } finally {
    await Promise.all(started.map((plane) => plane.stop()))
    // In watch mode, the next run starts its own.
    if (started.length > 0) delete process.env.KUBE_AWAIT_PLANES
  }
}
