import { setTimeout as sleep } from 'node:timers/promises'
import {
  certificateStatus,
  deployment,
  job,
  loadBalancerStatus,
  managedCertificate,
  managedCertificateCrd,
  runAction,
  service,
  startPlane,
} from '../../__tests__/support/index.js'
import { NODE, playPods } from './kubelet.js'

const [APEX, WWW] = ['shop.example.com', 'www.shop.example.com']
const NINETY_DAYS_MS = 90 * 24 * 3600 * 1000

export const INPUTS = {
  namespace: 'shop',
  resources: 'deployment/web deployment/worker job/migrate ingress/web managedcertificate/web',
  timeout: '2m',
}

const certificate = managedCertificate('web', [APEX, WWW], 'Provisioning')
const ingress = {
  apiVersion: 'networking.k8s.io/v1',
  kind: 'Ingress',
  metadata: { name: 'web', annotations: { 'networking.gke.io/managed-certificates': 'web' } },
  spec: { defaultBackend: { service: { name: 'web', port: { number: 80 } } } },
}

const running = (image) => ({ image: `registry.example.com/shop/${image}`, podSpec: { nodeName: NODE.metadata.name } })

const objects = (webTag) => [
  deployment('web', { replicas: 3, ...running(`web:${webTag}`) }),
  deployment('worker', running('worker:2.4.0')),
  job('migrate', running('migrate:2.4.0')),
  service('web'),
  ingress,
  certificate,
]

const pods = (app, count, fate) => (shop) => playPods(shop, app, count, fate)
const address = (shop) => shop.patchStatus(ingress, loadBalancerStatus({ ip: '203.0.113.10' }))
const wwwNotVisible = (shop) =>
  shop.patchStatus(certificate, certificateStatus('Provisioning', { [APEX]: 'Active', [WWW]: 'FailedNotVisible' }))
const issued = (shop) => {
  const expires = new Date(Date.now() + NINETY_DAYS_MS).toISOString()
  return shop.patchStatus(certificate, certificateStatus('Active', { [APEX]: 'Active', [WWW]: 'Active' }, expires))
}

const DEPLOYS = {
  healthy: {
    outcome: 'ready',
    objects: objects('2.4.0'),
    steps: [
      pods('migrate', 1, 'succeeds'),
      pods('worker', 1, 'runs'),
      pods('web', 3, 'runs'),
      address,
      wwwNotVisible,
      issued,
    ],
  },
  broken: {
    outcome: 'failed',
    objects: objects('2.4.O'),
    steps: [
      pods('web', 3, 'lacksImage'),
      pods('worker', 1, 'runsOutOfMemory'),
      address,
      wwwNotVisible,
      pods('migrate', 1, 'fails'),
    ],
  },
}

export function deployNamed(name = 'healthy') {
  if (Object.hasOwn(DEPLOYS, name)) return DEPLOYS[name]
  console.error(`There is no deploy "${name}". Choose from: ${Object.keys(DEPLOYS).join(', ')}.`)
  process.exit(2)
}

/** Runs the action during the deploy, a step a second, and resolves to the finished run. */
export async function play(deploy, onOutput) {
  const plane = await startPlane({ controllers: true })
  try {
    await plane.api.installCrd(managedCertificateCrd)
    await plane.api.create(NODE)
    const shop = await plane.api.namespace(INPUTS.namespace)
    await shop.createAll(deploy.objects)
    const run = runAction(INPUTS, { plane, onOutput })
    for (const step of deploy.steps) {
      await sleep(1000)
      await step(shop)
    }
    const finished = await run.done
    if (finished.outputs.outcome !== deploy.outcome) {
      throw new Error(`This deploy should have ended as "${deploy.outcome}":\n${finished.log}`)
    }
    return finished
  } finally {
    await plane.stop()
  }
}
