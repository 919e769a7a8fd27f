// A stand-in for the part of GitHub's API that keeps comments. comment.test.js checks it against Octokit's types.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'

/** @typedef {import('@octokit/types').Endpoints} Endpoints */
/** @typedef {Endpoints['GET /repos/{owner}/{repo}/issues/{issue_number}/comments']['response']['data'][number]} Full */
/** @typedef {Pick<NonNullable<Full['user']>, 'login' | 'type'>} User */
/** @typedef {Pick<Full, 'id' | 'body'> & { user: User | null }} Comment */
/** @typedef {{ status: 403 | 404 | 422, data: { message: string } }} Refusal */
/**
 * @typedef {{ [Route in keyof Endpoints]?: (parameters: Endpoints[Route]['parameters']) =>
 *   Refusal | { status: Endpoints[Route]['response']['status'], data: Comment[] | Comment | User } }} Routes
 */

export const JOB_USER = { login: 'github-actions[bot]', type: 'Bot' }

/** @type {Refusal} */
const FORBIDDEN = { status: 403, data: { message: 'Resource not accessible by integration' } }
/** @type {Refusal} */
const NOT_FOUND = { status: 404, data: { message: 'Not Found' } }
/** @type {Refusal} */
const TOO_LONG = { status: 422, data: { message: 'Body is too long (maximum is 65536 characters)' } }

/**
 * Serves pull request 7 of acme/shop to the token of `user`.
 * @param {{ user?: User, comments?: Comment[], readOnly?: boolean, silent?: boolean }} options
 */
export async function startGitHub({ user = JOB_USER, comments = [], readOnly = false, silent = false } = {}) {
  /** @param {string} body */
  const refusalOf = (body) => (readOnly ? FORBIDDEN : body.length > 65_536 ? TOO_LONG : undefined)

  /** @type {Routes} */
  const routes = {
    'GET /user': () => (user.type === 'Bot' ? FORBIDDEN : { status: 200, data: user }),
    'GET /repos/{owner}/{repo}/issues/{issue_number}/comments': ({ page = 1, per_page = 30 }) => {
      const size = Math.min(per_page, 100)
      return { status: 200, data: comments.slice((page - 1) * size, page * size) }
    },
    'POST /repos/{owner}/{repo}/issues/{issue_number}/comments': ({ body }) => {
      const comment = { id: comments.length + 1, body, user }
      if (!refusalOf(body)) comments.push(comment)
      return refusalOf(body) ?? { status: 201, data: comment }
    },
    'PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}': ({ comment_id, body }) => {
      const comment = comments.find(({ id }) => id === comment_id)
      return comment ? (refusalOf(body) ?? { status: 200, data: Object.assign(comment, { body }) }) : NOT_FOUND
    },
  }

  const server = createServer(async (request, response) => {
    if (silent) return
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://127.0.0.1')
    const route = `${request.method} ${pathname}`
      .replace('/acme/shop/', '/{owner}/{repo}/')
      .replace('/issues/7/', '/issues/{issue_number}/')
      .replace(/\d+$/, '{comment_id}')
    const parameters = {
      ...Object.fromEntries([...searchParams].map(([name, value]) => [name, Number(value)])),
      ...JSON.parse((await text(request)) || '{}'),
      comment_id: Number(pathname.split('/').at(-1)),
    }
    const handler = request.headers.authorization ? Reflect.get(routes, route) : undefined
    const { status, data } = handler?.(parameters) ?? NOT_FOUND
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(data))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address())
  return { url: `http://127.0.0.1:${port}`, comments, stop: () => server.close().closeAllConnections() }
}
