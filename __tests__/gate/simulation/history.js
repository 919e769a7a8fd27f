// A history is the target lines of a wait, and what happens in the cluster meanwhile.
//
// A line is an object, `{ plural, name }`, or a set, `{ plurals, byLabel, minCount }`, with any of `skips`, `isShallow`,
// `timeoutMs` and `wantedGone`. A change, `{ plural, name, at, state }`, says all about an object from then on, with
// `isLabelled`, a Kustomization's `members`, and a workload's `restarts`. Besides `ready`, `pending`, `failed` and
// `absent`, a workload can be `pulling`, `crashing` or `invalid`, and a gadget `erring`.
import { inVirtualTime, seededRandom } from './clock.js'
import { directConnection } from './direct.js'
import { isNetworkFault, NETWORK_FAULTS, simulatedNetwork, WAYS } from './network.js'
import { isWorkload, LABEL, serviceOf, WORKLOADS } from './objects.js'
import { waitOver, waitThrough } from './product.js'
import { apiServer } from './server.js'

const CUSTOM = ['widgets', 'gadgets']
const EVERY_KIND = [...CUSTOM, ...WORKLOADS, 'jobs', 'certificates', 'kustomizations', 'kustomizations']
const FAULTS = [...Object.keys(NETWORK_FAULTS), 'reset', 'silent', 'slow', 'busy', 'broken', 'expired', 'cut']

const byTime = (one, other) => one.at - other.at

function diceOf(seed) {
  const random = seededRandom(seed)
  return {
    random,
    chance: (share) => random() < share,
    pick: (choices) => choices[Math.floor(random() * choices.length)],
    some: (choices, share) => choices.filter(() => random() < share),
    times: (most, make) => Array.from({ length: Math.floor(random() * (most + 1)) }, make),
  }
}

/** Anything may happen to anything, and often all is ready in the end. */
function scatter(objects, spanMs, { random, chance, pick, times }) {
  const mayFail = chance(0.15)
  const change = (object, at) => {
    const [own, final] = isWorkload(object) ? [['pulling', 'crashing'], 'invalid'] : [[], 'failed']
    const states = ['ready', 'ready', 'pending', 'absent', ...own, ...(mayFail ? [final] : [])]
    return { ...object, at, state: pick(states) }
  }
  return [
    ...objects.map((object) => change(object, 0)),
    ...times(10, () => change(pick(objects), random() * spanMs)),
    ...(chance(0.6) ? objects.map((object) => ({ ...object, at: spanMs + random() * 100, state: 'ready' })) : []),
  ]
}

/** One object breaks just before another is ready, so a stale or torn read sees both ready though they never are. */
function seeSaw([one, other, ...rest], spanMs, { random, chance, pick }) {
  const at = random() * pick([100, 300, spanMs])
  const down = pick(['pending', 'absent'])
  return [
    ...[one, ...rest].map((object) => ({ ...object, at: 0, state: 'ready' })),
    { ...other, at: 0, state: down },
    { ...one, at, state: down },
    // A set also gets ready by losing a member.
    { ...other, at: at + 1, state: chance(0.8) ? 'ready' : 'absent' },
  ]
}

/** The first object gets stuck and may heal, while some of the others are on their way. */
function getStuck([workload, ...others], spanMs, { random, chance, pick, some, times }) {
  const stuck = chance(0.1) ? 'invalid' : pick(['pulling', 'crashing'])
  const spell = (object, state, from, until) => [
    { ...object, at: from, state },
    ...(until ? [{ ...object, at: until, state: 'ready' }] : []),
  ]
  const from = random() * pick([100, spanMs])
  const pauses = times(1, () => from + random() * 3000).flatMap((at) => [
    { ...workload, at, state: 'pending' },
    { ...workload, at: at + random() * 2000, state: stuck },
  ])
  return [
    { ...workload, at: 0, state: 'pending' },
    ...others.map((object) => ({ ...object, at: 0, state: 'ready' })),
    ...spell(workload, stuck, from, chance(0.4) && from + random() * 8000),
    ...pauses,
    ...some(others, 0.4).flatMap((object) => {
      const state =
        isWorkload(object) && chance(0.6)
          ? stuck
          : pick(['pending', object.plural === 'gadgets' ? 'erring' : 'pending', 'absent'])
      const start = pick([0, 0, random() * spanMs])
      return spell(object, state, start, chance(state === stuck ? 0.3 : 0.8) && start + random() * 8000)
    }),
  ]
}

