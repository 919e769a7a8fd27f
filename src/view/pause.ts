/** Timers overflow past 24 days. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1

/** Resolves after `ms`, or as soon as the signal aborts. */
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer)
      signal.removeEventListener('abort', end)
      resolve()
    }
    const timer = setTimeout(end, signal.aborted ? 0 : Math.min(ms, LONGEST_TIMER_MS))
    signal.addEventListener('abort', end)
  })
}

/** Doubles from 100 ms up to `capMs`, with jitter so that feeds which failed together do not return together. */
export function backoffMs(failures: number, capMs: number): number {
  return Math.min(100 * 2 ** (failures - 1), capMs) * (0.5 + Math.random() / 2)
}
