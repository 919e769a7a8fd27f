import { expect, test } from '@jest/globals'
import * as support from '../support/index.js'

const { certificateStatus, condition, crd, deployment, deploymentStatus, endpointSlice, job, jobStatus } = support
const { loadBalancerStatus, managedCertificate, managedCertificateCrd, readyDeployment, runAction, service } = support

const plane = support.sharedPlane()
const start = (ns, resources, inputs) =>
  runAction({ resources, namespace: ns.name, timeout: '60s', ...inputs }, { plane })

/** The row of each object after one check, by name. */
async function check(ns, resources) {
  const { results, outputs } = await start(ns, resources, { timeout: '0', 'fail-fast': false }).done
  return { outputs, rows: Object.fromEntries(results.resources.map((row) => [row.name, row])) }
}

const row = (state, words) => ({ state, reason: expect.stringContaining(words) })
const GADGETS = crd('readiness.example.test/v1', 'Gadget')
const NOTES = crd('readiness.example.test/v1', 'Note', { status: 'none' })
const custom = ({ spec }, name, status) => ({
  apiVersion: `${spec.group}/v1`,
  kind: spec.names.kind,
  metadata: { name },
  status,
})

const ingress = (name, backend, status) => ({
  apiVersion: 'networking.k8s.io/v1',
  kind: 'Ingress',
  metadata: { name },
  spec: { defaultBackend: { service: { name: backend, port: { number: 80 } } } },
  status,
})

test.concurrent('states that other tools pass are pending', async () => {
  const ns = await plane.api.namespace()
  await ns.installCrd(GADGETS)
  const lenient = { strategy: { rollingUpdate: { maxUnavailable: 1 } } }
  const available = { ...deploymentStatus({ ready: 0 }), conditions: [condition('Available')] }
  const [stale] = await ns.createAll([
    readyDeployment('stale'),
    { ...deployment('available', { spec: lenient }), status: available },
    service('balancer', { type: 'LoadBalancer' }),
    ingress('edge', 'balancer'),
    job('running', { state: 'running' }),
    custom(GADGETS, 'blank'),
    custom(GADGETS, 'nulled', { phase: 'Pending', conditions: null }),
    {
      apiVersion: 'autoscaling/v2',
      kind: 'HorizontalPodAutoscaler',
      metadata: { name: 'raised' },
      spec: {
        minReplicas: 3,
        maxReplicas: 5,
        scaleTargetRef: { apiVersion: 'apps/v1', kind: 'Deployment', name: 'stale' },
      },
      status: { currentReplicas: 1, desiredReplicas: 1, conditions: [condition('AbleToScale')] },
    },
  ])
  await ns.patch(stale, { spec: { minReadySeconds: 1 } })
  const { rows } = await check(ns, [
    'deploy/available svc/balancer ing/edge job/running hpa/raised',
    'gadgets.readiness.example.test blank nulled',
    'deploy/stale --for jsonpath={.status.readyReplicas}=1',
  ])
  expect(rows).toMatchObject({
    available: row('pending', '0 of 1'),
    stale: { state: 'pending', reason: expect.stringMatching(/generation 2.*generation 1/) },
    balancer: row('pending', 'no address'),
    edge: row('pending', 'no address'),
    running: row('pending', 'not complete'),
    raised: row('pending', 'below the minimum of 3'),
    blank: row('pending', 'no controller'),
    nulled: { state: 'pending' },
  })
})

