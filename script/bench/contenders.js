import { resolve } from 'node:path'
import { bundlePath, runAction, runProgram } from '../../__tests__/support/index.js'

// A contender is `{ name, start }`, where `start(options)` begins one whole process in a fresh home folder.

const LIBRARY = `require(process.argv[1]).waitFor(JSON.parse(process.argv[2])).catch(() => { process.exitCode = 1 })`

/** The `dist/` of another commit, to run in turns with this one's. */
const BASELINE = process.env.KUBE_AWAIT_BASELINE

export const DOORS = ['Action', 'Command', 'Library']

/** The product through each of its doors. `lines` are target lines, and `variant` tells them from a work's others. */
export function product(lines, { timeout = '10m', variant, options } = {}) {
  const resources = lines.join('\n')
  const commandLine = ['--resources', '-', '--timeout', timeout]
  const node = (args, all) => runProgram(process.execPath, args, all)
  const doorsOf = (pathOf) =>
    [
      (all) =>
        runAction({ resources, timeout }, { ...all, bundle: pathOf('action'), env: { ...all.env, RUNNER_DEBUG: '' } }),
      (all) => node([pathOf('cli'), ...commandLine], { ...all, stdin: resources }),
      (all) => node(['-e', LIBRARY, pathOf('library'), JSON.stringify({ resources, timeout })], all),
    ].map((start, index) => {
      const door = DOORS[index]
      return { name: [door, variant].filter(Boolean).join(', '), door, variant, options, start }
    })
  const baseline = BASELINE ? doorsOf((name) => resolve(BASELINE, name, 'index.js')) : []
  return [
    ...doorsOf(bundlePath),
    ...baseline.map((one) => ({ ...one, name: `${one.name}, baseline`, door: undefined })),
  ]
}

export const program = (name, command, args, more) => ({
  name,
  start: (options) => runProgram(command, args, { ...options, ...more }),
})

export const kubectlWait = (...args) =>
  program('`kubectl wait`', 'kubectl', ['wait', '--for=condition=Available', ...args])

export const rolloutStatus = (...args) => program('`kubectl rollout status`', 'kubectl', ['rollout', 'status', ...args])

/** `lines` are each the arguments of one command, after `common`. */
export const parallelKubectl = (lines, ...common) => ({
  ...program(`\`${['xargs -P16 kubectl', ...common].join(' ')}\``, 'xargs', ['-P16', '-L1', 'kubectl', ...common], {
    stdin: lines.join('\n'),
  }),
  spawns: true,
})

export const parallelRollouts = (lines) => parallelKubectl(lines, 'rollout', 'status')

export const bareNode = program('`node -e 0`', process.execPath, ['-e', '0'])

const rawProgram = (request) => `
  const { clusters: [{ cluster }], users: [{ user }] } = JSON.parse(require('node:fs').readFileSync('.kube/config'))
  const [path, ca] = [process.argv[1], Buffer.from(cluster['certificate-authority-data'], 'base64')]
  const headers = { authorization: 'Bearer ' + user.token }
  async function read(response) {
    let text = ''
    for await (const chunk of response.setEncoding('utf8')) text += chunk
    process.exit(JSON.parse(text).items ? 0 : 1)
  }
  ${request}`

const OVER_HTTP1 = rawProgram(`require('node:https').get(cluster.server + path, { ca, headers }, read)`)
const OVER_HTTP2 = rawProgram(
  `read(require('node:http2').connect(cluster.server, { ca }).request({ ...headers, ':path': path }))`,
)

/** What Node needs to fetch and parse one list, with no checks and no judgement. */
export const rawRead = (path) => program('one bare list in Node', process.execPath, ['-e', OVER_HTTP1, path])
export const rawHttp2Read = (path) => program('the same over HTTP/2', process.execPath, ['-e', OVER_HTTP2, path])
