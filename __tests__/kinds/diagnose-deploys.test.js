import { expect, test } from '@jest/globals'
import { diagnoseRelease, RELEASE } from '../../src/kinds/helm/release.js'
import { diagnose, inspectorOn } from '../../src/kinds/index.js'
import { refTo } from '../../src/model/object.js'
import { helmRecord } from '../sources/fixtures.js'
import { application, helmRelease, kustomization } from './gitops-objects.js'
import { fakeView } from './fake-view.js'
import { event, make, pod, waiting, workload } from './objects.js'

const job = workload('Job', { active: 1 })
const pulling = [job, pod('p', waiting('ImagePullBackOff'), { owner: job })]
const CAUSES = [expect.stringMatching(/^Job web: pod p: container app cannot pull/)]
const manifest = JSON.stringify(job)
const hooked = (phase) => helmRecord(1, 'pending-install', { hooks: [{ manifest, last_run: { phase } }] })
const inShop = (object) => ({ ...object, metadata: { ...object.metadata, namespace: 'shop', uid: 'it' } })
const causesOf = (findings) => findings.map(({ cause }) => cause)

test.each([
  ['a running hook', hooked('Running'), CAUSES],
  ['a hook that has not been run', hooked(''), []],
  ['an upgrade under way', helmRecord(2, 'pending-upgrade', { manifest }), CAUSES],
  ['a damaged record', helmRecord(1, 'failed', { payload: Buffer.from('?') }), []],
])('a release, and the HelmRelease that keeps it, with %s', (_, record, causes) => {
  const view = fakeView([record, ...pulling])
  expect(causesOf(diagnoseRelease(refTo(RELEASE, 'shop', 'web'), inspectorOn(view)))).toEqual(causes)
  expect(causesOf(diagnose(inShop(helmRelease('web')), view))).toEqual(causes)
})

test.each([
  ['Running', undefined, CAUSES],
  ['Succeeded', undefined, []],
  ['Running', { name: 'east', namespace: 'shop' }, []],
])("an Application's hook that is %s, at destination %j", (hookPhase, destination, causes) => {
  const resources = [{ group: 'batch', version: 'v1', kind: 'Job', namespace: 'shop', name: 'web', hookPhase }]
  const operationState = { phase: 'Running', syncResult: { revision: 'main', resources } }
  const app = application('shop', { destination, operationState })
  expect(causesOf(diagnose(app, fakeView(pulling)))).toEqual(causes)
})

test.each([
  ['a HelmRelease', helmRelease('web'), 'UpgradeFailed'],
  ['a Kustomization', kustomization('apps'), 'ReconciliationFailed'],
  ['an Application', application('shop'), 'OperationCompleted'],
  [
    'an autoscaler without metrics',
    make('autoscaling/v2', 'HorizontalPodAutoscaler', 'web'),
    'FailedGetResourceMetric',
  ],
])('the events of %s are not shown', (_, object, reason) => {
  expect(diagnose(inShop(object), fakeView([event('it', reason, 'Invalid value: "hunter2"')]))).toEqual([])
})

test.each([
  ['a misspelt release', 'webb', 'shop'],
  ['a release in another namespace', 'web', 'default'],
])('%s is left to Helm to find, since that would list Secrets', (_, name, namespace) => {
  const view = fakeView([helmRecord(1, 'superseded'), helmRecord(2, 'deployed')], { forbidden: ['Namespace'] })
  expect(diagnoseRelease(refTo(RELEASE, namespace, name), inspectorOn(view))).toMatchObject([
    { command: 'helm list -A' },
  ])
})
