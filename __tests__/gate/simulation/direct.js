import { PassThrough } from 'node:stream'
import { unreachable } from './product.js'

/** A `Connection` that calls a request handler with no HTTP in between, which is several times as fast. */
export function directConnection(handler) {
  const get = (url, { signal, idleMs }) =>
    new Promise((resolve, reject) => {
      const response = new PassThrough({ encoding: 'utf8' })
      const stop = () => response.destroy()
      let silence = setTimeout(stop, signal.aborted ? 0 : idleMs)
      async function* read() {
        try {
          for await (const text of response) {
            clearTimeout(silence)
            silence = setTimeout(stop, idleMs)
            yield text
          }
        } catch {
          throw unreachable()
        }
      }
      response.writeHead = (status, { 'retry-after': seconds = 0 } = {}) => {
        resolve({ status, retryAfterMs: seconds * 1000, body: read() })
        return response
      }
      response.flushHeaders = () => undefined
      signal.addEventListener('abort', stop)
      response.on('close', () => {
        clearTimeout(silence)
        signal.removeEventListener('abort', stop)
        if (!response.readableEnded) reject(unreachable())
      })
      void handler({ url, headers: {} }, response)
    })
  return {
    server: 'https://cluster.test',
    label: 'simulated',
    description: 'a simulated server',
    namespace: 'default',
    multiplexed: Promise.resolve(),
    async connectAhead() {},
    dropIdleSockets() {},
    close() {},
    get,
  }
}
