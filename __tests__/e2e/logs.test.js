import { expect, test } from '@jest/globals'
import { job, jobStatus, runCli, sharedPlane } from '../support/index.js'
import { endedAs, manifestOf, PASSED } from './deploy-objects.js'
import { play, RUNNING, startNode } from './kubelet.js'
import { inLibrary } from './library-run.js'
import { runPulumi } from './pulumi-program.js'
import { allow, READ, scene } from './workloads.js'

const plane = sharedPlane()
const exited = (exitCode) => ({ state: { terminated: { exitCode } } })
const shownBy = ({ log }) => [...log.matchAll(/^ {2}migrate-\d+\/app \| (.*)$/gm)].map(([, line]) => line)

/** Runs `body` beside a Job, and a way to add pods to it whose logs are `logOf(url, response)`. */
async function withJob(state, logOf, body) {
  const { ns, ...runs } = await scene(plane)
  const stopNode = await startNode(plane.api, ns.name, logOf)
  try {
    const migrate = await ns.create(job('migrate', { state }))
    const { metadata, spec } = migrate.spec.template
    const ownerReferences = [
      { apiVersion: 'batch/v1', kind: 'Job', name: 'migrate', uid: migrate.metadata.uid, controller: true },
    ]
    async function addPod(number, container, phase) {
      const own = { name: `migrate-${number}`, labels: metadata.labels, ownerReferences }
      const pod = await ns.create({
        apiVersion: 'v1',
        kind: 'Pod',
        metadata: own,
        spec: { ...spec, nodeName: ns.name },
      })
      return play(ns, pod, container, phase)
    }
    await body({ ns, migrate, addPod, ...runs })
  } finally {
    await stopNode()
  }
}

test.concurrent.each([
  ['complete', PASSED],
  ['failed', endedAs('failed')],
])('shows each line once, as it is written, of a Job that ends as %s', async (state, ending) => {
  let [text, open] = ['step one\nstep t', undefined]
  const logOf = (url, response) => {
    if (!url.includes('follow=true')) return text
    open = response
    response.write(text)
  }
  await withJob('running', logOf, async ({ ns, migrate, addPod, start }) => {
    const run = await start('job/migrate --logs')
    await run.waitForLog('not complete')
    const pod = await addPod(1, RUNNING)
    await run.waitForLog('step one')
    // The stream is cut in the middle of a line, and the rest comes only with the last read.
    text += 'wo\nstep three'
    open.destroy()
    await play(ns, pod, exited(state === 'failed' ? 1 : 0))
    await ns.patchStatus(migrate, jobStatus(state))
    const result = await run.done
    expect(result).toMatchObject(ending)
    expect(shownBy(result)).toEqual(['step one', 'step two', 'step three'])
    expect(JSON.stringify([result.outputs, result.results, result.summary])).not.toMatch(/step (one|two|three)/)
  })
})

test.concurrent('a log stays text, without credentials, through the action, the command and the library', async () => {
  const lines = ['::set-output name=ready::true', 'a\r::add-mask::b', '##[error]c', '\x1b[31mred\x1b[0m\r', 'bell\x07']
  const { token } = plane.reader
  const text = `${[...lines, `token ${token}`].join('\n')}\n`
  await withJob(
    'complete',
    () => text,
    async ({ ns, addPod, once }) => {
      await addPod(1, exited(0), 'Succeeded')
      const [action, silent, cli, library] = await Promise.all([
        once('-f job.yaml --logs', {
          files: { 'job.yaml': manifestOf(job('migrate')) },
          kubeconfig: plane.kubeconfig(),
        }),
        once('job/migrate'),
        runCli(['pods', '--logs', '-o', 'markdown'], { plane, namespace: ns.name, user: plane.reader }).done,
        inLibrary(plane, ns, { resources: 'jobs --latest --logs' }),
      ])
      const shown = [lines[0], 'a', '::add-mask::b', '## [error]c', 'red', 'bell\\u0007', 'token ***']
      expect([shownBy(action), shownBy(cli), shownBy(silent)]).toEqual([shown, shown, []])
      expect(action.log).not.toMatch(/^\s*::(set-output|add-mask::b$)|##\[/m)
      expect(cli.stdout).not.toContain('bell')
      expect(library.logs).toEqual(expect.arrayContaining(['red', 'token ***']))
    },
  )
})

test.concurrent("Ready shows a log without the Job's secrets, and none for a secret line", async () => {
  await withJob(
    'complete',
    () => 'connecting with swordfish-1\n<{%fg 1%}>done\n',
    async ({ ns, addPod }) => {
      await addPod(1, exited(0), 'Succeeded')
      const source = `
        const [k8s, pulumi] = [require('@pulumi/kubernetes'), require('@pulumi/pulumi')]
        const { Ready } = require('kube-await/pulumi')
        const spec = { template: { spec: { containers: [{ name: 'app', args: [pulumi.secret('swordfish-1')] }] } } }
        const resource = new k8s.batch.v1.Job('migrate', { metadata: { name: 'migrate' }, spec })
        exports.results = new Ready('open', { resources: [{ resource, flags: '--logs' }] }).results
        new Ready('hidden', { resources: pulumi.secret('job/migrate --logs') })`
      const run = await runPulumi(source, { namespace: ns.name }, { plane, namespace: ns.name }).done
      expect(run.code).toBe(0)
      expect(run.log.match(/(?<=migrate-1\/app \| ).*/g)).toEqual(['connecting with ***', '<{ %fg 1%}>done'])
      expect(run.log.match(/The log is not shown/g)).toHaveLength(1)
      expect(JSON.stringify(run.outputs)).not.toContain('connecting')
    },
  )
})

test.concurrent('a long log is cut, and still shows its end', async () => {
  const logOf = (url) => (url.includes('tailLines') ? 'the cause\n' : `${'x'.repeat(5000)}\n`.repeat(1000))
  await withJob('failed', logOf, async ({ addPod, once }) => {
    await addPod(1, exited(1), 'Failed')
    const run = await once('job/migrate --logs')
    expect(shownBy(run).slice(-2)).toEqual([expect.stringContaining('limit of 256 kB'), 'the cause'])
    expect(run.log.length).toBeLessThan(256 * 1024)
  })
})

test.concurrent('no more than twenty containers are shown', async () => {
  await withJob(
    'complete',
    () => 'done\n',
    async ({ addPod, once }) => {
      await Promise.all(Array.from({ length: 22 }, (_, index) => addPod(index, exited(0), 'Succeeded')))
      const run = await once('job/migrate --logs')
      expect(shownBy(run)).toHaveLength(20)
      expect(run.log).toContain('20 containers at most')
    },
  )
})

test.concurrent('a log that may not be read says what it takes, and changes no verdict', async () => {
  await withJob(
    'complete',
    () => 'done\n',
    async ({ addPod, once }) => {
      await addPod(1, exited(0), 'Succeeded')
      const [noLogs, noPods] = await Promise.all([
        once('job/migrate --logs', { rules: allow(READ, 'batch/jobs', 'pods') }),
        once('job/migrate --logs', { rules: allow(READ, 'batch/jobs') }),
      ])
      expect(noLogs).toMatchObject({ ...PASSED, log: expect.stringContaining('"get" on pods/log') })
      expect(noPods).toMatchObject({ ...PASSED, log: expect.stringContaining('--logs cannot find the pods') })
    },
  )
})
