import { describe, expect, test } from '@jest/globals'
import * as given from '../sources/fixtures.js'
import { fakeContext, membersOf } from './fake-view.js'

const { application, kustomization, helmRelease, fluxCondition: condition, onMain, AFTER, BEFORE, PUSH } = given
const members = (object, context) => given.shown(membersOf(object, fakeContext([], context)))

describe('Application', () => {
  const resources = [
    { group: 'apps', kind: 'Deployment', namespace: 'web', name: 'same', status: 'Synced' },
    { kind: 'Service', name: 'changed', status: 'OutOfSync' },
    { group: 'batch', kind: 'Job', name: 'migrate', status: 'Synced' },
    { group: 'batch', kind: 'Job', name: 'hook', hook: true },
    { kind: 'ConfigMap', name: 'removed', requiresPruning: true },
  ]
  const all = ['Deployment.apps/web/same', 'Service/shop/changed', 'Job.batch/shop/migrate']

  test.each([
    ['synced', {}, {}, all],
    ['degraded at the pushed commit', { health: 'Degraded' }, { push: PUSH }, all],
    ['named in-cluster', { destination: { name: 'in-cluster', namespace: 'shop' } }, {}, all],
    ['out of sync', { sync: 'OutOfSync' }, {}, all.slice(0, 1)],
    ['syncing', { operationState: { phase: 'Running' } }, {}, all.slice(0, 1)],
    ['before the push', { commit: BEFORE }, { push: PUSH }, []],
    ['at another revision', { commit: BEFORE }, { revision: AFTER }, []],
    ['compared to an old spec', { compared: { source: { path: 'old' } } }, {}, []],
    ['remote', { destination: { server: 'https://east.invalid' } }, {}, []],
  ])('%s', (_, state, context, expected) => {
    expect(members(application('app', { resources, ...state }), context)).toEqual(expected)
  })
})

describe('Kustomization', () => {
  const ids = ['shop_web_apps_Deployment', '_shop__Namespace', '_system__a_b_rbac.authorization.k8s.io_ClusterRole']
  const all = ['Deployment.apps/shop/web', 'Namespace/shop', 'ClusterRole.rbac.authorization.k8s.io/system:a_b']
  const trying = (...conditions) => ({ lastAppliedRevision: onMain(BEFORE), conditions })
  const checking = condition('Healthy', 'Unknown', 'Progressing', `Running health checks for revision ${onMain(AFTER)}`)

  test.each([
    ['ready', {}, all],
    ['failing its health checks', trying(condition('Ready', 'False', 'HealthCheckFailed')), all],
    ['running its health checks', trying(condition('Ready', 'Unknown'), checking), all],
    ['still applying', trying(condition('Ready', 'Unknown')), []],
    ['failing to build', trying(condition('Ready', 'False', 'BuildFailed')), []],
    ['before the push', { commit: BEFORE }, []],
    ['with a new spec', { metadata: { generation: 2 } }, []],
    ['remote', { spec: { kubeConfig: {} } }, []],
  ])('%s', (_, state, expected) => {
    expect(members(kustomization('app', { ids, ...state }), { push: PUSH })).toEqual(expected)
  })
})

describe('HelmRelease', () => {
  const broken = { history: [{ name: 'web', version: 2, status: 'failed' }] }
  const failing = condition('Ready', 'False', 'UpgradeFailed')

  test.each([
    ['ready', {}, ['release/flux/web']],
    ['stored elsewhere', { storageNamespace: 'store' }, ['release/store/web']],
    ['with a target namespace', { history: [], spec: { targetNamespace: 'shop' } }, ['release/flux/shop-web']],
    [
      'with a long name',
      { history: [], spec: { releaseName: 'a'.repeat(54) } },
      [expect.stringMatching(/\/a{40}-\w{12}$/)],
    ],
    ['being retried', { ...broken, conditions: [failing] }, []],
    ['stalled', { ...broken, conditions: [failing, condition('Stalled', 'True')] }, ['release/flux/web']],
  ])('%s', (_, state, expected) => {
    expect(members(helmRelease('web', { metadata: { namespace: 'flux' }, ...state }))).toEqual(expected)
  })
})

test('an Ingress has its certificates, and other kinds nothing', () => {
  const metadata = { name: 'web', namespace: 'shop', annotations: { 'networking.gke.io/managed-certificates': 'tls' } }
  expect(members({ apiVersion: 'networking.k8s.io/v1', kind: 'Ingress', metadata })).toEqual([
    'ManagedCertificate.networking.gke.io/shop/tls',
  ])
  expect(members({ apiVersion: 'app.k8s.io/v1beta1', kind: 'Application', metadata })).toEqual([])
})
