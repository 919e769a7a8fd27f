import assert from 'node:assert/strict'
import { lookup } from 'node:dns/promises'
import { certificateStatus, managedCertificate } from '../../support/index.js'
import { FIRST_SERVER, RESOLVER } from '../../support/network/dns.js'
import { BALANCER } from '../../support/network/index.js'
import { answering, assertSays, domainsOf, ending, freeAddress, LAST_CLUSTER, startApp } from './shop.js'

const ASTRAY = `points at ${LAST_CLUSTER}, not at ${BALANCER}`

/** The record is as `options` say at first, and the resolver is asked only once it is right. */
const mendedRecord =
  (options, words) =>
  async ({ shop, dns }) => {
    const site = await shop(options)
    await site.isRedUntil(`DNS: ${site.host} ${words}`, () => {
      assert.ok(!dns.serversAskedFor(site.host).includes(RESOLVER))
      return dns.point(site.host, BALANCER)
    })
    assert.ok(dns.serversAskedFor(site.host).includes(RESOLVER))
  }

const passing =
  (options) =>
  async ({ shop }) =>
    assert.equal(domainsOf(await (await shop(options)).passes())[0].dns, 'ok')

async function behindCdn({ shop, authority, dns }, annotations) {
  const site = await shop({ record: null, annotations })
  const tls = await authority.issue([site.host], 10)
  const cdn = await startApp(answering(522), { address: freeAddress('198.51.100'), tls })
  await dns.point(site.host, cdn.address)
  return [site, cdn]
}

