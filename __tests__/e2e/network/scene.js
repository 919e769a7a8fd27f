import { afterAll } from '@jest/globals'
import { deployment, deploymentStatus, runAction } from '../../support/index.js'
import { startProxy } from './proxy.js'
import { startRelay } from './relay.js'

const leftovers = []
afterAll(() => {
  for (const close of leftovers) close()
})

/** The ways from a run to its cluster. */
export const WAYS = {
  'HTTP/2': {},
  'HTTP/1.1': { protocol: 'http/1.1' },
  'a proxy': { isProxied: true },
}

/** A namespace with a Deployment `web` that is not ready, and a relay in front of the plane. */
export async function scene(plane, way = 'HTTP/2') {
  const { protocol, isProxied } = WAYS[way]
  const [ns, relay] = await Promise.all([plane.api.namespace(), startRelay(plane, { protocol })])
  leftovers.push(relay.close)
  if (isProxied) {
    const proxy = await startProxy()
    leftovers.push(proxy.close)
    relay.cluster['proxy-url'] = proxy.url
  }
  const web = await ns.create(deployment('web', { ready: 0 }))
  return {
    ns,
    relay,
    web,
    finishRollout: () => ns.patchStatus(web, deploymentStatus()),
    /** Runs the action through the relay. */
    start(inputs, options) {
      const kubeconfig = relay.kubeconfig({ namespace: ns.name })
      const run = runAction({ resources: 'deploy/web', kubeconfig, ...inputs }, options)
      leftovers.push(() => run.kill('SIGKILL'))
      return run
    },
  }
}

/** The run's result, if it has this outcome. Otherwise it throws, showing the log. */
export async function endsAs(outcome, run) {
  const result = await run.done
  if (result.outputs.outcome === outcome && (result.code === 0) === (outcome === 'ready')) return result
  throw new Error(`Expected ${outcome}, got ${result.outputs.outcome} with status ${result.code}:\n${result.log}`)
}
