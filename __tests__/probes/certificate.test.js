import { expect, test } from '@jest/globals'
import { checkCertificate } from '../../src/probes/certificate.js'

const EXPIRY = '2100-01-02T03:04:05Z'

const check = ({ names = 'DNS:shop.example.com', until = EXPIRY, ...more }) =>
  checkCertificate({
    address: '203.0.113.10',
    host: 'shop.example.com',
    certificate: { subject: { CN: 'site' }, issuer: { O: 'Staging' }, subjectaltname: names, valid_to: until },
    ...more,
  })

test.each([
  ['its own name', {}],
  ['a wildcard', { names: 'DNS:*.example.com' }],
  ['the one that was issued', { issuedUntil: Date.parse(EXPIRY) + 999 }],
  ['a later one', { issuedUntil: Date.parse(EXPIRY) - 1000 }],
])('is good: %s', (_, handshake) => {
  expect(check(handshake)).toBe(EXPIRY)
})

test.each([
  ['a certificate for another name: a.example.com, b.example.com', { names: 'DNS:b.example.com, DNS:a.example.com' }],
  ['a certificate for another name: *.shop.example.com', { names: 'DNS:*.shop.example.com' }],
  ["the controller's default certificate (site)", { names: 'DNS:a.local', distrust: 'DEPTH_ZERO_SELF_SIGNED_CERT' }],
  ['a certificate that is not trusted, from Staging', { distrust: 'DEPTH_ZERO_SELF_SIGNED_CERT' }],
  ['a certificate that expired at 2020-01-01T00:00:00Z', { until: '2020-01-01', distrust: 'CERT_HAS_EXPIRED' }],
  ['an older certificate', { issuedUntil: Date.parse(EXPIRY) + 1000 }],
])('serves %s', (words, handshake) => {
  expect(() => check(handshake)).toThrow(`TLS: 203.0.113.10 serves ${words}`)
})
