import { expect, test } from '@jest/globals'
import { judgeReadiness } from '../../../src/kinds/index.js'
import { conditions, objectOf } from '../custom-objects.js'
import { fakeContext, fakeView } from '../fake-view.js'

const templateOf = (container) => ({ spec: { containers: [{ name: 'app', image: 'shop:1', ...container }] } })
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
])('a DeploymentConfig that %s is %s', (_, state, { container, trigger, forbidden }) => {
  const spec = { template: templateOf(container), triggers: trigger ? [{ type: trigger }] : [] }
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
