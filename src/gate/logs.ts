import type { Cluster } from '../cluster/cluster.js'
import { readLogTail } from '../cluster/paths.js'
import type { ContainerRef, Finding, LogTail } from '../model/result.js'
import type { Item } from './item.js'

const MAX_SHOWN = 5
const MAX_KEPT = 40

const keyOf = (cluster: Cluster, container: ContainerRef): string => `${cluster.id} ${JSON.stringify(container)}`

/** The ends of failing containers' logs. That of a crash is read when it is seen, since its pod may not last. */
export class LogTails {
  readonly #lines: number
  readonly #crashes = new Map<string, { readonly text: string; readonly tail: Promise<LogTail> }>()

  constructor(lines: number) {
    this.#lines = lines
  }

  /** Reads once for each crash, however many items find it. */
  note({ check: { cluster } }: Item, findings: readonly Finding[]): void {
    for (const { container, isCrash, text } of findings) {
      if (!cluster || !container || !isCrash) continue
      const key = keyOf(cluster, container)
      const earlier = this.#crashes.get(key)
      if (earlier?.text === text) continue
      const tail = this.#read(cluster, container).then((read) => (read.isUnread && earlier ? earlier.tail : read))
      this.#crashes.delete(key)
      this.#crashes.set(key, { text, tail })
    }
    for (const key of [...this.#crashes.keys()].slice(0, -MAX_KEPT)) this.#crashes.delete(key)
  }

  of(containers: readonly (readonly [Cluster, ContainerRef])[]): Promise<LogTail[]> {
    const distinct = [...new Map(containers.map((one) => [keyOf(...one), one]))].slice(0, MAX_SHOWN)
    return Promise.all(
      distinct.map(async ([key, [cluster, container]]) => {
        const kept = await this.#crashes.get(key)?.tail
        return kept && !kept.isUnread ? kept : this.#read(cluster, container)
      }),
    )
  }

  #read({ connection }: Cluster, container: ContainerRef): Promise<LogTail> {
    return readLogTail(connection, container, this.#lines)
  }
}
