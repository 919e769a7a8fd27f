import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from '@jest/globals'
import { assess } from '../../../src/kinds/assess.js'
import { stuckOf } from '../../../src/kinds/index.js'
import { fakeView } from '../fake-view.js'
import { cond, crashing, event, make, pod, replicaSet, rollout, waiting, workload } from '../objects.js'

const INVALID = waiting('InvalidImageName')
const web = rollout(2)
const [old, current] = [replicaSet(1), replicaSet(2)]
const job = workload('Job')
const stateful = workload('StatefulSet', { updateRevision: 'new' })
const daemon = workload('DaemonSet', {}, {}, { annotations: { 'deprecated.daemonset.template.generation': '2' } })
const ours = (container, options) => pod('p', container, { owner: current, ...options })
const unreadySince = (year) => ({ conditions: [{ ...cond('Ready', 'False'), lastTransitionTime: `${year}-01-01` }] })
const rerunning = { ...crashing(2), state: { running: { startedAt: '2024-01-01' } } }
const unmounted = [ours(waiting('ContainerCreating')), event('p', 'FailedMount', 'volume "v" : secret "db" not found')]
const healable = (words, restarts) => ({ final: false, reason: expect.stringContaining(words), restarts })
const FINAL = { final: true, reason: expect.stringContaining('InvalidImageName') }

// prettier-ignore
test.each([
  ['an invalid image name', web, [ours(INVALID)], FINAL],
  ['an image pull', web, [ours(waiting('ImagePullBackOff'))], healable('pod p: container app cannot pull image app:2')],
  ['a missing Secret', web, [ours(waiting('CreateContainerConfigError', 'secret "db" not found'))], healable('"db"')],
  ['an image that may not be pulled', web, [ours(waiting('ErrImageNeverPull'))], healable('(ErrImageNeverPull)')],
  ['a container without a command', web, [ours(waiting('CreateContainerError'))], healable('(CreateContainerError)')],
  ["a volume's missing Secret", web, unmounted, healable('"db"')],
  ["a volume's Secret that has come since", web, [...unmounted, make('v1', 'Secret', 'db')], undefined],
  ['a crash loop', web, [ours(crashing(2)), pod('q', crashing(3), { owner: current })], healable('exit code 1', 5)],
  ['a crash loop, while it runs', web, [ours(rerunning, { status: unreadySince(2023) })], { ...healable('exit code 1', 2), isRetrying: true }],
  ['a crash loop, as it ends', web, [ours({ restartCount: 2, state: { terminated: { exitCode: 9 } } })], healable('exit code 9', 2)],
  ['a crashing init container', web, [ours(waiting('PodInitializing'), { status: { initContainerStatuses: [{ name: 'i', ...crashing(1) }] } })], healable('init container i', 1)],
  ['an init container that succeeded at last', web, [ours(waiting('PodInitializing'), { status: { initContainerStatuses: [{ restartCount: 1, state: { terminated: { exitCode: 0 } } }] } })], undefined],
  ['restarts from before it was last ready', web, [ours(rerunning, { status: unreadySince(2025) })], undefined],
  ['a container that is ready after restarts', web, [ours({ ...rerunning, ready: true })], undefined],
  ['an unschedulable pod', web, [ours(null, { status: { conditions: [cond('PodScheduled', 'False')] } })], undefined],
  ['a pod that is leaving', web, [ours(INVALID, { metadata: { deletionTimestamp: 'now' } })], undefined],
  ['an old revision', web, [pod('p', INVALID, { owner: old })], undefined],
  ['a revision just replaced', rollout(3, 2, { observedGeneration: 0 }), [ours(INVALID)], undefined],
  ['a named pod of the current revision', ours(INVALID), [web], FINAL],
  ['a named pod of an old revision', pod('p', INVALID, { owner: old }), [web], undefined],
  ["a StatefulSet's new pod", stateful, [pod('p', INVALID, { owner: stateful, labels: { 'controller-revision-hash': 'new' } })], FINAL],
  ["a StatefulSet's old pod", stateful, [pod('p', INVALID, { owner: stateful, labels: { 'controller-revision-hash': 'old' } })], undefined],
  ["a DaemonSet's new pod", daemon, [pod('p', INVALID, { owner: daemon, labels: { 'pod-template-generation': '2' } })], FINAL],
  ["a DaemonSet's old pod", daemon, [pod('p', INVALID, { owner: daemon, labels: { 'pod-template-generation': '1' } })], undefined],
  ["a Job's retries", job, [pod('p', crashing(4), { owner: job })], undefined],
  ["a Job's image", job, [pod('p', waiting('ErrImagePull'), { owner: job })], healable('cannot pull')],
])('%s', (_name, object, others, stuck) => {
  const found = stuckOf(object, fakeView([old, current, ...others]))
  const { final, reason, restarts, isRetrying } = found ?? {}
  expect(found && { final, reason, restarts, isRetrying: isRetrying || undefined }).toEqual(stuck)
})

