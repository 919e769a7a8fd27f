import { stripVTControlCharacters } from 'node:util'
import { LogStream } from '../cluster/log-stream.js'
import type { LogTail } from '../model/result.js'
import { pause } from '../view/pause.js'
import type { Item } from './item.js'

const MAX_STREAMS = 20
/** How long an ending waits for the last lines. */
const PATIENCE_MS = 5000

/** What `--logs` shows. No verdict rests on it, and no report holds any of it. */
export class LiveLogs {
  readonly #streams = new Map<string, LogStream>()
  readonly #onLog: (part: LogTail) => void
  readonly #onNote: (note: string) => void
  #isFull = false
  #isOver = false

  constructor(onLog: (part: LogTail) => void, onNote: (note: string) => void) {
    this.#onLog = onLog
    this.#onNote = onNote
  }

  update(items: readonly Item[]): void {
    const present = new Set<string>()
    for (const { check, judgement } of items) {
      for (const { id, container, hasEnded } of judgement?.runs ?? []) {
        present.add(id)
        if (check.cluster && !this.#streams.has(id) && this.#hasRoom()) {
          const pass = (lines: readonly string[]): void => {
            // Colours go before secrets are looked for, since one could split a secret.
            if (!this.#isOver) this.#onLog({ ...container, lines: lines.map(stripVTControlCharacters) })
          }
          this.#streams.set(id, new LogStream(check.cluster.connection, container, pass))
        }
        if (hasEnded) this.#streams.get(id)?.end()
      }
    }
    for (const [id, stream] of this.#streams) if (!present.has(id)) stream.lose()
  }

  /** Passes on what has been written up to now, unless the signal cuts that short, and leaves nothing open. */
  async close(signal: AbortSignal): Promise<void> {
    const streams = [...this.#streams.values()]
    const finished = new AbortController()
    for (const stream of streams) stream.finish()
    const all = Promise.all(streams.map(({ done }) => done))
    await Promise.race([all, pause(PATIENCE_MS, AbortSignal.any([signal, finished.signal]))])
    finished.abort()
    for (const stream of streams) stream.stop()
    if (!signal.aborted) await all
    this.#isOver = true
  }

  #hasRoom(): boolean {
    if (this.#streams.size < MAX_STREAMS) return true
    if (!this.#isFull) this.#onNote(`--logs shows ${MAX_STREAMS} containers at most, so the others are left out.`)
    this.#isFull = true
    return false
  }
}
