import assert from 'node:assert/strict'
import { createAuthority } from '../../support/network/authority.js'
import { BALANCER } from '../../support/network/index.js'
import { issuedCertificate } from './shop.js'

const mendedCertificate = async ({ shop }, certificate, words) => {
  const site = await shop({ certificate })
  await site.isRedUntil(`TLS: ${BALANCER} serves ${words}`, () => site.issue())
}

export const certificates = {
  'the default certificate': (world) => mendedCertificate(world, null, "the controller's default certificate"),
  'one that has expired': (world) => mendedCertificate(world, { days: 0 }, 'a certificate that expired at'),

  async 'one from an unknown authority'(world) {
    const authority = await createAuthority(world.folder, 'Staging CA')
    await mendedCertificate(world, { authority }, 'a certificate that is not trusted, from Staging CA')
  },

  async 'gRPC stops at TLS'({ shop }) {
    const annotations = { 'nginx.ingress.kubernetes.io/backend-protocol': 'GRPC' }
    const site = await shop({ annotations, certificate: null })
    await site.isRedUntil('default certificate', () => site.issue())
    assert.deepEqual(site.app.requests, [])
  },

  async 'a new one that is not served yet'({ shop }) {
    const site = await shop({ certificate: { days: 5 } })
    const later = new Date(Date.now() + 30 * 24 * 3600_000).toISOString()
    await site.ns.create(issuedCertificate('tls', [site.host], later))
    const words = `serves an older certificate: it expires at ${site.expires}`
    await site.isRed(words, 'certificate/tls')
    await site.isRedUntil(words, () => site.issue())
  },
}
