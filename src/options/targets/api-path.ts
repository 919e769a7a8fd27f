import { InputError } from '../../model/errors.js'
import type { Subject } from '../../model/target.js'
import { quote } from '../../model/text.js'

const OBJECT_PATH = /\/(?:api|apis\/([^/]+))\/([^/]+)(?:\/namespaces\/([^/]+))?\/([^/]+)\/([^/]+)\/?$/

export const isPath = (word: string): boolean => word.startsWith('/') || /^[a-z]{1,10}:\/\//i.test(word)

/** An API path, or a URL on the cluster's server. */
export function parsePath(word: string): Subject {
  const isUrl = !word.startsWith('/')
  // No message shows a URL or a query, since either can hold a credential.
  if (isUrl && (!/^https?:/i.test(word) || !URL.canParse(word))) {
    throw new InputError('The URL is not valid. Write it like https://HOST/apis/GROUP/VERSION/…, or as the path alone.')
  }
  const url = isUrl ? new URL(word) : undefined
  if (url?.username || url?.password) throw new InputError('A URL cannot hold a credential. Use the token input.')
  const path = url ? url.pathname + url.search : word
  const [route = '', query = ''] = path.split('?')
  if (/[^!-~]|[\\#]/.test(path) || /^\/\/|\/(?:\.|%2e){1,2}(?:\/|$)/i.test(route) || !isDecodable(route)) {
    throw new InputError(
      `${quote(route)} is not an API path. That has no "..", spaces, stray "%", "\\", "#" or leading "//".`,
    )
  }
  if (/^(?:true|1)$/i.test(new URLSearchParams(query).get('watch') ?? '')) {
    throw new InputError(`${quote(route)}: leave out the watch parameter, since that answer never ends.`)
  }
  return url ? { type: 'path', path, url: url.origin + path } : { type: 'path', path }
}

/** Whether a path can name an object. A server's own prefix, as Rancher has, may come first. */
export function mayNameObject(path: string): boolean {
  const [route = ''] = path.split('?')
  return OBJECT_PATH.test(route.replace(/\/status\/?$/, '')) || OBJECT_PATH.test(route)
}

function isDecodable(route: string): boolean {
  try {
    decodeURIComponent(route)
    return true
  } catch {
    return false
  }
}
