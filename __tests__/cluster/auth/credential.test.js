import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { afterEach, describe, expect, jest, test } from '@jest/globals'
import { CredentialCache } from '../../../src/cluster/auth/credential.js'
import { pluginSource } from '../../../src/cluster/auth/plugin.js'
import { base64, selfSigned } from '../../e2e/network/certificates.js'
import { until } from '../../support/lifetime.js'
import { connect, failureOf, folderWith, identity, kubeconfig, read, serve, TOKEN } from '../stage.js'

const apiVersion = 'client.authentication.k8s.io/v1'
const MINUTE = 60_000

afterEach(() => jest.restoreAllMocks())

const accepting = (authorization) => (request, response) =>
  response.writeHead(request.headers.authorization === authorization ? 200 : 401).end()

describe('renewal', () => {
  function cacheOf(lifeMs, fails = () => false) {
    let [now, runs] = [0, 0]
    jest.spyOn(Date, 'now').mockImplementation(() => now)
    const cache = new CredentialCache(async () => {
      if (fails(++runs)) throw new Error('down')
      return { authorization: runs, expiresAt: lifeMs && now + lifeMs }
    })
    return async (time) => {
      now = time
      const { authorization } = await cache.current()
      await new Promise(setImmediate)
      return authorization
    }
  }

  test.each([
    ['never, without an expiry', undefined, [0, 1e9], [1, 1]],
    ['a minute early, holding nothing up', 15 * MINUTE, [0, 13 * MINUTE, 14 * MINUTE, 14 * MINUTE], [1, 1, 1, 2]],
    ['half way through a short life', 10_000, [0, 4999, 5000, 5001], [1, 1, 1, 2]],
    ['before use, once expired', MINUTE, [0, 2 * MINUTE], [1, 2]],
    ['once a second at most, if it comes expired', -1, [0, 999, 1000], [1, 1, 2]],
  ])('%s', async (_, lifeMs, times, expected) => {
    const at = cacheOf(lifeMs)
    const seen = []
    for (const time of times) seen.push(await at(time))
    expect(seen).toEqual(expected)
  })

  test('a failed renewal matters only once the old credential has expired', async () => {
    const at = cacheOf(15 * MINUTE, (run) => run > 1)
    expect([await at(0), await at(14 * MINUTE), await at(14.9 * MINUTE)]).toEqual([1, 1, 1])
    await expect(at(15 * MINUTE)).rejects.toThrow('down')
  })

  test('a token file is read again after a 401, and as time passes', async () => {
    const { cluster, requests } = await serve(accepting('Bearer second'))
    const files = { token: 'first' }
    const connection = await connect({ kubeconfig: kubeconfig({ cluster, user: { tokenFile: 'token' } }), files })
    expect((await read(connection)).status).toBe(401)
    writeFileSync(join(connection.home, 'token'), 'second\n')
    expect((await read(connection)).status).toBe(200)
    writeFileSync(join(connection.home, 'token'), 'third')
    jest.spyOn(Date, 'now').mockReturnValue(Date.now() + MINUTE)
    await read(connection)
    expect(requests.map(({ headers }) => headers.authorization.slice(7))).toEqual(['first', 'first', 'second', 'third'])
  })
})

