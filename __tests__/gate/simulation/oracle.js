// Which endings a history allows, by docs/wait.md and docs/diagnosis.md. Where a gate may choose, either choice passes.
import { isReady, isStuck, momentsOf, stretchesOf } from './moments.js'

/** The last read: one silent connection, and the time left for causes. */
const LAST_READ_MS = 20_000
/** A silence is noticed, and the next try follows its back-off. */
const RECOVERY_MS = 20_000
/** How old the state that decides may be: without faults, and when reads are spread out by them. */
const [FRESH_MS, FRESH_IN_FAULTS_MS] = [250, 2500]
const POLL_MS = 1000
/** A set may wait this long for a workload that left it unready to come back. */
const SET_HOLD_MS = 10_000

const isFinal = ({ state }) => state === 'failed' || state === 'invalid'
const isAllReady = ({ awaited }) => awaited.every(isReady)

/** Whether it has to hold back the grace of a stuck workload. */
function couldHeal(stuck, { plural, state }) {
  if (state !== 'pending' && state !== 'absent') return false
  // An app may need its own public URL to start, but a pull does not.
  if (plural === 'certificates') return stuck.state === 'crashing'
  // These may be waiting for the workload itself.
  return state === 'absent' || !['services', 'kustomizations', 'sets'].includes(plural)
}

/** Whether it must not hold back the grace of a workload in that state. */
function healsNothing(object, state, { watched }) {
  if (object.state === 'erring' || (object.plural === 'certificates' && state === 'pulling')) return true
  // One that is not watched may be found stuck at any time, and takes several reads to tell.
  return isReady(object) || watched.some((one) => [object.name, object.backend].includes(one.name) && isStuck(one))
}

/** When a workload that had crashed was next started again. */
function nextRestart({ changes }, name, after) {
  const isRestart = (change) => change.name === name && change.state === 'crashing' && change.restarts > 1
  return changes.find((change) => change.at > after && isRestart(change))?.at ?? Infinity
}

const between = (moments, from, until) => moments.filter((moment) => moment.until >= from && moment.from <= until)

/** A history, with how closely a gate can follow it. */
function factsOf(history) {
  const { changes, faults, access, latencyMs } = history
  const moments = momentsOf(history)
  const isCalm = faults.length === 0
  // Members, endpoints and pods are found one read after another.
  const chainMs = changes.every(({ plural }) => ['widgets', 'gadgets'].includes(plural)) ? 0 : 10 * latencyMs
  const lagMs = FRESH_MS + chainMs + (access.includes('watch') ? 0 : POLL_MS)
  return {
    ...history,
    moments,
    isCalm,
    names: [...new Set(changes.map(({ name }) => name))],
    freshMs: (isCalm ? FRESH_MS : FRESH_IN_FAULTS_MS) + chainMs,
    /** Without faults, a state that lasts longer than this is seen. */
    lagMs,
    /** Without faults, no set is held after this. */
    heldUntil: (moments.findLast(({ hasLostWorkload }) => hasLostWorkload)?.from ?? -Infinity) + lagMs + SET_HOLD_MS,
  }
}

function wrongPass({ moments, timing, access, isCalm, freshMs }, end) {
  const recent = between(stretchesOf(moments, isAllReady), end - freshMs, end)
  if (recent.length === 0) return 'it passed, but all was not ready together'
  const held = ({ from, until }) => Math.min(until, end) - from >= timing.stableForMs - 500
  const seesEveryChange = isCalm && access.includes('watch')
  return seesEveryChange && !recent.some(held) ? 'it passed, but all was not ready for stable-for' : undefined
}

/** Whether a workload's grace may have run out by `end`. */
function hasHadItsGrace(facts, name, end) {
  const { moments, timing, isCalm, freshMs, lagMs } = facts
  const stuckIn = ({ awaited }) => awaited.find((one) => one.name === name && isStuck(one))
  // A silent watch can hide anything, but it makes up no trouble.
  if (!isCalm) return between(moments, 0, end - timing.failureGraceMs).some(stuckIn)

  const hasNoHelpAmong = (others) => (moment) =>
    stuckIn(moment) && !moment[others].some((other) => couldHeal(stuckIn(moment), other))
  const lastRead = between(moments, end - freshMs, end).filter(hasNoHelpAmong('certain'))
  return between(stretchesOf(moments, hasNoHelpAmong('watched'), lagMs), end - freshMs, end).some(({ from }) => {
    const hasTriedAgain = nextRestart(facts, name, from - lagMs) <= end
    const isStillStuck = lastRead.some((moment) => stuckIn(moment).state === 'pulling' || hasTriedAgain)
    return isStillStuck && end - from >= timing.failureGraceMs - lagMs
  })
}

