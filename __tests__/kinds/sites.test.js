import { describe, expect, test } from '@jest/globals'
import { definitionOf, inspectorOn } from '../../src/kinds/index.js'
import { kindOf } from '../../src/model/object.js'
import { isDnsName } from '../../src/model/site.js'
import { fakeView } from './fake-view.js'

const IP = '203.0.113.10'
const GATEWAY_API = 'gateway.networking.k8s.io/v1'
const BALANCED = { loadBalancer: { ingress: [{ ip: IP }] } }
const DNS = 'external-dns.kubernetes.io'
const ALB = 'alb.ingress.kubernetes.io'

const object = (apiVersion, kind, spec, annotations, status) => ({
  apiVersion,
  kind,
  metadata: { name: 'web', namespace: 'shop', uid: kind, annotations },
  spec,
  status,
})

function sitesOf(subject, { others = [], member = false, hosts = [], wantsHttp = false } = {}) {
  const view = fakeView([subject, ...others])
  const find = (ref) => view.get(ref, ref.namespace, ref.name)
  const context = { view: inspectorOn(view), member, find, probe: { hosts, wantsHttp } }
  return definitionOf(kindOf(subject)).sites(subject, context)
}

/** Such as `https a.test:443 / /api`. */
const shown = (sites) => sites.map(({ scheme, host, ports, paths }) => [scheme, `${host}:${ports}`, ...paths].join(' '))

const ingress = (spec, annotations) => object('networking.k8s.io/v1', 'Ingress', spec, annotations, BALANCED)
const rule = (host, paths = { '/': 'web' }) => ({
  host,
  http: { paths: Object.entries(paths).map(([path, name]) => ({ path, backend: { service: { name } } })) },
})
const RULES = { rules: [rule('a.test')] }

describe('an Ingress', () => {
  const withPaths = (paths) => ingress({ rules: [rule('a.test', paths)] })
  const managed = object('networking.gke.io/v1', 'ManagedCertificate', { domains: ['A.test.'] })
  const onGke = ingress({ defaultBackend: {} }, { 'networking.gke.io/managed-certificates': 'web' })

  test.each([
    ['without TLS', ingress(RULES), ['http a.test:80 /']],
    [
      'with TLS for one of two hosts',
      ingress({ rules: [rule('a.test'), rule('b.test')], tls: [{ hosts: ['b.test'] }] }),
      ['http a.test:80 /', 'https b.test:443 /'],
    ],
    ['with TLS for a wildcard', ingress({ ...RULES, tls: [{ hosts: ['*.test'] }] }), ['https a.test:443 /']],
    ['with a name only in TLS', ingress({ ...RULES, tls: [{ hosts: ['a.test', 'b.test'] }] }), ['https a.test:443 /']],
    ['with an ACM certificate', ingress(RULES, { [`${ALB}/certificate-arn`]: 'arn' }), ['https a.test:443 /']],
    [
      'with a pre-shared certificate',
      ingress(RULES, { 'ingress.gcp.kubernetes.io/pre-shared-cert': 'shop' }),
      ['https a.test:443 /'],
    ],
    [
      'with listeners of its own',
      ingress(RULES, { [`${ALB}/listen-ports`]: '[{"HTTP": 80}, {"HTTPS": 8443}]' }),
      ['https a.test:8443 /'],
    ],
    ['with a ManagedCertificate', onGke, ['https a.test:443 /'], { others: [managed] }],
    ['with a path for each backend', withPaths({ '/v1/x': 'api', '/v1': 'api', '/': 'web' }), ['http a.test:80 /v1 /']],
    ['with patterns for prefixes', withPaths({ '/api(/|$)(.*)': 'api', '/*': 'web' }), ['http a.test:80 /api /']],
    ['with no plain path', withPaths({ '/[0-9]+': 'api' }), ['http a.test:80 /']],
    ['without a host', ingress({ defaultBackend: {} }), ['http :80 /']],
    ['without a host, with TLS', ingress({ defaultBackend: {}, tls: [{}] }), ['tcp :443']],
    [
      'with a host for its wildcard',
      ingress({ rules: [rule('*.a.test', { '/app': 'web' })] }),
      ['http b.a.test:80 /app'],
      { hosts: ['b.a.test'] },
    ],
  ])('%s', (_, subject, expected, options = {}) => {
    expect(shown(sitesOf(subject, options))).toEqual(expected)
  })

  test('a certificate has only the hosts that are served with it, and none as a member', () => {
    expect(shown(sitesOf(managed, { others: [onGke] }))).toEqual(['https a.test:443 /'])
    expect([sitesOf(managed), sitesOf(managed, { others: [onGke], member: true })]).toEqual([[], []])
  })

  test.each([
    [{}, { addresses: [IP], targets: undefined, isProxied: false, isRestricted: false, servesAnyHost: false }],
    [{ [`${DNS}/target`]: 'Edge.test., 192.0.2.1' }, { targets: ['edge.test', '192.0.2.1'] }],
    [{ 'external-dns.alpha.kubernetes.io/cloudflare-proxied': 'true' }, { isProxied: true }],
    [{ [`${DNS}/cloudflare-proxied`]: 'false' }, { isProxied: false }],
    [{ [`${ALB}/inbound-cidrs`]: '192.0.2.0/24' }, { isRestricted: true }],
    [{ [`${ALB}/inbound-cidrs`]: '192.0.2.0/24, 0.0.0.0/0' }, { isRestricted: false }],
  ])('annotated %j', (annotations, expected) => {
    expect(sitesOf(ingress(RULES, annotations))).toMatchObject([expected])
  })
})