describe('exec plugins', () => {
  /** `script` runs in Node with `run`, which counts from 1, and `answer(status)`. */
  async function stage(script, { handle, exec } = {}) {
    const log = join(folderWith({ log: '' }), 'log')
    const program = `
      fs.appendFileSync(process.env.LOG, process.pid + '\\n')
      const run = fs.readFileSync(process.env.LOG, 'utf8').split('\\n').length - 1
      const answer = (status) => console.log(JSON.stringify({ apiVersion: '${apiVersion}', status }))
      ${script}`
    const env = [
      { name: 'LOG', value: log },
      { name: 'CLIENT_SECRET', value: 'swordfish' },
    ]
    const user = { exec: { apiVersion, command: process.execPath, args: ['-e', program], env, ...exec } }
    const server = await serve(handle)
    const connection = await connect({ kubeconfig: kubeconfig({ cluster: server.cluster, user }), env: { OUTER: 'o' } })
    return { ...server, connection, runs: () => readFileSync(log, 'utf8').split('\n').filter(Boolean).map(Number) }
  }

  test('requests share one run, and after a 401 one more', async () => {
    const handle = accepting(`Bearer ${TOKEN}2`)
    const { connection, runs } = await stage(`fs.readFileSync(0); answer({ token: '${TOKEN}' + run })`, { handle })
    expect(runs()).toEqual([])
    const replies = await Promise.all(Array.from({ length: 12 }, () => read(connection)))
    expect(new Set(replies.map(({ status }) => status))).toEqual(new Set([200]))
    expect(runs()).toHaveLength(2)
    expect(connection.secrets).toEqual([`${TOKEN}1`, `${TOKEN}2`])
  })

  test('it gets the environment and KUBERNETES_EXEC_INFO', async () => {
    const script = 'answer({ token: process.env.OUTER + process.env.KUBERNETES_EXEC_INFO })'
    const { connection, requests, cluster } = await stage(script, { exec: { provideClusterInfo: true } })
    await read(connection)
    expect(JSON.parse(requests[0].headers.authorization.replace('Bearer o', ''))).toEqual({
      kind: 'ExecCredential',
      apiVersion,
      spec: { interactive: false, cluster: { ...cluster, config: null } },
    })
  })

  test('a new client certificate is shown on a new socket', async () => {
    const pairs = ['old', 'new'].map((name) => selfSigned(name))
    const statuses = pairs.map(({ cert, key }) => ({ clientCertificateData: cert, clientKeyData: key }))
    const handle = ({ socket }, response) =>
      response.writeHead(socket.getPeerCertificate().subject.CN === 'new' ? 200 : 401).end()
    const { connection, requests } = await stage(`answer(${JSON.stringify(statuses)}[run - 1])`, { handle })
    expect((await read(connection)).status).toBe(200)
    expect(requests.map(({ holder }) => holder)).toEqual(['old', 'new'])
    expect(connection.secrets).toContain(pairs[1].key.split('\n')[1])
  })

  test('its time is not the silence of the server', async () => {
    const { connection } = await stage(`setTimeout(answer, 1200, { token: 'a' })`)
    expect((await read(connection, '/', { idleMs: 1000 })).status).toBe(200)
  })

  test.each([
    [
      'a failure',
      `console.log('${TOKEN}'); console.error('log in\\nfirst'); process.exit(3)`,
      /status 3: log in first$/,
    ],
    ['a token among its complaints', `console.error('bad ${TOKEN}${TOKEN}'); process.exit(1)`, /: bad \*\*\*$/],
    ['a trace of its answer', `console.error('+ echo {"token":"${TOKEN}"}'); process.exit(1)`, /"token":"\*\*\*"/],
    ['no JSON', `console.log('${TOKEN}')`, /other than an ExecCredential/],
    ['a secret of its own', `console.error('bad', 'sword' + 'fish'); process.exit(1)`, /: bad \*\*\*$/],
    ['a secret where the quote begins', `console.error('${TOKEN}', 'a '.repeat(290)); process.exit(1)`, /1: a a/],
    ['broken YAML', `console.log('token: "${TOKEN}')`, /other than an ExecCredential/],
    ['no credential', 'answer({})', /neither/],
    ['a token of two lines', `answer({ token: '${TOKEN}\\nx' })`, /neither/],
    ['a damaged key', `answer({ clientCertificateData: 'x', clientKeyData: '${TOKEN}' })`, /damaged/],
    ['endless output', `setInterval(() => console.log('x'.repeat(1e5)))`, /more than 1 MB/],
  ])('%s', async (_, script, message) => {
    const fault = await failureOf(read((await stage(script)).connection))
    expect(fault).toMatchObject({ type: 'credential', message: expect.stringMatching(message) })
    expect(fault.message).not.toContain(TOKEN.slice(0, 10))
  })

  test.each([
    ['gke-gcloud-auth-plugin', /setup-gcloud/],
    ['aws', /configure-aws-credentials/],
    ['./bin/kubelogin', /azure\/use-kubelogin/],
    ['other', /not installed\. Ask for it\./],
  ])('%s is missing', async (command, message) => {
    const exec = { command, installHint: 'Ask\nfor it.', env: [{ name: 'PATH', value: folderWith() }] }
    const fault = await failureOf(read((await stage('', { exec })).connection))
    expect(fault).toMatchObject({ type: 'fatal', message: expect.stringMatching(message) })
  })

  test('a device code ends the wait at once, with the remedy and without the code', async () => {
    const prompt = 'To sign in, use a web browser to open the page https://login.test and enter the code AB12CD34E.'
    const { connection } = await stage(`console.error('${prompt}'); setTimeout(() => {}, 60000)`)
    const message = expect.stringMatching(/^(?!.*AB12).*kubelogin convert-kubeconfig -l azurecli/)
    expect(await failureOf(read(connection))).toMatchObject({ type: 'fatal', message })
  })

  test('one that logs in by device code still works while it has a token', async () => {
    const args = ['-e', `console.log('apiVersion: ${apiVersion}\\nstatus: {token: a}')`, '--', '--login', 'devicecode']
    expect((await read((await stage('', { exec: { args } })).connection)).status).toBe(200)
  })

  test('it has a time limit', async () => {
    const plugin = { apiVersion, command: process.execPath, args: ['-e', 'setTimeout(() => {}, 60000)'], env: {} }
    const source = pluginSource(plugin, { cluster: {}, env: {}, mask: () => {}, timeLimitMs: 200 })
    await expect(source(new AbortController().signal)).rejects.toThrow('gave no answer in 0.2s')
  })

  test('close() ends it', async () => {
    const { connection, runs } = await stage('setTimeout(() => {}, 60000)')
    const failure = failureOf(read(connection))
    const pid = await until(() => runs()[0], 'the plugin')
    connection.close()
    expect((await failure).message).toMatch(/cancelled/)
    const isGone = async () => process.kill(pid, 0) && false
    await until(() => isGone().catch(() => true), 'the plugin to end', 5000)
  })
})

