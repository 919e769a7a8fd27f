import { writeFileSync } from 'node:fs'
import https from 'node:https'
import { delimiter, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals'
import { deployment, deploymentStatus, runAction, runCli, runProgram, sharedPlane } from '../support/index.js'
import { base64, selfSigned } from './network/certificates.js'
import { listen } from './network/listener.js'
import { startProxy, startSocksProxy } from './network/proxy.js'
import { startRelay } from './network/relay.js'

const plane = sharedPlane()
const { token } = plane.reader
const WRONG = 'wr0ng-token-of-nobody'
const EXEC_VERSION = 'client.authentication.k8s.io/v1'
const stranger = selfSigned('stranger')

let ns, holder, actor, relay, prefixed
const READ_PROOF = [{ apiGroups: [''], resources: ['configmaps'], verbs: ['get', 'list', 'watch'] }]

beforeAll(async () => {
  ns = await plane.api.namespace()
  await ns.create({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'proof' } })
  holder = plane.certificateUser()
  actor = await plane.claimUser([{ apiGroups: ['*'], resources: ['*'], verbs: ['impersonate'] }])
  await plane.grant({ kind: 'Group', name: ns.name }, READ_PROOF, ns.name)
  relay = await startRelay(plane)
  prefixed = await startRelay(plane, { prefix: '/k8s/clusters/c-1' })
})

afterAll(() => {
  relay.close()
  prefixed.close()
})

function config({ user = { token }, cluster, name = 'test', ...rest } = {}) {
  return { ...plane.kubeconfig({ namespace: ns.name, context: name, cluster }), users: [{ name, user }], ...rest }
}

const at = (options, files) => ({ files: { '.kube/config': config(options), ...files } })
const merged = (files) => ({ files, env: { KUBECONFIG: ['missing', ...Object.keys(files)].join(delimiter) } })
const noAuthority = { 'certificate-authority-data': undefined }

/** A plugin beside the kubeconfig. `status` and `before` are shell text. */
function plugin(status, { before = '', user, answerVersion = EXEC_VERSION, ...fields } = {}) {
  const exec = { apiVersion: EXEC_VERSION, command: './plugin', interactiveMode: 'Never', ...fields }
  const answer = JSON.stringify({ kind: 'ExecCredential', apiVersion: answerVersion, status })
  return at({ user: { exec, ...user } }, { '.kube/plugin': `#!/bin/sh\n${before}\ncat <<END\n${answer}\nEND\n` })
}

async function kubectlReads(options) {
  return (await runProgram('kubectl', ['get', 'configmap/proof'], options).done).code === 0
}

/** True or false for a pass or a refusal of access; the log for anything else. */
async function productReads(options) {
  const { code, log } = await runCli(['configmap/proof', '--timeout=0'], options).done
  for (const secret of [token, WRONG]) expect(log).not.toContain(secret)
  return { 0: true, 2: false }[code] ?? log
}

