import assert from 'node:assert/strict'
import { once } from 'node:events'
import http from 'node:http'
import https from 'node:https'
import {
  condition,
  crd,
  endpointSlice,
  loadBalancerStatus,
  managedCertificateCrd,
  runAction,
  service,
  startPlane,
  until,
} from '../../support/index.js'
import { tlsSecret } from '../../support/network/authority.js'
import { BALANCER, startNetwork } from '../../support/network/index.js'
import { object } from '../deploy-objects.js'

export const LAST_CLUSTER = '198.51.100.9'
const CERT_MANAGER = 'cert-manager.io/v1'

let lastAddress = 100

/** An address of the range, such as `192.0.2`, that nothing else has. */
export const freeAddress = (range) => `${range}.${++lastAddress}`

export const answering =
  (status, body = '', headers = {}) =>
  (_, response) =>
    response.writeHead(status, headers).end(body)

/** A server whose `answer` a scene can change. With `tls` it is on port 443. */
export async function startApp(answer = answering(200), { address = freeAddress('192.0.2'), tls, port } = {}) {
  const app = { address, answer, requests: [] }
  const server = (tls ? https : http).createServer({ ...tls }, (request, response) => {
    app.requests.push(request)
    app.answer(request, response)
  })
  await once(server.listen(port ?? (tls ? 443 : 80), address), 'listening')
  return app
}

export const sliceAt = (address) => ({
  ...endpointSlice('web'),
  endpoints: [{ addresses: [address], conditions: { ready: true } }],
})

export const ruleFor = (host, path = '/') => ({
  host,
  http: { paths: [{ path, pathType: 'Prefix', backend: { service: { name: 'web', port: { number: 80 } } } }] },
})

export const ingressOf = (name, spec, address = { ip: BALANCER }) =>
  object('networking.k8s.io/v1', 'Ingress', name, { spec, status: loadBalancerStatus(address) })

/** What cert-manager says once it has issued a certificate into the Secret of the same name. */
export const issuedCertificate = (name, dnsNames, notAfter) =>
  object(CERT_MANAGER, 'Certificate', name, {
    spec: { secretName: name, dnsNames },
    status: { notAfter, conditions: [{ ...condition('Ready'), observedGeneration: 1 }] },
  })

export function assertSays(text, ...phrases) {
  for (const phrase of phrases) assert.ok(text.includes(phrase), `No "${phrase}" in:\n${text}`)
}

export const domainsOf = ({ outputs }) => JSON.parse(outputs.domains)

/** Resolves to the finished run. */
export async function ending(outcome, run, ...phrases) {
  const result = await run.done
  assert.deepEqual([result.outputs.outcome, result.code], [outcome, outcome === 'ready' ? 0 : 1], result.log)
  assertSays(result.log, ...phrases)
  return result
}

/** Whether Traefik has a route for the host. It asks no name server. */
async function isRouted(host) {
  const request = http.get({ host: BALANCER, headers: { host }, agent: false })
  const [response] = await once(request, 'response')
  response.resume()
  return response.statusCode !== 404
}

/** A namespace with a Service `web`, its one pod, and runs of the action on it. */
class Shop {
  constructor({ plane, network }, ns, app, host) {
    Object.assign(this, { plane, network, ns, app, host })
  }

  start(resources = 'ingress/web', inputs = {}, { env, ...options } = {}) {
    const all = { resources, namespace: this.ns.name, probe: true, timeout: '90s', ...inputs }
    return runAction(all, { plane: this.plane, env: { ...this.network.env, ...env }, ...options })
  }

  checkOnce(resources, inputs, options) {
    return this.start(resources, { timeout: 0, ...inputs }, options)
  }

  passes(resources, inputs, options) {
    return ending('ready', this.checkOnce(resources, inputs, options))
  }

  isRed(words, resources, inputs, options) {
    return ending('timeout', this.checkOnce(resources, inputs, options), ...[words].flat())
  }

  /** One run is red with the words. Another one says the first of them, waits, and passes once it is mended. */
  async isRedUntil(words, mend, resources) {
    const waiting = this.start(resources)
    await waiting.waitForLog([words].flat()[0])
    const red = await this.isRed(words, resources)
    assert.ok(waiting.running(), waiting.log())
    await mend()
    return { red, green: await ending('ready', waiting) }
  }

  /** Puts a new certificate into the Secret `tls`. Resolves to its expiry. */
  async issue({ hosts = [this.host], days, authority = this.network.authority } = {}) {
    const issued = await authority.issue(hosts, days)
    await this.ns.apply(tlsSecret('tls', issued))
    return issued.expires
  }

  async untilRouted(host = this.host, wanted = true) {
    await until(async () => (await isRouted(host.replace('*', 'any'))) === wanted, `Traefik's route for ${host}`)
    this.app.requests.length = 0
  }
}

/** A control plane and a network. `shop()` deploys a healthy site on them, but for what its options change. */
export async function startWorld() {
  const plane = await startPlane()
  const crds = [managedCertificateCrd, crd(CERT_MANAGER, 'Certificate')].map((one) => plane.api.installCrd(one))
  const [network] = await Promise.all([startNetwork(plane, { gateways: true }), ...crds])

  async function emptyShop(zone = 'example.com') {
    const [ns, app] = await Promise.all([plane.api.namespace(), startApp()])
    await ns.createAll([service('web'), sliceAt(app.address)])
    return new Shop({ plane, network }, ns, app, `${ns.name}.${zone}`)
  }

  async function shop({ zone, host, hosts, record = BALANCER, certificate = {}, address, annotations, spec } = {}) {
    const one = await emptyShop(zone)
    one.host = host ?? one.host
    const all = hosts?.(one.host) ?? [one.host]
    const own = { rules: all.map((name) => ruleFor(name)), tls: [{ hosts: all, secretName: 'tls' }], ...spec }
    one.ingress = { ...ingressOf('web', own, address), metadata: { name: 'web', annotations } }
    const issuing = certificate && one.issue({ hosts: all, ...certificate })
    const [expires] = await Promise.all([issuing, record && network.dns.point(all, record)])
    await one.ns.create(one.ingress)
    await one.untilRouted(all[0])
    return Object.assign(one, { expires })
  }

  return { ...network, plane, shop, emptyShop, stop: () => Promise.all([network.stop(), plane.stop()]) }
}
