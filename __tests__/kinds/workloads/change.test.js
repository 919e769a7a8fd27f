import { describe, expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { definitionOf } from '../../../src/kinds/index.js'
import { differencesOf } from '../../../src/kinds/workloads/template-diff.js'
import { dropManagedFields } from '../../../src/model/managed-fields.js'
import { kindOf } from '../../../src/model/object.js'
import { fakeView } from '../fake-view.js'
import { make, replicaSet, rollout, workload } from '../objects.js'

const holder = (container, spec, metadata) => ({
  spec: { template: { metadata, spec: { containers: [{ name: 'app', ...container }], ...spec } } },
})
const brief = ({ field, type, before = '-', after = '-' }) => `${field} ${type}: ${before} > ${after}`
const fromSecret = (name) => ({ name: 'DB', valueFrom: { secretKeyRef: { name, key: 'url' } } })
const probe = (path) => ({ readinessProbe: { httpGet: { path, port: 80 } } })
const memory = (limit) => ({ resources: { limits: { memory: limit } } })

describe('the differences', () => {
  test.each([
    ['an image', { image: 'app:1' }, { image: 'app:2' }, 'image changed: app:1 > app:2'],
    ['an argument', { args: ['a', 'b'] }, { args: ['a', 'c'] }, 'args[1] changed: - > -'],
    ['a first command', {}, { command: ['sh'] }, 'command[0] added: - > -'],
    [
      'a value',
      { env: [{ name: 'A', value: '1' }] },
      { env: [{ name: 'A', value: '2' }] },
      'env[A].value changed: - > -',
    ],
    ['a variable that has gone', { env: [{ name: 'A', value: '1' }] }, {}, 'env[A] removed: - > -'],
    [
      'a new Secret',
      {},
      { env: [fromSecret('db')] },
      'env[DB] added: - > valueFrom.secretKeyRef.name=db, valueFrom.secretKeyRef.key=url',
    ],
    [
      'another Secret',
      { env: [fromSecret('a')] },
      { env: [fromSecret('b')] },
      'env[DB].valueFrom.secretKeyRef.name changed: a > b',
    ],
    ['a limit', memory('1Gi'), memory('64Mi'), 'resources.limits.memory changed: 1Gi > 64Mi'],
    [
      'a probe, without its query',
      probe('/up'),
      probe('/ok?key=1'),
      'readinessProbe.httpGet.path changed: /up > /ok?…',
    ],
    ['a new probe', {}, probe('/up'), 'readinessProbe added: - > httpGet.path=/up, httpGet.port=80'],
  ])('%s', (_, before, after, difference) => {
    expect(differencesOf(holder(before), holder(after)).map(brief)).toEqual([`containers[app].${difference}`])
  })

  test('images come first, and neither an order nor a hash counts', () => {
    const env = [fromSecret('db'), { name: 'A' }]
    const before = holder({ env, image: 'app:1' }, {}, { labels: { 'pod-template-hash': 'a' } })
    const after = holder(
      { env: env.toReversed(), image: 'app:2' },
      { volumes: [{ name: 'tls', secret: { secretName: 'cert' } }] },
      { labels: { 'pod-template-hash': 'b' }, annotations: { checksum: 'c' } },
    )
    expect(differencesOf(before, after).map(brief)).toEqual([
      'containers[app].image changed: app:1 > app:2',
      'volumes[tls] added: - > secret.secretName=cert',
      'annotations.checksum added: - > -',
    ])
  })

  test('no value is shown, whatever is added, removed, repeated or named like a field that is', () => {
    const name = fc.constantFrom('image', 'name', 'valueFrom.x', 'a].image', 'containers.image')
    const value = fc.nat(3).map((number) => `hunter${number}`)
    const some = (fields) => fc.record(fields, { requiredKeys: [] })
    const list = (entry) => fc.array(entry, { maxLength: 3 })
    const [words, pairs, map] = [list(value), list(fc.record({ name, value })), fc.dictionary(name, value)]
    const handler = some({ exec: some({ command: words }), httpGet: some({ httpHeaders: pairs }) })
    const lifecycle = some({ postStart: handler })
    const container = some({ name, env: pairs, args: words, command: words, livenessProbe: handler, lifecycle })
    const volumes = list(some({ name, csi: some({ volumeAttributes: map }) }))
    const spec = some({ containers: list(container), initContainers: list(container), volumes })
    const template = some({ spec, metadata: some({ labels: map, annotations: map }) })
    const holders = template.map((one) => ({ spec: { template: JSON.parse(JSON.stringify(one)) } }))
    fc.assert(
      fc.property(holders, holders, (one, other) => !JSON.stringify(differencesOf(one, other)).includes('hunter')),
      { seed: 1, numRuns: 300 },
    )
  })
})

const HOUR_MS = 3_600_000
const changeOf = (object, others, options) => definitionOf(kindOf(object)).change(object, fakeView(others, options))
const withMetadata = (object, metadata) => ({ ...object, metadata: { ...object.metadata, ...metadata } })
const aged = (object, hours) =>
  withMetadata(object, { creationTimestamp: new Date(Date.now() - hours * HOUR_MS).toISOString() })
const set = (version, availableReplicas, hours = 1 / version) =>
  aged({ ...replicaSet(version), status: { availableReplicas } }, hours)

describe('the revision to compare with', () => {
  test.each([
    ['skips one that never came up', [set(1, 2), set(2, 0), set(3, 0)], [1, true]],
    ['skips one that came up in part', [set(1, 1), set(2, 1), set(3, 0)], [1, true]],
    ['is the one before where no old pod is left', [set(1, 0), set(2, 0), set(3, 0)], [2, false]],
    ['is none for a revision that has run for days', [set(2, 0, 99), set(3, 0, 50)], undefined],
    ['is none for a first deploy', [set(3, 0)], undefined],
    ['is none during a rollback', [set(2, 1, 0.1), set(3, 0, 1)], undefined],
  ])('%s', (_, replicaSets, expected) => {
    const change = changeOf(rollout(3), replicaSets)
    expect(change && [change.revision, change.wasReady]).toEqual(expected)
  })

  test("is a Rollout's stable one", () => {
    const status = { stableRS: 'h2', currentPodHash: 'h3' }
    const object = { ...workload('Rollout', status), apiVersion: 'argoproj.io/v1alpha1' }
    const replicaSets = [1, 2, 3].map((version) =>
      withMetadata(set(version, 1), {
        labels: { app: 'web', 'rollouts-pod-template-hash': `h${version}` },
        annotations: { 'rollout.argoproj.io/revision': String(version) },
      }),
    )
    expect(changeOf(object, replicaSets)).toMatchObject({
      differences: [{ before: 'app:2', after: 'app:3' }],
      command: 'kubectl argo rollouts undo web --to-revision=2 -n shop',
    })
  })

  test.each([
    ['web-2', [2, true]],
    ['web-1', [3, false]],
  ])('of a StatefulSet without old pods, whose current revision is %s', (currentRevision, expected) => {
    const object = workload('StatefulSet', { currentRevision }, { template: rollout(4).spec.template })
    const { ownerReferences } = replicaSet(1).metadata
    const revisions = [1, 2, 3, 4].map((revision) => {
      const fields = { revision, data: rollout(revision), metadata: { labels: { app: 'web' }, ownerReferences } }
      return aged(make('apps/v1', 'ControllerRevision', `web-${revision}`, fields), 1 / revision)
    })
    const { revision, wasReady } = changeOf(object, revisions)
    expect([revision, wasReady]).toEqual(expected)
  })
})

describe('the way back', () => {
  const helm = { 'meta.helm.sh/release-name': "o'shop", 'meta.helm.sh/release-namespace': 'ops' }
  const writtenBy = (manager) => ({ managedFields: [{ manager, fieldsV1: { 'f:spec': {} } }] })
  const owner = { apiVersion: 'example.com/v1', kind: 'Grafana', name: 'main', controller: true }

  test.each(
    [
      ['nothing', {}, 'Run', 'kubectl rollout undo deployment/web -n shop --to-revision=1'],
      ['Helm', { annotations: helm }, 'helm rollback', "helm history 'o'\\''shop' -n ops"],
      ['Helm under Flux', { annotations: helm, labels: { 'helm.toolkit.fluxcd.io/name': 'a' } }, 'Git. Flux'],
      ['a Kustomization', { labels: { 'kustomize.toolkit.fluxcd.io/name': 'a' } }, 'Git. Flux'],
      ['Argo CD', { annotations: { 'argocd.argoproj.io/tracking-id': 'a' } }, 'Git. Argo CD'],
      ['Argo CD, which tracks by a common label', writtenBy('argocd-controller'), 'Git. Argo CD'],
      ['Pulumi', writtenBy('pulumi-kubernetes-1a2b3c4d'), 'pulumi up'],
      ['Pulumi without server-side apply', { labels: { 'app.kubernetes.io/managed-by': 'pulumi' } }, 'pulumi up'],
      ['an operator', { ownerReferences: [owner] }, 'Grafana main'],
    ].map(([name, metadata, advice, command]) => ({ name, metadata, advice, command })),
  )('under $name', ({ metadata, advice, command }) => {
    const object = withMetadata(rollout(2), metadata)
    dropManagedFields(object)
    const change = changeOf(object, [set(1, 1), set(2, 0)])
    expect([change.advice, change.command]).toEqual([expect.stringContaining(advice), command])
  })
})
