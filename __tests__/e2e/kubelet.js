// There is no kubelet, so tests write what one would.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:https'
import { join } from 'node:path'
import { condition, temporaryFolder, until } from '../support/index.js'

export const RUNNING = { state: { running: {} } }
export const UP = { ...RUNNING, ready: true }
export const waiting = (reason, message) => ({ state: { waiting: { reason, message } } })
export const crashing = (restartCount, terminated = { exitCode: 1, reason: 'Error' }) => ({
  ...waiting('CrashLoopBackOff', 'back-off 10s restarting failed container'),
  restartCount,
  lastState: { terminated },
})

/** Waits for the controllers to create `count` pods of an app, of one image if that is given. */
export function podsOf(ns, app, { count = 1, image } = {}) {
  return until(async () => {
    const all = await ns.list('v1', 'Pod', `app=${app}`)
    const pods = all.filter((pod) => !image || pod.spec.containers[0].image === image)
    return pods.length >= count && pods
  }, `the pods of ${app}`)
}

/** Gives the pod's one container a status. */
export function play(ns, pod, container, phase = 'Running') {
  const [{ name, image }] = pod.spec.containers
  return ns.patchStatus(pod, {
    phase,
    conditions: [condition('PodScheduled'), condition('Ready', container.ready ? 'True' : 'False')],
    containerStatuses: [{ name, image, imageID: '', ready: false, restartCount: 0, ...container }],
  })
}

export function warn(ns, { apiVersion, kind, metadata: { name, uid } }, reason, message) {
  const involvedObject = { apiVersion, kind, name, uid, namespace: ns.name }
  const event = { metadata: { generateName: `${name}.` }, involvedObject, type: 'Warning', reason, message }
  return ns.create({ apiVersion: 'v1', kind: 'Event', ...event })
}

/** A self-signed certificate for a DNS name. */
export function certificateFor(name) {
  const { path: cwd, remove } = temporaryFolder()
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=test -keyout key -out cert'.split(' ')
  execFileSync('openssl', [...request, '-addext', `subjectAltName=DNS:${name}`], { cwd, stdio: 'pipe' })
  const [key, cert] = ['key', 'cert'].map((file) => readFileSync(join(cwd, file), 'utf8'))
  remove()
  return { key, cert }
}

/** A Node on loopback whose containers' logs are `logOf(url, response)`. Where that is `undefined`, the log stays open. */
export async function startNode(api, name, logOf) {
  const server = createServer(certificateFor(name), (request, response) => {
    const text = logOf(request.url, response)
    if (text !== undefined) response.end(text)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const node = await api.create({
    apiVersion: 'v1',
    kind: 'Node',
    metadata: { name },
    status: {
      addresses: [{ type: 'InternalIP', address: '127.0.0.1' }],
      daemonEndpoints: { kubeletEndpoint: { Port: server.address().port } },
    },
  })
  return async function stop() {
    server.close().closeAllConnections()
    await api.delete(node)
  }
}
