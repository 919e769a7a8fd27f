import { expect, test } from '@jest/globals'
import { standsAlone } from '../../src/kinds/all.js'

function typeOf(text) {
  const [apiVersion, kind] = text.split(' ')
  return { apiVersion, kind }
}

test.each([
  ['cert-manager.io/v1 Certificate', 'gateway.networking.k8s.io/v1 Gateway', true],
  ['v1 Service', 'gateway.networking.k8s.io/v1 Gateway', false],
  ['networking.k8s.io/v1 Ingress', 'acme.cert-manager.io/v1 Challenge', false],
  ['apps/v1 ReplicaSet', 'argoproj.io/v1alpha1 Experiment', false],
  ['apps/v1 StatefulSet', 'example.com/v1 Database', true],
])('whether all takes a %s that a %s controls: %s', (type, owner, counts) => {
  const ownerReferences = [{ ...typeOf(owner), name: 'a', uid: 'a', controller: true }]
  expect(standsAlone({ ...typeOf(type), metadata: { name: 'b', ownerReferences } })).toBe(counts)
})
