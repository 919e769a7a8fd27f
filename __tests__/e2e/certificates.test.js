import { beforeAll, expect, test } from '@jest/globals'
import {
  certificateStatus,
  condition,
  crd,
  endpointSlice,
  loadBalancerStatus,
  managedCertificate,
  managedCertificateCrd,
  runAction,
  service,
  sharedPlane,
} from '../support/index.js'

const plane = sharedPlane()
const EXPIRY = '2031-05-06T07:08:09Z'

beforeAll(async () => {
  const definitions = [
    managedCertificateCrd,
    crd('cert-manager.io/v1', 'Certificate'),
    crd('acme.cert-manager.io/v1', 'Challenge'),
  ]
  await Promise.all(definitions.map((definition) => plane.api.installCrd(definition)))
})

const wait = (ns, resources, inputs, options) =>
  runAction({ resources, namespace: ns.name, ...inputs }, { plane, ...options })
const domainsOf = ({ outputs }) => JSON.parse(outputs.domains).map(({ domain, status }) => `${domain} ${status}`)

const issuing = { conditions: [condition('Ready', 'False', 'DoesNotExist'), condition('Issuing')] }
const issued = { conditions: [condition('Ready')], notAfter: EXPIRY }

function certificate(name, dnsNames, status) {
  const spec = { dnsNames, secretName: name, issuerRef: { name: 'live' } }
  return { apiVersion: 'cert-manager.io/v1', kind: 'Certificate', metadata: { name }, spec, status }
}

async function createIngress(ns) {
  const annotations = { 'networking.gke.io/managed-certificates': 'google', 'cert-manager.io/issuer': 'live' }
  const spec = {
    defaultBackend: { service: { name: 'web', port: { number: 80 } } },
    tls: [{ hosts: ['b.example.com'], secretName: 'acme' }],
  }
  const status = loadBalancerStatus({ ip: '192.0.2.7' })
  const ingress = {
    apiVersion: 'networking.k8s.io/v1',
    kind: 'Ingress',
    metadata: { name: 'web', annotations },
    spec,
    status,
  }
  await ns.createAll([service('web'), endpointSlice('web'), ingress])
}

test.concurrent('a domain that is not visible waits, with a hint, and then passes', async () => {
  const ns = await plane.api.namespace()
  const web = await ns.create(managedCertificate('web', ['a.example.com', 'b.example.com']))
  await ns.patchStatus(
    web,
    certificateStatus('ProvisioningFailed', { 'a.example.com': 'Active', 'b.example.com': 'FailedNotVisible' }),
  )
  const run = wait(ns, 'managedcertificate/web')
  await run.waitForLog(/b\.example\.com is FailedNotVisible.*DNS/)
  await ns.patchStatus(
    web,
    certificateStatus('Active', { 'a.example.com': 'Active', 'b.example.com': 'Active' }, EXPIRY),
  )

  const result = await run.done
  expect(result).toMatchObject({ code: 0, outputs: { 'cert-status': 'Ready' } })
  expect(JSON.parse(result.outputs.domains)[1]).toEqual({
    domain: 'b.example.com',
    status: 'Active',
    certificate: 'web',
    namespace: ns.name,
  })
  expect(result.summary).toMatch(/b\\?\.example\\?\.com.*Active.*2031/)
})

test.concurrent('an Active certificate whose spec has gained a domain is not ready', async () => {
  const ns = await plane.api.namespace()
  const web = await ns.create(managedCertificate('web', ['a.example.com'], 'Active'))
  await ns.patch(web, { spec: { domains: ['a.example.com', 'b.example.com'] } })

  const result = await wait(ns, 'mcrt/web', { timeout: 0 }).done
  expect(result).toMatchObject({ code: 1, outputs: { outcome: 'timeout', 'cert-status': 'Provisioning' } })
  expect(domainsOf(result)).toEqual(['a.example.com Active', 'b.example.com Provisioning'])
})

