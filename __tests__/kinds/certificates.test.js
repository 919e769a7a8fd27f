import { describe, expect, test } from '@jest/globals'
import { certificateOf, judgeReadiness } from '../../src/kinds/index.js'
import { conditions, objectOf } from './custom-objects.js'
import { fakeContext, fakeView, membersOf } from './fake-view.js'

const STATES = { Ready: 'ready', Provisioning: 'pending', Failed: 'failed' }

function expectStatus(object, status) {
  expect(certificateOf(object, fakeView()).status).toBe(status)
  expect(judgeReadiness(object, fakeContext()).state).toBe(STATES[status])
}

describe('ManagedCertificate', () => {
  function managed(certificateStatus, reported, options) {
    const domainStatus = Object.entries(reported).map(([domain, status]) => ({ domain, status }))
    const status = certificateStatus && { certificateStatus, domainStatus }
    return objectOf('ManagedCertificate.networking.gke.io', status, { spec: { domains: ['A.example.'] }, ...options })
  }

  test.each([
    ['no status', undefined, {}, 'Provisioning'],
    ['active', 'Active', { 'a.example': 'Active' }, 'Ready'],
    ['active for the old domain', 'Active', { 'old.example': 'Active' }, 'Provisioning'],
    ['a failure that is retried', 'ProvisioningFailed', { 'a.example': 'FailedNotVisible' }, 'Provisioning'],
    ['a permanent failure', 'ProvisioningFailedPermanently', { 'a.example': 'FailedCaaForbidden' }, 'Failed'],
    [
      'a permanent failure of the old domain',
      'ProvisioningFailedPermanently',
      { 'old.example': 'FailedCaaForbidden' },
      'Provisioning',
    ],
    ['a failed renewal', 'RenewalFailed', { 'a.example': 'FailedNotVisible' }, 'Failed'],
  ])('%s', (_, status, reported, expected) => {
    expectStatus(managed(status, reported, { generation: 2 }), expected)
  })

  test('is not Ready while it is being deleted', () => {
    const metadata = { deletionTimestamp: '2026-01-01T00:00:00Z' }
    expectStatus(managed('Active', { 'a.example': 'Active' }, { metadata }), 'Provisioning')
  })

  test('has a row for a domain without a status', () => {
    expect(certificateOf(managed(undefined, {}), fakeView()).domains).toMatchObject([
      { domain: 'A.example.', status: 'Provisioning' },
    ])
  })
})

describe("cert-manager's Certificate", () => {
  const spec = { commonName: 'a.example', dnsNames: ['a.example', '*.a.example'], issuerRef: { name: 'live' } }
  const certificate = (status) => objectOf('Certificate.cert-manager.io', status, { spec, generation: 2 })
  const afterFailure = (...texts) => ({ ...conditions(...texts), lastFailureTime: '2026-01-01T00:00:00Z' })
  const challenge = (issuer, status) =>
    objectOf('Challenge.acme.cert-manager.io', status, {
      spec: { dnsName: 'a.example', wildcard: true, issuerRef: { name: issuer } },
    })

  test.each([
    ['issuing', conditions('Ready=False/DoesNotExist@2', 'Issuing=True@2'), 'Provisioning'],
    ['renewing', conditions('Ready=True@2', 'Issuing=True@2'), 'Ready'],
    ['ready for the old spec', conditions('Ready=True@1'), 'Provisioning'],
    ['a failed attempt', afterFailure('Ready=False@2', 'Issuing=False/Failed@2'), 'Failed'],
    ['a failed attempt at the old spec', afterFailure('Ready=False@2', 'Issuing=False/Failed@1'), 'Provisioning'],
    ['another attempt', afterFailure('Ready=False@2', 'Issuing=True@2'), 'Provisioning'],
    ['a failed renewal of a valid certificate', afterFailure('Ready=True@2', 'Issuing=False/Failed@2'), 'Ready'],
  ])('%s', (_, status, expected) => {
    expectStatus(certificate(status), expected)
  })

  test("shows each domain's Challenge, from its own issuer", () => {
    const view = fakeView([
      challenge('live', { state: 'pending', reason: 'no TXT record' }),
      challenge('staging', { state: 'valid' }),
    ])
    expect(certificateOf(certificate(), view).domains).toEqual([
      { domain: 'a.example', status: 'Pending', state: 'pending' },
      { domain: '*.a.example', status: 'pending', state: 'pending', detail: 'no TXT record' },
    ])
    expect(judgeReadiness(certificate(), fakeContext([], { view })).reason).toMatch(/\*\.a\.example is pending: no TXT/)
  })

  test('does without Challenges that it may not read', () => {
    expect(certificateOf(certificate(), fakeView([], { forbidden: ['Challenge'] })).domains).toHaveLength(2)
  })

  test('reads nothing once it is ready', () => {
    const view = fakeView()
    const issued = certificate({ ...conditions('Ready=True'), notAfter: '2030-01-01T00:00:00Z' })
    expect(certificateOf(issued, view)).toMatchObject({ status: 'Ready', expires: '2030-01-01T00:00:00Z' })
    expect(view.reads).toEqual([])
  })
})

describe('the certificates of an Ingress', () => {
  const tls = [{ hosts: ['a'], secretName: 'tls' }, { hosts: ['b'], secretName: 'tls' }, { secretName: 'no-hosts' }]

  test.each([
    ['none without an annotation', {}, []],
    [
      'a list as people type it',
      { 'networking.gke.io/managed-certificates': ' a, b,,a' },
      ['ManagedCertificate/a', 'ManagedCertificate/b'],
    ],
    ['one for each Secret', { 'cert-manager.io/cluster-issuer': 'live' }, ['Certificate/tls']],
    ['an optional one without an issuer', { 'kubernetes.io/tls-acme': 'true' }, ['Certificate/tls?']],
  ])('%s', (_, annotations, expected) => {
    const members = membersOf(objectOf('Ingress.networking.k8s.io', {}, { spec: { tls }, metadata: { annotations } }))
    expect(members.map(({ kind, name, mayBeAbsent }) => `${kind.kind}/${name}${mayBeAbsent ? '?' : ''}`)).toEqual(
      expected,
    )
  })
})
