import { textAt, type Fields } from '../../model/json.js'
import type { Attempt } from '../../view/reading.js'
import type { Client } from '../client.js'
import { acceptFor, listPath, type Scope } from './scope.js'

const PAGE_SIZE = 500
/** A list of one of Kubernetes' own kinds names its next page before its items. */
const EARLY_TOKEN = /^\{[^[]{0,1000}?"continue":"([\w-]+)"/

interface PageOptions extends Attempt {
  readonly maxLength?: number
  readonly pageSize?: number
  /** No page is asked for ahead. */
  readonly oneByOne: boolean
}

/** Reads the pages of one consistent list. The server prepares the next while this one arrives and is parsed. */
export async function eachPage(
  client: Client,
  scope: Scope,
  options: PageOptions,
  onPage: (page: Fields) => void,
): Promise<void> {
  const accept = acceptFor(scope, 'PartialObjectMetadataList')
  function ask(token: string, signal = options.signal) {
    let onStart: (text: string) => void = () => undefined
    const start = new Promise<string>((resolve) => (onStart = resolve))
    const path = listPath(scope, { limit: options.pageSize ?? PAGE_SIZE, continue: token })
    const page = client.json(path, { ...options, signal, accept, onStart })
    page.catch(() => {
      onStart('')
    })
    return { token, start, page }
  }

  const over = new AbortController()
  try {
    for (let current = ask(''); ;) {
      const early = options.oneByOne ? undefined : EARLY_TOKEN.exec(await current.start)?.[1]
      const ahead = early ? ask(early, AbortSignal.any([options.signal, over.signal])) : undefined
      // No variable here holds a page, or it would live on beside the next and reach the old generation.
      const token = await current.page.then((page) => {
        onPage(page)
        return textAt(page, 'metadata', 'continue')
      })
      if (!token) return
      current = ahead?.token === token ? ahead : ask(token)
    }
  } finally {
    // A list that breaks is read again from its start, and the page ahead would load beside that.
    over.abort(null)
  }
}
