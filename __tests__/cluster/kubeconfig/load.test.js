import { delimiter } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { dump } from 'js-yaml'
import { inClusterKubeconfig } from '../../../src/cluster/kubeconfig/load.js'
import { base64, selfSigned } from '../../e2e/network/certificates.js'
import { connect, failureOf, folderWith, identity, kubeconfig, read, serve, TOKEN } from '../stage.js'

const yaml = dump(kubeconfig())
const named = (name) => kubeconfig({ name })
const two = { a: named('one'), b: named('two') }

describe('forms of a kubeconfig', () => {
  test.each([
    ['YAML', { kubeconfig: yaml }],
    ['JSON', { kubeconfig: JSON.stringify(kubeconfig(), null, '\t') }],
    ['a BOM and CRLF', { kubeconfig: `\ufeff${yaml.replaceAll('\n', '\r\n')}` }],
    ['YAML indented as a whole', { kubeconfig: `\n${yaml.replace(/^/gm, '  ')}` }],
    ['base64', { kubeconfig: base64(yaml) }],
    ['wrapped base64 of JSON', { kubeconfig: base64(JSON.stringify(kubeconfig())).replace(/.{64}/g, '$&\r\n') }],
    ['base64 of a file with a BOM', { kubeconfig: base64(`\ufeff${yaml}`) }],
    ['a relative path', { kubeconfig: 'dir/my config\n', files: { 'dir/my config': `\ufeff${yaml}` } }],
    ['a file that holds base64', { files: { '.kube/config': `${base64(yaml).replace(/.{76}/g, '$&\n')}\n` } }],
    ['a path from ~', { kubeconfig: '~/k', files: { k: yaml } }],
    ['a list of paths', { kubeconfig: `a${delimiter}b`, files: two }],
    ['auto, from the home folder', { kubeconfig: ' Auto ', files: { '.kube/config': yaml } }],
    ['auto, with KUBECONFIG empty', { env: { KUBECONFIG: '' }, files: { '.kube/config': yaml } }],
    ['auto, with KUBECONFIG first', { env: { KUBECONFIG: 'a' }, files: { ...two, '.kube/config': named('two') } }],
    [
      'a list with gaps, missing and empty files',
      { env: { KUBECONFIG: ['', 'gone', 'empty', 'a', 'b'].join(delimiter) }, files: { ...two, empty: '' } },
    ],
    [
      'a name in two files',
      {
        env: { KUBECONFIG: `a${delimiter}b` },
        files: { a: yaml, b: kubeconfig({ cluster: { server: 'https://other.test' } }) },
      },
    ],
    ['a broken entry that is not chosen', { kubeconfig: yaml.replace('clusters:\n', 'clusters:\n  - name: bad\n') }],
  ])('%s', async (_, settings) => {
    expect(await connect(settings)).toMatchObject({ server: 'https://one.test', label: 'one', namespace: 'default' })
  })

  test.each([
    ['a context', { context: 'two' }, { server: 'https://two.test', label: 'two' }],
    ['a cluster', { cluster: 'two' }, { server: 'https://two.test', label: 'one' }],
    ['nothing, as empty text', { context: '', cluster: '' }, { server: 'https://one.test' }],
  ])('choosing %s', async (_, choice, expected) => {
    expect(await connect({ kubeconfig: `a${delimiter}b`, files: two, choice })).toMatchObject(expected)
  })

  test('a namespace that YAML reads as a number', async () => {
    expect((await connect({ kubeconfig: kubeconfig({ context: { namespace: 2024 } }) })).namespace).toBe('2024')
  })
})