// prettier-ignore
test.each([
  ['a failed pull', [ours(waiting('ImagePullBackOff'))], []],
  ['a missing Secret', [ours(waiting('CreateContainerConfigError', 'secret "db" not found'))], ['Secret shop db']],
  ['a missing key', [ours(waiting('CreateContainerConfigError', "couldn't find key a in ConfigMap shop/settings"))], ['ConfigMap shop settings']],
  ["a volume's missing Secret", unmounted, ['Secret shop db']],
  ['a crash loop', [ours(crashing(2))], ['traffic']],
])('what may heal %s', (_, others, needs) => {
  expect(stuckOf(web, fakeView([current, ...others])).waitsFor).toEqual(needs)
})

test('nothing is stuck where pods may not be read', () => {
  expect(stuckOf(web, fakeView([current, ours(INVALID)], { forbidden: ['Pod'] }))).toBeUndefined()
})

const recordings = join(process.env.KUBE_AWAIT_CORPUS ?? '../shared/corpus', 'recordings')
const describeRecorded = existsSync(recordings) ? describe : describe.skip

describeRecorded('recorded states (skipped without the corpus)', () => {
  test.each([
    ['job-backoffLimitExceeded', 'failed', false],
    ['job-backoffLimitResolved', 'ready', false],
    ['job-deadlineExceeded', 'failed', false],
    ['job-running', 'pending', false],
    ['job-succeeded', 'ready', false],
    ['pod-containerTerminatedError', 'pending', true],
    ['pod-containerTerminatedSuccess', 'pending', true],
    ['pod-containerTerminatedSuccessRestartNever', 'ready', false],
    ['pod-crashLoopBackoff', 'pending', true],
    ['pod-crashLoopBackoffWithFallbackToLogsOnError', 'pending', true],
    ['pod-createSuccess', 'ready', false],
    ['pod-imagePullError', 'pending', true],
    ['pod-imagePullErrorResolved', 'ready', false],
    ['pod-unavailable', 'pending', false],
    ['pod-unready', 'pending', false],
    ['pod-unscheduled', 'pending', false],
  ])('%s is pending until it ends %s', (name, end, endsStuck) => {
    const states = JSON.parse(readFileSync(join(recordings, `${name}.json`), 'utf8')).map((one) => one.object ?? one)
    const stucks = states.map((state) => stuckOf(state, fakeView()))
    expect(states.map((state) => assess(state).state)).toEqual([...Array(states.length - 1).fill('pending'), end])
    expect(stucks.filter((stuck) => stuck?.final)).toEqual([])
    expect(stucks.at(-1) !== undefined).toBe(endsStuck)
  })
})

const ranFor = (seconds) =>
  crashing(2, { exitCode: 1, startedAt: new Date(0).toISOString(), finishedAt: new Date(seconds * 1000).toISOString() })
const probed = (probe) => ({ spec: { containers: [{ name: 'app', image: 'app:2', [probe]: {} }] } })
test.each([
  ['no probe', ours(ranFor(25)), 35_000],
  ['no probe and a long last run', ours(ranFor(3600)), 60_000],
  ['no probe and no times', ours(crashing(2)), 10_000],
  ['a readiness probe', ours(ranFor(25), probed('readinessProbe')), undefined],
  ['a startup probe', ours(ranFor(25), probed('startupProbe')), undefined],
])('how long a run must last after a crash with %s', (_, crashed, ms) => {
  expect(stuckOf(web, fakeView([current, crashed]))).toMatchObject({ restarts: 2, provenAfterMs: ms })
})
