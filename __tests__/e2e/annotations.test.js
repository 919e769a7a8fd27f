import { expect, test } from '@jest/globals'
import { configMapYaml, encrypted, helmRecord, pulumiResource, revealed, stackExport } from '../sources/fixtures.js'
import { bundlePath, deployment, job, runAction, sharedPlane } from '../support/index.js'
import { annotated, configMap, endedAs, PASSED, rowsOf } from './deploy-objects.js'

const plane = sharedPlane()
const WAIT_FOR = 'pulumi.com/waitFor'

async function waitOn(objects, resources, { files, ...inputs } = {}) {
  const ns = await plane.api.namespace()
  await ns.createAll(objects)
  return runAction({ resources, namespace: ns.name, timeout: 0, ...inputs }, { plane, files: files?.(ns) }).done
}

test.concurrent('an annotation that holds does not hide a failed Job', async () => {
  const failed = annotated(job('migrate', { state: 'failed' }), { [WAIT_FOR]: 'jsonpath={.status.startTime}' })
  expect(await waitOn([failed], 'job/migrate')).toMatchObject(
    endedAs('failed', expect.stringContaining('BackoffLimit')),
  )
})

test.concurrent.each([
  ['warns', 0, [expect.stringMatching(/web: it passes only by its pulumi.com.waitFor.*0 of 1 replica available/)]],
  ['is quiet where the rule agrees', 1, []],
])('an annotation that passes a Deployment %s', async (_, ready, warnings) => {
  const web = annotated(deployment('web', { ready }), { [WAIT_FOR]: 'jsonpath={.status.replicas}=1' })
  expect(await waitOn([web], 'deploy/web')).toMatchObject({ ...PASSED, results: { warnings } })
})

test.concurrent('an annotated timeout is at most six hours', async () => {
  const ns = await plane.api.namespace()
  await ns.create(annotated(deployment('web'), { 'pulumi.com/timeoutSeconds': '999999999' }))
  const { waitFor } = await import(`${bundlePath('library')}`).then((module) => module.default ?? module)
  const controller = new AbortController()
  let remainingMs
  const onProgress = (progress) => {
    remainingMs = progress.remainingMs
    if (progress.changed.length > 0) controller.abort()
  }
  const options = { kubeconfig: plane.kubeconfig(), resources: `deploy/web -n ${ns.name}`, signal: controller.signal }
  await expect(waitFor({ ...options, onProgress })).rejects.toMatchObject({ result: { outcome: 'cancelled' } })
  expect(Math.round(remainingMs / 3_600_000)).toBe(6)
})

const CONDITION = 'jsonpath={.data.stage}=hunter2-wanted'

test.concurrent.each([
  ['alone', CONDITION, (value) => ({ annotations: { [WAIT_FOR]: revealed(value) } }), 'timeout'],
  ['with the whole map', CONDITION, (value) => ({ annotations: revealed({ [WAIT_FOR]: value }) }), 'timeout'],
  ['as ciphertext', CONDITION, () => ({ annotations: { [WAIT_FOR]: encrypted() } }), 'timeout'],
  ['and not valid', 'hunter2-wanted', () => ({ annotations: { [WAIT_FOR]: encrypted() } }), 'error'],
])('a condition that is a secret, %s, is never shown', async (_, value, metadataOf, outcome) => {
  const settings = annotated(configMap('settings', { stage: 'hunter2-found' }), { [WAIT_FOR]: value })
  const files = (ns) => ({
    'state.json': stackExport([
      pulumiResource('core/v1:ConfigMap', `${ns.name}/settings`, { inputs: { metadata: metadataOf(value) } }),
    ]),
  })
  const result = await waitOn([settings], ['cm/settings --shallow', '-f state.json'], { files })
  expect(result).toMatchObject(endedAs(outcome, expect.stringContaining('secret')))
  const shown = { ...result, stdout: '', log: result.log.replace(/^::add-mask::.*/gm, '') }
  expect(JSON.stringify(shown)).not.toContain('hunter2')
})

test.concurrent("a condition in a release that has a stack's secret values is never shown", async () => {
  const ns = await plane.api.namespace()
  const record = helmRecord(1, 'deployed', { namespace: ns.name, manifest: configMapYaml('settings') })
  const settings = annotated(configMap('settings', { stage: 'hunter2-found' }), { [WAIT_FOR]: CONDITION })
  await ns.createAll([settings, { ...record, metadata: { ...record.metadata, namespace: ns.name } }])
  const release = pulumiResource('helm.sh/v3:Release', `${ns.name}/web`, { inputs: { values: encrypted() } })
  const files = { 'state.json': stackExport([release]) }
  const result = await runAction({ resources: '-f state.json', timeout: 0 }, { plane, files }).done
  expect(result).toMatchObject(endedAs('timeout', expect.stringContaining('its secret pulumi.com/waitFor')))
  expect(JSON.stringify(result)).not.toContain('hunter2')
})

test.concurrent.each([
  ['gives a near name', 'frontend', 'fronted', 'does not exist, but frontend does'],
  ['gives none that differs only in digits', 'preview-12', 'preview-13', 'does not exist'],
])('a deletion that was never needed %s', async (_, existing, name, reason) => {
  const result = await waitOn([deployment(existing)], `deploy/${name} --for delete`)
  expect(result).toMatchObject(PASSED)
  expect(rowsOf(result)[`Deployment/${name}`].reason).toBe(reason)
})
