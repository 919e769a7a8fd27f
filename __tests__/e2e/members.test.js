import { expect, test } from '@jest/globals'
import { crd, deployment, job, runAction, service, sharedPlane } from '../support/index.js'
import { annotated, configMap, endedAs, manifestOf, object, PASSED, rowsOf } from './deploy-objects.js'

const plane = sharedPlane()

/** Creates the objects, and waits for them as the members of a file. */
async function deployed(objects) {
  const ns = await plane.api.namespace()
  await ns.createAll(objects)
  const files = { 'all.yaml': manifestOf(...objects) }
  const wait = (rest = '', inputs = {}, user = undefined) =>
    runAction({ resources: `-f all.yaml ${rest}`, namespace: ns.name, ...inputs }, { plane, files, user })
  return { ns, wait }
}

const waitingFor = (original, condition) => annotated(original, { 'pulumi.com/waitFor': condition })

test.concurrent('--skip leaves out a kind or one object, in any spelling', async () => {
  const { wait } = await deployed([deployment('web', { ready: 1 }), deployment('idle'), job('a', { state: 'failed' })])
  const result = await wait('--skip jobs --skip deploy/idle').done
  expect(result).toMatchObject(PASSED)
  expect(Object.keys(rowsOf(result))).toContain('Deployment/web')
  expect(Object.keys(rowsOf(result))).not.toContain('Deployment/idle')
})

test.concurrent('an object that is reached twice is judged once', async () => {
  const { wait } = await deployed([deployment('web', { ready: 1 })])
  const { results } = await wait('-f ./all.yaml\n-f all.yaml').done
  expect(results.resources.filter(({ kind }) => kind === 'Deployment')).toHaveLength(1)
})

test.concurrent('a Service without pods does not block as a member, but does when it is also named', async () => {
  const { wait } = await deployed([service('idle')])
  expect(await wait('', { timeout: 0 }).done).toMatchObject(PASSED)
  expect(await wait('\nsvc/idle', { timeout: 0 }).done).toMatchObject(endedAs('timeout'))
})

test.concurrent('pulumi.com/waitFor replaces the rule, and all its expressions must hold', async () => {
  const gate = waitingFor(configMap('gate', { a: '1' }), `["jsonpath={.data.a}=1", "jsonpath={$.data['b.c']}=open"]`)
  const { ns, wait } = await deployed([gate, waitingFor(deployment('idle'), 'jsonpath={.spec.replicas}=1')])
  const run = wait()
  await run.waitForLog('b.c')
  await ns.patch(gate, { data: { 'b.c': 'open' } })
  expect(await run.done).toMatchObject(PASSED)
})

test.concurrent('a target line in pulumi.com/waitFor is refused, showing the line that was meant', async () => {
  const { wait } = await deployed([waitingFor(configMap('gate'), 'condition=Ready pods --all -n x')])
  expect(await wait().done).toMatchObject(
    endedAs('error', expect.stringMatching(/pods --all -n x --for.condition=Ready/)),
  )
})

test.concurrent('pulumi.com/timeoutSeconds bounds its object, and skipAwait excuses nothing', async () => {
  const annotations = { 'pulumi.com/timeoutSeconds': '1', 'pulumi.com/skipAwait': 'true' }
  const { wait } = await deployed([annotated(deployment('slow'), annotations)])
  const result = await wait().done
  expect(result).toMatchObject(endedAs('timeout'))
  expect(rowsOf(result)['Deployment/slow'].reason).toContain('--skip')
})

test.concurrent('a member that gives no evidence stays pending, and the log says what settles it', async () => {
  await plane.api.installCrd(crd('members.example.io/v1', 'Silent'))
  const { wait } = await deployed([object('members.example.io/v1', 'Silent', 'a', { spec: {} })])
  const run = wait('', { timeout: 20 })
  await run.waitForLog(/--skip Silent/i)
  run.kill()
  expect((await run.done).outputs.ready).toBe('false')
})
