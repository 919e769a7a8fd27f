import { getEventListeners } from 'node:events'
import http from 'node:http'
import net from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { createGzip, gzipSync } from 'node:zlib'
import { describe, expect, test } from '@jest/globals'
import { base64, selfSigned } from '../../e2e/network/certificates.js'
import { listen } from '../../e2e/network/listener.js'
import { until } from '../../support/lifetime.js'
import { closing, connect, failureOf, get, kubeconfig, read, serve, TOKEN } from '../stage.js'

const GZIP = { 'content-encoding': 'gzip' }

test('a name cannot lead a request to another path', async () => {
  const { cluster, requests } = await serve()
  const connection = await connect({ kubeconfig: kubeconfig({ cluster }) })
  for (const path of ['/api/v1/namespaces/../secrets', '/api/v1/nodes/..', '/api/v1/nodes/.?watch=1']) {
    expect(await failureOf(read(connection, path))).toMatchObject({ type: 'fatal' })
  }
  await read(connection, '/api/v1/nodes/..a?b=/../')
  expect(requests).toHaveLength(1)
})

async function stage(handle, user) {
  const server = await serve(handle)
  return { ...server, connection: await connect({ kubeconfig: kubeconfig({ cluster: server.cluster, user }) }) }
}

describe('requests', () => {
  test('are GETs under the prefix, with the path as it is', async () => {
    const { cluster, requests } = await serve()
    const server = `${cluster.server}/k8s/clusters/c-1`
    const connection = await connect({ kubeconfig: kubeconfig({ cluster: { ...cluster, server: `${server}/` } }) })
    await read(connection, '//a%2Fb?c=d', { accept: 'application/json' })
    expect(connection.server).toBe(server)
    expect(requests).toMatchObject([{ method: 'GET', url: '/k8s/clusters/c-1//a%2Fb?c=d' }])
    expect(requests[0].headers).toEqual({
      accept: 'application/json',
      authorization: `Bearer ${TOKEN}`,
      'user-agent': expect.stringMatching(/^kube-await\/\d+\.\d+\.\d+/),
      connection: 'keep-alive',
      host: new URL(server).host,
    })
  })

  test('impersonate with every field', async () => {
    const user = { as: 'zoë', 'as-uid': '7', 'as-groups': ['a', 'b'], 'as-user-extra': { 'x.test/scope': ['c', 'd'] } }
    const { connection, requests } = await stage(undefined, user)
    await read(connection)
    expect(requests[0].headersDistinct).toMatchObject({
      'impersonate-user': [Buffer.from('zoë').toString('latin1')],
      'impersonate-uid': ['7'],
      'impersonate-group': ['a', 'b'],
      'impersonate-extra-x.test%2fscope': ['c', 'd'],
    })
  })

  test('carry no credential over plain HTTP', async () => {
    const echo = http.createServer((request, response) => response.end(request.headers.authorization ?? 'none'))
    const cluster = { server: `http://127.0.0.1:${closing(await listen(echo)).port}` }
    expect((await read(await connect({ kubeconfig: kubeconfig({ cluster }) }))).text).toBe('none')
  })

  test('share a socket until idle ones are dropped, and leave no listener', async () => {
    const { connection, requests } = await stage()
    const { signal } = new AbortController()
    await read(connection, '/', { signal })
    await read(connection, '/', { signal })
    connection.dropIdleSockets()
    await read(connection, '/', { signal })
    expect(requests.map(({ port }) => port === requests[0].port)).toEqual([true, true, false])
    expect(getEventListeners(signal, 'abort')).toEqual([])
  })

  test('do not queue behind open streams, all of which close() ends', async () => {
    const { connection, sockets } = await stage(({ url }, response) =>
      url === '/x' ? response.end() : response.write('.'),
    )
    await Promise.all(Array.from({ length: 40 }, () => get(connection, '/stream')))
    expect((await read(connection)).status).toBe(200)
    connection.close()
    await until(() => sockets.size === 0, 'the sockets to close', 5000)
    expect((await failureOf(read(connection))).name).toBe('Fault')
  })

  test('go again at once when the server has just closed a reused socket', async () => {
    let count = 0
    const { connection } = await stage((request, response) => (++count === 2 ? response.destroy() : response.end('ok')))
    await read(connection)
    expect((await read(connection)).text).toBe('ok')
    expect(count).toBe(3)
  })
})

