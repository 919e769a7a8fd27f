import { performance } from 'node:perf_hooks'
import { pause } from '../view/pause.js'

const idleMs = (): number => performance.eventLoopUtilization().idle

/**
 * Resolves once the process has had nothing to do for `ms` in all, or as soon as the signal aborts. While the runner is
 * what is slow, no site is silent, and more connections would only make it slower.
 */
export async function pauseIdle(ms: number, signal: AbortSignal): Promise<void> {
  const until = idleMs() + ms
  do await pause(Math.max(Math.ceil(until - idleMs()), 20), signal)
  while (idleMs() < until && !signal.aborted)
}
