import type { ContainerRef, LogTail } from '../model/result.js'
import type { Connection } from './connection.js'
import { textOf } from './replies.js'

const PATIENCE_MS = 3000
const MAX_BYTES = 256 * 1024

/** The end of a container's log, or a line that says why it cannot be had. */
export async function readLogTail(connection: Connection, container: ContainerRef, lines: number): Promise<LogTail> {
  const query = new URLSearchParams({
    container: container.container,
    previous: String(container.previous),
    tailLines: String(lines),
    limitBytes: String(MAX_BYTES),
  })
  const pod = `/api/v1/namespaces/${encodeURIComponent(container.namespace)}/pods/${encodeURIComponent(container.pod)}`
  const options = { accept: '*/*', signal: AbortSignal.timeout(PATIENCE_MS), idleMs: PATIENCE_MS }
  const unread = (why: string): LogTail => ({ ...container, lines: [`(the log could not be read: ${why})`] })
  try {
    const reply = await connection.get(`${pod}/log?${query.toString()}`, options)
    const text = await textOf(reply)
    if (reply.status === 403) return unread('it takes "get" on pods/log')
    return reply.status === 200
      ? { ...container, lines: text.trimEnd().split(/\r?\n/) }
      : unread(`HTTP ${reply.status}`)
  } catch {
    return unread('no answer in time')
  }
}