function wrongFailure(facts, end) {
  // Where the last read gets no answer, the last known state stands.
  const known = between(facts.moments, facts.isCalm ? end - facts.freshMs : 0, end)
  if (known.some(({ awaited }) => awaited.some(isFinal))) return undefined
  if (facts.names.some((name) => hasHadItsGrace(facts, name, end))) return undefined
  return 'it failed, but nothing had failed, or been stuck without help for the whole grace'
}

function wrongSurrender({ moments, timing, faults, isCalm, heldUntil }, end, outcome) {
  if (outcome === 'error' && isCalm) return 'it ended in an error without a fault'
  if (end < timing.timeoutMs) return 'it gave up before the timeout'
  const settled = stretchesOf(moments, isAllReady).find(({ until }) => until === Infinity)?.from ?? Infinity
  const holdMs = heldUntil > 0 ? SET_HOLD_MS : 0
  const mayBeHeld = holdMs > 0 && (!isCalm || heldUntil > timing.timeoutMs)
  if (outcome === 'timeout' && timing.stableForMs === 0 && settled <= timing.timeoutMs && !mayBeHeld)
    return 'it timed out on what was ready'
  const calm = Math.max(settled, ...faults.map(({ until }) => until))
  return calm + RECOVERY_MS + holdMs <= timing.timeoutMs ? 'it gave up, though all had long settled' : undefined
}

/** Without faults, a state that decides the wait, and lasts, must end it. */
function lateness(facts, end) {
  const { moments, names, timing, access, heldUntil, freshMs, lagMs } = facts
  const outlasts = (holds, dueAfter) =>
    stretchesOf(moments, (moment) => !moment.isUnclear && holds(moment)).some(
      ({ from, until }) => dueAfter(from) + lagMs + freshMs < Math.min(until, end),
    )
  const released = (from) => Math.max(from, heldUntil)
  if (outlasts(isAllReady, (from) => released(from) + timing.stableForMs)) return 'it was late to pass'

  // Without fail-fast, the wait goes on for whatever else is pending.
  const endsIt = (object, { awaited }) => timing.failFast || awaited.every((one) => one === object || isReady(one))
  const atOnce = (from) => (timing.failFast ? from : released(from))
  const afterGrace = (from) => released(from) + timing.failureGraceMs
  for (const name of names) {
    const is = (state) => (moment) =>
      moment.watched.some((one) => one.name === name && one.state === state && endsIt(one, moment))
    if (outlasts(is('failed'), atOnce)) return 'it was late to fail'
    if (!access.includes('list')) continue
    if (outlasts(is('invalid'), atOnce)) return 'it was late to fail an invalid image'

    const isAlone = (state) => (moment) =>
      is(state)(moment) && moment.awaited.every((one) => healsNothing(one, state, moment))
    const afterRestart = (from) => Math.max(afterGrace(from), nextRestart(facts, name, released(from) + lagMs))
    if (outlasts(isAlone('pulling'), afterGrace) || outlasts(isAlone('crashing'), afterRestart))
      return 'it was late to fail a stuck workload'
  }
  return undefined
}

/** What the ending gets wrong, if anything. */
export function violationOf(history, ending) {
  const { timeoutMs, stableForMs } = history.timing
  if (!ending || ending.at > timeoutMs + stableForMs + LAST_READ_MS) return 'it hung past the deadline'
  const { outcome, error, message, openConnections } = ending.value
  if (openConnections > 0) return 'it left a connection open'
  // Every answer that the server finishes is sound.
  if (/other than a JSON object|answer that cannot be read/.test(error ?? message))
    return 'it took a cut answer as whole'
  const facts = factsOf(history)
  const wrong = { ready: wrongPass, failed: wrongFailure }[outcome] ?? wrongSurrender
  return wrong(facts, ending.at, outcome) ?? (facts.isCalm ? lateness(facts, ending.at) : undefined)
}
