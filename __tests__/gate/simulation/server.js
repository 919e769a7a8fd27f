import { constants } from 'node:http2'
import { gzipSync } from 'node:zlib'
import { KINDS, writesOf } from './objects.js'

function discovery(isCore) {
  const kinds = Object.entries(KINDS).filter(([, [apiVersion]]) => (apiVersion === 'v1') === isCore)
  const items = [...Map.groupBy(kinds, ([, [apiVersion]]) => apiVersion)].map(([apiVersion, served]) => ({
    metadata: { name: isCore ? '' : apiVersion.split('/')[0] },
    versions: [
      {
        version: 'v1',
        resources: served.map(([resource, [, kind]]) => ({
          resource,
          responseKind: { kind },
          scope: 'Namespaced',
          subresources: [{ subresource: 'status' }],
        })),
      },
    ],
  }))
  return { kind: 'APIGroupDiscoveryList', items }
}

const DISCOVERY = { '/api': discovery(true), '/apis': discovery(false) }
const RESOURCE_PATH = /^\/(?:api|apis\/[^/]+)\/v1(?:\/namespaces\/default(?=\/))?\/([^/]+)(?:\/([^/]+))?$/

/** Tells whether an object meets a request's selectors, which may use `=` and `!=`. */
function matcherOf(query) {
  const testsOf = (selector, valueOf) =>
    (query.get(selector)?.split(',') ?? []).map((term) => {
      const [, key, not, value] = /^(.*?)(!?)==?(.*)$/.exec(term)
      return (object) => (valueOf(object, key) === value) === !not
    })
  const tests = [
    ...testsOf('labelSelector', (object, key) => object.metadata.labels?.[key]),
    ...testsOf('fieldSelector', (object, path) => path.split('.').reduce((value, key) => value?.[key], object)),
  ]
  return (object) => object !== undefined && tests.every((test) => test(object))
}

/** A custom kind's list has its keys in the order of the alphabet, so only a built-in one names its next page first. */
function listOf(plural, metadata, items) {
  const [apiVersion, kind] = KINDS[plural]
  return apiVersion.includes('.') && !apiVersion.includes('.k8s.io/')
    ? { apiVersion, items, kind: `${kind}List`, metadata }
    : { kind: `${kind}List`, apiVersion, metadata, items }
}

/** Never ends once the client has gone. */
function sleep(ms, response) {
  return new Promise((resolve) => {
    const cancel = () => clearTimeout(timer)
    const timer = setTimeout(() => resolve(response.off('close', cancel)), ms)
    response.on('close', cancel)
  })
}

/** Breaks off one answer. HTTP/1.1 can only do that with its connection. */
function breakOff(response) {
  if (response.stream) response.stream.close(constants.NGHTTP2_CANCEL)
  else response.destroy()
}

