// All that the simulation knows of src/: it calls the library, and replaces only the connection.
import { jest } from '@jest/globals'
import { Fault } from '../../../src/view/fault.js'

const connect = jest.fn()
jest.unstable_mockModule('../../../src/cluster/access.js', () => ({ loadAccess: async () => ({ connect }) }))
const { waitFor, WaitError } = await import('../../../src/index.js')
// The library loads this on demand, which takes real time.
await import('../../../src/gate/lines.js')

/** What a connection throws when it gets no answer. */
export const unreachable = (why) => new Fault('unreachable', `Cannot reach the cluster: ${why}`)

/** The result of a wait with the library's `options`, however it ends. */
export function waitThrough(connection, options) {
  connect.mockReset().mockResolvedValue(Object.assign(connection, { connectAhead: async () => undefined }))
  return waitFor({ server: connection.server, ...options }).catch((error) => {
    if (error instanceof WaitError) return error.result
    throw error
  })
}
