export type FaultType =
  /** No answer: refused, reset, silent, or a proxy that will not tunnel. */
  | 'unreachable'
  /** The server's certificate is not trusted. */
  | 'untrusted'
  /** A 401, or a credential that could not be had this time. */
  | 'credential'
  | 'forbidden'
  /** 429, 5xx, or an answer that makes no sense. */
  | 'server'
  /** The server is well, but a webhook or aggregated API behind it is not yet. */
  | 'backend'
  /** Trying again cannot help: a missing plugin, a selector that the server refuses. */
  | 'fatal'

/** Why a read failed. The message is for the user and holds no credential. */
export class Fault extends Error {
  override readonly name = 'Fault'
  readonly type: FaultType
  readonly retryAfterMs: number

  constructor(type: FaultType, message: string, retryAfterMs = 0) {
    super(message)
    this.type = type
    this.retryAfterMs = retryAfterMs
  }
}
