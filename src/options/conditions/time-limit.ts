import { createContext, Script, type Context } from 'node:vm'
import { InputError } from '../../model/errors.js'
import { textAt } from '../../model/json.js'

const LIMIT_MS = 500
/** A second try tells a costly expression from a process that was held up. */
const TRIES = 2

let watchdog: { readonly script: Script; readonly context: Context } | undefined

/**
 * Runs `work`, or refuses it as too costly. Only a script's timeout can stop a regular expression that backtracks;
 * the script is this fixed call, and never holds anything that a user or the cluster wrote.
 */
export function withinTimeLimit<T>(label: string, work: () => T): T {
  const { script, context } = (watchdog ??= { script: new Script('work()'), context: createContext() })
  context.work = work
  try {
    for (let tries = 0; tries < TRIES; tries++) {
      try {
        return script.runInContext(context, { timeout: LIMIT_MS, displayErrors: false }) as T
      } catch (error) {
        if (textAt(error, 'code') !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error
      }
    }
  } finally {
    context.work = undefined
  }
  throw new InputError(
    `${label} takes more than the limit of ${LIMIT_MS} ms on one object. Nest fewer loops, or simplify its regular expression.`,
  )
}