/** Keeps an object's changes to what its kind can do, and to where the promise gives one answer. */
function withinReason(own, { plural }, hasService) {
  const instead = (from, to) => own.map((change) => (change.state === from ? { ...change, state: to } : change))
  if (plural === 'certificates') return instead('failed', 'pending')
  if (plural !== 'jobs') return hasService ? instead('absent', 'pending') : own
  // A Job ends once, and stays.
  const kept = instead('absent', 'pending')
  const end = kept.findIndex(({ state }) => state !== 'pending')
  return end < 0 ? kept : kept.slice(0, end + 1)
}

/** A container that crashes is started again after each back-off, up to five times in a row. */
function withRestarts(own, backOffMs) {
  let restarts = 0
  return own.flatMap((change, index) => {
    if (change.state !== 'crashing') return { ...change, restarts }
    const times = [0, 1, 2, 3, 4, 5].map((count) => change.at + count * backOffMs)
    const until = own[index + 1]?.at ?? Infinity
    return times.filter((at) => at < until).map((at) => ({ ...change, at, restarts: ++restarts }))
  })
}

/** An object's own changes in full. Now and then one of them also changes its label or its members. */
function lifeOf(object, changes, everything, { chance, pick, some }) {
  const isKept = (change, index, all) => change.at !== all[index + 1]?.at
  const mine = changes.filter(({ name }) => name === object.name).sort(byTime)
  const hasService = everything.some(({ backend }) => backend === object.name)
  let [isLabelled, members] = [chance(0.9), some(everything, 0.6)]
  const own = withinReason(mine.filter(isKept), object, hasService).map((change) => {
    if (object.plural !== 'jobs' && chance(0.1)) isLabelled = !isLabelled
    if (chance(0.3)) members = some(everything, 0.6)
    return { ...change, isLabelled, ...(object.plural === 'kustomizations' && { members }) }
  })
  return isWorkload(object) ? withRestarts(own, pick([700, 5000])) : own
}

/** Lines that reach most of the objects, some of them twice. */
function linesFor(everything, { chance, pick, some, times }) {
  const skips = () =>
    times(chance(0.3) ? 2 : 0, () => pick(everything)).map(({ plural, name }) => ({
      plural,
      name: chance(0.7) ? name : undefined,
    }))
  const kinds = everything.map(({ plural }) => plural).filter((plural) => plural !== 'services')
  const sets = times(2, () => {
    const plurals = [...new Set([pick(kinds), pick(kinds)])]
    const count = kinds.filter((plural) => plurals.includes(plural)).length
    return { plurals, byLabel: chance(0.5), minCount: pick([1, 1, 1, count]), skips: skips() }
  })
  const parents = everything.filter(({ plural }) => plural === 'kustomizations')
  const named = some(everything, sets.length + parents.length > 0 ? 0.3 : 1)
  const lines = [
    ...named,
    ...sets,
    ...some(parents, 0.8).map((parent) =>
      chance(0.15) ? { ...parent, isShallow: true } : { ...parent, skips: [...skips(), ...some(everything, 0.2)] },
    ),
  ]
  return lines.length === 0 ? everything : chance(0.5) ? lines : lines.toReversed()
}

function faultsFor(plurals, spanMs, { random, pick, times }) {
  return times(3, () => {
    const from = pick([0, random() * spanMs, random() * 12_000])
    const until = from + pick([50, 500, 6000]) * random()
    const fault = { type: pick(FAULTS), from, until }
    return isNetworkFault(fault) ? fault : { ...fault, plural: pick([undefined, pick(plurals), pick(plurals)]) }
  }).sort((one, other) => one.from - other.from)
}

