import { expect, test } from '@jest/globals'
import { bundlePath, deployment, job, readyDeployment, runProgram, service, sharedPlane } from '../support/index.js'

const plane = sharedPlane()

/** What an async function returns in a process of its own, which has to end by itself and print nothing else. */
async function inProgram(body, objects = []) {
  const ns = await plane.api.namespace()
  await ns.createAll(objects)
  const program = `
    const { assess, waitFor, WaitError } = require(${JSON.stringify(bundlePath('library'))})
    const kubeconfig = ${JSON.stringify(plane.kubeconfig({ namespace: ns.name }))}
    const rejection = (options) => waitFor(options).then(() => { throw new Error('It passed.') }, (error) => error)
    const main = async () => { ${body} }
    main().then(async (value) => {
      await new Promise((resolve) => setTimeout(resolve, 50))
      await new Promise(setImmediate)
      const held = process.getActiveResourcesInfo().filter((type) => type !== 'PipeWrap')
      console.log(JSON.stringify({ value, held, listeners: process.listenerCount('SIGINT') }))
    })`
  const { code, stdout, stderr } = await runProgram(process.execPath, ['-e', program]).done
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
  const { value, ...leftBehind } = JSON.parse(stdout)
  expect(leftBehind).toEqual({ held: [], listeners: 0 })
  return value
}

test.concurrent('waitFor resolves with the outputs', async () => {
  const result = await inProgram(
    "return waitFor({ kubeconfig, resources: ['deploy/web', 'svc/edge --for address'], timeout: '1h' })",
    [readyDeployment('web'), service('edge', { address: { ip: '192.0.2.1' } })],
  )
  expect(result).toMatchObject({ ready: true, outcome: 'ready', outputs: { 'ingress-ip': '192.0.2.1' } })
})

test.concurrent('a failure rejects with a WaitError, which does not print its result', async () => {
  const seen = await inProgram(
    `const error = await rejection({ kubeconfig, resources: 'job/migrate' })
     const { name, message, result, logs } = error
     return { isWaitError: error instanceof WaitError, name, message, result, logs, printed: util.inspect(error) }`,
    [job('migrate', { state: 'failed' })],
  )
  expect(seen).toMatchObject({ isWaitError: true, name: 'WaitError', result: { outcome: 'failed' }, logs: [] })
  expect(seen.message).toMatch(/Job \S+\/migrate: .*BackoffLimitExceeded/)
  expect(seen.printed).not.toContain('outputs')
})

test.concurrent('a wait that is cancelled beforehand opens no connection', async () => {
  const seen = await inProgram(
    `let connections = 0
     const server = net.createServer((socket) => { connections++; socket.destroy() })
     await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
     const access = { server: 'https://127.0.0.1:' + server.address().port, token: 'a-token' }
     const { result } = await rejection({ ...access, resources: 'deploy/web', signal: AbortSignal.abort() })
     await new Promise((resolve) => setTimeout(resolve, 100))
     await new Promise((resolve) => server.close(resolve))
     return [result.outcome, connections]`,
  )
  expect(seen).toEqual(['cancelled', 0])
})

test.concurrent('a signal cancels, during the wait or before it, and a timeout rejects too', async () => {
  const outcomes = await inProgram(
    `const controller = new AbortController()
     const options = { kubeconfig, resources: 'deploy/web', signal: controller.signal }
     const during = await rejection({ ...options, onProgress: () => setTimeout(() => controller.abort(), 200).unref() })
     const before = await rejection(options)
     const late = await rejection({ kubeconfig, resources: 'deploy/web', timeout: 0.5 })
     return [during, before, late].map((error) => error.result.outcome)`,
    [deployment('web', { ready: 0 })],
  )
  expect(outcomes).toEqual(['cancelled', 'cancelled', 'timeout'])
})

test.concurrent('an onProgress that throws or rejects ends the wait as an error', async () => {
  const errors = await inProgram(
    `const fail = () => { throw new Error('my bug') }
     const errors = [
       await rejection({ kubeconfig, resources: 'deploy/ready', onProgress: fail }),
       await rejection({ kubeconfig, resources: 'deploy/never', onProgress: fail }),
       await rejection({ kubeconfig, resources: 'deploy/never', onProgress: async () => fail() }),
     ]
     return errors.map(({ result, message, cause }) => [result.outputs.outcome, message, cause.message])`,
    [readyDeployment('ready')],
  )
  expect(errors).toEqual(Array(3).fill(['error', 'onProgress threw: my bug', 'my bug']))
})

test.concurrent('an onNote is checked as onProgress is, and ends the wait alike', async () => {
  const messages = await inProgram(
    `fs.writeFileSync('state.json', JSON.stringify({ version: 3, deployment: { resources: [] } }))
     fs.writeFileSync('web.json', '${JSON.stringify(deployment('web'))}')
     const fail = () => { throw new Error('my bug') }
     const waits = [1, fail, async () => fail()].map((onNote) => rejection({ kubeconfig, resources: '-f .', onNote }))
     return (await Promise.all(waits)).map(({ result, message }) => result.outcome + ': ' + message)`,
  )
  const threw = 'error: onNote threw: my bug'
  expect(messages).toEqual(['error: The option "onNote" must be a function.', threw, threw])
})

test.concurrent('wrong options are refused by name', async () => {
  const messages = await inProgram(
    `const good = { kubeconfig, resources: 'deploy/web', timeout: 0 }
     const wrong = [{ 'stable-for': '1s' }, { timout: 1 }, { signal: true }, { onProgress: 1 }, { resources: 7 }, { namespace: {} }]
     const errors = await Promise.all([undefined, ...wrong.map((more) => ({ ...good, ...more }))].map(rejection))
     return errors.map(({ result, message }) => result.outcome + ': ' + message)`,
  )
  const words = ['object of options', '"stableFor"', '"timeout"', 'AbortSignal', 'function', 'resources', 'namespace']
  expect(messages).toEqual(words.map((word) => expect.stringMatching(`^error: .*${word}`)))
})

test.concurrent('assess judges one object without a cluster', async () => {
  const jobs = ['complete', 'running', 'failed'].map((state) => job('migrate', { state }))
  const states = await inProgram(`return ${JSON.stringify(jobs)}.map((object) => assess(object).state)`)
  expect(states).toEqual(['ready', 'pending', 'failed'])
})
