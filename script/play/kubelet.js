import { condition, until } from '../../__tests__/support/index.js'

// The EndpointSlice controller leaves out pods whose node does not exist.
export const NODE = {
  apiVersion: 'v1',
  kind: 'Node',
  metadata: { name: 'node-1' },
  status: { addresses: [{ type: 'InternalIP', address: '127.0.0.1' }], conditions: [condition('Ready')] },
}

export const podAddress = (index) => `192.0.2.${index + 11}`

const now = () => new Date().toISOString()
const ended = (exitCode, reason) => ({ terminated: { exitCode, reason, startedAt: now(), finishedAt: now() } })

/** What a kubelet reports about a pod with one container, by what happens to the container. */
const FATES = {
  runs: () => ({ phase: 'Running', ready: true, state: { running: { startedAt: now() } } }),
  succeeds: () => ({ phase: 'Succeeded', state: ended(0, 'Completed') }),
  runsOutOfMemory: () => ({ phase: 'Failed', state: ended(137, 'OOMKilled') }),
  lacksImage: (image) => ({
    phase: 'Pending',
    state: {
      waiting: {
        reason: 'ImagePullBackOff',
        message: `Back-off pulling image "${image}": ErrImagePull: manifest unknown`,
      },
    },
  }),
}

/** Writes the status of an app's pods, once the controllers have made `count` of them. */
export async function playPods(namespace, app, count, fate) {
  const pods = await until(async () => {
    const found = await namespace.list('v1', 'Pod', `app=${app}`)
    return found.length >= count && found
  }, `the pods of ${app}`)
  for (const [index, pod] of pods.entries()) {
    const [{ name, image }] = pod.spec.containers
    const { phase, ready = false, ...container } = FATES[fate](image)
    await namespace.patchStatus(pod, {
      phase,
      podIP: podAddress(index),
      conditions: [condition('PodScheduled'), condition('Ready', ready ? 'True' : 'False', '')],
      containerStatuses: [{ name, image, imageID: '', ready, restartCount: 0, ...container }],
    })
  }
}
