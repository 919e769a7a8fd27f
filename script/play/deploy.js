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
import { BALANCER } from '../../__tests__/support/network/index.js'
import { NODE, playPods } from './kubelet.js'
import { realEdge, UNREACHABLE_EDGE } from './edge.js'

const [APEX, WWW] = ['shop.example.com', 'www.shop.example.com']
const LAST_CLUSTER = '198.51.100.9'
const WEB_PODS = 3

export const inputsOf = (probe) => ({
  namespace: 'shop',
  resources: 'deployment/web deployment/worker job/migrate ingress/web',
  ...(probe && { probe }),
  timeout: '2m',
})

const certificate = managedCertificate('web', [APEX, WWW], 'Provisioning')
const backend = { service: { name: 'web', port: { number: 80 } } }
const ingress = {
  apiVersion: 'networking.k8s.io/v1',
  kind: 'Ingress',
  metadata: { name: 'web', annotations: { 'networking.gke.io/managed-certificates': 'web' } },
  spec: { rules: [APEX, WWW].map((host) => ({ host, http: { paths: [{ path: '/', pathType: 'Prefix', backend }] } })) },
}

const running = (image) => ({ image: `registry.example.com/shop/${image}`, podSpec: { nodeName: NODE.metadata.name } })

const objects = (workerTag) => [
  deployment('web', { replicas: WEB_PODS, ...running('web:2.4.0') }),
  deployment('worker', running(`worker:${workerTag}`)),
  job('migrate', running('migrate:2.4.0')),
  service('web'),
  ingress,
  certificate,
]

const pods = (app, count, fate) => (shop) => playPods(shop, app, count, fate)
const address = (shop) => shop.patchStatus(ingress, loadBalancerStatus({ ip: BALANCER }))
const wwwNotVisible = (shop) =>
  shop.patchStatus(certificate, certificateStatus('Provisioning', { [APEX]: 'Active', [WWW]: 'FailedNotVisible' }))
const record = (host, ip) => (_, edge) => edge.point(host, ip)
const issued = async (shop, edge) => {
  const expires = await edge.serveCertificate([APEX, WWW])
  return shop.patchStatus(certificate, certificateStatus('Active', { [APEX]: 'Active', [WWW]: 'Active' }, expires))
}

const DEPLOYS = {
  healthy: {
    outcome: 'ready',
    objects: objects('2.4.0'),
    before: [record(APEX, BALANCER)],
    steps: [
      pods('migrate', 1, 'succeeds'),
      pods('worker', 1, 'runs'),
      pods('web', WEB_PODS, 'runs'),
      address,
      wwwNotVisible,
      record(WWW, BALANCER),
      issued,
    ],
  },
  broken: {
    outcome: 'failed',
    objects: objects('2.4.O'),
    before: [record(APEX, BALANCER), record(WWW, LAST_CLUSTER), (_, edge) => edge.serveCertificate([APEX])],
    steps: [
      pods('web', WEB_PODS, 'runs'),
      pods('worker', 1, 'lacksImage'),
      address,
      wwwNotVisible,
      pods('migrate', 1, 'runsOutOfMemory'),
    ],
  },
}

export function deployNamed(name = 'healthy') {
  if (Object.hasOwn(DEPLOYS, name)) return DEPLOYS[name]
  console.error(`There is no deploy "${name}". Choose from: ${Object.keys(DEPLOYS).join(', ')}.`)
  process.exit(2)
}

/** Runs the action during the deploy, a step a second, and resolves to the finished run. */
export async function play(deploy, probe, onOutput) {
  const inputs = inputsOf(probe)
  const plane = await startPlane({ controllers: true })
  let edge = UNREACHABLE_EDGE
  try {
    if (probe) edge = await realEdge(plane, WEB_PODS)
    await plane.api.installCrd(managedCertificateCrd)
    await plane.api.create(NODE)
    const shop = await plane.api.namespace(inputs.namespace)
    await shop.createAll(deploy.objects)
    for (const step of deploy.before) await step(shop, edge)
    const run = runAction(inputs, { plane, env: edge.env, onOutput })
    for (const step of deploy.steps) {
      await sleep(1000)
      await step(shop, edge)
    }
    const finished = await run.done
    if (finished.outputs.outcome !== deploy.outcome) {
      throw new Error(`This deploy should have ended as "${deploy.outcome}":\n${finished.log}`)
    }
    return finished
  } finally {
    await Promise.all([edge.stop(), plane.stop()])
  }
}