describe('kubectl and the product treat a kubeconfig alike', () => {
  const pair = () => ({ 'client-certificate-data': base64(holder.cert), 'client-key-data': base64(holder.key) })

  test.concurrent.each([
    ['a token', true, () => at()],
    ['a wrong token', false, () => at({ user: { token: WRONG } })],
    ['a client certificate', true, () => at({ user: pair() })],
    [
      'files beside the kubeconfig',
      true,
      () =>
        at(
          {
            user: { 'client-certificate': 'me.crt', 'client-key': '../me.key' },
            cluster: { ...noAuthority, 'certificate-authority': 'ca.crt' },
          },
          { '.kube/me.crt': holder.cert, 'me.key': holder.key, '.kube/ca.crt': plane.ca },
        ),
    ],
    ['a certificate without its key', false, () => at({ user: { ...pair(), 'client-key-data': undefined } })],
    ['a tokenFile', true, () => at({ user: { tokenFile: 'token' } }, { '.kube/token': `${token}\n` })],
    ['a tokenFile over a token', true, () => at({ user: { token: WRONG, tokenFile: 't' } }, { '.kube/t': token })],
    ['a token for a missing tokenFile', true, () => at({ user: { token, tokenFile: 'gone' } })],
    ['a token and a password', false, () => at({ user: { token, username: 'a', password: 'b' } })],
    [
      'as-groups',
      true,
      () => at({ user: { token: actor.token, as: 'x', 'as-uid': '1', 'as-groups': ['y', ns.name] } }),
    ],
    ['as, a user without rights', false, () => at({ user: { token: plane.admin.token, as: 'nobody' } })],
    ['as-groups without as', false, () => at({ user: { token, 'as-groups': ['y'] } })],
    ['another authority', false, () => at({ cluster: { 'certificate-authority-data': base64(stranger.cert) } })],
    ['no authority', false, () => at({ cluster: noAuthority })],
    ['insecure-skip-tls-verify', true, () => at({ cluster: { ...noAuthority, 'insecure-skip-tls-verify': true } })],
    ['the same, with an authority', false, () => at({ cluster: { 'insecure-skip-tls-verify': true } })],
    ['an authority as both data and file', false, () => at({ cluster: { 'certificate-authority': plane.caFile } })],
    ['tls-server-name', true, () => at({ cluster: { 'tls-server-name': 'kubernetes.default' } })],
    ['a wrong tls-server-name', false, () => at({ cluster: { 'tls-server-name': 'other.test' } })],
    ['a path prefix', true, () => at({ cluster: { ...prefixed.cluster, server: `${prefixed.server}/` } })],
    [
      'merging: the first context',
      true,
      () => merged({ a: config(), b: config({ name: 'b', user: { token: WRONG } }) }),
    ],
    ['merging: the first of a name', false, () => merged({ a: config({ user: { token: WRONG } }), b: config() })],
    [
      "merging: a user from another file, with that file's paths",
      true,
      () => {
        const { env, files } = merged({ a: config({ users: [] }), 'b/c': config({ user: { tokenFile: 't' } }) })
        return { env, files: { ...files, 'b/t': token } }
      },
    ],
    ['a plugin that reads its input', true, () => plugin({ token }, { before: 'cat' })],
    [
      'a plugin with env and args',
      true,
      () => plugin({ token: '$A$1' }, { env: [{ name: 'A', value: token.slice(0, 5) }], args: [token.slice(5)] }),
    ],
    [
      'a plugin that needs KUBERNETES_EXEC_INFO',
      true,
      () =>
        plugin(
          { token },
          {
            provideClusterInfo: true,
            before: `echo "$KUBERNETES_EXEC_INFO" | grep -qF '"server":"${plane.server}"' || exit 1`,
          },
        ),
    ],
    [
      'a plugin with a certificate',
      true,
      () => plugin({ clientCertificateData: holder.cert, clientKeyData: holder.key }),
    ],
    [
      'a plugin that answers in YAML',
      true,
      () => {
        const answer = `kind: ExecCredential\napiVersion: ${EXEC_VERSION}\nstatus:\n  token: ${token}`
        return plugin({}, { before: `echo '${answer}\n  expirationTimestamp: 2099-01-01T00:00:00Z'; exit` })
      },
    ],
    [
      'a plugin in the working directory, for an empty entry of the PATH',
      false,
      () => {
        const { files } = plugin({ token }, { command: 'stray-plugin' })
        return { files: { ...files, 'stray-plugin': files['.kube/plugin'] }, env: { PATH: `:${process.env.PATH}` } }
      },
    ],
    ['a token over a plugin', true, () => plugin({ token: WRONG }, { user: { token } })],
    ['a plugin that fails', false, () => plugin({ token }, { before: 'exit 1' })],
    [
      'a plugin that answers in another version',
      false,
      () => plugin({ token }, { answerVersion: `${EXEC_VERSION}beta1` }),
    ],
    ['a plugin that needs a terminal', false, () => plugin({ token }, { interactiveMode: 'Always' })],
    [
      'the removed gcp provider',
      false,
      () => at({ user: { 'auth-provider': { name: 'gcp', config: { 'access-token': token } } } }),
    ],
  ])('%s: %s', async (_, works, arrange) => {
    const [kubectl, product] = [await kubectlReads(arrange()), await productReads(arrange())]
    expect({ kubectl, product }).toEqual({ kubectl: works, product: works })
  })

  test.concurrent('an OIDC provider that wants the client secret in the form', async () => {
    const server = https.createServer(stranger, async (request, response) => {
      response.setHeader('Content-Type', 'application/json')
      if (request.method === 'GET') return response.end(JSON.stringify({ token_endpoint: `${issuer}/token` }))
      const isKnown = new URLSearchParams(await text(request)).get('client_secret') === 's&cret'
      response.writeHead(isKnown && !request.headers.authorization ? 200 : 401)
      response.end(JSON.stringify({ access_token: 'unused', id_token: token }))
    })
    const provider = await listen(server)
    const issuer = `https://127.0.0.1:${provider.port}`
    const config = {
      'idp-issuer-url': issuer,
      'idp-certificate-authority-data': base64(stranger.cert),
      'client-id': 'ci',
      'client-secret': 's&cret',
      'refresh-token': WRONG,
    }
    // kubectl reads an expiry from the token before each request, and this token has none, so it makes only one.
    const options = at({ user: { 'auth-provider': { name: 'oidc', config } } })
    try {
      const kubectl = await runProgram('kubectl', ['get', '--raw', '/api'], options).done
      expect([kubectl.code, await productReads(options)]).toEqual([0, true])
    } finally {
      provider.close()
    }
  })

  // Neither sends loopback through the environment's proxy. 0.0.0.0 reaches this machine without counting as that.
  const unspecified = () => ({ ...relay.cluster, server: relay.server.replace('127.0.0.1', '0.0.0.0') })
  const withEnv = (env, cluster = unspecified()) => ({ ...at({ cluster }), env })
  const login = () => startProxy({ login: 'me:p@ss' })
  const secure = () => startProxy({ tls: stranger })

  test.concurrent.each([
    ['proxy-url', true, startProxy, (url) => at({ cluster: { 'proxy-url': url } })],
    ['proxy-url with SOCKS', true, startSocksProxy, (url) => at({ cluster: { 'proxy-url': url } })],
    ['HTTPS_PROXY with a password', true, login, (url) => withEnv({ HTTPS_PROXY: url.replace('//', '//me:p%40ss@') })],
    ['HTTPS_PROXY for loopback', false, startProxy, (url) => withEnv({ HTTPS_PROXY: url }, relay.cluster)],
    [
      'NO_PROXY with its CIDR',
      false,
      startProxy,
      (url) => withEnv({ https_proxy: url, NO_PROXY: 'a.test, 0.0.0.0/8' }),
    ],
    ['NO_PROXY with another CIDR', true, startProxy, (url) => withEnv({ https_proxy: url, NO_PROXY: '127.0.0.0/8' })],
    [
      'a proxy with TLS',
      true,
      secure,
      (url) => at({ cluster: { 'proxy-url': url, 'certificate-authority-data': base64(plane.ca + stranger.cert) } }),
    ],
  ])('%s: proxied is %s', async (_, proxied, start, arrange) => {
    const proxy = await start()
    try {
      for (const reads of [kubectlReads, productReads]) {
        const works = await reads(arrange(proxy.url))
        expect([reads.name, works, proxy.tunnels.splice(0).length > 0]).toEqual([reads.name, true, proxied])
      }
    } finally {
      proxy.close()
    }
  })
})

