import assert from 'node:assert/strict'
import { pulumiProvider, pulumiResource, stackExport } from '../../sources/fixtures.js'
import { freePorts, service } from '../../support/index.js'
import { BALANCER, GATEWAY_API } from '../../support/network/index.js'
import { object, rowsOf } from '../deploy-objects.js'
import {
  answering,
  assertSays,
  domainsOf,
  ending,
  freeAddress,
  ingressOf,
  issuedCertificate,
  LAST_CLUSTER,
  ruleFor,
  startApp,
} from './shop.js'

// With the defaults that the real CRDs would fill in.
const gatewayFor = (hostname) =>
  object(GATEWAY_API, 'Gateway', 'edge', {
    spec: {
      gatewayClassName: 'traefik',
      listeners: [
        { name: 'http', protocol: 'HTTP', port: 80 },
        {
          name: 'https',
          protocol: 'HTTPS',
          port: 443,
          tls: { mode: 'Terminate', certificateRefs: [{ group: '', kind: 'Secret', name: 'tls' }] },
        },
      ].map((listener) => ({ ...listener, hostname, allowedRoutes: { namespaces: { from: 'Same' } } })),
    },
  })

const routeFor = (host, path) =>
  object(GATEWAY_API, 'HTTPRoute', 'web', {
    spec: {
      parentRefs: [{ group: 'gateway.networking.k8s.io', kind: 'Gateway', name: 'edge' }],
      hostnames: [host],
      rules: [
        {
          matches: [{ path: { type: 'PathPrefix', value: path } }],
          backendRefs: [{ group: '', kind: 'Service', name: 'web', port: 80, weight: 1 }],
        },
      ],
    },
  })

function stackOf(objects) {
  const provider = pulumiProvider('default')
  const entryOf = ({ apiVersion, kind, metadata }) =>
    pulumiResource(
      `${apiVersion.includes('/') ? '' : 'core/'}${apiVersion}:${kind}`,
      `${metadata.namespace}/${metadata.name}`,
      {
        provider,
        outputs: { metadata },
      },
    )
  return stackExport([provider, ...objects.map(entryOf)])
}

const balancer = (name, ip, more) => service(name, { address: { ip }, spec: { selector: { app: 'web' } }, ...more })

