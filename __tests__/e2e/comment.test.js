import { join } from 'node:path'
import { afterAll, expect, test } from '@jest/globals'
import {
  condition,
  deployment,
  deploymentStatus,
  job,
  readyDeployment,
  ROOT,
  runAction,
  runProgram,
  sharedPlane,
} from '../support/index.js'
import { JOB_USER, startGitHub } from './github-api.js'

const plane = sharedPlane()
const servers = []
afterAll(() => servers.forEach((server) => server.stop()))

/** A pull request, a namespace with a ready Deployment, and a way to run a commenting step there. */
async function pullRequest(options) {
  const github = await startGitHub(options)
  servers.push(github)
  const ns = await plane.api.namespace()
  await ns.create(readyDeployment('web'))
  const step = (inputs, { env, event = { pull_request: { number: 7 } }, user } = {}) =>
    runAction(
      { resources: 'deploy/web', namespace: ns.name, 'pr-comment': true, 'github-token': 'job-token', ...inputs },
      {
        plane,
        user,
        files: { 'event.json': event },
        env: {
          GITHUB_API_URL: github.url,
          GITHUB_SERVER_URL: 'https://github.example',
          GITHUB_REPOSITORY: 'acme/shop',
          GITHUB_EVENT_NAME: 'pull_request',
          GITHUB_EVENT_PATH: 'event.json',
          GITHUB_WORKFLOW: 'Preview',
          GITHUB_WORKFLOW_REF: 'acme/shop/.github/workflows/preview.yml@refs/pull/7/merge',
          GITHUB_JOB: 'deploy',
          GITHUB_ACTION: 'gate',
          GITHUB_RUN_ID: '1',
          ...env,
        },
      },
    )
  return { comments: github.comments, ns, step }
}

const visitor = { login: 'visitor', type: 'User' }

test.concurrent('a later run updates the comment, also behind 150 others', async () => {
  const others = Array.from({ length: 150 }, (_, index) => ({ id: index + 1, body: 'Looks good', user: visitor }))
  const { comments, ns, step } = await pullRequest({ comments: others })
  const api = await ns.create(deployment('api', { ready: 0 }))
  await step({ resources: 'deploy/api', timeout: 0 }).done
  expect(comments[150].body).toContain('Timed out')

  await ns.patchStatus(api, deploymentStatus())
  expect((await step({ resources: 'deploy/api' }, { env: { GITHUB_RUN_ID: '2' } }).done).code).toBe(0)
  expect(comments).toHaveLength(151)
  expect(comments[150].body).toMatch(/✅ Ready.*Preview · deploy · .*github\.example\/acme\/shop\/actions\/runs\/2/s)
})

test.concurrent('a comment that version 1.0.0 wrote is found by its marker', async () => {
  const marker = '<!-- kube-await 856269771eaa656403c2947eb7298189 -->'
  const { comments, step } = await pullRequest({ comments: [{ id: 1, body: `${marker}\nOld`, user: JOB_USER }] })
  await step().done
  expect(comments).toMatchObject([{ id: 1, body: expect.stringMatching(`^${marker}\n### ✅ Ready`) }])
})

test.concurrent('each job, step and matrix entry has a comment of its own', async () => {
  const { comments, step } = await pullRequest()
  await Promise.all([
    step().done,
    step({}, { env: { GITHUB_JOB: 'other' } }).done,
    step({}, { env: { GITHUB_ACTION: 'other' } }).done,
  ])
  await step({ 'comment-key': '{\n  "region": "eu"\n}' }).done
  expect(new Set(comments.map(({ body }) => body.split('\n')[0])).size).toBe(4)
  expect(comments[3].body).toContain('region: eu')
})

test.concurrent.each([
  ["the job's token", undefined],
  ["a person's token", { login: 'releaser', type: 'User' }],
])("with %s, someone else's copy of the comment is left alone", async (_, user) => {
  const { comments, step } = await pullRequest({ user })
  await step().done
  const copy = `${comments[0].body} (a copy)`
  comments.unshift({ id: 99, body: copy, user: visitor })
  await step({}, { env: { GITHUB_RUN_ID: '2' } }).done
  expect(comments.map(({ body }) => body)).toEqual([copy, expect.stringContaining('runs/2')])
})

test.concurrent('a credential that the cluster repeats is not in the comment', async () => {
  const { comments, ns, step } = await pullRequest()
  const user = plane.claimReader()
  const failed = job('migrate', { state: 'failed' })
  const message = `saw ${user.token} and job-token`
  failed.status.conditions = ['FailureTarget', 'Failed'].map((type) => condition(type, 'True', 'Leaky', message))
  await ns.create(failed)
  await step({ resources: 'job/migrate' }, { user }).done
  expect(comments[0].body).toContain('saw \\*\\*\\* and \\*\\*\\*')
  expect(comments[0].body).not.toContain(user.token)
})

test.concurrent('a token that cannot write gets a warning with the permission, and the step passes', async () => {
  const { code, log } = await (await pullRequest({ readOnly: true })).step().done
  expect(code).toBe(0)
  expect(log).toMatch(/^::warning::Cannot comment.*not accessible.*pull-requests: write/m)
})

test.concurrent('a cancelled step does not wait long for a silent GitHub', async () => {
  const run = (await pullRequest({ silent: true })).step({ resources: 'deploy/later' })
  await run.waitForLog('pending')
  run.kill()
  const { log, outputs } = await run.done
  expect(outputs.outcome).toBe('cancelled')
  expect(log).toMatch(/did not answer in 4s.*\n::error::Cancelled/)
})

test.concurrent('without a pull request there is no comment', async () => {
  const { comments, step } = await pullRequest()
  const { code, log } = await step({}, { event: {} }).done
  expect([code, log, comments]).toEqual([0, expect.stringContaining('not about a pull request'), []])
})

test.concurrent("the stand-in's routes, parameters and answers fit Octokit's types", async () => {
  const flags = '--ignoreConfig --noEmit --allowJs --checkJs --strict --skipLibCheck --module nodenext --types node'
  const args = [join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags.split(' '), '__tests__/e2e/github-api.js']
  expect(await runProgram(process.execPath, args, { cwd: ROOT }).done).toMatchObject({ log: '', code: 0 })
})
