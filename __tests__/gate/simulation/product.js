// All that the simulation knows of src/: it calls the library, and replaces either the connection or two of Node's
// functions under it.
import { jest } from '@jest/globals'
import net from 'node:net'
import { Transform } from 'node:stream'
import zlib from 'node:zlib'
import { Fault } from '../../../src/view/fault.js'

/** Node's own unpacks on other threads, which finish in any order. */
function createGunzip() {
  let [packed, given] = [Buffer.alloc(0), 0]
  const unpack = (finishFlush, done) => {
    let all
    try {
      all = zlib.gunzipSync(packed, { finishFlush })
    } catch (error) {
      return done(error)
    }
    const fresh = all.subarray(given)
    given = all.length
    done(null, fresh)
  }
  return new Transform({
    transform(chunk, _, done) {
      packed = Buffer.concat([packed, chunk])
      unpack(zlib.constants.Z_SYNC_FLUSH, done)
    },
    flush: (done) => unpack(zlib.constants.Z_FINISH, done),
  })
}

const connect = jest.fn()
jest.unstable_mockModule('node:net', () => ({ ...net, connect }))
// Jest gives each test file its own `process`.
const { getBuiltinModule } = process
process.getBuiltinModule = (name) => (name === 'node:zlib' ? { ...zlib, createGunzip } : getBuiltinModule(name))
Object.assign(process.env, { NO_PROXY: '*', DISABLE_HTTP2: '' })

const access = await import('../../../src/cluster/access.js')
const loadAccess = jest.fn()
jest.unstable_mockModule('../../../src/cluster/access.js', () => ({ loadAccess }))
const { waitFor, WaitError } = await import('../../../src/index.js')
// The library loads these on demand, which takes real time.
await import('../../../src/gate/lines.js')
await import('../../../src/cluster/http/tunnel.js')

/** What a connection throws when it gets no whole answer. */
export const unreachable = () => new Fault('unreachable', 'Cannot reach the cluster.')

/** The result of a wait with the library's `options`, however it ends. */
function resultOf(options) {
  return waitFor(options).catch((error) => {
    if (error instanceof WaitError) return error.result
    throw error
  })
}

export function waitThrough(connection, options) {
  loadAccess.mockReset().mockResolvedValue({ connect: async () => connection })
  return resultOf({ server: connection.server, ...options })
}

export async function waitOver(network, options) {
  loadAccess.mockReset().mockImplementation(access.loadAccess)
  connect.mockReset().mockImplementation(network.connect)
  const kubeconfig = JSON.stringify({
    'current-context': 'simulated',
    contexts: [{ name: 'simulated', context: { cluster: 'simulated', user: 'reader' } }],
    clusters: [{ name: 'simulated', cluster: network.cluster }],
    users: [{ name: 'reader', user: { token: 'simulated-token' } }],
  })
  const result = await resultOf({ kubeconfig, ...options })
  return { ...result, openConnections: await network.close() }
}