describe('refusals', () => {
  const withUser = (user) => ({ kubeconfig: kubeconfig({ user }) })
  const withCluster = (cluster) => ({ kubeconfig: kubeconfig({ cluster }) })
  const pair = (cert, key) => withUser({ 'client-certificate-data': base64(cert), 'client-key-data': base64(key) })
  const server = 'https://one.test'

  test.each([
    ['empty', { kubeconfig: ' \n' }, /empty.*secret is not set/],
    ['nothing to find', {}, /No kubeconfig was found/],
    ['a missing file', { kubeconfig: './kube/prod.yaml' }, /"\.\/kube\/prod\.yaml" does not exist/],
    ['a directory', { kubeconfig: 'dir', files: { 'dir/a': '' } }, /it is a directory/],
    ['a bare token', { kubeconfig: TOKEN }, /not shown/],
    ['a token that starts with a slash', { kubeconfig: `/${TOKEN}` }, /not shown/],
    ["Pulumi's placeholder", { kubeconfig: '[secret]' }, /--show-secrets/],
    ['lost line breaks', { kubeconfig: yaml.replaceAll('\n', ' ') }, /invalid YAML at line 1/],
    ['an open quote', { kubeconfig: yaml.replace(TOKEN, `"${TOKEN}`) }, /invalid YAML/],
    ['a manifest', { kubeconfig: 'apiVersion: v1\nkind: Secret' }, /expected a map with clusters/],
    ['KUBECONFIG without a file', { env: { KUBECONFIG: './gone' }, files: { '.kube/config': yaml } }, /\(\.\/gone\)/],
    ['text in KUBECONFIG', { env: { KUBECONFIG: yaml } }, /It takes paths/],
    ['an unknown context', { kubeconfig: yaml, choice: { context: 'onr' } }, /mean "one"\? Its contexts: one\./],
    ['no current context', { kubeconfig: { ...kubeconfig(), 'current-context': '' } }, /Set `context`.*: one/],
    ['an unknown cluster', { kubeconfig: kubeconfig({ context: { cluster: 'x' } }) }, /no cluster "x"/],
    ['an unknown user', { kubeconfig: kubeconfig({ context: { user: 'x' } }) }, /no user "x"/],
    ['a password in the server', withCluster({ server: `https://me:${TOKEN}@one.test` }), /without a password/],
    ['a bad proxy', withCluster({ 'proxy-url': `ftp://me:${TOKEN}@proxy.test` }), /proxy-url must be/],
    ['an authority that is no PEM', withCluster({ 'certificate-authority-data': TOKEN }), /not base64 of PEM/],
    ['a missing authority', withCluster({ 'certificate-authority': 'ca.crt' }), /ca\.crt\): it does not exist/],
    ['a token of two lines', withUser({ token: `${TOKEN}\nmore` }), /line break/],
    ['a missing token file', withUser({ tokenFile: 'gone' }), /token file .* does not exist/],
    ['a token as its file', withUser({ tokenFile: TOKEN.repeat(20) }), /may be the credential itself/],
    [
      'a key as its file',
      withUser({ 'client-certificate-data': base64(identity.cert), 'client-key': TOKEN + base64(identity.key) }),
      /client key .* may be the credential itself/,
    ],
    ['a kubeconfig as the context', { kubeconfig: yaml, choice: { context: yaml } }, /context is not a name/],
    ['a key of another certificate', pair(identity.cert, selfSigned('other').key), /belongs to another/],
    ['a damaged key', pair(identity.cert, identity.key.slice(0, 90)), /damaged/],
    ['the removed gcp provider', withUser({ 'auth-provider': { name: 'gcp' } }), /gke-gcloud-auth-plugin/],
    ['a token alone', { token: TOKEN, files: { '.kube/config': yaml } }, /`token` needs `server`/],
    ['a token with a kubeconfig', { token: TOKEN, kubeconfig: yaml }, /`token` needs `server`/],
    ['ca-cert alone', { caCert: identity.cert }, /`ca-cert` needs `server`/],
    ['a server with a kubeconfig', { server, kubeconfig: yaml }, /not both/],
    ['a server with a context', { server, choice: { context: 'one' } }, /context needs a kubeconfig/],
    ['a token in the clear', { server: 'http://one.test', token: TOKEN }, /https:\/\//],
    ['a missing ca-cert', { server, caCert: 'ca.pem' }, /"ca\.pem" does not exist/],
    ['a token as ca-cert', { server, caCert: TOKEN }, /not a certificate/],
    ['a ca-cert on one line', { server, caCert: identity.cert.replaceAll('\n', ' ') }, /line breaks/],
  ])('%s', async (_, settings, message) => {
    const error = await failureOf(connect(settings))
    expect(error).toMatchObject({ name: 'InputError', message: expect.stringMatching(message) })
    expect(error.message).not.toContain(TOKEN.slice(0, 10))
  })

  test('a damaged kubeconfig works or is refused, and its token is never quoted', async () => {
    const damage = fc.constantFrom('', '\n', ' ', ':', '"', '*', '&', '!', '- ', '[', '{', '\t', '%', '|', '\0')
    const property = fc.asyncProperty(
      fc.nat(yaml.length),
      fc.nat(12),
      damage,
      fc.boolean(),
      async (at, cut, put, encode) => {
        const text = yaml.slice(0, at) + put + yaml.slice(at + cut)
        await connect({ kubeconfig: encode ? base64(text) : text }).catch((error) => {
          expect(error.name).toBe('InputError')
          expect(error.message).not.toContain(TOKEN.slice(6, 14))
        })
      },
    )
    await fc.assert(property, { seed: 7, numRuns: 500 })
  })
})

describe('server, token and ca-cert', () => {
  test.each([
    ['PEM', identity.cert],
    ['indented PEM with CRLF', identity.cert.replaceAll('\n', '\r\n  ')],
    ['base64', base64(identity.cert)],
    ['a path', 'ca'],
  ])('ca-cert as %s', async (_, caCert) => {
    const { cluster, requests, port } = await serve()
    const files = { ca: identity.cert }
    const connection = await connect({ server: `${cluster.server}/`, token: `${TOKEN}\n`, caCert, files })
    await read(connection)
    expect(connection).toMatchObject({ server: cluster.server, label: `127.0.0.1:${port}` })
    expect(requests[0].headers.authorization).toBe(`Bearer ${TOKEN}`)
  })

  test("a server alone gets no kubeconfig's credential", async () => {
    const { cluster, requests } = await serve()
    const files = { '.kube/config': kubeconfig({ cluster }) }
    await read(await connect({ server: cluster.server, caCert: identity.cert, files }))
    expect(requests[0].headers.authorization).toBeUndefined()
  })
})

describe('in a pod', () => {
  const env = { KUBERNETES_SERVICE_HOST: '::1', KUBERNETES_SERVICE_PORT: '8443' }

  test('the service account is the kubeconfig', async () => {
    expect(await inClusterKubeconfig(env, folderWith({ token: TOKEN, namespace: 'ci\n' }))).toMatchObject({
      contexts: [{ namespace: 'ci' }],
      clusters: [{ server: 'https://[::1]:8443', caFile: expect.stringMatching(/ca\.crt$/) }],
      users: [{ tokenFile: expect.stringMatching(/.token$/) }],
    })
  })

  test('it takes both the variables and a token', async () => {
    expect(await inClusterKubeconfig(env, folderWith())).toBeUndefined()
    expect(await inClusterKubeconfig({}, folderWith({ token: TOKEN }))).toBeUndefined()
  })
})
