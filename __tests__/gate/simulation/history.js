import { Cluster } from '../../../src/cluster/cluster.js'
import { USUAL_TERMS } from '../../../src/gate/checks/check.js'
import { namedCheck } from '../../../src/gate/checks/named.js'
import { wait } from '../../../src/gate/wait.js'
import { inVirtualTime, seededRandom } from './clock.js'
import { KINDS, simulatedServer } from './server.js'

const FAULTS = ['refused', 'silent', 'slow', 'busy', 'broken', 'expired', 'cut']
const GONE = {
  ...USUAL_TERMS,
  expectation: { ...USUAL_TERMS.expectation, conditions: [{ form: 'delete', text: 'delete' }] },
  key: 'for delete',
}
/** The last read: one silent connection, and the time left for causes. */
const LAST_READ_MS = 20_000
/** A silence is noticed, and the next try follows its back-off. */
const RECOVERY_MS = 20_000
/** How long before a pass all must have been ready: without faults, and when reads are spread out by them. */
const [FRESH_MS, FRESH_IN_FAULTS_MS] = [250, 2500]

/** One object breaks just before another is ready, so a stale or torn read sees both ready though they never are. */
function seeSaw([one, other, ...rest], at, random) {
  const [up, down] = ['ready', random() < 0.5 ? 'pending' : 'absent']
  return [
    ...[one, ...rest].map((object) => ({ ...object, at: 0, state: up })),
    { ...other, at: 0, state: down },
    { ...one, at, state: down },
    { ...other, at: at + 1, state: up },
  ]
}

export function randomHistory(seed) {
  const random = seededRandom(seed)
  const pick = (choices) => choices[Math.floor(random() * choices.length)]
  const times = (most, make) => Array.from({ length: Math.floor(random() * (most + 1)) }, make)
  const objects = Array.from({ length: pick([1, 2, 2, 3, 9]) }, (_, index) => ({
    plural: pick(Object.keys(KINDS)),
    name: `object-${index}`,
  }))
  // Short spans put changes inside the reads themselves.
  const spanMs = pick([200, 3000, 10_000])
  const states = ['ready', 'ready', 'pending', 'absent', ...(random() < 0.15 ? ['failed'] : [])]
  const scattered = [
    ...objects.map((object) => ({ ...object, at: 0, state: pick(states) })),
    ...times(10, () => ({ ...pick(objects), at: random() * spanMs, state: pick(states) })),
    ...(random() < 0.6 ? objects.map((object) => ({ ...object, at: spanMs + random() * 100, state: 'ready' })) : []),
  ].sort((one, other) => one.at - other.at)
  const isSeeSaw = objects.length > 1 && random() < 0.25
  const changes = isSeeSaw ? seeSaw(objects, random() * pick([100, spanMs]), random) : scattered
  const faults = times(3, () => {
    const from = pick([0, random() * spanMs, random() * 12_000])
    return {
      type: pick(FAULTS),
      plural: pick([undefined, ...Object.keys(KINDS)]),
      from,
      until: from + pick([50, 500, 6000]) * random(),
    }
  }).sort((one, other) => one.from - other.from)
  return {
    seed,
    objects,
    changes,
    faults,
    access: pick([['get', 'list', 'watch'], ['get', 'list', 'watch'], ['list'], ['get']]),
    latencyMs: pick([2, 40]),
    timing: {
      timeoutMs: pick([0, 2000, 8000, 40_000]),
      stableForMs: pick([0, 0, 0, 1500]),
      failFast: random() < 0.7,
      failureGraceMs: 1000,
    },
  }
}

/** Plays a history against the real loop. Gives `{ value, at }`, or nothing if the wait does not end. */
export function play(history) {
  const { objects, timing, seed = 0 } = history
  const random = seededRandom(seed + 0.5 * 2 ** 32)
  return inVirtualTime({ random, limitMs: 4_000_000 }, () => {
    const cluster = new Cluster(0, simulatedServer(history, random), 1000)
    const policy = { rules: [], failureGraceMs: timing.failureGraceMs, onSecret() {} }
    const lines = objects.map(({ plural, name, timeoutMs, wantedGone }, index) => ({
      target: { line: index + 1, skips: [], timeoutMs },
      checks: [
        namedCheck(cluster, { spelling: plural, namespace: 'default', name }, wantedGone ? GONE : USUAL_TERMS, policy),
      ],
    }))
    return wait(
      { lines, clusters: [cluster], clusterNames: new Map(), timing, start: 0 },
      { onProgress: history.onProgress },
    )
  })
}

/** The stretches of time in which every object was ready. */
function readyStretches({ objects, changes }) {
  const states = new Map()
  const stretches = []
  for (const { at, name, state } of changes) {
    states.set(name, state)
    const isReady = objects.every((object) => states.get(object.name) === 'ready')
    const last = stretches.at(-1)
    if (isReady && last?.until !== Infinity) stretches.push({ from: at, until: Infinity })
    if (!isReady && last?.until === Infinity) last.until = at
  }
  return stretches
}

/** What the ending gets wrong, if anything. */
export function violationOf(history, ending) {
  const { timing, changes, faults, access } = history
  if (!ending || ending.at > timing.timeoutMs + timing.stableForMs + LAST_READ_MS) return 'it hung past the deadline'
  const { outcome } = ending.value
  const stretches = readyStretches(history).filter(({ from }) => from <= ending.at)
  if (outcome === 'ready') {
    const freshMs = faults.length === 0 ? FRESH_MS : FRESH_IN_FAULTS_MS
    const recent = stretches.filter(({ until }) => until >= ending.at - freshMs)
    if (recent.length === 0) return 'it passed, but all was not ready together'
    const seesEveryChange = access.includes('watch') && faults.length === 0
    const held = ({ from, until }) => Math.min(until, ending.at) - from >= timing.stableForMs - 500
    return seesEveryChange && !recent.some(held) ? 'it passed, but all was not ready for stable-for' : undefined
  }
  const hadFailed = changes.some(({ at, state }) => state === 'failed' && at <= ending.at)
  if (outcome === 'failed') return hadFailed ? undefined : 'it failed, but nothing had'
  if (outcome === 'error' && faults.length === 0) return 'it ended in an error without a fault'
  if (ending.at < timing.timeoutMs) return 'it gave up before the timeout'

  const settled = stretches.find(({ until }) => until === Infinity)?.from ?? Infinity
  if (outcome === 'timeout' && timing.stableForMs === 0 && settled <= timing.timeoutMs)
    return 'it timed out on what was ready'
  const calm = Math.max(settled, ...faults.map(({ until }) => until))
  return calm + RECOVERY_MS <= timing.timeoutMs ? 'it gave up, though all had long settled' : undefined
}
