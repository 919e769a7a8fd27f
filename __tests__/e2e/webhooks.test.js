import { once } from 'node:events'
import { createServer } from 'node:https'
import { json } from 'node:stream/consumers'
import { expect, test } from '@jest/globals'
import { crd, endpointSlice, freePorts, runAction, service, sharedPlane } from '../support/index.js'
import { certificateFor } from './kubelet.js'

const plane = sharedPlane()

// An endpoint may not have a loopback IP, but it may have a name that stands for one.
const localSlice = (ready) => ({
  ...endpointSlice('hook'),
  addressType: 'FQDN',
  endpoints: [{ addresses: ['hook.test.localhost'], conditions: { ready } }],
})

async function convert(request, response) {
  const { apiVersion, kind, request: review } = await json(request)
  const convertedObjects = review.objects.map((object) => ({ ...object, apiVersion: review.desiredAPIVersion }))
  const answer = { uid: review.uid, result: { status: 'Success' }, convertedObjects }
  response.setHeader('content-type', 'application/json').end(JSON.stringify({ apiVersion, kind, response: answer }))
}

// The API server calls the Service's cluster IP, in 127.96.0.0/16, which only Linux has on loopback by default.
const testOnLinux = process.platform === 'linux' ? test.concurrent : test.skip

testOnLinux('holds for as long as a conversion webhook fails to create objects', async () => {
  const ns = await plane.api.namespace()
  const group = `${ns.name}.example.test`
  const [port] = await freePorts(1)
  const tls = certificateFor(`hook.${ns.name}.svc`)
  const definition = crd(`${group}/v1`, 'Part')
  const clientConfig = { service: { namespace: ns.name, name: 'hook', port }, caBundle: btoa(tls.cert) }
  definition.spec.versions.push({ ...definition.spec.versions[0], name: 'v2', storage: false })
  definition.spec.conversion = { strategy: 'Webhook', webhook: { conversionReviewVersions: ['v1'], clientConfig } }
  await ns.installCrd(definition)
  const createPart = () => ns.create({ apiVersion: `${group}/v2`, kind: 'Part', metadata: { name: 'bolt' } })
  const server = createServer(tls, convert)

  try {
    const run = runAction({ resources: `crd/parts.${group}`, timeout: '60s' }, { plane })
    await run.waitForLog(`Service ${ns.name}/hook, which does not exist`)
    await expect(createPart()).rejects.toThrow(/conversion webhook.*not found/)

    const hook = await ns.create(service('hook', { spec: { ports: [{ port }] } }))
    await ns.apply(localSlice(false))
    await run.waitForLog('has no ready endpoint')
    await expect(createPart()).rejects.toThrow(/conversion webhook.*connection refused/)
    expect(run.running()).toBe(true)

    await once(server.listen(port, hook.spec.clusterIP), 'listening')
    await ns.apply(localSlice(true))
    expect((await run.done).code).toBe(0)
    expect(await ns.delete(await createPart())).toBeDefined()
  } finally {
    await ns.delete(definition)
    server.close().closeAllConnections()
  }
})

/** It has no rules, so the API server never calls it. */
const configuration = (ns, failurePolicy, caBundle) => ({
  apiVersion: 'admissionregistration.k8s.io/v1',
  kind: 'ValidatingWebhookConfiguration',
  metadata: { name: ns.name },
  webhooks: [
    {
      name: 'guard.example.test',
      admissionReviewVersions: ['v1'],
      sideEffects: 'None',
      failurePolicy,
      clientConfig: { service: { namespace: ns.name, name: 'hook', port: 80 }, caBundle },
    },
  ],
})

test.concurrent('waits for the CA bundle of an admission webhook', async () => {
  const ns = await plane.api.namespace()
  await ns.createAll([service('hook'), localSlice(true)])
  await ns.apply(configuration(ns, 'Fail'))
  const run = runAction({ resources: `validatingwebhookconfiguration/${ns.name}`, timeout: '60s' }, { plane })
  await run.waitForLog('webhook guard.example.test has no CA bundle')
  await ns.apply(configuration(ns, 'Fail', btoa(certificateFor('hook').cert)))
  expect((await run.done).code).toBe(0)
})

test.concurrent('an optional webhook blocks only when its Service is awaited too', async () => {
  const ns = await plane.api.namespace()
  await ns.createAll([service('hook', { spec: { selector: undefined } }), configuration(ns, 'Ignore')])
  const check = (more) =>
    runAction(
      { resources: `validatingwebhookconfiguration/${ns.name} ${more}`, namespace: ns.name, timeout: '0' },
      { plane },
    ).done
  const [alone, together] = await Promise.all([check(''), check('svc/hook')])
  expect(alone.code).toBe(0)
  expect(together).toMatchObject({ code: 1, log: expect.stringContaining('has no ready endpoint') })
})
