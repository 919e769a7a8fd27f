// Statuses as the controllers of the cloud, platform, delivery and traffic projects write them.
import { describe, expect, test } from '@jest/globals'
import { judgeReadiness } from '../../../src/kinds/index.js'
import { condition, conditions, objectOf } from '../custom-objects.js'
import { fakeContext, fakeView, membersOf } from '../fake-view.js'

const day = (number) => `2026-01-0${number}T00:00:00Z`
const edited = { generation: 2 }
const spec = (fields, more) => ({ spec: fields, ...more })
const member = { member: true }
const written = (field, time) => ({ time, fieldsV1: { [`f:${field}`]: {} } })
const editedOn = (number) => ({
  ...edited,
  metadata: { managedFields: [written('spec', day(number)), written('status', day(2))] },
})

const atRest = ['RollingOut', 'ScalingUp', 'ScalingDown', 'Remediating', 'Paused', 'Deleting'].map(
  (type) => `${type}=False/Not${type}`,
)
const machines = (upToDateReplicas) => ({ replicas: 3, readyReplicas: 3, availableReplicas: 3, upToDateReplicas })
const provisioned = { phase: 'Provisioned', ...conditions('Ready=True') }
const rolledOut = 'Progressing=True/NewReplicationControllerAvailable'
const pods = (count) => ({ observedGeneration: 1, replicas: count, updatedReplicas: count, availableReplicas: count })
const withoutImage = spec({ replicas: 1, template: { spec: { containers: [{ name: 'web', image: ' ' }] } } })
const atLatest = { state: 'AtLatestKnown', installedCSV: 'db.v1' }
const unapproved = { ...atLatest, state: 'UpgradePending', ...conditions('InstallPlanPending=True/RequiresApproval') }
const connected = { connectionState: { lastObservedState: 'READY' } }

