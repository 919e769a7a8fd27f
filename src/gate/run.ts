import { messageOf } from '../model/errors.js'
import type { Options } from '../model/options.js'
import type { LogTail, Report } from '../model/result.js'
import type { SecretListener } from '../model/secrets.js'
import type { Push } from '../model/target.js'
import { readSettings, type Settings } from '../options/settings.js'
import { withProbeInput } from '../options/targets/probe.js'
import { Clusters } from './clusters.js'
import { LogTails } from './logs.js'
import { planLines } from './plan.js'
import { needsProbes } from './probed-lines.js'
import { wait, type Audience } from './wait.js'

/** What the action, the command line or a program brings besides the options. */
export interface Host extends Audience {
  /** Called with each credential and exported secret, before anything can show it. */
  readonly onSecret?: SecretListener
  /** Called with what the user may want to know, and need not act on. */
  readonly onNote?: (note: string) => void
  /** Called with the next lines of a log that `--logs` shows. They can hold secrets. */
  readonly onLog?: (part: LogTail) => void
  readonly push?: Push
  /** The command line's one target line, already split. */
  readonly words?: readonly string[]
  /** Adds what no option can say, once the options have been checked. */
  readonly amend?: (settings: Settings) => Settings
}

/** Checks the options and waits. It never rejects, and leaves nothing open. */
export async function runGate(options: Options, host: Host): Promise<Report> {
  const start = performance.now()
  const elapsed = (): number => Math.round(performance.now() - start)
  const { signal = new AbortController().signal, onSecret = () => undefined, onNote = () => undefined, push } = host
  let clusters: Clusters | undefined
  try {
    const read = await readSettings(options, host.words)
    const amended = host.amend?.(read) ?? read
    const settings = { ...amended, targets: amended.targets.map((target) => withProbeInput(target, amended.probe)) }
    const probing = settings.targets.some(needsProbes)
      ? new (await import('./checks/probe.js')).ProbeChecks()
      : undefined
    clusters = new Clusters(settings, { onSecret, onNote })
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
    return { ...found, elapsedMs: elapsed(), logs: wantsLogs ? await logs.of(containers) : [] }
  } catch (error) {
    const ending = signal.aborted
      ? ({ outcome: 'cancelled' } as const)
      : ({ outcome: 'error', error: messageOf(error) } as const)
    return { ...ending, elapsedMs: elapsed(), resources: [], exports: [], warnings: [], logs: [] }
  } finally {
    clusters?.close()
  }
}
