import { expect, test } from '@jest/globals'
import {
  condition,
  deployment,
  deploymentStatus,
  job,
  loadBalancerStatus,
  managedCertificate,
  managedCertificateCrd,
  readyDeployment,
  runAction,
  service,
  sharedPlane,
} from '../support/index.js'

const plane = sharedPlane()
const passed = { code: 0, outputs: { outcome: 'ready' } }
const start = (ns, resources, inputs) =>
  runAction({ resources, namespace: ns.name, timeout: '30s', ...inputs }, { plane })

async function outcomeOf(objects, resources, inputs) {
  const ns = await plane.api.namespace()
  await ns.createAll(objects)
  return (await start(ns, resources, { timeout: 0, ...inputs }).done).outputs.outcome
}

const rollingOut = {
  ...deployment('web'),
  status: {
    ...deploymentStatus(),
    replicas: 2,
    unavailableReplicas: 1,
    conditions: [condition('Available', 'True'), condition('Progressing', 'True', 'ReplicaSetUpdated')],
  },
}
const failedJob = job('x', { state: 'failed' })

test.concurrent.each([
  ['Available while the new pod does not start', rollingOut, 'deploy/web --for=condition=Available', 'timeout'],
  ['Complete and Failed, meant as "or"', failedJob, 'job/x --for=condition=complete --for=condition=failed', 'error'],
  ['Complete on a failed Job', failedJob, 'job/x --for=condition=complete', 'failed'],
  [
    '"or" in CEL',
    failedJob,
    `job/x --for 'cel=status.conditions.exists(c, c.type in ["Complete", "Failed"])'`,
    'ready',
  ],
  ['Ready on a Deployment', readyDeployment('web'), 'deploy/web --for condition=Ready', 'ready'],
  [
    '--fail-when on a ready object',
    readyDeployment('web'),
    'deploy/web --fail-when jsonpath={.spec.replicas}=1',
    'failed',
  ],
  [
    'a costly expression',
    readyDeployment('web'),
    `deploy/web --fail-when 'cel="${'a'.repeat(60)}!".matches("^(a+)+$")'`,
    'error',
  ],
])('%s', async (_, object, line, outcome) => {
  expect(await outcomeOf([object], line)).toBe(outcome)
})

test.concurrent('the conditions input is for lines without --for', async () => {
  const objects = [deployment('a', { ready: 0 }), deployment('b', { ready: 0, replicas: 2 })]
  const inputs = { conditions: 'jsonpath={.spec.replicas}=1' }
  expect(await outcomeOf(objects, ['deploy/a', 'deploy/b --for create'], inputs)).toBe('ready')
  expect(await outcomeOf(objects, ['deploy/a', 'deploy/b'], inputs)).toBe('timeout')
})

test.concurrent('an empty object is waited on until it holds something', async () => {
  const ns = await plane.api.namespace()
  const edge = await ns.create(service('edge', { type: 'LoadBalancer' }))
  const run = start(
    ns,
    'svc/edge --for jsonpath={.status.loadBalancer} --export ip={.status.loadBalancer.ingress[].ip}',
  )
  await run.waitForLog('is empty')
  await ns.patchStatus(edge, loadBalancerStatus({ ip: '192.0.2.1' }))
  expect(await run.done).toMatchObject({ code: 0, outputs: { ip: '192.0.2.1' } })
})

test.concurrent('the log says at once that only the case differs', async () => {
  const ns = await plane.api.namespace()
  await plane.api.installCrd(managedCertificateCrd)
  await ns.create(managedCertificate('web', ['example.com'], 'Active'))
  const run = start(ns, `managedcertificate/web --for=jsonpath='{.status.certificateStatus}'=ACTIVE`)
  await run.waitForLog('only the letter case differs')
  expect(run.running()).toBe(true)
  run.kill()
  await run.done
})

test.concurrent('--image waits for the new image and its rollout', async () => {
  const ns = await plane.api.namespace()
  const web = await ns.create(deployment('web', { ready: 1, image: 'web:1' }))
  const run = start(ns, 'deploy/web --image docker.io/library/web:2')
  await run.waitForLog('has the image')
  await ns.patch(web, { spec: deployment('web', { image: 'web:2' }).spec })
  await run.waitForLog('generation 2')
  await ns.patchStatus(web, deploymentStatus({ generation: 2 }))
  expect(await run.done).toMatchObject(passed)
})

test.concurrent('stable-for catches a workload that is ready only for a moment', async () => {
  const ns = await plane.api.namespace()
  const web = await ns.create(readyDeployment('web'))
  const run = start(ns, 'deploy/web', { 'stable-for': '20s', timeout: '1s' })
  await run.waitForLog(/web.*(ready|available)/i)
  await ns.patchStatus(web, deploymentStatus({ ready: 0 }))
  expect(await run.done).toMatchObject({ code: 1, outputs: { outcome: 'timeout' } })
})

test.concurrent("a Secret's export is masked, and stays out of everything else", async () => {
  const ns = await plane.api.namespace()
  const [decoded, encoded] = ['correct-horse', btoa('correct-horse')]
  await ns.create({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'db' }, data: { password: encoded } })
  const line = `secret/db --for jsonpath={.data.password}=${encoded} --export password={.data.password}`
  const { outputs, log, summary, results } = await start(ns, line).done
  const { password, ...others } = outputs
  expect(password).toBe(encoded)
  const elsewhere = JSON.stringify([log.replace(/^::add-mask::.*$/gm, ''), summary, results, others])
  for (const value of [decoded, encoded]) {
    expect(log).toContain(`::add-mask::${value}`)
    expect(elsewhere).not.toContain(value)
  }
})