describe('answers', () => {
  test.each([
    ['a redirect is not followed', 302, { location: '/elsewhere' }, undefined],
    ['a fixed token is not tried again', 401, {}, undefined],
    ['Retry-After in seconds', 429, { 'retry-after': '2' }, 2000],
    ['Retry-After as a past date', 503, { 'retry-after': 'Wed, 21 Oct 2015 07:28:00 GMT' }, 0],
    ['Retry-After as nonsense', 503, { 'retry-after': 'soon' }, undefined],
  ])('%s', async (_, status, headers, retryAfterMs) => {
    const { connection, requests } = await stage((request, response) => response.writeHead(status, headers).end('why'))
    expect(await read(connection)).toMatchObject({ status, retryAfterMs, text: 'why' })
    expect(requests).toHaveLength(1)
  })

  test('a character that is cut across chunks is whole', async () => {
    const { connection } = await stage(async (request, response) => {
      for (const byte of Buffer.from('é😀')) await sleep(5, response.write(Buffer.of(byte)))
      response.end()
    })
    expect((await read(connection)).text).toBe('é😀')
  })

  test('a packed stream gives each event as it comes', async () => {
    const packer = createGzip()
    const { connection } = await stage((request, response) => packer.pipe(response.writeHead(200, GZIP)))
    const send = (line) => packer.write(line, () => packer.flush())
    send('one\n')
    const lines = []
    for await (const line of (await get(connection)).body) {
      if (lines.push(line) === 1) send('two\n')
      else packer.end()
    }
    expect(lines).toEqual(['one\n', 'two\n'])
  })

  test('a slow reader is not taken for a silent server', async () => {
    let answer
    const { connection } = await stage((request, response) => (answer = response).write('a'))
    let text = ''
    for await (const chunk of (await get(connection, '/', { idleMs: 1000 })).body) {
      if ((text += chunk) === 'a') await sleep(1200).then(() => answer.end('b'))
    }
    expect(text).toBe('ab')
  })

  test('a reader that stops early closes the socket', async () => {
    const { connection, sockets } = await stage((request, response) => response.write('a'))
    for await (const chunk of (await get(connection)).body) if (chunk === 'a') break
    expect(await until(() => sockets.size === 0, 'the socket to close', 5000)).toBe(true)
  })
})

describe('faults', () => {
  const cutAfter = (response, bytes) => response.write(bytes, () => response.destroy())

  test.each([
    ['no headers', () => {}, 'unreachable', /no answer for 0\.5s/],
    ['a silent body', (response) => response.write('a'), 'unreachable', /no answer/],
    ['a silent packed body', (response) => response.writeHead(200, GZIP).flushHeaders(), 'unreachable', /no answer/],
    ['a cut before the headers', (response) => response.destroy(), 'unreachable', /was cut/],
    ['a cut body', (response) => cutAfter(response, 'a'), 'unreachable', /was cut/],
    [
      'a cut packed body',
      (response) => cutAfter(response.writeHead(200, GZIP), gzipSync('abc').subarray(0, 12)),
      'unreachable',
      /was cut/,
    ],
    ['a body that is not gzip', (response) => response.writeHead(200, GZIP).end('plain'), 'server', /cannot be read/],
    ['something other than HTTP', (response) => response.socket.end('SSH-2.0\r\n'), 'server', /cannot be read/],
  ])('%s', async (_, handle, type, message) => {
    const { connection } = await stage((request, response) => handle(response))
    const fault = await failureOf(read(connection, '/', { idleMs: 500 }))
    expect(fault).toMatchObject({ name: 'Fault', type, message: expect.stringMatching(message) })
  })

  test('a silent handshake, then a closed port', async () => {
    const listener = closing(await listen(net.createServer()))
    const connection = await connect({ server: `127.0.0.1:${listener.port}` })
    expect((await failureOf(read(connection, '/', { idleMs: 200 }))).message).toMatch(/no answer/)
    listener.close()
    expect((await failureOf(read(connection))).message).toMatch(/^Cannot reach https:.*: connection refused\.$/)
  })

  test.each([
    ['another authority', { 'certificate-authority-data': base64(selfSigned('other').cert) }, /certificate authority/],
    ['no authority', { 'certificate-authority-data': undefined }, /certificate authority/],
    ['another name', { 'tls-server-name': 'other.test' }, /tls-server-name/],
    ['another address as the name', { 'tls-server-name': '127.0.0.9' }, /tls-server-name/],
  ])('%s is not trusted, and gets no token', async (_, overrides, message) => {
    const { cluster, requests } = await serve()
    const fault = await failureOf(
      read(await connect({ kubeconfig: kubeconfig({ cluster: { ...cluster, ...overrides } }) })),
    )
    expect(fault).toMatchObject({ type: 'untrusted', message: expect.stringMatching(message) })
    expect(requests).toEqual([])
  })

  test.each([
    ['the headers', () => {}],
    ['the body', (response) => response.write('a')],
  ])('a signal ends the wait for %s', async (_, handle) => {
    const stop = new AbortController()
    const { connection } = await stage((request, response) => {
      handle(response)
      setTimeout(() => stop.abort(), 50)
    })
    const fault = await failureOf(read(connection, '/', { signal: stop.signal, idleMs: Infinity }))
    expect(fault.message).toMatch(/cancelled/)
  })
})