/** The request handler of an API server, which plays a history's changes, and the faults that hit single requests. */
export function apiServer({ changes, faults, access, latencyMs, pageSize = Infinity, isGzipped }, random) {
  const writes = writesOf(changes)
  const now = () => performance.now()
  /** How many sluggish requests hold one of the fault's `seats`. */
  let inFlight = 0
  /** A fault with a `plural` hits only the requests for that kind. */
  const faultsOn = (path) => faults.filter(({ plural }) => !plural || path.includes(`/${plural}`))
  const versionNow = () => writes.findLast(({ at }) => at <= now()).version

  function objectsAt(version, plural) {
    const past = writes.filter((write) => write.plural === plural && write.version <= version)
    return [...new Map(past.map(({ name, after }) => [name, after])).values()].filter(Boolean)
  }

  /** To a watch, an object that leaves its selector is deleted. */
  function eventsAfter(version, plural, matches) {
    const later = writes.filter((write) => write.plural === plural && write.version > version)
    return later.flatMap(({ at, version, before, after }) => {
      if (matches(after)) return { at, type: matches(before) ? 'MODIFIED' : 'ADDED', object: after }
      if (!matches(before)) return []
      const metadata = { ...before.metadata, resourceVersion: String(version) }
      return { at, type: 'DELETED', object: { ...before, metadata } }
    })
  }

  async function watch(response, events, end, faults) {
    response.writeHead(200).flushHeaders()
    for (let index = 0; ; index++) {
      const { at = Infinity, ...event } = events[index] ?? {}
      const due = Math.min(Math.max(at, now()), end)
      const fault = faults.find(({ from, until }) => from <= due && now() < until)
      // Changes of one moment arrive in one packet.
      const isInSamePacket = !fault && at === events[index - 1]?.at
      if (!isInSamePacket) await sleep((fault?.from ?? due + random() * latencyMs) - now(), response)
      if (fault?.type === 'silent') return
      if (fault?.type === 'slow') await sleep(fault.until - now(), response)
      if (fault?.type === 'expired') response.write(`${JSON.stringify({ type: 'ERROR', object: { code: 410 } })}\n`)
      if (fault?.type === 'cut') response.write('{"type":"MODIF')
      if (fault?.type === 'reset') return breakOff(response)
      if (fault || due === end) return response.end()
      response.write(`${JSON.stringify(event)}\n`)
    }
  }

  /** Every page shows the moment of the first. */
  function page(plural, query, matches) {
    const [version, from] = query.get('continue')?.split('-').map(Number) ?? [versionNow(), 0]
    const items = objectsAt(version, plural).filter(matches)
    const until = from + Math.min(query.get('limit') ?? Infinity, pageSize)
    const next = until < items.length ? `${version}-${until}` : undefined
    return listOf(plural, { resourceVersion: String(version), continue: next }, items.slice(from, until))
  }

  /** Gives a status and a body, or a watch's events. */
  function answer(path, fault) {
    const { pathname, searchParams: query } = new URL(path, 'https://cluster.test')
    if (DISCOVERY[pathname]) return { body: DISCOVERY[pathname] }
    const [, plural, name] = RESOURCE_PATH.exec(pathname) ?? []
    const verb = name ? 'get' : query.has('watch') ? 'watch' : 'list'
    if (!KINDS[plural] || !access.includes(verb)) return { status: 403, body: { message: 'forbidden' } }
    const matches = matcherOf(query)
    if (verb === 'watch') {
      const events = eventsAfter(Number(query.get('resourceVersion')), plural, matches)
      return { events, end: now() + query.get('timeoutSeconds') * 1000 }
    }
    if (query.has('continue') && fault?.type === 'expired') return { status: 410, body: {} }
    if (verb === 'list') return { body: page(plural, query, matches) }
    const object = objectsAt(versionNow(), plural).find(({ metadata }) => metadata.name === name)
    return object ? { body: object } : { status: 404, body: { details: { name } } }
  }

  /** A page that has a next comes in two pieces, so that the client can ask for that in between. */
  async function send(request, response, { status = 200, body }, isCut) {
    const mayGzip = isGzipped && body.items && request.headers['accept-encoding'] === 'gzip'
    const bytes = (mayGzip ? gzipSync : Buffer.from)(JSON.stringify(body))
    response.writeHead(status, mayGzip ? { 'content-encoding': 'gzip' } : {})
    if (!isCut && !body.metadata?.continue) return response.end(bytes)
    const middle = Math.floor(random() * bytes.length)
    response.write(bytes.subarray(0, middle))
    await sleep((random() * latencyMs) / 4, response)
    if (isCut) breakOff(response)
    else response.end(bytes.subarray(middle))
  }

  return async (request, response) => {
    const think = () => sleep(random() * latencyMs, response)
    await think()
    const faults = faultsOn(request.url)
    const fault = faults.find(({ from, until }) => from <= now() && now() < until)
    const { type, until, delayMs, seats = Infinity } = fault ?? {}
    if (type === 'silent') return
    if (type === 'reset') return breakOff(response)
    if (type === 'broken') return response.writeHead(503).end('{}')
    if (type === 'busy' || inFlight >= seats) return response.writeHead(429, { 'retry-after': 1 }).end('{}')
    if (type === 'slow') await sleep(until - now(), response)
    if (type === 'sluggish') {
      inFlight++
      response.on('close', () => inFlight--)
      await sleep(delayMs, response)
    }
    const answered = answer(request.url, fault)
    await think()
    if (answered.events) await watch(response, answered.events, answered.end, faults)
    else await send(request, response, answered, type === 'cut')
  }
}
