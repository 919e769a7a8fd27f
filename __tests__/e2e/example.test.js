import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterAll, beforeAll, expect, test } from '@jest/globals'
import {
  bundlePath,
  certificateStatus,
  loadBalancerStatus,
  managedCertificate,
  managedCertificateCrd,
  ROOT,
  runProgram,
  sharedPlane,
  temporaryFolder,
} from '../support/index.js'
import { endingOf, ENGINE } from './pulumi-program.js'

const plane = sharedPlane()
const project = temporaryFolder()
const inModules = (...path) => join(project.path, 'node_modules', ...path)

// The real @pulumi/gcp is too large to install for two classes.
const GCP_STAND_IN = {
  'index.js': `
    const { CustomResource } = require('@pulumi/pulumi')
    const resource = (type) => class extends CustomResource {
      constructor(name, args, opts) { super(type, name, args, opts) }
    }
    exports.dns = { RecordSet: resource('gcp:dns:RecordSet') }
    exports.monitoring = { UptimeCheckConfig: resource('gcp:monitoring:UptimeCheckConfig') }`,
  'index.d.ts': `
    import { CustomResource, CustomResourceOptions, Input, Inputs } from '@pulumi/pulumi'
    type Resource<Args> = new (name: string, args: Inputs & Args, opts?: CustomResourceOptions) => CustomResource
    export const dns: { RecordSet: Resource<{ rrdatas: Input<string>[] }> }
    export const monitoring: { UptimeCheckConfig: Resource<unknown> }`,
}

let compilation

beforeAll(async () => {
  for (const file of ['index.ts', 'package.json', 'tsconfig.json']) {
    cpSync(join(ROOT, 'examples/pulumi', file), join(project.path, file))
  }
  cpSync(join(ROOT, 'package.json'), inModules('kube-await/package.json'))
  cpSync(dirname(bundlePath('library')), inModules('kube-await/dist/library'), { recursive: true })
  mkdirSync(inModules('@pulumi/gcp'), { recursive: true })
  for (const [file, text] of Object.entries(GCP_STAND_IN)) writeFileSync(inModules('@pulumi/gcp', file), text)
  for (const name of ['@pulumi/pulumi', '@pulumi/kubernetes', '@types']) {
    symlinkSync(join(ROOT, 'node_modules', name), inModules(name), 'junction')
  }
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc')
  compilation = await runProgram(process.execPath, [tsc], { cwd: project.path }).done
  await plane.api.installCrd(managedCertificateCrd)
})

afterAll(() => project.remove())

function runExample(namespace, engine) {
  const user = plane.claimReader()
  const settings = {
    namespace,
    config: {
      'project:appStack': 'app',
      'project:namespace': namespace,
      'project:domain': 'shop.example',
      'project:dnsZone': 'z',
    },
    stacks: { app: { kubeconfig: JSON.stringify(plane.kubeconfig({ user })) } },
    ...engine,
  }
  return runProgram(process.execPath, [ENGINE, 'bin/index.js', JSON.stringify(settings)], {
    plane,
    user,
    cwd: project.path,
  })
}

test('the Pulumi program has no type error', () => {
  expect(compilation).toMatchObject({ code: 0, log: '' })
})

test.concurrent('it holds each resource back until its wait has passed', async () => {
  const ns = await plane.api.namespace()
  const name = 'web-5d41402a'
  const spec = { defaultBackend: { service: { name: 'web', port: { number: 80 } } } }
  const ingress = await ns.create({ apiVersion: 'networking.k8s.io/v1', kind: 'Ingress', metadata: { name }, spec })
  const certificate = await ns.create(managedCertificate(name, ['shop.example'], 'Provisioning'))
  const run = runExample(ns.name)

  await run.waitForLog(`Ingress ${ns.name}/${name}:`)
  expect(run.log()).not.toContain('gcp:')
  await ns.patchStatus(ingress, loadBalancerStatus({ ip: '192.0.2.1' }))
  await run.waitForLog(`ManagedCertificate ${ns.name}/${name}:`)
  expect(run.log()).toMatch(/gcp:dns:RecordSet.*"rrdatas":\["192\.0\.2\.1"\]/)
  expect(run.log()).not.toContain('UptimeCheckConfig')
  await ns.patchStatus(certificate, certificateStatus('Active', { 'shop.example': 'Active' }))

  const { code, log, outputs } = endingOf(await run.done)
  expect(code).toBe(0)
  expect(log).toContain('gcp:monitoring:UptimeCheckConfig')
  expect(outputs).toEqual({
    ip: '192.0.2.1',
    domains: [{ domain: 'shop.example', status: 'Active', certificate: name, namespace: ns.name }],
  })
})

test.concurrent('its first preview plans all resources without a request', async () => {
  const run = runExample('shop', { preview: true, created: ['web'] })
  const { code, log, outputs } = endingOf(await run.done)
  expect({ code, outputs }).toEqual({ code: 0, outputs: { ip: 'unknown', domains: 'unknown' } })
  expect(log.match(/"type":"gcp:/g)).toHaveLength(2)
  expect(await run.requests()).toEqual([])
})