describe('the action', () => {
  const resources = () => `configmap/proof -n ${ns.name}`
  const masksIn = (log) => [...log.matchAll(/^::add-mask::(.*)$/gm)].map(([, secret]) => secret.trim())

  test.concurrent('masks the token of a base64 kubeconfig, and nothing else', async () => {
    const { code, log } = await runAction({ resources: resources(), kubeconfig: base64(JSON.stringify(config())) }).done
    expect({ code, masks: [...new Set(masksIn(log))] }).toEqual({ code: 0, masks: [token] })
    expect(log.replace(/^::add-mask::.*$/gm, '')).not.toContain(token)
  })

  test.concurrent('connects with server, token and ca-cert', async () => {
    const run = runAction({ resources: resources(), server: plane.server, token, 'ca-cert': plane.ca })
    expect(await run.done).toMatchObject({ code: 0, outputs: { outcome: 'ready' } })
  })

  test.concurrent('names the set-up step for a missing plugin, without retrying', async () => {
    const { files } = plugin({}, { command: './gke-gcloud-auth-plugin' })
    const { outputs, log } = await runAction({ resources: resources() }, { files, limitMs: 12_000 }).done
    expect(outputs.outcome).toBe('error')
    expect(log).toContain('google-github-actions/setup-gcloud')
  })

  test.concurrent('still tells the cause when a slow plugin has used up the timeout', async () => {
    const own = await plane.api.namespace()
    const spec = { ingressClassName: 'absent', defaultBackend: { service: { name: 'web', port: { number: 80 } } } }
    await own.create({ apiVersion: 'networking.k8s.io/v1', kind: 'Ingress', metadata: { name: 'edge' }, spec })
    const inputs = { resources: `ingress/edge -n ${own.name}`, timeout: 0 }
    const { outputs, log } = await runAction(inputs, plugin({ token }, { before: 'sleep 3' })).done
    expect(outputs.outcome).toBe('timeout')
    expect(log).toContain('IngressClass absent does not exist')
  })

  test.concurrent.each([
    ['a plugin', () => plugin({ token: '$(cat ~/token)' })],
    ['a token file', () => at({ user: { tokenFile: '../token' } })],
  ])('outlasts the token of %s', async (_, arrange) => {
    const [relay, own] = await Promise.all([startRelay(plane), plane.api.namespace()])
    try {
      const web = await own.create(deployment('web', { ready: 0 }))
      const { files } = arrange()
      Object.assign(files['.kube/config'].clusters[0].cluster, relay.cluster)
      const run = runAction({ resources: `deploy/web -n ${own.name}` }, { files: { ...files, token } })
      await relay.watching(/deployments/)

      const next = plane.claimReader().token
      writeFileSync(join(run.home, 'token'), next)
      relay.on(
        ({ headers }) => headers.authorization === `Bearer ${token}`,
        (call) => call.answer(401, 'Unauthorized'),
      )
      relay.reset()
      await own.patchStatus(web, deploymentStatus())
      const { code, log } = await run.done
      expect({ code, masks: masksIn(log) }).toEqual({ code: 0, masks: [token, next] })
    } finally {
      relay.close()
    }
  })
})
