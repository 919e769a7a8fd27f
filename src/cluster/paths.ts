import { textAt } from '../model/json.js'
import type { ContainerRef, LogTail } from '../model/result.js'
import type { Attempt } from '../view/reading.js'
import { ApiReading, type Client } from './client.js'
import type { Connection } from './connection.js'
import { refusalOf, textOf } from './replies.js'
import type { Grant } from './role.js'

// What the API server serves that is no object: the status of any path, and containers' logs.

const PROXY_PATH = /^\/api\/v1\/(?:namespaces\/([^/]+)\/)?(services|pods|nodes)\/([^/]+)\/proxy(?:[/?]|$)/

function grantFor(path: string): Grant {
  const [, namespace = '', plural, name] = PROXY_PATH.exec(path) ?? []
  return plural ? { group: '', plural: `${plural}/proxy`, namespace, name } : { url: path.replace(/\?.*/s, '') }
}

/** The HTTP status of a path on the API server. The body can be anything, so it is never kept. */
export class PathStatus extends ApiReading {
  readonly grant: Grant
  readonly #path: string
  status = 0

  constructor(client: Client, path: string) {
    super(client)
    this.#path = path
    this.grant = grantFor(path)
  }

  protected async read(attempt: Attempt): Promise<void> {
    const reply = await this.remote.connection.get(this.#path, { ...attempt, accept: '*/*' })
    if (reply.status === 401 || reply.status === 403) {
      const refusal = await refusalOf(reply)
      // Behind a proxy path, the refusal can also be the application's own.
      if (textAt(refusal.details, 'kind') === 'Status') throw refusal
    } else {
      // Ending the iterator closes a body that would never end.
      const body = reply.body[Symbol.asyncIterator]()
      await body.next()
      await body.return?.()
    }
    if (reply.status === this.status) return
    this.noteChange(Infinity)
    this.status = reply.status
    this.publishAll()
  }
}

const LOG_PATIENCE_MS = 3000
const MAX_LOG_BYTES = 256 * 1024

export function logPathOf({ namespace, pod, container, previous }: ContainerRef, more: Record<string, string>): string {
  const query = new URLSearchParams({ container, previous: String(previous), ...more })
  return `/api/v1/namespaces/${encodeURIComponent(namespace)}/pods/${encodeURIComponent(pod)}/log?${query.toString()}`
}

/** The end of a container's log, or a line that says why it cannot be had. */
export async function readLogTail(connection: Connection, container: ContainerRef, lines: number): Promise<LogTail> {
  const path = logPathOf(container, { tailLines: String(lines), limitBytes: String(MAX_LOG_BYTES) })
  const options = { accept: '*/*', signal: AbortSignal.timeout(LOG_PATIENCE_MS), idleMs: LOG_PATIENCE_MS }
  const unread = (why: string): LogTail => ({
    ...container,
    lines: [`(the log could not be read: ${why})`],
    isUnread: true,
  })
  try {
    const reply = await connection.get(path, options)
    const text = await textOf(reply)
    if (reply.status === 403) return unread('it takes "get" on pods/log')
    // A kubelet that has removed the container still answers 200.
    const isUnread = /^\s*$|^unable to retrieve container logs/.test(text) || undefined
    return reply.status === 200
      ? { ...container, lines: text.trimEnd().split(/\r?\n/), isUnread }
      : unread(`HTTP ${reply.status}`)
  } catch {
    return unread('no answer in time')
  }
}
