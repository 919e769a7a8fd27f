import { randomBytes } from 'node:crypto'
import { getEventListeners, once } from 'node:events'
import http from 'node:http'
import http2 from 'node:http2'
import net from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import tls from 'node:tls'
import { createGzip, gzipSync } from 'node:zlib'
import { describe, expect, test } from '@jest/globals'
import { Session } from '../../../src/cluster/http/http2.js'
import { textOf } from '../../../src/cluster/replies.js'
import { base64, selfSigned } from '../../e2e/network/certificates.js'
import { listen, PROTOCOLS, splice } from '../../e2e/network/listener.js'
import { startProxy } from '../../e2e/network/proxy.js'
import { until } from '../../support/lifetime.js'
import { closing, connect, failureOf, get, identity, kubeconfig, read, serve, TOKEN } from '../stage.js'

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

const stagesFor =
  (protocol) =>
  async (handle, { user, ...options } = {}) => {
    const server = await serve(handle, { protocol, ...options })
    return { ...server, connection: await connect({ kubeconfig: kubeconfig({ cluster: server.cluster, user }) }) }
  }

describe.each(PROTOCOLS)('requests over %s', (protocol) => {
  const stage = stagesFor(protocol)

  test('are GETs under the prefix, with the path as it is', async () => {
    const { cluster, requests } = await serve(undefined, { protocol })
    const server = `${cluster.server}/k8s/clusters/c-1`
    const connection = await connect({ kubeconfig: kubeconfig({ cluster: { ...cluster, server: `${server}/` } }) })
    await read(connection, '//a%2Fb?c=d', { accept: 'application/json' })
    expect(connection.server).toBe(server)
    expect(requests).toMatchObject([{ method: 'GET', url: '/k8s/clusters/c-1//a%2Fb?c=d' }])
    const { host, ':authority': authority = host, ...headers } = requests[0].headers
    expect([authority, requests[0].httpVersion]).toEqual([new URL(server).host, protocol === 'h2' ? '2.0' : '1.1'])
    expect(Object.fromEntries(Object.entries(headers).filter(([name]) => !/^(:|connection)/.test(name)))).toEqual({
      accept: 'application/json',
      'accept-encoding': 'gzip',
      authorization: `Bearer ${TOKEN}`,
      'user-agent': expect.stringMatching(/^kube-await\/\d+\.\d+\.\d+/),
    })
  })

  test('name an IPv6 server with its brackets', async () => {
    const { cluster, port, requests } = await serve(undefined, { protocol })
    const proxy = closing(await startProxy())
    const way = { server: `https://[::1]:${port}`, 'proxy-url': proxy.url, 'tls-server-name': '127.0.0.1' }
    await read(await connect({ kubeconfig: kubeconfig({ cluster: { ...cluster, ...way } }) }))
    expect(requests.map(({ headers }) => headers[':authority'] ?? headers.host)).toEqual([`[::1]:${port}`])
  })

  test('impersonate with every field', async () => {
    const user = { as: 'zoë', 'as-uid': '7', 'as-groups': ['a', 'b'], 'as-user-extra': { 'x.test/scope': ['c', 'd'] } }
    const { connection, requests } = await stage(undefined, { user })
    await read(connection)
    const headers = {}
    for (const [index, value] of requests[0].rawHeaders.entries()) {
      if (index % 2) (headers[requests[0].rawHeaders[index - 1].toLowerCase()] ??= []).push(value)
    }
    expect(headers).toMatchObject({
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
    const { connection, sockets } = await stage((request, response) =>
      ++count === 2 ? sockets.forEach((socket) => socket.destroy()) : response.end('ok'),
    )
    await read(connection)
    expect((await read(connection)).text).toBe('ok')
    expect(count).toBe(3)
  })
})

describe.each(PROTOCOLS)('answers over %s', (protocol) => {
  const stage = stagesFor(protocol)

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

  test('a reader that stops early ends the request', async () => {
    let isClosed = false
    const { connection } = await stage((request, response) => response.on('close', () => (isClosed = true)).write('a'))
    for await (const chunk of (await get(connection)).body) if (chunk === 'a') break
    expect(await until(() => isClosed, 'the request to end', 5000)).toBe(true)
  })
})

describe.each(PROTOCOLS)('faults over %s', (protocol) => {
  const stage = stagesFor(protocol)

  const cutAfter = (response, bytes) => response.write(bytes, () => response.destroy(new Error('cut')))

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
  ])('%s', async (_, handle, type, message) => {
    const { connection } = await stage((request, response) => handle(response))
    const fault = await failureOf(read(connection, '/', { idleMs: 500 }))
    expect(fault).toMatchObject({ name: 'Fault', type, message: expect.stringMatching(message) })
  })

  test('a packed body that is cut while its reader is behind', async () => {
    let cut
    const { connection } = await stage((request, response) => {
      response.writeHead(200, GZIP).write(gzipSync(randomBytes(2e6).toString('hex')).subarray(0, -100))
      cut = () => (response.stream ? response.stream.close(http2.constants.NGHTTP2_CANCEL) : response.destroy())
    })
    const { body } = await get(connection, '/')
    await body.next()
    await sleep(100)
    cut()
    await sleep(100)
    expect((await failureOf(textOf({ body }))).message).toMatch(/was cut/)
  }, 10_000)

  test.each([
    ['plain', {}, 'abc'],
    ['packed', GZIP, gzipSync('abc')],
  ])('a %s body that is whole before it is read is not taken as cut', async (_, headers, bytes) => {
    const { connection } = await stage((request, response) => response.writeHead(200, headers).end(bytes))
    const reply = await get(connection, '/')
    await sleep(100)
    expect(await textOf(reply)).toBe('abc')
  })

  test('something other than HTTP', async () => {
    const server = tls.createServer({ ...identity, ALPNProtocols: [protocol] }, (socket) => {
      socket.on('error', () => {}).write('\0\0\0\0\0\0\0\0\0SSH-2.0\r\n')
    })
    const { port } = closing(await listen(server))
    const fault = await failureOf(read(await connect({ server: `127.0.0.1:${port}`, caCert: identity.cert })))
    expect(fault).toMatchObject({ type: 'server', message: expect.stringMatching(/cannot be read/) })
  })

  test('a server without TLS', async () => {
    const { port } = closing(await listen(http.createServer()))
    expect((await failureOf(read(await connect({ server: `127.0.0.1:${port}` })))).message).toMatch(/handshake failed/)
  })

  test.each([
    ['a path', '/a b', {}],
    ['a header', '/', { accept: 'a\r\nb: c' }],
  ])('%s with a character that cannot be sent', async (_, path, options) => {
    const { connection, requests } = await stage()
    expect([(await failureOf(read(connection, path, options))).type, requests]).toEqual(['fatal', []])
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
    const { cluster, requests } = await serve(undefined, { protocol })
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

describe('HTTP/2', () => {
  const stage = stagesFor('h2')
  const streamOrEnd = ({ url }, response) => (url === '/stream' ? response.write('.') : response.end('ok'))
  const many = (count, make) => Promise.all(Array.from({ length: count }, make))
  const portsOf = (requests) => new Set(requests.map(({ port }) => port))

  test('requests that start together share one connection', async () => {
    const { connection, requests } = await stage()
    await many(60, () => read(connection))
    await connection.multiplexed
    expect(portsOf(requests).size).toBe(1)
  })

  test('DISABLE_HTTP2 turns it off, as for kubectl', async () => {
    const { cluster, requests } = await serve()
    await read(await connect({ kubeconfig: kubeconfig({ cluster }), env: { DISABLE_HTTP2: '1' } }))
    expect(requests).toMatchObject([{ httpVersion: '1.1' }])
  })

  test('a large answer does not wait for the window to open', async () => {
    let state
    const { connection } = await stage(({ stream }, response) => {
      state = { stream: stream.session.remoteSettings.initialWindowSize, all: stream.session.state.remoteWindowSize }
      response.end('.'.repeat(20e6))
    })
    expect((await read(connection)).text).toHaveLength(20e6)
    expect(Math.min(state.stream, state.all)).toBeGreaterThan(4e6)
  })

  test.each([
    [100, 250, 3],
    [10, 25, 3],
  ])('where a connection takes %i streams, %i of them get %i connections', async (most, count, connections) => {
    const { connection, requests } = await stage(streamOrEnd, { settings: { maxConcurrentStreams: most } })
    await read(connection)
    await many(count, () => get(connection, '/stream'))
    expect((await read(connection)).text).toBe('ok')
    expect(portsOf(requests).size).toBe(connections)
  })

  test('streams that are refused before the limit is known go again', async () => {
    const { connection } = await stage(streamOrEnd, { settings: { maxConcurrentStreams: 10 } })
    const replies = await many(25, () => get(connection, '/stream'))
    expect(replies.map(({ status }) => status)).toEqual(Array(25).fill(200))
  })

  test('after GOAWAY a stream runs to its end, and the next request takes a new connection', async () => {
    let first
    const { connection, requests, sockets } = await stage((request, response) => {
      if (first) return response.end('ok')
      first = response
      response.write('a')
      request.stream.session.goaway()
    })
    const streaming = read(connection)
    await until(() => first)
    expect((await read(connection)).text).toBe('ok')
    first.end('b')
    expect((await streaming).text).toBe('ab')
    expect(portsOf(requests).size).toBe(2)
    await until(() => sockets.size === 1, 'the first connection to close', 5000)
  })

  test('an idle connection is let go after GOAWAY, though the server never closes its end', async () => {
    let session
    const { port } = await serve(({ stream }, response) => {
      session = stream.session
      response.end('ok')
    })
    const hop = net.createServer({ allowHalfOpen: true }, (socket) => {
      const onward = net.connect(port, '127.0.0.1').on('error', () => {})
      socket.on('close', () => onward.destroy()).pipe(onward, { end: false })
      onward.pipe(socket, { end: false })
    })
    const socket = tls.connect({
      port: closing(await listen(hop)).port,
      ca: identity.cert,
      host: '127.0.0.1',
      ALPNProtocols: ['h2'],
    })
    await once(socket, 'secureConnect')
    const own = new Session(new URL('https://127.0.0.1'), socket)
    const { body } = await own.request({ method: 'GET', path: '/', headers: {}, signal: new AbortController().signal })
    await once(body.resume(), 'close')
    session.goaway()
    expect(await until(() => socket.destroyed, 'the socket to close', 3000)).toBe(true)
  })

  test.each([
    ['cancels the stream', ({ stream }) => stream.close(http2.constants.NGHTTP2_CANCEL)],
    ['ends the session with an error', ({ stream }) => stream.session.destroy(http2.constants.NGHTTP2_INTERNAL_ERROR)],
    ['drops the socket', (request, sockets) => sockets.forEach((socket) => socket.destroy())],
  ])('half a body is no answer when the server %s', async (_, act) => {
    const { connection, sockets } = await stage((request, response) => {
      response.write('a', () => setTimeout(act, 20, request, sockets))
    })
    expect(await failureOf(read(connection))).toMatchObject({
      type: 'unreachable',
      message: expect.stringMatching(/was cut/),
    })
  })

  test('a PING tells a quiet connection from a silent one', async () => {
    const { cluster, port } = await serve(streamOrEnd)
    const hop = closing(await listen(net.createServer((socket) => splice(socket, net.connect(port, '127.0.0.1')))))
    const [quiet, silent] = await Promise.all(
      [cluster.server, `https://127.0.0.1:${hop.port}`].map(async (server) => {
        const connection = await connect({ kubeconfig: kubeconfig({ cluster: { ...cluster, server } }) })
        const body = (await get(connection, '/stream', { idleMs: 10_000 })).body[Symbol.asyncIterator]()
        await body.next()
        return body
      }),
    )
    for (const socket of hop.sockets) socket.unpipe()
    const faults = await Promise.all([quiet, silent].map((body) => failureOf(body.next())))
    expect(faults.map(({ message }) => /no answer for (\d+)s/.exec(message)[1])).toEqual(['10', '8'])
  }, 30_000)
})