describe('a Service', () => {
  const NAMED = { [`${DNS}/hostname`]: 'a.test' }
  const service = (ports, annotations, type = 'LoadBalancer') =>
    object('v1', 'Service', { type, ports }, annotations, BALANCED)
  const WEB = [{ port: 80 }, { port: 443 }]

  test.each([
    ['that is no load balancer', service(WEB, NAMED, 'ClusterIP'), []],
    ['without a host', service([...WEB, { port: 53, protocol: 'UDP' }]), ['tcp :80,443']],
    ['with UDP alone', service([{ port: 53, protocol: 'UDP' }], NAMED), []],
    [
      'with hosts',
      service(WEB, { [`${DNS}/hostname`]: 'a.test., B.test' }),
      ['https a.test:443 /', 'https b.test:443 /'],
    ],
    ['for a database', service([{ port: 5432 }], NAMED), ['tcp a.test:5432']],
    ['with a port named for HTTP', service([{ port: 8080, name: 'http-web' }], NAMED), ['http a.test:8080 /']],
    ['for gRPC', service([{ port: 443, name: 'grpc' }], NAMED), ['https a.test:443']],
    ['that is given a host', service(WEB, NAMED), ['https b.test:443 /'], { hosts: ['b.test'] }],
    ['that is given a path', service([{ port: 3000 }]), ['http :3000 /'], { wantsHttp: true }],
  ])('%s', (_, subject, expected, options = {}) => {
    expect(shown(sitesOf(subject, options))).toEqual(expected)
  })
})

describe('the Gateway API', () => {
  const HTTP = { name: 'http', protocol: 'HTTP', port: 80 }
  const HTTPS = { name: 'https', protocol: 'HTTPS', port: 443, hostname: '*.a.test' }
  const gateway = (...listeners) => object(GATEWAY_API, 'Gateway', { listeners }, {}, { addresses: [{ value: IP }] })
  const route = (spec, kind = 'HTTPRoute') => object(GATEWAY_API, kind, { parentRefs: [{ name: 'web' }], ...spec })
  const WWW = { hostnames: ['www.a.test'] }
  const match = (value, more) => ({ matches: [{ path: { value }, ...more }], backendRefs: [{ name: value }] })

  test.each([
    ['HTTPS before HTTP', route(WWW), ['https www.a.test:443 /']],
    ['a host that only HTTP takes', route({ hostnames: ['b.test'] }), ['http b.test:80 /']],
    ['a section', route({ ...WWW, parentRefs: [{ name: 'web', sectionName: 'http' }] }), ['http www.a.test:80 /']],
    ["the listener's name", route({}), ['https *.a.test:443 /']],
    [
      'only the paths that any GET matches',
      route({ ...WWW, rules: [match('/a'), match('/b', { method: 'POST' }), match('/c', { headers: [{}] })] }),
      ['https www.a.test:443 /a'],
    ],
    ['gRPC, which stops at TLS', route(WWW, 'GRPCRoute'), ['https www.a.test:443']],
    ['no hosts for TCP', route({}, 'TCPRoute'), []],
  ])('a route: %s', (_, subject, expected) => {
    const sites = sitesOf(subject, { others: [gateway(HTTP, HTTPS)] })
    expect([shown(sites), sites.flatMap(({ addresses }) => addresses)]).toEqual([expected, expected.map(() => IP)])
  })

  test.each([
    ['that is named', gateway({ ...HTTPS, hostname: 'a.test' }), ['https a.test:443 /']],
    ['as a member', gateway({ ...HTTPS, hostname: 'a.test' }), ['https a.test:443'], { member: true }],
    ['without a host', gateway(HTTP, { protocol: 'TCP', port: 5432 }, { protocol: 'UDP', port: 53 }), ['tcp :80,5432']],
  ])('a Gateway %s', (_, subject, expected, options = {}) => {
    expect(shown(sitesOf(subject, options))).toEqual(expected)
  })
})

test.each(['a.test/path', 'user@a.test', 'a.test:80', 'a b', 'a..test', '-a.test', '192.0.2.1', '0x7f', 'a\n', ''])(
  '%j is no DNS name',
  (name) => {
    expect(isDnsName(name)).toBe(false)
  },
)
