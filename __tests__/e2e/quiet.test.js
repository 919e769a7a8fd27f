// The log as it is without debug logging.
import { expect, test } from '@jest/globals'
import { bundlePath, deployment, endpointSlice, service, sharedPlane, until } from '../support/index.js'
import { helmIn } from './helm-chart.js'
import { play, podsOf, RUNNING, waiting } from './kubelet.js'
import { bringUp, imageAt, scene } from './workloads.js'

const plane = sharedPlane({ controllers: true })
const env = { RUNNER_DEBUG: '' }
const linesOf = (log) => log.split('\n').filter((line) => line && !line.startsWith('::add-mask::'))
const configMap = (name) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name } })

/** The log of a release whose pods take a moment to pass their probes. */
async function healthyDeploy(apps, configMaps) {
  const { ns, start } = await scene(plane)
  const settings = Array.from({ length: configMaps }, (_, index) => configMap(`settings-${index}`))
  await helmIn(plane, ns).upgrade([...settings, ...apps.flatMap((app) => [deployment(app), service(app)])])
  for (const app of apps) await play(ns, (await podsOf(ns, app))[0], RUNNING)
  const run = await start('--helm-release web', { env })
  await until(async () => JSON.stringify(await run.requests()).includes('events'), 'the diagnosis')
  for (const app of apps) await Promise.all([bringUp(ns, app), ns.create(endpointSlice(app))])
  const { code, log } = await run.done
  expect(code).toBe(0)
  expect(log).not.toMatch(/ cause | next |not read yet|ConfigMap/)
  return linesOf(log)
}

test.concurrent('a healthy deploy of 35 objects takes a few lines, and gives no advice', async () => {
  const lines = await healthyDeploy([...'abcdefgh'], 19)
  expect(lines.length).toBeLessThan(7)
})

test.concurrent('a release is logged as ready after its members', async () => {
  const lines = await healthyDeploy(['app'], 2)
  expect(lines.filter((line) => line.includes('Release'))).toEqual([lines.at(-2)])
  expect(lines.at(-2)).toMatch(/ready +Release/)
})

test.concurrent('a failed pull is told once it has stood, once, and with its image once', async () => {
  const { ns, start } = await scene(plane)
  const image = imageAt(2)
  await ns.createAll([service('web'), deployment('web', { image })])
  const answer = `rpc error: code = NotFound desc = failed to pull and unpack image "${image}": failed to resolve reference "${image}": ${image}: not found`
  const [pod] = await podsOf(ns, 'web')
  await play(ns, pod, waiting('ErrImagePull', answer), 'Pending')
  const run = await start('svc/web deploy/web', { env, 'failure-grace': '22s' })
  await run.waitForLog('0 of 1')
  await play(
    ns,
    pod,
    waiting('ImagePullBackOff', `Back-off pulling image "${image}": ErrImagePull: ${answer}`),
    'Pending',
  )
  const lines = linesOf((await run.done).log)
  const verdict = lines.pop()
  const cause = `container app cannot pull image ${image} (ErrImagePull, ImagePullBackOff): not found`
  expect(verdict).toContain(`${cause}; it did not heal`)
  expect(lines.filter((line) => line.includes(image))).toEqual([
    expect.stringMatching(/^ +[2-9]\ds +cause +Deployment/),
  ])
  expect(lines.at(-1)).toMatch(/failed +Deployment \S+: it did not heal within failure-grace$/)
})

test.concurrent('progress tells when the grace ends, and for which row', async () => {
  const { ns } = await scene(plane)
  await ns.createAll([deployment('web')])
  await play(ns, (await podsOf(ns, 'web'))[0], waiting('ErrImagePull', 'manifest unknown'), 'Pending')
  const { waitFor } = await import(bundlePath('library'))
  const [heard, stop] = [[], new AbortController()]
  const onProgress = (progress) => progress.grace && heard.push(progress) && stop.abort()
  const kubeconfig = plane.kubeconfigFile({ namespace: ns.name })
  await expect(waitFor({ resources: 'deploy/web', kubeconfig, signal: stop.signal, onProgress })).rejects.toThrow()
  const [{ grace, remainingMs, waitingFor }] = heard
  expect(grace.id).toBe(waitingFor[0].id)
  expect(grace.remainingMs).toBeLessThan(remainingMs)
})
