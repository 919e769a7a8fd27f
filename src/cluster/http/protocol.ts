import type { IncomingHttpHeaders, OutgoingHttpHeaders } from 'node:http'
import type { Readable } from 'node:stream'

// What HTTP/1.1 and HTTP/2 have in common, so that nothing above them knows which is spoken.

export interface Request {
  readonly method: 'GET' | 'POST'
  readonly path: string
  readonly headers: OutgoingHttpHeaders
  readonly body?: string
  /** Ends the request at any stage. A connection whose answer was read to its end is not touched. */
  readonly signal: AbortSignal
}

export interface Response {
  readonly status: number
  readonly headers: IncomingHttpHeaders
  readonly body: Readable
  /** Why the body broke off, where its stream may not tell. */
  readonly breakage?: () => Error | undefined
}

/** The server gave up a connection just as it was taken, so another may do better at once. */
export class Unserved extends Error {
  override readonly name = 'Unserved'
}

/** Loaded on demand, so that this can happen while the server prepares its first answer. */
export const loadZlib = () => process.getBuiltinModule('node:zlib')

export const CUT = 'the connection was cut'