const CASES = {
  'Cluster.cluster.x-k8s.io': [
    ['v1beta1, at rest', 'ready', { ...provisioned, v1beta2: conditions('Available=True', ...atRest) }],
    ['v1beta1, in an upgrade', 'pending', { ...provisioned, v1beta2: conditions('Available=True', 'RollingOut=True') }],
    ['v1beta2, in an upgrade', 'pending', { phase: 'Provisioned', ...conditions('Available=True', 'RollingOut=True') }],
  ],
  'MachineDeployment.cluster.x-k8s.io': [
    ['at rest', 'ready', { phase: 'Running', ...machines(3), ...conditions('Available=True', ...atRest) }],
    ['running on old machines', 'pending', { phase: 'Running', ...machines(1), ...conditions('Available=True') }],
  ],
  'MachinePool.cluster.x-k8s.io': [
    ['at rest', 'ready', { phase: 'Running', ...machines(3), ...conditions('Paused=False/NotPaused') }],
  ],
  'Bucket.s3.services.k8s.aws': [
    ['adopted without its reference', 'ready', conditions('ACK.ResourceSynced=True', 'ACK.ReferencesResolved=Unknown')],
  ],
  'ControllerReconciler.customize.core.cnrm.cloud.google.com': [
    ['healthy, with the default generation', 'ready', { healthy: true, observedGeneration: 0 }],
    ['not healthy', 'pending', { healthy: false, observedGeneration: 0, errors: ['no such controller'] }],
  ],
  'ConfigConnector.core.cnrm.cloud.google.com': [
    ['healthy before the edit', 'pending', { healthy: true, observedGeneration: 1 }, edited],
  ],
  'CompositeResourceDefinition.apiextensions.crossplane.io': [
    ['without a claim', 'ready', conditions('Established=True/WatchingCompositeResource')],
    ['its claim is not offered yet', 'pending', conditions('Established=True'), spec({ claimNames: {} })],
    [
      'its claim is offered',
      'ready',
      conditions('Established=True', 'Offered=True/WatchingCompositeResourceClaim'),
      spec({ claimNames: {} }),
    ],
  ],
  'CronOperation.ops.crossplane.io': [
    ['before its first run', 'ready', conditions('Scheduling=True/ScheduleActive')],
    ['a bad schedule', 'pending', conditions('Scheduling=False/ScheduleInvalid', 'Synced=True/ReconcileSuccess')],
  ],
  'DeploymentConfig.apps.openshift.io': [
    ['rolled out', 'ready', { ...pods(1), ...conditions('Available=True', rolledOut) }, spec({ replicas: 1 })],
    ['scaled to zero', 'ready', { ...pods(0), ...conditions('Available=False', rolledOut) }, spec({ replicas: 0 })],
    [
      'not yet scaled to zero',
      'pending',
      { ...pods(1), ...conditions('Available=True', rolledOut) },
      spec({ replicas: 0 }, edited),
    ],
    ['a failed rollout', 'failed', { ...pods(1), ...conditions('Progressing=False/ProgressDeadlineExceeded') }],
    [
      'an old failure, before its trigger has set the image',
      'pending',
      { ...pods(1), ...conditions('Progressing=False/ProgressDeadlineExceeded') },
      withoutImage,
    ],
    [
      'an old success, before its trigger has set the image',
      'pending',
      { ...pods(1), ...conditions('Available=True', rolledOut) },
      withoutImage,
    ],
    ['failed before the edit', 'pending', { ...pods(1), ...conditions('Progressing=False/RolloutCancelled') }, edited],
  ],
  'ScaledObject.keda.sh': [
    ['paused, in a release', 'ready', conditions('Ready=True', 'Paused=True'), member],
    ['on its fallback, in a release', 'pending', conditions('Ready=True', 'Fallback=True'), member],
  ],
  'Subscription.operators.coreos.com': [
    ['at the latest', 'ready', atLatest],
    ['unpacking the next version', 'pending', { ...atLatest, ...conditions('BundleUnpacking=True') }],
    ['pinned by its startingCSV', 'ready', unapproved, spec({ startingCSV: 'db.v1' }, edited)],
    ['pinned, and never edited', 'ready', unapproved],
    [
      'made anew for the version that awaits approval',
      'pending',
      { ...unapproved, currentCSV: 'db.v2' },
      spec({ startingCSV: 'db.v2' }),
    ],
    ['edited, and awaiting approval', 'pending', unapproved, edited],
    ['its first version awaits approval', 'pending', { ...unapproved, installedCSV: undefined }],
  ],
  'CatalogSource.operators.coreos.com': [
    ['connected', 'ready', connected],
    ['an error beside the old connection', 'pending', { ...connected, reason: 'RegistryServerError' }],
    ['a bad polling interval', 'ready', { ...connected, reason: 'InvalidIntervalError' }],
  ],
  'OperatorGroup.operators.coreos.com': [
    ['no status', 'ready', undefined],
    ['one of two', 'pending', conditions('MultipleOperatorGroup=True/MultipleOperatorGroupsFound')],
    ['without its account', 'pending', conditions('OperatorGroupServiceAccount=True/ServiceAccountNotFound')],
  ],
  'CronWorkflow.argoproj.io': [
    ['a failed submission', 'pending', conditions('SubmissionError=True'), editedOn(1)],
    ['a failed submission before the edit', 'ready', conditions('SubmissionError=True'), editedOn(3)],
    ['a spec error before the edit', 'pending', conditions('SpecError=True'), editedOn(3)],
    ['stopped', 'pending', { phase: 'Stopped' }],
    ['stopped, in a release', 'ready', { phase: 'Stopped' }, member],
  ],
  'Settings.gloo.solo.io': [
    ['no report', 'ready', { statuses: {} }],
    ['rejected', 'pending', { statuses: { a: { state: 'Rejected' } } }],
  ],
}

describe.each(Object.entries(CASES))('%s', (key, cases) => {
  test.each(cases)('%s: %s', (_, state, status, { member = false, ...options } = {}) => {
    expect(judgeReadiness(objectOf(key, status, options), fakeContext([], { member }))).toMatchObject({ state })
  })
})

test("ACK's unresolved reference is the reason", () => {
  const bucket = objectOf('Bucket.s3.services.k8s.aws', conditions('ACK.ReferencesResolved=Unknown'))
  expect(judgeReadiness(bucket, fakeContext()).reason).toBe('ACK.ReferencesResolved is Unknown')
})