export function randomHistory(seed) {
  const dice = diceOf(seed)
  const { chance, pick, some } = dice
  const isPlain = chance(0.35)
  const plot = pick([scatter, scatter, seeSaw, ...(isPlain ? [] : [getStuck, getStuck])])
  const objects = Array.from({ length: pick([plot === seeSaw ? 2 : 1, 2, 3, 3, isPlain ? 9 : 6]) }, (_, index) => ({
    plural: pick(isPlain ? CUSTOM : plot === getStuck && index === 0 ? WORKLOADS : EVERY_KIND),
    name: `object-${index}`,
  }))
  const services = some(objects.filter(isWorkload), 0.3).map(serviceOf)
  const everything = [...objects, ...services]
  // Short spans put changes inside the reads themselves.
  const spanMs = pick([200, 3000, 10_000])
  const plotted = plot(objects, spanMs, dice)
  const changes = [
    ...services.map((service) => ({ ...service, at: 0, state: 'ready' })),
    ...objects.flatMap((object) => lifeOf(object, plotted, everything, dice)),
  ].sort(byTime)
  const eachKind = [...new Set(objects.map(({ plural }) => plural))].map((plural) => ({ plurals: [plural] }))
  const lines = chance(0.15) ? eachKind : isPlain ? objects : linesFor(everything, dice)
  const plurals = [...everything.map(({ plural }) => plural), ...(objects.some(isWorkload) ? ['pods'] : [])]
  const faults = isPlain || chance(0.5) ? faultsFor(plurals, spanMs, dice) : []
  const needsList = services.length > 0 || lines.some((line) => line.plurals)
  return {
    seed,
    lines,
    changes,
    faults,
    access: pick([['get', 'list', 'watch'], ['get', 'list', 'watch'], ['list'], ...(needsList ? [] : [['get']])]),
    latencyMs: pick([2, 40]),
    timing: {
      timeoutMs: pick(plot === getStuck ? [8000, 12_000] : [0, 2000, 8000, faults.length > 0 ? 40_000 : 12_000]),
      stableForMs: pick([0, 0, 0, 1500]),
      failFast: chance(0.7),
      failureGraceMs: pick([1000, 4000]),
    },
    // Those with faults have the most to show of the transport.
    way: chance(faults.length > 0 ? 0.22 : 0.06) ? pick(Object.keys(WAYS)) : undefined,
    // The oracle's time for a read allows for about three pages.
    pageSize: pick([500, Math.ceil(objects.length / 3)]),
    isGzipped: chance(0.5),
  }
}

const durationOf = (ms) => (ms === undefined ? '' : ms === Infinity ? '-1s' : `${ms}ms`)

function textOf({ plural, name, plurals, byLabel, minCount, skips = [], isShallow, timeoutMs, wantedGone, condition }) {
  return [
    plurals ? `${plurals} ${byLabel ? `-l ${LABEL.join('=')}` : '--all'}` : `${plural}/${name}`,
    minCount > 1 && `--min-count ${minCount}`,
    ...skips.map((skip) => `--skip ${skip.plural}${skip.name ? `/${skip.name}` : ''}`),
    isShallow && '--shallow',
    timeoutMs && `--timeout ${durationOf(timeoutMs)}`,
    wantedGone && '--for delete',
    condition && `--for ${condition}`,
  ]
    .filter(Boolean)
    .join(' ')
}

/** Without a `way` there is no network, so its faults hit each request instead. */
function wait(history, random, options) {
  const serverWith = (faults) => apiServer({ ...history, faults }, random)
  if (history.way) {
    const server = serverWith(history.faults.filter((fault) => !isNetworkFault(fault)))
    return waitOver(simulatedNetwork(history, server, random), options)
  }
  const faults = history.faults.map((fault) => ({ ...fault, type: NETWORK_FAULTS[fault.type] ?? fault.type }))
  return waitThrough(directConnection(serverWith(faults)), options)
}

/** Plays a history against the real gate. Gives `{ value, at }`, or nothing if the wait does not end. */
export function play(history) {
  const { lines, timing, onProgress, seed = 0 } = history
  const random = seededRandom(seed + 0.5 * 2 ** 32)
  return inVirtualTime({ random, limitMs: 4_000_000 }, () =>
    wait(history, random, {
      resources: lines.map(textOf),
      timeout: durationOf(timing.timeoutMs),
      stableFor: durationOf(timing.stableForMs),
      failFast: timing.failFast,
      failureGrace: durationOf(timing.failureGraceMs),
      onProgress,
    }),
  )
}

/** A history and its ending, for whoever has to find out what went wrong. */
export function describeHistory({ lines, changes, faults, timing, ...rest }, ending) {
  const notesOf = ({ isLabelled, restarts, members }) =>
    [isLabelled && 'labelled', restarts && `${restarts} restarts`, members && `[${members.map(({ name }) => name)}]`]
      .filter(Boolean)
      .join(', ')
  return [
    ...lines.map(textOf),
    JSON.stringify({ ...timing, ...rest }),
    ...faults.map(({ type, plural = 'all', from, until }) => `${from | 0} to ${until | 0}: ${type} for ${plural}`),
    ...changes.map((one) => `${one.at | 0}: ${one.plural}/${one.name} is ${one.state} (${notesOf(one)})`),
    ending ? `${ending.at | 0}: ${ending.value.error ?? ending.value.message}` : 'no end',
  ].join('\n')
}
