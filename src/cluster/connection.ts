export interface RequestOptions {
  readonly accept: string
  readonly signal: AbortSignal
  /** The longest silence, from connecting to the last byte, before the request counts as unreachable. */
  readonly idleMs: number
}

export interface Reply {
  readonly status: number
  readonly retryAfterMs?: number
  /** Decompressed, decoded text. It throws a `Fault` if the stream is cut or goes silent. */
  readonly body: AsyncIterable<string>
}

/** An authenticated way to send GET requests, and nothing else, to one API server. */
export interface Connection {
  /** The server's URL, with any path prefix and no trailing slash. */
  readonly server: string
  /** The context's name, or the server's host without one. */
  readonly label: string
  /** The context's namespace, or `default`. */
  readonly namespace: string
  /** Resolves if requests turn out to share one connection, so that many at once cost no handshakes. */
  readonly multiplexed: Promise<void>
  /**
   * `path` is encoded and starts with a slash. Any HTTP status resolves, and no redirect is followed. After a 401 the
   * credential is renewed and tried once more, where it can be renewed. Every other failure is a `Fault`.
   */
  get(path: string, options: RequestOptions): Promise<Reply>
  /** Further requests get new connections, since the present ones may have been dropped on the way without a word. */
  dropIdleSockets(): void
  /** Ends every socket, timer and plugin. */
  close(): void
}
