import { createHash } from 'node:crypto'
import { request, type IncomingMessage } from 'node:http'
import { VERSION } from '../model/version.js'
import { withConnection, type Endpoint, type Patience } from './connect.js'

const MOST_BYTES = 1_000_000

/** All that is kept of an answer. */
export interface PageAnswer {
  readonly status: number
  /** To follow, never to show. */
  readonly location?: string
  /** The first of the wanted texts that neither its headers nor its body have. */
  readonly lacking?: string
  /** Equal for two 404s that say the same, each of its own host and request. */
  readonly digest?: string
  readonly expires?: string
}

/** The start of the body: up to the limit, to a break in the connection, or until `isEnough`. */
async function readBody(response: IncomingMessage, isEnough: (body: Buffer, from: number) => boolean): Promise<Buffer> {
  let body = Buffer.alloc(0)
  let size = 0
  try {
    for await (const chunk of response as AsyncIterable<Buffer>) {
      const from = size
      if (size + chunk.length > body.length)
        body = Buffer.concat([body], Math.min(2 * (size + chunk.length), MOST_BYTES))
      size += chunk.copy(body, size)
      if (isEnough(body.subarray(0, size), from) || size === MOST_BYTES) break
    }
  } catch {
    // A stream that never ends is judged by what it has sent.
  }
  return body.subarray(0, size)
}

/** Words with a digit are left out, since a controller's own page may have a time or the request's id. */
function digestOf(body: Buffer, host: string): string {
  const words = body.toString('latin1').replaceAll(host, '')
  const page = words.replace(/[\w-]+/g, (word) => (/\d/.test(word) ? '0' : word))
  return createHash('sha256').update(page).digest('hex')
}

/** One GET on a new connection, with nothing that could identify the runner. `url` gives the Host header and the path. */
export function get(url: URL, endpoint: Endpoint, texts: readonly string[], patience: Patience): Promise<PageAnswer> {
  return withConnection(endpoint, patience, async ({ socket, expires }) => {
    const headers = { Host: url.host, 'User-Agent': `kube-await/${VERSION}`, Accept: '*/*', Connection: 'close' }
    const asking = request({
      path: url.pathname + url.search,
      headers,
      maxHeaderSize: 65_536,
      createConnection: () => socket,
    })
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      // A 101 is no `response` to Node, which would close the connection without a word.
      asking.on('response', resolve).on('upgrade', resolve).on('error', reject).end()
    })
    const { statusCode: status = 0, rawHeaders } = response

    // Node reads headers as Latin-1.
    const head = Buffer.from(rawHeaders.map((part, index) => part + (index % 2 ? '\n' : ': ')).join(''), 'latin1')
    let lacking = texts.filter((text) => !head.includes(text))
    const isEnough = (body: Buffer, from: number): boolean => {
      lacking = lacking.filter((text) => !body.includes(text, Math.max(0, from - Buffer.byteLength(text))))
      return lacking.length === 0 && status !== 404
    }
    const body = lacking.length > 0 || status === 404 ? await readBody(response, isEnough) : undefined
    const digest = body && status === 404 ? digestOf(body, url.hostname) : undefined
    return { status, location: response.headers.location, lacking: lacking[0], digest, expires }
  })
}