export const objects = {
  async 'a Gateway and its route'({ emptyShop, dns }) {
    const site = await emptyShop()
    const host = `api.${site.host}`
    await Promise.all([site.issue({ hosts: [`*.${site.host}`] }), dns.point(host, LAST_CLUSTER)])
    await site.ns.createAll([gatewayFor(`*.${site.host}`), routeFor(host, '/v1')])
    site.app.answer = answering(500)
    const mend = async () => {
      await dns.point(host, BALANCER)
      await site.isRed(`GET /v1 at ${BALANCER} answers 500`, 'httproute/web')
      site.app.answer = answering(200)
    }
    const { green } = await site.isRedUntil(`${host} points at ${LAST_CLUSTER}`, mend, 'httproute/web')
    assert.equal(green.outputs.url, `https://${host}`)
    assert.partialDeepStrictEqual(domainsOf(green), [{ domain: host, dns: 'ok', tls: 'ok', http: '200' }])
    await site.passes(`gateway/edge --probe-host ${host} --probe-path /v1`)
  },

  async 'a route that only redirects to HTTPS, where another has no rule for /'({ emptyShop, dns }) {
    const site = await emptyShop()
    await Promise.all([site.issue(), dns.point(site.host, BALANCER)])
    const on = (sectionName, { spec, ...route }, rule) => ({
      ...route,
      metadata: { name: sectionName },
      spec: { ...spec, parentRefs: [{ ...spec.parentRefs[0], sectionName }], rules: [{ ...spec.rules[0], ...rule }] },
    })
    const filters = [{ type: 'RequestRedirect', requestRedirect: { scheme: 'https', statusCode: 301 } }]
    await site.ns.createAll([
      gatewayFor(site.host),
      on('http', routeFor(site.host, '/'), { backendRefs: undefined, filters }),
      on('https', routeFor(site.host, '/v1')),
    ])
    await ending('ready', site.start('httproute/https'))
    const { outputs } = await site.passes('httproute/http httproute/https')
    assert.deepEqual(JSON.parse(outputs.urls), [`https://${site.host}`])
  },

  async 'a second Ingress on a host, without TLS of its own'({ shop }) {
    const site = await shop()
    await site.ns.create(ingressOf('api', { rules: [ruleFor(site.host, '/api')] }))
    const result = await site.passes('ingress/api ingress/web')
    assert.deepEqual([result.outputs.url, domainsOf(result).length], [`https://${site.host}`, 1])
  },

  async 'a load balancer that lists a private address beside its public one'({ shop }) {
    const site = await shop()
    await site.ns.patchStatus(site.ingress, {
      loadBalancer: { ingress: [{ ip: BALANCER }, { ip: freeAddress('172.16.0') }] },
    })
    await site.passes('ingress/web --probe=direct')
  },

  async 'a private member that speaks HTTP is not sought through HTTPS_PROXY'({ shop }) {
    const { address } = await startApp(answering(502), { address: freeAddress('172.16.0') })
    const site = await shop({ address: { ip: address }, record: address, spec: { tls: undefined } })
    const files = { 'state.json': stackOf([await site.ns.get(site.ingress)]) }
    const [closedPort] = await freePorts(1)
    const env = { HTTPS_PROXY: `http://127.0.0.1:${closedPort}` }
    await site.isRed('answers 502', '-f state.json', {}, { files, env })
  },

  async "a stack that also has a webhook's certificate and internal load balancers"({ shop, dns }) {
    const site = await shop({ record: null })
    const [webhook, admin] = [`hook.${site.ns.name}.svc`, `admin.${site.host}`]
    const others = await site.ns.createAll([
      issuedCertificate('tls', [site.host], site.expires),
      issuedCertificate('webhook', [webhook], site.expires),
      ingressOf('admin', { ingressClassName: 'internal', rules: [ruleFor(admin)] }, { ip: '10.1.0.2' }),
    ])
    await site.ns.patch(service('web'), { spec: { type: 'LoadBalancer', allocateLoadBalancerNodePorts: false } })
    const internal = await site.ns.patchStatus(service('web'), balancer('web', '10.1.0.3').status)
    const files = { 'state.json': stackOf([await site.ns.get(site.ingress), internal, ...others]) }

    const run = site.start('-f state.json', {}, { files })
    await run.waitForLog(`${site.host} has no DNS record`)
    await dns.point(site.host, BALANCER)
    const result = await ending('ready', run)
    const byName = Object.fromEntries(domainsOf(result).map((entry) => [entry.domain, entry]))
    assert.partialDeepStrictEqual(byName, {
      [site.host]: { certificate: 'tls', dns: 'ok', tls: 'ok', http: '200' },
      [webhook]: { certificate: 'webhook', dns: '', tls: '', http: '' },
      [admin]: { skipped: 'its private address 10.1.0.2 does not answer' },
    })
    assert.equal(rowsOf(result)['Host/10.1.0.3'].reason, 'not probed: it has no host; name one with --probe-host')
    assert.deepEqual(JSON.parse(result.outputs.urls), [`http://${admin}`, `https://${site.host}`])
    assert.deepEqual(dns.serversAskedFor(admin), [])
    await site.isRed('10.1.0.2 port 80 has no route from the runner', 'ingress/admin --probe=direct')
  },

  async 'a wildcard'({ shop, dns }) {
    const site = await shop({ hosts: (host) => [`*.${host}`], record: null })
    const host = `tenant.${site.host}`
    assertSays((await site.passes()).summary, 'not probed: it is a wildcard')
    await ending('error', site.checkOnce('ingress/web --probe'), 'there is nothing to probe', '--probe-host')
    const mend = () => dns.point(`*.${site.host}`, BALANCER)
    await site.isRedUntil(`${host} has no DNS record`, mend, `ingress/web --probe-host ${host}`)
  },

  async 'a named load balancer without a host gets a connection on each port'({ emptyShop }) {
    const [site, address] = [await emptyShop(), freeAddress('203.0.113')]
    const ports = [80, 5432].map((port) => ({ name: `port-${port}`, port }))
    await site.ns.create(service('db', { address: { ip: address }, spec: { ports, selector: undefined } }))
    const web = await startApp(undefined, { address })
    const words = `TCP: ${address} port 5432 refuses the connection`
    await site.isRedUntil(words, () => startApp(undefined, { address, port: 5432 }), 'service/db')
    assert.deepEqual(web.requests, [])
  },

  async 'nothing to probe is an error on a line, and a warning for the input'({ emptyShop }) {
    const site = await emptyShop()
    await ending('error', site.checkOnce('service/web --probe'), 'there is nothing to probe')
    assert.match((await site.passes('service/web')).log, /^::warning.*nothing to probe/m)
  },

  async "an answer overrules GKE's UNHEALTHY"({ shop }) {
    const backends = JSON.stringify({ 'k8s1-1a2b-shop-web-80-3c4d': 'UNHEALTHY' })
    const site = await shop({ annotations: { 'ingress.kubernetes.io/backends': backends } })
    await Promise.all([
      site.isRed('as UNHEALTHY', undefined, { probe: false }),
      site.isRed('as UNHEALTHY', 'ingress/web --probe=dns'),
    ])
    site.app.answer = answering(502)
    const { green } = await site.isRedUntil(['answers 502', 'as UNHEALTHY'], () => (site.app.answer = answering(200)))
    assertSays(rowsOf(green)['Ingress/web'].reason, 'its hosts answer all the same')
  },
}
