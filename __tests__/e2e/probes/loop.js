import assert from 'node:assert/strict'
import { bundlePath, job as jobOf, runProgram, until } from '../../support/index.js'
import { BALANCER } from '../../support/network/index.js'
import { object } from '../deploy-objects.js'
import { answering, assertSays, domainsOf, ending } from './shop.js'

/** Prints a line when the code that probes is loaded. */
const WATCHING_MODULES = {
  files: {
    'hook.cjs': `require('node:module').registerHooks({
      load(url, context, next) {
        const loaded = next(url, context)
        if (String(loaded.source).includes('made-up host')) console.log('probes loaded')
        return loaded
      },
    })`,
  },
  env: { NODE_OPTIONS: '--require ./hook.cjs' },
}

export const loop = {
  async 'a healthy site gives outputs and the table of domains'({ shop }) {
    const site = await shop({ hosts: (host) => [`www.${host}`, host] })
    const result = await site.passes(undefined, {}, WATCHING_MODULES)
    const urls = [`https://${site.host}`, `https://www.${site.host}`]
    assert.deepEqual([result.outputs.url, JSON.parse(result.outputs.urls)], [urls[1], urls])
    const entry = { dns: 'ok', tls: 'ok', http: '200' }
    assert.partialDeepStrictEqual(domainsOf(result), [entry, entry])
    assertSays(result.summary, '| DNS | Certificate | HTTP |', BALANCER, `until ${site.expires.slice(0, 10)}`)
    assertSays(result.log, 'probes loaded')
    assert.ok(site.app.requests.length >= 2 * 3)
  },

  async 'without a probe, nothing is loaded, looked up or sent'({ shop, dns }) {
    const site = await shop({ record: null })
    const { outputs, log } = await site.passes(undefined, { probe: false }, WATCHING_MODULES)
    assert.equal(outputs.url, `https://${site.host}`)
    assert.deepEqual(
      [log.includes('probes loaded'), dns.serversAskedFor(site.host), site.app.requests],
      [false, [], []],
    )
  },

  async 'the library probes too'({ shop, plane, env }) {
    const site = await shop()
    const options = { resources: 'ingress/web', namespace: site.ns.name, probe: true }
    const program = `require(${JSON.stringify(bundlePath('library'))}).waitFor(${JSON.stringify(options)})
      .then(({ outputs }) => console.log(outputs.url, JSON.parse(outputs.domains)[0].http))`
    const { log } = await runProgram(process.execPath, ['-e', program], { plane, env }).done
    assert.equal(log, `https://${site.host} 200\n`)
  },

  async 'a host rests once it has passed, and is asked again before the end'({ shop }) {
    const [site, broken] = await Promise.all([shop(), shop()])
    broken.app.answer = answering(503)
    const run = site.start(['ingress/web', `ingress/web -n ${broken.ns.name}`])
    const twoMoreRounds = (from = broken.app.requests.length) => until(() => broken.app.requests.length >= from + 2)
    await run.waitForLog('HTTP 200')
    await twoMoreRounds()
    site.app.requests.length = 0
    await twoMoreRounds()
    assert.equal(site.app.requests.length, 0)
    site.app.answer = answering(500)
    broken.app.answer = answering(200)
    await run.waitForLog('answers 500')
    site.app.answer = answering(200)
    await ending('ready', run)
  },

  async 'stable-for keeps asking, and sees a break'({ shop }) {
    const site = await shop()
    const run = site.start(undefined, { 'stable-for': '80s' })
    await run.waitForLog('HTTP 200')
    site.app.answer = answering(503)
    await run.waitForLog('answers 503')
    run.kill()
    await run.done
  },

  async '200 hosts pass within the memory'({ shop }) {
    const site = await shop({ hosts: (host) => Array.from({ length: 200 }, (_, index) => `n${index}.${host}`) })
    const files = { 'peak.cjs': "process.on('exit', () => console.log('peak', process.resourceUsage().maxRSS >> 10))" }
    const run = site.start(undefined, {}, { files, env: { NODE_OPTIONS: '--require ./peak.cjs' } })
    const result = await ending('ready', run)
    assert.equal(domainsOf(result).filter(({ http }) => http === '200').length, 200)
    const [, megabytes] = /^peak (\d+)/m.exec(result.log)
    assert.ok(megabytes < 150, `${megabytes} MB`)
  },

  async 'a site that does not answer holds back no bad image'({ shop }) {
    const site = await shop({ record: null })
    const owned = (owner, { metadata, ...rest }) => {
      const {
        apiVersion,
        kind,
        metadata: { name, uid },
      } = owner
      return {
        ...rest,
        metadata: { ...metadata, ownerReferences: [{ apiVersion, kind, name, uid, controller: true }] },
      }
    }
    const job = await site.ns.create(jobOf('migrate', { state: 'running' }))
    const { metadata, spec } = job.spec.template
    const state = { waiting: { reason: 'ImagePullBackOff', message: 'manifest unknown' } }
    const containerStatuses = [{ name: 'app', image: 'app', imageID: '', ready: false, restartCount: 0, state }]
    const pod = { ...object('v1', 'Pod'), metadata: { ...metadata, name: 'migrate-1' }, spec }
    await site.ns.create(owned(job, { ...pod, status: { phase: 'Pending', containerStatuses } }))
    await ending('failed', site.start('ingress/web job/migrate', { 'failure-grace': '1s' }), 'ImagePullBackOff')
  },
}
