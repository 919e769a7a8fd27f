import type { Report } from '../model/result.js'
import type { Settings } from '../options/settings.js'
import type { Clusters } from './clusters.js'
import type { Host } from './host.js'
import { LogTails } from './logs.js'
import { planLines } from './plan.js'
import { needsProbes } from './probed-lines.js'
import { wait } from './wait.js'

/** Plans the lines, waits for them, and collects their logs. `start` is when the run began. */
export async function runLines(
  settings: Settings,
  clusters: Clusters,
  host: Host & Required<Pick<Host, 'signal' | 'onSecret' | 'onNote'>>,
  start: number,
): Promise<Report> {
  const { signal, push, onSecret, onNote } = host
  const probing = settings.targets.some(needsProbes) ? new (await import('./checks/probe.js')).ProbeChecks() : undefined
  const { rules, failureGraceMs, budget } = settings
  const policy = { rules, failureGraceMs, budget, push, probing, onSecret, onNote }
  const lines = await planLines(settings, clusters, policy, signal)
  const remotes = [...clusters.used, ...(probing ? [probing.prober] : [])]
  const logs = settings.logLines > 0 ? new LogTails(settings.logLines) : undefined
  const liveLogs =
    settings.targets.some(({ showsLogs }) => showsLogs) && host.onLog
      ? new (await import('./live-logs.js')).LiveLogs(host.onLog, onNote)
      : undefined
  const plan = { lines, remotes, clusterNames: clusters.names(), timing: settings, start, logs, liveLogs }
  const { containers, ...found } = await wait(plan, host)
  await liveLogs?.close(signal)
  const wantsLogs = logs && (found.outcome === 'failed' || found.outcome === 'timeout')
  return {
    ...found,
    elapsedMs: Math.round(performance.now() - start),
    logs: wantsLogs ? await logs.of(containers) : [],
  }
}