test.concurrent('idle and statusless objects are ready', async () => {
  const ns = await plane.api.namespace()
  await ns.installCrd(NOTES)
  await ns.createAll([
    readyDeployment('stopped', { replicas: 0, metadata: { name: 'zero' } }),
    service('stopped'),
    custom(NOTES, 'note'),
    { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'settings' } },
    { apiVersion: 'v1', kind: 'ResourceQuota', metadata: { name: 'quota' } },
    {
      ...deployment('db', { replicas: 2, spec: { updateStrategy: { type: 'OnDelete' } } }),
      kind: 'StatefulSet',
      status: { observedGeneration: 1, replicas: 2, readyReplicas: 2, availableReplicas: 2 },
    },
  ])
  const { rows, outputs } = await check(
    ns,
    'svc/stopped sts/db cm/settings quota/quota notes.readiness.example.test/note',
  )
  expect(rows).toMatchObject({ stopped: row('ready', 'scaled to zero'), db: row('ready', '2 pods of an old revision') })
  expect(outputs.ready).toBe('true')
})

test.concurrent('a load balancer and its Ingress need an address and an endpoint', async () => {
  const ns = await plane.api.namespace()
  const [web] = await ns.createAll([
    service('web', { type: 'LoadBalancer' }),
    ingress('edge', 'web', loadBalancerStatus({ ip: '192.0.2.2' })),
  ])
  const run = start(ns, 'svc/web ing/edge')
  await run.waitForLog('backend Service web has no ready endpoint')
  await ns.patchStatus(web, loadBalancerStatus({ ip: '192.0.2.1', ipMode: 'VIP' }))
  await run.waitForLog('192.0.2.1, no ready endpoint')
  await ns.create(endpointSlice('web'))
  expect(await run.done).toMatchObject({ code: 0, outputs: { 'ingress-ip': '192.0.2.1' } })
})

test.concurrent('a Job that fails ends a wait for Complete', async () => {
  const ns = await plane.api.namespace()
  const migrate = await ns.create(job('migrate', { state: 'running' }))
  const run = start(ns, 'job/migrate --for condition=Complete')
  await run.waitForLog('migrate')
  await ns.patchStatus(migrate, jobStatus('failed'))
  expect(await run.done).toMatchObject({
    outputs: { outcome: 'failed' },
    log: expect.stringContaining('BackoffLimitExceeded'),
  })
})

test.concurrent('a certificate waits for DNS and for a new domain, and fails only for good', async () => {
  const ns = await plane.api.namespace()
  await ns.installCrd(managedCertificateCrd)
  const withStatus = (name, domains, ...status) => ({
    ...managedCertificate(name, domains),
    status: certificateStatus(...status),
  })
  const annotations = { 'networking.gke.io/managed-certificates': 'hidden,grown,lost' }
  await ns.createAll([
    { ...ingress('edge', 'web', loadBalancerStatus({ ip: '192.0.2.7' })), metadata: { name: 'edge', annotations } },
    withStatus('hidden', ['a.example'], 'Provisioning', { 'a.example': 'FailedNotVisible' }),
    withStatus('grown', ['a.example', 'b.example'], 'Active', { 'a.example': 'Active' }),
    withStatus('lost', ['c.example'], 'ProvisioningFailedPermanently', { 'c.example': 'FailedNotVisible' }),
    managedCertificate('unused', ['d.example'], 'Provisioning'),
  ])
  const { rows } = await check(ns, 'managedcertificate hidden grown lost unused')
  expect(rows).toMatchObject({
    hidden: row('pending', 'a.example'),
    grown: row('pending', 'b.example'),
    lost: { state: 'failed' },
  })
  expect(rows.hidden.findings[0].nextStep).toContain('DNS A record of a.example at 192.0.2.7')
  expect(rows.unused.findings[0].cause).toContain('no Ingress')
})

test.concurrent('a progress deadline that is left over does not fail the wait', async () => {
  const ns = await plane.api.namespace()
  const message = 'ReplicaSet "web-abandoned" has timed out progressing.'
  const conditions = [condition('Progressing', 'False', 'ProgressDeadlineExceeded', message)]
  const web = await ns.create({ ...deployment('web'), status: { ...deploymentStatus({ ready: 0 }), conditions } })
  const run = start(ns, 'deploy/web')
  await run.waitForLog('0 of 1')
  await ns.patchStatus(web, deploymentStatus())
  expect((await run.done).code).toBe(0)
})
