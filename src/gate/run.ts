import { messageOf } from '../model/errors.js'
import type { Options } from '../model/options.js'
import type { Report } from '../model/result.js'
import { readSettings } from '../options/settings.js'
import { withProbeInput } from '../options/targets/probe.js'
import { Clusters } from './clusters.js'
import type { Host } from './host.js'
import { runLines } from './lines.js'

/** Checks the options and waits. It never rejects, and leaves nothing open. */
export async function runGate(options: Options, host: Host): Promise<Report> {
  const start = performance.now()
  const { signal = new AbortController().signal, onSecret = () => undefined, onNote = () => undefined } = host
  let clusters: Clusters | undefined
  try {
    const read = await readSettings(options, host.words)
    const amended = host.amend?.(read) ?? read
    const settings = { ...amended, targets: amended.targets.map((target) => withProbeInput(target, amended.probe)) }
    clusters = new Clusters(settings, { onSecret, onNote })
    // The loop and the kinds are most of the code, and a bundle loads them while the first packet is on its way.
    if (!signal.aborted) await clusters.connectAhead()
    return await runLines(settings, clusters, { ...host, signal, onSecret, onNote }, start)
  } catch (error) {
    const ending = signal.aborted
      ? ({ outcome: 'cancelled' } as const)
      : ({ outcome: 'error', error: messageOf(error) } as const)
    const elapsedMs = Math.round(performance.now() - start)
    return { ...ending, elapsedMs, resources: [], exports: [], warnings: [], logs: [] }
  } finally {
    clusters?.close()
  }
}
