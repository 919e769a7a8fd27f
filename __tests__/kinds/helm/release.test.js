import { describe, expect, test } from '@jest/globals'
import { gzipSync } from 'node:zlib'
import { judgeRelease } from '../../../src/kinds/helm/release.js'
import { configMapYaml, helmRecord, shown } from '../../sources/fixtures.js'
import { fakeView } from '../fake-view.js'

const judge = (records, { forbidden, ...options } = {}) =>
  judgeRelease('web', 'shop', { view: fakeView(records, { forbidden }), shallow: false, ...options })
const rollback = (version, status = 'deployed') => helmRecord(version, status, { description: 'Rollback to 1' })
const hookFailure = (event) =>
  helmRecord(2, 'failed', {
    description: `Upgrade "web" failed: ${event} hooks failed`,
    hooks: [{ kind: 'Job', name: 'migrate', last_run: { phase: 'Failed' } }],
  })

test.each([
  ['no record', [], {}, 'pending', /no such Helm release in namespace shop/, 0],
  ['10 after 9', [helmRecord(10, 'deployed'), helmRecord(9, 'superseded')], {}, 'ready', /10 \(web-1.2.0\)/, 1],
  ['an install under way', [helmRecord(1, 'pending-install')], {}, 'pending', /pending-install/, 1],
  ['an upgrade under way', [helmRecord(1, 'deployed'), helmRecord(2, 'pending-upgrade')], {}, 'pending', /2/, 0],
  ['a failed upgrade', [helmRecord(1, 'deployed'), helmRecord(2, 'failed')], {}, 'failed', /helm history web/, 1],
  ['a hook that fails first', [hookFailure('pre-upgrade')], {}, 'failed', /hook Job\/migrate/, 0],
  ['a hook that fails last', [hookFailure('post-upgrade')], {}, 'failed', /hook Job\/migrate/, 1],
  ['what led to a rollback', [hookFailure('pre-upgrade'), rollback(3)], { firstSeen: 2 }, 'failed', /3: the hook/, 0],
  ['kept history', [helmRecord(1, 'uninstalled')], {}, 'pending', /is uninstalled/, 0],
  ['--shallow', [helmRecord(1, 'deployed')], { shallow: true }, 'ready', /deployed/, 0],
  ['an upgrade during the wait', [helmRecord(3, 'deployed')], { firstSeen: 2 }, 'ready', /deployed/, 1],
  ['a rollback before the wait', [rollback(3)], { firstSeen: 3 }, 'ready', /a rollback/, 1],
  ['a rollback during the wait', [rollback(3)], { firstSeen: 2 }, 'failed', /rolled back/, 0],
  ['a rollback that has begun', [rollback(3, 'pending-rollback')], { firstSeen: 2 }, 'failed', /rolled back/, 0],
  ['a rollback that is asked for', [rollback(3)], { firstSeen: 2, revision: '3' }, 'ready', /deployed/, 1],
  ['a failure before the pinned revision', [helmRecord(1, 'failed')], { revision: '2' }, 'pending', /for 2/, 0],
  ['a pinned revision that has passed', [helmRecord(3, 'deployed')], { revision: '2' }, 'failed', /superseded/, 0],
])('%s', (_, records, options, state, reason, members) => {
  const result = judge(records, options)
  expect(result.verdict).toMatchObject({ state, reason: expect.stringMatching(reason) })
  expect(result.verdict.failsAfterMs).toBeUndefined()
  expect(result.members).toHaveLength(members)
})

test('a release that goes during the wait fails unless it comes back', () => {
  expect(judge([], { firstSeen: 1 }).verdict).toMatchObject({ state: 'pending', failsAfterMs: expect.any(Number) })
})

test('--revision must be a number', () => {
  expect(() => judge([], { revision: '1.2.0' })).toThrow(/is a number/)
})

describe('drivers', () => {
  test.each([
    ['Secret', 'ConfigMap'],
    ['ConfigMap', 'Secret'],
  ])('%s records need no access to the %s kind', (driver, other) => {
    expect(judge([helmRecord(1, 'deployed', { driver })], { forbidden: [other] }).verdict.state).toBe('ready')
  })

  test('forbidden Secrets are not taken for a missing release', () => {
    expect(() => judge([helmRecord(1, 'deployed')], { forbidden: ['Secret'] })).toThrow(/Secret is forbidden/)
  })
})

describe('records', () => {
  test("members take the release's namespace, and its crds/ may be absent", () => {
    const definition = 'apiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\nmetadata: {name: a.b.io}'
    const files = [
      { name: 'crds/a.yaml', data: btoa(definition) },
      { name: 'crds/README.md', data: btoa('[') },
      { name: 'files/b.yaml', data: btoa(configMapYaml('file')) },
    ]
    const manifest = `---\n# Source: empty\n---\n${configMapYaml('a')}---\n${configMapYaml('b', '  namespace: other')}`
    const { members } = judge([helmRecord(1, 'deployed', { namespace: 'target', manifest, chart: { files } })])
    expect(shown(members.slice(1))).toEqual(['ConfigMap/target/a', 'ConfigMap/other/b'])
    expect(members[0]).toMatchObject({ name: 'a.b.io', mayBeAbsent: expect.stringContaining('not installed') })
  })

  test('a record is decoded once', () => {
    const records = [helmRecord(1, 'deployed')]
    expect(judge(records).members[0]).toBe(judge(records).members[0])
  })

  test.each([
    ['a damaged record', () => Buffer.from('{"hunter2'), /v1: it is damaged, or was not written by Helm 3 or 4\.$/],
    ['one that unpacks too far', () => gzipSync(Buffer.alloc(40 * 2 ** 20)), /more than the limit of 32 MB/],
  ])('%s is refused', (_, payload, message) => {
    expect(() => judge([helmRecord(1, 'deployed', { payload: payload() })])).toThrow(message)
  })

  test.each([
    [
      { description: 'Upgrade "web" failed: ConfigMap "v1" is invalid: data: Invalid value: "hunter2"' },
      /rejected an object as invalid \(ConfigMap\/v1\)/,
    ],
    [{ description: 'Release "web" failed: context deadline exceeded' }, /timed out/],
    [{ description: 'something new about hunter2' }, /failed; for Helm's message/],
    [{ hooks: [{ kind: 'Job', name: 'migrate', last_run: { phase: 'Failed' } }] }, /the hook Job\/migrate failed/],
  ])('a failure is explained without its values: %j', (release, expected) => {
    const { reason } = judge([helmRecord(1, 'failed', release)]).verdict
    expect(reason).toMatch(expected)
    expect(reason).not.toContain('hunter2')
  })
})
