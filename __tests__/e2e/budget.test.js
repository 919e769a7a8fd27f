import { expect, test } from '@jest/globals'
import { deployment, loadBalancerStatus, runAction, service, sharedPlane } from '../support/index.js'

const plane = sharedPlane()

const MAX_MB = 250
const CAPPED = {
  plane,
  limitMs: 30_000,
  files: { 'peak.cjs': "process.on('exit', () => console.log(`peak: ${process.resourceUsage().maxRSS >> 10} MB`))" },
  env: { NODE_OPTIONS: `--max-old-space-size=${MAX_MB} --require ./peak.cjs` },
}

const configMap = (name, path, data = {}) => ({
  apiVersion: 'v1',
  kind: 'ConfigMap',
  metadata: { name, annotations: { big: data.big, 'pulumi.com/waitFor': path && `jsonpath=${path}` } },
  data: { text: data.text },
})
const times = (count, key) => `[${Array(count).fill(`'${key}'`)}]`
const big = 'é'.repeat(100_000)

async function expectEnd(objects, resources, words) {
  const ns = await plane.api.namespace()
  await ns.createAll(objects)
  const { code, log, outputs } = await runAction({ resources, namespace: ns.name, timeout: '1s' }, CAPPED).done
  expect({ code, ready: outputs.ready, log }).toEqual({ code: 1, ready: 'false', log: expect.stringMatching(words) })
  expect(Number(/peak: (\d+)/.exec(log)[1])).toBeLessThan(MAX_MB)
}

const unions = `{${times(40, 'metadata')}${times(40, 'annotations')}${times(40, 'big')}}`
const doubling = (start) => `--for 'cel=size([${start}]${'.map(a, a + a)'.repeat(13)}[0]) == 0'`

test.concurrent.each([
  ['nested unions over a long annotation', `${unions}=x`, '', /limit of \d+ characters/],
  ['the same in an export', undefined, `--export x=${unions}`, /limit of \d+ characters/],
  ['filters that search the whole object', `{${'..[?$'.repeat(12)}..x${']'.repeat(12)}}`, '', /limit of \d+ values/],
  ['a pattern that backtracks', `{.data[?match(@, '(a+)+b')]}`, '', /limit of 500 ms/],
  ['CEL that doubles a string', undefined, doubling('metadata.annotations.big'), /limit of \d+ characters/],
  [
    'CEL that doubles a list',
    undefined,
    doubling('metadata.annotations.big.split("")'),
    /limit of \d+ (values|char|ms)/,
  ],
])('%s: the run ends with outputs', (_, path, flags, words) =>
  expectEnd([configMap('a', path, { big, text: 'a'.repeat(60) })], `cm/a ${flags}`, words),
)

test.concurrent.each([
  ['counted', `{${times(100, 'data')}[?$${times(90, 'data')}${times(30, 'text')}[0]]}`, 'a'],
  ['timed', `{.data[?match(@, 'a*a*a*a*b')]}`, 'a'.repeat(200)],
])('200 annotations that are each within the limits, %s, cannot hold the run', (_, path, text) => {
  const objects = Array.from({ length: 200 }, (_, index) => configMap(`a${index}`, path, { text }))
  return expectEnd(objects, 'cm --all', /used up their reserve|limit of 500 ms|Timed out/)
})

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index))
const hostAt = (index) => `h${index}.example`
const ADDRESS = { ip: '127.0.0.1' }
const HOSTS = { 'external-dns.alpha.kubernetes.io/hostname': many(10_000, hostAt).join() }
const backend = { service: { name: 'absent', port: { number: 80 } } }
const pathAt = (index) => ({ path: `/${index}`, pathType: 'Prefix', backend })
const ingress = (spec, annotations) => ({
  apiVersion: 'networking.k8s.io/v1',
  kind: 'Ingress',
  metadata: { name: 'a', annotations },
  spec: { defaultBackend: backend, ...spec },
  status: loadBalancerStatus(ADDRESS),
})
const manyPorts = () =>
  service('a', {
    address: ADDRESS,
    metadata: {
      annotations: { ...HOSTS, 'service.beta.kubernetes.io/aws-load-balancer-ssl-ports': many(10_000, String).join() },
    },
    spec: {
      allocateLoadBalancerNodePorts: false,
      ports: many(8000, (index) => ({ name: `http-${index}`, port: index + 1 })),
    },
  })

test.concurrent.each([
  ['20,000 TLS hosts', () => ingress({ tls: many(20_000, (index) => ({ hosts: [hostAt(index)] })) })],
  ['50,000 rules for one host', () => ingress({ rules: many(50_000, () => ({ host: 'a.example' })) })],
  ['10,000 hosts that share 7,000 paths', () => ingress({ rules: [{ http: { paths: many(7000, pathAt) } }] }, HOSTS)],
  ['8,000 ports', manyPorts],
])('an object with %s cannot hold the run', (_, make) => {
  const object = make()
  return expectEnd([object], [`${object.kind}/a`, 'cm/absent'], /Timed out/)
})

test.concurrent('a selector of 20,000 labels, beside 100 pods, cannot hold the run', () => {
  const labels = Object.fromEntries(many(20_000, (index) => [`k${index}`, 'v']))
  const web = deployment('web')
  Object.assign(web.spec.template.metadata.labels, labels)
  const pod = (index) => ({
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: `p${index}` },
    spec: web.spec.template.spec,
  })
  return expectEnd([web, ...many(100, pod), service('a', { spec: { selector: labels } })], 'svc/a', /Timed out/)
})
