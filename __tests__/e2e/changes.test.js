import { expect, test } from '@jest/globals'
import { pulumiResource, revealed, stackExport } from '../sources/fixtures.js'
import { deployment, runProgram, sharedPlane } from '../support/index.js'
import { helmIn } from './helm-chart.js'
import { play, podsOf, waiting } from './kubelet.js'
import {
  allow,
  bringUp,
  daemonSetOnNode,
  deployed,
  imageAt,
  isRolledOut,
  READ,
  scene,
  settled,
  statefulSet,
} from './workloads.js'

const plane = sharedPlane({ controllers: true })
const GOOD = { image: imageAt(1) }
const BAD = { name: 'app', image: imageAt(2), args: ['--key=hunter2'], env: [{ name: 'PASSWORD', value: 'hunter2' }] }

async function failPull(ns) {
  const [pod] = await podsOf(ns, 'web', { image: BAD.image })
  await play(ns, pod, waiting('ErrImagePull', 'manifest unknown'), 'Pending')
}

async function badUpgrade(ns, workload) {
  const object = await deployed(ns, workload)
  await ns.patch(object, { spec: { template: { spec: { containers: [BAD] } } } })
  await failPull(ns)
  return object
}

test.concurrent.each([
  ['deployment', () => deployment('web', GOOD), true],
  ['statefulset', () => statefulSet('web', { ...GOOD, replicas: 1 }), false],
  ['daemonset', (ns) => daemonSetOnNode(ns, 'web', GOOD), false],
])('a red %s says what changed, and its command rolls back', async (kind, make, wasReady) => {
  const { ns, once } = await scene(plane)
  const workload = await make(ns)
  // No kubelet is there to end a pod.
  workload.spec.template.spec.terminationGracePeriodSeconds = 0
  const object = await badUpgrade(ns, workload)
  const { results, summary, log } = await once(`${kind}/web`)
  const command = `kubectl rollout undo ${kind}/web -n ${ns.name} --to-revision=1 --context test`
  expect(results.resources[0].changes).toMatchObject([{ revision: 1, wasReady, command }])
  expect(summary).toMatch(/^### ❌ .*web: container app cannot pull image registry\.example\/app:2/)
  expect(summary).toContain(`| \`containers[app].image\` | \`${GOOD.image}\` | \`${BAD.image}\` |`)
  expect(summary).toContain('| `containers[app].env[PASSWORD]` | — | _added_ |')
  expect(summary).toContain(`\`${command}\``)
  expect(JSON.stringify([results, summary, log])).not.toContain('hunter2')

  const env = { KUBECONFIG: plane.kubeconfigFile({ user: plane.admin }) }
  expect(await runProgram('sh', ['-c', command], { env }).done).toMatchObject({ code: 0 })
  expect((await ns.get(object)).spec.template.spec.containers[0].image).toBe(GOOD.image)
})

const podsWith = (container) => ({ template: { spec: { containers: [container] } } })

test.concurrent.each([
  ['alone', podsWith({ ...BAD, image: revealed(BAD.image) })],
  ['with the whole spec', revealed(podsWith(BAD))],
])("an image that is a stack's secret, %s, is in no cause and no difference", async (_, spec) => {
  const { ns, once } = await scene(plane)
  await badUpgrade(ns, deployment('web', GOOD))
  const state = stackExport([pulumiResource('apps/v1:Deployment', `${ns.name}/web`, { inputs: { spec } })])
  const result = await once('-f state.json', { files: { 'state.json': state } })
  expect(result.summary).toContain(`| \`containers[app].image\` | \`${GOOD.image}\` | \`***\` |`)
  expect(result.log).toContain('cannot pull image ***')
  expect(JSON.stringify(result)).not.toContain(BAD.image)
})

test.concurrent('a refused read or a cancellation leaves the comparison out', async () => {
  const { ns, start, once } = await scene(plane)
  const workload = statefulSet('web', { ...GOOD, replicas: 2 })
  workload.spec.podManagementPolicy = 'Parallel'
  await badUpgrade(ns, workload)

  const allowed = await once('sts/web')
  expect(allowed.results.resources[0].changes).toMatchObject([{ wasReady: true }])
  const refused = await once('sts/web', { rules: allow(READ, 'apps/statefulsets', 'pods') })
  expect(refused.results).toMatchObject({ outcome: 'timeout', warnings: [] })
  expect(refused.summary).not.toContain('What changed')

  const cancelled = await start('sts/web')
  await cancelled.waitForLog('manifest unknown')
  cancelled.kill()
  expect((await cancelled.done).summary).not.toContain('What changed')
})

test.concurrent('a Helm upgrade that is under way gets its workload compared, and no undo', async () => {
  const { ns, once } = await scene(plane)
  const helm = helmIn(plane, ns)
  const web = deployment('web', GOOD)
  await helm.upgrade([web])
  await bringUp(ns, 'web')
  await settled(ns, web, isRolledOut)
  const upgrade = helm.startUpgrade([deployment('web', { image: BAD.image })], { flags: ['--wait'] })
  await failPull(ns)
  const { summary } = await once('--helm-release web')
  upgrade.kill('SIGKILL')
  expect(summary).toContain(`**Deployment ${ns.name}/web**, since revision 1 (the last that was ready)`)
  expect(summary).toContain(`\`helm history web -n ${ns.name} --kube-context test\``)
  expect(summary).not.toContain('rollout undo')
})
