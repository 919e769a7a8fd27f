import { textAt } from '../model/json.js'
import type { Link } from './link.js'
import { Reading, type Attempt, type Grant } from './reading.js'
import { refusalOf } from './replies.js'

const PROXY_PATH = /^\/api\/v1\/(?:namespaces\/([^/]+)\/)?(services|pods|nodes)\/([^/]+)\/proxy(?:[/?]|$)/

function grantFor(path: string): Grant {
  const [, namespace = '', plural, name] = PROXY_PATH.exec(path) ?? []
  return plural ? { group: '', plural: `${plural}/proxy`, namespace, name } : { url: path.replace(/\?.*/s, '') }
}

/** The HTTP status of a path on the API server. The body can be anything, so it is never kept. */
export class Probe extends Reading {
  readonly grant: Grant
  readonly #path: string
  status = 0

  constructor(link: Link, path: string) {
    super(link)
    this.#path = path
    this.grant = grantFor(path)
  }

  protected async read(attempt: Attempt): Promise<void> {
    const reply = await this.link.connection.get(this.#path, { ...attempt, accept: '*/*' })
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
    this.newestChange = reply.status === this.status ? -Infinity : Infinity
    if (reply.status === this.status) return
    this.status = reply.status
    this.publishAll()
  }
}
