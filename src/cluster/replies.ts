import { fieldsAt, isFields, parseJson, textAt, type Fields } from '../model/json.js'
import { Fault, type FaultType } from '../view/fault.js'
import type { Reply } from './connection.js'

/** Far above any page of objects or watch event, and below what a string can hold. */
const MAX_REPLY_LENGTH = 400 * 2 ** 20

/** An answer other than 200, or an ERROR event in a watch. */
export class Refusal extends Fault {
  readonly status: number
  /** The server's `Status` object; empty where it answered in plain text. */
  readonly details: Fields

  constructor(status: number, details: Fields, retryAfterMs?: number) {
    const said = textAt(details, 'message').slice(0, 500)
    const type = faultType(status, said)
    const message =
      type === 'credential'
        ? 'The cluster rejected the credential (HTTP 401). It may have expired or been revoked.'
        : `The API server answered HTTP ${status}${said && `: ${said}`}`
    super(type, message, retryAfterMs)
    this.status = status
    this.details = details
  }
}

function faultType(status: number, said: string): FaultType {
  if (status === 401) return 'credential'
  if (status === 403) return 'forbidden'
  if (status === 400 || status === 422) return 'fatal'
  return /conversion webhook for|failed calling webhook/.test(said) ? 'backend' : 'server'
}

export function isRefusal(error: unknown, ...statuses: number[]): error is Refusal {
  return error instanceof Refusal && statuses.includes(error.status)
}

function checkLength(length: number): void {
  if (length > MAX_REPLY_LENGTH) throw new Fault('fatal', 'A reply of the API server is over the limit of 400 MB.')
}

/** A reply is larger than its reader has use for. */
export class Oversize extends Error {}

export interface BodyOptions {
  readonly maxLength?: number
  /** Hears the first piece of the body. */
  readonly onStart?: (text: string) => void
}

export async function textOf(reply: Reply, { maxLength = Infinity, onStart }: BodyOptions = {}): Promise<string> {
  let text = ''
  for await (const chunk of reply.body) {
    if (!text) onStart?.(chunk)
    text += chunk
    if (text.length > maxLength) throw new Oversize()
    checkLength(text.length)
  }
  return text
}

function objectIn(text: string): Fields {
  const value = parseJson(text)
  if (!isFields(value)) throw new Fault('server', 'The server answered with something other than a JSON object.')
  return value
}

export async function refusalOf(reply: Reply): Promise<Refusal> {
  return new Refusal(reply.status, fieldsAt(parseJson(await textOf(reply))), reply.retryAfterMs)
}

export async function jsonOf(reply: Reply, options?: BodyOptions): Promise<Fields> {
  if (reply.status !== 200) throw await refusalOf(reply)
  return objectIn(await textOf(reply, options))
}

/** Calls `onEvent` for each line of a watch. A stream that ends inside a line is a fault. */
export async function eachEvent(reply: Reply, onEvent: (event: Fields) => void): Promise<void> {
  if (reply.status !== 200) throw await refusalOf(reply)
  let unfinished = ''
  for await (const chunk of reply.body) {
    let from = 0
    for (let end = chunk.indexOf('\n'); end >= 0; end = chunk.indexOf('\n', from)) {
      const line = unfinished + chunk.slice(from, end)
      unfinished = ''
      from = end + 1
      if (line.trim()) onEvent(objectIn(line))
    }
    unfinished += chunk.slice(from)
    checkLength(unfinished.length)
  }
  if (unfinished.trim()) throw new Fault('server', 'A watch ended inside an event.')
}
