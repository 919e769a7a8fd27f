import { expect, test } from '@jest/globals'
import { Catalog } from '../../src/cluster/discovery/catalog.js'
import { checkRuleKinds } from '../../src/gate/checks/resolution.js'

const resource = (kind, plural, group, version, ...shortNames) => ({
  kind,
  plural,
  group,
  version,
  shortNames,
  categories: group.includes('gateway') ? ['gateway-api'] : [],
  names: [kind.toLowerCase(), plural],
})
const catalog = new Catalog(
  [
    resource('Service', 'services', '', 'v1', 'svc'),
    resource('Event', 'events', '', 'v1'),
    resource('Deployment', 'deployments', 'apps', 'v1', 'deploy'),
    resource('Event', 'events', 'events.k8s.io', 'v1'),
    resource('Service', 'services', 'serving.knative.dev', 'v1', 'ksvc'),
    resource('Gateway', 'gateways', 'gateway.networking.k8s.io', 'v1'),
    resource('Gateway', 'gateways', 'gateway.networking.k8s.io', 'v1beta1'),
    resource('Gateway', 'gateways', 'networking.istio.io', 'v1', 'gw'),
  ],
  [],
)

test.each([
  ['a short name', 'deploy', 'apps/v1'],
  ['a kind in capitals', 'DEPLOYMENT', 'apps/v1'],
  ['a plural with its group', 'deployments.apps', 'apps/v1'],
  ['a name shared with a built-in kind', 'service', '/v1'],
  ['a name that two built-in groups share', 'events', '/v1'],
  ['a core kind with its version', 'services.v1', '/v1'],
  ['the start of a group', 'service.serving', 'serving.knative.dev/v1'],
  ['a group alone, at its preferred version', 'gateways.gateway.networking.k8s.io', 'gateway.networking.k8s.io/v1'],
  ['a version and a group', 'gateways.v1beta1.gateway.networking.k8s.io', 'gateway.networking.k8s.io/v1beta1'],
])('resolves %s', (_, spelling, expected) => {
  const { group, version } = catalog.resolve(spelling)
  expect(`${group}/${version}`).toBe(expected)
})

test('a kind in another group than the one given is not found', () => {
  expect(catalog.resolve('deployments.example.io')).toBeUndefined()
})

test('a name that two installed groups share is refused with both', () => {
  expect(() => catalog.resolve('gateway')).toThrow('gateways.gateway.networking.k8s.io, gateways.networking.istio.io')
})

test('a category is refused, or its objects would count as deleted', () => {
  expect(() => catalog.resolve('gateway-api')).toThrow('such as Gateway.gateway.networking.k8s.io')
})

test('a version that is no longer served gives way to the preferred one', () => {
  expect(catalog.find({ group: 'gateway.networking.k8s.io', kind: 'Gateway' }, 'v1alpha2').version).toBe('v1')
})

test.each([
  ['a letter is missing', 'apps', 'Deploymnt', true],
  ['the letter case differs', 'apps', 'deployment', true],
  ['the group is misspelt', 'app', 'Deployment', true],
  ['the group is left out', '', 'Deployment', true],
  ['it is right', 'apps', 'Deployment', false],
  ['it is for a kind that is not installed', 'example.io', 'Widget', false],
])("a user's rule is refused if it only nearly names an awaited kind: %s", (_, group, kind, isRefused) => {
  const check = () => checkRuleKinds({ group: 'apps', kind: 'Deployment' }, [{ kind: { group, kind } }], catalog)
  if (isRefused) expect(check).toThrow('Did you mean Deployment.apps?')
  else expect(check).not.toThrow()
})
