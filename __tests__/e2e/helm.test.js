import { expect, test } from '@jest/globals'
import {
  crd,
  deployment,
  deploymentStatus,
  job,
  jobStatus,
  runAction,
  service,
  sharedPlane,
  until,
} from '../support/index.js'
import { annotated, configMap, cronJob, endedAs, object, PASSED, rowsOf } from './deploy-objects.js'
import { helmIn } from './helm-chart.js'
import { installLargeRelease } from './large-release.js'

const plane = sharedPlane()
const web = deployment('web')

async function release(options) {
  const ns = await plane.api.namespace()
  const wait = (flags = '', inputs = {}, user = undefined) =>
    runAction({ resources: `--helm-release web ${flags}`, namespace: ns.name, ...inputs }, { plane, user })
  return { ns, helm: helmIn(plane, ns, options), wait }
}

test.concurrent.each([
  ['secret', 'secrets'],
  ['configmap', 'configmaps'],
])('follows an upgrade with the %s driver, and needs no other', async (driver, records) => {
  const { ns, helm, wait } = await release({ driver })
  const verbs = ['get', 'list', 'watch']
  const user = await plane.claimUser(
    [
      { apiGroups: [''], resources: [records], verbs },
      { apiGroups: ['apps'], resources: ['deployments'], verbs },
    ],
    ns.name,
  )
  await helm.upgrade([deployment('old')])
  const run = wait('', {}, user)
  await run.waitForLog(`Deployment ${ns.name}/old`)
  await helm.upgrade([web])
  await run.waitForLog(`Deployment ${ns.name}/web`)
  await ns.patchStatus(web, deploymentStatus())
  const result = await run.done
  expect(result).toMatchObject(PASSED)
  expect(Object.keys(rowsOf(result)).sort()).toEqual(['Deployment/web', 'Release/web'])
})

test.concurrent('waits for a release that is not there yet, and for its hook', async () => {
  const { ns, helm, wait } = await release()
  const run = wait()
  await run.waitForLog('no such Helm release')
  const hook = annotated(job('migrate'), {
    'helm.sh/hook': 'post-install',
    'helm.sh/hook-delete-policy': 'hook-succeeded',
  })
  const install = helm.upgrade([configMap('settings'), hook])
  await run.waitForLog('pending-install')
  await until(() => ns.get(hook))
  expect(run.running()).toBe(true)
  await ns.patchStatus(hook, jobStatus('complete'))
  await install
  const result = await run.done
  expect(result).toMatchObject(PASSED)
  expect(rowsOf(result)).not.toHaveProperty(['Job/migrate'])
})

test.concurrent('a failed upgrade fails at once and shows no values', async () => {
  const { helm, wait } = await release()
  await helm.upgrade([configMap('settings')])
  const invalid = service('web', { spec: { sessionAffinity: '{{ .Values.password }}' } })
  const upgrade = await helm.startUpgrade([invalid], { flags: ['--set', 'password=hunter2'] }).done
  expect(upgrade.log).toContain('hunter2')
  const result = await wait().done
  expect(result).toMatchObject(endedAs('failed', expect.stringMatching(/revision 2 .* invalid \(Service\/web\)/)))
  expect(JSON.stringify(result)).not.toContain('hunter2')
})

test.concurrent('a rollback during the wait fails, unless --revision asks for it', async () => {
  const { ns, helm, wait } = await release()
  await helm.upgrade([configMap('settings')])
  await helm.upgrade([web])
  const [plain, pinned] = [wait(), wait('--revision 3')]
  await plain.waitForLog(`Deployment ${ns.name}/web`)
  await pinned.waitForLog('waiting for 3')
  await helm.rollback(1)
  expect(await plain.done).toMatchObject(endedAs('failed', expect.stringContaining('rolled back')))
  expect(await pinned.done).toMatchObject(PASSED)
})

test.concurrent("includes those of the chart's crds/ that are installed", async () => {
  const { ns, helm, wait } = await release()
  const [first, added] = ['First', 'Added'].map((kind) => crd(`${ns.name}.example.io/v1`, kind))
  await helm.upgrade([configMap('settings')], { crds: [first] })
  await helm.upgrade([configMap('settings')], { crds: [first, added] })
  const result = await wait().done
  const reasonOf = ({ metadata }) => rowsOf(result)[`CustomResourceDefinition/${metadata.name}`].reason
  expect(result).toMatchObject(PASSED)
  expect(reasonOf(first)).toMatch(/established/i)
  expect(reasonOf(added)).toMatch(/not installed/)
})

test.concurrent('a healthy chart full of idle things passes with no tuning', async () => {
  const { ns, helm, wait } = await release()
  await plane.api.installCrd(crd('monitoring.coreos.com/v1', 'ServiceMonitor'))
  const storage = { provisioner: 'example.io/disk', volumeBindingMode: 'WaitForFirstConsumer' }
  const claim = {
    storageClassName: ns.name,
    accessModes: ['ReadWriteOnce'],
    resources: { requests: { storage: '1Gi' } },
  }
  const expired = job('expired', { spec: { ttlSecondsAfterFinished: 0 } })
  await helm.upgrade([
    web,
    service('metrics'),
    cronJob('nightly', { suspend: true }),
    object('storage.k8s.io/v1', 'StorageClass', ns.name, storage),
    object('v1', 'PersistentVolumeClaim', 'backups', { spec: claim }),
    object('monitoring.coreos.com/v1', 'ServiceMonitor', 'web', { spec: {} }),
    expired,
    annotated(job('smoke'), { 'helm.sh/hook': 'test' }),
    'apiVersion: v1\nkind: ServiceAccount\nmetadata:\n  name: web\nimagePullSecrets: [\n  {name: registry}\n]',
  ])
  await ns.patchStatus(web, deploymentStatus())
  await ns.delete(expired, { propagationPolicy: 'Background' })
  const result = await wait('', { timeout: 0 }).done
  expect(result).toMatchObject(PASSED)
  expect(rowsOf(result)['Job/expired'].reason).toMatch(/result is unknown/)
})

test.concurrent('a release of 500 objects of 15 kinds takes under 60 requests', async () => {
  const { ns, helm, wait } = await release()
  await installLargeRelease(plane, ns, helm)

  const run = wait('', { timeout: 20 })
  const result = await run.done
  expect(result).toMatchObject(PASSED)
  expect(result.results.resources).toHaveLength(501)
  expect((await run.requests()).length).toBeLessThan(60)
})