describe('the oidc auth-provider', () => {
  const jwt = (seconds) => `e30.${base64(JSON.stringify({ exp: Math.round(Date.now() / 1000) + seconds }))}.c2ln`

  async function stage(idToken, status = 200) {
    const forms = []
    const fresh = jwt(3600)
    const provider = await serve(async (request, response) => {
      if (request.method === 'GET') return response.end(JSON.stringify({ token_endpoint: `${issuer}/token` }))
      forms.push([request.headers.authorization, await text(request)])
      response.writeHead(status).end(JSON.stringify({ id_token: fresh }))
    })
    const issuer = provider.cluster.server
    const config = {
      'idp-issuer-url': issuer,
      'idp-certificate-authority-data': base64(identity.cert),
      'client-id': 'ci',
      'client-secret': 'shh',
      'id-token': idToken,
      'refresh-token': TOKEN,
    }
    const { cluster, requests } = await serve()
    const user = { 'auth-provider': { name: 'oidc', config } }
    return { forms, fresh, requests, connection: await connect({ kubeconfig: kubeconfig({ cluster, user }) }) }
  }

  test('a good token is used as it is', async () => {
    const token = jwt(600)
    const { connection, forms, requests } = await stage(token)
    await read(connection)
    expect([forms, requests[0].headers.authorization]).toEqual([[], `Bearer ${token}`])
  })

  test('an expired one is refreshed and masked', async () => {
    const { connection, forms, requests, fresh } = await stage(jwt(-1))
    await read(connection)
    expect(forms).toEqual([
      [`Basic ${base64('ci:shh')}`, `grant_type=refresh_token&refresh_token=${TOKEN}&client_id=ci`],
    ])
    expect(requests[0].headers.authorization).toBe(`Bearer ${fresh}`)
    expect(connection.secrets).toContain(fresh)
  })

  test('a refusal is a fault of the credential', async () => {
    const fault = await failureOf(read((await stage(jwt(-1), 400)).connection))
    expect(fault).toMatchObject({ type: 'credential', message: expect.stringMatching(/OIDC.*400/) })
  })
})
