import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, expect, test } from '@jest/globals'
import {
  bundlePath,
  certificateStatus,
  loadBalancerStatus,
  managedCertificate,
  managedCertificateCrd,
  ROOT,
  runProgram,
  sharedPlane,
} from '../support/index.js'

const plane = sharedPlane()
beforeAll(() => plane.api.installCrd(managedCertificateCrd))

const GCP_STAND_IN = `
  const { CustomResource } = require('@pulumi/pulumi')
  const resource = (type) => class extends CustomResource { constructor(name, args) { super(type, name, args) } }
  exports.dns = { RecordSet: resource('gcp:dns:RecordSet') }
  exports.monitoring = { UptimeCheckConfig: resource('gcp:monitoring:UptimeCheckConfig') }`

function runExample(namespace, { preview }) {
  const config = {
    'edge:appStack': 'app',
    'edge:namespace': namespace,
    'edge:domain': 'shop.example',
    'edge:dnsZone': 'z',
  }
  const user = plane.claimReader()
  const engine = `
    const pulumi = require('@pulumi/pulumi')
    const kubeconfig = ${JSON.stringify(JSON.stringify(plane.kubeconfig({ user })))}
    function newResource({ type, name, inputs }) {
      if (type === 'pulumi:pulumi:StackReference') return { id: name, state: { outputs: { kubeconfig } } }
      console.log('registered', type, JSON.stringify(inputs))
      return { id: ${preview} ? undefined : name, state: inputs }
    }
    pulumi.runtime.setMocks({ newResource, call: () => ({}) }, 'edge', 'test', ${preview}).then(() => {
      pulumi.runtime.setAllConfig(${JSON.stringify(config)})
      pulumi.output(require('./index.js')).apply((outputs) => console.log('outputs', JSON.stringify(outputs)))
    })`
  const files = {
    'engine.js': engine,
    'index.js': readFileSync(join(ROOT, 'examples/pulumi/index.js')),
    'node_modules/@pulumi/gcp/index.js': GCP_STAND_IN,
    'node_modules/kube-await/index.js': `module.exports = require(${JSON.stringify(bundlePath('library'))})`,
  }
  return runProgram(process.execPath, ['engine.js'], {
    plane,
    user,
    files,
    env: { NODE_PATH: join(ROOT, 'node_modules') },
  })
}

test.concurrent('the Pulumi program holds each resource back until its wait has passed', async () => {
  const ns = await plane.api.namespace()
  const spec = { defaultBackend: { service: { name: 'web', port: { number: 80 } } } }
  const ingress = await ns.create({
    apiVersion: 'networking.k8s.io/v1',
    kind: 'Ingress',
    metadata: { name: 'web' },
    spec,
  })
  const certificate = await ns.create(managedCertificate('web', ['shop.example'], 'Provisioning'))
  const run = runExample(ns.name, { preview: false })

  await run.waitForLog('Ingress web:')
  expect(run.log()).not.toContain('registered')
  await ns.patchStatus(ingress, loadBalancerStatus({ ip: '192.0.2.1' }))
  await run.waitForLog('ManagedCertificate web:')
  expect(run.log()).toMatch(/registered gcp:dns:RecordSet .*"rrdatas":\["192\.0\.2\.1"\]/)
  expect(run.log()).not.toContain('UptimeCheckConfig')
  await ns.patchStatus(certificate, certificateStatus('Active', { 'shop.example': 'Active' }))

  const { code, log } = await run.done
  expect(code).toBe(0)
  expect(log).toMatch(/registered gcp:monitoring:UptimeCheckConfig .*"host":"shop\.example"/)
  expect(JSON.parse(log.match(/^outputs (.*)/m)[1])).toEqual({
    ip: '192.0.2.1',
    domains: [{ domain: 'shop.example', status: 'Active', certificate: 'web', namespace: ns.name }],
  })
})

test.concurrent('its preview plans both resources without a request', async () => {
  const run = runExample('shop', { preview: true })
  const { code, log } = await run.done
  expect(code).toBe(0)
  expect(log.match(/^registered/gm)).toHaveLength(2)
  expect(await run.requests()).toEqual([])
})