test.concurrent('a permanent failure ends the wait, and is the worst status', async () => {
  const ns = await plane.api.namespace()
  const status = certificateStatus('ProvisioningFailedPermanently', { 'b.example.com': 'FailedCaaForbidden' })
  await ns.createAll([
    managedCertificate('good', ['a.example.com'], 'Active'),
    { ...managedCertificate('bad', ['b.example.com']), status },
  ])

  const result = await wait(ns, 'mcrt good bad').done
  expect(result).toMatchObject({ code: 1, outputs: { outcome: 'failed', 'cert-status': 'Failed' } })
  expect(result.log).toMatch(/ProvisioningFailedPermanently.*b\.example\.com is FailedCaaForbidden/)
})

test.concurrent("cert-manager: each domain shows its Challenge, and then the certificate's expiry", async () => {
  const ns = await plane.api.namespace()
  const web = await ns.create(certificate('web', ['a.example.com', 'b.example.com'], issuing))
  await ns.create({
    apiVersion: 'acme.cert-manager.io/v1',
    kind: 'Challenge',
    metadata: { name: 'web-1' },
    spec: { dnsName: 'b.example.com', issuerRef: { name: 'live' } },
    status: { state: 'pending', reason: 'wrong status code 404' },
  })

  const before = await wait(ns, 'certificates.cert-manager.io/web', { timeout: 0 }).done
  expect(before).toMatchObject({ code: 1, outputs: { 'cert-status': 'Provisioning' } })
  expect(domainsOf(before)).toEqual(['a.example.com Pending', 'b.example.com pending'])
  expect(before.summary).toContain('wrong status code 404')

  await ns.patchStatus(web, issued)
  const run = wait(ns, 'certificates.cert-manager.io/web')
  const after = await run.done
  expect(after).toMatchObject({ code: 0, outputs: { 'cert-status': 'Ready' } })
  expect(after.summary).toMatch(/a\\?\.example\\?\.com.*Ready.*2031/)
  expect((await run.requests()).filter(({ resource }) => resource === 'challenges')).toEqual([])
})

test.concurrent('cert-manager: the wait needs no permission to read Challenges', async () => {
  const ns = await plane.api.namespace()
  const web = await ns.create(certificate('web', ['a.example.com'], issuing))
  const user = await plane.claimUser(
    [{ apiGroups: ['cert-manager.io'], resources: ['certificates'], verbs: ['get', 'list', 'watch'] }],
    ns.name,
  )
  const run = wait(ns, 'certificates.cert-manager.io/web', {}, { user })
  await run.waitForLog(/DoesNotExist/)
  await ns.patchStatus(web, issued)
  expect(await run.done).toMatchObject({ code: 0, outputs: { 'cert-status': 'Ready' } })
})

test.concurrent('an Ingress waits for its certificates, also those that come later', async () => {
  const ns = await plane.api.namespace()
  await createIngress(ns)
  const google = await ns.create(managedCertificate('google', ['a.example.com'], 'Provisioning'))
  const run = wait(ns, 'ingress/web')
  await run.waitForLog(/a\.example\.com is Provisioning/)
  await ns.patchStatus(google, certificateStatus('Active', { 'a.example.com': 'Active' }))
  await run.waitForLog(/google.*Active/)
  const acme = await ns.create(certificate('acme', ['b.example.com'], issuing))
  await run.waitForLog(/DoesNotExist/)
  await ns.patchStatus(acme, issued)

  const result = await run.done
  expect(result).toMatchObject({ code: 0, outputs: { 'cert-status': 'Ready', 'ingress-ip': '192.0.2.7' } })
  expect(domainsOf(result)).toEqual(['a.example.com Active', 'b.example.com Ready'])
})

test.concurrent('cert-status is not Ready while a certificate of the Ingress is missing', async () => {
  const ns = await plane.api.namespace()
  await createIngress(ns)
  await ns.create(managedCertificate('google', ['a.example.com'], 'Active'))
  const result = await wait(ns, 'ingress/web', { timeout: 0 }).done
  expect(result).toMatchObject({ code: 1, outputs: { 'cert-status': 'Provisioning', 'ingress-ip': '192.0.2.7' } })
})

test.concurrent('--for address waits for no certificate', async () => {
  const ns = await plane.api.namespace()
  await createIngress(ns)
  const result = await wait(ns, 'ingress/web --for address', { timeout: 0 }).done
  expect(result).toMatchObject({ code: 0, outputs: { 'cert-status': '', 'ingress-ip': '192.0.2.7' } })
})
