import { expect, test } from '@jest/globals'
import { deployment, deploymentStatus, job, runAction, runCli, sharedPlane } from '../support/index.js'
import { configMap, endedAs, manifestOf, PASSED, rowsOf } from './deploy-objects.js'

const plane = sharedPlane()

test.concurrent('waits for every object in a directory, each in its own namespace', async () => {
  const [ns, other] = await Promise.all([plane.api.namespace(), plane.api.namespace()])
  const worker = deployment('worker', { metadata: { namespace: other.name } })
  await ns.createAll([deployment('web', { ready: 1 }), deployment('worker', { ready: 1 }), configMap('settings')])
  const files = {
    'app/deploy/web.yaml': manifestOf(deployment('web'), configMap('settings')),
    'app/deploy/more/list.json': { apiVersion: 'v1', kind: 'List', items: [worker] },
    'app/deploy/values.yaml': 'replicas: 2\n',
  }
  const run = runAction({ resources: `-f deploy -R -n ${ns.name}`, 'working-directory': 'app' }, { plane, files })
  await run.waitForLog(`Deployment ${other.name}/worker`)
  await other.create({ ...worker, status: deploymentStatus() })
  const result = await run.done
  expect(result).toMatchObject(PASSED)
  expect(rowsOf(result)).toMatchObject({
    'Deployment/web': { namespace: ns.name },
    'Deployment/worker': { namespace: other.name },
    'ConfigMap/settings': { namespace: ns.name },
  })
})

test.concurrent('a failed Job on standard input fails the wait', async () => {
  const ns = await plane.api.namespace()
  await ns.create(job('migrate', { state: 'failed' }))
  const { code, log } = await runCli(['-f', '-', '-n', ns.name], { plane, stdin: manifestOf(job('migrate')) }).done
  expect({ code, log }).toEqual({ code: 1, log: expect.stringContaining('BackoffLimitExceeded') })
})

test.concurrent('a glob that matches nothing is an error before any request', async () => {
  const run = runAction({ resources: '-f deploy/*.yaml' }, { plane })
  expect(await run.done).toMatchObject(endedAs('error', expect.stringContaining('No file matches deploy/*.yaml')))
  expect(await run.requests()).toEqual([])
})

test.concurrent.each(['', '--for delete'])(
  'a kind in other letters gets its spelling, and never passes %s',
  async (flags) => {
    const ns = await plane.api.namespace()
    await ns.create(deployment('web', { ready: 1 }))
    const files = { 'web.json': { ...deployment('web'), kind: 'deployment' } }
    const run = runAction({ resources: `-f web.json -n ${ns.name} ${flags}`, timeout: 0 }, { plane, files })
    expect(await run.done).toMatchObject(endedAs('timeout', expect.stringContaining('did you mean "Deployment"?')))
  },
)
