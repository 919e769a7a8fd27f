import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { runCli, until } from '../../support/index.js'
import { BALANCER } from '../../support/network/index.js'
import { annotated } from '../deploy-objects.js'
import { listen, splice } from '../network/listener.js'
import { answering, assertSays, domainsOf, ending, freeAddress, ruleFor, sliceAt, startApp } from './shop.js'

const GO_404 = answering(404, '404 page not found\n')
const PRIVATE = 'for-no-log'

const statusOf = (result) => domainsOf(result)[0].http

export const http = {
  async 'the default 404'({ shop, serveCertificate }) {
    const site = await shop()
    await serveCertificate([site.host])
    const classed = (name) =>
      site.ns.patch(site.ingress, annotated(site.ingress, { 'kubernetes.io/ingress.class': name }))
    await classed('nginx')
    await site.untilRouted(site.host, false)
    await site.isRedUntil(`HTTP: GET / at ${BALANCER} answers 404, as for a made-up host`, () => classed('traefik'))
  },

  async "a default 404 that has a request's id"({ shop }) {
    const notFound = (request, response) => answering(404, `{"request_id":"${randomUUID()}"}`)(request, response)
    const balancer = await startApp(notFound, { address: freeAddress('203.0.113') })
    const site = await shop({ address: { ip: balancer.address }, record: balancer.address, spec: { tls: undefined } })
    await site.isRed('as for a made-up host')
  },

  async 'rules that no plain path matches'({ shop }) {
    const site = await shop()
    await site.ns.patch(site.ingress, { spec: { rules: [ruleFor(site.host, '/v[0-9]+')] } })
    await site.untilRouted(site.host, false)
    await Promise.all([site.passes(), site.isRed('as for a made-up host', 'ingress/web --probe-path /typo')])
  },

  async 'a server that switches protocols'({ env }) {
    const app = await startApp(answering(101, '', { connection: 'upgrade', upgrade: 'websocket' }))
    const words = ['--url', `http://${app.address}/`, '--expect-text', 'shop', '--timeout', '0']
    const { code, log } = await runCli(words, { env }).done
    assert.equal(code, 1, log)
    assertSays(log, 'answers 101, expected 2xx')
  },

  async 'a 502 from an endpoint where nothing listens'({ shop }) {
    const site = await shop()
    await site.ns.apply(sliceAt(freeAddress('192.0.2')))
    site.app.answer = answering(502)
    await site.isRedUntil([`HTTP: GET / at ${BALANCER} answers 502`, 'targetPort'], () => {
      site.app.answer = answering(200)
      return site.ns.apply(sliceAt(site.app.address))
    })
  },

  async "an app's own 404 or 401"({ shop }) {
    const site = await shop()
    for (const status of [404, 401]) {
      site.app.answer = answering(status, '{"error":"no"}')
      assert.equal(statusOf(await site.passes()), String(status))
    }
  },

  async "an app whose 404 equals Traefik's"({ shop }) {
    const site = await shop()
    site.app.answer = (request, response) => (request.url === '/healthz' ? answering(200) : GO_404)(request, response)
    await Promise.all([
      site.isRed('use --probe-path or --expect-status 404'),
      site.passes('ingress/web --probe-path /healthz'),
      site.passes('ingress/web --expect-status 404'),
    ])
  },

  async 'answers that alternate'({ shop }) {
    const site = await shop()
    // One run at a time, since two could share out the good and the bad answers.
    site.app.answer = (_, response) => response.writeHead(site.app.requests.length % 2 ? 200 : 503).end()
    await site.isRed('answers 503')
    const run = site.start()
    await until(() => site.app.requests.length >= 6 || !run.running())
    assert.ok(run.running(), run.log())
    site.app.answer = answering(200)
    await ending('ready', run)
  },

  async 'a server that never replies'({ shop }) {
    const site = await shop()
    site.app.answer = () => {}
    const words = `a request to ${BALANCER} gets no reply`
    const waiting = site.start()
    await Promise.all([site.isRed(words), waiting.waitForLog(words)])
    site.app.answer = answering(200)
    await ending('ready', waiting)
  },

  async 'a slow page passes the confirming read too'({ shop }) {
    const site = await shop()
    // The first of each three is slower than a first round's patience. Rounds beside a slow one get no reply.
    let isBusy = false
    let answers = 0
    site.app.answer = async (request, response) => {
      if (isBusy) return
      isBusy = true
      if (answers % 3 === 0) await Promise.race([sleep(5500), once(response, 'close')])
      isBusy = false
      if (!request.socket.destroyed) response.end(String(++answers))
    }
    await ending('ready', site.start(), 'gets no reply')
  },

  async 'a text that is awaited, while nothing of the answer is shown'({ shop }) {
    const site = await shop()
    site.app.answer = answering(200, `1111111 ${PRIVATE}`, { 'set-cookie': `id=${PRIVATE}` })
    const mend = () => (site.app.answer = answering(200, `${PRIVATE} shop`, { 'x-commit': 'abc1234' }))
    const line = 'ingress/web --expect-text abc1234 --expect-text shop'
    const runs = await site.isRedUntil('answers 200, without "abc1234"', mend, line)
    assert.ok(!JSON.stringify(runs).includes(PRIVATE))
    for (const { method, headers } of site.app.requests) {
      assert.deepEqual([method, headers.cookie, headers.authorization], ['GET', undefined, undefined])
    }
  },

  async 'only the first megabyte is read'({ shop }) {
    const site = await shop()
    site.app.answer = (_, response) => response.write(`${'.'.repeat(999_000)}early${'.'.repeat(1000)}late`)
    await Promise.all([
      site.passes('ingress/web --expect-text early'),
      site.isRed('without "late"', 'ingress/web --expect-text late'),
    ])
  },

  async "a redirect is followed only among the object's own hosts"({ shop, dns }) {
    const site = await shop({ hosts: (host) => [host, `www.${host}`] })
    const redirecting = (location) => (request, response) =>
      (request.url === '/' ? answering(302, '', { location }) : answering(500))(request, response)
    site.app.answer = redirecting(`https://www.${site.host}/${PRIVATE}`)
    assert.ok(!(await site.isRed('answers 500 after a redirect')).log.includes(PRIVATE))
    site.app.answer = redirecting('/')
    await site.isRed('redirects more than 10 times')
    site.app.answer = redirecting('https://login.example.com/')
    assert.equal(statusOf(await site.passes()), '302')
    assert.deepEqual(dns.serversAskedFor('login.example.com'), [])
  },

  async 'a proxy gets the address that was checked, unless NO_PROXY has the host'({ shop }) {
    const site = await shop()
    const tunnels = []
    const server = createServer().on('connect', ({ url }, socket) => {
      tunnels.push(url)
      socket.write('HTTP/1.1 200 OK\r\n\r\n')
      splice(socket, connect(443, BALANCER))
    })
    const HTTPS_PROXY = `http://127.0.0.1:${(await listen(server)).port}`
    await site.passes(undefined, {}, { env: { HTTPS_PROXY, NO_PROXY: '.example.com' } })
    assert.deepEqual(tunnels, [])
    await site.passes(undefined, {}, { env: { HTTPS_PROXY } })
    assert.deepEqual([...new Set(tunnels)], [`${BALANCER}:443`])
  },

  async '--url follows any redirect, wants 2xx, and needs no cluster'({ shop, env }) {
    const site = await shop()
    site.app.answer = answering(403)
    const front = await startApp(answering(301, '', { location: `https://${site.host}/` }))
    const run = runCli(['--url', `http://${front.address}/?key=${PRIVATE}`, '--timeout', '90s'], { env })
    await run.waitForLog('answers 403 after a redirect, expected 2xx')
    site.app.answer = answering(200)
    const { code, log } = await run.done
    assert.equal(code, 0, log)
    assert.ok(!log.includes(PRIVATE))
    assert.equal(front.requests[0].url, `/?key=${PRIVATE}`)
  },
}
