import { Fault } from '../../../src/cluster/fault.js'
import { pause } from '../../../src/cluster/pause.js'

export const KINDS = { widgets: 'Widget', gadgets: 'Gadget' }

const discovery = (items) => ({ kind: 'APIGroupDiscoveryList', items })
const group = (name, kinds) => ({
  metadata: { name },
  versions: [
    {
      version: 'v1',
      resources: Object.entries(kinds).map(([resource, kind]) => ({
        resource,
        responseKind: { kind },
        scope: 'Namespaced',
        subresources: [{ subresource: 'status' }],
      })),
    },
  ],
})
const GROUPS = [group('example.test', KINDS), group('cert-manager.io', { certificates: 'Certificate' })]
const CONDITIONS = {
  ready: [{ type: 'Ready', status: 'True' }],
  pending: [{ type: 'Ready', status: 'False' }],
  failed: [{ type: 'Stalled', status: 'True' }],
}

const reply = (status, body, retryAfterMs) => ({
  status,
  retryAfterMs,
  body: (async function* () {
    yield JSON.stringify(body)
  })(),
})

/** A `Connection` to an API server in memory, which plays a history of changes and faults. */
export function simulatedServer({ changes, faults, access, latencyMs }, random) {
  const now = () => performance.now()
  /** A fault with a `plural` hits only the requests for that kind. */
  const faultsOn = (path) => faults.filter(({ plural }) => !plural || path.includes(`/${plural}`))
  const versionNow = () => changes.findLastIndex(({ at }) => at <= now()) + 2
  const objectOf = ({ name, state }, index) => ({
    metadata: { name, namespace: 'default', uid: name, generation: 1, resourceVersion: String(index + 2) },
    status: { observedGeneration: 1, conditions: CONDITIONS[state] },
  })

  function objectsNow(matches) {
    const latest = new Map()
    for (const [index, change] of changes.entries()) {
      if (change.at <= now() && matches(change)) latest.set(change.name, [change, index])
    }
    return [...latest.values()].filter(([{ state }]) => state !== 'absent').map((entry) => objectOf(...entry))
  }

  async function sleep(ms, signal) {
    await pause(ms, signal)
    if (signal.aborted) throw new Fault('unreachable', 'cancelled')
  }

  async function goSilent({ idleMs, signal }) {
    await sleep(idleMs, signal)
    throw new Fault('unreachable', 'Cannot reach the cluster: silence')
  }

  async function* watch(matches, query, options, faults) {
    const end = now() + query.get('timeoutSeconds') * 1000
    for (let index = query.get('resourceVersion') - 1; ; index++) {
      const change = changes[index]
      const due = Math.min(Math.max(change?.at ?? Infinity, now()), end)
      const fault = faults.find(({ from, until }) => from <= due && now() < until)
      // Changes of one moment arrive in one packet.
      const isInSamePacket = !fault && change && change.at === changes[index - 1]?.at
      if (!isInSamePacket) await sleep((fault?.from ?? due + random() * latencyMs) - now(), options.signal)
      if (fault?.type === 'silent') await goSilent(options)
      if (fault?.type === 'slow') await sleep(fault.until - now(), options.signal)
      if (fault?.type === 'expired') yield `${JSON.stringify({ type: 'ERROR', object: { code: 410 } })}\n`
      if (fault?.type === 'cut') yield '{"type":"MODIF'
      if (fault?.type === 'refused') throw new Fault('unreachable', 'Cannot reach the cluster: reset')
      if (fault || due === end) return
      const type = change.state === 'absent' ? 'DELETED' : 'MODIFIED'
      if (matches(change)) yield `${JSON.stringify({ type, object: objectOf(change, index) })}\n`
    }
  }

  function answer(path, options) {
    const { pathname, searchParams: query } = new URL(path, 'https://cluster.test')
    if (pathname === '/api') return reply(200, discovery([]))
    if (pathname === '/apis') return reply(200, discovery(GROUPS))
    const [plural, named] = pathname.split('/').slice(6)
    const name = named ?? query.get('fieldSelector')?.split('=')[1]
    const matches = (change) => change.plural === plural && (!name || change.name === name)
    const verb = named ? 'get' : query.has('watch') ? 'watch' : 'list'
    if (!access.includes(verb)) return reply(403, { message: 'forbidden' })
    if (verb === 'watch') return { status: 200, body: watch(matches, query, options, faultsOn(path)) }
    const items = objectsNow(matches)
    if (verb === 'list') return reply(200, { metadata: { resourceVersion: String(versionNow()) }, items })
    return items[0] ? reply(200, items[0]) : reply(404, { details: { name } })
  }

  return {
    server: 'https://cluster.test',
    label: 'simulated',
    namespace: 'default',
    dropIdleSockets() {},
    close() {},
    async get(path, options) {
      await sleep(random() * latencyMs, options.signal)
      const { type: fault, until } = faultsOn(path).find(({ from, until }) => from <= now() && now() < until) ?? {}
      if (fault === 'slow') await sleep(until - now(), options.signal)
      if (fault === 'silent') await goSilent(options)
      if (fault === 'refused') throw new Fault('unreachable', 'Cannot reach the cluster: refused')
      if (fault === 'busy') return reply(429, {}, 1000)
      if (fault === 'broken') return reply(503, {})
      const answered = answer(path, options)
      await sleep(random() * latencyMs, options.signal)
      return answered
    },
  }
}
