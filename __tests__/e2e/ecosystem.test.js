import { beforeAll, expect, test } from '@jest/globals'
import { condition, crd, runAction, sharedPlane } from '../support/index.js'

const plane = sharedPlane()
const GATEWAY_API = 'gateway.networking.k8s.io/v1'
const API_VERSIONS = {
  Gateway: GATEWAY_API,
  HTTPRoute: GATEWAY_API,
  Rollout: 'argoproj.io/v1alpha1',
  Sprocket: 'ecosystem.example.com/v1',
  DestinationRule: 'networking.istio.io/v1',
}

beforeAll(async () => {
  await Promise.all(
    Object.entries(API_VERSIONS).map(([kind, apiVersion]) => plane.api.installCrd(crd(apiVersion, kind))),
  )
})

const custom = (kind, status, spec = {}) => ({
  apiVersion: API_VERSIONS[kind],
  kind,
  metadata: { name: 'web' },
  spec,
  status,
})
const wait = (ns, resources, inputs) => runAction({ resources, namespace: ns.name, ...inputs }, { plane })

test.concurrent.each([
  ['a Rollout whose generation is a string', custom('Rollout', { observedGeneration: '1', phase: 'Healthy' })],
  [
    'the later of two Ready conditions',
    custom('Sprocket', { conditions: [condition('Ready', 'Unknown'), condition('Ready')] }),
  ],
  ['a kind that no controller gives a status', custom('DestinationRule')],
])('ready: %s', async (_, object) => {
  const ns = await plane.api.namespace()
  await ns.create(object)
  expect(await wait(ns, `${object.kind}/web`, { timeout: 0 }).done).toMatchObject({ code: 0 })
})

test.concurrent('a Rollout that is aborted ends the wait', async () => {
  const ns = await plane.api.namespace()
  const web = await ns.create(custom('Rollout', { observedGeneration: '1', phase: 'Progressing' }))
  const run = wait(ns, 'rollout/web')
  await run.waitForLog(/phase is Progressing/)
  await ns.patchStatus(web, { phase: 'Degraded', abort: true, message: 'metric errors' })
  expect(await run.done).toMatchObject({
    code: 1,
    outputs: { outcome: 'failed' },
    log: expect.stringContaining('metric errors'),
  })
})

test.concurrent('an HTTPRoute waits for each parent', async () => {
  const ns = await plane.api.namespace()
  const accepted = (name) => ({ parentRef: { name }, conditions: [condition('Accepted'), condition('ResolvedRefs')] })
  const web = await ns.create(
    custom('HTTPRoute', { parents: [accepted('inner')] }, { parentRefs: [{ name: 'inner' }, { name: 'outer' }] }),
  )
  const run = wait(ns, 'httproute/web')
  await run.waitForLog(/outer has not answered/)
  await ns.patchStatus(web, { parents: [accepted('inner'), accepted('outer')] })
  expect(await run.done).toMatchObject({ code: 0 })
})

test.concurrent("a Gateway's addresses become outputs", async () => {
  const ns = await plane.api.namespace()
  const web = await ns.create(
    custom('Gateway', { conditions: [condition('Accepted'), condition('Programmed', 'False', 'AddressNotAssigned')] }),
  )
  const run = wait(ns, 'gateways.gateway.networking.k8s.io/web')
  await run.waitForLog(/AddressNotAssigned/)
  await ns.patchStatus(web, {
    conditions: [condition('Accepted'), condition('Programmed')],
    addresses: [
      { type: 'Hostname', value: 'edge.example.com' },
      { type: 'IPAddress', value: '192.0.2.9' },
    ],
  })
  const outputs = { 'ingress-ip': '192.0.2.9', 'ingress-hostname': 'edge.example.com', 'ingress-address': '192.0.2.9' }
  expect(await run.done).toMatchObject({ code: 0, outputs })
})

test.concurrent('an autoscaler is pending below a raised minimum', async () => {
  const ns = await plane.api.namespace()
  const web = await ns.create({
    apiVersion: 'autoscaling/v2',
    kind: 'HorizontalPodAutoscaler',
    metadata: { name: 'web' },
    spec: {
      minReplicas: 1,
      maxReplicas: 5,
      scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'web' },
    },
    status: {
      currentReplicas: 1,
      desiredReplicas: 1,
      conditions: [condition('AbleToScale'), condition('ScalingActive')],
    },
  })
  const { metadata } = await ns.patch(web, { spec: { minReplicas: 3 } })
  expect(await wait(ns, 'hpa/web', { timeout: 0 }).done).toMatchObject({ code: 1, outputs: { outcome: 'timeout' } })
  await ns.patchStatus(web, { currentReplicas: 3, desiredReplicas: 3, observedGeneration: metadata.generation })
  expect(await wait(ns, 'hpa/web', { timeout: 0 }).done).toMatchObject({ code: 0 })
})

test.concurrent('the --for that is suggested for an unfamiliar status works', async () => {
  const ns = await plane.api.namespace()
  await ns.create(custom('Sprocket', { endpoint: 'db:5432' }))
  const { code, outputs } = await wait(ns, 'sprocket/web', { timeout: 0 }).done
  expect(code).toBe(1)
  const [suggestion] = /--for .*/.exec(JSON.parse(outputs.results)[0].reason)
  expect(await wait(ns, `sprocket/web ${suggestion}`, { timeout: 0 }).done).toMatchObject({ code: 0 })
})

const RULES = `
- apiVersion: argoproj.io/v1alpha1
  kind: Rollout
  current: status.phase == 'Paused'
  failed: status.phase == 'Lost'
`

test.concurrent.each([
  ['Paused', 'ready'],
  ['Lost', 'failed'],
])('a rule wins over the built-in one: %s is %s', async (phase, outcome) => {
  const ns = await plane.api.namespace()
  const web = await ns.create(custom('Rollout', { phase: 'Healthy' }))
  const run = wait(ns, 'rollout/web', { rules: RULES })
  await run.waitForLog(/your rule's current is false/)
  await ns.patchStatus(web, { phase })
  expect(await run.done).toMatchObject({ outputs: { outcome } })
})

test.concurrent('a bad rule is refused before any request', async () => {
  const run = runAction({ resources: 'rollout/web', rules: RULES.replace("== 'Lost'", '==') }, { plane })
  expect(await run.done).toMatchObject({
    code: 1,
    outputs: { outcome: 'error' },
    log: expect.stringMatching(/rule 1 \(Rollout\), failed/),
  })
  expect(await run.requests()).toEqual([])
})
