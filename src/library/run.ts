import type { Host } from '../gate/host.js'
import { runGate } from '../gate/run.js'
import { messageOf } from '../model/errors.js'
import { at, textAt } from '../model/json.js'
import type { Report } from '../model/result.js'
import { capYoungGeneration } from '../process/heap.js'
import { emptyReport } from '../report/result.js'
import { Secrets } from '../report/secrets.js'
import { misuseOf, type LISTENERS, type WaitOptions } from './options.js'

/** Runs the gate for a program, with secrets out of all that it hears. `thrown` holds what a listener threw. */
export async function runWait(
  options: WaitOptions,
  host: Host = {},
  secrets = new Secrets(),
): Promise<{ report: Report; thrown?: { cause: unknown } }> {
  const misuse = misuseOf(options)
  if (misuse) return { report: emptyReport('error', 0, misuse) }

  const { signal, onProgress, onNote, onLog, ...settings } = options
  const listener = new AbortController()
  const tell = (name: (typeof LISTENERS)[number], call: () => unknown): void => {
    const failed = (thrown: unknown): void => {
      listener.abort({ name, thrown })
    }
    try {
      Promise.resolve(call()).catch(failed)
    } catch (thrown) {
      failed(thrown)
    }
  }
  const uncap = capYoungGeneration()
  const found = await runGate(settings, {
    ...host,
    signal: signal ? AbortSignal.any([signal, listener.signal]) : listener.signal,
    onSecret: (secret) => {
      secrets.add(secret)
    },
    onNote: (note) => {
      tell('onNote', () => onNote?.(secrets.redact(note)))
    },
    onLog:
      onLog &&
      ((part) => {
        tell('onLog', () => onLog(secrets.redactLog(part)))
      }),
    onProgress:
      onProgress &&
      ((progress) => {
        tell('onProgress', () => onProgress(secrets.redactProgress(progress)))
      }),
  })
  uncap()

  const cause = at(listener.signal.reason, 'thrown')
  const ending: Report = listener.signal.aborted
    ? { ...found, outcome: 'error', error: `${textAt(listener.signal.reason, 'name')} threw: ${messageOf(cause)}` }
    : found
  return { report: secrets.redactReport(ending), thrown: listener.signal.aborted ? { cause } : undefined }
}
