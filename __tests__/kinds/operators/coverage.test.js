// Which kinds an entry covers, and states in which a status alone would mislead.
import { describe, expect, test } from '@jest/globals'
import { unknownKind } from '../../../src/kinds/generic/evidence.js'
import { definitionOf, judgeReadiness } from '../../../src/kinds/index.js'
import { kindOf } from '../../../src/model/object.js'
import { conditions, objectOf } from '../custom-objects.js'
import { fakeContext } from '../fake-view.js'

const definitionFor = (key) => definitionOf(kindOf(objectOf(key)))
const session = (peeringState, ...texts) => ({
  bgpInstances: [{ peers: [{ name: 'tor', peeringState }] }],
  ...conditions(...texts),
})
const cluster = (...texts) => ({ phase: 'Provisioned', ...conditions('Ready=True'), v1beta2: conditions(...texts) })
const promoted = (phase) => ({
  ...conditions('Ready=True'),
  active: { dry: { sha: 'a' }, commitStatuses: [{ key: 'argocd-health', phase }] },
  proposed: { dry: { sha: 'a' }, commitStatuses: [{ key: 'gate', phase: 'pending' }] },
})

const CASES = {
  'AzureAssignedIdentity.aadpodidentity.k8s.io': [
    ['only created', 'pending', { status: 'Created' }],
    ['assigned', 'ready', { status: 'Assigned', availableReplicas: 1 }],
  ],
  'ChangeTransferPolicy.promoter.argoproj.io': [
    ['merged, and not healthy yet', 'pending', promoted('pending')],
    ['merged, and unhealthy', 'pending', promoted('failure')],
    ['merged and healthy', 'ready', promoted('success')],
  ],
  'CiliumBGPNodeConfig.cilium.io': [
    ['a session that is down', 'pending', session('active')],
    ['an error', 'pending', session('established', 'cilium.io/BGPReconcileError=True@1')],
    [
      'edited, with no new error',
      'ready',
      session('established', 'cilium.io/BGPReconcileError=False@1'),
      { generation: 2 },
    ],
    ['with reports switched off', 'ready', undefined],
  ],
  'CiliumBGPPeerConfig.cilium.io': [
    ['without its secret', 'pending', conditions('cilium.io/MissingAuthSecret=True/MissingAuthSecret')],
    ['with its secret', 'ready', conditions('cilium.io/MissingAuthSecret=False/MissingAuthSecret')],
  ],
  'Cluster.cluster.x-k8s.io': [
    ['v1beta1, with workers that have not joined', 'pending', cluster('WorkersAvailable=False', 'ScalingUp=False')],
    ['v1beta1, with workers', 'ready', cluster('WorkersAvailable=True')],
    ['v1beta1, with a pool that does not report', 'ready', cluster('WorkersAvailable=Unknown')],
  ],
  'HCloudMachineTemplate.infrastructure.cluster.x-k8s.io': [
    ['used by no cluster', 'ready', conditions('Available=Unknown/WaitingForOwnerCluster', 'Ready=Unknown')],
    ['a wrong token', 'pending', conditions('HCloudTokenAvailable=False', 'Ready=False')],
  ],
  'RKE2ControlPlaneTemplate.controlplane.cluster.x-k8s.io': [['a status that nothing writes', 'ready', undefined]],
  'Metal3RemediationTemplate.infrastructure.cluster.x-k8s.io': [['a status that nothing writes', 'ready', undefined]],
}

describe.each(Object.entries(CASES))('%s', (key, cases) => {
  test.each(cases)('%s: %s', (...[, state, status, options]) => {
    expect(judgeReadiness(objectOf(key, status, options), fakeContext()).state).toBe(state)
  })
})

test.each([
  'RabbitmqBrokerConfig.eventing.knative.dev',
  'PodNetworkChaos.chaos-mesh.org',
  'CiliumVTEPConfig.cilium.io',
  'OCIClusterIdentity.infrastructure.cluster.x-k8s.io',
])('%s is left to its schema and the conventions', (key) => {
  expect(definitionFor(key)).toBe(unknownKind)
})

test.each([
  ['Sequence.flows.knative.dev', 'Subscription.messaging.knative.dev'],
  ['Parallel.flows.knative.dev', 'Subscription.messaging.knative.dev'],
  ['EventTransform.eventing.knative.dev', 'Deployment.apps'],
])('%s also waits for its %s', (key, childKey) => {
  const owner = objectOf(key, conditions('Ready=True'), { metadata: { uid: 'u1' } })
  const child = objectOf(childKey, {}, { metadata: { name: 'step', ownerReferences: [{ uid: 'u1' }] } })
  expect(definitionFor(key).members(owner, fakeContext([child]))).toMatchObject([{ kind: kindOf(child), name: 'step' }])
})
