/** The date at which every simulated wait starts. */
export const START = Date.parse('2026-01-01T12:00:00Z')

const realImmediate = setImmediate
/** Two runs at once would each wait for the other's turn for ever. */
const MOST_TURNS = 100_000

/** Node's streams, TLS and HTTP/2 take several turns of the real event loop to pass bytes on. No virtual time goes by. */
async function settle() {
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    await new Promise((resolve) => realImmediate(resolve))
    if (!process.getActiveResourcesInfo().includes('Immediate')) return
  }
  throw new Error('The event loop does not come to rest. Is a test that has timed out still running?')
}

/** Runs `start` on a clock that jumps from timer to timer, until its promise settles or `limitMs` have gone by. */
export async function inVirtualTime({ random, limitMs }, start) {
  const timers = new Set()
  let now = 0
  const set = (delay, callback, args, everyMs) => {
    const timer = { at: now + delay, everyMs, run: () => callback(...args), unref: () => timer }
    timers.add(timer)
    return timer
  }
  const clear = (timer) => timers.delete(timer)
  const fakes = {
    setTimeout: (callback, delay, ...args) => set(Math.max(delay, 1), callback, args),
    setImmediate: (callback, ...args) => set(0.01, callback, args),
    setInterval: (callback, delay, ...args) => set(delay, callback, args, delay),
    clearTimeout: clear,
    clearInterval: clear,
    clearImmediate: clear,
    performance: { now: () => now },
  }
  const real = Object.fromEntries(Object.keys(fakes).map((name) => [name, globalThis[name]]))
  const [realRandom, realDate, realTimeout] = [Math.random, Date.now, AbortSignal.timeout]
  Object.assign(globalThis, fakes)
  Math.random = random
  Date.now = () => START + Math.floor(now)
  AbortSignal.timeout = (delay) => {
    const controller = new AbortController()
    set(delay, () => controller.abort(), [])
    return controller.signal
  }
  try {
    let ending
    void start().then((value) => (ending = { value, at: now }))
    for (await settle(); !ending && timers.size > 0 && now <= limitMs; await settle()) {
      let next
      for (const timer of timers) if (!next || timer.at < next.at) next = timer
      now = next.at
      if (next.everyMs) next.at += next.everyMs
      else timers.delete(next)
      next.run()
    }
    return ending
  } finally {
    Object.assign(globalThis, real)
    Math.random = realRandom
    Date.now = realDate
    AbortSignal.timeout = realTimeout
  }
}

/** Numbers in [0, 1) from a seed (a 32-bit counter through an integer hash). */
export function seededRandom(seed) {
  let counter = Math.imul(seed, 0x2c9277b5)
  return () => {
    let value = (counter = (counter + 0x9e3779b9) | 0)
    value = Math.imul(value ^ (value >>> 16), 0x21f0aaad)
    value = Math.imul(value ^ (value >>> 15), 0x735a2d97)
    return ((value ^ (value >>> 15)) >>> 0) / 2 ** 32
  }
}
