// Bounds what JSONPath and CEL may cost. Work is counted where it can be, so that a busy machine changes no result.
import type { Context, Script } from 'node:vm'
import { InputError } from '../model/errors.js'
import { descendantsOf, textAt } from '../model/json.js'

const MAX_STEPS = 2_000_000
const MAX_CHARACTERS = 4_000_000
const MAX_MS = 500
/** A second try tells a costly expression from a pause for garbage collection. */
const TRIES = 2
/** With less of the processor's time than this, a try was held up by a busy machine, and proves nothing. */
const FAIR_MS = 400

const STEPS_PER_MS = 10_000
const CHARACTERS_PER_STEP = 32
/** Even an empty list or map takes the memory of several values. */
const STEPS_PER_OBJECT = 4
const FREE_MS = 0.5
const FREE_PASSES = 10
const RESERVE_MS = 1000
/** The share of the time between judgements which flows back into the reserve. */
const REFILL = 0.25

// Evaluation is synchronous, so the runs of one process take turns with these.
let evaluation = { label: '', steps: 0, characters: 0, ms: 0 }
let account: { readonly reserveMs: number; spentMs: number; sizeMs?: number } | undefined
let watchdog: { readonly script: Script; readonly context: Context } | undefined

/**
 * A run's budget. Work in proportion to an object's size is free, so no number of ordinary expressions uses it up.
 * The rest comes out of a reserve that all objects share.
 */
export class Budget {
  #reserveMs = RESERVE_MS
  #idleSince = performance.now()

  /** Runs `judge`, which evaluates expressions on one object. */
  meter<T>(judge: () => T): T {
    const refillMs = (performance.now() - this.#idleSince) * REFILL
    this.#reserveMs = Math.min(RESERVE_MS, Math.max(0, this.#reserveMs) + refillMs)
    account = { reserveMs: this.#reserveMs, spentMs: 0 }
    try {
      return judge()
    } finally {
      this.#reserveMs -= Math.max(0, account.spentMs - FREE_MS - (account.sizeMs ?? 0))
      this.#idleSince = performance.now()
      account = undefined
    }
  }
}

/** Evaluates one expression within the limits. `work` reports what it does through `spend` and `keep`. */
export function evaluate<T>(label: string, object: unknown, work: () => T): T {
  const name = `${textAt(object, 'kind')} ${textAt(object, 'metadata', 'name')}`.trim()
  evaluation = { label: name ? `${name}: ${label}` : label, steps: 0, characters: 0, ms: 0 }
  const result = work()
  // CEL's `||` can swallow a refusal.
  spend(0)
  if (!account) return result
  account.spentMs += Math.max(evaluation.ms, evaluation.steps / STEPS_PER_MS)
  if (account.spentMs <= FREE_MS) return result
  account.sizeMs ??=
    (descendantsOf(object).reduce<number>((sum, value) => sum + stepsFor(value), 0) * FREE_PASSES) / STEPS_PER_MS
  if (account.spentMs <= FREE_MS + account.sizeMs + account.reserveMs) return result
  throw new InputError(
    `${evaluation.label} is too costly for so many objects or changes: the run's expressions have used up their reserve of ` +
      `${RESERVE_MS} ms. Simplify it.`,
  )
}

/** Counts the values that an expression visits or makes, and the characters that it selects or makes. */
export function spend(steps: number, characters = 0): void {
  evaluation.steps += steps
  evaluation.characters += characters
  if (evaluation.steps <= MAX_STEPS && evaluation.characters <= MAX_CHARACTERS) return
  const limit = evaluation.steps > MAX_STEPS ? `${MAX_STEPS} values` : `${MAX_CHARACTERS} characters`
  throw new InputError(`${evaluation.label} needs more than the limit of ${limit} on one object. Simplify it.`)
}

/** The steps that it takes to read a value, without what it holds. */
export const stepsFor = (value: unknown): number =>
  1 + (typeof value === 'string' ? value.length / CHARACTERS_PER_STEP : 0)

/** Counts all of a value. One that holds another many times over is small, but only until it is read or copied. */
export function keep<T>(whole: T): T {
  for (const waiting: unknown[] = [whole]; waiting.length > 0;) {
    const value = waiting.pop()
    if (typeof value === 'string') spend(stepsFor(value), value.length)
    else if (value instanceof Uint8Array) spend(STEPS_PER_OBJECT, value.length)
    else if (typeof value === 'object' && value !== null) {
      const parts = Array.isArray(value) ? value : (value instanceof Map ? [...value] : Object.entries(value)).flat()
      spend(STEPS_PER_OBJECT + parts.length)
      for (const part of parts) waiting.push(part)
    }
  }
  return whole
}

function processorMsSince(usage: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(usage)
  return (user + system) / 1000
}

/**
 * For work that cannot be counted: only a script's timeout can stop a regular expression that backtracks. The script is
 * this fixed call, and never holds anything that a user or the cluster wrote.
 */
export function timed<T>(work: () => T): T {
  const vm = process.getBuiltinModule('node:vm')
  const { script, context } = (watchdog ??= { script: new vm.Script('work()'), context: vm.createContext() })
  const { label, steps, characters } = evaluation
  context.work = (): T => {
    evaluation = { label, steps, characters, ms: 0 }
    const [start, usage] = [performance.now(), process.cpuUsage()]
    const result = work()
    const ms = performance.now() - start
    // The clock also runs while the process waits its turn, and the processor's time includes other threads.
    evaluation.ms += ms > FREE_MS / 10 ? Math.min(ms, processorMsSince(usage)) : ms
    return result
  }
  try {
    for (let [tries, timeout] = [0, MAX_MS]; tries < TRIES;) {
      const usage = process.cpuUsage()
      try {
        return script.runInContext(context, { timeout, displayErrors: false }) as T
      } catch (error) {
        if (textAt(error, 'code') !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error
      }
      if (processorMsSince(usage) >= FAIR_MS) tries++
      else timeout *= 2
    }
  } finally {
    context.work = undefined
  }
  throw new InputError(
    `${label} takes more than the limit of ${MAX_MS} ms on one object. Nest fewer loops, or simplify its regular expression.`,
  )
}
