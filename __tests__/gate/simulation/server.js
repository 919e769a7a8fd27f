import { KINDS, writesOf } from './objects.js'
import { unreachable } from './product.js'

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

const reply = (status, body, retryAfterMs) => ({
  status,
  retryAfterMs,
  body: (async function* () {
    yield JSON.stringify(body)
  })(),
})

function sleep(ms, signal) {
  return new Promise((resolve, reject) => {
    const end = () => {
      clearTimeout(timer)
      signal.removeEventListener('abort', end)
      if (signal.aborted) reject(unreachable('cancelled'))
      else resolve()
    }
    const timer = setTimeout(end, signal.aborted ? 0 : ms)
    signal.addEventListener('abort', end)
  })
}

/** When HTTP/2 gives up a connection whose PING gets no answer. */
const PING_MS = 8000

/**
 * The ways to a cluster, as far as the loop can tell them apart. A PING notices the silence of a whole connection, but
 * only up to the nearest hop that speaks HTTP/2.
 */
export const WAYS = {
  'HTTP/2': { isMultiplexed: true, longestSilenceMs: PING_MS },
  'HTTP/1.1': { isMultiplexed: false, longestSilenceMs: Infinity },
  'a proxy': { isMultiplexed: true, longestSilenceMs: Infinity },
}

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

/** A `Connection` to an API server in memory, which plays a history of changes and faults. */
export function simulatedServer({ changes, faults, access, latencyMs, way = 'HTTP/1.1' }, random) {
  const { isMultiplexed, longestSilenceMs } = WAYS[way]
  const writes = writesOf(changes)
  const now = () => performance.now()
  /** How many sluggish requests hold one of the fault's `seats`. */
  let inFlight = 0
  /** A fault with a `plural` hits only the requests for that kind. */
  const faultsOn = (path) => faults.filter(({ plural }) => !plural || path.includes(`/${plural}`))
  const versionNow = () => writes.findLast(({ at }) => at <= now()).version

  async function goSilent({ idleMs, signal }, { plural }) {
    await sleep(Math.min(idleMs, plural ? Infinity : longestSilenceMs), signal)
    throw unreachable('silence')
  }

  function objectsNow(plural) {
    const past = writes.filter((write) => write.plural === plural && write.at <= now())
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

  async function* watch(events, end, options, faults) {
    for (let index = 0; ; index++) {
      const { at = Infinity, ...event } = events[index] ?? {}
      const due = Math.min(Math.max(at, now()), end)
      const fault = faults.find(({ from, until }) => from <= due && now() < until)
      // Changes of one moment arrive in one packet.
      const isInSamePacket = !fault && at === events[index - 1]?.at
      if (!isInSamePacket) await sleep((fault?.from ?? due + random() * latencyMs) - now(), options.signal)
      if (fault?.type === 'silent') await goSilent(options, fault)
      if (fault?.type === 'slow') await sleep(fault.until - now(), options.signal)
      if (fault?.type === 'expired') yield `${JSON.stringify({ type: 'ERROR', object: { code: 410 } })}\n`
      if (fault?.type === 'cut') yield '{"type":"MODIF'
      if (fault?.type === 'refused') throw unreachable('reset')
      if (fault || due === end) return
      yield `${JSON.stringify(event)}\n`
    }
  }

  function answer(path, options) {
    const { pathname, searchParams: query } = new URL(path, 'https://cluster.test')
    if (DISCOVERY[pathname]) return reply(200, DISCOVERY[pathname])
    const [, plural, name] = RESOURCE_PATH.exec(pathname) ?? []
    const verb = name ? 'get' : query.has('watch') ? 'watch' : 'list'
    if (!KINDS[plural] || !access.includes(verb)) return reply(403, { message: 'forbidden' })
    const matches = matcherOf(query)
    if (verb === 'watch') {
      const events = eventsAfter(Number(query.get('resourceVersion')), plural, matches)
      return { status: 200, body: watch(events, now() + query.get('timeoutSeconds') * 1000, options, faultsOn(path)) }
    }
    const items = objectsNow(plural).filter(matches)
    if (verb === 'list') return reply(200, { metadata: { resourceVersion: String(versionNow()) }, items })
    const object = items.find(({ metadata }) => metadata.name === name)
    return object ? reply(200, object) : reply(404, { details: { name } })
  }

  return {
    server: 'https://cluster.test',
    label: 'simulated',
    description: 'a simulated server',
    namespace: 'default',
    multiplexed: new Promise((resolve) => isMultiplexed && resolve()),
    dropIdleSockets() {},
    close() {},
    async get(path, options) {
      await sleep(random() * latencyMs, options.signal)
      const fault = faultsOn(path).find(({ from, until }) => from <= now() && now() < until)
      const { type, until, delayMs, seats = Infinity } = fault ?? {}
      if (type === 'slow') await sleep(until - now(), options.signal)
      if (type === 'sluggish' && inFlight >= seats) return reply(429, {}, 1000)
      if (type === 'sluggish') {
        inFlight++
        const delay = delayMs < options.idleMs ? sleep(delayMs, options.signal) : goSilent(options, fault)
        await delay.finally(() => inFlight--)
      }
      if (type === 'silent') await goSilent(options, fault)
      if (type === 'refused') throw unreachable('refused')
      if (type === 'busy') return reply(429, {}, 1000)
      if (type === 'broken') return reply(503, {})
      const answered = answer(path, options)
      await sleep(random() * latencyMs, options.signal)
      return answered
    },
  }
}