test('a pinned Subscription warns of the upgrade', () => {
  const { warnings } = judgeReadiness(objectOf('Subscription.operators.coreos.com', unapproved), fakeContext())
  expect(warnings).toEqual(['it stays at db.v1, as an upgrade awaits approval'])
})

describe('members', () => {
  const owned = objectOf('Deployment.apps', {}, { metadata: { name: 'owned', ownerReferences: [{ uid: 'owner' }] } })
  test.each([
    ['Subscription.operators.coreos.com', 'installed', atLatest, ['ClusterServiceVersion/db.v1']],
    ['Subscription.operators.coreos.com', 'upgrading', { ...atLatest, state: 'UpgradePending' }, []],
    ['Integration.camel.apache.org', 'ready', conditions('Ready=True'), ['Deployment/owned']],
    ['Pipe.camel.apache.org', 'ready', conditions('Ready=True'), ['Integration/web']],
    ['Pipe.camel.apache.org', 'being rebuilt', conditions('Ready=False'), []],
    ['KnativeServing.operator.knative.dev', 'ready', conditions('Ready=True'), ['Deployment/owned']],
    ['ContainerSource.sources.knative.dev', 'ready', conditions('Ready=True'), ['Deployment/owned']],
    ['ConfigConnector.core.cnrm.cloud.google.com', 'healthy', { healthy: true }, ['Deployment/owned']],
    ['Canary.flagger.app', 'promoted', { phase: 'Succeeded' }, ['Deployment/owned']],
    ['Canary.flagger.app', 'in its analysis', { phase: 'Progressing' }, []],
  ])('%s, %s', (key, _, status, expected) => {
    const members = membersOf(objectOf(key, status, { metadata: { uid: 'owner' } }), fakeContext([owned]))
    expect(members.map(({ kind, name }) => `${kind.kind}/${name}`)).toEqual(expected)
  })
})

describe('Jenkins, once it is configured', () => {
  const jenkins = objectOf('Jenkins.jenkins.io', { userConfigurationCompletedTime: day(1) })
  const pod = (text, more) => ({
    ...objectOf('Pod', conditions(text), { metadata: { name: 'jenkins-web', ...more } }),
    apiVersion: 'v1',
  })
  test.each([
    ['its pod is ready', 'ready', [pod('Ready=True')]],
    ['its pod is being deleted', 'pending', [pod('Ready=True', { deletionTimestamp: day(2) })]],
    ['its pod is gone', 'pending', []],
    ['its pod is starting', 'pending', [pod('Ready=False')]],
    ['pods may not be read', 'ready', [], ['Pod']],
  ])('%s: %s', (_, state, objects, forbidden = []) => {
    expect(judgeReadiness(jenkins, fakeContext([], { view: fakeView(objects, { forbidden }) })).state).toBe(state)
  })
})

describe("Flagger's Canary, whose analysis ended on day 2", () => {
  test.each([
    ['its first rollout ends after that', 'Initialized', { revision: '1', progressed: 3 }, 'ready'],
    ['its target is made anew', 'Succeeded', { revision: '1', created: 3, progressed: 3 }, 'pending'],
    ["its target's edit is not observed yet", 'Succeeded', { generation: 2 }, 'pending'],
    ['the failure is renewed', 'Failed', { renewed: 4 }, 'failed'],
    ['the failure is renewed after a new release', 'Failed', { progressed: 3, renewed: 4 }, 'pending', 10_000],
  ])('%s', (_, phase, { revision = '2', generation, created = 1, progressed = 1, renewed = 2 }, state, grace = 0) => {
    const canary = objectOf(
      'Canary.flagger.app',
      { phase, lastTransitionTime: day(renewed), conditions: [{ type: 'Promoted', lastUpdateTime: day(2) }] },
      spec({ targetRef: { kind: 'Deployment', name: 'web' } }),
    )
    const target = objectOf(
      'Deployment.apps',
      { observedGeneration: 1, conditions: [{ ...condition('Progressing=True'), lastUpdateTime: day(progressed) }] },
      {
        generation,
        metadata: { creationTimestamp: day(created), annotations: { 'deployment.kubernetes.io/revision': revision } },
      },
    )
    const verdict = judgeReadiness(canary, fakeContext([target]))
    expect([verdict.state, verdict.failsAfterMs ?? 0]).toEqual([state, grace])
  })
})
