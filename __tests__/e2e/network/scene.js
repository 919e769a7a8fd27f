import { afterAll } from '@jest/globals'
import { deployment, deploymentStatus, runAction } from '../../support/index.js'
import { startRelay } from './relay.js'

const leftovers = []
afterAll(() => {
  for (const close of leftovers) close()
})

/** A namespace with a Deployment `web` that is not ready, and a relay in front of the plane. */
export async function scene(plane) {
  const [ns, relay] = await Promise.all([plane.api.namespace(), startRelay(plane)])
  leftovers.push(relay.close)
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