export const dns = {
  'no record': mendedRecord({ record: null }, 'has no DNS record'),
  'a record at the last cluster': mendedRecord({ record: LAST_CLUSTER }, ASTRAY),
  'a leftover AAAA': mendedRecord({ record: [BALANCER, '2001:db8::9'] }, 'has an AAAA record for 2001:db8::9'),
  'a second A record': mendedRecord({ record: [BALANCER, LAST_CLUSTER] }, `has an A record for ${LAST_CLUSTER}`),

  async 'no record at the apex of a zone, and none at www'({ shop, dns }) {
    const hosts = ['team.example.com', 'www.team.example.com']
    const site = await shop({ hosts: () => hosts, record: null })
    const words = hosts.map((host) => `${host} has no DNS record`)
    await site.isRedUntil(words, () => dns.point(hosts, BALANCER))
  },

  async 'a record that only one name server has'({ shop, dns }) {
    const site = await shop({ record: null })
    await dns.point(site.host, BALANCER, { onlyAt: FIRST_SERVER })
    await site.isRedUntil('has a record at only 1 of 2 name servers', () => {
      assert.ok(!dns.serversAskedFor(site.host).includes(RESOLVER))
      return dns.point(site.host, BALANCER)
    })
  },

  async "the resolver's old answer"({ shop, dns }) {
    const [slow, quick] = await Promise.all([shop({ record: null }), shop({ record: null })])
    await Promise.all([
      dns.point(slow.host, LAST_CLUSTER, { ttl: 240 }),
      dns.point(quick.host, LAST_CLUSTER, { ttl: 5 }),
    ])
    await Promise.all([lookup(slow.host), lookup(quick.host)])
    await dns.point([slow.host, quick.host], BALANCER)
    await Promise.all([
      slow.isRed(`the runner's resolver has the old answer for 4 more minutes: ${LAST_CLUSTER}`),
      ending('ready', quick.start()),
    ])
  },

  async 'a resolver that something else has asked too early'({ shop, dns }) {
    const site = await shop({ record: null })
    await assert.rejects(lookup(site.host), { code: 'ENOTFOUND' })
    await dns.point(site.host, BALANCER)
    await site.isRed('resolver still has "no such name", for up to 10 minutes')
    await site.passes('ingress/web --probe=direct')
  },

  async 'a hostname load balancer, with a CNAME and an alias'({ shop, dns }) {
    const hostname = 'balancer.example.net'
    const [named, aliased] = await Promise.all(
      [hostname, BALANCER].map((record) => shop({ address: { hostname }, record })),
    )
    await named.isRedUntil(`the load balancer's name ${hostname} has no DNS record`, () =>
      dns.point(hostname, BALANCER),
    )
    await aliased.passes()
  },

  async "a CNAME for the last cluster's load balancer"({ shop, dns }) {
    await Promise.all([dns.point('old.example.net', LAST_CLUSTER), dns.point('new.example.net', BALANCER)])
    const site = await shop({ address: { hostname: 'new.example.net' }, record: 'old.example.net' })
    const words = `points at ${LAST_CLUSTER} (through old.example.net), not at new.example.net`
    await site.isRedUntil(words, () => dns.point(site.host, 'new.example.net'))
  },

  async "the resolver's old answer behind a CNAME"({ shop, dns }) {
    const [hostname, live, last] = ['green', 'live', 'blue'].map((name) => `${name}.example.net`)
    await Promise.all([dns.point(hostname, BALANCER), dns.point(last, LAST_CLUSTER), dns.point(live, last)])
    const sites = await Promise.all([last, live].map((record) => shop({ address: { hostname }, record })))
    await Promise.all(sites.map(({ host }) => lookup(host)))
    await dns.point([sites[0].host, live], hostname)
    await Promise.all(sites.map((site) => site.isRed('has the old answer', 'ingress/web --probe=dns')))
  },

  async 'a CNAME for a load balancer whose addresses rotate'({ shop, dns }) {
    const hostname = 'rotating.example.net'
    await dns.point(hostname, [freeAddress('203.0.113'), BALANCER])
    const site = await shop({ address: { hostname }, record: hostname })
    await lookup(site.host)
    await dns.point(hostname, [BALANCER, freeAddress('203.0.113')])
    await site.passes('ingress/web --probe=dns')
  },

  async 'a name server that refuses one zone and serves another'({ shop, dns }) {
    const lame = 'shop.lame.example.net'
    const site = await shop({ hosts: (host) => [host, lame], record: null })
    await dns.point(lame, BALANCER)
    const run = site.start('ingress/web --probe=dns')
    await Promise.all(
      [`${site.host} has no DNS record`, `${lame}: DNS ${BALANCER}`].map((text) => run.waitForLog(text)),
    )
    await dns.point(site.host, BALANCER, { onlyAt: FIRST_SERVER })
    await run.waitForLog(`${site.host} has a record at only 1 of 2 name servers`)
    await dns.point(site.host, BALANCER)
    await ending('ready', run)
  },

  async 'a cluster on the runner, with a name for both loopback addresses'({ shop }) {
    const site = await shop({ address: { hostname: 'localhost' }, record: ['127.0.0.1', '::1'] })
    await site.passes('ingress/web --probe=dns')
  },

  async "a view of the runner's own"({ shop, dns }) {
    const site = await shop({ record: '10.1.0.5' })
    await lookup(site.host)
    await dns.point(site.host, BALANCER)
    await site.isRed(['has the old answer', 'split-horizon', '--probe=direct'])
  },

  'a zone whose servers the runner cannot reach': passing({ zone: 'example.org' }),
  'a name in /etc/hosts': passing({ host: 'pinned.example.com', record: null }),
  "external-dns's target": passing({
    address: { ip: '10.1.0.1' },
    annotations: { 'external-dns.alpha.kubernetes.io/target': BALANCER },
  }),

  async 'a private zone'({ shop }) {
    const ip = '10.1.0.4'
    const [internal, typed] = await Promise.all([
      shop({ zone: 'corp.example.com', address: { ip }, record: ip }),
      shop({ zone: 'corp.example.com' }),
    ])
    await Promise.all([internal.passes('ingress/web --probe=dns'), typed.passes(`--url https://${typed.host}`)])
  },

  async 'a CDN'(world) {
    const [site, cdn] = await behindCdn(world)
    await site.isRed([`points at ${cdn.address}, not at ${BALANCER}`, '--probe=proxied'])
    await site.isRedUntil('answers 522', () => (cdn.answer = answering(200)), 'ingress/web --probe=proxied')
  },

  async "external-dns's cloudflare-proxied"(world) {
    const [site, cdn] = await behindCdn(world, { 'external-dns.kubernetes.io/cloudflare-proxied': 'true' })
    cdn.answer = answering(204)
    assert.equal(domainsOf(await site.passes())[0].http, '204')
  },

  async '--probe=dns sends nothing to the site'({ shop, dns }) {
    const site = await shop({ record: LAST_CLUSTER, certificate: null })
    await site.isRedUntil(ASTRAY, () => dns.point(site.host, BALANCER), 'ingress/web --for address --probe=dns')
    assert.deepEqual(site.app.requests, [])
  },

  async '--probe=direct looks up nothing'({ shop, dns }) {
    const site = await shop({ record: LAST_CLUSTER })
    await site.passes('ingress/web --probe=direct')
    assert.deepEqual(dns.serversAskedFor(site.host), [])
  },

  async 'FailedNotVisible has the DNS finding as its cause'({ shop, dns, serveCertificate }) {
    const annotations = { 'networking.gke.io/managed-certificates': 'web' }
    const site = await shop({ record: LAST_CLUSTER, certificate: null, annotations, spec: { tls: undefined } })
    const certificate = await site.ns.create({
      ...managedCertificate('web', [site.host]),
      status: certificateStatus('Provisioning', { [site.host]: 'FailedNotVisible' }),
    })
    const { red, green } = await site.isRedUntil(ASTRAY, async () => {
      const [expires] = await Promise.all([serveCertificate([site.host]), dns.point(site.host, BALANCER)])
      await site.ns.patchStatus(certificate, certificateStatus('Active', { [site.host]: 'Active' }, expires))
    })
    assertSays(red.results.resources.find(({ kind }) => kind === 'ManagedCertificate').findings[0].cause, ASTRAY)
    assert.partialDeepStrictEqual(domainsOf(green), [{ status: 'Active', dns: 'ok', tls: 'ok', http: '200' }])
  },
}
