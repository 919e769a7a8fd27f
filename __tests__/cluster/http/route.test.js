import net from 'node:net'
import { describe, expect, test } from '@jest/globals'
import { proxyFor } from '../../../src/cluster/http/route.js'
import { selfSigned } from '../../e2e/network/certificates.js'
import { listen } from '../../e2e/network/listener.js'
import { startProxy, startSocksProxy } from '../../e2e/network/proxy.js'
import { until } from '../../support/lifetime.js'
import { closing, connect, failureOf, kubeconfig, read, serve } from '../stage.js'

describe('which proxy', () => {
  const proxyOf = (server, env, proxyUrl) => proxyFor(new URL(server), proxyUrl, env)?.href

  test.each([
    ['HTTPS_PROXY', 'https://k.test', { HTTPS_PROXY: 'http://a:1', https_proxy: 'http://b:1' }, 'http://a:1/'],
    ['lower case, no scheme', 'https://k.test', { HTTPS_PROXY: '', https_proxy: 'b:1' }, 'http://b:1/'],
    ['HTTP_PROXY is not for https', 'https://k.test', { HTTP_PROXY: 'http://a:1' }, undefined],
    ['HTTP_PROXY is for http', 'http://k.test', { HTTP_PROXY: 'http://a:1' }, 'http://a:1/'],
    ['not for localhost', 'https://localhost:6443', { HTTPS_PROXY: 'http://a:1' }, undefined],
    ['not for loopback', 'https://127.0.0.2', { HTTPS_PROXY: 'http://a:1' }, undefined],
  ])('%s', (_, server, env, expected) => {
    expect(proxyOf(server, env)).toBe(expected)
  })

  test('proxy-url wins over the environment', () => {
    expect(proxyOf('https://localhost', { HTTPS_PROXY: 'a:1', NO_PROXY: '*' }, 'http://b:1')).toBe('http://b:1/')
  })

  test.each([
    ['*', 'api.k.test', true],
    ['k.test', 'k.test', true],
    ['other.test, K.test ', 'api.k.test', true],
    ['k.test', 'ok.test', false],
    ['.k.test', 'k.test', false],
    ['*.k.test', 'api.k.test', true],
    ['k.test:443', 'k.test', true],
    ['k.test:443', 'k.test:6443', false],
    ['192.0.2.0/25', '192.0.2.127:6443', true],
    ['192.0.2.0/25', '192.0.2.128', false],
    ['192.0.2.0/99,,/,:', '192.0.2.1', false],
    ['0.0.0.0/0', 'k.test', false],
    ['192.0.2.1:6443', '192.0.2.1:6443', true],
    ['.2.1', '192.0.2.1', false],
    ['2001:db8::/32', '[2001:db8::5]', true],
    ['2001:db8:0::5', '[2001:db8::5]', true],
    ['[2001:db8::5]:1', '[2001:db8::5]', false],
  ])('NO_PROXY=%s and %s: direct is %s', (NO_PROXY, host, direct) => {
    expect(proxyOf(`https://${host}`, { HTTPS_PROXY: 'a:1', NO_PROXY }) === undefined).toBe(direct)
  })
})

describe('tunnels', () => {
  async function through(url, overrides) {
    const { cluster } = await serve()
    return connect({ kubeconfig: kubeconfig({ cluster: { ...cluster, 'proxy-url': url, ...overrides } }) })
  }

  test.each([
    ['HTTP', startProxy],
    ['SOCKS', startSocksProxy],
  ])('one %s tunnel carries several requests', async (_, start) => {
    const proxy = closing(await start())
    const connection = await through(proxy.url)
    expect([(await read(connection)).text, (await read(connection)).text]).toEqual(['ok', 'ok'])
    expect(proxy.tunnels).toHaveLength(1)
  })

  test('a password is decoded, and a wrong one is not shown', async () => {
    const { port } = closing(await startProxy({ login: 'me:p@ss' }))
    expect((await read(await through(`http://me:p%40ss@127.0.0.1:${port}`))).text).toBe('ok')
    const fault = await failureOf(read(await through(`http://me:wrong@127.0.0.1:${port}`)))
    expect(fault).toMatchObject({ type: 'unreachable', message: expect.stringMatching(/through the proxy.*407/) })
    expect(fault.message).not.toContain('wrong')
  })

  test("the server's name is checked inside the tunnel", async () => {
    const connection = await through(closing(await startProxy()).url, { 'tls-server-name': 'other.test' })
    expect((await failureOf(read(connection))).type).toBe('untrusted')
  })

  test("a proxy's own certificate is checked", async () => {
    const connection = await through(closing(await startProxy({ tls: selfSigned('proxy') })).url)
    expect((await failureOf(read(connection))).type).toBe('untrusted')
  })

  test.each(['http', 'https', 'socks5'])('a silent %s proxy is given up, and its socket closed', async (scheme) => {
    const proxy = closing(await listen(net.createServer((socket) => socket.resume())))
    const fault = await failureOf(read(await through(`${scheme}://127.0.0.1:${proxy.port}`), '/', { idleMs: 200 }))
    expect(fault).toMatchObject({ type: 'unreachable', message: expect.stringContaining('no answer') })
    await until(() => proxy.sockets.size === 0, 'the socket to close', 5000)
  })
})
