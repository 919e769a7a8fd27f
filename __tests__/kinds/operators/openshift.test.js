import { expect, test } from '@jest/globals'
import { judgeReadiness } from '../../../src/kinds/index.js'
import { conditions, objectOf } from '../custom-objects.js'
import { fakeContext, fakeView } from '../fake-view.js'

const templateOf = ({ metadata, pod, container } = {}) => ({
  metadata,
  spec: { containers: [{ name: 'app', image: 'shop:1', ...container }], ...pod },
})
const STATUS = {
  observedGeneration: 1,
  latestVersion: 2,
  ...conditions('Available=True', 'Progressing=True/NewReplicationControllerAvailable'),
}

test.each([
  ['is as it was rolled out', 'ready', {}],
  ['has a new image, and no trigger', 'pending', { container: { image: 'shop:2' } }],
  [
    'has a new variable, and only an image trigger',
    'pending',
    { container: { env: [{ name: 'A' }] }, trigger: 'ImageChange' },
  ],
  ['has a new init container', 'pending', { pod: { initContainers: [{ name: 'migrate', image: 'shop:1' }] } }],
  ['mounts a new ConfigMap', 'pending', { pod: { volumes: [{ name: 'settings', configMap: { name: 'v2' } }] } }],
  ['has a new checksum', 'pending', { metadata: { annotations: { 'checksum/config': 'abc' } } }],
  ['has a new limit', 'pending', { container: { resources: { limits: { memory: '1Gi' } } } }],
  ['has a null for a time, as older servers write', 'ready', { metadata: { creationTimestamp: null } }],
  ['has only got a new default', 'ready', { container: { imagePullPolicy: 'Always' } }],
  [
    'has a trigger for edits, so that its status tells',
    'ready',
    { container: { image: 'shop:2' }, trigger: 'ConfigChange' },
  ],
  [
    'has a rollout that may not be read',
    'ready',
    { container: { image: 'shop:2' }, forbidden: ['ReplicationController'] },
  ],
])('a DeploymentConfig that %s is %s', (_, state, { trigger, forbidden, ...edit }) => {
  const spec = { template: templateOf(edit), triggers: trigger ? [{ type: trigger }] : [] }
  const config = objectOf('DeploymentConfig.apps.openshift.io', STATUS, { spec })
  const { name, namespace } = config.metadata
  const annotations = { 'openshift.io/encoded-deployment-config': JSON.stringify({ spec: { template: templateOf() } }) }
  const latest = {
    apiVersion: 'v1',
    kind: 'ReplicationController',
    metadata: { name: `${name}-2`, namespace, annotations },
  }
  expect(judgeReadiness(config, fakeContext([], { view: fakeView([latest], { forbidden }) })).state).toBe(state)
})
