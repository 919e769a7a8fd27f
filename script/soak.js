// Usage: script/with-tools node script/soak.js [MINUTES]
// One long wait on 1,000 changing Deployments, while tokens are revoked and the API server restarts. It needs /proc.
import { readdirSync, readFileSync, readlinkSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { Client } from '../__tests__/support/client.js'
import { runAction, startPlane, until } from '../__tests__/support/index.js'
import { deploysOn, namesOf, setReady } from './bench/deploys.js'

const OBJECTS = 1000
const CHANGES_PER_SECOND = 10
const TOKEN_SECONDS = 20
const MINUTES_PER_RESTART = 5
const ALLOWED_GROWTH = { megabytes: 1.2, sockets: 1.5 }
const EXEC_VERSION = 'client.authentication.k8s.io/v1'

/** A plugin that answers with a token bound to a Secret. `rotate` deletes that Secret, before the token's stated end. */
async function rotatingCredential(plane, ns) {
  const answerFile = join(plane.folder, 'credential.json')
  const secret = (serial) => ({ apiVersion: 'v1', kind: 'Secret', metadata: { name: `token-${serial}` } })
  const tokens = []
  await ns.create({ apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name: 'soak' } })
  const rules = [{ apiGroups: ['', 'apps'], resources: ['*'], verbs: ['get', 'list', 'watch'] }]
  await plane.grant({ name: `system:serviceaccount:${ns.name}:soak` }, rules, ns.name)

  async function rotate() {
    const { metadata } = await ns.create(secret(tokens.length))
    const spec = { boundObjectRef: { apiVersion: 'v1', kind: 'Secret', name: metadata.name } }
    const path = `/api/v1/namespaces/${ns.name}/serviceaccounts/soak/token`
    const { token } = (await ns.request('POST', path, { spec })).status
    const status = { token, expirationTimestamp: new Date(Date.now() + 3000 * TOKEN_SECONDS) }
    writeFileSync(`${answerFile}.new`, JSON.stringify({ apiVersion: EXEC_VERSION, kind: 'ExecCredential', status }))
    renameSync(`${answerFile}.new`, answerFile)
    if (tokens.length > 0) await ns.delete(secret(tokens.length - 1))
    tokens.push(token)
  }

  async function isRejected(token) {
    const client = new Client({ server: plane.server, ca: plane.ca, token })
    const answer = await client.request('GET', '/api').catch((error) => error)
    client.close()
    return answer.status === 401
  }

  await rotate()
  const exec = { apiVersion: EXEC_VERSION, command: 'cat', args: [answerFile], interactiveMode: 'Never' }
  const kubeconfig = { ...plane.kubeconfig({ namespace: ns.name }), users: [{ name: 'test', user: { exec } }] }
  return { kubeconfig, tokens, rotate, isRejected }
}

function sampleOf(pid) {
  const isSocket = (descriptor) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${descriptor}`).startsWith('socket:')
    } catch {
      return false // Closed since the listing.
    }
  }
  const [, kilobytes] = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))
  return { megabytes: Math.round(kilobytes / 1024), sockets: readdirSync(`/proc/${pid}/fd`).filter(isSocket).length }
}

/** Each second: changes, a sample, and a new token or a restart when one is due. */
async function disturb({ plane, ns, run, credential, changing, minutes }) {
  const seconds = Math.round(minutes * 60)
  const betweenRestarts = Math.ceil(seconds / Math.max(2, minutes / MINUTES_PER_RESTART))
  const samples = []
  let restarts = 0
  const began = performance.now()
  for (let second = 1; second <= seconds; second++) {
    await sleep(Math.max(0, began + second * 1000 - performance.now()))
    if (!run.running()) break
    samples.push(sampleOf(run.pid))
    if (second % 60 === 0) console.log(`minute ${second / 60}:`, samples.at(-1))
    for (let change = 0; change < CHANGES_PER_SECOND / 2; change++) {
      const name = changing[Math.floor(Math.random() * changing.length)]
      await setReady(ns, name, false)
      await setReady(ns, name, true)
    }
    if (second % TOKEN_SECONDS === 0) await credential.rotate()
    if (second % betweenRestarts === Math.floor(betweenRestarts / 2)) {
      await plane.stopApiServer()
      await plane.startApiServer()
      restarts++
    }
  }
  return { samples, restarts }
}

/** Memory swings by a third between collections, and sockets spike at a restart. The 90th percentile is steady. */
const levelOf = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length * 0.9)]

/** Compares the last quarter with the second, since the heap finds its size in the first. */
function growthIn(samples) {
  return Object.entries(ALLOWED_GROWTH).flatMap(([what, allowed]) => {
    const values = samples.map((sample) => sample[what])
    const quarter = (index) => levelOf(values.slice((index * values.length) / 4, ((index + 1) * values.length) / 4))
    console.log(`${what}: ${[0, 1, 2, 3].map(quarter).join(', ')} by quarter; at most ${Math.max(...values)}`)
    return quarter(3) > quarter(1) * allowed ? [`${what} grew`] : []
  })
}

/** Resolves to what went wrong. */
async function soak(plane, minutes) {
  const ns = await deploysOn(plane)(OBJECTS)
  const [heldBack, ...changing] = namesOf(OBJECTS)
  await setReady(ns, heldBack, false)
  const credential = await rotatingCredential(plane, ns)
  const inputs = { resources: 'deploy --all', kubeconfig: credential.kubeconfig, timeout: `${minutes + 5}m` }
  const run = runAction(inputs, { limitMs: (minutes + 6) * 60_000 })
  await run.waitForLog(heldBack)

  const { samples, restarts } = await disturb({ plane, ns, run, credential, changing, minutes })
  const endedEarly = !run.running()
  await setReady(ns, heldBack, true)
  const releasedAt = performance.now()
  const { code, outputs, log } = await run.done
  const delay = Math.round(performance.now() - releasedAt)
  const { tokens, isRejected } = credential
  await until(() => isRejected(tokens[0]), 'the first token to be rejected')

  console.log(`${tokens.length} tokens, ${restarts} restarts, ${log.split('\n').length} lines of log`)
  console.log(`verdict: ${outputs.outcome}, status ${code}, ${delay} ms after the last Deployment became ready`)
  const isRight = !endedEarly && code === 0 && outputs.ready === 'true'
  return isRight ? growthIn(samples) : [`a wrong verdict; the log ends:\n${log.slice(-3000)}`]
}

const minutes = Number(process.argv[2] ?? 20)
if (!(minutes >= 1)) {
  console.error('Give the length in minutes, at least 1.')
  process.exit(2)
}
const plane = await startPlane()
try {
  const faults = await soak(plane, minutes)
  console.log(faults.length > 0 ? `Failed: ${faults.join('; ')}` : 'Passed.')
  process.exitCode = faults.length > 0 ? 1 : 0
} finally {
  await plane.stop()
}
